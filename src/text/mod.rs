//! Fonts, shaping and measuring, with no GPU.

use std::collections::HashMap;
use std::sync::Arc;

use glyphon::cosmic_text::{Wrap, fontdb};
use glyphon::{Attrs, Buffer, Family, FontSystem, Metrics, Shaping, Weight};

use crate::scene::{Face, Text};

const FONTS: [&[u8]; 3] = [
    include_bytes!("../../assets/fonts/WuziSans-Regular.otf"),
    include_bytes!("../../assets/fonts/WuziSans-Bold.otf"),
    include_bytes!("../../assets/fonts/WuziSerif-Bold.otf"),
];
/// Past this many shaped texts, those not in use are dropped.
const CACHE_LIMIT: usize = 1024;

struct Shaped {
    buffer: Buffer,
    size: [f32; 2],
    in_use: bool,
}

pub struct TextSystem {
    fonts: FontSystem,
    cache: HashMap<Text, Shaped>,
    shaped_count: u64,
}

impl TextSystem {
    pub fn new() -> TextSystem {
        let mut database = fontdb::Database::new();
        for font in FONTS {
            database.load_font_source(fontdb::Source::Binary(Arc::new(font)));
        }
        // The other constructors scan the system's fonts, which delays the start.
        let fonts = FontSystem::new_with_locale_and_db("zh-CN".to_owned(), database);
        TextSystem { fonts, cache: HashMap::new(), shaped_count: 0 }
    }

    /// Width and height.
    pub fn measure(&mut self, text: &Text) -> [f32; 2] {
        if let Some(shaped) = self.cache.get_mut(text) {
            shaped.in_use = true;
            return shaped.size;
        }
        let shaped = shape(&mut self.fonts, text);
        self.shaped_count += 1;
        self.cache.entry(text.clone()).or_insert(shaped).size
    }

    /// Shapes the text only if it wraps.
    pub fn height(&mut self, text: &Text) -> f32 {
        if text.wrap.is_some() { self.measure(text)[1] } else { line_height(text.size, false) }
    }

    /// The fonts, and the glyphs of each of `texts`.
    pub fn glyphs<'a>(&mut self, texts: impl Iterator<Item = &'a Text> + Clone) -> (&mut FontSystem, Vec<&Buffer>) {
        for text in texts.clone() {
            self.measure(text);
        }
        (&mut self.fonts, texts.map(|text| &self.cache[text].buffer).collect())
    }

    /// Keeps the cache bounded. Call it between frames.
    pub fn trim(&mut self) {
        if self.cache.len() > CACHE_LIMIT {
            self.cache.retain(|_, shaped| std::mem::take(&mut shaped.in_use));
        }
    }

    pub fn forget(&mut self) {
        self.cache.clear();
    }

    /// How many texts have been shaped so far.
    pub fn shaped_count(&self) -> u64 {
        self.shaped_count
    }
}

/// A single line is kept tight, so that it centres well in small boxes.
fn line_height(size: u16, wraps: bool) -> f32 {
    (f32::from(size.max(1)) * if wraps { 1.5 } else { 1.25 }).round()
}

fn shape(fonts: &mut FontSystem, text: &Text) -> Shaped {
    let (family, weight) = match text.face {
        Face::Regular => ("Wuzi Sans", Weight::NORMAL),
        Face::Bold => ("Wuzi Sans", Weight::BOLD),
        Face::Display => ("Wuzi Serif", Weight::BOLD),
    };
    let line_height = line_height(text.size, text.wrap.is_some());
    let mut buffer = Buffer::new_empty(Metrics::new(f32::from(text.size.max(1)), line_height));
    buffer.set_wrap(if text.wrap.is_some() { Wrap::WordOrGlyph } else { Wrap::None });
    buffer.set_size(text.wrap.map(f32::from), None);
    let attributes = Attrs::new().family(Family::Name(family)).weight(weight);
    buffer.set_text(&text.content, &attributes, Shaping::Advanced, None);
    buffer.shape_until_scroll(fonts, false);
    let size =
        buffer.layout_runs().fold([0.0, 0.0], |[width, height], run| [run.line_w.max(width), height + line_height]);
    Shaped { buffer, size, in_use: true }
}

#[cfg(test)]
impl TextSystem {
    /// Whether the face has a glyph of its own for every character.
    pub fn covers(&mut self, face: Face, content: &str) -> bool {
        let mut glyphs = |content: &str| {
            let shaped = shape(&mut self.fonts, &Text { content: content.into(), face, size: 16, wrap: None });
            let glyphs = shaped.buffer.layout_runs().flat_map(|run| run.glyphs);
            glyphs.map(|glyph| (glyph.font_id, glyph.glyph_id)).collect::<Vec<_>>()
        };
        let own_font = glyphs("a")[0].0;
        glyphs(content).iter().all(|&(font, glyph)| font == own_font && glyph != 0)
    }
}
