//! Alpha-beta below the root: principal-variation search with a hash table, pruning, reductions and extensions.

mod history;
pub mod limits;
mod params;
mod quick_vcf;
mod root;
pub mod table;

use crate::ai::board::Board;
use crate::ai::board::cell::Cell;
use crate::ai::board::pattern::Threat;
use crate::ai::eval::policy::MoveList;
use crate::ai::eval::value::Evaluator;
use crate::ai::score::{DECISIVE, INFINITE, is_decisive, win_at};
use crate::ai::search::history::History;
use crate::ai::search::limits::{Budget, Limits};
use crate::ai::search::params::PLY;
use crate::ai::search::table::{Bound, TableEntry, TranspositionTable};

pub const MAX_PLY: usize = 128;

pub struct Search<'a> {
    pub board: Board,
    pub evaluator: Evaluator,
    pub budget: Budget<'a>,
    pub limits: Limits,
    pub table: &'a TranspositionTable,
    history: History,
    /// Spare lists, kept to save allocations.
    move_lists: Vec<MoveList>,
}

/// A position to search: how far from the root, how deep, and between which scores.
#[derive(Clone, Copy)]
pub struct Node {
    pub ply: usize,
    pub depth: i32,
    pub alpha: i32,
    pub beta: i32,
}

impl Node {
    fn is_principal(self) -> bool {
        self.beta - self.alpha > 1
    }
}

/// What is known of a node before its moves are tried.
#[derive(Clone, Copy)]
struct NodeInfo {
    /// The opponent has an open three, or the like.
    threatened: bool,
    /// The move that was best here before, or `Cell::NONE`.
    hash_move: Cell,
}

impl<'a> Search<'a> {
    pub fn new(
        board: Board,
        evaluator: Evaluator,
        table: &'a TranspositionTable,
        limits: Limits,
        budget: Budget<'a>,
    ) -> Search<'a> {
        Search {
            board,
            evaluator,
            budget,
            limits,
            table,
            history: History::new(),
            move_lists: Vec::new(),
        }
    }

    #[inline]
    pub fn play(&mut self, cell: Cell) {
        self.budget.count_node();
        self.board.play(cell);
    }

    #[inline]
    pub fn undo(&mut self) {
        self.board.undo();
        self.evaluator.rewind(&self.board);
    }

    /// The score of playing `cell`, with `node.depth` left after it. Given a `reduction`, a narrow and shallower search
    /// first tries to dismiss it.
    pub fn score_move(
        &mut self,
        cell: Cell,
        Node {
            ply,
            depth,
            alpha,
            beta,
        }: Node,
        reduction: Option<i32>,
    ) -> i32 {
        self.play(cell);
        let mut search = |depth, beta: i32| {
            -self.node(Node {
                ply: ply + 1,
                depth,
                alpha: -beta,
                beta: -alpha,
            })
        };
        let score = match reduction {
            None => search(depth, beta),
            Some(reduction) => {
                let mut score = search(depth - reduction, alpha + 1);
                if score > alpha && reduction > 0 && depth > 0 {
                    score = search(depth, alpha + 1);
                }
                if score > alpha && score < beta {
                    search(depth, beta)
                } else {
                    score
                }
            }
        };
        self.undo();
        score
    }

    fn node(
        &mut self,
        node @ Node {
            ply,
            depth,
            alpha,
            beta,
        }: Node,
    ) -> i32 {
        if let Some(score) = self.decided(ply) {
            return score;
        }
        let them = self.board.to_move().opponent();
        if let Some(block) = self.forced_block() {
            // The reply to a four costs no depth.
            return self.score_move(block, node, None);
        }
        if depth <= 0 || ply >= MAX_PLY || self.budget.is_spent {
            let evaluation = self.evaluate();
            return if evaluation >= beta {
                evaluation
            } else {
                self.win_by_fours(ply).unwrap_or(evaluation)
            };
        }
        if alpha >= win_at(ply + 5) {
            return alpha;
        }
        let known = self.table.find(self.board.hash(), ply);
        if let Some(known) = known.filter(|it| !node.is_principal() && it.settles(alpha, beta))
            && (known.depth >= depth
                || is_decisive(known.score) && (known.score > 0) == (known.score >= beta))
        {
            return known.score;
        }
        let threatened = self.board.winning_four(them).is_some();
        let mut evaluation = self.evaluate();
        if let Some(known) =
            known.filter(|it| !is_decisive(it.score) && it.settles(evaluation, evaluation))
        {
            evaluation = known.score;
        }
        if !node.is_principal()
            && !is_decisive(beta)
            && evaluation - params::futility(depth, threatened) >= beta
        {
            return evaluation;
        }
        if known.is_none()
            && let Some(win) = self.win_by_fours(ply)
        {
            return win;
        }
        if !node.is_principal()
            && !is_decisive(alpha)
            && evaluation + params::razoring(depth) <= alpha
        {
            return evaluation;
        }
        let hash_move = known
            .map(|known| known.best)
            .filter(|&best| self.board.empty().contains(best))
            .unwrap_or(Cell::NONE);
        let info = NodeInfo {
            threatened,
            hash_move,
        };
        // With no move to try first, a shallower search is better value.
        let node = if hash_move == Cell::NONE && depth >= params::BLIND_DEPTH {
            Node {
                depth: depth - params::BLIND_REDUCTION,
                ..node
            }
        } else {
            node
        };
        let extension = known.map_or(0, |known| self.singular_extension(node, info, known));
        let (best, score) = self.best_move(node, info, Some(extension));
        if !self.budget.is_spent {
            let bound = if score >= beta {
                Bound::Lower
            } else if score <= alpha {
                Bound::Upper
            } else {
                Bound::Exact
            };
            let best = if bound == Bound::Upper {
                hash_move
            } else {
                best
            };
            self.table.store(
                self.board.hash(),
                ply,
                TableEntry {
                    best,
                    score,
                    depth,
                    bound,
                },
            );
        }
        score
    }

    /// More depth for a favourite that no other move comes close to.
    fn singular_extension(&mut self, node: Node, info: NodeInfo, known: TableEntry) -> i32 {
        let is_reliable = known.bound != Bound::Upper
            && known.depth >= node.depth - 3 * PLY
            && !is_decisive(known.score);
        if node.depth < params::SINGULAR_DEPTH || info.hash_move == Cell::NONE || !is_reliable {
            return 0;
        }
        let beta = known.score - params::singularity(node.depth);
        let (_, others) = self.best_move(
            Node {
                depth: node.depth / 2,
                alpha: beta - 1,
                beta,
                ..node
            },
            info,
            None,
        );
        if others < beta {
            params::SINGULAR_EXTENSION
        } else if beta >= node.beta {
            // Several moves would do, so this one needs less care.
            -params::SINGULAR_EXTENSION
        } else {
            0
        }
    }

    /// The favourite goes first, with its extension. Without one it is left out.
    fn best_move(&mut self, mut node: Node, info: NodeInfo, extension: Option<i32>) -> (Cell, i32) {
        let (me, depth, is_principal) = (self.board.to_move(), node.depth, node.is_principal());
        node.depth -= params::move_cost(info.threatened);
        let (mut best, mut tried) = ((Cell::NONE, -win_at(node.ply + 4)), 0);
        if let Some(extension) = extension
            .filter(|_| info.hash_move != Cell::NONE && !self.board.is_foul(info.hash_move, me))
        {
            best = (
                info.hash_move,
                self.score_move(
                    info.hash_move,
                    Node {
                        depth: node.depth + extension,
                        ..node
                    },
                    None,
                ),
            );
            (node.alpha, tried) = (node.alpha.max(best.1), 1);
            if best.1 >= node.beta.min(DECISIVE) {
                self.history.note(&self.board, node.ply, best.0, &[], depth);
                return best;
            }
        }
        let mut moves = self.move_lists.pop().unwrap_or_default();
        let bonus = self.history.bonuses(&self.board, node.ply);
        moves.fill(&mut self.board, &mut self.evaluator, bonus);
        let (mut top_move_score, mut failures) = (-INFINITE, [Cell::NONE; 8]);
        while let Some((cell, move_score)) = moves.take_best() {
            if cell != info.hash_move && self.board.is_foul(cell, me) {
                continue;
            }
            top_move_score = top_move_score.max(move_score);
            if cell == info.hash_move {
                continue;
            }
            let doubt = top_move_score - move_score;
            // While every move so far loses, a late one may be the only defence.
            if best.1 > -DECISIVE && params::is_too_late(depth, tried, doubt) {
                break;
            }
            let reduction =
                (tried > 0).then(|| params::reduction(depth, tried, doubt, is_principal));
            let score = self.score_move(cell, node, reduction);
            if score > best.1 || tried == 0 {
                (best, node.alpha) = ((cell, score), node.alpha.max(score));
            }
            if score >= node.beta.min(DECISIVE) {
                self.history
                    .note(&self.board, node.ply, cell, &failures, depth);
            }
            if score >= node.beta.min(DECISIVE) || self.budget.is_spent {
                break;
            }
            failures[tried as usize % failures.len()] = cell;
            tried += 1;
        }
        self.move_lists.push(moves);
        // With no move and no threat, the board is as good as full.
        if best.0 == Cell::NONE && !info.threatened && extension.is_some() {
            (Cell::NONE, 0)
        } else {
            best
        }
    }

    fn evaluate(&mut self) -> i32 {
        let Limits { noise, seed, .. } = self.limits;
        let chance = ((self.board.hash() ^ seed).wrapping_mul(0x2545_f491_4f6c_dd1d) >> 48) as i32;
        self.evaluator.evaluate(&self.board) + ((chance * (2 * noise + 1)) >> 16) - noise
    }

    pub fn forced_block(&self) -> Option<Cell> {
        let them = self.board.to_move().opponent();
        (self.board.count(them, Threat::Five) > 0)
            .then(|| self.board.threats(them, Threat::Five).first())
            .flatten()
    }

    /// The score of a position that needs no search.
    pub fn decided(&mut self, ply: usize) -> Option<i32> {
        let (me, them) = (self.board.to_move(), self.board.to_move().opponent());
        if self.board.count(me, Threat::Five) > 0 {
            return Some(win_at(ply + 1));
        }
        if let Some(block) = self.forced_block() {
            return (self.board.count(them, Threat::Five) > 1 || self.board.is_foul(block, me))
                .then(|| -win_at(ply + 2));
        }
        if self.board.winning_four(me).is_some() {
            return Some(win_at(ply + 3));
        }
        let forks = self.board.count(me, Threat::FourThree) > 0
            || self.board.count(me, Threat::DoubleThree) > 0;
        // Only a four could answer a fork. Black's forks in renju may be fouls, and are left to the search.
        (forks
            && self.limits.fours > 0
            && !self.board.rule.has_fouls(me)
            && !self.board.has_fours(them))
        .then(|| win_at(ply + 5))
    }
}
