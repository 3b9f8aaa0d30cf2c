//! The texture that holds the picture from one frame to the next.

use wgpu::{BindGroup, TextureFormat};

use super::pipelines::Pipelines;
use super::{Gpu, RenderTarget};

/// The canvas grows in steps of this many pixels and never shrinks, so that most frames of a resize
/// need no new texture. The picture lies in its top left corner.
const GROWTH_STEP: u32 = 64;

pub struct Canvas {
    pub target: RenderTarget,
    /// Binds the texture for the shaders that copy it.
    pub bind_group: BindGroup,
}

impl Canvas {
    /// Makes a canvas of one pixel, to be grown before it is drawn into.
    pub fn new(gpu: &Gpu, pipelines: &Pipelines, format: TextureFormat) -> Canvas {
        Canvas::from_target(gpu, pipelines, RenderTarget::new(gpu, [1, 1], format))
    }

    fn from_target(gpu: &Gpu, pipelines: &Pipelines, target: RenderTarget) -> Canvas {
        let bind_group = gpu
            .counted_device()
            .create_bind_group(&wgpu::BindGroupDescriptor {
                label: None,
                layout: &pipelines.texture_layout,
                entries: &[wgpu::BindGroupEntry {
                    binding: 0,
                    resource: wgpu::BindingResource::TextureView(&target.view),
                }],
            });

        Canvas { target, bind_group }
    }

    pub fn format(&self) -> TextureFormat {
        self.target.format()
    }

    /// Replaces the texture with a clear one, if it is too small for a picture of this size.
    pub fn make_room(&mut self, gpu: &Gpu, pipelines: &Pipelines, size: [u32; 2]) {
        let old_size = self.target.size();
        if size[0] <= old_size[0] && size[1] <= old_size[1] {
            return;
        }

        let new_size = [0, 1].map(|axis| {
            let stepped = size[axis].next_multiple_of(GROWTH_STEP);
            stepped.max(old_size[axis]).min(gpu.max_texture_size())
        });
        let target = RenderTarget::new(gpu, new_size, self.format());
        *self = Canvas::from_target(gpu, pipelines, target);
    }
}
