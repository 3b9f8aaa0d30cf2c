//! Iterative deepening over the moves of the position on the board.

use std::cmp::Reverse;

use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;

use crate::ai::board::cell::{Cell, CellSet};
use crate::ai::board::pattern::Threat;
use crate::ai::eval::policy::MoveList;
use crate::ai::score::{DECISIVE, INFINITE, is_decisive};
use crate::ai::search::params::{self, PLY};
use crate::ai::search::{Node, Search};

/// Once the result is known, it searches this much deeper for a quicker win or a longer defence.
const DEPTHS_AFTER_DECISION: i32 = 2;

#[derive(Clone, Copy)]
pub struct RootMove {
    pub cell: Cell,
    /// From the last search in which it was among the best, or was proven to lose.
    pub score: i32,
    move_score: i32,
}

impl Search<'_> {
    /// Every legal move worth a look, best first, and the depth that was completed. It is empty only if no move is legal.
    pub fn deepen(&mut self) -> (Vec<RootMove>, i32) {
        let mut candidates = self.candidates();
        if let [only] = &mut candidates[..] {
            only.score = self.score_move(
                only.cell,
                Node {
                    ply: 0,
                    depth: PLY,
                    alpha: -INFINITE,
                    beta: INFINITE,
                },
                None,
            );
            return (candidates, 1);
        }
        let (lines, mut decided_for) = (self.limits.lines.min(candidates.len()), 0);
        for depth in 1..=self.limits.depth {
            for line in 0..lines {
                self.find_best(&mut candidates[line..], depth);
                if self.budget.is_spent {
                    return (candidates, depth - 1);
                }
                candidates[..=line].sort_by_key(|candidate| Reverse(candidate.score));
            }
            decided_for += i32::from(
                candidates[..lines]
                    .iter()
                    .all(|candidate| is_decisive(candidate.score)),
            );
            if decided_for > DEPTHS_AFTER_DECISION {
                return (candidates, depth);
            }
        }
        (candidates, self.limits.depth)
    }

    fn candidates(&mut self) -> Vec<RootMove> {
        let (me, them) = (self.board.to_move(), self.board.to_move().opponent());
        let mut moves = MoveList::default();
        moves.fill(&mut self.board, &mut self.evaluator, |_| 0);
        let ranked: Vec<_> = std::iter::from_fn(|| moves.take_best()).collect();
        let unranked = |cells: CellSet| cells.iter().map(|cell| (cell, 0)).collect::<Vec<_>>();
        let can_wait = self.forced_block().is_none();
        // The first kind of move that is legal. Even when lost it blocks something: the opponent has to find the win.
        let kinds = [
            (unranked(*self.board.threats(me, Threat::Five)), 1),
            (unranked(*self.board.threats(them, Threat::Five)), 1),
            (
                self.board
                    .winning_four(me)
                    .filter(|_| can_wait)
                    .map(|cell| (cell, 0))
                    .into_iter()
                    .collect(),
                1,
            ),
            (ranked, usize::MAX),
            (
                unranked(*self.board.threats(them, Threat::WinningFour)),
                usize::MAX,
            ),
            (unranked(self.evaluator.candidates(&self.board)), usize::MAX),
            (unranked(*self.board.empty()), 1),
        ];
        let legal = |(moves, most): (Vec<(Cell, i32)>, usize)| -> Vec<RootMove> {
            let legal = moves
                .into_iter()
                .filter(|&(cell, _)| !self.board.is_foul(cell, me));
            legal
                .take(most)
                .map(|(cell, move_score)| RootMove {
                    cell,
                    score: 0,
                    move_score,
                })
                .collect()
        };
        let mut candidates = kinds
            .into_iter()
            .map(legal)
            .find(|moves| !moves.is_empty())
            .unwrap_or_default();
        // Equal moves, such as mirror images, come in an order that the seed decides.
        candidates.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(self.limits.seed));
        candidates.sort_by_key(|candidate| Reverse(candidate.move_score));
        candidates
    }

    /// Brings the best of `candidates` to the front, searching first in a window around the last score.
    fn find_best(&mut self, candidates: &mut [RootMove], depth: i32) {
        let (mut margin, guess) = (params::ASPIRATION, candidates[0].score);
        let mut window = if depth < 4 || is_decisive(guess) {
            (-INFINITE, INFINITE)
        } else {
            (guess - margin, guess + margin)
        };
        loop {
            let score = self.try_each(candidates, depth * PLY, window);
            // A proven loss sinks, so that a search cut short does not play it.
            candidates.sort_by_key(|candidate| Reverse(candidate.score.min(-DECISIVE + 1)));
            margin = if is_decisive(score) {
                2 * INFINITE
            } else {
                2 * margin
            };
            match window {
                _ if self.budget.is_spent => return,
                (alpha, _) if score <= alpha => window.0 = (score - margin).max(-INFINITE),
                (_, beta) if score >= beta => window.1 = (score + margin).min(INFINITE),
                _ => return,
            }
        }
    }

    fn try_each(
        &mut self,
        candidates: &mut [RootMove],
        depth: i32,
        (mut alpha, beta): (i32, i32),
    ) -> i32 {
        let (mut best, top_move_score) = (
            -INFINITE,
            candidates.iter().map(|it| it.move_score).max().unwrap_or(0),
        );
        for index in 0..candidates.len() {
            let RootMove {
                cell,
                score,
                move_score,
            } = candidates[index];
            if score <= -DECISIVE && best > -DECISIVE || best >= beta {
                break;
            }
            let reduction = (index > 0)
                .then(|| params::reduction(depth, index as i32, top_move_score - move_score, true));
            let score = self.score_move(
                cell,
                Node {
                    ply: 0,
                    depth: depth - PLY,
                    alpha,
                    beta,
                },
                reduction,
            );
            if self.budget.is_spent {
                break;
            }
            best = best.max(score);
            if score > alpha || score <= -DECISIVE && alpha > -DECISIVE {
                candidates[index].score = score;
            }
            if score > alpha {
                alpha = score;
                candidates[..=index].rotate_right(1);
            } else if best <= -DECISIVE {
                candidates[index].score = score;
            }
        }
        best
    }
}
