//! Textures to draw into, and reading them back.

use wgpu::{Texture, TextureFormat, TextureUsages, TextureView};

use super::{Gpu, GpuError};

#[derive(Clone)]
pub struct Target {
    pub texture: Texture,
    pub view: TextureView,
}

impl Target {
    pub fn new(gpu: &Gpu, [width, height]: [u32; 2], format: TextureFormat) -> Target {
        Target::of(gpu.create().create_texture(&wgpu::TextureDescriptor {
            label: None,
            size: wgpu::Extent3d {
                width: width.max(1),
                height: height.max(1),
                depth_or_array_layers: 1,
            },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format,
            usage: gpu.frame_usage() | TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_SRC,
            view_formats: &[],
        }))
    }

    pub fn of(texture: Texture) -> Target {
        Target {
            view: texture.create_view(&Default::default()),
            texture,
        }
    }

    pub fn size(&self) -> [u32; 2] {
        [self.texture.width(), self.texture.height()]
    }

    pub fn begin_pass<'a>(
        &self,
        encoder: &'a mut wgpu::CommandEncoder,
        load: wgpu::LoadOp<wgpu::Color>,
    ) -> wgpu::RenderPass<'a> {
        let ops = wgpu::Operations {
            load,
            store: wgpu::StoreOp::Store,
        };
        let attachment = wgpu::RenderPassColorAttachment {
            view: &self.view,
            depth_slice: None,
            resolve_target: None,
            ops,
        };
        encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(attachment)],
            ..Default::default()
        })
    }

    /// As much as fits. The other must be of the same format.
    pub fn copy_to(&self, encoder: &mut wgpu::CommandEncoder, other: &Target) {
        let [width, height] = [0, 1].map(|axis| self.size()[axis].min(other.size()[axis]));
        let extent = wgpu::Extent3d {
            width,
            height,
            depth_or_array_layers: 1,
        };
        encoder.copy_texture_to_texture(
            self.texture.as_image_copy(),
            other.texture.as_image_copy(),
            extent,
        );
    }

    /// The texels, row by row from the top.
    pub fn read(&self, gpu: &Gpu) -> Result<Vec<u8>, GpuError> {
        let [width, height] = self.size();
        let row = width * self.texture.format().block_copy_size(None).unwrap_or(4);
        let padded_row = row.next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let buffer = gpu.create().create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: u64::from(padded_row) * u64::from(height),
            usage: wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ,
            mapped_at_creation: false,
        });
        let layout = wgpu::TexelCopyBufferLayout {
            offset: 0,
            bytes_per_row: Some(padded_row),
            rows_per_image: None,
        };
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        let destination = wgpu::TexelCopyBufferInfo {
            buffer: &buffer,
            layout,
        };
        encoder.copy_texture_to_buffer(
            self.texture.as_image_copy(),
            destination,
            self.texture.size(),
        );
        gpu.queue.submit([encoder.finish()]);
        // A failure to map shows when the range is asked for.
        buffer.map_async(wgpu::MapMode::Read, .., |_| {});
        gpu.finish()?;
        let bytes = buffer
            .get_mapped_range(..)
            .map_err(|error| GpuError::Failed(error.to_string()))?;
        Ok(bytes
            .chunks(padded_row as usize)
            .flat_map(|padded| &padded[..row as usize])
            .copied()
            .collect())
    }
}
