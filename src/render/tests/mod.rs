//! Tests of the renderer. They draw on a real adapter and read the pixels back.

mod coverage;
mod frames;
mod grain;
mod redraw;

use wgpu::Backends;

use super::Gpu;
use crate::scene::{Layer, Rgba, Scene, Shape};

/// Opens the native API and OpenGL. The test fails if either is missing.
fn both_backends() -> [Gpu; 2] {
    [Backends::PRIMARY, Backends::GL].map(open_backend)
}

fn open_backend(backends: Backends) -> Gpu {
    let descriptor = wgpu::InstanceDescriptor::new_without_display_handle_from_env();
    let mut candidates = super::backend::candidates(backends, descriptor).into_iter();
    let best = candidates.next();

    Gpu::open(best.unwrap_or_else(|| panic!("no adapter for {backends:?}"))).unwrap()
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
