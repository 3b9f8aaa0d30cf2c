//! Wins by continuous fours, sought at the leaves of the search.

use super::cell::CellSet;
use super::line::REACH;
use super::score::win_at;
use super::search::Search;
use super::threat::Threat;

impl Search<'_> {
    /// The score of a win by at most `fours` fours for the side to move, which has no five to make.
    pub(super) fn win_by_fours(&mut self, ply: usize, fours: u32, first: bool) -> Option<i32> {
        let (me, them) = (self.board.to_move(), self.board.to_move().opponent());
        let must_block = self.board.count(them, Threat::Five);
        if must_block == 0 && self.board.count(me, Threat::WinningFour) > 0 {
            return Some(win_at(ply + 3));
        }
        if must_block > 1 || fours == 0 || self.out_of_budget() {
            return None;
        }
        let previous_four = self.board.recent().nth(1).filter(|_| !first);
        for threat in [Threat::WinningFour, Threat::FourThree, Threat::BuildingFour] {
            if self.board.count(me, threat) == 0 {
                continue;
            }
            let mut cells: CellSet = *self.board.threat_set(me, threat);
            if must_block == 1 {
                cells = &cells & self.board.threat_set(them, Threat::Five);
            }
            // Fours far from the last one rarely combine with it, and would multiply the orders to try.
            let connected =
                |cell: &_| must_block == 1 || previous_four.is_none_or(|four| four.distance(*cell) <= REACH);
            for cell in cells.iter().filter(connected) {
                if threat == Threat::WinningFour {
                    return Some(win_at(ply + 3));
                }
                self.play(cell);
                let block = self.board.threats(me, Threat::Five).next();
                let win = block.and_then(|block| {
                    self.play(block);
                    let win = self.win_by_fours(ply + 2, fours - 1, false);
                    self.board.undo();
                    win
                });
                self.board.undo();
                if win.is_some() {
                    return win;
                }
            }
        }
        None
    }
}
