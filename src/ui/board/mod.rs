//! The board on screen.

mod fouls;
mod geometry;
mod view;

pub use geometry::BoardGeometry;
