//! A picture as plain data: layers of shapes and text.
//!
//! All positions and lengths are in physical pixels, measured from the top left.

mod color;
mod geometry;
mod shape;
mod text;

pub use color::Rgba;
pub use geometry::{Pos, Rect};
pub use shape::{Material, Shape, ShapeStyle};
pub use text::{FontFace, PlacedText, Text};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    /// The width and the height.
    pub size: [u32; 2],
    pub linear: LinearLayer,
    /// The bottom layer comes first. It must cover the whole picture with opaque shapes.
    pub layers: Vec<Layer>,
}

impl Scene {
    pub fn bounds(&self) -> Rect {
        let [width, height] = self.size;
        Rect::new(0.0, 0.0, width as f32, height as f32)
    }
}

/// Shapes that are blended in linear light.
///
/// They are seen only where a [`Layer`] has a shape of the style [`ShapeStyle::LinearLayer`].
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LinearLayer {
    /// This must be whole pixels, and the first shape must cover all of it.
    pub area: Rect,
    pub shapes: Vec<Shape>,
}

/// Shapes and text that are blended in sRGB, where text keeps an even weight.
///
/// A layer's text lies over all of its shapes.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Layer {
    pub shapes: Vec<Shape>,
    pub texts: Vec<PlacedText>,
}
