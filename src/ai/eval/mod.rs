//! The fitted knowledge: what a position is worth, and which moves look promising.

pub mod policy;
pub mod value;
pub mod weights;
