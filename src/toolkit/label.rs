//! The text in a node, and the styles that it can have.

use std::rc::Rc;

use crate::scene::{FontFace, Text};

// The type scale has five sizes: 12, 14, 16, 20 and 28.
pub const BODY: TextStyle = TextStyle {
    face: FontFace::Regular,
    size: 14.0,
    color: TextColor::Normal,
};
pub const STRONG: TextStyle = BODY.bold();
pub const SMALL: TextStyle = BODY.sized(12.0);
pub const CAPTION: TextStyle = SMALL.colored(TextColor::Muted);
pub const HEADING: TextStyle = STRONG.sized(16.0);
/// For a number that is read at a glance, such as a clock's.
pub const FIGURE: TextStyle = STRONG.sized(20.0);
pub const SUBTITLE: TextStyle = TITLE.sized(20.0);
pub const TITLE: TextStyle = TextStyle {
    face: FontFace::Display,
    size: 28.0,
    color: TextColor::Accent,
};

pub struct Label {
    pub content: Rc<str>,
    pub style: TextStyle,
    pub align: Align,
    pub wraps: bool,
    pub max_lines: Option<u8>,
}

#[derive(Clone, Copy)]
pub struct TextStyle {
    pub face: FontFace,
    /// The font size in design units.
    pub size: f32,
    pub color: TextColor,
}

/// A text colour by its purpose. The theme has the actual colours.
#[derive(Clone, Copy)]
pub enum TextColor {
    Normal,
    Muted,
    Accent,
    Good,
    Bad,
    /// For text on a background in the accent colour.
    OnAccent,
}

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Centre,
    Right,
}

impl Label {
    /// A single line, aligned to the left.
    pub fn new(content: Rc<str>, style: TextStyle) -> Label {
        Label {
            content,
            style,
            align: Align::Left,
            wraps: false,
            max_lines: None,
        }
    }

    /// The text to shape, for a node that is `width` pixels wide.
    pub fn text(&self, scale: f32, width: f32) -> Text {
        let size = font_size(self.style.size * scale);

        Text {
            wrap_width: self.wraps.then_some(width as u16),
            max_lines: self.max_lines,
            ..Text::line(self.content.clone(), self.style.face, size)
        }
    }
}

impl TextStyle {
    pub const fn bold(self) -> TextStyle {
        TextStyle {
            face: FontFace::Bold,
            ..self
        }
    }

    const fn sized(self, size: f32) -> TextStyle {
        TextStyle { size, ..self }
    }

    pub const fn colored(self, color: TextColor) -> TextStyle {
        TextStyle { color, ..self }
    }

    pub const fn colored_if(self, condition: bool, color: TextColor) -> TextStyle {
        if condition { self.colored(color) } else { self }
    }
}

/// The nearest size at which text can be shaped.
pub fn font_size(pixels: f32) -> u16 {
    pixels.round().max(1.0) as u16
}

/// The first `max_chars` characters of a text, with an ellipsis if there were more.
pub fn shortened(text: &str, max_chars: usize) -> Rc<str> {
    match text.char_indices().nth(max_chars) {
        Some((end, _)) => format!("{}…", &text[..end]).into(),
        None => text.into(),
    }
}
