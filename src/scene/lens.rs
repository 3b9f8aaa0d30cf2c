//! A lens-shaped disc that is lit from the upper left, and its shadow.

use super::{Pos, Rect, Rgba};

/// What a lens is made of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Glaze {
    pub color: Rgba,
    /// The light that shows in the rim and on the far side.
    pub rim: Rgba,
    /// The brightness of the window's reflection, from 0 to 1.
    pub gloss: f32,
    /// Runs from 0, which is matte and opaque, to 1, which is like glass.
    pub polish: f32,
    /// The depth of the growth lines, from 0 to 1.
    pub grain: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lens {
    pub glaze: Glaze,
    /// This decides the direction and the spacing of the grain.
    pub seed: f32,
    pub opacity: f32,
    /// Roughly what lies around the lens. It lets the edge be blended as in linear light.
    pub backdrop: Rgba,
}

/// The two shadows of the lens that fills the shape's rectangle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LensShadow {
    /// The deepest shadow multiplies the surface by this colour. Its alpha is the strength.
    pub color: Rgba,
    /// Runs from 0, where the lens lies on the surface, to 1, where it is held above it.
    pub lift: f32,
}

impl Glaze {
    /// The glaze under a lamp of this colour.
    pub fn lit_by(self, lamp: Rgba) -> Glaze {
        Glaze {
            color: self.color.lit_by(lamp),
            rim: self.rim.lit_by(lamp),
            gloss: self.gloss * lamp.luminance(),
            ..self
        }
    }
}

impl LensShadow {
    /// From the lens's centre to that of the cast shadow, in radii.
    pub fn offset(self) -> Pos {
        let distance = 0.22 + 0.42 * self.lift;
        Pos::new(0.55 * distance, 0.83 * distance)
    }

    /// How far the cast shadow reaches from its centre, in radii.
    pub fn reach(self) -> f32 {
        1.2 + 0.2 * self.lift
    }

    /// The area that both shadows cover, for a lens that fills `rect`.
    pub(super) fn extent(self, rect: Rect) -> Rect {
        let radius = rect.width / 2.0;
        let offset = self.offset();
        let centre = rect.centre().moved(offset.x * radius, offset.y * radius);

        Rect::around(centre, self.reach() * radius).union(rect.grown(0.08 * radius))
    }
}
