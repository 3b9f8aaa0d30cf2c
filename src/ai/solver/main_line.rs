//! Turns a proof into the line that a person would show: the quickest attack against the longest
//! defence, with no spite fours.
//!
//! The first proof that the search finds is seldom the shortest. So at each step of the line, the
//! position is solved again under a shrinking limit, for as long as the nodes for that last.

use super::Solver;
use super::proof_node::NO_WIN;
use super::threats::{MAX_THREAT_FOURS, ProofMove, ThreatScope};
use crate::ai::board::{Cell, Threat};
use crate::ai::search::Budget;

/// The line is shortened in passes. In each of them, one position may take one in so many of the
/// nodes. Cheap passes come first, because most is gained near the end of a line, where it is easy.
const PARTS_BY_PASS: [u64; 3] = [64, 12, 3];

impl<'a> Solver<'a> {
    /// Returns the line of the proven position on the board. It ends in an unstoppable four.
    pub(super) fn main_line(&mut self) -> Option<Vec<Cell>> {
        let mut line = None;

        for parts in PARTS_BY_PASS {
            line = self.read_line(self.limits.shortening_nodes / parts);
            if self.budget.is_spent || self.limits.shortening_nodes == 0 {
                break;
            }
        }

        line
    }

    /// Follows the proof, and spends up to so many `nodes` on shortening each position on the way.
    fn read_line(&mut self, nodes: u64) -> Option<Vec<Cell>> {
        let start = self.board.ply();
        let mut line = Vec::new();

        let ending = loop {
            let next = if self.is_attackers_turn() {
                self.shorten(nodes);
                if let Some(fours) = self.without_budget(Solver::ending) {
                    break Some(fours);
                }
                self.without_budget(Solver::quickest_attack)
            } else {
                self.longest_defence(nodes)
            };

            let Some(cell) = next else {
                break None;
            };
            line.push(cell);
            self.board.play(cell);
        };

        self.undo_to(start);

        line.extend(ending?);
        Some(line)
    }

    /// Looks for ever shorter wins in the proven position on the board.
    fn shorten(&mut self, nodes: u64) {
        let give_up_at = self.budget.nodes + nodes;

        let mut length = self.proven_length();
        while length > 1
            && length != NO_WIN
            && let Some(shorter) = self.prove_within(length - 1, give_up_at)
        {
            length = shorter;
        }
    }

    /// The win by fours that the attacker has, unless a win by threats is known to be shorter.
    fn ending(&mut self) -> Option<Vec<Cell>> {
        self.shortest_vcf_within(MAX_THREAT_FOURS.min(self.proven_length().into()))
    }

    fn quickest_attack(&mut self) -> Option<Cell> {
        self.scope = ThreatScope::Wide;
        let attacks = self.attacks();

        let quickest = attacks
            .into_iter()
            .min_by_key(|&attack| (self.length_through(attack), attack.cost))?;
        Some(quickest.cell)
    }

    fn longest_defence(&mut self, nodes: u64) -> Option<Cell> {
        if self.board.faces_four() {
            let blocks = self.board.forced_blocks();
            return blocks.max_by_key(|&block| self.length_through(ProofMove::forced(block)));
        }

        let defences = self.without_budget(|solver| solver.defences(MAX_THREAT_FOURS))?;
        let (spite_fours, mut moves): (Vec<ProofMove>, Vec<ProofMove>) = defences
            .moves
            .into_iter()
            .partition(|defence| defence.is_spite);
        if moves.is_empty() {
            let near = self.board.recent_move(0);
            let spite_fours: Vec<Cell> = spite_fours.iter().map(|four| four.cell).collect();
            return self.last_try(Threat::WinningFour, near, &spite_fours);
        }

        // A defence may only look long because its proof is clumsy.
        let fours = self.board.fours(self.defender());
        let mut shortened = Vec::new();
        loop {
            // A four is chosen only if it holds out longer than any other move.
            moves.sort_by_key(|&defence| {
                (self.length_through(defence), !fours.contains(defence.cell))
            });
            let longest = moves.last()?.cell;
            if moves.len() == 1 || shortened.contains(&longest) {
                return Some(longest);
            }

            self.board.play(longest);
            self.shorten(nodes);
            self.board.undo();
            shortened.push(longest);
        }
    }

    fn proven_length(&self) -> u16 {
        let length = self.wins.get(&self.board.hash());
        length.copied().unwrap_or(NO_WIN)
    }

    fn length_through(&self, next: ProofMove) -> u16 {
        let length = self.wins.get(&self.board.hash_after(next.cell));
        self.length_before(next, length.copied().unwrap_or(NO_WIN))
    }

    /// Reads from the proof. That takes next to no time, and must not be cut short.
    fn without_budget<T>(&mut self, read: impl FnOnce(&mut Solver<'a>) -> T) -> T {
        let budget = std::mem::replace(&mut self.budget, Budget::unlimited());
        let result = read(self);
        self.budget = budget;

        result
    }
}
