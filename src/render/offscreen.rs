//! A texture that is drawn into and then read by a shader.

use wgpu::{BindGroup, TextureFormat};

use super::pipelines::Pipelines;
use super::{Gpu, RenderTarget};

pub struct OffscreenTexture {
    pub target: RenderTarget,
    /// Binds the texture for the shaders that read one.
    pub bind_group: BindGroup,
}

impl OffscreenTexture {
    /// Makes a texture of one pixel, to be resized before it is drawn into.
    pub fn new(gpu: &Gpu, pipelines: &Pipelines, format: TextureFormat) -> OffscreenTexture {
        OffscreenTexture::from_target(gpu, pipelines, RenderTarget::new(gpu, [1, 1], format))
    }

    fn from_target(gpu: &Gpu, pipelines: &Pipelines, target: RenderTarget) -> OffscreenTexture {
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

        OffscreenTexture { target, bind_group }
    }

    pub fn format(&self) -> TextureFormat {
        self.target.format()
    }

    /// Replaces the texture with a clear one, unless it already has this size.
    pub fn resize(&mut self, gpu: &Gpu, pipelines: &Pipelines, size: [u32; 2]) {
        if self.target.size() == size.map(|side| side.max(1)) {
            return;
        }

        let target = RenderTarget::new(gpu, size, self.format());
        *self = OffscreenTexture::from_target(gpu, pipelines, target);
    }
}
