//! Wins by continuous fours. A line of them ends in a five, or in a four that cannot be stopped.

use super::Solver;
use crate::ai::board::cell::{Cell, CellSet};
use crate::ai::board::pattern::Threat;

/// More fours than fit on any board.
const ENDLESS: u32 = 256;
/// Short wins are sought first, each length within so many nodes, because they are what a player wants to see.
const SHORT_LENGTHS: u32 = 16;
const NODES_FOR_SHORT: u64 = 200_000;
/// About 140 MB. Forgetting them only costs time.
const MAX_REMEMBERED: usize = 7_000_000;

/// What came of a move that should be a four.
enum FourResult {
    Wins,
    /// The defender must play here.
    Forces(Cell),
    Fails,
}

impl Solver<'_> {
    pub(super) fn any_win_by_fours(&mut self) -> Option<Vec<Cell>> {
        let give_up = self.budget.nodes + NODES_FOR_SHORT;
        let short = (1..=SHORT_LENGTHS)
            .find_map(|fours| (self.budget.nodes < give_up).then(|| self.win_by_fours(fours))?);
        short.or_else(|| self.win_by_fours(ENDLESS))
    }

    /// A win in at most so many fours, for the attacker to move.
    pub(super) fn win_by_fours(&mut self, fours: u32) -> Option<Vec<Cell>> {
        let mut line = Vec::new();
        self.extend(fours, &mut line).then_some(line)
    }

    fn extend(&mut self, fours: u32, line: &mut Vec<Cell>) -> bool {
        if let Some(five) = self.five(self.attacker) {
            line.push(five);
            return true;
        }
        let hash = self.board.hash();
        if fours == 0
            || !self.board.has_fours(self.attacker)
            || self
                .too_few_fours
                .get(&hash)
                .is_some_and(|&known| known >= fours)
        {
            return false;
        }
        let (block, defender) = (
            self.five(self.attacker.opponent()),
            self.attacker.opponent(),
        );
        // The last four must be one that cannot be blocked.
        let kinds = if fours == 1 && !self.board.rule.has_fouls(defender) {
            1
        } else {
            Threat::FOURS.len()
        };
        for threat in Threat::FOURS.into_iter().take(kinds) {
            for cell in self
                .board
                .threats(self.attacker, threat)
                .iter()
                .filter(|&cell| block.is_none_or(|block| block == cell))
            {
                if self.budget.is_spent {
                    return false;
                }
                if !self.board.is_foul(cell, self.attacker) && self.wins_after(cell, fours, line) {
                    return true;
                }
            }
        }
        if self.too_few_fours.len() >= MAX_REMEMBERED {
            self.too_few_fours.clear();
        }
        self.too_few_fours.insert(hash, fours);
        false
    }

    fn wins_after(&mut self, cell: Cell, fours: u32, line: &mut Vec<Cell>) -> bool {
        let length = line.len();
        line.push(cell);
        let wins = match self.play_four(cell) {
            FourResult::Forces(block) if fours > 1 => {
                line.push(block);
                self.play(block);
                let wins = self.extend(if fours == ENDLESS { fours } else { fours - 1 }, line);
                self.board.undo();
                wins
            }
            outcome => matches!(outcome, FourResult::Wins),
        };
        self.board.undo();
        line.truncate(if wins { line.len() } else { length });
        wins
    }

    /// Leaves the stone on the board.
    fn play_four(&mut self, cell: Cell) -> FourResult {
        let defender = self.attacker.opponent();
        self.play(cell);
        match self.five(self.attacker) {
            Some(_) if self.board.count(defender, Threat::Five) > 0 => FourResult::Fails,
            Some(block)
                if self.board.count(self.attacker, Threat::Five) == 1
                    && !self.board.is_foul(block, defender) =>
            {
                FourResult::Forces(block)
            }
            // Black cannot be made to play a foul, and with nothing else left the game is drawn.
            Some(_)
                if self
                    .board
                    .empty()
                    .iter()
                    .any(|cell| !self.board.is_foul(cell, defender)) =>
            {
                FourResult::Wins
            }
            _ => FourResult::Fails,
        }
    }

    /// Whether the attacker's moves of `line` still win, with the attacker to move.
    pub(super) fn still_wins(&mut self, line: &[Cell]) -> bool {
        let (start, mut moves) = (self.board.ply(), line.iter().step_by(2));
        let wins = loop {
            if self.five(self.attacker).is_some() {
                break true;
            }
            match moves.next().copied().filter(|&cell| {
                self.board.empty().contains(cell) && !self.board.is_foul(cell, self.attacker)
            }) {
                Some(cell) => match self.play_four(cell) {
                    FourResult::Forces(block) => self.play(block),
                    outcome => break matches!(outcome, FourResult::Wins),
                },
                None => break false,
            }
        };
        (start..self.board.ply()).for_each(|_| self.board.undo());
        wins
    }

    /// Every cell where a stone of the defender's could spoil `line`, which wins with the attacker to move.
    ///
    /// A stone spoils it by taking one of its cells, or by making a four at some moment in it. It could also change what
    /// is a foul from afar, so where the line rests on a ruling, every cell counts.
    pub(super) fn zone(&mut self, line: &[Cell]) -> CellSet {
        let (defender, everywhere) = (self.attacker.opponent(), *self.board.empty());
        let (mut zone, mut rests_on_ruling) = (self.board.fours(defender), false);
        for &cell in line {
            let mover = self.board.to_move();
            rests_on_ruling |= mover == self.attacker
                && self.board.rule.has_fouls(mover)
                && self.board.looks_like_double_three(cell);
            zone.insert(cell);
            self.board.play(cell);
            zone |= &self.board.fours(defender);
            zone |= self.board.threats(defender, Threat::Five);
            // Two fours that Black may not make at once are still fours when the second stone is a forced block.
            zone |= self.board.threats(defender, Threat::Foul);
        }
        rests_on_ruling |= self.board.count(self.attacker, Threat::Five) < 2;
        zone |= self.board.threats(self.attacker, Threat::Five);
        line.iter().for_each(|_| self.board.undo());
        if rests_on_ruling {
            everywhere
        } else {
            &zone & &everywhere
        }
    }
}
