//! Draws a `Scene` into any texture. It knows nothing of Gomoku.
//!
//! A frame is drawn onto a canvas, which is then copied to the target. The canvas is kept between
//! frames, so only the pixels that differ from the last scene are drawn.

mod backend;
mod canvas;
mod damage;
mod error;
mod glyphs;
mod gpu;
mod instances;
mod picture;
mod pipelines;
mod renderer;
mod shading;
mod target;
#[cfg(test)]
mod tests;

pub use backend::{Candidate, first_working};
pub use error::{GpuError, survive_panic};
pub use gpu::Gpu;
pub use picture::{GifWriter, Picture};
pub use renderer::{CANVAS_FORMAT, PLAIN_FORMATS, Renderer};
pub use target::RenderTarget;
