//! A frame reaches its target with its colours intact, or fails with an error.

use wgpu::TextureFormat;

use super::linear_scene;
use crate::render::{Gpu, RenderTarget, Renderer};
use crate::scene::{Rect, Rgba, Shape};
use crate::testing::Session;
use crate::text::TextSystem;

#[test]
fn every_grey_comes_back_from_linear_light_within_a_step() {
    const GREYS: u32 = 256;
    const HEIGHT: u32 = 64;

    let mut columns = Vec::new();
    for grey in 0..GREYS {
        let rect = Rect::new(grey as f32, 0.0, 1.0, HEIGHT as f32);
        columns.push(Shape::rounded(rect, 0.0, Rgba::hex(grey * 0x010101)));
    }

    let mut renderer = Renderer::new(&Gpu::headless().unwrap());
    let scene = linear_scene([GREYS, HEIGHT], columns);
    let pixels = renderer.snapshot(scene, &mut TextSystem::new()).unwrap();

    for grey in 0..GREYS {
        let column = pixels.chunks(4).skip(grey as usize).step_by(GREYS as usize);
        let errors: Vec<f64> = column
            .map(|rgba| f64::from(rgba[1]) - f64::from(grey))
            .collect();

        // Dithering may move a pixel by one step, but must even out over the column.
        let mean_error = errors.iter().sum::<f64>() / f64::from(HEIGHT);
        assert!(errors.iter().all(|error| error.abs() <= 1.0), "grey {grey}");
        assert!(mean_error.abs() < 0.25, "grey {grey}");
    }
}

#[test]
fn a_frame_is_the_same_whether_it_is_copied_or_blitted_into_either_plain_format() {
    let gpu = Gpu::headless().unwrap();
    let mut renderer = Renderer::new(&gpu);
    let mut session = Session::hot_seat("h8 i9");
    let scene = session.view();
    let text = &mut session.ui.text;
    let expected = renderer.snapshot(scene.clone(), text).unwrap();

    let copied = RenderTarget::new(&gpu, scene.size, TextureFormat::Bgra8Unorm);
    let blitted = RenderTarget::new(&gpu, scene.size, TextureFormat::Bgra8Unorm);
    renderer.draw(scene, text, &copied).unwrap();
    renderer.blit_last_frame(&blitted);

    assert!(read_bgra_as_rgba(&gpu, &copied) == expected);
    assert!(read_bgra_as_rgba(&gpu, &blitted) == expected);
}

#[test]
fn a_destroyed_device_is_an_error_and_no_panic() {
    let gpu = Gpu::headless().unwrap();
    let mut renderer = Renderer::new(&gpu);
    let mut session = Session::hot_seat("h8");

    gpu.device.destroy();

    let snapshot = renderer.snapshot(session.view(), &mut session.ui.text);
    assert!(snapshot.is_err());
}

fn read_bgra_as_rgba(gpu: &Gpu, target: &RenderTarget) -> Vec<u8> {
    let mut pixels = target.read(gpu).unwrap();
    for pixel in pixels.chunks_mut(4) {
        pixel.swap(0, 2);
    }
    pixels
}
