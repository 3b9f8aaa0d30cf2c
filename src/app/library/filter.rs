//! Which games the library lists.

use crate::ai::Level;
use crate::game::Rule;
use crate::model::{GameSummary, Opponent, PlayerResult};

/// A field that is `None` admits every game.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Filter {
    pub opponent: Option<Opponent>,
    pub level: Option<Level>,
    pub result: Option<PlayerResult>,
    pub rule: Option<Rule>,
}

impl Filter {
    pub(super) fn admits(self, game: &GameSummary) -> bool {
        let ai_level = game.against_ai().map(|(_, level)| level);

        self.opponent
            .is_none_or(|opponent| opponent == game.opponent())
            && self.level.is_none_or(|level| Some(level) == ai_level)
            && self
                .result
                .is_none_or(|result| Some(result) == game.result())
            && self.rule.is_none_or(|rule| rule == game.rule)
    }
}
