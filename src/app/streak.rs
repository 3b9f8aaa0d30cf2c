use super::Play;
use crate::ai::Level;
use crate::game::Outcome;
use crate::model::Mode;

/// So many like results in a row at one level suggest another.
const RUN: u8 = 3;

/// The player's latest run of wins, or of losses, against the AI.
#[derive(Clone, Copy, Default)]
pub(super) struct Streak(Option<(Level, bool, u8)>);

impl Streak {
    /// With this game counted, if it was played to an end against the AI. A draw ends a run.
    pub fn after(self, play: &Play) -> Streak {
        let (setup, outcome) = (play.setup(), play.game().outcome());
        match outcome
            .filter(|_| setup.mode == Mode::Ai)
            .map(Outcome::winner)
        {
            None => self,
            Some(None) => Streak(None),
            Some(Some(winner)) => {
                let result = (setup.level, !play.is_ai(winner));
                let before = self
                    .0
                    .filter(|&(level, won, _)| (level, won) == result)
                    .map_or(0, |(.., length)| length);
                Streak(Some((result.0, result.1, before.saturating_add(1))))
            }
        }
    }

    pub fn suggestion(self) -> Option<Level> {
        let (level, won, _) = self.0.filter(|&(.., length)| length >= RUN)?;
        Level::new(if won {
            level.number() + 1
        } else {
            level.number() - 1
        })
    }
}
