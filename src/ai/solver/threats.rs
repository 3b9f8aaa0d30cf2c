//! Wins by continuous threats, by depth-first proof-number search.
//!
//! A threat is a move after which the attacker, moving again, would win in at most `THREAT_FOURS` fours. The defender
//! may answer anywhere, but only the answers that spoil that win need searching.

use std::collections::VecDeque;

use super::{ByHash, Solver};
use crate::ai::board::cell::{Cell, CellSet};
use crate::ai::board::line::LineClass;
use crate::ai::board::pattern::Threat;

/// Which threats a search tries: those of a win in at most `fours` fours, by a stone that makes at least `least_line`.
#[derive(Clone, Copy)]
pub struct ThreatScope {
    fours: u32,
    least_line: LineClass,
}

/// A narrow search gets deep quickly, and a wide one misses nothing. They take turns.
pub const SCOPES: [ThreatScope; 2] = [
    ThreatScope {
        fours: 1,
        least_line: LineClass::OpenThree,
    },
    ThreatScope {
        fours: THREAT_FOURS,
        least_line: LineClass::Dead,
    },
];
const TURN_NODES: u64 = 20_000;
const THREAT_FOURS: u32 = 6;
/// An attack looks twice as hard for each `DOUBLING_SCORE` that its evaluation falls short of `SURE_SCORE`.
const SURE_SCORE: i32 = 1000;
const DOUBLING_SCORE: f32 = 160.0;
const NEVER: u32 = u32::MAX / 4;
/// With their nodes, about a gigabyte.
const MAX_STORED_MOVES: usize = 60_000_000;

/// How much work it looks like for the side to move to win the argument, and to lose it.
#[derive(Clone, Copy, PartialEq, Eq)]
struct ProofNumbers {
    to_win: u32,
    to_lose: u32,
}

const WON: ProofNumbers = ProofNumbers {
    to_win: 0,
    to_lose: NEVER,
};
const LOST: ProofNumbers = ProofNumbers {
    to_win: NEVER,
    to_lose: 0,
};

pub struct Node {
    effort: ProofNumbers,
    /// Of a proof: the number of plies to its end, against the best defence found.
    length: u16,
    /// How many times harder than the easiest the attack looks from here.
    doubt: u16,
    /// Each with a first guess at the opponent's `to_lose` after it.
    moves: Box<[(Cell, u16)]>,
}

impl Solver<'_> {
    pub(super) fn win_by_threats(&mut self) -> Option<Vec<Cell>> {
        let mut searches: VecDeque<_> = SCOPES
            .into_iter()
            .map(|scope| (scope, ByHash::default()))
            .collect();
        let proven = if self.board.to_move() == self.attacker {
            WON
        } else {
            LOST
        };
        while let Some(search) = searches.pop_front().filter(|_| !self.budget.is_spent) {
            (self.scope, self.nodes) = search;
            self.pause_at = self.budget.nodes + TURN_NODES;
            self.argue(ProofNumbers {
                to_win: NEVER,
                to_lose: NEVER,
            });
            match self.nodes.get(&self.board.hash())?.effort {
                effort if effort == proven => return self.proven_line(),
                WON | LOST => {}
                _ => searches.push_back((self.scope, std::mem::take(&mut self.nodes))),
            }
        }
        None
    }

    /// Works on this position until its effort reaches one of the limits.
    fn argue(&mut self, limit: ProofNumbers) {
        let hash = self.board.hash();
        let Some(mut node) = self.nodes.remove(&hash).or_else(|| self.expand()) else {
            return;
        };
        while !node.moves.is_empty() && !self.budget.is_spent {
            let (best, child, runner_up) = self.weigh(&mut node);
            if node.effort.to_win >= limit.to_win
                || node.effort.to_lose >= limit.to_lose
                || self.budget.nodes > self.pause_at
            {
                break;
            }
            // Going a quarter past the runner-up saves switching back and forth between the two.
            let to_lose = limit
                .to_win
                .min(runner_up.saturating_add(runner_up / 4 + 1));
            self.play(best);
            self.argue(ProofNumbers {
                to_win: (limit.to_lose - node.effort.to_lose + child.to_win).min(NEVER),
                to_lose,
            });
            self.board.undo();
            self.evaluator.rewind(&self.board);
        }
        self.nodes.insert(hash, node);
    }

    /// Updates the node from its children. Returns the most promising move, its effort, and the next best `to_lose`.
    fn weigh(&self, node: &mut Node) -> (Cell, ProofNumbers, u32) {
        let (mut best, mut runner_up) = ((Cell::NONE, WON, 0), NEVER);
        let (mut to_lose, mut untried, mut longest) = (0u32, 0, 0);
        let is_attacker = self.board.to_move() == self.attacker;
        for &(cell, guess) in &node.moves {
            let known = self.nodes.get(&self.board.hash_after(cell));
            let (effort, length) = known.map_or(
                (
                    ProofNumbers {
                        to_win: 0,
                        to_lose: guess.into(),
                    },
                    0,
                ),
                |it| (it.effort, it.length),
            );
            untried += u32::from(known.is_none());
            to_lose = (to_lose + effort.to_win).min(NEVER - 1);
            longest = longest.max(length);
            if (effort.to_lose, length) < (best.1.to_lose, best.2) {
                (runner_up, best) = (best.1.to_lose, (cell, effort, length));
            } else {
                runner_up = runner_up.min(effort.to_lose);
            }
        }
        // Most of an attacker's untried moves will turn out to be no threat at all.
        to_lose += if is_attacker {
            untried.min(1)
        } else {
            untried * u32::from(node.doubt)
        };
        (node.effort, node.length) = match best.1.to_lose {
            0 => (WON, best.2 + 1),
            NEVER.. => (LOST, longest + 1),
            to_win => (
                ProofNumbers {
                    to_win,
                    to_lose: to_lose.min(NEVER - 1),
                },
                0,
            ),
        };
        (best.0, best.1, runner_up)
    }

    /// `None` if the budget ran out on the way.
    fn expand(&mut self) -> Option<Node> {
        let settled = |effort, length: usize| Node {
            effort,
            length: length as u16,
            doubt: 1,
            moves: Box::default(),
        };
        let open = |moves: Vec<(Cell, u16)>, length: usize| match moves.len() {
            0 => settled(LOST, length),
            _ => Node {
                effort: ProofNumbers {
                    to_win: 1,
                    to_lose: 1,
                },
                length: 0,
                doubt: 1,
                moves: moves.into(),
            },
        };
        let me = self.board.to_move();
        let mut node = if me == self.attacker {
            self.short_win(THREAT_FOURS)
                .map_or_else(|| open(self.attacks(), 0), |line| settled(WON, line.len()))
        } else if self.five(me).is_some() {
            settled(WON, 0)
        } else if let Some(block) = self.five(self.attacker) {
            // A four that cannot be blocked would have been found as a win by fours, unless it ends in a draw.
            if self.board.is_foul(block, me) {
                settled(WON, 0)
            } else {
                open(vec![(block, 1)], 0)
            }
        } else {
            self.defences()
                .map_or(settled(WON, 0), |(defences, length)| {
                    open(defences.iter().map(|cell| (cell, 1)).collect(), length)
                })
        };
        if !node.moves.is_empty() {
            node.doubt = self.doubt();
            if me == self.attacker {
                node.moves
                    .iter_mut()
                    .for_each(|(_, guess)| *guess = guess.saturating_mul(node.doubt));
            }
        }
        self.stored_moves += 12 + node.moves.len();
        self.budget.is_spent |= self.stored_moves > MAX_STORED_MOVES;
        (!self.budget.is_spent).then_some(node)
    }

    /// The evaluation knows no position with a four to block, so the block is played first.
    fn doubt(&mut self) -> u16 {
        let block = self.five(self.board.to_move().opponent());
        block.into_iter().for_each(|block| self.board.play(block));
        let score = self.evaluator.evaluate(&self.board)
            * if self.board.to_move() == self.attacker {
                1
            } else {
                -1
            };
        block.into_iter().for_each(|_| self.board.undo());
        self.evaluator.rewind(&self.board);
        ((SURE_SCORE - score) as f32 / DOUBLING_SCORE)
            .clamp(0.0, 10.0)
            .exp2() as u16
    }

    /// The shorter the win, the fewer the answers to it.
    fn short_win(&mut self, fours: u32) -> Option<Vec<Cell>> {
        let line = self.win_by_fours(fours)?;
        (1..=line.len() as u32 / 2)
            .find_map(|fours| self.win_by_fours(fours))
            .or(Some(line))
    }

    /// Every move that might be a threat, the likelier with the lower guess.
    fn attacks(&mut self) -> Vec<(Cell, u16)> {
        let (me, has_fours) = (self.attacker, self.board.has_fours(self.attacker));
        let block = self.five(me.opponent());
        let guess = |cell: Cell| {
            let mut lines = self.board.patterns(cell).lines[me as usize].lines();
            lines.sort_unstable();
            let support = u16::from(lines[2] < LineClass::NarrowTwo)
                + u16::from(lines[2] < LineClass::ClosedThree);
            match lines[3] {
                _ if block.is_some() => (block == Some(cell)).then_some(1),
                line if line < self.scope.least_line => None,
                LineClass::Four | LineClass::StraightFour | LineClass::Five => {
                    Some(2 + 2 * support)
                }
                LineClass::OpenThree | LineClass::WideThree => Some(2 + support),
                LineClass::ClosedThree | LineClass::RoomyThree => Some(4 + 2 * support),
                // With no four to start from, there is no win by fours to threaten.
                _ if !has_fours => None,
                LineClass::NarrowTwo | LineClass::OpenTwo | LineClass::WideTwo => {
                    Some(8 + 2 * support)
                }
                LineClass::ClosedTwo => Some(30),
                _ => Some(200),
            }
        };
        let mut moves: Vec<_> = self
            .board
            .empty()
            .iter()
            .filter_map(|cell| Some((cell, guess(cell)?)))
            .collect();
        moves.retain(|&(cell, _)| !self.board.is_foul(cell, me));
        moves
    }

    /// The defender's moves that spoil the attacker's threat, and the length of that threat. `None` if there is none.
    fn defences(&mut self) -> Option<(CellSet, usize)> {
        self.board.play(Cell::NONE);
        let threat = self
            .short_win(self.scope.fours)
            .map(|line| (self.zone(&line), line));
        self.board.undo();
        let ((zone, line), me, mut defences) = (threat?, self.board.to_move(), CellSet::default());
        for cell in zone.iter() {
            if !self.board.is_foul(cell, me) {
                self.play(cell);
                if !self.still_wins(&line) {
                    defences.insert(cell);
                }
                self.board.undo();
            }
        }
        self.board
            .empty()
            .iter()
            .any(|cell| !self.board.is_foul(cell, me))
            .then_some((defences, line.len() + 1))
    }

    /// The quickest attack against the longest defence.
    fn proven_line(&mut self) -> Option<Vec<Cell>> {
        // The proof is complete, and reading it off takes next to nothing.
        self.budget.lift();
        let mut line = Vec::new();
        let ending = loop {
            let is_attacker = self.board.to_move() == self.attacker;
            let moves = self
                .nodes
                .get(&self.board.hash())
                .map_or(&[][..], |node| &node.moves)
                .iter();
            let children = moves.filter_map(|&(cell, _)| {
                Some((cell, self.nodes.get(&self.board.hash_after(cell))?))
            });
            let next = match is_attacker {
                true => children
                    .filter(|(_, child)| child.effort == LOST)
                    .min_by_key(|(_, child)| child.length),
                false => children.max_by_key(|(_, child)| child.length),
            };
            match next
                .map(|(cell, _)| cell)
                .or_else(|| (!is_attacker).then(|| self.vain_defence())?)
            {
                Some(cell) => line.push(cell),
                None => break self.short_win(THREAT_FOURS),
            }
            self.board.play(line[line.len() - 1]);
        };
        line.iter().for_each(|_| self.board.undo());
        Some([line, ending?].concat())
    }

    /// Any legal move, where none helps.
    fn vain_defence(&mut self) -> Option<Cell> {
        let (me, last) = (self.board.to_move(), self.board.recent(0));
        let mut cells: Vec<Cell> = self.board.empty().iter().collect();
        cells.sort_by_key(|&cell| {
            (
                !self.board.makes(cell, self.attacker, Threat::WinningFour),
                cell.distance(last),
            )
        });
        cells
            .into_iter()
            .find(|&cell| !self.board.is_foul(cell, me))
    }
}
