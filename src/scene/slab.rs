//! A slab of wood or a pad of paper.

use super::Rgba;

/// `shaders/slab.wgsl` knows these by their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Grain {
    Kaya,
    Walnut,
    Bamboo,
    Paper,
}

/// A grain, and the two colours between which it runs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Surface {
    pub grain: Grain,
    pub light: Rgba,
    pub dark: Rgba,
}

/// An opaque slab with rounded corners, whose front shows below its face.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slab {
    pub surface: Surface,
    pub corner: f32,
    /// The height of the front.
    pub thickness: f32,
    /// The width of the rounded edge around the face.
    pub bevel: f32,
}

impl Surface {
    /// How the surface looks from far away.
    pub fn mean_color(self) -> Rgba {
        self.light.mixed(self.dark, 0.38)
    }

    /// The surface under a lamp of this colour.
    pub fn lit_by(self, lamp: Rgba) -> Surface {
        Surface {
            light: self.light.lit_by(lamp),
            dark: self.dark.lit_by(lamp),
            ..self
        }
    }
}
