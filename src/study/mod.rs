//! The coach: what a position holds, why a move is good or bad, and puzzles. Only the solver's proofs are called forced.

mod assess;
mod drill;
mod effort;
mod grade;
mod merit;
mod proof;
mod puzzle;
mod question;
mod review;
#[cfg(test)]
mod tests;

pub use assess::{Assessment, Choice, assess};
pub use drill::{Goal, Ruling, judge};
pub use effort::Effort;
pub use grade::{Fault, Grade, Graded, Remark};
pub use merit::{Explanation, Merit, explain};
pub use proof::prove;
#[cfg(any(test, feature = "lab"))]
pub use puzzle::Theme;
pub use puzzle::{Puzzle, lessons, puzzles};
pub use question::{Answer, Question};
pub use review::{Line, Report};
