//! Wins by continuous fours, sought at the leaves of the search. It is quick, and misses some; `solver` misses none.

use crate::ai::board::cell::Cell;
use crate::ai::board::line::REACH;
use crate::ai::board::pattern::Threat;
use crate::ai::search::Search;

impl Search<'_> {
    /// The score of such a win for the side to move, in a position that is not decided and has no four to block.
    pub fn win_by_fours(&mut self, ply: usize) -> Option<i32> {
        self.next_four(ply, self.limits.fours, None)
    }

    fn next_four(&mut self, ply: usize, fours_left: u32, previous: Option<Cell>) -> Option<i32> {
        let (me, them) = (self.board.to_move(), self.board.to_move().opponent());
        if fours_left == 0 || self.budget.is_spent {
            return None;
        }
        // A plain four can only win by forcing Black onto a forbidden point.
        let has_traps = self.board.rule.has_fouls(them)
            && self.board.count(them, Threat::Foul) + self.board.count(them, Threat::DoubleThree)
                > 0;
        for &threat in &Threat::FOURS[1..if has_traps { 4 } else { 3 }] {
            if self.board.count(me, threat) == 0 {
                continue;
            }
            for cell in self.board.threats(me, threat).iter() {
                // Fours far from the last one rarely combine with it, and would multiply the orders to try.
                let is_connected =
                    threat == Threat::FourThree || previous.is_none_or(|four| lines_up(four, cell));
                if is_connected
                    && let Some(win) = self.try_four(
                        cell,
                        ply,
                        if threat == Threat::Four {
                            1
                        } else {
                            fours_left
                        },
                    )
                {
                    return Some(win);
                }
            }
        }
        None
    }

    fn try_four(&mut self, cell: Cell, ply: usize, fours_left: u32) -> Option<i32> {
        if self.board.is_foul(cell, self.board.to_move()) {
            return None;
        }
        self.play(cell);
        let win = self.decided(ply + 1).map(|score| -score).or_else(|| {
            self.play(self.forced_block()?);
            let win = self.decided(ply + 2).or_else(|| match self.forced_block() {
                None => self.next_four(ply + 2, fours_left - 1, Some(cell)),
                // The block made a four of its own, which only a four may answer.
                Some(block)
                    if fours_left > 1 && self.board.fours(self.board.to_move()).contains(block) =>
                {
                    self.try_four(block, ply + 2, fours_left - 1)
                }
                Some(_) => None,
            });
            self.undo();
            win
        });
        self.undo();
        win.filter(|&score| score > 0)
    }
}

fn lines_up(one: Cell, other: Cell) -> bool {
    let (across, along) = (one.x().abs_diff(other.x()), one.y().abs_diff(other.y()));
    across.max(along) <= REACH && (across == 0 || along == 0 || across == along)
}
