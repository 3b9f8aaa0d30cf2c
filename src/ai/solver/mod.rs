//! Proves forced wins. Unlike the search it prunes no defence, so every win that it claims is real.
//!
//! `fours` finds victories by continuous fours (VCF). Victories by continuous threats (VCT) come
//! from `proof_search`, which explores the moves that `threats` generates.

mod fours;
mod hash_map;
mod proof_search;
#[cfg(test)]
mod tests;
mod threats;

use std::sync::atomic::AtomicBool;
use std::time::Instant;

use hash_map::PositionMap;
use proof_search::ProofNode;
use threats::ThreatScope;

use super::board::{Board, Cell, Threat};
use super::eval::{Evaluator, Weights};
use super::search::Budget;
use crate::game::{Color, Point, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SolveMethod {
    /// VCF: every move makes a four.
    Fours,
    /// VCT: every move makes a four, or threatens a win by fours.
    Threats,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SolveResult {
    /// The attacker's moves and a stubborn defence in turn, up to the five.
    Win(Vec<Point>),
    /// There is no win by this method.
    NoWin,
    /// Time or memory ran out.
    Unknown,
}

/// Looks for a forced win for the side to move.
pub fn solve(
    position: &Position,
    method: SolveMethod,
    max_nodes: u64,
    deadline: Option<Instant>,
    stop: &AtomicBool,
) -> SolveResult {
    if position.winner().is_some() {
        return SolveResult::NoWin;
    }

    let budget = Budget::new(max_nodes, deadline, stop);
    let mut solver = Solver::new(position, position.to_move, budget);

    let mut line = solver.find_vcf();
    if line.is_none() && method == SolveMethod::Threats {
        line = solver.find_vct();
    }
    solver.conclude(position, line)
}

/// Looks for a forced win by threats against the side to move, whose move then starts the line.
pub fn solve_defence(
    position: &Position,
    max_nodes: u64,
    deadline: Option<Instant>,
    stop: &AtomicBool,
) -> SolveResult {
    if position.winner().is_some() {
        return SolveResult::NoWin;
    }

    let budget = Budget::new(max_nodes, deadline, stop);
    let mut solver = Solver::new(position, position.to_move.opponent(), budget);

    let line = solver.unstoppable_four().or_else(|| solver.find_vct());
    solver.conclude(position, line)
}

struct Solver<'a> {
    board: Board,
    budget: Budget<'a>,
    /// It only chooses what to try first. No result rests on it.
    evaluator: Evaluator,
    attacker: Color,

    /// For positions with the attacker to move, how many fours are known not to be enough.
    too_few_fours: PositionMap<u32>,

    /// The scope of the proof search whose turn it is.
    scope: ThreatScope,
    /// The tree of that search.
    tree: PositionMap<ProofNode>,
    /// The node count at which its turn ends.
    turn_ends_at: u64,
    /// The memory that the trees of all scopes take, counted in moves.
    stored_moves: usize,
}

impl<'a> Solver<'a> {
    fn new(position: &Position, attacker: Color, budget: Budget<'a>) -> Solver<'a> {
        Solver {
            board: Board::new(position),
            budget,
            evaluator: Evaluator::new(Weights::for_rule(position.rule)),
            attacker,
            too_few_fours: PositionMap::default(),
            scope: ThreatScope::NARROW,
            tree: PositionMap::default(),
            turn_ends_at: 0,
            stored_moves: 0,
        }
    }

    fn defender(&self) -> Color {
        self.attacker.opponent()
    }

    fn is_attackers_turn(&self) -> bool {
        self.board.to_move() == self.attacker
    }

    /// Plays a move that counts as a node.
    fn play(&mut self, cell: Cell) {
        self.budget.count_node();
        self.board.play(cell);
    }

    /// Undoes moves until the board is back at `ply`.
    fn undo_to(&mut self, ply: usize) {
        while self.board.ply() > ply {
            self.board.undo();
        }
    }

    /// Turns the winning line, or the lack of one, into the answer for `position`.
    fn conclude(&mut self, position: &Position, line: Option<Vec<Cell>>) -> SolveResult {
        let Some(line) = line else {
            return if self.budget.is_spent {
                SolveResult::Unknown
            } else {
                SolveResult::NoWin
            };
        };
        let Some(points) = self.play_out(line) else {
            return SolveResult::Unknown;
        };

        // A line is reported only after the rules in `game` have replayed it.
        let end = position.after_all(&points);
        if end.is_some_and(|end| end.winner() == Some(self.attacker)) {
            SolveResult::Win(points)
        } else {
            SolveResult::Unknown
        }
    }

    /// Completes a line that ends in an unstoppable four with a last try and the five.
    fn play_out(&mut self, mut line: Vec<Cell>) -> Option<Vec<Point>> {
        let (&last, earlier) = line.split_last()?;
        for &cell in earlier {
            self.board.play(cell);
        }

        if !self.board.makes(last, self.attacker, Threat::Five) {
            self.board.play(last);
            let reply = self.last_try(Threat::Five, last)?;
            self.board.play(reply);
            let five = self.board.five(self.attacker)?;
            line.extend([reply, five]);
        }

        Some(line.into_iter().map(Cell::point).collect())
    }

    /// A last try and the five, if the defender is to move and faces a four that it cannot stop.
    fn unstoppable_four(&mut self) -> Option<Vec<Cell>> {
        if self.board.can_make(self.defender(), Threat::Five) {
            return None;
        }

        let first_five = self.board.five(self.attacker)?;
        let reply = self.last_try(Threat::Five, first_five)?;

        let fives = self.board.threats(self.attacker, Threat::Five);
        let five = fives.iter().find(|&five| five != reply)?;
        Some(vec![reply, five])
    }

    /// A natural move for a defender who is lost: a block of the attacker's `threat` if one is
    /// legal, or else the legal move nearest to `near`.
    fn last_try(&mut self, threat: Threat, near: Cell) -> Option<Cell> {
        let mut cells: Vec<Cell> = self.board.empty_cells().iter().collect();
        cells.sort_by_key(|&cell| {
            let blocks = self.board.makes(cell, self.attacker, threat);
            (!blocks, cell.distance(near))
        });

        let defender = self.defender();
        cells
            .into_iter()
            .find(|&cell| !self.board.is_foul(cell, defender))
    }
}
