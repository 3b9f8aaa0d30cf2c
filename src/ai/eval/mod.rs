//! The network, which says what a position is worth and which moves look promising.
//!
//! `features` describes each empty cell, and `accumulator` turns the features into sums for the
//! cells, the lines and the whole board as moves are made. `evaluator` reads the value and the
//! policy from those. `layout` says where each weight lies, and `training` fits the weights.

mod accumulator;
mod candidates;
mod evaluator;
pub mod features;
pub mod layout;
mod rows;
#[cfg(test)]
mod tests;
mod versions;
mod weights;

pub use candidates::candidate_moves;
pub use evaluator::Evaluator;
pub use weights::Weights;
