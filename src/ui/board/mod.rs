//! The board on screen.

mod annotations;
mod fouls;
mod geometry;
mod view;

pub use geometry::BoardGeometry;
