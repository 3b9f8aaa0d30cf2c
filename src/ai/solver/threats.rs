//! The moves of a victory by continuous threats (VCT): the attacks, and the defences to them.
//!
//! A threat is a move after which the attacker, moving again, would win in at most
//! `MAX_THREAT_FOURS` fours. The defender may answer anywhere, but only the answers that spoil that
//! win need searching.

use super::Solver;
use crate::ai::board::{Cell, CellSet, LineClass};

pub const MAX_THREAT_FOURS: u32 = 6;

/// Which threats a proof search tries.
#[derive(Clone, Copy)]
pub struct ThreatScope {
    /// The threatened win may take at most so many fours.
    max_fours: u32,
    /// The threatening stone must make at least this line.
    min_line: LineClass,
}

impl ThreatScope {
    /// Tries only threes and fours, and so gets deep quickly.
    pub const NARROW: ThreatScope = ThreatScope {
        max_fours: 1,
        min_line: LineClass::OpenThree,
    };
    /// Tries every threat, and so misses nothing.
    pub const WIDE: ThreatScope = ThreatScope {
        max_fours: MAX_THREAT_FOURS,
        min_line: LineClass::Dead,
    };
}

/// A move in the proof tree.
#[derive(Clone, Copy)]
pub struct ProofMove {
    pub cell: Cell,
    /// A guess at the work of winning with this move. Until the position after it is expanded, this
    /// serves as that position's disproof number.
    pub cost: u16,
}

impl ProofMove {
    /// A move of the lowest cost, for where there is nothing to choose between.
    pub fn forced(cell: Cell) -> ProofMove {
        ProofMove { cell, cost: 1 }
    }
}

/// The defender's answers to a threat.
pub struct Defences {
    /// The moves that spoil the threatened win.
    pub cells: CellSet,
    /// How many plies the attacker needs after any other move, that move included.
    pub threat_length: usize,
}

impl Solver<'_> {
    /// Every legal move that might be a threat. The likelier ones cost less.
    pub(super) fn attacks(&mut self) -> Vec<ProofMove> {
        let mut moves = Vec::new();

        if let Some(block) = self.board.forced_block() {
            if !self.board.is_foul(block, self.attacker) {
                moves.push(ProofMove::forced(block));
            }
            return moves;
        }

        let can_make_four = self.board.can_make_four(self.attacker);
        for cell in self.board.empty_cells().iter() {
            if let Some(cost) = self.attack_cost(cell, can_make_four)
                && !self.board.is_foul(cell, self.attacker)
            {
                moves.push(ProofMove { cell, cost });
            }
        }
        moves
    }

    /// Guesses the work of winning with a stone at `cell`, from its two best lines. It is `None` if
    /// the stone is no threat within the scope.
    #[inline]
    fn attack_cost(&self, cell: Cell, can_make_four: bool) -> Option<u16> {
        use LineClass::*;

        let mut lines = self.board.lines(cell, self.attacker);
        lines.sort_unstable();
        let [_, _, second, best] = lines;
        if best < self.scope.min_line {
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

    /// The answers to the attacker's threat, with the defender to move. It is `None` if there is no
    /// threat, or if the game is drawn because the defender has no legal move.
    pub(super) fn defences(&mut self) -> Option<Defences> {
        let defender = self.defender();

        // A null move reveals the threat. The shorter that win is, the fewer the answers to it.
        self.board.play(Cell::NONE);
        let Some(threat) = self.shortest_vcf_within(self.scope.max_fours) else {
            self.board.undo();
            return None;
        };
        let zone = self.relevance_zone(&threat);
        self.board.undo();

        let mut cells = CellSet::default();
        for cell in zone.iter() {
            if self.board.is_foul(cell, defender) {
                continue;
            }

            self.play(cell);
            if !self.still_wins(&threat) {
                cells.insert(cell);
            }
            self.board.undo();
        }

        if !self.board.has_legal_move(defender) {
            return None;
        }

        Some(Defences {
            cells,
            threat_length: threat.len() + 1,
        })
    }
}
