//! Guesses which attacks are easiest to prove. That decides what is tried first, and no result
//! rests on it.

use super::Solver;
use super::proof_node::{INFINITY, ProofNode};
use super::threats::{ProofMove, ThreatScope};
use crate::ai::board::Cell;

/// An attack looks twice as hard for each `DOUBLING_SCORE` by which its evaluation falls short of
/// `SURE_SCORE`, up to `MAX_DOUBLINGS` times.
const SURE_SCORE: i32 = 1000;
const DOUBLING_SCORE: f32 = 160.0;
const MAX_DOUBLINGS: f32 = 10.0;

/// A move's cost grows by a factor of e when its policy score falls this far short of the best.
const POLICY_GAP: f32 = 128.0;
const MAX_COST: f32 = 300.0;

/// Stones that are further apart than this cannot be in the same five.
const FIVE_REACH: usize = 4;

impl Solver<'_> {
    /// Rates the position on the board and its moves, of which there is at least one.
    pub(super) fn guide(&mut self, node: &mut ProofNode) {
        // The evaluation finds most wins sooner, but hides those that look bad until the end. So
        // one scope goes without it.
        if self.scope == ThreatScope::Wide {
            node.difficulty = self.difficulty();
        }
        if !self.is_attackers_turn() {
            return;
        }

        let mut scores = Vec::with_capacity(node.moves.len());
        let cells = node.moves.iter().map(|attack| attack.cell);
        self.evaluator
            .score_moves(&self.board, cells, |_, score| scores.push(score));
        let top_score = scores.iter().copied().fold(i32::MIN, i32::max);

        let last_attack = self.board.recent_move(1);
        let has_choice = node.moves.len() > 1;
        for (attack, score) in node.moves.iter_mut().zip(scores) {
            let factor = ((top_score - score) as f32 / POLICY_GAP).exp();
            let cost = (f32::from(attack.cost) * factor).min(MAX_COST) as u16;

            attack.cost = cost.saturating_mul(node.difficulty);
            attack.is_aside = has_choice && !share_a_row(last_attack, attack.cell);
        }
    }

    /// How many times harder than the easiest attack this one looks.
    fn difficulty(&mut self) -> u16 {
        // The evaluation knows no position with a four to block, so the block is played first.
        let start = self.board.ply();
        if let Some(block) = self.board.forced_blocks().next() {
            self.board.play(block);
        }

        let mut attacker_score = self.evaluator.evaluate(&self.board);
        if !self.is_attackers_turn() {
            attacker_score = -attacker_score;
        }

        self.undo_to(start);

        let doublings = (SURE_SCORE - attacker_score) as f32 / DOUBLING_SCORE;
        doublings.clamp(0.0, MAX_DOUBLINGS).exp2() as u16
    }
}

/// All work behind an attack that is aside counts one and a half times. Otherwise the search would
/// repeat itself behind every four that has nothing to do with the win.
impl ProofMove {
    /// The disproof number that the position before this move sees, from the one after it.
    #[inline]
    pub(super) fn work_before(self, work_after: u32) -> u32 {
        if !self.is_aside || work_after >= INFINITY {
            return work_after;
        }

        (3 * work_after).div_ceil(2).min(INFINITY - 1)
    }

    /// The least work after this move for which the work before it reaches `threshold`.
    #[inline]
    pub(super) fn threshold_after(self, threshold: u32) -> u32 {
        if !self.is_aside || threshold >= INFINITY - 1 {
            return threshold;
        }

        2 * (threshold - 1) / 3 + 1
    }
}

/// Whether `cell` could be in a five with the `earlier` move, or there was no such move.
fn share_a_row(earlier: Cell, cell: Cell) -> bool {
    if earlier == Cell::NONE {
        return true;
    }

    let dx = earlier.x().abs_diff(cell.x());
    let dy = earlier.y().abs_diff(cell.y());
    (dx == 0 || dy == 0 || dx == dy) && dx.max(dy) <= FIVE_REACH
}
