//! The game-tree search, and the state that one thread needs for it.
//!
//! `root` deepens iteratively and calls `alpha_beta`, whose leaves call `quick_vcf`. The numbers
//! that tune them are in `params`. Threads share only the transposition table and their `claims`.

mod alpha_beta;
mod claims;
mod history;
mod limits;
mod move_list;
mod node;
mod pace;
mod params;
mod quick_vcf;
mod root;
mod table;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64};

pub use claims::Claims;
use history::History;
pub use limits::{Budget, Limits};
use move_list::MoveList;
pub use pace::TimeShare;
pub use params::Params;
pub use root::{Iteration, RootMove};
pub use table::TranspositionTable;

use super::board::{Board, Cell, Threat};
use super::eval::{Evaluator, Weights};
use super::score::{loss_at, win_at};

/// Nodes this far from the root are leaves, whatever depth they have left.
const MAX_PLY: usize = 128;

/// One thread's search of one position.
pub struct Search<'a> {
    board: Board,
    evaluator: Evaluator,
    budget: Budget<'a>,
    limits: Limits,
    params: Params,
    table: &'a TranspositionTable,
    /// What the other threads are busy with, if there are any.
    claims: Option<&'a Claims>,
    /// The evaluation at each ply of the current line.
    evaluations: [i32; MAX_PLY],
    history: History,
    /// Lists that finished nodes have handed back, so that the next nodes need not allocate.
    spare_move_lists: Vec<MoveList>,
}

impl<'a> Search<'a> {
    pub fn new(
        board: Board,
        weights: Arc<Weights>,
        params: Params,
        table: &'a TranspositionTable,
        limits: Limits,
        stop: &'a AtomicBool,
    ) -> Search<'a> {
        Search {
            evaluator: Evaluator::new(weights, &board),
            board,
            budget: Budget::new(limits.nodes, limits.deadline, stop),
            limits,
            params,
            table,
            claims: None,
            evaluations: [0; MAX_PLY],
            history: History::new(),
            spare_move_lists: Vec::new(),
        }
    }

    /// Makes it add its nodes to `total` as it goes, for another thread to read.
    pub fn count_nodes_in(&mut self, total: &'a AtomicU64) {
        self.budget.shared_total = Some(total);
    }

    /// Makes it divide the work with the other searches that use `claims`.
    pub fn share_work(&mut self, claims: &'a Claims) {
        self.claims = Some(claims);
    }

    /// How many nodes it has searched so far.
    pub fn nodes(&self) -> u64 {
        self.budget.nodes
    }

    #[inline]
    fn play(&mut self, cell: Cell) {
        self.budget.count_node();
        self.board.play(cell);
    }

    /// The static evaluation, with the noise that the limits ask for.
    fn evaluate(&mut self) -> i32 {
        const HASH_MULTIPLIER: u64 = 0x2545_f491_4f6c_dd1d;
        const RANDOM_BITS: u32 = 16;

        // The noise comes from the hash, so that a position is always misjudged in the same way.
        let Limits { noise, seed, .. } = self.limits;
        let mixed = (self.board.hash() ^ seed).wrapping_mul(HASH_MULTIPLIER);
        let random = (mixed >> (u64::BITS - RANDOM_BITS)) as i32;
        let error = ((random * (2 * noise + 1)) >> RANDOM_BITS) - noise;

        let evaluate = || self.evaluator.evaluate(&self.board);
        self.table.evaluation(self.board.hash(), evaluate) + error
    }

    /// The score of a position that is won or lost so plainly that it needs no search.
    fn terminal_score(&mut self, ply: usize) -> Option<i32> {
        let us = self.board.to_move();
        let them = us.opponent();

        if self.board.can_make(us, Threat::Five) {
            return Some(win_at(ply + 1));
        }

        // A four must be blocked, which fails if there are two or if the block is a foul.
        if self.board.faces_four() {
            return (!self.board.can_block_four()).then(|| loss_at(ply + 2));
        }

        if self.board.winning_four(us).is_some() {
            return Some(win_at(ply + 3));
        }

        // Only a four could answer a fork. Black's forks in renju may be fouls, so they are left to
        // the search.
        let can_fork = self.board.can_make(us, Threat::FourThree)
            || self.board.can_make(us, Threat::DoubleThree);
        let fork_wins = can_fork
            && self.limits.max_fours > 0
            && !self.board.rule.has_fouls(us)
            && !self.board.can_make_four(them);
        fork_wins.then(|| win_at(ply + 5))
    }
}
