//! Draws a `Scene` into any texture. It knows nothing of Gomoku.
//!
//! The linear shapes go into a float texture, that and the layers into an sRGB canvas, and the canvas to the target.
//! Both textures are kept, and only the pixels that differ from the last scene are drawn again.

mod damage;
mod glyphs;
mod gpu;
mod instances;
mod pipelines;
mod png;
mod target;
#[cfg(test)]
mod tests;

use std::panic::{AssertUnwindSafe, catch_unwind};

use wgpu::{BindGroup, Buffer, CommandEncoder, LoadOp, RenderPass, TextureFormat};

pub use gpu::{Gpu, GpuError, first_backend, instance};
pub use png::png;
pub use target::Target;

use crate::scene::{Scene, ShapeStyle};
use crate::text::TextSystem;
use damage::Damage;
use glyphs::GlyphRenderer;
use instances::{Batch, ColorSpace, Instance};
use pipelines::{Pipelines, Shader};

/// Of snapshots, and of the canvas unless the target has the other plain one.
pub const CANVAS_FORMAT: TextureFormat = TextureFormat::Rgba8Unorm;
/// They take sRGB numbers as they are.
pub const PLAIN_FORMATS: [TextureFormat; 2] = [TextureFormat::Bgra8Unorm, CANVAS_FORMAT];

/// A texture that is drawn into and then read by a shader.
#[derive(Clone)]
struct OffscreenTexture {
    target: Target,
    binding: BindGroup,
}

pub struct Renderer {
    gpu: Gpu,
    pipelines: Pipelines,
    glyphs: GlyphRenderer,
    linear: OffscreenTexture,
    canvas: OffscreenTexture,
    /// What `linear` and `canvas` hold.
    drawn: Option<Scene>,
    instances: Vec<Instance>,
    instance_buffer: Buffer,
    draw_calls: u32,
}

impl Renderer {
    pub fn new(gpu: &Gpu) -> Renderer {
        Renderer::with_pipelines(gpu, Pipelines::new(gpu))
    }

    fn with_pipelines(gpu: &Gpu, pipelines: Pipelines) -> Renderer {
        // Old OpenGL cannot draw into floats. An sRGB texture blends in linear light too, with coarser steps.
        let float = gpu
            .adapter
            .get_texture_format_features(TextureFormat::Rgba16Float)
            .allowed_usages;
        let has_float = float.contains(wgpu::TextureUsages::RENDER_ATTACHMENT);
        let linear_format = if has_float {
            TextureFormat::Rgba16Float
        } else {
            TextureFormat::Rgba8UnormSrgb
        };
        Renderer {
            linear: OffscreenTexture::new(gpu, &pipelines, [1, 1], linear_format),
            canvas: OffscreenTexture::new(gpu, &pipelines, [1, 1], CANVAS_FORMAT),
            glyphs: GlyphRenderer::new(gpu, CANVAS_FORMAT),
            instance_buffer: instance_buffer(gpu, 1024 * size_of::<Instance>()),
            gpu: gpu.clone(),
            pipelines,
            drawn: None,
            instances: Vec::new(),
            draw_calls: 0,
        }
    }

    /// Draws the scene into a target of its size, and returns the number of draw calls.
    pub fn draw(
        &mut self,
        scene: Scene,
        text: &mut TextSystem,
        target: &Target,
    ) -> Result<u32, GpuError> {
        self.draw_calls = 0;
        let format = target.texture.format();
        if PLAIN_FORMATS.contains(&format) && format != self.canvas.format() {
            self.canvas = OffscreenTexture::new(&self.gpu, &self.pipelines, [1, 1], format);
            self.forget();
        }
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        // glyphon unwraps what a device that is lost in mid-frame refuses it.
        let updated = catch_unwind(AssertUnwindSafe(|| {
            self.update_canvas(&mut encoder, &scene, text)
        }));
        updated.map_err(|_| GpuError::Failed("the device was lost while drawing".to_owned()))??;
        self.drawn = Some(scene);
        if format == self.canvas.format()
            && target
                .texture
                .usage()
                .contains(wgpu::TextureUsages::COPY_DST)
        {
            self.canvas.target.copy_to(&mut encoder, target);
        } else {
            self.shade_canvas(&mut encoder, target);
        }
        self.gpu.queue.submit([encoder.finish()]);
        Ok(self.draw_calls)
    }

    /// Draws the last scene again: one triangle that loads a texture, the least that a render pass can cost.
    pub fn repeat(&mut self, target: &Target) {
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        self.shade_canvas(&mut encoder, target);
        self.gpu.queue.submit([encoder.finish()]);
    }

    /// The scene as RGBA bytes, row by row from the top.
    pub fn snapshot(&mut self, scene: Scene, text: &mut TextSystem) -> Result<Vec<u8>, GpuError> {
        let target = Target::new(&self.gpu, scene.size, CANVAS_FORMAT);
        self.draw(scene, text, &target)?;
        target.read(&self.gpu)
    }

    /// Drops the kept pixels and glyphs, so that the next frame starts from nothing.
    pub fn forget(&mut self) {
        self.drawn = None;
        self.glyphs = self.glyphs.emptied(&self.gpu, self.canvas.format());
    }

    fn update_canvas(
        &mut self,
        encoder: &mut CommandEncoder,
        scene: &Scene,
        text: &mut TextSystem,
    ) -> Result<(), GpuError> {
        let damage = Damage::between(self.drawn.take().as_ref(), scene);
        if damage.layers.0.is_empty() {
            return Ok(());
        }
        let area = scene.linear.area;
        self.linear.resize(
            &self.gpu,
            &self.pipelines,
            [area.width as u32, area.height as u32],
        );
        self.canvas.resize(&self.gpu, &self.pipelines, scene.size);

        self.instances.clear();
        let linear = instances::append(
            &mut self.instances,
            &scene.linear.shapes,
            &damage.linear.0,
            area,
            ColorSpace::Linear,
        );
        let append = |shapes| {
            instances::append(
                &mut self.instances,
                shapes,
                &damage.layers.0,
                scene.bounds(),
                ColorSpace::Encoded,
            )
        };
        let layers: Vec<_> = scene
            .layers
            .iter()
            .map(|layer| &layer.shapes[..])
            .map(append)
            .collect();
        self.upload_instances();

        if !linear.is_empty() {
            // Submitted apart, so that the GPU works on it while the glyphs are made ready.
            let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
            let mut pass = self
                .linear
                .target
                .begin_pass(&mut encoder, start_of_lit(scene, &damage));
            self.draw_batches(&mut pass, &linear, self.linear.format());
            drop(pass);
            self.gpu.queue.submit([encoder.finish()]);
        }
        self.glyphs
            .prepare(&self.gpu, scene, &damage.layers.0, text)?;
        let mut pass = self.canvas.target.begin_pass(encoder, LoadOp::Load);
        for (index, batches) in layers.iter().enumerate() {
            self.draw_batches(&mut pass, batches, self.canvas.format());
            self.draw_calls += self.glyphs.draw(index, &mut pass)?;
        }
        Ok(())
    }

    fn upload_instances(&mut self) {
        let bytes: &[u8] = bytemuck::cast_slice(&self.instances);
        if bytes.len() as u64 > self.instance_buffer.size() {
            self.instance_buffer = instance_buffer(&self.gpu, bytes.len().next_power_of_two());
        }
        self.gpu.queue.write_buffer(&self.instance_buffer, 0, bytes);
    }

    fn draw_batches(&mut self, pass: &mut RenderPass, batches: &[Batch], format: TextureFormat) {
        pass.set_vertex_buffer(0, self.instance_buffer.slice(..));
        for batch in batches {
            pass.set_pipeline(self.pipelines.get(batch.shader, format));
            if batch.shader.reads_texture() {
                pass.set_bind_group(0, &self.linear.binding, &[]);
            }
            pass.draw(0..4, batch.instances.clone());
            self.draw_calls += 1;
        }
    }

    fn shade_canvas(&mut self, encoder: &mut CommandEncoder, target: &Target) {
        let format = target.texture.format();
        let mut pass = target.begin_pass(encoder, LoadOp::Clear(wgpu::Color::TRANSPARENT));
        pass.set_pipeline(self.pipelines.get(
            if format.is_srgb() {
                Shader::CopyDecoded
            } else {
                Shader::Copy
            },
            format,
        ));
        pass.set_bind_group(0, &self.canvas.binding, &[]);
        pass.draw(0..3, 0..1);
        self.draw_calls += 1;
    }
}

impl OffscreenTexture {
    fn new(
        gpu: &Gpu,
        pipelines: &Pipelines,
        size: [u32; 2],
        format: TextureFormat,
    ) -> OffscreenTexture {
        let target = Target::new(gpu, size, format);
        let entries = [wgpu::BindGroupEntry {
            binding: 0,
            resource: wgpu::BindingResource::TextureView(&target.view),
        }];
        let layout = &pipelines.texture_layout;
        let binding = gpu.create().create_bind_group(&wgpu::BindGroupDescriptor {
            label: None,
            layout,
            entries: &entries,
        });
        OffscreenTexture { target, binding }
    }

    fn format(&self) -> TextureFormat {
        self.target.texture.format()
    }

    fn resize(&mut self, gpu: &Gpu, pipelines: &Pipelines, size: [u32; 2]) {
        if self.target.size() != size.map(|side| side.max(1)) {
            *self = OffscreenTexture::new(gpu, pipelines, size, self.format());
        }
    }
}

/// Loading a new texture would clear it first, which costs a software adapter a twentieth of the frame after a resize.
fn start_of_lit(scene: &Scene, damage: &Damage) -> LoadOp<wgpu::Color> {
    let (area, ground) = (scene.linear.area, scene.linear.shapes.first());
    let is_hidden = ground.is_some_and(|it| {
        matches!(it.style, ShapeStyle::Wood { .. }) && it.bounds().intersection(area) == area
    });
    if is_hidden && damage.linear.0 == [area] {
        // SAFETY: the first draw is the wood, which writes every pixel with no blending.
        LoadOp::DontCare(unsafe { wgpu::LoadOpDontCare::enabled() })
    } else {
        LoadOp::Load
    }
}

fn instance_buffer(gpu: &Gpu, bytes: usize) -> Buffer {
    gpu.create().create_buffer(&wgpu::BufferDescriptor {
        label: Some("instances"),
        size: bytes as u64,
        usage: wgpu::BufferUsages::VERTEX | wgpu::BufferUsages::COPY_DST,
        mapped_at_creation: false,
    })
}
