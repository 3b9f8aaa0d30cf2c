//! Proves forced wins. Unlike the search it prunes no defence, so a win that it claims is one.

mod fours;
#[cfg(test)]
mod tests;
mod threats;

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};
use std::sync::atomic::AtomicBool;
use std::time::Instant;

use crate::ai::board::Board;
use crate::ai::board::cell::Cell;
use crate::ai::board::pattern::Threat;
use crate::ai::eval::value::Evaluator;
use crate::ai::eval::weights::Weights;
use crate::ai::search::limits::Budget;
use crate::game::{Color, Point, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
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
    None,
    /// Time or memory ran out.
    Unknown,
}

struct Solver<'a> {
    board: Board,
    budget: Budget<'a>,
    /// Only steers the search; no verdict rests on it.
    evaluator: Evaluator,
    attacker: Color,
    /// For positions with the attacker to move: how many fours are known not to be enough.
    too_few_fours: ByHash<u32>,
    /// The search by threats whose turn it is, and the node count at which that ends.
    scope: threats::ThreatScope,
    nodes: ByHash<threats::Node>,
    pause_at: u64,
    /// Moves held by all of those searches.
    stored_moves: usize,
}

/// Looks for a forced win for the side to move.
pub fn solve(
    position: &Position,
    method: Method,
    max_nodes: u64,
    deadline: Option<Instant>,
    stop: &AtomicBool,
) -> SolveResult {
    Solver::conclude(
        position,
        position.to_move,
        Budget::new(max_nodes, deadline, stop),
        |solver| {
            solver.any_win_by_fours().or_else(|| {
                (method == Method::Threats)
                    .then(|| solver.win_by_threats())
                    .flatten()
            })
        },
    )
}

/// Looks for a forced win by threats against the side to move, whose move then starts the line.
pub fn solve_defence(
    position: &Position,
    max_nodes: u64,
    deadline: Option<Instant>,
    stop: &AtomicBool,
) -> SolveResult {
    Solver::conclude(
        position,
        position.to_move.opponent(),
        Budget::new(max_nodes, deadline, stop),
        |solver| {
            solver
                .unstoppable_four()
                .or_else(|| solver.win_by_threats())
        },
    )
}

impl Solver<'_> {
    fn conclude(
        position: &Position,
        attacker: Color,
        budget: Budget,
        find: impl FnOnce(&mut Solver) -> Option<Vec<Cell>>,
    ) -> SolveResult {
        if position.five().is_some() {
            return SolveResult::None;
        }
        let mut solver = Solver {
            board: Board::new(position),
            budget,
            evaluator: Evaluator::new(Weights::for_rule(position.rule)),
            attacker,
            too_few_fours: ByHash::default(),
            nodes: ByHash::default(),
            scope: threats::SCOPES[0],
            pause_at: 0,
            stored_moves: 0,
        };
        // The referee's own check of a line.
        let ends_in_five = |line: &Vec<Point>| {
            position
                .after_all(line)
                .is_some_and(|end| end.five() == Some(attacker))
        };
        match find(&mut solver) {
            Some(line) => solver
                .played_out(line)
                .filter(ends_in_five)
                .map_or(SolveResult::Unknown, SolveResult::Win),
            None if solver.budget.is_spent => SolveResult::Unknown,
            None => SolveResult::None,
        }
    }

    /// With the defender to move: a last try, and the five.
    fn unstoppable_four(&mut self) -> Option<Vec<Cell>> {
        let (defender, fives) = (
            self.attacker.opponent(),
            *self.board.threats(self.attacker, Threat::Five),
        );
        let last_try = self
            .five(self.attacker)
            .filter(|_| self.five(defender).is_none())
            .and_then(|five| self.last_try(five))?;
        Some(vec![last_try, fives.iter().find(|&five| five != last_try)?])
    }

    /// A block if one is legal, or else the legal move nearest to `near`.
    fn last_try(&mut self, near: Cell) -> Option<Cell> {
        let mut tries: Vec<Cell> = self.board.empty().iter().collect();
        tries.sort_by_key(|&cell| {
            (
                !self.board.makes(cell, self.attacker, Threat::Five),
                cell.distance(near),
            )
        });
        tries
            .into_iter()
            .find(|&cell| !self.board.is_foul(cell, self.attacker.opponent()))
    }

    fn play(&mut self, cell: Cell) {
        self.budget.count_node();
        self.board.play(cell);
    }

    fn five(&self, color: Color) -> Option<Cell> {
        (self.board.count(color, Threat::Five) > 0)
            .then(|| self.board.threats(color, Threat::Five).first())
            .flatten()
    }

    /// A line that ends in a four which cannot be stopped gets the defender's last try, and the five.
    fn played_out(&mut self, mut line: Vec<Cell>) -> Option<Vec<Point>> {
        let (&last, earlier) = line.split_last()?;
        earlier.iter().for_each(|&cell| self.board.play(cell));
        if !self.board.makes(last, self.attacker, Threat::Five) {
            self.board.play(last);
            let reply = self.last_try(last)?;
            self.board.play(reply);
            line.extend([reply, self.five(self.attacker)?]);
        }
        Some(line.into_iter().map(Cell::point).collect())
    }
}

type ByHash<T> = HashMap<u64, T, BuildHasherDefault<AlreadyHashed>>;

#[derive(Default)]
struct AlreadyHashed(u64);

impl Hasher for AlreadyHashed {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes
            .iter()
            .fold(self.0, |hash, &byte| hash << 8 | u64::from(byte));
    }

    fn write_u64(&mut self, hash: u64) {
        self.0 = hash;
    }
}
