//! A hint: the best move, and the truth about a position that no move saves.

use super::explain::{ForbiddenBlock, forbidden_block};
use super::{Assessment, Explanation, explain};
use crate::game::Position;

#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub best_move: Explanation,
    pub loss: Option<Loss>,
}

/// How the coach knows that the side to move is lost.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Loss {
    /// The opponent has a four, and the one point that stops it is forbidden.
    ForbiddenBlock(ForbiddenBlock),
    Proven,
    /// There is no proof, but no move leaves real chances.
    Likely,
}

impl Hint {
    /// Returns `None` if the game is over.
    pub fn new(position: &Position, assessment: &Assessment) -> Option<Hint> {
        let mover = position.to_move;
        let best_move = explain(
            position,
            assessment.best_move()?,
            assessment.proof_for(mover),
        );

        let loss = if let Some(block) = forbidden_block(position) {
            Some(Loss::ForbiddenBlock(block))
        } else if assessment.proof_for(mover.opponent()).is_some() {
            Some(Loss::Proven)
        } else {
            assessment.is_hopeless_for(mover).then_some(Loss::Likely)
        };

        Some(Hint { best_move, loss })
    }
}
