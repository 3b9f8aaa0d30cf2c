//! Alpha-beta search below the root, with its pruning, reductions and extensions.

use super::node::Node;
use super::params::{self, Lateness, PLY};
use super::table::{Bound, TableEntry};
use super::{Claims, MAX_PLY, Search};
use crate::ai::board::Cell;
use crate::ai::score::{INFINITE, is_decisive, is_loss, loss_at, win_at};

/// How many of the moves that failed before a cutoff are penalised in the history.
const REMEMBERED_FAILURES: usize = 8;

/// What is known of a node before its moves are tried.
#[derive(Clone, Copy)]
struct NodeInfo {
    /// The opponent could make a winning four, as from an open three.
    is_threatened: bool,
    evaluation: i32,
    /// The best move according to the transposition table, or `Cell::NONE`.
    hash_move: Cell,
}

/// What the move loop does with the hash move.
#[derive(Clone, Copy, PartialEq, Eq)]
enum HashMoveMode {
    /// Search it first, with this much extra depth.
    First { extension: i32 },
    /// Leave it out, to learn how good the other moves are.
    Excluded,
}

#[derive(Clone, Copy)]
struct BestMove {
    cell: Cell,
    score: i32,
}

impl<'a> Search<'a> {
    /// The score of playing `cell`, with `node.depth` left after it.
    ///
    /// Without a `reduction` the move gets the full window, as the first move of a node should.
    pub(super) fn search_move(&mut self, cell: Cell, node: Node, reduction: Option<i32>) -> i32 {
        let hash = self.board.hash_after(cell);
        self.table.prefetch(hash);

        let claims = self.claims_at(node.depth);
        if let Some(claims) = claims {
            claims.claim(hash);
        }

        self.play(cell);
        let score = match reduction {
            None => -self.alpha_beta(node.child()),
            Some(reduction) => self.principal_variation_search(node, reduction),
        };
        self.board.undo();

        if let Some(claims) = claims {
            claims.release(hash);
        }
        score
    }

    /// The claims that apply to a move with `depth` left after it.
    #[inline]
    fn claims_at(&self, depth: i32) -> Option<&'a Claims> {
        // A leaf is done before another thread could gain by waiting for it.
        self.claims.filter(|_| depth >= PLY)
    }

    /// Whether another thread is searching this move.
    #[inline]
    pub(super) fn is_claimed(&self, cell: Cell, depth: i32) -> bool {
        let claims = self.claims_at(depth);
        claims.is_some_and(|claims| claims.is_claimed(self.board.hash_after(cell)))
    }

    /// Principal variation search (PVS) of the move just played from `node`. Most moves fail low,
    /// so cheap searches try to show that first.
    #[inline]
    fn principal_variation_search(&mut self, node: Node, reduction: i32) -> i32 {
        // Search with a null window, at reduced depth.
        let scout = node.with_null_window().child();
        let mut score = -self.alpha_beta(Node {
            depth: node.depth - reduction,
            expects_cutoff: true,
            ..scout
        });

        // If the move beats alpha, confirm that at full depth.
        if score > node.alpha && reduction > 0 && node.depth > 0 {
            score = -self.alpha_beta(scout);
        }

        // If it lies inside the window, find its exact score.
        if score > node.alpha && score < node.beta {
            score = -self.alpha_beta(node.child());
        }

        score
    }

    /// The score of the position on the board. Outside the window it is only a bound.
    fn alpha_beta(&mut self, node: Node) -> i32 {
        let Node {
            ply,
            depth,
            alpha,
            beta,
            ..
        } = node;

        if let Some(score) = self.terminal_score(ply) {
            return score;
        }

        // Forced move extension: the reply to a four costs no depth.
        if self.board.faces_four() {
            if (2..MAX_PLY).contains(&ply) {
                self.evaluations[ply] = self.evaluations[ply - 2];
            }
            return self.search_blocks(node);
        }

        if depth <= 0 || ply >= MAX_PLY || self.budget.is_spent {
            return self.quiescence(node);
        }

        // Mate distance pruning: any quicker win would have had a terminal score.
        if alpha >= win_at(ply + 5) {
            return alpha;
        }

        // Transposition table cutoff.
        let entry = self.table.probe(self.board.hash(), ply);
        if let Some(entry) = entry
            && !node.is_pv()
            && allows_cutoff(entry, node)
        {
            return entry.score;
        }

        let them = self.board.to_move().opponent();
        let is_threatened = self.board.winning_four(them).is_some();

        // Static evaluation, corrected by an earlier search where that proves it wrong.
        let mut evaluation = self.evaluate();
        self.evaluations[ply] = evaluation;
        let is_improving = ply >= 2 && evaluation > self.evaluations[ply - 2];
        if let Some(entry) = entry
            && !is_decisive(entry.score)
            && entry.is_conclusive(evaluation, evaluation)
        {
            evaluation = entry.score;
        }

        // Reverse futility pruning: the position looks too good for the opponent to allow it.
        if !node.is_pv()
            && !is_decisive(beta)
            && evaluation
                - self
                    .params
                    .futility_margin(depth, is_threatened, is_improving)
                >= beta
        {
            return evaluation;
        }

        // Look for a win by fours, unless an earlier visit has done so.
        if entry.is_none()
            && let Some(win) = self.quick_vcf(ply)
        {
            return win;
        }

        // Razoring: the position looks too bad for anything but a win by fours to save it.
        if !node.is_pv()
            && !is_decisive(alpha)
            && evaluation + self.params.razoring_margin(depth) <= alpha
        {
            return evaluation;
        }

        // After a hash collision, the stored move may lie on a stone.
        let hash_move = match entry {
            Some(entry) if self.board.empty_cells().contains(entry.best_move) => entry.best_move,
            _ => Cell::NONE,
        };
        let info = NodeInfo {
            is_threatened,
            evaluation,
            hash_move,
        };

        let extension = match entry {
            Some(entry) => self.singular_extension(node, info, entry),
            None => 0,
        };
        let best = self.search_moves(node, info, HashMoveMode::First { extension });

        // The score of a search that was cut short cannot be trusted later.
        if !self.budget.is_spent {
            self.store_result(node, best, hash_move);
        }

        best.score
    }

    /// The score of the best way to stop the opponent's four.
    #[inline]
    fn search_blocks(&mut self, mut node: Node) -> i32 {
        let mut best = -INFINITE;

        for block in self.board.forced_blocks() {
            best = best.max(self.search_move(block, node, None));
            if node.is_cutoff(best) {
                break;
            }
            node.alpha = node.alpha.max(best);
        }

        best
    }

    /// Quiescence search: stands pat on the evaluation, unless a run of fours wins.
    #[inline]
    fn quiescence(&mut self, node: Node) -> i32 {
        // An earlier search of this position, at any depth, knows more than the evaluation.
        if let Some(entry) = self.table.probe(self.board.hash(), node.ply)
            && entry.is_conclusive(node.alpha, node.beta)
        {
            return entry.score;
        }

        let evaluation = self.evaluate();
        if evaluation >= node.beta {
            return evaluation;
        }

        self.quick_vcf(node.ply).unwrap_or(evaluation)
    }

    /// Singular extension: the extra depth for a hash move that no other move comes close to.
    fn singular_extension(&mut self, node: Node, info: NodeInfo, entry: TableEntry) -> i32 {
        let is_reliable = entry.bound != Bound::Upper
            && entry.depth >= node.depth - params::SINGULAR_ENTRY_SLACK
            && !is_decisive(entry.score);
        if node.depth < self.params.singular_min_depth
            || info.hash_move == Cell::NONE
            || !is_reliable
        {
            return 0;
        }

        // Search the other moves at half depth, against a bound just under the hash move's score.
        let singular_beta = entry.score - self.params.singular_margin(node.depth);
        let verification = Node {
            depth: node.depth / 2,
            alpha: singular_beta - 1,
            beta: singular_beta,
            ..node
        };
        let best_other = self.search_moves(verification, info, HashMoveMode::Excluded);

        if best_other.score < singular_beta {
            self.params.singular_extension
        } else if singular_beta >= node.beta {
            // Negative extension: several moves would cut off, so this one needs less care.
            -self.params.singular_extension
        } else {
            0
        }
    }

    /// The move loop: searches the moves, most promising first, until one causes a cutoff.
    fn search_moves(&mut self, mut node: Node, info: NodeInfo, mode: HashMoveMode) -> BestMove {
        let us = self.board.to_move();
        let is_pv = node.is_pv();
        let depth = node.depth;

        // If no move answers the threat, the opponent makes a winning four and then a five.
        let mut best = BestMove {
            cell: Cell::NONE,
            score: loss_at(node.ply + 4),
        };
        let mut move_count = 0;

        // The hash move goes first. If it cuts off, no other move needs to be generated.
        if let HashMoveMode::First { extension } = mode
            && info.hash_move != Cell::NONE
            && !self.board.is_foul(info.hash_move, us)
        {
            let cell = info.hash_move;
            let depth_left = depth - self.move_cost(cell, info) + extension;
            let score = self.search_move(cell, node.with_depth(depth_left), None);
            best = BestMove { cell, score };

            if node.is_cutoff(score) {
                self.history
                    .record_cutoff(&self.board, node.ply, cell, &[], depth);
                return best;
            }

            node.alpha = node.alpha.max(score);
            move_count = 1;
        }

        // Move ordering: the policy's scores, plus the history's bonuses.
        let mut moves = self.spare_move_lists.pop().unwrap_or_default();
        let bonus = self.history.bonuses(&self.params, &self.board, node.ply);
        moves.generate(&mut self.board, &mut self.evaluator, bonus);

        let mut top_move_score = -INFINITE;
        let mut failures = [Cell::NONE; REMEMBERED_FAILURES];
        let mut postponed = Vec::new();

        while let Some((cell, move_score)) = moves.pop_best() {
            if cell == info.hash_move {
                top_move_score = top_move_score.max(move_score);
                continue;
            }
            if self.board.is_foul(cell, us) {
                continue;
            }

            top_move_score = top_move_score.max(move_score);
            let late = Lateness {
                depth,
                move_count,
                policy_gap: top_move_score - move_score,
                deficit: node.alpha - info.evaluation,
            };

            // Late move pruning. While every move so far loses, a late one may be the only defence.
            if !is_loss(best.score) && self.params.prunes(late, is_pv) {
                break;
            }

            // Late move reductions.
            let reduction =
                (move_count > 0).then(|| self.params.reduction(late, is_pv, node.expects_cutoff));
            let depth_left = depth - self.move_cost(cell, info);

            if move_count > 0 && self.is_claimed(cell, depth_left) {
                postponed.push((cell, depth_left, reduction));
                move_count += 1;
                continue;
            }

            let score = self.search_move(cell, node.with_depth(depth_left), reduction);

            if score > best.score || move_count == 0 {
                best = BestMove { cell, score };
                node.alpha = node.alpha.max(score);
            }

            // Beta cutoff.
            if node.is_cutoff(score) {
                self.history
                    .record_cutoff(&self.board, node.ply, cell, &failures, depth);
                break;
            }
            if self.budget.is_spent {
                break;
            }

            failures[move_count as usize % REMEMBERED_FAILURES] = cell;
            move_count += 1;
        }
        self.spare_move_lists.push(moves);

        // The moves that another thread was busy with.
        for (cell, depth_left, reduction) in postponed {
            if node.is_cutoff(best.score) || self.budget.is_spent {
                break;
            }

            let score = self.search_move(cell, node.with_depth(depth_left), reduction);
            if score > best.score {
                best = BestMove { cell, score };
                node.alpha = node.alpha.max(score);
            }
        }

        // With no move and no threat, the board is as good as full and the game is drawn.
        if best.cell == Cell::NONE && !info.is_threatened && mode != HashMoveMode::Excluded {
            best.score = 0;
        }

        best
    }

    /// The depth that a move uses up.
    #[inline]
    fn move_cost(&self, cell: Cell, info: NodeInfo) -> i32 {
        if self.board.makes_four(cell, self.board.to_move()) {
            self.params.four_cost
        } else if info.is_threatened {
            self.params.defence_cost
        } else {
            PLY
        }
    }

    #[inline]
    fn store_result(&self, node: Node, best: BestMove, hash_move: Cell) {
        let bound = if best.score >= node.beta {
            Bound::Lower
        } else if best.score <= node.alpha {
            Bound::Upper
        } else {
            Bound::Exact
        };

        // When every move fails low, none is known to be best, so the old hash move stays.
        let best_move = if bound == Bound::Upper {
            hash_move
        } else {
            best.cell
        };

        let entry = TableEntry {
            best_move,
            score: best.score,
            depth: node.depth,
            bound,
        };
        self.table.store(self.board.hash(), node.ply, entry);
    }
}

/// Whether `entry` can stand in for a search of `node`.
#[inline]
fn allows_cutoff(entry: TableEntry, node: Node) -> bool {
    if !entry.is_conclusive(node.alpha, node.beta) {
        return false;
    }

    // A win that fails high, or a loss that fails low, holds at any depth.
    let is_win = entry.score > 0;
    let fails_high = entry.score >= node.beta;
    entry.depth >= node.depth || (is_decisive(entry.score) && is_win == fails_high)
}
