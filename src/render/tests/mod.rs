use std::time::Duration;

use rand::prelude::*;
use wgpu::Backends;

use super::*;
use crate::app::{Action, Dialog};
use crate::scene::{Layer, LinearLayer, Material, Pos, Rect, Rgba, Shape, ShapeStyle};
use crate::testing::Session;
use crate::ui::{Input, Key, Viewport};

/// The native API and OpenGL. A missing one fails the test.
fn both_backends() -> [Gpu; 2] {
    [Backends::PRIMARY, Backends::GL]
        .map(|backends| Gpu::without_display(backends).unwrap_or_else(|| panic!("no {backends:?}")))
}

fn linear_scene(size: [u32; 2], shapes: Vec<Shape>) -> Scene {
    let area = Rect::new(0.0, 0.0, size[0] as f32, size[1] as f32);
    let layer = Layer {
        shapes: vec![Shape::new(area, ShapeStyle::LinearLayer { corner: 0.0 })],
        texts: Vec::new(),
    };
    Scene {
        size,
        linear: LinearLayer { area, shapes },
        layers: vec![layer],
    }
}

/// The exact area of the pixel at (x, y) that lies in a disc about the origin.
fn true_area(x: f64, y: f64, r: f64) -> f64 {
    let under_arc = |t: f64| (t * (r * r - t * t).max(0.0).sqrt() + r * r * (t / r).asin()) / 2.0;
    let from_origin = |x: f64, y: f64| {
        let (a, b) = (x.abs().min(r), y.abs().min(r));
        let c = a.min((r * r - b * b).sqrt());
        x.signum() * y.signum() * (b * c + under_arc(a) - under_arc(c))
    };
    from_origin(x + 1.0, y + 1.0) - from_origin(x, y + 1.0) - from_origin(x + 1.0, y)
        + from_origin(x, y)
}

fn from_half(bits: u16) -> f64 {
    let (exponent, fraction) = (i32::from(bits >> 10 & 31), f64::from(bits & 1023) / 1024.0);
    let sign = if bits >> 15 == 1 { -1.0 } else { 1.0 };
    sign * if exponent == 0 {
        fraction * 2f64.powi(-14)
    } else {
        (1.0 + fraction) * 2f64.powi(exponent - 15)
    }
}

/// Draws stones and flat discs at 64 sub-pixel offsets, and gives their worst error as a share of that allowed.
fn coverage_error(gpu: &Gpu, renderer: &mut Renderer, radius: f32) -> f64 {
    let cell = (2.0 * radius).ceil() as u32 + 4;
    let centre = |column: u32, row: u32| {
        let along = |index: u32| (index * cell + cell / 2) as f32 + (index % 8) as f32 / 8.0;
        Pos::new(along(column), along(row))
    };
    let stone = ShapeStyle::LitDisc {
        material: Material {
            color: Rgba::WHITE,
            sheen: Rgba::WHITE,
            grain: 0.1,
        },
        seed: 1.0,
        opacity: 1.0,
    };
    let shapes = (0..16)
        .flat_map(|column| (0..8).map(move |row| (column, centre(column, row))))
        .map(|(column, centre)| {
            if column < 8 {
                Shape::new(Rect::around(centre, radius), stone)
            } else {
                Shape::disc(centre, radius, Rgba::WHITE)
            }
        });
    // A new size brings a new, clear texture, whose alpha is then the coverage.
    renderer
        .snapshot(
            linear_scene([16 * cell, 8 * cell], shapes.collect()),
            &mut TextSystem::new(),
        )
        .unwrap();
    assert_eq!(
        renderer.linear.target.texture.format(),
        TextureFormat::Rgba16Float
    );
    let texels = renderer.linear.target.read(gpu).unwrap();
    let errors = texels.chunks(8).zip(0..).map(|(texel, index)| {
        let (x, y) = (index % (16 * cell), index / (16 * cell));
        let centre = centre(x / cell, y / cell);
        let area = true_area(
            f64::from(x) - f64::from(centre.x),
            f64::from(y) - f64::from(centre.y),
            radius.into(),
        );
        (from_half(u16::from_le_bytes([texel[6], texel[7]])) - area).abs()
    });
    errors.max_by(f64::total_cmp).unwrap() / (0.06 / f64::from(radius) + 0.002)
}

const RADII: [f32; 9] = [4.0, 4.7, 6.3, 8.0, 11.5, 16.0, 23.6, 40.25, 64.0];

#[test]
fn discs_cover_each_pixel_by_its_true_area() {
    for gpu in both_backends() {
        let mut renderer = Renderer::new(&gpu);
        for radius in RADII {
            let error = coverage_error(&gpu, &mut renderer, radius);
            assert!(
                error <= 1.0,
                "radius {radius} on {}: {error} of the allowance",
                gpu.describe()
            );
        }
    }
}

#[test]
fn the_same_check_rejects_a_smoothstep_edge() {
    let gpu = Gpu::headless().unwrap();
    let smoothstep =
        "return 1.0 - smoothstep(-fwidth(distance), fwidth(distance), distance - radius);";
    let pipelines = Pipelines::altered(
        &gpu,
        "return select(1.0 - smaller, smaller, outside > 0.0);",
        smoothstep,
    );
    let mut renderer = Renderer::with_pipelines(&gpu, pipelines);
    for radius in RADII {
        assert!(
            coverage_error(&gpu, &mut renderer, radius) > 1.0,
            "radius {radius}"
        );
    }
}

#[test]
fn every_grey_comes_back_from_linear_light_within_a_step() {
    let greys = (0..=255).map(|grey| {
        Shape::rounded(
            Rect::new(grey as f32, 0.0, 1.0, 64.0),
            0.0,
            Rgba::hex(grey * 0x010101),
        )
    });
    let mut renderer = Renderer::new(&Gpu::headless().unwrap());
    let pixels = renderer
        .snapshot(
            linear_scene([256, 64], greys.collect()),
            &mut TextSystem::new(),
        )
        .unwrap();
    for grey in 0..256 {
        let column = pixels
            .chunks(4)
            .skip(grey)
            .step_by(256)
            .map(|pixel| f64::from(pixel[1]) - grey as f64);
        assert!(
            column.clone().all(|error| error.abs() <= 1.0)
                && (column.sum::<f64>() / 64.0).abs() < 0.25,
            "{grey}"
        );
    }
}

#[test]
fn a_frame_drawn_over_the_last_equals_one_drawn_from_nothing() {
    for (gpu, seed) in both_backends().into_iter().zip(0..) {
        let (mut kept, mut fresh, mut rng) = (
            Renderer::new(&gpu),
            Renderer::new(&gpu),
            StdRng::seed_from_u64(seed),
        );
        let mut session = Session::hot_seat("h8 a1 h9 a2 h10 a3 h11 a4");
        session.ui.resize(Viewport {
            size: [700, 500],
            scale: 1.0,
        });
        for step in 0..120 {
            let pos = Pos::new(rng.random_range(0.0..700.0), rng.random_range(0.0..500.0));
            match rng.random_range(0..16) {
                _ if step == 5 => session.act(Action::Place(crate::testing::point("h12"))),
                0..4 => _ = session.click(pos),
                4 => {
                    _ = session.key(
                        *[
                            Key::Tab,
                            Key::Arrow(1, 0),
                            Key::Letter('n'),
                            Key::Letter('l'),
                        ]
                        .choose(&mut rng)
                        .unwrap(),
                    )
                }
                5 => session.act(
                    *[Action::Undo, Action::Open(Dialog::Settings), Action::Close]
                        .choose(&mut rng)
                        .unwrap(),
                ),
                _ => _ = session.input(Input::PointerMoved(pos)),
            }
            session.now += Duration::from_millis(rng.random_range(10..90));
            let scene = session.view();
            fresh.forget();
            let [kept, fresh] = [&mut kept, &mut fresh]
                .map(|it| it.snapshot(scene.clone(), &mut session.ui.text).unwrap());
            assert!(kept == fresh, "step {step} on {}", gpu.describe());
            assert!(
                kept.chunks(4).all(|pixel| pixel[3] == 255),
                "step {step} left a hole"
            );
        }
    }
}

#[test]
fn a_destroyed_device_is_an_error_and_no_panic() {
    let (gpu, mut session) = (Gpu::headless().unwrap(), Session::hot_seat("h8"));
    let mut renderer = Renderer::new(&gpu);
    gpu.device.destroy();
    assert!(
        renderer
            .snapshot(session.view(), &mut session.ui.text)
            .is_err()
    );
}

#[test]
fn a_frame_is_the_same_whether_it_is_copied_or_shaded_into_either_plain_format() {
    let (gpu, mut session) = (Gpu::headless().unwrap(), Session::hot_seat("h8 i9"));
    let (mut renderer, scene) = (Renderer::new(&gpu), session.view());
    let expected = renderer
        .snapshot(scene.clone(), &mut session.ui.text)
        .unwrap();
    let [drawn, shaded] =
        [(); 2].map(|()| Target::new(&gpu, scene.size, wgpu::TextureFormat::Bgra8Unorm));
    renderer.draw(scene, &mut session.ui.text, &drawn).unwrap();
    renderer.repeat(&shaded);
    for target in [drawn, shaded] {
        let pixels = target.read(&gpu).unwrap();
        assert!(
            pixels
                .chunks(4)
                .flat_map(|it| [it[2], it[1], it[0], it[3]])
                .eq(expected.iter().copied())
        );
    }
}
