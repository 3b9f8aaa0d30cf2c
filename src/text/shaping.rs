//! Turns one text into lines of glyphs.

use std::ops::RangeInclusive;

use glyphon::cosmic_text::{Align, Ellipsize, EllipsizeHeightLimit, Hinting, Wrap};
use glyphon::{Buffer, FontSystem, LayoutGlyph, Metrics, Shaping};

use super::fonts::face_attributes;
use crate::scene::Text;

/// The height of a single line, in ems. It is tight, so that the line centres well in small boxes.
const SINGLE_LINE_HEIGHT: f32 = 1.25;
/// The height of each line of wrapped text, in ems.
const WRAPPED_LINE_HEIGHT: f32 = 1.5;

const HAN: RangeInclusive<char> = '\u{3400}'..='\u{9fff}';
/// A paragraph is wrapped up to this much sooner, to keep a character from standing alone.
const MAX_NARROWING_EMS: u8 = 3;

/// The id of the glyph that a font shows for a character that it lacks.
const MISSING_GLYPH: u16 = 0;
const LINE_SEPARATOR: char = '\u{2028}';
const PARAGRAPH_SEPARATOR: char = '\u{2029}';

pub struct ShapedText {
    pub buffer: Buffer,
    width: f32,
    height: f32,
}

impl ShapedText {
    pub fn new(fonts: &mut FontSystem, text: &Text) -> ShapedText {
        let mut shaped = ShapedText {
            buffer: create_buffer(text),
            width: 0.0,
            height: 0.0,
        };
        shaped.lay_out(fonts, text);

        if let Some(max_width) = text.wrap_width {
            shaped.avoid_lone_character(fonts, text, max_width.into());
        }
        if let (Some(max_width), Some(max_lines)) = (text.wrap_width, text.max_lines) {
            shaped.truncate(fonts, text, max_width.into(), max_lines);
        }

        shaped
    }

    /// The width and the height.
    pub fn size(&self) -> [f32; 2] {
        [self.width, self.height]
    }

    pub fn glyphs(&self) -> impl Iterator<Item = &LayoutGlyph> {
        self.buffer.layout_runs().flat_map(|line| line.glyphs)
    }

    /// Whether the text has a character that no font has.
    pub fn lacks_glyphs(&self) -> bool {
        self.glyphs().any(|glyph| glyph.glyph_id == MISSING_GLYPH)
    }

    /// Whether wrapping has left one Chinese character on a line, with at most punctuation.
    pub fn has_lone_character(&self) -> bool {
        self.buffer.layout_runs().any(|line| {
            let (Some(first), Some(last)) = (line.glyphs.first(), line.glyphs.last()) else {
                return false;
            };

            let content = line.text.get(first.start..last.end).unwrap_or_default();
            let mut letters = content
                .chars()
                .filter(|character| character.is_alphanumeric());
            let starts_with_han = letters.next().is_some_and(|letter| HAN.contains(&letter));

            first.start > 0 && starts_with_han && letters.next().is_none()
        })
    }

    /// Wraps the text a little sooner, so that a character or two come down to join a lone one.
    fn avoid_lone_character(&mut self, fonts: &mut FontSystem, text: &Text, max_width: f32) {
        if !self.has_lone_character() {
            return;
        }

        let height = self.height;
        for ems in 1..=MAX_NARROWING_EMS {
            let narrower = max_width - f32::from(ems) * font_size(text);
            self.buffer.set_size(Some(narrower.max(0.0)), None);
            self.lay_out(fonts, text);

            if self.height == height && !self.has_lone_character() {
                return;
            }
        }

        self.buffer.set_size(Some(max_width), None);
        self.lay_out(fonts, text);
    }

    fn lay_out(&mut self, fonts: &mut FontSystem, text: &Text) {
        self.buffer.shape_until_scroll(fonts, false);

        let line_height = line_height(text);
        self.width = 0.0;
        self.height = 0.0;
        for line in self.buffer.layout_runs() {
            self.width = line.line_w.max(self.width);
            self.height += line_height;
        }
    }

    /// Ends the text with an ellipsis if it does not fit.
    fn truncate(&mut self, fonts: &mut FontSystem, text: &Text, max_width: f32, max_lines: u8) {
        let max_height = f32::from(max_lines) * line_height(text);
        if self.width > max_width || self.height > max_height {
            let limit = EllipsizeHeightLimit::Lines(max_lines.into());
            self.buffer.set_ellipsize(Ellipsize::End(limit));
            self.lay_out(fonts, text);
        }

        // cosmic-text 0.19 sometimes leaves no room for its ellipsis, which is one em wide.
        if self.width > max_width {
            let narrower = (max_width - f32::from(text.size)).max(0.0);
            self.buffer.set_size(Some(narrower), None);
            self.lay_out(fonts, text);
        }
    }
}

pub fn is_single_line(text: &Text) -> bool {
    text.wrap_width.is_none() || text.max_lines == Some(1)
}

pub fn line_height(text: &Text) -> f32 {
    let ems = if is_single_line(text) {
        SINGLE_LINE_HEIGHT
    } else {
        WRAPPED_LINE_HEIGHT
    };

    (font_size(text) * ems).round()
}

fn font_size(text: &Text) -> f32 {
    f32::from(text.size.max(1))
}

fn create_buffer(text: &Text) -> Buffer {
    let wrap = if is_single_line(text) {
        Wrap::None
    } else {
        Wrap::WordOrGlyph
    };

    // Digits have no kerning and need no other font, and a board can have hundreds of numbers.
    // Hinting puts them on whole pixels, so that each digit is rasterised only once.
    let is_number = text.content.bytes().all(|byte| byte.is_ascii_digit());
    let (shaping, hinting) = if is_number {
        (Shaping::Basic, Hinting::Enabled)
    } else {
        (Shaping::Advanced, Hinting::Disabled)
    };

    let mut buffer = Buffer::new_empty(Metrics::new(font_size(text), line_height(text)));
    buffer.set_hinting(hinting);
    buffer.set_wrap(wrap);
    buffer.set_size(text.wrap_width.map(f32::from), None);
    buffer.set_text(
        &printable_content(text),
        &face_attributes(text.face),
        shaping,
        Some(Align::Left),
    );
    buffer
}

/// Replaces control characters with spaces, since text from a file can hold anything.
///
/// Some of them would start a paragraph, and the limit on lines applies to each paragraph
/// separately. A newline is therefore kept only in wrapped text that has no such limit.
fn printable_content(text: &Text) -> String {
    let keeps_newlines = text.wrap_width.is_some() && text.max_lines.is_none();
    let is_replaced = |character: char| match character {
        '\n' => !keeps_newlines,
        LINE_SEPARATOR | PARAGRAPH_SEPARATOR => true,
        _ => character.is_control(),
    };

    text.content.replace(is_replaced, " ")
}
