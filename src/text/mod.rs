//! Fonts, shaping and measuring, with no GPU.

use std::collections::HashMap;
use std::sync::Arc;

use glyphon::cosmic_text::{Align, Ellipsize, EllipsizeHeightLimit, Wrap, fontdb};
use glyphon::{Attrs, Buffer, Family, FontSystem, Metrics, Shaping, Weight};

use crate::scene::{FontFace, Text};

const FONTS: [&[u8]; 3] = [
    include_bytes!("../../assets/fonts/WuziSans-Regular.otf"),
    include_bytes!("../../assets/fonts/WuziSans-Bold.otf"),
    include_bytes!("../../assets/fonts/WuziSerif-Bold.otf"),
];
/// Past this many shaped texts, those not in use are dropped.
const CACHE_LIMIT: usize = 1024;

struct ShapedText {
    buffer: Buffer,
    size: [f32; 2],
    in_use: bool,
}

pub struct TextSystem {
    fonts: FontSystem,
    cache: HashMap<Text, ShapedText>,
    shaped_count: u64,
    /// Whether a text has had a character that no font has.
    lacks_glyphs: bool,
    has_asked_for_fonts: bool,
}

/// The embedded fonts, and after them the system's.
pub struct AllFonts(FontSystem);

impl AllFonts {
    /// This can take seconds, so a window does it on another thread.
    pub fn find() -> AllFonts {
        let mut database = embedded_fonts();
        database.load_system_fonts();
        AllFonts(font_system(database))
    }
}

impl TextSystem {
    pub fn new() -> TextSystem {
        let fonts = font_system(embedded_fonts());
        TextSystem {
            fonts,
            cache: HashMap::new(),
            shaped_count: 0,
            lacks_glyphs: false,
            has_asked_for_fonts: false,
        }
    }

    /// True once, when the embedded fonts have first fallen short.
    pub fn asks_for_fonts(&mut self) -> bool {
        self.lacks_glyphs && !std::mem::replace(&mut self.has_asked_for_fonts, true)
    }

    /// What was laid out or drawn before is out of date.
    pub fn use_fonts(&mut self, AllFonts(fonts): AllFonts) {
        (self.fonts, self.lacks_glyphs, self.has_asked_for_fonts) = (fonts, false, true);
        self.forget();
    }

    #[cfg(any(test, feature = "probe"))]
    pub fn lacks_glyphs(&self) -> bool {
        self.lacks_glyphs
    }

    /// Width and height.
    pub fn measure(&mut self, text: &Text) -> [f32; 2] {
        if let Some(shaped) = self.cache.get_mut(text) {
            shaped.in_use = true;
            return shaped.size;
        }
        let shaped = shape(&mut self.fonts, text);
        self.shaped_count += 1;
        self.lacks_glyphs |= shaped
            .buffer
            .layout_runs()
            .flat_map(|run| run.glyphs)
            .any(|glyph| glyph.glyph_id == 0);
        self.cache.entry(text.clone()).or_insert(shaped).size
    }

    /// Shapes the text only if it wraps.
    pub fn height(&mut self, text: &Text) -> f32 {
        if is_one_line(text) {
            line_height(text)
        } else {
            self.measure(text)[1]
        }
    }

    /// The fonts, and the glyphs of each of `texts`.
    pub fn glyphs<'a>(
        &mut self,
        texts: impl Iterator<Item = &'a Text> + Clone,
    ) -> (&mut FontSystem, Vec<&Buffer>) {
        for text in texts.clone() {
            self.measure(text);
        }
        (
            &mut self.fonts,
            texts.map(|text| &self.cache[text].buffer).collect(),
        )
    }

    /// Keeps the cache bounded. Call it between frames.
    pub fn trim(&mut self) {
        if self.cache.len() > CACHE_LIMIT {
            self.cache
                .retain(|_, shaped| std::mem::take(&mut shaped.in_use));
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

fn embedded_fonts() -> fontdb::Database {
    let mut database = fontdb::Database::new();
    for font in FONTS {
        database.load_font_source(fontdb::Source::Binary(Arc::new(font)));
    }
    database
}

/// The other constructors scan the system's fonts, which delays the start.
fn font_system(database: fontdb::Database) -> FontSystem {
    FontSystem::new_with_locale_and_db("zh-CN".to_owned(), database)
}

fn is_one_line(text: &Text) -> bool {
    text.wrap.is_none() || text.max_lines == Some(1)
}

/// A single line is kept tight, so that it centres well in small boxes.
fn line_height(text: &Text) -> f32 {
    (f32::from(text.size.max(1)) * if is_one_line(text) { 1.25 } else { 1.5 }).round()
}

fn shape(fonts: &mut FontSystem, text: &Text) -> ShapedText {
    let (family, weight) = match text.face {
        FontFace::Regular => ("Wuzi Sans", Weight::NORMAL),
        FontFace::Bold => ("Wuzi Sans", Weight::BOLD),
        FontFace::Display => ("Wuzi Serif", Weight::BOLD),
    };
    let line_height = line_height(text);
    let mut buffer = Buffer::new_empty(Metrics::new(f32::from(text.size.max(1)), line_height));
    buffer.set_wrap(if is_one_line(text) {
        Wrap::None
    } else {
        Wrap::WordOrGlyph
    });
    buffer.set_size(text.wrap.map(f32::from), None);
    let attributes = Attrs::new().family(Family::Name(family)).weight(weight);
    // Files can hold anything. The limit on lines goes by paragraph, and some controls would start one.
    let keeps_breaks = text.wrap.is_some() && text.max_lines.is_none();
    let is_control = |c: char| {
        c.is_control() && !(c == '\n' && keeps_breaks) || matches!(c, '\u{2028}' | '\u{2029}')
    };
    buffer.set_text(
        &text.content.replace(is_control, " "),
        &attributes,
        Shaping::Advanced,
        Some(Align::Left),
    );
    let mut lay_out = |buffer: &mut Buffer| {
        buffer.shape_until_scroll(fonts, false);
        buffer
            .layout_runs()
            .fold([0.0, 0.0], |[width, height], run| {
                [run.line_w.max(width), height + line_height]
            })
    };
    let mut size = lay_out(&mut buffer);
    if let Some((lines, width)) = text.max_lines.zip(text.wrap)
        && (size[0] > f32::from(width) || size[1] > f32::from(lines) * line_height)
    {
        buffer.set_ellipsize(Ellipsize::End(EllipsizeHeightLimit::Lines(lines.into())));
        size = lay_out(&mut buffer);
    }
    // cosmic-text 0.19 sometimes leaves no room for its ellipsis, which is one em wide.
    if let Some(width) = text
        .wrap
        .map(f32::from)
        .filter(|&width| text.max_lines.is_some() && size[0] > width)
    {
        buffer.set_size(Some((width - f32::from(text.size)).max(0.0)), None);
        size = lay_out(&mut buffer);
    }
    ShapedText {
        buffer,
        size,
        in_use: true,
    }
}

#[cfg(test)]
impl TextSystem {
    /// Whether the face has a glyph of its own for every character.
    pub fn covers(&mut self, face: FontFace, content: &str) -> bool {
        let mut glyphs = |content: &str| {
            let shaped = shape(&mut self.fonts, &Text::line(content, face, 16));
            let glyphs = shaped.buffer.layout_runs().flat_map(|run| run.glyphs);
            glyphs
                .map(|glyph| (glyph.font_id, glyph.glyph_id))
                .collect::<Vec<_>>()
        };
        let own_font = glyphs("a")[0].0;
        glyphs(content)
            .iter()
            .all(|&(font, glyph)| font == own_font && glyph != 0)
    }
}
