//! The moves of a victory by continuous threats (VCT): the attacks, and the defences to them.
//!
//! A threat is a move after which the attacker, moving again, would win in at most
//! `MAX_THREAT_FOURS` fours. The defender may answer anywhere, but only the answers that spoil that
//! win need searching.

use super::Solver;
use crate::ai::board::{Cell, LineClass};

pub const MAX_THREAT_FOURS: u32 = 6;

/// The narrow scope's threats take at most so many fours.
const MAX_NARROW_FOURS: u32 = 3;

/// Which threats a proof search tries.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ThreatScope {
    /// Tries only the plainer threats, and so gets deep quickly.
    Narrow,
    /// Tries every threat, and so misses nothing.
    Wide,
}

impl ThreatScope {
    /// The threatened win may take at most so many fours.
    pub fn max_fours(self) -> u32 {
        match self {
            ThreatScope::Narrow => MAX_NARROW_FOURS,
            ThreatScope::Wide => MAX_THREAT_FOURS,
        }
    }

    /// The threatening stone must make at least this line.
    fn min_line(self) -> LineClass {
        match self {
            ThreatScope::Narrow => LineClass::NarrowTwo,
            ThreatScope::Wide => LineClass::Dead,
        }
    }
}

/// A move in the proof tree.
#[derive(Clone, Copy)]
pub struct ProofMove {
    pub cell: Cell,
    /// A guess at the work of winning with this move. Until the position after it is expanded, this
    /// serves as that position's disproof number.
    pub cost: u16,
    /// The move is a four of the defender's, and once it is blocked the same threat still stands.
    pub is_spite: bool,
    /// The move is an attack that shares no row with the attack before it.
    pub is_aside: bool,
}

impl ProofMove {
    /// A move of the lowest cost, for where there is nothing to choose between.
    pub fn forced(cell: Cell) -> ProofMove {
        ProofMove {
            cell,
            cost: 1,
            is_spite: false,
            is_aside: false,
        }
    }
}

/// The defender's answers to a threat.
pub struct Defences {
    /// The moves that spoil the threatened win.
    pub moves: Vec<ProofMove>,
    /// How many fours the attacker needs after any other move.
    pub threat_length: u16,
}

impl Solver<'_> {
    /// Every legal move that might be a threat. The likelier ones cost less.
    pub(super) fn attacks(&mut self) -> Vec<ProofMove> {
        if self.board.faces_four() {
            return self.legal_blocks();
        }

        let mut moves = Vec::new();
        let can_make_four = self.board.can_make_four(self.attacker);
        for cell in self.board.empty_cells().iter() {
            if let Some(cost) = self.attack_cost(cell, can_make_four)
                && !self.board.is_foul(cell, self.attacker)
            {
                moves.push(ProofMove {
                    cost,
                    ..ProofMove::forced(cell)
                });
            }
        }
        moves
    }

    /// The legal answers of the side to move to a four.
    pub(super) fn legal_blocks(&mut self) -> Vec<ProofMove> {
        let mover = self.board.to_move();
        let blocks = self.board.forced_blocks();

        let legal = blocks.filter(|&block| !self.board.is_foul(block, mover));
        legal.map(ProofMove::forced).collect()
    }

    /// Guesses the work of winning with a stone at `cell`, from its two best lines. It is `None` if
    /// the stone is no threat within the scope.
    #[inline]
    fn attack_cost(&self, cell: Cell, can_make_four: bool) -> Option<u16> {
        use LineClass::*;

        let mut lines = self.board.lines(cell, self.attacker);
        lines.sort_unstable();
        let [_, _, second, best] = lines;
        if best < self.scope.min_line() {
            return None;
        }

        let lack_of_support = u16::from(second < NarrowTwo) + u16::from(second < ClosedThree);
        match best {
            Four | StraightFour | Five => Some(2 + 2 * lack_of_support),
            OpenThree | WideThree => Some(2 + lack_of_support),
            ClosedThree | RoomyThree => Some(4 + 2 * lack_of_support),
            // With no four to start from, there is no win by fours to threaten.
            _ if !can_make_four => None,
            NarrowTwo | OpenTwo | WideTwo => Some(8 + 2 * lack_of_support),
            ClosedTwo => Some(30),
            _ => Some(200),
        }
    }

    /// The answers to the attacker's threat of at most `max_fours` fours, with the defender to move.
    /// It is `None` if there is no such threat, or if the game is drawn because the defender has no
    /// legal move.
    pub(super) fn defences(&mut self, max_fours: u32) -> Option<Defences> {
        let defender = self.defender();

        // A null move reveals the threat. The shorter that win is, the fewer the answers to it.
        self.board.play(Cell::NONE);
        let Some(threat) = self.shortest_vcf_within(max_fours) else {
            self.board.undo();
            return None;
        };
        let zone = self.relevance_zone(&threat);
        let threat_length = self.length_of_fours(&threat);
        self.board.undo();

        let mut moves = Vec::new();
        for cell in zone.iter() {
            if self.board.is_foul(cell, defender) {
                continue;
            }

            self.play(cell);
            if !self.still_wins(&threat) {
                moves.push(ProofMove {
                    is_spite: self.stands_after_block(&threat),
                    ..ProofMove::forced(cell)
                });
            }
            self.board.undo();
        }

        if !self.board.has_legal_move(defender) {
            return None;
        }

        moves.sort_by_key(|defence| defence.is_spite);
        Some(Defences {
            moves,
            threat_length,
        })
    }

    /// Whether the attacker has a four to block, and then threatens the same win as before.
    fn stands_after_block(&mut self, threat: &[Cell]) -> bool {
        let Some(block) = self.board.forced_blocks().next() else {
            return false;
        };

        let start = self.board.ply();
        self.play(block);
        self.board.play(Cell::NONE);
        let stands = self.still_wins(threat);
        self.undo_to(start);

        stands
    }
}
