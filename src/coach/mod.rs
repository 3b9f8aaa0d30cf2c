//! The coach: how a position stands, why a move is good or bad, and puzzles.
//!
//! A win is called forced only if the solver has proven it. The search's opinion is not enough.

mod analysis;
mod assess;
mod attempt;
mod complete;
mod defences;
mod explain;
mod fours;
mod grade;
mod hint;
mod lesson;
mod limits;
mod opening;
mod proof;
mod puzzle;
mod puzzle_text;
mod request;
mod review;
mod scrutiny;
mod settle;
#[cfg(test)]
mod tests;
mod verify;

pub use analysis::{Answer, BestLines, Ending, EngineLine, LineSearch, Question};
pub use assess::{Assessment, CandidateMove, assess};
pub use attempt::{AttemptResult, Goal, judge};
pub use defences::{DefenceMap, Verdict};
pub use explain::{Explanation, ForbiddenBlock, MovePurpose, explain};
pub use grade::{Grade, GradeReason, GradedMove, MoveFlaw};
pub use hint::{Hint, Loss};
pub use lesson::lesson_for_loss;
pub use limits::AnalysisLimits;
pub use opening::{Offers, OpeningFinding, OpeningLine, OpeningVerdict};
pub use proof::prove;
pub use puzzle::{
    Puzzle, PuzzleTheme, daily_index, first_of_difficulty, lessons, puzzles, starter_count,
};
pub use request::{CoachReply, CoachRequest};
pub use review::{Decider, GameLine, GameReport, Tally};
pub use verify::assess_verified;
