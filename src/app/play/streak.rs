//! The player's run of wins or losses against the AI, from which another level is suggested.

use super::LiveGame;
use crate::ai::Level;
use crate::model::Mode;

/// This many like results in a row at one level suggest another.
const LENGTH_TO_SUGGEST: u8 = 3;

#[derive(Clone, Copy, Default)]
pub struct Streak {
    level: Level,
    /// It is a run of wins, and not of losses.
    is_winning: bool,
    length: u8,
}

impl Streak {
    /// The streak with this game counted, if it was played to an end against the AI.
    pub fn after(self, live: &LiveGame) -> Streak {
        let setup = live.setup();
        let Some(outcome) = live.game().outcome() else {
            return self;
        };
        if setup.mode != Mode::Ai {
            return self;
        }

        // A draw ends a run.
        let Some(winner) = outcome.winner() else {
            return Streak::default();
        };

        let is_winning = !live.is_ai(winner);
        let goes_on = self.level == setup.level && self.is_winning == is_winning;
        let length = if goes_on {
            self.length.saturating_add(1)
        } else {
            1
        };

        Streak {
            level: setup.level,
            is_winning,
            length,
        }
    }

    pub fn suggested_level(self) -> Option<Level> {
        if self.length < LENGTH_TO_SUGGEST {
            return None;
        }

        let number = self.level.number();
        Level::new(if self.is_winning {
            number + 1
        } else {
            number - 1
        })
    }
}
