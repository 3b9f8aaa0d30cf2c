//! A texture to draw into, and reading its pixels back.

use wgpu::{Buffer, CommandEncoder, Texture, TextureFormat, TextureUsages, TextureView};

use super::{Gpu, GpuError};

#[derive(Clone)]
pub struct RenderTarget {
    pub texture: Texture,
    pub view: TextureView,
}

impl RenderTarget {
    /// Creates a texture of this size. A side of zero becomes one pixel.
    pub fn new(gpu: &Gpu, [width, height]: [u32; 2], format: TextureFormat) -> RenderTarget {
        let texture = gpu
            .counted_device()
            .create_texture(&wgpu::TextureDescriptor {
                label: None,
                size: extent(width.max(1), height.max(1)),
                mip_level_count: 1,
                sample_count: 1,
                dimension: wgpu::TextureDimension::D2,
                format,
                usage: gpu.frame_usage() | TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_SRC,
                view_formats: &[],
            });

        RenderTarget::from_texture(texture)
    }

    /// Wraps an existing texture, such as a window's frame.
    pub fn from_texture(texture: Texture) -> RenderTarget {
        let view = texture.create_view(&Default::default());
        RenderTarget { texture, view }
    }

    pub fn size(&self) -> [u32; 2] {
        [self.texture.width(), self.texture.height()]
    }

    pub fn format(&self) -> TextureFormat {
        self.texture.format()
    }

    pub fn begin_pass<'a>(
        &self,
        encoder: &'a mut CommandEncoder,
        load: wgpu::LoadOp<wgpu::Color>,
    ) -> wgpu::RenderPass<'a> {
        let attachment = wgpu::RenderPassColorAttachment {
            view: &self.view,
            depth_slice: None,
            resolve_target: None,
            ops: wgpu::Operations {
                load,
                store: wgpu::StoreOp::Store,
            },
        };

        encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(attachment)],
            ..Default::default()
        })
    }

    pub fn can_copy_to(&self, other: &RenderTarget) -> bool {
        self.format() == other.format() && other.texture.usage().contains(TextureUsages::COPY_DST)
    }

    /// Copies as much of this texture as fits into `other`, for which `can_copy_to` must hold.
    pub fn copy_to(&self, encoder: &mut CommandEncoder, other: &RenderTarget) {
        let width = self.texture.width().min(other.texture.width());
        let height = self.texture.height().min(other.texture.height());

        encoder.copy_texture_to_texture(
            self.texture.as_image_copy(),
            other.texture.as_image_copy(),
            extent(width, height),
        );
    }

    /// Waits for the GPU and returns the texels, row by row from the top.
    pub fn read(&self, gpu: &Gpu) -> Result<Vec<u8>, GpuError> {
        let texel_bytes = self.format().block_copy_size(None).unwrap_or(4);
        let row_bytes = self.texture.width() * texel_bytes;
        let padded_row_bytes = row_bytes.next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let buffer = self.copy_to_buffer(gpu, padded_row_bytes);

        // The callback can ignore a failure, because `get_mapped_range` then fails too.
        buffer.map_async(wgpu::MapMode::Read, .., |_| {});
        gpu.wait_until_idle()?;
        let padded_texels = buffer.get_mapped_range(..).map_err(GpuError::from_cause)?;

        let mut texels = Vec::with_capacity(row_bytes as usize * self.texture.height() as usize);
        for padded_row in padded_texels.chunks(padded_row_bytes as usize) {
            texels.extend_from_slice(&padded_row[..row_bytes as usize]);
        }

        Ok(texels)
    }

    /// Starts copying the texture into a new buffer that the CPU can map.
    fn copy_to_buffer(&self, gpu: &Gpu, bytes_per_row: u32) -> Buffer {
        let buffer = gpu.counted_device().create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: u64::from(bytes_per_row) * u64::from(self.texture.height()),
            usage: wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ,
            mapped_at_creation: false,
        });
        let destination = wgpu::TexelCopyBufferInfo {
            buffer: &buffer,
            layout: wgpu::TexelCopyBufferLayout {
                offset: 0,
                bytes_per_row: Some(bytes_per_row),
                rows_per_image: None,
            },
        };

        let mut encoder = gpu.command_encoder();
        let source = self.texture.as_image_copy();
        encoder.copy_texture_to_buffer(source, destination, self.texture.size());
        gpu.submit(encoder);

        buffer
    }
}

fn extent(width: u32, height: u32) -> wgpu::Extent3d {
    wgpu::Extent3d {
        width,
        height,
        depth_or_array_layers: 1,
    }
}
