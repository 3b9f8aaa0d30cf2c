//! Shapes and measures text, and caches the results. It needs no GPU.

mod fonts;
mod lines;
mod shaping;

use std::collections::HashMap;

use glyphon::{Buffer, FontSystem};

pub use fonts::SystemFonts;
pub use lines::{Cluster, TextLine};

#[cfg(test)]
use crate::scene::FontFace;
use crate::scene::Text;
use fonts::HanShapes;
use shaping::ShapedText;

/// Once the cache holds more texts than this, those that are not in use are dropped.
const CACHE_LIMIT: usize = 1024;
/// The same goes for this many bytes of text, since typing in a long one leaves many versions of it.
const CACHE_BYTES_LIMIT: usize = 1 << 17;

pub struct TextSystem {
    fonts: FontSystem,
    han_shapes: HanShapes,
    system_fonts: SystemFonts,
    font_changes: u32,
    cache: HashMap<Text, CacheEntry>,
    shaped_count: u64,
    /// Whether some text has had a character that none of the fonts has.
    lacks_glyphs: bool,
    has_asked_for_fonts: bool,
}

struct CacheEntry {
    shaped: ShapedText,
    /// Whether the text has been used since entries were last dropped.
    in_use: bool,
}

impl TextSystem {
    /// Starts with only the embedded fonts.
    pub fn new() -> TextSystem {
        let han_shapes = HanShapes::Simplified;
        let system_fonts = SystemFonts::default();

        TextSystem {
            fonts: fonts::font_system(han_shapes, &system_fonts),
            han_shapes,
            system_fonts,
            font_changes: 0,
            cache: HashMap::new(),
            shaped_count: 0,
            lacks_glyphs: false,
            has_asked_for_fonts: false,
        }
    }

    /// Whether the caller should load [`SystemFonts`]. This returns true only once, after the
    /// embedded fonts have first lacked a character.
    pub fn take_font_request(&mut self) -> bool {
        if !self.lacks_glyphs || self.has_asked_for_fonts {
            return false;
        }

        self.has_asked_for_fonts = true;
        true
    }

    /// Falls back on these fonts from now on. Whatever was laid out before is then out of date.
    pub fn use_fonts(&mut self, fonts: SystemFonts) {
        self.system_fonts = fonts;
        self.has_asked_for_fonts = true;
        self.change_fonts();
    }

    /// Gives Han characters the shapes that they have in the language with this tag.
    pub fn set_language(&mut self, tag: &str) {
        let han_shapes = HanShapes::for_language(tag);
        if han_shapes != self.han_shapes {
            self.han_shapes = han_shapes;
            self.change_fonts();
        }
    }

    /// How often the fonts have changed. Glyphs that were drawn before a change are out of date.
    pub fn font_changes(&self) -> u32 {
        self.font_changes
    }

    fn change_fonts(&mut self) {
        self.fonts = fonts::font_system(self.han_shapes, &self.system_fonts);
        self.font_changes += 1;
        self.lacks_glyphs = false;
        self.clear_cache();
    }

    #[cfg(any(test, feature = "probe"))]
    pub fn lacks_glyphs(&self) -> bool {
        self.lacks_glyphs
    }

    /// Returns the text's width and height, and leaves the shaped text in the cache.
    pub fn measure(&mut self, text: &Text) -> [f32; 2] {
        if let Some(entry) = self.cache.get_mut(text) {
            entry.in_use = true;
            return entry.shaped.size();
        }

        let shaped = ShapedText::new(&mut self.fonts, text);
        self.shaped_count += 1;
        self.lacks_glyphs |= shaped.lacks_glyphs();

        let size = shaped.size();
        let entry = CacheEntry {
            shaped,
            in_use: true,
        };
        self.cache.insert(text.clone(), entry);

        size
    }

    /// Returns the text's height. Unlike `measure`, this shapes the text only if it wraps.
    pub fn height(&mut self, text: &Text) -> f32 {
        if shaping::is_single_line(text) {
            return shaping::line_height(text);
        }

        let [_, height] = self.measure(text);
        height
    }

    /// Says where each character of a text lies. The text must be a single paragraph.
    pub fn lines(&mut self, text: &Text) -> Vec<TextLine> {
        self.measure(text);
        lines::from_buffer(&self.cache[text].shaped.buffer, text.content.len())
    }

    pub fn line_height(text: &Text) -> f32 {
        shaping::line_height(text)
    }

    /// Returns what is needed to draw these texts: the fonts, and a buffer of glyphs for each.
    pub fn glyphs<'a>(
        &mut self,
        texts: impl Iterator<Item = &'a Text> + Clone,
    ) -> (&mut FontSystem, Vec<&Buffer>) {
        // Measuring puts each text in the cache.
        for text in texts.clone() {
            self.measure(text);
        }

        let buffers = texts.map(|text| &self.cache[text].shaped.buffer).collect();
        (&mut self.fonts, buffers)
    }

    /// Keeps the cache bounded. Call it between frames.
    pub fn trim(&mut self) {
        let bytes: usize = self.cache.keys().map(|text| text.content.len()).sum();
        if self.cache.len() <= CACHE_LIMIT && bytes <= CACHE_BYTES_LIMIT {
            return;
        }

        self.cache.retain(|_, entry| {
            let was_in_use = entry.in_use;
            entry.in_use = false;
            was_in_use
        });
    }

    /// Empties the cache.
    pub fn clear_cache(&mut self) {
        self.cache.clear();
    }

    /// How many texts have been shaped so far.
    pub fn shaped_count(&self) -> u64 {
        self.shaped_count
    }

    #[cfg(test)]
    pub fn has_lone_character(&mut self, text: &Text) -> bool {
        self.measure(text);
        self.cache[text].shaped.has_lone_character()
    }

    /// Whether the face has a glyph of its own for every character, with no fallback.
    #[cfg(test)]
    pub fn covers(&mut self, face: FontFace, content: &str) -> bool {
        let sample = ShapedText::new(&mut self.fonts, &Text::line("a", face, 16));
        let own_font = sample.glyphs().next().unwrap().font_id;

        let shaped = ShapedText::new(&mut self.fonts, &Text::line(content, face, 16));
        !shaped.lacks_glyphs() && shaped.glyphs().all(|glyph| glyph.font_id == own_font)
    }
}
