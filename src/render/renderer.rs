//! The steps of a frame, and what is kept from one frame to the next.

use wgpu::{Buffer, CommandEncoder, LoadOp, RenderPass, TextureFormat};

use super::canvas::Canvas;
use super::damage::Damage;
use super::glyphs::GlyphRenderer;
use super::instances::{Batch, Batcher, Instance};
use super::pipelines::{Pipelines, Shader};
use super::{Gpu, GpuError, RenderTarget, survive_panic};
use crate::scene::{Rect, Scene};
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
    canvas: Canvas,
    /// The scene that the canvas holds.
    last_scene: Option<Scene>,
    /// This frame's quads. The list is kept so that its memory is reused.
    instances: Vec<Instance>,
    instance_buffer: Buffer,
    draw_calls: u32,
    /// How often the fonts had changed when the kept glyphs were drawn.
    font_changes: u32,
}

impl Renderer {
    pub fn new(gpu: &Gpu) -> Renderer {
        Renderer::with_pipelines(gpu, Pipelines::new(gpu), CANVAS_FORMAT)
    }

    /// Makes a renderer whose canvas has the format that most windows have.
    pub fn for_window(gpu: &Gpu) -> Renderer {
        Renderer::with_pipelines(gpu, Pipelines::new(gpu), TextureFormat::Bgra8Unorm)
    }

    pub(super) fn with_pipelines(
        gpu: &Gpu,
        pipelines: Pipelines,
        format: TextureFormat,
    ) -> Renderer {
        let instance_bytes = INITIAL_INSTANCE_CAPACITY * size_of::<Instance>();

        Renderer {
            canvas: Canvas::new(gpu, &pipelines, format),
            glyphs: GlyphRenderer::new(gpu, format),
            instance_buffer: create_instance_buffer(gpu, instance_bytes),
            gpu: gpu.clone(),
            pipelines,
            last_scene: None,
            instances: Vec::new(),
            draw_calls: 0,
            font_changes: 0,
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
        if self.font_changes != text.font_changes() {
            self.font_changes = text.font_changes();
            self.clear_caches();
        }

        let mut encoder = self.gpu.command_encoder();
        survive_panic(|| self.update_canvas(&mut encoder, &scene, text))?;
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
            self.canvas = Canvas::new(&self.gpu, &self.pipelines, format);
            self.clear_caches();
        }
    }

    /// Redraws the parts of the canvas in which `scene` differs from the last one.
    fn update_canvas(
        &mut self,
        encoder: &mut CommandEncoder,
        scene: &Scene,
        text: &mut TextSystem,
    ) -> Result<(), GpuError> {
        // The last scene is taken, so that the frame after a failed one is drawn in full.
        let damage = Damage::between(self.last_scene.take().as_ref(), scene);
        if damage.is_empty() {
            return Ok(());
        }

        let regions: Vec<Rect> = damage
            .rects()
            .iter()
            .map(|region| region.intersection(scene.bounds()))
            .collect();

        self.canvas
            .make_room(&self.gpu, &self.pipelines, scene.size);
        let canvas_size = self.canvas.target.size();

        self.instances.clear();
        let mut batcher = Batcher {
            instances: &mut self.instances,
            regions: &regions,
            canvas_size,
        };

        // A software adapter clears no faster than it shades, so the background is a shape too.
        let mut background = Some(scene.background);
        let layers: Vec<Vec<Batch>> = scene
            .layers
            .iter()
            .map(|layer| batcher.add_shapes(background.take(), &layer.shapes))
            .collect();
        self.upload_instances();

        // The bottom layer's shapes go first, so that the GPU works while the glyphs are prepared.
        self.submit_batches(layers.first().map_or(&[], Vec::as_slice));

        self.glyphs
            .prepare(&self.gpu, scene, &regions, canvas_size, text)?;

        let mut pass = self.canvas.target.begin_pass(encoder, LoadOp::Load);
        for (index, batches) in layers.iter().enumerate() {
            if index > 0 {
                self.draw_batches(&mut pass, batches);
            }
            self.draw_calls += self.glyphs.draw(index, &mut pass)?;
        }

        Ok(())
    }

    fn upload_instances(&mut self) {
        let bytes: &[u8] = bytemuck::cast_slice(&self.instances);
        if bytes.len() as u64 > self.instance_buffer.size() {
            let capacity = bytes.len().next_power_of_two();
            self.instance_buffer = create_instance_buffer(&self.gpu, capacity);
        }

        self.gpu.queue.write_buffer(&self.instance_buffer, 0, bytes);
    }

    /// Draws the batches onto the canvas at once. A driver may compile a pipeline only when it is
    /// first used, so what is ready is submitted before another pipeline is built, and the two
    /// kinds of work overlap.
    fn submit_batches(&mut self, mut batches: &[Batch]) {
        let format = self.canvas.format();

        while let Some(first) = batches.first() {
            self.pipelines.get(first.shader, format);
            let is_ready = |batch: &&Batch| self.pipelines.is_built(batch.shader, format);
            let (ready, later) = batches.split_at(batches.iter().take_while(is_ready).count());

            let mut encoder = self.gpu.command_encoder();
            let mut pass = self.canvas.target.begin_pass(&mut encoder, LoadOp::Load);
            self.draw_batches(&mut pass, ready);
            drop(pass);
            self.gpu.submit(encoder);

            batches = later;
        }
    }

    fn draw_batches(&mut self, pass: &mut RenderPass, batches: &[Batch]) {
        pass.set_vertex_buffer(0, self.instance_buffer.slice(..));

        for batch in batches {
            pass.set_pipeline(self.pipelines.get(batch.shader, self.canvas.format()));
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

fn create_instance_buffer(gpu: &Gpu, bytes: usize) -> Buffer {
    gpu.counted_device().create_buffer(&wgpu::BufferDescriptor {
        label: Some("instances"),
        size: bytes as u64,
        usage: wgpu::BufferUsages::VERTEX | wgpu::BufferUsages::COPY_DST,
        mapped_at_creation: false,
    })
}
