//! Draws a scene's text, through glyphon.

use glyphon::{
    Buffer, Cache, ColorMode, Resolution, SwashCache, TextArea, TextAtlas, TextBounds,
    TextRenderer, Viewport,
};
use wgpu::{RenderPass, TextureFormat};

use super::{Gpu, GpuError};
use crate::scene::{Layer, PlacedText, Rect, Scene};
use crate::text::TextSystem;

pub struct GlyphRenderer {
    /// This holds glyphon's shaders and pipelines.
    pipeline_cache: Cache,
    rasteriser: SwashCache,
    atlas: TextAtlas,
    viewport: Viewport,
    /// Each layer's text is drawn separately, or it would show through the layers that cover it.
    layers: Vec<TextLayer>,
}

struct TextLayer {
    renderer: TextRenderer,
    /// Whether there is anything to draw in this frame.
    has_text: bool,
}

/// The part of a text that lies in one damaged region.
struct TextPart<'a> {
    placed: &'a PlacedText,
    clip: Rect,
}

impl GlyphRenderer {
    pub fn new(gpu: &Gpu, format: TextureFormat) -> GlyphRenderer {
        GlyphRenderer::with_cache(gpu, Cache::new(gpu.counted_device()), format)
    }

    fn with_cache(gpu: &Gpu, cache: Cache, format: TextureFormat) -> GlyphRenderer {
        let atlas = TextAtlas::with_color_mode(
            gpu.counted_device(),
            &gpu.queue,
            &cache,
            format,
            ColorMode::Web,
        );
        let viewport = Viewport::new(gpu.counted_device(), &cache);

        GlyphRenderer {
            pipeline_cache: cache,
            rasteriser: SwashCache::new(),
            atlas,
            viewport,
            layers: Vec::new(),
        }
    }

    /// Drops every rasterised glyph, but keeps the pipelines.
    pub fn reset(&mut self, gpu: &Gpu, format: TextureFormat) {
        *self = GlyphRenderer::with_cache(gpu, self.pipeline_cache.clone(), format);
    }

    /// Gets ready to draw the parts of the scene's text that lie in `regions`.
    pub fn prepare(
        &mut self,
        gpu: &Gpu,
        scene: &Scene,
        regions: &[Rect],
        canvas_size: [u32; 2],
        text: &mut TextSystem,
    ) -> Result<(), GpuError> {
        // This lets the last frame's glyphs be evicted. Without it, resizing fills the atlas.
        self.atlas.trim();

        let [width, height] = canvas_size;
        let resolution = Resolution { width, height };
        self.viewport.update(&gpu.queue, resolution);

        while self.layers.len() < scene.layers.len() {
            self.layers.push(TextLayer::new(gpu, &mut self.atlas));
        }

        for (layer, text_layer) in scene.layers.iter().zip(&mut self.layers) {
            let parts = parts_in_regions(layer, regions);
            text_layer.has_text = !parts.is_empty();

            let (fonts, buffers) = text.glyphs(parts.iter().map(|part| &part.placed.text));
            let areas = std::iter::zip(&parts, buffers).map(|(part, buffer)| part.area(buffer));
            let prepared = text_layer.renderer.prepare(
                &gpu.device,
                &gpu.queue,
                fonts,
                &mut self.atlas,
                &self.viewport,
                areas,
                &mut self.rasteriser,
            );
            prepared.map_err(GpuError::from_cause)?;
        }

        Ok(())
    }

    /// Draws the prepared text of one layer, and returns the number of draw calls.
    pub fn draw(&self, layer_index: usize, pass: &mut RenderPass) -> Result<u32, GpuError> {
        let layer = &self.layers[layer_index];
        if !layer.has_text {
            return Ok(0);
        }

        let rendered = layer.renderer.render(&self.atlas, &self.viewport, pass);
        rendered.map_err(GpuError::from_cause)?;

        Ok(1)
    }
}

impl TextLayer {
    fn new(gpu: &Gpu, atlas: &mut TextAtlas) -> TextLayer {
        TextLayer {
            renderer: TextRenderer::new(atlas, gpu.counted_device(), Default::default(), None),
            has_text: false,
        }
    }
}

impl TextPart<'_> {
    /// Describes this part to glyphon. `buffer` holds the shaped text.
    fn area<'b>(&self, buffer: &'b Buffer) -> TextArea<'b> {
        let [red, green, blue, alpha] = self.placed.color.0;

        TextArea {
            buffer,
            left: self.placed.rect.x,
            top: self.placed.rect.y,
            scale: 1.0,
            bounds: TextBounds {
                left: self.clip.x as i32,
                top: self.clip.y as i32,
                right: self.clip.right() as i32,
                bottom: self.clip.bottom() as i32,
            },
            default_color: glyphon::Color::rgba(red, green, blue, alpha),
            custom_glyphs: &[],
        }
    }
}

fn parts_in_regions<'a>(layer: &'a Layer, regions: &[Rect]) -> Vec<TextPart<'a>> {
    let mut parts = Vec::new();

    for placed in &layer.texts {
        let bounds = placed.bounds();
        for region in regions {
            let clip = region.intersection(bounds);
            if !clip.is_empty() {
                parts.push(TextPart { placed, clip });
            }
        }
    }

    parts
}
