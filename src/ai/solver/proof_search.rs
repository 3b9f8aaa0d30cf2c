//! Depth-first proof-number search (df-pn), which finds victories by continuous threats.
//!
//! It is written in negamax form: proof numbers are from the view of the side to move. The attacker
//! wins by forcing a five, and the defender by outlasting the threats.

use std::collections::VecDeque;

use super::Solver;
use super::hash_map::PositionMap;
use super::threats::{MAX_THREAT_FOURS, ProofMove, ThreatScope};
use crate::ai::board::{Cell, Threat};
use crate::ai::search::Budget;

/// The searches of the two scopes take turns of so many nodes.
const NODES_PER_TURN: u64 = 20_000;

/// An attack looks twice as hard for each `DOUBLING_SCORE` by which its evaluation falls short of
/// `SURE_SCORE`, up to `MAX_DOUBLINGS` times.
const SURE_SCORE: i32 = 1000;
const DOUBLING_SCORE: f32 = 160.0;
const MAX_DOUBLINGS: f32 = 10.0;

/// The proof number of what cannot be proved. It leaves room for sums not to overflow.
const INFINITY: u32 = u32::MAX / 4;

/// So many moves, with their nodes, take about a gigabyte.
const MAX_STORED_MOVES: usize = 60_000_000;
/// A node without its moves takes as much memory as so many moves.
const NODE_SIZE_IN_MOVES: usize = 12;

/// Estimates of the work that is left to settle a position.
#[derive(Clone, Copy, PartialEq, Eq)]
struct ProofNumbers {
    /// The work of showing that the side to move wins.
    proof: u32,
    /// The work of showing that it loses.
    disproof: u32,
}

impl ProofNumbers {
    const WON: ProofNumbers = ProofNumbers {
        proof: 0,
        disproof: INFINITY,
    };
    const LOST: ProofNumbers = ProofNumbers {
        proof: INFINITY,
        disproof: 0,
    };
    /// Thresholds that only a settled position reaches.
    const UNLIMITED: ProofNumbers = ProofNumbers {
        proof: INFINITY,
        disproof: INFINITY,
    };
}

/// An expanded position.
pub struct ProofNode {
    numbers: ProofNumbers,
    /// Once it is settled, the number of plies to the end against the best defence found.
    length: u16,
    /// How many times harder than the easiest attack this one looks.
    difficulty: u16,
    moves: Box<[ProofMove]>,
}

impl ProofNode {
    fn settled(numbers: ProofNumbers, length: usize) -> ProofNode {
        ProofNode {
            numbers,
            length: length as u16,
            difficulty: 1,
            moves: Box::default(),
        }
    }

    /// A node whose moves are still to be searched. With no moves, it is lost in `losing_length`.
    fn with_moves(moves: Vec<ProofMove>, losing_length: usize) -> ProofNode {
        if moves.is_empty() {
            return ProofNode::settled(ProofNumbers::LOST, losing_length);
        }

        ProofNode {
            numbers: ProofNumbers {
                proof: 1,
                disproof: 1,
            },
            length: 0,
            difficulty: 1,
            moves: moves.into(),
        }
    }
}

/// A move, and what is known of the position after it.
#[derive(Clone, Copy)]
struct Child {
    cell: Cell,
    numbers: ProofNumbers,
    length: u16,
}

/// The child to work on next.
struct Selection {
    best: Child,
    /// The disproof number of the second best child.
    runner_up: u32,
}

impl Solver<'_> {
    /// A win by threats for the attacker, whichever side is to move.
    pub(super) fn find_vct(&mut self) -> Option<Vec<Cell>> {
        let attacker_wins = if self.is_attackers_turn() {
            ProofNumbers::WON
        } else {
            ProofNumbers::LOST
        };

        // Each scope has a tree of its own, and they take turns.
        let mut searches = VecDeque::from([
            (ThreatScope::NARROW, PositionMap::default()),
            (ThreatScope::WIDE, PositionMap::default()),
        ]);

        while let Some((scope, tree)) = searches.pop_front()
            && !self.budget.is_spent
        {
            self.scope = scope;
            self.tree = tree;
            self.turn_ends_at = self.budget.nodes + NODES_PER_TURN;
            self.df_pn(ProofNumbers::UNLIMITED);

            let numbers = self.tree.get(&self.board.hash())?.numbers;
            if numbers == attacker_wins {
                return self.proven_line();
            }

            let is_settled = numbers == ProofNumbers::WON || numbers == ProofNumbers::LOST;
            if !is_settled {
                searches.push_back((scope, std::mem::take(&mut self.tree)));
            }
        }

        None
    }

    /// Works on the position on the board until one of its numbers reaches its threshold.
    fn df_pn(&mut self, thresholds: ProofNumbers) {
        // The node leaves the tree while it is worked on, so that the tree can grow meanwhile.
        let hash = self.board.hash();
        let Some(mut node) = self.tree.remove(&hash).or_else(|| self.expand()) else {
            return;
        };

        while !node.moves.is_empty() && !self.budget.is_spent {
            let Selection { best, runner_up } = self.update_and_select(&mut node);
            if node.numbers.proof >= thresholds.proof
                || node.numbers.disproof >= thresholds.disproof
                || self.budget.nodes > self.turn_ends_at
            {
                break;
            }

            // The 1 + epsilon trick: going a quarter past the runner-up saves switching back and
            // forth between the two.
            let switch_at = runner_up.saturating_add(runner_up / 4 + 1);
            let headroom = thresholds.disproof - node.numbers.disproof;
            let child_thresholds = ProofNumbers {
                proof: (best.numbers.proof + headroom).min(INFINITY),
                disproof: thresholds.proof.min(switch_at),
            };

            self.play(best.cell);
            self.df_pn(child_thresholds);
            self.board.undo();
            self.evaluator.rewind(&self.board);
        }

        self.tree.insert(hash, node);
    }

    /// Recomputes the node's numbers from its children, and picks the most proving one.
    ///
    /// A node's proof number is the least of its children's disproof numbers, and its disproof
    /// number is the sum of their proof numbers.
    fn update_and_select(&self, node: &mut ProofNode) -> Selection {
        let mut best = Child {
            cell: Cell::NONE,
            numbers: ProofNumbers::WON,
            length: 0,
        };
        let mut runner_up = INFINITY;
        let mut disproof: u32 = 0;
        let mut unexpanded: u32 = 0;
        let mut longest = 0;

        for &ProofMove { cell, cost } in &node.moves {
            let child = match self.child_node(cell) {
                Some(known) => Child {
                    cell,
                    numbers: known.numbers,
                    length: known.length,
                },
                None => {
                    unexpanded += 1;
                    let numbers = ProofNumbers {
                        proof: 0,
                        disproof: cost.into(),
                    };
                    Child {
                        cell,
                        numbers,
                        length: 0,
                    }
                }
            };

            disproof = (disproof + child.numbers.proof).min(INFINITY - 1);
            longest = longest.max(child.length);

            // Of two wins, the shorter is better.
            if (child.numbers.disproof, child.length) < (best.numbers.disproof, best.length) {
                runner_up = best.numbers.disproof;
                best = child;
            } else {
                runner_up = runner_up.min(child.numbers.disproof);
            }
        }

        // Most of an attacker's unexpanded moves will prove to be no threat, so they count as one.
        disproof += if self.is_attackers_turn() {
            unexpanded.min(1)
        } else {
            unexpanded * u32::from(node.difficulty)
        };

        let proof = best.numbers.disproof;
        if proof == 0 {
            node.numbers = ProofNumbers::WON;
            node.length = best.length + 1;
        } else if proof >= INFINITY {
            node.numbers = ProofNumbers::LOST;
            node.length = longest + 1;
        } else {
            node.numbers = ProofNumbers {
                proof,
                disproof: disproof.min(INFINITY - 1),
            };
            node.length = 0;
        }

        Selection { best, runner_up }
    }

    /// The node of the position after `cell`, if that has been expanded.
    #[inline]
    fn child_node(&self, cell: Cell) -> Option<&ProofNode> {
        self.tree.get(&self.board.hash_after(cell))
    }

    /// Makes the node of the position on the board. It is `None` if the budget ran out on the way.
    fn expand(&mut self) -> Option<ProofNode> {
        let mut node = if self.is_attackers_turn() {
            self.attacker_node()
        } else {
            self.defender_node()
        };

        // The evaluation steers the search towards the attacks that look easy.
        if !node.moves.is_empty() {
            node.difficulty = self.difficulty();
            if self.is_attackers_turn() {
                for attack in &mut node.moves {
                    attack.cost = attack.cost.saturating_mul(node.difficulty);
                }
            }
        }

        self.stored_moves += NODE_SIZE_IN_MOVES + node.moves.len();
        self.budget.is_spent |= self.stored_moves > MAX_STORED_MOVES;

        (!self.budget.is_spent).then_some(node)
    }

    fn attacker_node(&mut self) -> ProofNode {
        match self.shortest_vcf_within(MAX_THREAT_FOURS) {
            Some(line) => ProofNode::settled(ProofNumbers::WON, line.len()),
            None => ProofNode::with_moves(self.attacks(), 0),
        }
    }

    fn defender_node(&mut self) -> ProofNode {
        let defender = self.defender();
        if self.board.can_make(defender, Threat::Five) {
            return ProofNode::settled(ProofNumbers::WON, 0);
        }

        if let Some(block) = self.board.forced_block() {
            // A four that cannot be blocked would have been found as a win by fours, unless it ends
            // in a draw.
            if self.board.is_foul(block, defender) {
                return ProofNode::settled(ProofNumbers::WON, 0);
            }
            return ProofNode::with_moves(vec![ProofMove::forced(block)], 0);
        }

        let Some(defences) = self.defences() else {
            return ProofNode::settled(ProofNumbers::WON, 0);
        };
        let moves = defences.cells.iter().map(ProofMove::forced).collect();
        ProofNode::with_moves(moves, defences.threat_length)
    }

    /// How many times harder than the easiest attack this one looks.
    fn difficulty(&mut self) -> u16 {
        // The evaluation knows no position with a four to block, so the block is played first.
        let start = self.board.ply();
        if let Some(block) = self.board.forced_block() {
            self.board.play(block);
        }

        let mut attacker_score = self.evaluator.evaluate(&self.board);
        if !self.is_attackers_turn() {
            attacker_score = -attacker_score;
        }

        self.undo_to(start);
        self.evaluator.rewind(&self.board);

        let doublings = (SURE_SCORE - attacker_score) as f32 / DOUBLING_SCORE;
        doublings.clamp(0.0, MAX_DOUBLINGS).exp2() as u16
    }

    /// Reads the quickest attack against the longest defence from a complete proof.
    fn proven_line(&mut self) -> Option<Vec<Cell>> {
        // This takes next to no time, and must not be cut short.
        self.budget = Budget::unlimited();

        let start = self.board.ply();
        let mut line = Vec::new();
        while let Some(cell) = self.next_proven_move() {
            line.push(cell);
            self.board.play(cell);
        }

        // The tree ends where a win by fours begins.
        let ending = self.shortest_vcf_within(MAX_THREAT_FOURS);
        self.undo_to(start);

        line.extend(ending?);
        Some(line)
    }

    fn next_proven_move(&mut self) -> Option<Cell> {
        let moves = match self.tree.get(&self.board.hash()) {
            Some(node) => &node.moves[..],
            None => &[],
        };
        let children = moves
            .iter()
            .filter_map(|next| Some((next.cell, self.child_node(next.cell)?)));

        if self.is_attackers_turn() {
            let wins = children.filter(|(_, child)| child.numbers == ProofNumbers::LOST);
            let (quickest, _) = wins.min_by_key(|(_, child)| child.length)?;
            return Some(quickest);
        }

        match children.max_by_key(|(_, child)| child.length) {
            Some((longest, _)) => Some(longest),
            None => self.last_try(Threat::WinningFour, self.board.recent_move(0)),
        }
    }
}
