//! The score of two players who play one game after another at the same board.

use super::LiveGame;
use crate::game::Seat;

/// It goes by the seat that each player had in the first game.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Series {
    wins: [u32; 2],
    draws: u32,
}

impl Series {
    /// The score with this game counted, if it has ended.
    pub(super) fn after(mut self, live: &LiveGame) -> Series {
        let Some(outcome) = live.game().outcome() else {
            return self;
        };

        match outcome.winner() {
            Some(winner) => {
                let seat = live.opening().seat_of(winner);
                self.wins[live.setup().first_seat_of(seat) as usize] += 1;
            }
            None => self.draws += 1,
        }
        self
    }

    pub fn wins(self, player: Seat) -> u32 {
        self.wins[player as usize]
    }

    pub fn has_begun(self) -> bool {
        self != Series::default()
    }
}
