//! Depth-first proof-number search (df-pn), which finds victories by continuous threats.
//!
//! It is written in negamax form: proof numbers are from the view of the side to move. The attacker
//! wins by forcing a five, and the defender by outlasting the threats.

use std::collections::VecDeque;

use super::Solver;
use super::proof_node::{ANY_LENGTH, INFINITY, NO_WIN, ProofNode, ProofNumbers};
use super::threats::{MAX_THREAT_FOURS, ProofMove, ThreatScope};
use crate::ai::board::Threat;

/// The searches of the two scopes take turns of so many nodes.
const NODES_PER_TURN: u64 = 5_000;

/// An attack is given up at once if the defender wins first, in at most so many fours.
const MAX_COUNTER_FOURS: u32 = 5;

/// So many moves, with their nodes, take about a gigabyte.
const MAX_STORED_MOVES: usize = 50_000_000;
/// A node without its moves takes as much memory as so many moves.
const NODE_SIZE_IN_MOVES: usize = 10;

/// A move, and what is known of the position after it.
#[derive(Clone, Copy)]
struct Child {
    next: ProofMove,
    numbers: ProofNumbers,
    /// The length of the proven win that goes through this move.
    length: u16,
}

/// The child to work on next.
struct Selection {
    best: Child,
    /// The disproof number of the second best child.
    runner_up: u32,
}

impl Solver<'_> {
    /// Looks for a win by threats of at most `limit` moves, whichever side is to move, and returns
    /// its length. It gives up when the node count reaches `give_up_at`.
    pub(super) fn prove_within(&mut self, limit: u16, give_up_at: u64) -> Option<u16> {
        // Each scope has a tree of its own, and they take turns.
        let mut scopes = VecDeque::from([ThreatScope::Narrow, ThreatScope::Wide]);

        while let Some(scope) = scopes.pop_front()
            && !self.budget.is_spent
            && self.budget.nodes < give_up_at
        {
            self.scope = scope;
            self.turn_ends_at = give_up_at.min(self.budget.nodes + NODES_PER_TURN);
            self.df_pn(limit, ProofNumbers::UNLIMITED);

            let root = self.trees[scope as usize].get(&self.board.hash())?;
            if root.length <= limit {
                return Some(root.length);
            }
            if !root.is_settled(limit) {
                scopes.push_back(scope);
            }
        }

        None
    }

    /// Works on the position on the board until one of its numbers reaches its threshold.
    fn df_pn(&mut self, limit: u16, thresholds: ProofNumbers) {
        // The node leaves the tree while it is worked on, so that the tree can grow meanwhile.
        let hash = self.board.hash();
        let mut node = self.trees[self.scope as usize]
            .remove(&hash)
            .unwrap_or_else(ProofNode::new);

        // The other scope may have proven it.
        if let Some(&length) = self.wins.get(&hash) {
            node.length = length;
        }
        if !node.is_settled(limit) && node.moves.is_empty() {
            self.expand(&mut node, limit);
        }

        while !node.is_settled(limit) && !self.budget.is_spent {
            let Selection { best, runner_up } = self.update_and_select(&mut node, limit);
            if node.is_settled(limit)
                || node.estimate.proof >= thresholds.proof
                || node.estimate.disproof >= thresholds.disproof
                || self.budget.nodes > self.turn_ends_at
            {
                break;
            }

            // The 1 + epsilon trick: going a quarter past the runner-up saves switching back and
            // forth between the two.
            let switch_at = runner_up.saturating_add(runner_up / 4 + 1);
            let headroom = thresholds.disproof - node.estimate.disproof;
            let child_thresholds = ProofNumbers {
                proof: (best.numbers.proof + headroom).min(INFINITY),
                disproof: best.next.threshold_after(thresholds.proof.min(switch_at)),
            };

            let child_limit = self.limit_after(best.next, limit);
            self.play(best.next.cell);
            self.df_pn(child_limit, child_thresholds);
            self.board.undo();
        }

        if node.length != NO_WIN {
            self.wins.insert(hash, node.length);
        }
        self.trees[self.scope as usize].insert(hash, node);
    }

    /// Recomputes the node from its children, and picks the most proving one.
    ///
    /// A node's proof number is the least of its children's disproof numbers, and its disproof
    /// number is the sum of their proof numbers.
    fn update_and_select(&self, node: &mut ProofNode, limit: u16) -> Selection {
        let mut best = Child {
            next: node.moves[0],
            numbers: ProofNumbers::WON,
            length: NO_WIN,
        };
        let mut runner_up = INFINITY;
        let mut disproof: u32 = 0;
        let mut unexpanded: u32 = 0;
        let mut hardest_spite_four = 0;
        let mut longest = node.threat_length;

        for &next in &node.moves {
            let visited = self.child(next, limit);
            let child = visited.unwrap_or_else(|| Child::unexpanded(next));

            // Spite fours all lead to much the same proof, so only the hardest of them counts.
            if next.is_spite {
                let work = visited.map_or(1, |child| child.numbers.proof);
                hardest_spite_four = hardest_spite_four.max(work);
            } else {
                unexpanded += u32::from(visited.is_none());
                disproof = (disproof + child.numbers.proof).min(INFINITY - 1);
            }
            longest = longest.max(child.length);

            // Of two wins, the shorter is better.
            if (child.numbers.disproof, child.length) < (best.numbers.disproof, best.length) {
                runner_up = best.numbers.disproof;
                best = child;
            } else {
                runner_up = runner_up.min(child.numbers.disproof);
            }
        }

        disproof = (disproof + hardest_spite_four).min(INFINITY - 1);
        let proof = best.numbers.disproof;
        let mover_wins = proof == 0;
        let mover_loses = proof >= INFINITY;

        if self.is_attackers_turn() {
            // Most of the unexpanded moves will prove to be no threat, so they count as one.
            disproof += unexpanded.min(1);
            if mover_wins {
                node.length = best.length;
            } else if mover_loses {
                node.min_length = limit + 1;
            }
        } else {
            disproof += unexpanded * u32::from(node.difficulty);
            if mover_wins {
                node.min_length = limit + 1;
            } else if mover_loses {
                node.length = longest;
            }
        }

        if !mover_wins && !mover_loses {
            node.estimate = ProofNumbers {
                proof,
                disproof: disproof.min(INFINITY - 1),
            };
        }

        Selection { best, runner_up }
    }

    /// What is known of the position after a move, if that has been visited.
    #[inline]
    fn child(&self, next: ProofMove, limit: u16) -> Option<Child> {
        let hash = self.board.hash_after(next.cell);
        let node = self.trees[self.scope as usize].get(&hash)?;

        let mut numbers = node.numbers(self.limit_after(next, limit), !self.is_attackers_turn());
        numbers.disproof = next.work_before(numbers.disproof);

        Some(Child {
            next,
            numbers,
            length: self.length_before(next, node.length),
        })
    }

    /// The limit for the position after a move.
    #[inline]
    fn limit_after(&self, next: ProofMove, limit: u16) -> u16 {
        if limit == ANY_LENGTH {
            ANY_LENGTH
        } else if self.is_attackers_turn() {
            limit - 1
        } else {
            limit + u16::from(next.is_spite)
        }
    }

    /// The length of a win that goes through a move, from its length after that move.
    #[inline]
    pub(super) fn length_before(&self, next: ProofMove, length_after: u16) -> u16 {
        if length_after == NO_WIN {
            NO_WIN
        } else if self.is_attackers_turn() {
            length_after + 1
        } else {
            length_after.saturating_sub(next.is_spite.into())
        }
    }

    /// Settles the position on the board under this limit, or else generates its moves.
    fn expand(&mut self, node: &mut ProofNode, limit: u16) {
        let mut expanded = ProofNode::new();
        if self.is_attackers_turn() {
            self.expand_attack(&mut expanded, limit);
        } else {
            self.expand_defence(&mut expanded, limit);
        }

        if !expanded.moves.is_empty() {
            self.guide(&mut expanded);
        }

        self.stored_moves += NODE_SIZE_IN_MOVES + expanded.moves.len();
        self.budget.is_spent |= self.stored_moves > MAX_STORED_MOVES;

        // What was cut short may have overlooked a win.
        if !self.budget.is_spent {
            expanded.length = expanded.length.min(node.length);
            *node = expanded;
        }
    }

    fn expand_attack(&mut self, node: &mut ProofNode, limit: u16) {
        if let Some(line) = self.shortest_vcf_within(MAX_THREAT_FOURS.min(limit.into())) {
            node.length = self.length_of_fours(&line);
            return;
        }

        // Any other win takes at least a threat and a four.
        node.min_length = if limit == 0 { 1 } else { 2 };
        if node.is_settled(limit) {
            return;
        }

        node.moves = self.attacks().into();
        if node.moves.is_empty() {
            node.min_length = NO_WIN;
        }
    }

    fn expand_defence(&mut self, node: &mut ProofNode, limit: u16) {
        let defender = self.defender();
        if self.board.can_make(defender, Threat::Five) {
            node.min_length = NO_WIN;
            return;
        }

        if self.board.faces_four() {
            // A four that cannot be blocked would have been found as a win by fours, unless it ends
            // in a draw.
            node.moves = self.legal_blocks().into();
            if node.moves.is_empty() {
                node.min_length = NO_WIN;
            }
            return;
        }

        if self.defender_wins_by_fours() {
            node.min_length = NO_WIN;
            return;
        }

        let max_fours = self.scope.max_fours();
        let Some(defences) = self.defences(max_fours.min(limit.into())) else {
            let is_cut_by_limit = u32::from(limit) < max_fours;
            node.min_length = if is_cut_by_limit { limit + 1 } else { NO_WIN };
            return;
        };

        node.threat_length = defences.threat_length;
        node.min_length = defences.threat_length;
        if defences.moves.is_empty() {
            node.length = defences.threat_length;
        }
        node.moves = defences.moves.into();
    }

    /// Whether the defender, who is to move, has a short win by fours.
    fn defender_wins_by_fours(&mut self) -> bool {
        let attacker = self.attacker;

        self.attacker = attacker.opponent();
        let wins = self.vcf_within(MAX_COUNTER_FOURS).is_some();
        self.attacker = attacker;

        wins
    }
}

impl Child {
    fn unexpanded(next: ProofMove) -> Child {
        Child {
            next,
            numbers: ProofNumbers {
                proof: 0,
                disproof: next.cost.into(),
            },
            length: NO_WIN,
        }
    }
}
