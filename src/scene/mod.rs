//! A picture as plain data: layers of shapes and text, in physical pixels from the top left.

mod color;
mod geometry;
mod shape;

use std::rc::Rc;

pub use color::Rgba;
pub use geometry::{Pos, Rect};
pub use shape::{Material, Shape, ShapeStyle};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    pub size: [u32; 2],
    pub linear: LinearLayer,
    /// Bottom first. The first must cover the whole picture with opaque shapes.
    pub layers: Vec<Layer>,
}

/// Shapes that are blended in linear light. A layer shows the result through `ShapeStyle::Lit`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LinearLayer {
    /// Whole pixels, all covered by the first shape.
    pub area: Rect,
    pub shapes: Vec<Shape>,
}

/// Blended in sRGB, where text keeps an even weight. A layer's text lies over all its shapes.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Layer {
    pub shapes: Vec<Shape>,
    pub texts: Vec<PlacedText>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FontFace {
    Regular,
    Bold,
    Display,
}

/// All that decides how a text is shaped.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Text {
    pub content: Rc<str>,
    pub face: FontFace,
    pub size: u16,
    /// The width at which lines break; `None` keeps one line.
    pub wrap: Option<u16>,
    /// What does not fit in so many of those lines gives way to an ellipsis.
    pub max_lines: Option<u8>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PlacedText {
    pub text: Text,
    /// Of the size that the text measures.
    pub rect: Rect,
    pub clip: Rect,
    pub color: Rgba,
}

impl Scene {
    pub fn bounds(&self) -> Rect {
        Rect::new(0.0, 0.0, self.size[0] as f32, self.size[1] as f32)
    }
}

impl Text {
    pub fn line(content: impl Into<Rc<str>>, face: FontFace, size: u16) -> Text {
        Text {
            content: content.into(),
            face,
            size,
            wrap: None,
            max_lines: None,
        }
    }
}

impl PlacedText {
    /// The pixels that it may touch. Glyphs can overhang their advance.
    pub fn bounds(&self) -> Rect {
        self.rect
            .grown(f32::from(self.text.size) / 8.0 + 1.0)
            .outer_pixels()
            .intersection(self.clip)
    }
}
