//! The search at the root: iterative deepening, aspiration windows and the principal variation.

use std::cmp::Reverse;
use std::collections::VecDeque;

use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;

use super::Search;
use super::move_list::MoveList;
use super::node::Node;
use super::pace::Pace;
use super::params::{self, Lateness, PLY};
use crate::ai::board::{Cell, CellSet, Threat};
use crate::ai::score::{DECISIVE, INFINITE, is_decisive, is_loss};

/// Once the result is known, so many more iterations look for a quicker win or a longer defence.
const ITERATIONS_AFTER_DECISION: i32 = 2;
const MAX_VARIATION_LENGTH: usize = 24;

#[derive(Clone, Copy)]
pub struct RootMove {
    pub cell: Cell,
    /// The score from the last search in which the move was among the best, or was proven to lose.
    pub score: i32,
    /// The policy's score, for move ordering.
    move_score: i32,
}

impl RootMove {
    fn new(cell: Cell, move_score: i32) -> RootMove {
        RootMove {
            cell,
            score: 0,
            move_score,
        }
    }
}

/// What the search has found so far.
#[derive(Clone)]
pub struct Iteration {
    /// Every legal move that was worth searching, best first. It is empty only if none is legal.
    pub moves: Vec<RootMove>,
    /// The depth of the last complete iteration, in plies.
    pub depth: i32,
}

impl Search<'_> {
    /// Searches one ply deeper at a time, until a limit is reached or the result is known. It never
    /// starts with an `excluded` move, and it calls `report` after each iteration.
    pub fn iterative_deepening(
        &mut self,
        excluded: &CellSet,
        mut report: impl FnMut(&mut Self, &Iteration),
    ) -> Iteration {
        let mut result = Iteration {
            moves: self.root_moves(excluded),
            depth: 0,
        };
        let lines = self.limits.lines.min(result.moves.len());
        if lines == 0 {
            return result;
        }

        let usual_time = self.limits.usual_time;
        let mut pace = usual_time.map(|time| Pace::new(time, self.params));
        let mut decided_iterations = 0;

        for depth in 1..=self.limits.depth {
            // Multi-PV: each line is the best of the moves that the lines before it left over.
            let moves = &mut result.moves;
            for line in 0..lines {
                self.aspiration_search(&mut moves[line..], depth);
                if self.budget.is_spent {
                    moves[..lines].sort_by_key(|root_move| Reverse(root_move.score));
                    return result;
                }

                moves[..=line].sort_by_key(|root_move| Reverse(root_move.score));
            }
            result.depth = depth;
            report(self, &result);

            let (best, others) = result.moves.split_at(lines);
            if best.iter().all(|root_move| is_decisive(root_move.score)) {
                decided_iterations += 1;
            }
            let is_forced = others.iter().all(|root_move| is_loss(root_move.score));
            if decided_iterations > ITERATIONS_AFTER_DECISION
                || (is_forced && lines == 1 && self.limits.stops_if_forced)
            {
                break;
            }

            if let Some(pace) = &mut pace {
                pace.record_iteration(depth, best[0].cell, best[0].score);
                if !pace.allows_another_iteration() {
                    break;
                }
            }
        }

        result
    }

    /// The moves to search, in the policy's order.
    fn root_moves(&mut self, excluded: &CellSet) -> Vec<RootMove> {
        let allowed = self.board.empty_cells().without(excluded);
        let obvious = self.obvious_moves(&allowed);
        if !obvious.is_empty() {
            return obvious
                .into_iter()
                .map(|cell| RootMove::new(cell, 0))
                .collect();
        }

        let mut moves = self.policy_moves(&allowed);
        if moves.is_empty() {
            let cells = self.last_resort_moves(&allowed);
            moves.extend(cells.into_iter().map(|cell| RootMove::new(cell, 0)));
        }

        // Equal moves, such as mirror images, come in an order that the seed decides.
        moves.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(self.limits.seed));
        moves.sort_by_key(|root_move| Reverse(root_move.move_score));
        moves
    }

    /// The moves beside which no other needs a search: a five, the legal blocks of a four, or a
    /// winning four.
    fn obvious_moves(&mut self, allowed: &CellSet) -> Vec<Cell> {
        let us = self.board.to_move();
        let mut first_legal = |color, threat| {
            let cells = self.board.threats(color, threat) & allowed;
            Vec::from_iter(self.legal_cells(cells).next())
        };

        let five = first_legal(us, Threat::Five);
        let block = first_legal(us.opponent(), Threat::Five);
        let winning_four = first_legal(us, Threat::WinningFour);

        if !five.is_empty() {
            five
        } else if self.board.can_block_four() {
            let blocks = self.board.forced_blocks();
            blocks.filter(|&cell| allowed.contains(cell)).collect()
        } else if self.board.faces_four() {
            // A winning four comes too late against a four that cannot be stopped.
            block
        } else {
            winning_four
        }
    }

    /// The legal moves among the policy's candidates.
    fn policy_moves(&mut self, allowed: &CellSet) -> Vec<RootMove> {
        let us = self.board.to_move();
        let mut candidates = MoveList::default();
        candidates.generate(&mut self.board, &mut self.evaluator, |_| 0);

        let mut moves = Vec::new();
        while let Some((cell, move_score)) = candidates.pop_best() {
            if allowed.contains(cell) && !self.board.is_foul(cell, us) {
                moves.push(RootMove::new(cell, move_score));
            }
        }
        moves
    }

    /// The moves for when the policy has no legal one.
    fn last_resort_moves(&mut self, allowed: &CellSet) -> Vec<Cell> {
        // Even a lost side blocks something, since the opponent still has to find the win.
        let them = self.board.to_move().opponent();
        let blocks = self.board.threats(them, Threat::WinningFour) & allowed;
        let nearby = self.evaluator.near_stones(&self.board) & allowed;

        for cells in [blocks, nearby] {
            let legal: Vec<Cell> = self.legal_cells(cells).collect();
            if !legal.is_empty() {
                return legal;
            }
        }

        self.legal_cells(*allowed).take(1).collect()
    }

    fn legal_cells(&mut self, cells: CellSet) -> impl Iterator<Item = Cell> {
        let us = self.board.to_move();
        let board = &mut self.board;
        cells.iter().filter(move |&cell| !board.is_foul(cell, us))
    }

    /// Brings the best of `moves` to the front. The search starts with an aspiration window around
    /// the last score, and widens it until the new score falls inside.
    fn aspiration_search(&mut self, moves: &mut [RootMove], iteration: i32) {
        let mut margin = self.params.aspiration_margin;
        let mut node = Node::root(iteration * PLY);

        let last_score = moves[0].score;
        if iteration >= params::ASPIRATION_MIN_ITERATION && !is_decisive(last_score) {
            node.alpha = last_score - margin;
            node.beta = last_score + margin;
        }

        loop {
            let score = self.search_root(moves, node);

            // Proven losses sink to the end, so that a search that is cut short does not play one.
            // All other moves keep their order.
            moves.sort_by_key(|root_move| Reverse(root_move.score.min(-DECISIVE + 1)));
            if self.budget.is_spent {
                return;
            }

            margin = if is_decisive(score) {
                2 * INFINITE
            } else {
                2 * margin
            };

            if score <= node.alpha {
                node.alpha = (score - margin).max(-INFINITE);
            } else if score >= node.beta {
                node.beta = (score + margin).min(INFINITE);
            } else {
                return;
            }
        }
    }

    /// The root's move loop. It returns the best score, and puts each new best move first.
    fn search_root(&mut self, moves: &mut [RootMove], mut node: Node) -> i32 {
        let depth = node.depth;
        node.depth -= PLY;

        let move_scores = moves.iter().map(|root_move| root_move.move_score);
        let top_move_score = move_scores.max().unwrap_or(0);
        let mut best_score = -INFINITE;

        // A move's rank is its place in the order that this search started with.
        let cells = moves.iter().map(|root_move| root_move.cell);
        let mut queue: VecDeque<(usize, Cell)> = cells.enumerate().collect();
        let mut postponed = CellSet::default();

        while let Some((rank, cell)) = queue.pop_front()
            && best_score < node.beta
        {
            let index = moves.iter().position(|root_move| root_move.cell == cell);
            let index = index.expect("the moves are only reordered");
            let root_move = moves[index];

            // Proven losses come last, and matter only if every other move loses too.
            if is_loss(root_move.score) && !is_loss(best_score) {
                continue;
            }

            let late = Lateness {
                depth,
                move_count: rank as i32,
                policy_gap: top_move_score - root_move.move_score,
                deficit: 0,
            };
            if !is_loss(best_score) && self.params.prunes_at_root(depth, late.policy_gap) {
                continue;
            }

            if rank > 0 && !postponed.contains(cell) && self.is_claimed(cell, node.depth) {
                postponed.insert(cell);
                queue.push_back((rank, cell));
                continue;
            }

            // Late move reductions.
            let reduction = (rank > 0).then(|| self.params.reduction(late, true, false));

            let score = self.search_move(cell, node, reduction);
            if self.budget.is_spent {
                break;
            }
            best_score = best_score.max(score);

            if score > node.alpha {
                node.alpha = score;
                moves[index].score = score;
                moves[..=index].rotate_right(1);
            } else if is_loss(best_score) || (is_loss(score) && !is_loss(node.alpha)) {
                // A score that fails low is only a bound, and worth keeping only as a proven loss.
                moves[index].score = score;
            }
        }

        best_score
    }

    /// The line of play that the search expects, starting with `first`.
    pub fn principal_variation(&mut self, first: Cell) -> Vec<Cell> {
        let mut line = Vec::new();
        let mut next = Some(first);

        while let Some(cell) = next
            && line.len() < MAX_VARIATION_LENGTH
        {
            let mover = self.board.to_move();
            if !self.board.empty_cells().contains(cell) || self.board.is_foul(cell, mover) {
                break;
            }

            let wins = self.board.makes(cell, mover, Threat::Five);
            self.board.play(cell);
            line.push(cell);
            if wins {
                break;
            }

            next = self.expected_move();
        }

        for _ in &line {
            self.board.undo();
        }
        line
    }

    /// The move that the search expects. The table holds none where the move is forced or wins.
    fn expected_move(&mut self) -> Option<Cell> {
        let us = self.board.to_move();
        let entry = self.table.probe(self.board.hash(), 0);

        self.board
            .five(us)
            .or(self.board.forced_blocks().next())
            .or(self.board.winning_four(us))
            .or(entry.map(|entry| entry.best_move))
    }
}
