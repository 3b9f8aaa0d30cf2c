//! A quick search for victory by continuous fours (VCF), which serves as the quiescence search.
//!
//! It misses some wins in return for speed. The solver misses none.

use super::Search;
use crate::ai::board::{Cell, REACH, Threat};

/// The kinds of four to try, strongest first. A winning four already has a terminal score.
const FOURS: &[Threat] = &[Threat::FourThree, Threat::BuildingFour];
/// A plain four can only win by forcing Black onto a forbidden point.
const FOURS_WITH_TRAPS: &[Threat] = &[Threat::FourThree, Threat::BuildingFour, Threat::Four];

impl Search<'_> {
    /// The score of a win by fours for the side to move, if one is found.
    ///
    /// The position must have no terminal score, and no four to block.
    pub(super) fn quick_vcf(&mut self, ply: usize) -> Option<i32> {
        self.try_fours(ply, self.limits.max_fours, None)
    }

    fn try_fours(&mut self, ply: usize, fours_left: u32, previous: Option<Cell>) -> Option<i32> {
        if fours_left == 0 || self.budget.is_spent {
            return None;
        }

        let us = self.board.to_move();
        let them = us.opponent();
        let has_traps = self.board.rule.has_fouls(them)
            && (self.board.can_make(them, Threat::Foul)
                || self.board.can_make(them, Threat::DoubleThree));
        let kinds = if has_traps { FOURS_WITH_TRAPS } else { FOURS };

        for &threat in kinds {
            if !self.board.can_make(us, threat) {
                continue;
            }

            // A plain four builds nothing, so it must win at once.
            let fours_left = if threat == Threat::Four {
                1
            } else {
                fours_left
            };

            for cell in self.board.threats(us, threat).iter() {
                // A four far from the last one rarely combines with it, and would multiply the
                // orders to try.
                let is_connected = threat == Threat::FourThree
                    || previous.is_none_or(|four| can_share_five(four, cell));

                if is_connected && let Some(win) = self.try_four(cell, ply, fours_left) {
                    return Some(win);
                }
            }
        }

        None
    }

    /// The score of making a four at `cell`, if that wins.
    fn try_four(&mut self, cell: Cell, ply: usize, fours_left: u32) -> Option<i32> {
        if self.board.is_foul(cell, self.board.to_move()) {
            return None;
        }

        self.play(cell);
        let score = match self.terminal_score(ply + 1) {
            Some(defender_score) => Some(-defender_score),
            None => self.win_after_blocks(cell, ply + 1, fours_left - 1),
        };
        self.board.undo();

        score.filter(|&score| score > 0)
    }

    /// The attacker's score if every block of the `four` loses. The defender is to move.
    #[inline]
    fn win_after_blocks(&mut self, four: Cell, ply: usize, fours_left: u32) -> Option<i32> {
        let mut slowest_win: Option<i32> = None;

        for block in self.board.forced_blocks() {
            self.play(block);
            let score = self.continue_attack(four, ply + 1, fours_left);
            self.board.undo();

            let win = score.filter(|&score| score > 0)?;
            slowest_win = Some(slowest_win.map_or(win, |other| other.min(win)));
        }

        slowest_win
    }

    /// The attacker's score after the four at `blocked_four` has been blocked, if it is decisive.
    #[inline]
    fn continue_attack(&mut self, blocked_four: Cell, ply: usize, fours_left: u32) -> Option<i32> {
        if let Some(score) = self.terminal_score(ply) {
            return Some(score);
        }

        if !self.board.faces_four() {
            return self.try_fours(ply, fours_left, Some(blocked_four));
        }

        // The defender's block made a four. The attack goes on only if blocking that makes another.
        for block in self.board.forced_blocks() {
            if fours_left > 0
                && self.board.makes_four(block, self.board.to_move())
                && let Some(win) = self.try_four(block, ply, fours_left)
            {
                return Some(win);
            }
        }

        None
    }
}

/// Whether two cells lie on one line, and close enough to be in the same five.
fn can_share_five(first: Cell, second: Cell) -> bool {
    let dx = first.x().abs_diff(second.x());
    let dy = first.y().abs_diff(second.y());
    dx.max(dy) <= REACH && (dx == 0 || dy == 0 || dx == dy)
}
