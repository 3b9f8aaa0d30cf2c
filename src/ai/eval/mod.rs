//! The fitted knowledge: what a position is worth, and which moves look promising.
//!
//! Both are read from the board's patterns, with weights that `training` fits.

pub mod policy;
mod value;
pub mod weights;

pub use value::Evaluator;
pub use weights::Weights;
