//! A picture as plain data: layers of shapes and text.
//!
//! All positions and lengths are in physical pixels, measured from the top left.

mod color;
mod geometry;
mod ink;
mod lens;
mod shape;
mod slab;
mod text;

pub use color::Rgba;
pub use geometry::{Pos, Rect};
pub use ink::{Handwriting, PrintedDisc, Symbol};
pub use lens::{Glaze, Lens, LensShadow};
pub use shape::{Shape, ShapeStyle};
pub use slab::{Grain, Slab, Surface};
pub use text::{FontFace, PlacedText, Text};

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    /// The width and the height.
    pub size: [u32; 2],
    /// An opaque colour that lies under everything.
    pub background: Rgba,
    /// There is at least one, and the bottom one comes first.
    pub layers: Vec<Layer>,
}

impl Scene {
    pub fn bounds(&self) -> Rect {
        let [width, height] = self.size;
        Rect::new(0.0, 0.0, width as f32, height as f32)
    }
}

/// A layer's text lies over all of its shapes.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Layer {
    pub shapes: Vec<Shape>,
    pub texts: Vec<PlacedText>,
}
