//! Marks in ink on paper.

use super::Rgba;

/// A disc in a diagram. Only the brightness of its colours counts, because it is printed in grey.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PrintedDisc {
    pub fill: Rgba,
    pub outline: Rgba,
    pub outline_width: f32,
    pub opacity: f32,
    /// Roughly what lies around the disc. It lets the edge be blended as in linear light.
    pub backdrop: Rgba,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symbol {
    Cross,
    Nought,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Handwriting {
    pub symbol: Symbol,
    pub color: Rgba,
    /// This decides how the hand strays.
    pub seed: f32,
    /// How much of the pen's way is on the paper, from 0 to 1.
    pub drawn: f32,
}
