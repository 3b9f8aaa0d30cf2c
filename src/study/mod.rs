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

pub use assess::{Assessment, CandidateMove, assess};
pub use drill::{AttemptResult, Goal, judge};
pub use effort::AnalysisLimits;
pub use grade::{Grade, GradeReason, GradedMove, MoveFlaw};
pub use merit::{Explanation, MovePurpose, explain};
pub use proof::prove;
#[cfg(any(test, feature = "lab"))]
pub use puzzle::PuzzleTheme;
pub use puzzle::{Puzzle, lessons, puzzles};
pub use question::{CoachReply, CoachRequest};
pub use review::{GameLine, GameReport};
