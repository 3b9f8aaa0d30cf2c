//! Spends the clock by how unsettled the search is.

use std::time::{Duration, Instant};

use super::Params;
use crate::ai::board::Cell;

/// A move usually takes the time that is left of the match, divided by this.
const MOVES_TO_PLAN_FOR: u32 = 14;
/// An unsettled move may take the time that is left, divided by this.
const FEWEST_MOVES_TO_PLAN_FOR: u32 = 5;

/// An iteration takes about as long as all before it, so none starts after this share of the time
/// that the move deserves.
const LAST_START: f32 = 0.6;
/// The extra time for a change of the best move fades by this factor with every iteration.
const FADING: f32 = 0.65;
/// A fall of the score by this much gets all the extra time that a fall can get.
const ALARMING_FALL: f32 = 100.0;
/// The first iterations change their minds for nothing.
const FIRST_TELLING_ITERATION: i32 = 5;

/// What one move gets of the time for a whole match.
#[derive(Clone, Copy)]
pub struct TimeShare {
    pub usual: Duration,
    pub most: Duration,
}

impl TimeShare {
    pub fn of(time_left: Duration) -> TimeShare {
        TimeShare {
            usual: time_left / MOVES_TO_PLAN_FOR,
            most: time_left / FEWEST_MOVES_TO_PLAN_FOR,
        }
    }
}

pub struct Pace {
    params: Params,
    start: Instant,
    usual_time: Duration,
    best_move: Cell,
    /// A running mean of the iterations' scores.
    mean_score: f32,
    /// How often the best move has changed, with earlier changes counting for less.
    changes: f32,
    /// How far the score has fallen, from 0 for not at all to 1 for alarmingly.
    fall: f32,
}

impl Pace {
    pub fn new(usual_time: Duration, params: Params) -> Pace {
        Pace {
            params,
            start: Instant::now(),
            usual_time,
            best_move: Cell::NONE,
            mean_score: 0.0,
            changes: 0.0,
            fall: 0.0,
        }
    }

    pub fn record_iteration(&mut self, iteration: i32, best_move: Cell, score: i32) {
        let score = score as f32;

        if iteration < FIRST_TELLING_ITERATION {
            self.mean_score = score;
        } else {
            self.changes *= FADING;
            if best_move != self.best_move {
                self.changes += 1.0;
            }
        }

        self.fall = ((self.mean_score - score) / ALARMING_FALL).clamp(0.0, 1.0);
        self.mean_score = FADING * self.mean_score + (1.0 - FADING) * score;
        self.best_move = best_move;
    }

    pub fn allows_another_iteration(&self) -> bool {
        self.start.elapsed() < self.deserved_time().mul_f32(LAST_START)
    }

    fn deserved_time(&self) -> Duration {
        let percent = self.params.time_when_settled as f32
            + self.params.time_per_change as f32 * self.changes
            + self.params.time_for_fall as f32 * self.fall;
        self.usual_time.mul_f32(percent.max(0.0) / 100.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const USUAL_TIME: Duration = Duration::from_secs(10);

    /// The time deserved after twelve iterations, of which `result` gives the move and the score.
    fn deserved_time(result: impl Fn(i32) -> (usize, i32)) -> Duration {
        let mut pace = Pace::new(USUAL_TIME, Params::default());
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
