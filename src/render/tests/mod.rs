//! Tests of the renderer. They draw on a real adapter and read the pixels back.

mod coverage;
mod frames;
mod grain;
mod redraw;

use wgpu::Backends;

use super::Gpu;
use crate::scene::{Layer, Rgba, Scene, Shape};

/// Opens the best API, and OpenGL. The test fails if either is missing.
fn both_backends() -> [Gpu; 2] {
    let best = Gpu::headless().unwrap();
    assert_ne!(best.adapter.get_info().backend, wgpu::Backend::Gl);

    let descriptor = wgpu::InstanceDescriptor::new_without_display_handle_from_env();
    let mut candidates = super::backend::candidates(Backends::GL, descriptor);
    let opengl = Gpu::open(candidates.pop().expect("no OpenGL adapter")).unwrap();

    [best, opengl]
}

/// A scene of these shapes on white.
fn scene_of(size: [u32; 2], shapes: Vec<Shape>) -> Scene {
    let layer = Layer {
        shapes,
        texts: Vec::new(),
    };

    Scene {
        size,
        background: Rgba::WHITE,
        layers: vec![layer],
    }
}
