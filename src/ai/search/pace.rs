//! Spends the clock by how unsettled the search is.

use std::time::{Duration, Instant};

use crate::ai::board::Cell;

/// An iteration takes about as long as all before it, so none starts after this share of the time
/// that the move deserves.
const LAST_START: f32 = 0.6;
/// A position whose best move never changes deserves this share of the usual time.
const SETTLED_SHARE: f32 = 0.7;
/// Each change of the best move adds this share, which fades with every iteration after it.
const SHARE_PER_CHANGE: f32 = 1.0;
const FADING: f32 = 0.65;
/// A fall of the score by this much adds a whole share, and no fall adds more.
const ALARMING_FALL: f32 = 100.0;
/// The first iterations change their minds for nothing.
const FIRST_TELLING_ITERATION: i32 = 5;

pub struct Pace {
    start: Instant,
    usual_time: Duration,
    best_move: Cell,
    /// A running mean of the iterations' scores.
    mean_score: f32,
    extra_for_changes: f32,
    extra_for_fall: f32,
}

impl Pace {
    pub fn new(usual_time: Duration) -> Pace {
        Pace {
            start: Instant::now(),
            usual_time,
            best_move: Cell::NONE,
            mean_score: 0.0,
            extra_for_changes: 0.0,
            extra_for_fall: 0.0,
        }
    }

    pub fn record_iteration(&mut self, iteration: i32, best_move: Cell, score: i32) {
        let score = score as f32;

        if iteration < FIRST_TELLING_ITERATION {
            self.mean_score = score;
        } else {
            self.extra_for_changes *= FADING;
            if best_move != self.best_move {
                self.extra_for_changes += SHARE_PER_CHANGE;
            }
        }

        self.extra_for_fall = ((self.mean_score - score) / ALARMING_FALL).clamp(0.0, 1.0);
        self.mean_score = FADING * self.mean_score + (1.0 - FADING) * score;
        self.best_move = best_move;
    }

    pub fn allows_another_iteration(&self) -> bool {
        self.start.elapsed() < self.deserved_time().mul_f32(LAST_START)
    }

    fn deserved_time(&self) -> Duration {
        let share = SETTLED_SHARE + self.extra_for_changes + self.extra_for_fall;
        self.usual_time.mul_f32(share)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const USUAL_TIME: Duration = Duration::from_secs(10);

    /// The time deserved after twelve iterations, of which `result` gives the move and the score.
    fn deserved_time(result: impl Fn(i32) -> (usize, i32)) -> Duration {
        let mut pace = Pace::new(USUAL_TIME);
        for iteration in 1..=12 {
            let (cell, score) = result(iteration);
            pace.record_iteration(iteration, Cell::from_index(cell), score);
        }
        pace.deserved_time()
    }

    #[test]
    fn a_settled_search_saves_time() {
        let after_early_doubts = deserved_time(|iteration| (iteration.min(4) as usize, iteration));

        assert!(after_early_doubts < USUAL_TIME.mul_f32(0.75));
    }

    #[test]
    fn a_changing_move_or_a_falling_score_takes_more() {
        let changing = deserved_time(|iteration| (iteration as usize % 2, 0));
        let falling = deserved_time(|iteration| (1, if iteration < 12 { 0 } else { -150 }));

        assert!(changing > 2 * USUAL_TIME, "{changing:?}");
        assert!(falling > USUAL_TIME.mul_f32(1.5), "{falling:?}");
    }
}
