//! The steps of a frame, and what is kept from one frame to the next.

use std::panic::{AssertUnwindSafe, catch_unwind};

use wgpu::{Buffer, CommandEncoder, LoadOp, RenderPass, TextureFormat, TextureUsages};

use super::damage::Damage;
use super::glyphs::GlyphRenderer;
use super::instances::{Batch, Batcher, Instance};
use super::offscreen::OffscreenTexture;
use super::pipelines::{Pipelines, Shader};
use super::shading::ColorSpace;
use super::{Gpu, GpuError, RenderTarget};
use crate::scene::{LinearLayer, Scene, Shape, ShapeStyle};
use crate::text::TextSystem;

/// The format of snapshots. The canvas has it too, unless the target has the other plain format.
pub const CANVAS_FORMAT: TextureFormat = TextureFormat::Rgba8Unorm;
/// The formats that store sRGB values as they are given, with no conversion.
pub const PLAIN_FORMATS: [TextureFormat; 2] = [TextureFormat::Bgra8Unorm, CANVAS_FORMAT];

const INITIAL_INSTANCE_CAPACITY: usize = 1024;
const QUAD_VERTICES: u32 = 4;
const TRIANGLE_VERTICES: u32 = 3;

pub struct Renderer {
    gpu: Gpu,
    pipelines: Pipelines,
    glyphs: GlyphRenderer,
    /// The scene's linear layer.
    pub(super) linear: OffscreenTexture,
    /// The whole picture, in sRGB.
    canvas: OffscreenTexture,
    /// The scene that `linear` and `canvas` hold.
    last_scene: Option<Scene>,
    /// This frame's quads. The list is kept so that its memory is reused.
    instances: Vec<Instance>,
    instance_buffer: Buffer,
    draw_calls: u32,
}

/// The draw calls for the shapes of one frame.
struct FrameBatches {
    linear: Vec<Batch>,
    /// One list for each of the scene's layers.
    layers: Vec<Vec<Batch>>,
}

impl Renderer {
    pub fn new(gpu: &Gpu) -> Renderer {
        Renderer::with_pipelines(gpu, Pipelines::new(gpu))
    }

    pub(super) fn with_pipelines(gpu: &Gpu, pipelines: Pipelines) -> Renderer {
        let instance_bytes = INITIAL_INSTANCE_CAPACITY * size_of::<Instance>();

        Renderer {
            linear: OffscreenTexture::new(gpu, &pipelines, linear_format(gpu)),
            canvas: OffscreenTexture::new(gpu, &pipelines, CANVAS_FORMAT),
            glyphs: GlyphRenderer::new(gpu, CANVAS_FORMAT),
            instance_buffer: create_instance_buffer(gpu, instance_bytes),
            gpu: gpu.clone(),
            pipelines,
            last_scene: None,
            instances: Vec::new(),
            draw_calls: 0,
        }
    }

    /// Draws the scene into a target of its size, and returns the number of draw calls.
    pub fn draw(
        &mut self,
        scene: Scene,
        text: &mut TextSystem,
        target: &RenderTarget,
    ) -> Result<u32, GpuError> {
        self.draw_calls = 0;
        self.match_canvas_format(target.format());

        // If the device is lost in the middle of a frame, glyphon panics.
        let mut encoder = self.gpu.command_encoder();
        let update = AssertUnwindSafe(|| self.update_canvas(&mut encoder, &scene, text));
        let Ok(result) = catch_unwind(update) else {
            let cause = "the device was lost while drawing";
            return Err(GpuError::Failed(cause.to_owned()));
        };
        result?;
        self.last_scene = Some(scene);

        if self.canvas.target.can_copy_to(target) {
            self.canvas.target.copy_to(&mut encoder, target);
        } else {
            self.blit_canvas(&mut encoder, target);
        }
        self.gpu.submit(encoder);

        Ok(self.draw_calls)
    }

    /// Draws the last scene again. This takes one triangle that loads a texture, which is the
    /// least that a render pass can cost.
    pub fn blit_last_frame(&mut self, target: &RenderTarget) {
        let mut encoder = self.gpu.command_encoder();
        self.blit_canvas(&mut encoder, target);
        self.gpu.submit(encoder);
    }

    /// Returns the scene as RGBA bytes, row by row from the top.
    pub fn snapshot(&mut self, scene: Scene, text: &mut TextSystem) -> Result<Vec<u8>, GpuError> {
        let target = RenderTarget::new(&self.gpu, scene.size, CANVAS_FORMAT);
        self.draw(scene, text, &target)?;
        target.read(&self.gpu)
    }

    /// Drops the kept pixels and glyphs, so that the next frame starts from nothing.
    pub fn clear_caches(&mut self) {
        self.last_scene = None;
        self.glyphs.reset(&self.gpu, self.canvas.format());
    }

    /// Gives the canvas the target's format if it can have it, since a copy needs equal formats.
    fn match_canvas_format(&mut self, format: TextureFormat) {
        if PLAIN_FORMATS.contains(&format) && format != self.canvas.format() {
            self.canvas = OffscreenTexture::new(&self.gpu, &self.pipelines, format);
            self.clear_caches();
        }
    }

    /// Redraws the parts of both textures in which `scene` differs from the last one.
    fn update_canvas(
        &mut self,
        encoder: &mut CommandEncoder,
        scene: &Scene,
        text: &mut TextSystem,
    ) -> Result<(), GpuError> {
        // The last scene is taken, so that the frame after a failed one is drawn in full.
        let damage = Damage::between(self.last_scene.take().as_ref(), scene);
        if damage.canvas.is_empty() {
            return Ok(());
        }

        self.resize_textures(scene);
        let batches = self.build_instances(scene, &damage);
        self.upload_instances();

        if !batches.linear.is_empty() {
            let load = linear_load_op(&scene.linear, &damage);
            self.draw_linear_layer(&batches.linear, load);
        }

        let regions = damage.canvas.rects();
        self.glyphs.prepare(&self.gpu, scene, regions, text)?;

        let mut pass = self.canvas.target.begin_pass(encoder, LoadOp::Load);
        for (index, layer_batches) in batches.layers.iter().enumerate() {
            self.draw_batches(&mut pass, layer_batches, self.canvas.format());
            self.draw_calls += self.glyphs.draw(index, &mut pass)?;
        }

        Ok(())
    }

    fn resize_textures(&mut self, scene: &Scene) {
        let area = scene.linear.area;
        let linear_size = [area.width as u32, area.height as u32];

        self.linear.resize(&self.gpu, &self.pipelines, linear_size);
        self.canvas.resize(&self.gpu, &self.pipelines, scene.size);
    }

    /// Fills `self.instances` with the parts of the scene's shapes that lie in the damage.
    fn build_instances(&mut self, scene: &Scene, damage: &Damage) -> FrameBatches {
        self.instances.clear();

        let mut linear_batcher = Batcher {
            instances: &mut self.instances,
            regions: damage.linear.rects(),
            area: scene.linear.area,
            color_space: ColorSpace::Linear,
        };
        let linear = linear_batcher.add_shapes(&scene.linear.shapes);

        let mut canvas_batcher = Batcher {
            instances: &mut self.instances,
            regions: damage.canvas.rects(),
            area: scene.bounds(),
            color_space: ColorSpace::Encoded,
        };
        let mut layers = Vec::with_capacity(scene.layers.len());
        for layer in &scene.layers {
            layers.push(canvas_batcher.add_shapes(&layer.shapes));
        }

        FrameBatches { linear, layers }
    }

    fn upload_instances(&mut self) {
        let bytes: &[u8] = bytemuck::cast_slice(&self.instances);
        if bytes.len() as u64 > self.instance_buffer.size() {
            let capacity = bytes.len().next_power_of_two();
            self.instance_buffer = create_instance_buffer(&self.gpu, capacity);
        }

        self.gpu.queue.write_buffer(&self.instance_buffer, 0, bytes);
    }

    /// Submits its own commands, so that the GPU works on them while the glyphs are prepared.
    fn draw_linear_layer(&mut self, batches: &[Batch], load: LoadOp<wgpu::Color>) {
        let mut encoder = self.gpu.command_encoder();

        let mut pass = self.linear.target.begin_pass(&mut encoder, load);
        self.draw_batches(&mut pass, batches, self.linear.format());
        drop(pass);

        self.gpu.submit(encoder);
    }

    fn draw_batches(&mut self, pass: &mut RenderPass, batches: &[Batch], format: TextureFormat) {
        pass.set_vertex_buffer(0, self.instance_buffer.slice(..));

        for batch in batches {
            pass.set_pipeline(self.pipelines.get(batch.shader, format));
            if batch.shader.reads_texture() {
                pass.set_bind_group(0, &self.linear.bind_group, &[]);
            }

            pass.draw(0..QUAD_VERTICES, batch.instances.clone());
            self.draw_calls += 1;
        }
    }

    /// Puts the canvas on the target with a shader, which works for a target of any format.
    fn blit_canvas(&mut self, encoder: &mut CommandEncoder, target: &RenderTarget) {
        let format = target.format();
        let shader = if format.is_srgb() {
            Shader::CopyDecoded
        } else {
            Shader::Copy
        };

        let mut pass = target.begin_pass(encoder, LoadOp::Clear(wgpu::Color::TRANSPARENT));
        pass.set_pipeline(self.pipelines.get(shader, format));
        pass.set_bind_group(0, &self.canvas.bind_group, &[]);
        pass.draw(0..TRIANGLE_VERTICES, 0..1);
        self.draw_calls += 1;
    }
}

/// The format in which the linear layer is blended.
fn linear_format(gpu: &Gpu) -> TextureFormat {
    let float_format = TextureFormat::Rgba16Float;
    let features = gpu.adapter.get_texture_format_features(float_format);
    let usages = features.allowed_usages;

    if usages.contains(TextureUsages::RENDER_ATTACHMENT) {
        float_format
    } else {
        // Old OpenGL cannot draw into floats. An sRGB texture also blends in linear light, though
        // in coarser steps.
        TextureFormat::Rgba8UnormSrgb
    }
}

/// Skips loading the linear texture when all of it is about to be overwritten.
///
/// Loading a new texture clears it first, which costs a software adapter a twentieth of the frame
/// after a resize.
fn linear_load_op(layer: &LinearLayer, damage: &Damage) -> LoadOp<wgpu::Color> {
    let is_full_wood = |shape: &Shape| {
        matches!(shape.style, ShapeStyle::Wood { .. })
            && shape.bounds().intersection(layer.area) == layer.area
    };
    let starts_with_full_wood = layer.shapes.first().is_some_and(is_full_wood);

    if starts_with_full_wood && damage.linear.rects() == [layer.area] {
        // SAFETY: The first draw is the wood, which writes every pixel with no blending.
        LoadOp::DontCare(unsafe { wgpu::LoadOpDontCare::enabled() })
    } else {
        LoadOp::Load
    }
}

fn create_instance_buffer(gpu: &Gpu, bytes: usize) -> Buffer {
    gpu.counted_device().create_buffer(&wgpu::BufferDescriptor {
        label: Some("instances"),
        size: bytes as u64,
        usage: wgpu::BufferUsages::VERTEX | wgpu::BufferUsages::COPY_DST,
        mapped_at_creation: false,
    })
}
