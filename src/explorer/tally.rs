//! How some games ended.

use crate::game::Color;
use crate::record::Winner;

/// A game with no known result counts only among `games`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub games: usize,
    pub black_wins: usize,
    pub white_wins: usize,
    pub draws: usize,
}

impl Tally {
    pub(super) fn add(&mut self, winner: Option<Winner>) {
        self.games += 1;

        match winner {
            Some(Winner::Color(Color::Black)) => self.black_wins += 1,
            Some(Winner::Color(Color::White)) => self.white_wins += 1,
            Some(Winner::Nobody) => self.draws += 1,
            None => {}
        }
    }

    /// The shares of Black's wins, the draws and White's wins, if any result is known.
    pub fn shares(self) -> Option<[f32; 3]> {
        let counts = [self.black_wins, self.draws, self.white_wins];
        let finished: usize = counts.iter().sum();

        (finished > 0).then(|| counts.map(|count| count as f32 / finished as f32))
    }
}
