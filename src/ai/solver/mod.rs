//! Proves forced wins. Unlike the search it prunes no defence, so every win that it claims is real.
//!
//! `fours` finds victories by continuous fours (VCF). Victories by continuous threats (VCT) come
//! from `proof_search`, which explores the moves that `threats` generates, in the order that
//! `guidance` suggests. `main_line` shortens a proof, and reads the line to show from it.

mod fours;
mod guidance;
mod hash_map;
mod main_line;
mod proof_node;
mod proof_search;
#[cfg(test)]
mod tests;
mod threats;

use std::sync::atomic::AtomicBool;
use std::time::Instant;

use hash_map::PositionMap;
use proof_node::{ANY_LENGTH, ProofNode};
use threats::ThreatScope;

use super::board::{Board, Cell, Threat};
use super::eval::{Evaluator, Weights};
use super::search::Budget;
use crate::game::{Color, Point, Position};

/// A win of up to this length is looked for first, with one in so many of the nodes.
const SHORT_WIN_LENGTH: u16 = 3;
const SHORT_WIN_PARTS: u64 = 5;
const MAX_SHORT_WIN_NODES: u64 = 300_000;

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

/// How much work the solver may do.
#[derive(Clone, Copy)]
pub struct SolverLimits<'a> {
    /// The most nodes for finding a win.
    pub nodes: u64,
    /// The most nodes for making that win shorter.
    pub shortening_nodes: u64,
    pub deadline: Option<Instant>,
    pub stop: &'a AtomicBool,
}

#[cfg(any(test, feature = "lab"))]
impl SolverLimits<'_> {
    /// The limits for finding any win, however long it is.
    pub fn new(nodes: u64, stop: &AtomicBool) -> SolverLimits<'_> {
        SolverLimits {
            nodes,
            shortening_nodes: 0,
            deadline: None,
            stop,
        }
    }
}

/// Looks for a forced win for the side to move.
pub fn solve(position: &Position, method: SolveMethod, limits: SolverLimits) -> SolveResult {
    if position.winner().is_some() {
        return SolveResult::NoWin;
    }

    let mut solver = Solver::new(position, position.to_move, limits);
    let line = match (solver.find_vcf(), method) {
        (fours, SolveMethod::Fours) => fours,
        (Some(fours), SolveMethod::Threats) => solver.vct_shorter_than(&fours).or(Some(fours)),
        (None, SolveMethod::Threats) => solver.find_vct(),
    };

    solver.conclude(position, line)
}

/// Looks for a forced win by threats against the side to move, whose move then starts the line.
pub fn solve_defence(position: &Position, limits: SolverLimits) -> SolveResult {
    if position.winner().is_some() {
        return SolveResult::NoWin;
    }

    let mut solver = Solver::new(position, position.to_move.opponent(), limits);
    let line = solver.unstoppable_four().or_else(|| solver.find_vct());

    solver.conclude(position, line)
}

struct Solver<'a> {
    board: Board,
    limits: SolverLimits<'a>,
    budget: Budget<'a>,
    /// It only chooses what to try first. No result rests on it.
    evaluator: Evaluator,
    attacker: Color,

    /// For positions with the attacker to move, how many fours are known not to be enough.
    too_few_fours: PositionMap<u32>,

    /// The length of the win in each position that any search has proven.
    wins: PositionMap<u16>,
    /// The tree of each scope's search.
    trees: [PositionMap<ProofNode>; 2],
    /// The scope of the search whose turn it is.
    scope: ThreatScope,
    /// The node count at which its turn ends.
    turn_ends_at: u64,
    /// The memory that the trees of all scopes take, counted in moves.
    stored_moves: usize,
}

impl<'a> Solver<'a> {
    fn new(position: &Position, attacker: Color, limits: SolverLimits<'a>) -> Solver<'a> {
        let board = Board::new(position);
        Solver {
            evaluator: Evaluator::new(Weights::for_rule(position.rule), &board),
            board,
            limits,
            budget: Budget::new(limits.nodes, limits.deadline, limits.stop),
            attacker,
            too_few_fours: PositionMap::default(),
            wins: PositionMap::default(),
            trees: Default::default(),
            scope: ThreatScope::Narrow,
            turn_ends_at: 0,
            stored_moves: 0,
        }
    }

    /// A win by threats for the attacker, whichever side is to move.
    fn find_vct(&mut self) -> Option<Vec<Cell>> {
        // A short win can hide behind many spite fours, while longer attacks take all the work.
        let nodes = (self.limits.nodes / SHORT_WIN_PARTS).min(MAX_SHORT_WIN_NODES);
        if self
            .prove_within(SHORT_WIN_LENGTH, self.budget.nodes + nodes)
            .is_none()
        {
            // The estimates from under that limit would mislead a search that has none.
            self.trees = Default::default();
            self.stored_moves = 0;
            self.prove_within(ANY_LENGTH, u64::MAX)?;
        }

        self.start_shortening();
        self.main_line()
    }

    /// A win by threats that is quicker than the win by these `fours`.
    fn vct_shorter_than(&mut self, fours: &[Cell]) -> Option<Vec<Cell>> {
        let limit = self.length_of_fours(fours).checked_sub(1)?;

        self.start_shortening();
        self.prove_within(limit, self.limits.shortening_nodes / 2)?;
        self.main_line()
    }

    fn start_shortening(&mut self) {
        let limits = self.limits;
        self.budget = Budget::new(limits.shortening_nodes, limits.deadline, limits.stop);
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
            let reply = self.last_try(Threat::Five, last, &[])?;
            self.board.play(reply);
            let five = self.board.five(self.attacker)?;
            line.extend([reply, five]);
        }

        Some(line.into_iter().map(Cell::point).collect())
    }

    /// A last try and the five, if the defender is to move and faces a four that it cannot stop.
    fn unstoppable_four(&mut self) -> Option<Vec<Cell>> {
        if self.board.can_make(self.defender(), Threat::Five) || self.board.can_block_four() {
            return None;
        }

        let first_five = self.board.five(self.attacker)?;
        let reply = self.last_try(Threat::Five, first_five, &[])?;

        self.board.play(reply);
        let five = self.board.five(self.attacker);
        self.board.undo();

        Some(vec![reply, five?])
    }

    /// A natural move for a defender who is lost: a block of the attacker's `threat` if one is
    /// legal, or else the legal move nearest to `near`. It is none of `excluded`.
    fn last_try(&mut self, threat: Threat, near: Cell, excluded: &[Cell]) -> Option<Cell> {
        let mut cells: Vec<Cell> = self.board.empty_cells().iter().collect();
        cells.retain(|cell| !excluded.contains(cell));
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
