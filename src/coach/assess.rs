//! How a position stands: the search's opinion, checked by the solver.

use super::AnalysisLimits;
use super::proof::{any_proof, ends_in_five, prove};
use crate::ai::{self, Variation};
use crate::game::{Color, Point, Position};

const CHOICES: usize = 3;
/// When all of those lose, so many are tried before the position is given up.
const LAST_HOPES: usize = 10;
/// Without a proof nothing is certain.
const DOUBT: f32 = 0.01;

#[derive(Clone, Debug, PartialEq)]
pub struct Assessment {
    /// Black's share of the points, a draw counting half. Only a proof or a finished game gives 0 or 1.
    pub black_chances: f32,
    /// Who wins, as far as the search can see. It prunes, so this is no proof.
    pub winner: Option<Color>,
    /// That side's forced win, starting with the side to move.
    pub proof: Option<Vec<Point>>,
    /// Best first. Empty once the game is over.
    pub candidates: Vec<CandidateMove>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CandidateMove {
    /// Of the side that plays it.
    pub chances: f32,
    /// The move, and what is expected after it.
    pub line: Vec<Point>,
}

impl CandidateMove {
    pub fn point(&self) -> Point {
        self.line[0]
    }
}

impl Assessment {
    pub fn chances(&self, color: Color) -> f32 {
        if color == Color::Black {
            self.black_chances
        } else {
            1.0 - self.black_chances
        }
    }

    pub fn best(&self) -> Option<Point> {
        self.candidates.first().map(CandidateMove::point)
    }

    pub fn proof_for(&self, color: Color) -> Option<&[Point]> {
        self.proof.as_deref().filter(|_| self.winner == Some(color))
    }

    /// Whether it could be about this position. One that was stored may have been tampered with.
    pub fn fits(&self, position: &Position) -> bool {
        let is_playable = |choice: &CandidateMove| {
            (0.0..=1.0).contains(&choice.chances)
                && !choice.line.is_empty()
                && position.after_all(&choice.line).is_some()
        };
        let is_proven = |line: &Vec<Point>| {
            !line.is_empty()
                && self
                    .winner
                    .is_some_and(|winner| ends_in_five(position, winner, line))
        };
        (0.0..=1.0).contains(&self.black_chances)
            && self.candidates.iter().all(is_playable)
            && self.proof.iter().all(is_proven)
    }

    /// `choices` is not empty.
    fn of_choices(
        mover: Color,
        winner: Option<Color>,
        proof: Option<Vec<Point>>,
        mut choices: Vec<CandidateMove>,
    ) -> Assessment {
        choices.truncate(CHOICES);
        // A search that is cut short has looked deeper at the first moves, and found the later ones no better.
        (1..choices.len()).for_each(|rank| {
            choices[rank].chances = choices[rank].chances.min(choices[rank - 1].chances)
        });
        let chances = match winner {
            Some(winner) if proof.is_some() => f32::from(winner == mover),
            Some(winner) => f32::from(winner == mover).clamp(DOUBT, 1.0 - DOUBT),
            None => choices[0].chances,
        };
        Assessment {
            black_chances: if mover == Color::Black {
                chances
            } else {
                1.0 - chances
            },
            winner,
            proof,
            candidates: choices,
        }
    }

    /// The side to move wins by this line, which is a proof or not.
    pub(super) fn won_by(
        mover: Color,
        line: Vec<Point>,
        is_proof: bool,
        others: &[CandidateMove],
    ) -> Assessment {
        let best = CandidateMove {
            chances: if is_proof { 1.0 } else { 1.0 - DOUBT },
            line,
        };
        let others = others
            .iter()
            .filter(|other| other.point() != best.point())
            .cloned();
        let proof = is_proof.then(|| best.line.clone());
        Assessment::of_choices(
            mover,
            Some(mover),
            proof,
            [best.clone()].into_iter().chain(others).collect(),
        )
    }
}

/// `refuted` is a move that is already known to lose.
pub fn assess(position: &Position, refuted: Option<Point>, effort: AnalysisLimits) -> Assessment {
    if let Some(winner) = position.outcome().map(|outcome| outcome.winner()) {
        let black_chances = winner.map_or(0.5, |winner| f32::from(winner == Color::Black));
        return Assessment {
            black_chances,
            winner,
            proof: None,
            candidates: Vec::new(),
        };
    }
    let (mover, variations) = (position.to_move, effort.search(position, CHOICES));
    let (best, choices) = (
        &variations[0],
        variations
            .iter()
            .map(|it| choice(position, it))
            .collect::<Vec<_>>(),
    );
    let is_winning = ai::is_decisive(best.score) && best.score > 0;
    let solving = effort.scaled(if is_winning {
        2.0
    } else {
        solver_share(choices[0].chances)
    });
    match prove(
        position,
        mover,
        is_winning.then_some(best.moves[0]),
        solving,
    ) {
        Some(line) => Assessment::won_by(mover, line, true, &choices),
        None if is_winning => Assessment::won_by(mover, choices[0].line.clone(), false, &choices),
        None => defend(position, &variations, refuted, effort),
    }
}

/// Puts first the best move that the solver cannot refute.
fn defend(
    position: &Position,
    variations: &[Variation],
    refuted: Option<Point>,
    effort: AnalysisLimits,
) -> Assessment {
    let (mover, mut failed) = (position.to_move, Vec::<CandidateMove>::new());
    let mut sift = |variations: &[Variation], effort: AnalysisLimits| {
        for (index, variation) in variations.iter().enumerate() {
            let choice = choice(position, variation);
            if failed.iter().any(|known| known.point() == choice.point()) {
                continue;
            }
            let refutation = || {
                any_proof(
                    &position.after(choice.point()),
                    mover.opponent(),
                    effort.scaled(solver_share(1.0 - choice.chances)),
                )
            };
            if !ai::is_decisive(variation.score.min(0))
                && refuted != Some(choice.point())
                && refutation().is_none()
            {
                let is_open = |it: &CandidateMove| {
                    refuted != Some(it.point())
                        && failed.iter().all(|known| known.point() != it.point())
                };
                return Some(
                    variations[index..]
                        .iter()
                        .map(|it| self::choice(position, it))
                        .filter(is_open)
                        .collect(),
                );
            }
            failed.push(CandidateMove {
                chances: DOUBT,
                ..choice
            });
        }
        None
    };
    let holding = sift(variations, effort).or_else(|| {
        let could_be_more =
            variations.len() == CHOICES && !ai::is_decisive(variations[CHOICES - 1].score);
        could_be_more.then(|| {
            sift(
                &effort.scaled(0.5).search(position, LAST_HOPES),
                effort.scaled(0.5),
            )
        })?
    });
    match holding {
        Some(choices) => Assessment::of_choices(mover, None, None, choices),
        None => {
            let proof = prove(position, mover.opponent(), None, effort);
            failed
                .iter_mut()
                .filter(|_| proof.is_some())
                .for_each(|choice| choice.chances = 0.0);
            Assessment::of_choices(mover, Some(mover.opponent()), proof, failed)
        }
    }
}

/// A side that the search thinks little of seldom has a forced win.
fn solver_share(chances: f32) -> f64 {
    0.1 + 0.7 * f64::from(chances).powi(3)
}

/// The search's table can be wrong about the end of a line, so only its legal part is kept.
fn choice(position: &Position, variation: &Variation) -> CandidateMove {
    let legal = (2..=variation.moves.len())
        .take_while(|&length| position.after_all(&variation.moves[..length]).is_some())
        .count();
    CandidateMove {
        chances: ai::chances(variation.score).clamp(DOUBT, 1.0 - DOUBT),
        line: variation.moves[..=legal].to_vec(),
    }
}
