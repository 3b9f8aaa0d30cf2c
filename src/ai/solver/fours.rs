//! Victory by continuous fours (VCF), by an exhaustive depth-first search.
//!
//! A line holds the attacker's fours and the forced blocks in turn. It ends in a five, or in a four
//! that cannot be stopped. Under Caro a four may have two blocks. Both must lose, and the line
//! follows the one that holds out longer.

use super::Solver;
use crate::ai::board::{Blocks, Cell, CellSet, Threat};

/// This stands for no limit, being more fours than fit on any board.
const UNLIMITED_FOURS: u32 = 256;

/// Wins of up to so many fours are sought first, because a player wants to see the shortest.
const MAX_SHORT_WIN_FOURS: u32 = 16;
/// After so many nodes, the search for a short win gives way to one for any win.
const SHORT_WIN_NODES: u64 = 200_000;

/// So many failed positions take about 140 MB. Forgetting them costs only time.
const MAX_REMEMBERED_FAILURES: usize = 7_000_000;

/// What came of a move that should be a four.
enum FourResult {
    Wins,
    /// The defender must play one of these.
    Forces(Blocks),
    Fails,
}

impl Solver<'_> {
    /// A win by any number of fours, with the attacker to move.
    pub(super) fn find_vcf(&mut self) -> Option<Vec<Cell>> {
        // Iterative deepening finds the shortest win, for as long as that is cheap.
        let give_up_at = self.budget.nodes + SHORT_WIN_NODES;
        for fours in 1..=MAX_SHORT_WIN_FOURS {
            if self.budget.nodes >= give_up_at {
                break;
            }
            if let Some(line) = self.vcf_within(fours) {
                return Some(line);
            }
        }

        self.vcf_within(UNLIMITED_FOURS)
    }

    /// The shortest win in at most `max_fours` fours, with the attacker to move.
    pub(super) fn shortest_vcf_within(&mut self, max_fours: u32) -> Option<Vec<Cell>> {
        let line = self.vcf_within(max_fours)?;

        let blocked_fours = line.len() as u32 / 2;
        let shorter = (1..=blocked_fours).find_map(|fours| self.vcf_within(fours));
        Some(shorter.unwrap_or(line))
    }

    /// How many of the attacker's moves in `line` come before the five. The attacker is to move.
    pub(super) fn length_of_fours(&self, line: &[Cell]) -> u16 {
        if self.board.can_make(self.attacker, Threat::Five) {
            0
        } else {
            line.len().div_ceil(2) as u16
        }
    }

    pub(super) fn vcf_within(&mut self, max_fours: u32) -> Option<Vec<Cell>> {
        let mut line = Vec::new();
        self.search_fours(max_fours, &mut line).then_some(line)
    }

    /// Whether the attacker wins in at most `fours_left` fours. If so, the win is added to `line`.
    fn search_fours(&mut self, fours_left: u32, line: &mut Vec<Cell>) -> bool {
        if let Some(five) = self.board.five(self.attacker) {
            line.push(five);
            return true;
        }
        if fours_left == 0 || !self.board.can_make_four(self.attacker) {
            return false;
        }

        // The same fours in another order may have failed already.
        let hash = self.board.hash();
        if let Some(&too_few) = self.too_few_fours.get(&hash)
            && too_few >= fours_left
        {
            return false;
        }

        // The last four must be unstoppable. A single four is that only if its block is a foul.
        let kinds: &[Threat] = if fours_left == 1 && !self.board.rule.has_fouls(self.defender()) {
            &[Threat::WinningFour]
        } else {
            &Threat::FOURS
        };

        // If the defender has made a four, the attacker's next four must block it.
        let must_block = self.board.faces_four();
        let blocks = self.board.forced_blocks();

        for &threat in kinds {
            for cell in self.board.threats(self.attacker, threat).iter() {
                if must_block && !blocks.clone().any(|block| block == cell) {
                    continue;
                }
                if self.budget.is_spent {
                    return false;
                }
                if !self.board.is_foul(cell, self.attacker) && self.try_four(cell, fours_left, line)
                {
                    return true;
                }
            }
        }

        if self.too_few_fours.len() >= MAX_REMEMBERED_FAILURES {
            self.too_few_fours.clear();
        }
        self.too_few_fours.insert(hash, fours_left);
        false
    }

    /// Whether the four at `cell` starts a win. If so, the win is added to `line`.
    fn try_four(&mut self, cell: Cell, fours_left: u32, line: &mut Vec<Cell>) -> bool {
        let old_length = line.len();
        line.push(cell);

        let wins = match self.play_four(cell) {
            FourResult::Forces(blocks) if fours_left > 1 => {
                let fours_left = match fours_left {
                    UNLIMITED_FOURS => UNLIMITED_FOURS,
                    limited => limited - 1,
                };

                self.all_blocks_lose(blocks, fours_left, line)
            }
            result => matches!(result, FourResult::Wins),
        };
        self.board.undo();

        if !wins {
            line.truncate(old_length);
        }
        wins
    }

    /// Whether the attacker wins after each of `blocks`. If so, the longest win is added to `line`.
    fn all_blocks_lose(&mut self, blocks: Blocks, fours_left: u32, line: &mut Vec<Cell>) -> bool {
        let start = line.len();

        for block in blocks {
            let branch_start = line.len();
            line.push(block);

            self.play(block);
            let wins = self.search_fours(fours_left, line);
            self.board.undo();
            if !wins {
                return false;
            }

            let is_longest = line.len() - branch_start > branch_start - start;
            if is_longest {
                line.drain(start..branch_start);
            } else {
                line.truncate(branch_start);
            }
        }

        true
    }

    /// Plays the attacker's move, which the caller must undo.
    fn play_four(&mut self, cell: Cell) -> FourResult {
        let defender = self.defender();
        self.play(cell);

        if !self.board.faces_four() || self.board.can_make(defender, Threat::Five) {
            return FourResult::Fails;
        }
        if self.board.can_block_four() {
            return FourResult::Forces(self.board.forced_blocks());
        }

        // Black cannot be made to play a foul, so with no legal move left the game is drawn.
        if self.board.has_legal_move(defender) {
            FourResult::Wins
        } else {
            FourResult::Fails
        }
    }

    /// Whether the attacker's moves of `line` still win, with the attacker to move.
    pub(super) fn still_wins(&mut self, line: &[Cell]) -> bool {
        if self.replay_fours(line) {
            return true;
        }

        // A four's other block may need another follow-up than the one in the line.
        let fours = line.len().div_ceil(2) as u32;
        self.board.rule.needs_open_end() && self.vcf_within(fours).is_some()
    }

    /// Whether the attacker's moves of `line` win against every block.
    fn replay_fours(&mut self, line: &[Cell]) -> bool {
        if self.board.can_make(self.attacker, Threat::Five) {
            return true;
        }
        let Some(&cell) = line.first() else {
            return false;
        };
        if !self.board.empty_cells().contains(cell) || self.board.is_foul(cell, self.attacker) {
            return false;
        }

        let rest = line.get(2..).unwrap_or_default();
        let wins = match self.play_four(cell) {
            FourResult::Forces(mut blocks) => blocks.all(|block| {
                self.play(block);
                let wins = self.replay_fours(rest);
                self.board.undo();
                wins
            }),
            FourResult::Wins => true,
            FourResult::Fails => false,
        };
        self.board.undo();

        wins
    }

    /// The relevance zone of `line`, which wins with the attacker to move: every cell where a stone
    /// of the defender's could spoil it.
    ///
    /// A stone spoils a line by taking one of its cells, or by making a four at some moment in it.
    /// It could also change what is a foul. An overline or two fours depend only on the lines
    /// through their point. A three can be made false from afar, so if the line rests on a ruling
    /// about threes, every cell counts. So it does under Caro, where a line is only a part of its
    /// proof.
    pub(super) fn relevance_zone(&mut self, line: &[Cell]) -> CellSet {
        if self.board.rule.needs_open_end() {
            return *self.board.empty_cells();
        }

        let defender = self.defender();
        let start = self.board.ply();
        let mut zone = self.board.fours(defender);
        let mut rests_on_threes = false;

        for &cell in line {
            // The line may need one of the attacker's threes to be false.
            rests_on_threes |= self.is_attackers_turn()
                && self.board.rule.has_fouls(self.attacker)
                && self.board.looks_like_double_three(cell);

            zone.insert(cell);
            self.board.play(cell);
            zone |= &self.board.fours(defender);
            zone |= self.board.threats(defender, Threat::Five);

            // Two fours that Black may not make at once are still fours when the second stone is a
            // forced block.
            zone |= self.board.threats(defender, Threat::Foul);
        }

        // A single four at the end wins only because its block is a foul.
        if self.board.threat_count(self.attacker, Threat::Five) < 2 {
            match self.board.five(self.attacker) {
                Some(block) if self.board.makes(block, defender, Threat::Foul) => {
                    zone.insert_lines_through(block);
                }
                _ => rests_on_threes = true,
            }
        }
        zone |= self.board.threats(self.attacker, Threat::Five);
        self.undo_to(start);

        if rests_on_threes {
            *self.board.empty_cells()
        } else {
            &zone & self.board.empty_cells()
        }
    }
}
