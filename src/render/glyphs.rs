//! Text, drawn by glyphon.

use glyphon::{
    Cache, ColorMode, Resolution, SwashCache, TextArea, TextAtlas, TextBounds, TextRenderer,
    Viewport,
};
use wgpu::TextureFormat;

use super::{Gpu, GpuError};
use crate::scene::{Rect, Scene};
use crate::text::TextSystem;

pub struct GlyphRenderer {
    cache: Cache,
    rasteriser: SwashCache,
    atlas: TextAtlas,
    viewport: Viewport,
    /// One for each layer, or text would show through what covers it. With each, whether it has anything to draw.
    layers: Vec<(TextRenderer, bool)>,
}

impl GlyphRenderer {
    pub fn new(gpu: &Gpu, format: TextureFormat) -> GlyphRenderer {
        GlyphRenderer::with_cache(gpu, Cache::new(gpu.create()), format)
    }

    /// The same pipelines, with no glyph rasterised.
    pub fn emptied(&self, gpu: &Gpu, format: TextureFormat) -> GlyphRenderer {
        GlyphRenderer::with_cache(gpu, self.cache.clone(), format)
    }

    fn with_cache(gpu: &Gpu, cache: Cache, format: TextureFormat) -> GlyphRenderer {
        let atlas =
            TextAtlas::with_color_mode(gpu.create(), &gpu.queue, &cache, format, ColorMode::Web);
        let viewport = Viewport::new(gpu.create(), &cache);
        GlyphRenderer {
            cache,
            rasteriser: SwashCache::new(),
            atlas,
            viewport,
            layers: Vec::new(),
        }
    }

    /// Gets ready to draw the parts of the scene's text that lie in `regions`.
    pub fn prepare(
        &mut self,
        gpu: &Gpu,
        scene: &Scene,
        regions: &[Rect],
        text: &mut TextSystem,
    ) -> Result<(), GpuError> {
        // Frees the last frame's glyphs for eviction; without it, resizing fills the atlas.
        self.atlas.trim();
        self.viewport.update(
            &gpu.queue,
            Resolution {
                width: scene.size[0],
                height: scene.size[1],
            },
        );
        while self.layers.len() < scene.layers.len() {
            self.layers.push((
                TextRenderer::new(&mut self.atlas, gpu.create(), Default::default(), None),
                false,
            ));
        }
        for (layer, (renderer, has_text)) in scene.layers.iter().zip(&mut self.layers) {
            let parts = layer.texts.iter().flat_map(|placed| {
                let bounds = placed.bounds();
                regions
                    .iter()
                    .map(move |region| (placed, region.intersection(bounds)))
            });
            let parts: Vec<_> = parts.filter(|(_, part)| !part.is_empty()).collect();
            *has_text = !parts.is_empty();
            let (fonts, buffers) = text.glyphs(parts.iter().map(|(placed, _)| &placed.text));
            let areas = parts.iter().zip(buffers).map(|((placed, part), buffer)| {
                let [left, top, right, bottom] =
                    [part.x, part.y, part.right(), part.bottom()].map(|edge| edge as i32);
                let [red, green, blue, alpha] = placed.color.0;
                TextArea {
                    buffer,
                    left: placed.rect.x,
                    top: placed.rect.y,
                    scale: 1.0,
                    bounds: TextBounds {
                        left,
                        top,
                        right,
                        bottom,
                    },
                    default_color: glyphon::Color::rgba(red, green, blue, alpha),
                    custom_glyphs: &[],
                }
            });
            renderer
                .prepare(
                    &gpu.device,
                    &gpu.queue,
                    fonts,
                    &mut self.atlas,
                    &self.viewport,
                    areas,
                    &mut self.rasteriser,
                )
                .map_err(|error| GpuError::Failed(error.to_string()))?;
        }
        Ok(())
    }

    /// Returns the number of draw calls made.
    pub fn draw(&self, layer: usize, pass: &mut wgpu::RenderPass) -> Result<u32, GpuError> {
        let (renderer, has_text) = &self.layers[layer];
        if *has_text {
            renderer
                .render(&self.atlas, &self.viewport, pass)
                .map_err(|error| GpuError::Failed(error.to_string()))?;
        }
        Ok(u32::from(*has_text))
    }
}
