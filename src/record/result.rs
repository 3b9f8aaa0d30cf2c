//! The result of a recorded game, which is kept in SGF's `RE` property.
//!
//! `B+` and `W+` name the winner, and may be followed by `R` for a resignation or `T` for a loss on
//! time. `0` and `Draw` mean a draw.

use super::{Changes, Record};
use crate::game::{Color, NodeId, Outcome};

const PROPERTY: &str = "RE";

/// Who won a finished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Winner {
    Color(Color),
    /// The game was drawn.
    Nobody,
}

impl From<Outcome> for Winner {
    fn from(outcome: Outcome) -> Winner {
        outcome.winner().map_or(Winner::Nobody, Winner::Color)
    }
}

impl Record {
    /// The winner that the record states, or else the one that the end of the main line shows.
    pub fn winner(&self) -> Option<Winner> {
        self.stated_winner()
            .or_else(|| self.final_position().outcome().map(Winner::from))
    }

    /// The winner according to the record's result, whatever the stones show.
    pub fn stated_winner(&self) -> Option<Winner> {
        match self.upper_case_result()?.as_bytes() {
            [b'B', b'+', ..] => Some(Winner::Color(Color::Black)),
            [b'W', b'+', ..] => Some(Winner::Color(Color::White)),
            b"0" | b"DRAW" => Some(Winner::Nobody),
            _ => None,
        }
    }

    /// How the record says the game ended, on the assumption that the stones did not end it.
    pub fn declared_outcome(&self) -> Option<Outcome> {
        let loser = match self.stated_winner()? {
            Winner::Color(winner) => winner.opponent(),
            Winner::Nobody => return Some(Outcome::Agreed),
        };

        match self.upper_case_result()?.as_bytes() {
            [_, b'+', b'R', ..] => Some(Outcome::Resigned(loser)),
            [_, b'+', b'T', ..] => Some(Outcome::TimedOut(loser)),
            _ => None,
        }
    }

    /// States the winner and how the game ended. `None` removes the result.
    pub fn set_outcome(&mut self, outcome: Option<Outcome>) {
        let winner = winner_code(outcome.map(Winner::from));
        let reason = match outcome {
            Some(Outcome::Resigned(_)) => "R",
            Some(Outcome::TimedOut(_)) => "T",
            _ => "",
        };

        self.set_root_property(PROPERTY, &format!("{winner}{reason}"));
    }

    /// States the winner without a reason. `None` removes the result.
    pub fn set_winner(&mut self, winner: Option<Winner>) {
        self.set_root_property(PROPERTY, winner_code(winner));
    }

    /// Like [`Self::set_winner`], for an edit that can be undone.
    pub fn change_winner(&mut self, winner: Option<Winner>, changes: &mut Changes) {
        changes.keep_property(self, NodeId::ROOT, PROPERTY);
        self.set_winner(winner);
    }

    fn upper_case_result(&self) -> Option<String> {
        Some(self.root_excerpt(PROPERTY)?.to_ascii_uppercase())
    }
}

fn winner_code(winner: Option<Winner>) -> &'static str {
    match winner {
        Some(Winner::Color(Color::Black)) => "B+",
        Some(Winner::Color(Color::White)) => "W+",
        Some(Winner::Nobody) => "0",
        None => "",
    }
}
