//! Tests of the renderer. They draw on a real adapter and read the pixels back.

mod coverage;
mod frames;
mod redraw;

use wgpu::Backends;

use super::Gpu;
use crate::scene::{Layer, LinearLayer, Rect, Scene, Shape, ShapeStyle};

/// Opens the native API and OpenGL. The test fails if either is missing.
fn both_backends() -> [Gpu; 2] {
    [Backends::PRIMARY, Backends::GL].map(open_backend)
}

fn open_backend(backends: Backends) -> Gpu {
    Gpu::without_display(backends).unwrap_or_else(|| panic!("no adapter for {backends:?}"))
}

/// A scene that shows only a linear layer with these shapes.
fn linear_scene(size: [u32; 2], shapes: Vec<Shape>) -> Scene {
    let [width, height] = size;
    let area = Rect::new(0.0, 0.0, width as f32, height as f32);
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
