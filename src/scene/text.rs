//! A piece of text, and its place in a scene.

use std::rc::Rc;

use super::{Rect, Rgba};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FontFace {
    Regular,
    Bold,
    /// A bold face with serifs.
    Display,
}

/// A string with everything that decides how it is shaped.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Text {
    pub content: Rc<str>,
    pub face: FontFace,
    /// The font size, in pixels.
    pub size: u16,
    /// The width at which lines break. With `None`, the text stays on one line.
    pub wrap_width: Option<u16>,
    /// Wrapped text that needs more lines than this is cut short with an ellipsis.
    pub max_lines: Option<u8>,
}

impl Text {
    /// A single line, as wide as its content needs.
    pub fn line(content: impl Into<Rc<str>>, face: FontFace, size: u16) -> Text {
        Text {
            content: content.into(),
            face,
            size,
            wrap_width: None,
            max_lines: None,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct PlacedText {
    pub text: Text,
    /// Where the text stands. This must have the size that the text measures.
    pub rect: Rect,
    pub clip: Rect,
    pub color: Rgba,
}

impl PlacedText {
    /// The pixels that the text may touch.
    pub fn bounds(&self) -> Rect {
        // Glyphs can reach beyond their advance.
        let overhang = f32::from(self.text.size) / 8.0 + 1.0;

        let touched = self.rect.grown(overhang).outer_pixels();
        touched.intersection(self.clip)
    }
}
