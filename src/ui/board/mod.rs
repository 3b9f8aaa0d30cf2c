//! The board on screen.

mod geometry;
mod view;

pub use geometry::BoardGeometry;
