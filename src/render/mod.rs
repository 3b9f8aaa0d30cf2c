//! Draws a `Scene` into any texture. It knows nothing of Gomoku.
//!
//! A frame takes three steps:
//!
//! 1. The scene's linear layer is drawn into a float texture.
//! 2. That texture, the other layers and their text are drawn onto an sRGB canvas.
//! 3. The canvas is copied to the target.
//!
//! Both textures are kept between frames, so the first two steps draw only the pixels that differ
//! from the last scene.

mod backend;
mod damage;
mod glyphs;
mod gpu;
mod instances;
mod offscreen;
mod pipelines;
mod png;
mod renderer;
mod shading;
mod target;
#[cfg(test)]
mod tests;

pub use backend::{create_instance, first_backend};
pub use gpu::{Gpu, GpuError};
pub use png::encode_png;
pub use renderer::{CANVAS_FORMAT, PLAIN_FORMATS, Renderer};
pub use target::RenderTarget;
