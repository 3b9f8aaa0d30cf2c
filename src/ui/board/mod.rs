//! The board on screen.

mod annotations;
mod fouls;
mod geometry;
mod opening;
mod overlay;
mod view;

pub use geometry::BoardGeometry;
