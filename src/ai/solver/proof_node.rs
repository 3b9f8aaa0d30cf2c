//! What the proof search knows about one position.
//!
//! The length of a win is the number of the attacker's moves before the five. The blocks of spite
//! fours do not count. A search may be held to a greatest length, which is its *limit*, and one
//! node serves searches under any limit.

use super::threats::ProofMove;

/// The proof number of what cannot be proved. It leaves room for sums not to overflow.
pub const INFINITY: u32 = u32::MAX / 4;

/// The limit of a search that takes a win of any length.
pub const ANY_LENGTH: u16 = 1_000;
/// The length of a win that does not exist, or is not known.
pub const NO_WIN: u16 = ANY_LENGTH + 1;

/// Estimates of the work that is left to settle a position, from the view of the side to move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct ProofNumbers {
    /// The work of showing that the side to move wins.
    pub proof: u32,
    /// The work of showing that it loses.
    pub disproof: u32,
}

impl ProofNumbers {
    pub const WON: ProofNumbers = ProofNumbers {
        proof: 0,
        disproof: INFINITY,
    };
    pub const LOST: ProofNumbers = ProofNumbers {
        proof: INFINITY,
        disproof: 0,
    };
    /// Thresholds that only a settled position reaches.
    pub const UNLIMITED: ProofNumbers = ProofNumbers {
        proof: INFINITY,
        disproof: INFINITY,
    };
}

pub struct ProofNode {
    /// The latest estimate from a search that left the position unsettled.
    pub estimate: ProofNumbers,
    /// The length of the shortest win that has been proven.
    pub length: u16,
    /// No win within the search's scope is shorter than this.
    pub min_length: u16,
    /// With the defender to move, the length of the win after a move that is not among `moves`.
    pub threat_length: u16,
    /// How many times harder than the easiest attack this one looks.
    pub difficulty: u16,
    /// They are generated when a search first needs them.
    pub moves: Box<[ProofMove]>,
}

impl ProofNode {
    pub fn new() -> ProofNode {
        ProofNode {
            estimate: ProofNumbers {
                proof: 1,
                disproof: 1,
            },
            length: NO_WIN,
            min_length: 0,
            threat_length: 0,
            difficulty: 1,
            moves: Box::default(),
        }
    }

    pub fn is_settled(&self, limit: u16) -> bool {
        self.length <= limit || self.min_length > limit
    }

    pub fn numbers(&self, limit: u16, is_attackers_turn: bool) -> ProofNumbers {
        if !self.is_settled(limit) {
            return self.estimate;
        }

        let attacker_wins = self.length <= limit;
        if attacker_wins == is_attackers_turn {
            ProofNumbers::WON
        } else {
            ProofNumbers::LOST
        }
    }
}
