//! Finds a position in other games, whatever the order of its moves and however the board is turned.
//!
//! A [`GameIndex`] covers the main lines of a whole collection, and counts what was played next.
//! [`transpositions`] searches the variations of one record, and needs no index.

mod filter;
mod index;
mod key;
mod shard;
mod tally;
#[cfg(test)]
mod tests;
mod transposition;

pub use filter::{GameFilter, Years, year_of};
pub use index::{Findings, GameIndex, NextMove};
pub use tally::Tally;
pub use transposition::{Transposition, transpositions};
