//! Alpha-beta below the root: principal-variation search with a hash table, pruning and reductions.

use std::sync::atomic::{AtomicBool, Ordering};

use super::board::Board;
use super::cell::Cell;
use super::level::Skill;
use super::moves::{self, Move};
use super::score::{DECISIVE, INFINITE, is_decisive, win_at};
use super::table::{Bound, Finding, Table};
use super::threat::Threat;

const MAX_PLY: usize = 96;
const FUTILITY_PER_PLY: i32 = 90;

pub struct Search<'a> {
    pub board: Board,
    table: Table,
    skill: Skill,
    stop: &'a AtomicBool,
    nodes: u64,
    /// One list for each ply, kept to spare allocations.
    move_lists: Vec<Vec<Move>>,
}

impl<'a> Search<'a> {
    pub fn new(board: Board, skill: Skill, stop: &'a AtomicBool) -> Search<'a> {
        let table = Table::for_nodes(skill.nodes);
        Search { board, table, skill, stop, nodes: 0, move_lists: vec![Vec::new(); MAX_PLY] }
    }

    /// Once this is true it stays true, and scores mean nothing.
    pub fn out_of_budget(&self) -> bool {
        self.nodes >= self.skill.nodes || self.stop.load(Ordering::Relaxed)
    }

    pub(super) fn play(&mut self, cell: Cell) {
        self.nodes += 1;
        self.board.play(cell);
    }

    /// The score of playing `cell`. Given a `reduction`, a narrow and shallower search first tries to dismiss it.
    pub fn score_move(
        &mut self,
        cell: Cell,
        ply: usize,
        depth: i32,
        reduction: Option<i32>,
        window: (i32, i32),
    ) -> i32 {
        let (alpha, beta) = window;
        self.play(cell);
        let mut search = |depth, beta: i32| -self.node(ply + 1, depth, -beta, -alpha);
        let score = match reduction {
            None => search(depth, beta),
            Some(reduction) => {
                let mut score = search(depth - reduction, alpha + 1);
                if score > alpha && reduction > 0 {
                    score = search(depth, alpha + 1);
                }
                if score > alpha && score < beta { search(depth, beta) } else { score }
            }
        };
        self.board.undo();
        score
    }

    fn node(&mut self, ply: usize, depth: i32, alpha: i32, beta: i32) -> i32 {
        if let Some(score) = self.decided(ply) {
            return score;
        }
        let them = self.board.to_move().opponent();
        let in_check = self.board.count(them, Threat::Five) > 0;
        let evaluation = self.board.evaluate().clamp(-DECISIVE / 2, DECISIVE / 2);
        if ply >= MAX_PLY || self.out_of_budget() {
            return evaluation;
        }
        if depth <= 0 && !in_check {
            let hopeful = evaluation < beta;
            return hopeful.then(|| self.win_by_fours(ply, self.skill.fours, true)).flatten().unwrap_or(evaluation);
        }
        let narrow = beta - alpha == 1;
        let known = self.table.find(self.board.hash(), ply);
        if let Some(known) = known.filter(|known| narrow && known.depth >= depth && known.settles(alpha, beta)) {
            return known.score;
        }
        let threatened = in_check || self.board.count(them, Threat::WinningFour) > 0;
        if narrow && !threatened && !is_decisive(beta) && evaluation - FUTILITY_PER_PLY * depth >= beta {
            return evaluation;
        }
        let mut moves = std::mem::take(&mut self.move_lists[ply]);
        moves::generate(&self.board, &mut moves);
        if let Some(first) = known.and_then(|known| moves.iter_mut().find(|next| next.cell == known.best)) {
            first.urgency = i32::MAX;
        }
        // The reply to a four is forced, so it costs no depth.
        let depth_after = if in_check { depth } else { depth - 1 };
        let (best, score) = self.best_of(&mut moves, ply, depth_after, threatened, (alpha, beta));
        self.move_lists[ply] = moves;
        let bound = match score {
            _ if score >= beta => Bound::Lower,
            _ if score <= alpha => Bound::Upper,
            _ => Bound::Exact,
        };
        self.table.store(self.board.hash(), ply, Finding { best, score, depth, bound });
        score
    }

    fn best_of(
        &mut self,
        moves: &mut Vec<Move>,
        ply: usize,
        depth: i32,
        threatened: bool,
        window: (i32, i32),
    ) -> (Cell, i32) {
        let (mut alpha, beta) = window;
        let mut best = (Cell::NONE, if moves.is_empty() { 0 } else { -INFINITE });
        let mut tried: i32 = 0;
        while let Some(Move { cell, .. }) = moves::take_best(moves) {
            // While every move so far loses, a late one may be the only defence.
            if !threatened && best.1 > -DECISIVE && tried > 5 + 3 * depth {
                break;
            }
            let quiet = !threatened && self.board.worth(cell, self.board.to_move()).threat == Threat::Quiet;
            let reduction =
                (tried > 0).then(|| if quiet && depth > 1 { (tried * depth).ilog2() as i32 / 2 } else { 0 });
            let score = self.score_move(cell, ply, depth, reduction, (alpha, beta));
            tried += 1;
            if score > best.1 {
                best = (cell, score);
                alpha = alpha.max(score);
            }
            if alpha >= beta || score >= DECISIVE || self.out_of_budget() {
                break;
            }
        }
        best
    }

    /// The score of a position that needs no search.
    fn decided(&self, ply: usize) -> Option<i32> {
        let (me, them) = (self.board.to_move(), self.board.to_move().opponent());
        match self.board.count(them, Threat::Five) {
            _ if self.board.count(me, Threat::Five) > 0 => Some(win_at(ply + 1)),
            0 if self.board.count(me, Threat::WinningFour) > 0 => Some(win_at(ply + 3)),
            2.. => Some(-win_at(ply + 2)),
            _ => None,
        }
    }
}
