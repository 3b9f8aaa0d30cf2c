//! A frame reaches its target with its colours intact, or fails with an error.

use wgpu::TextureFormat;

use super::scene_of;
use crate::render::{Gpu, RenderTarget, Renderer};
use crate::testing::Session;

#[test]
fn a_canvas_that_has_been_larger_gives_the_same_picture() {
    let gpu = Gpu::headless().unwrap();
    let mut session = Session::hot_seat("h8 i9");
    let scene = session.view();
    let text = &mut session.ui.text;
    let expected = Renderer::new(&gpu).snapshot(scene.clone(), text).unwrap();

    let mut renderer = Renderer::new(&gpu);
    let larger = scene_of(scene.size.map(|side| side + 333), Vec::new());
    renderer.snapshot(larger, text).unwrap();

    assert!(renderer.snapshot(scene, text).unwrap() == expected);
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
