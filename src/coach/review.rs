//! Going through a whole game.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use super::grade::{GradedMove, WINNING};
use super::{AnalysisLimits, Assessment, CandidateMove, assess, prove};
use crate::game::{Color, Point, Position};

/// The share of a time limit that is kept for mending contradictions, and for finishing in time.
const RESERVE: f64 = 0.2;
/// An open position takes about so many times the time of its main search.
const WORK_PER_SEARCH: f64 = 1.6;

/// The moves of a game. Records can set up stones between them, so each has its position spelled out.
#[derive(Clone, Debug, PartialEq)]
pub struct GameLine {
    /// Before each move, with its colour to move, and after the last.
    pub positions: Vec<Position>,
    /// `None` is a pass.
    pub moves: Vec<Option<Point>>,
    /// So many were placed under an opening rule, and not to be the best.
    pub opening: usize,
}

/// A line, and what is known of it so far.
#[derive(Clone, Debug, PartialEq)]
pub struct GameReport {
    pub line: GameLine,
    /// One for each position.
    pub assessments: Vec<Option<Assessment>>,
}

impl GameLine {
    /// No board has room for more, but a record can pass for ever.
    pub const MAX_MOVES: usize = 1_000;

    /// Of moves made in turn.
    #[cfg(any(test, feature = "lab"))]
    pub fn of_game(start: &Position, points: &[Point]) -> GameLine {
        let mut positions = vec![start.clone()];
        points
            .iter()
            .for_each(|&point| positions.push(positions[positions.len() - 1].after(point)));
        GameLine {
            positions,
            moves: points.iter().copied().map(Some).collect(),
            opening: 0,
        }
    }

    fn leads_on(&self, index: usize) -> bool {
        let position = &self.positions[index];
        self.moves[index].map_or_else(|| position.passed(), |point| position.after(point))
            == self.positions[index + 1]
    }
}

impl GameReport {
    pub fn new(line: GameLine) -> GameReport {
        GameReport {
            assessments: vec![None; line.positions.len()],
            line,
        }
    }

    /// Counted from 0. `None` until both its sides have been assessed.
    pub fn graded(&self, index: usize) -> Option<GradedMove<'_>> {
        let (before, after) = (
            self.assessments.get(index)?.as_ref()?,
            self.assessments.get(index + 1)?.as_ref()?,
        );
        let (position, point) = (&self.line.positions[index], self.line.moves[index]);
        let previous = index
            .checked_sub(1)
            .and_then(|index| self.assessments[index].as_ref());
        let was_winning = previous.is_some_and(|it| it.proof_for(position.to_move).is_some());
        Some(GradedMove {
            position,
            point,
            before,
            after,
            leads_on: self.line.leads_on(index),
            was_winning,
            in_opening: index < self.line.opening,
        })
    }

    /// The move, counted from 0, after which the loser was lost for good. `None` if nobody is, or was from the start.
    pub fn turning_point(&self) -> Option<usize> {
        let is_over =
            |it: &Option<Assessment>| it.as_ref().is_some_and(|it| it.candidates.is_empty());
        let end = self
            .assessments
            .iter()
            .position(is_over)
            .unwrap_or(self.line.moves.len());
        let winner = self.assessments[end].as_ref()?.winner?;
        // The loser's moves since the winner last had no clear lead, latest first.
        let mut slide = Vec::new();
        for index in (self.line.opening..end).rev() {
            let graded = self.graded(index)?;
            if graded.mover() != winner {
                slide.extend(
                    (graded.before.winner != Some(winner) && graded.leads_on)
                        .then_some((index, graded)),
                );
                if graded.before.chances(winner) < WINNING {
                    break;
                }
            }
        }
        let sealed = slide
            .iter()
            .rfind(|(_, graded)| graded.after.winner == Some(winner));
        let cost =
            |graded: &GradedMove| graded.after.chances(winner) - graded.before.chances(winner);
        // With no proof, the move at which the search happens to see the end means less than the one that cost most.
        let costliest = || {
            slide
                .iter()
                .max_by(|one, other| cost(&one.1).total_cmp(&cost(&other.1)))
        };
        sealed
            .filter(|(_, graded)| graded.after.proof.is_some())
            .or_else(costliest)
            .map(|&(index, _)| index)
    }

    /// Assesses what is not known yet, and tells each result as it comes. It works from the end, where the game was decided.
    pub fn complete(
        &mut self,
        effort: AnalysisLimits,
        threads: usize,
        tell: &(dyn Fn(usize, &Assessment) + Sync),
    ) {
        let open: Vec<usize> = (0..self.assessments.len())
            .rev()
            .filter(|&index| self.assessments[index].is_none())
            .collect();
        let (taken, results, positions) = (
            AtomicUsize::new(0),
            Mutex::new(Vec::new()),
            &self.line.positions,
        );
        let reserve = effort.deadline.map_or(Duration::ZERO, |end| {
            end.saturating_duration_since(Instant::now())
                .mul_f64(RESERVE)
        });
        let work = || {
            loop {
                let place = taken.fetch_add(1, Ordering::Relaxed);
                let Some(&index) = open.get(place) else {
                    return;
                };
                let rounds = (open.len() - place).div_ceil(threads) as f64;
                let left = effort.deadline.map(|end| {
                    end.saturating_duration_since(Instant::now())
                        .saturating_sub(reserve)
                });
                let assessment = assess(
                    &positions[index],
                    None,
                    AnalysisLimits {
                        time: left.map(|it| it.div_f64(rounds * WORK_PER_SEARCH)),
                        ..effort
                    },
                );
                // What was cut short must not be kept.
                if effort.is_stopped() {
                    return;
                }
                tell(index, &assessment);
                results
                    .lock()
                    .into_iter()
                    .for_each(|mut results| results.push((index, assessment.clone())));
            }
        };
        std::thread::scope(|scope| {
            (1..threads).for_each(|_| _ = std::thread::Builder::new().spawn_scoped(scope, work));
            work();
        });
        results
            .into_inner()
            .into_iter()
            .flatten()
            .for_each(|(index, assessment)| self.assessments[index] = Some(assessment));
        for index in (0..self.line.moves.len()).rev() {
            let mended = self.mended(
                index,
                AnalysisLimits {
                    time: effort.deadline.map(|_| reserve / 8),
                    ..effort
                },
            );
            if let Some(assessment) = mended.filter(|_| !effort.is_stopped()) {
                tell(index, &assessment);
                self.assessments[index] = Some(assessment);
            }
        }
        for index in 0..self.line.moves.len() {
            if let Some(assessment) = self.carried_on(index) {
                tell(index + 1, &assessment);
                self.assessments[index + 1] = Some(assessment);
            }
        }
    }

    /// After the first move of a proof, the rest of it is a proof too.
    fn carried_on(&self, index: usize) -> Option<Assessment> {
        let graded = self.graded(index).filter(|it| {
            it.leads_on && it.after.proof.is_none() && !it.after.candidates.is_empty()
        })?;
        let (_, rest) = graded
            .before
            .proof_for(graded.mover())?
            .split_first()
            .filter(|(first, _)| graded.point == Some(**first))?;
        let choices = graded
            .after
            .candidates
            .iter()
            .map(|choice| CandidateMove {
                chances: 0.0,
                ..choice.clone()
            })
            .collect();
        Some(Assessment {
            proof: Some(rest.to_vec()),
            candidates: choices,
            ..*graded.before
        })
    }

    /// A position is seen more clearly from after its move. This is a better assessment, if the two disagree.
    fn mended(&self, index: usize, effort: AnalysisLimits) -> Option<Assessment> {
        let graded @ GradedMove {
            position,
            before,
            after,
            ..
        } = self.graded(index).filter(|it| it.leads_on)?;
        let (mover, point): (Color, Point) = (
            graded.mover(),
            graded
                .point
                .filter(|&point| position.check(point).is_ok())?,
        );
        if before.candidates.is_empty() || after.candidates.is_empty() {
            return None;
        }
        match after.winner? {
            winner if winner != mover => {
                let was_recommended = before.best() == Some(point)
                    && before.winner != Some(winner)
                    && before.proof.is_none();
                was_recommended.then(|| assess(position, Some(point), effort.scaled(2.0)))
            }
            _ if before.proof.is_some()
                || before.winner == Some(mover) && after.proof.is_none() =>
            {
                None
            }
            _ => {
                let proof = after
                    .proof
                    .as_ref()
                    .map(|rest| [&[point], &rest[..]].concat());
                let proof =
                    proof.or_else(|| prove(position, mover, Some(point), effort.scaled(2.0)));
                let (is_proof, expected) = (
                    proof.is_some(),
                    [&[point], &after.candidates[0].line[..]].concat(),
                );
                Some(Assessment::won_by(
                    mover,
                    proof.unwrap_or(expected),
                    is_proof,
                    &before.candidates,
                ))
            }
        }
    }
}
