//! The live game's clocks, and its pause.

use std::time::Instant;

use super::LiveGame;
use crate::game::{Clocks, Outcome, Seat};
use crate::model::Mode;

/// A running clock is saved this often, so a crash gives back no more time than this.
const SECONDS_BETWEEN_SAVES: u64 = 5;

impl LiveGame {
    pub fn clocks(&self) -> Option<&Clocks> {
        self.clocks.as_ref()
    }

    /// The seconds that each seat's clock shows. They change without a new `App::revision`.
    pub fn shown_seconds(&self) -> Option<[u64; 2]> {
        let clocks = self.clocks()?;
        Some(Seat::BOTH.map(|seat| clocks.shown_seconds(seat)))
    }

    /// When a clock's digits next change, which is when `App::tick` is due.
    pub fn next_tick(&self) -> Option<Instant> {
        self.clocks()?.next_change()
    }

    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    pub fn can_pause(&self) -> bool {
        self.is_paused || (self.has_pause() && self.is_under_way())
    }

    /// Whether anything goes on by itself that a pause would stop.
    pub fn has_pause(&self) -> bool {
        self.clocks.is_some() || self.setup.mode == Mode::Watch
    }

    /// Nobody may think about the position while the clocks stand still.
    pub fn hides_stones(&self) -> bool {
        self.is_paused && self.clocks.is_some() && self.setup.mode != Mode::Watch
    }

    pub(in crate::app::play) fn toggle_pause(&mut self) {
        self.is_paused = !self.is_paused;
        self.record.mark_unsaved();
    }

    /// Starts or stops the clocks, which first run after the first decision. The AI is not charged
    /// for any delay that the window adds after `ai_deadline`.
    pub(in crate::app::play) fn run_clocks(
        &mut self,
        may_run: bool,
        now: Instant,
        ai_deadline: Option<Instant>,
    ) {
        let Some(clocks) = &mut self.clocks else {
            return;
        };

        let should_run = may_run && !self.is_paused && self.game.decision_count() > 0;
        let seat = if should_run {
            self.game.decider()
        } else {
            None
        };

        // A clock that stops is saved as it stands.
        if clocks.running().is_some() && seat.is_none() {
            self.record.mark_unsaved();
        }
        clocks.run(seat, now, ai_deadline);
    }

    /// Charges the running clock. Returns its seat if it has just run low.
    pub(in crate::app::play) fn advance_clocks(&mut self, now: Instant) -> Option<Seat> {
        let clocks = self.clocks.as_mut()?;
        let seat = clocks.running()?;

        let was_low = clocks.is_low(seat);
        let period_before = clocks.shown_seconds(seat) / SECONDS_BETWEEN_SAVES;
        clocks.advance(now);

        if clocks.shown_seconds(seat) / SECONDS_BETWEEN_SAVES != period_before {
            self.record.mark_unsaved();
        }
        (clocks.is_low(seat) && !was_low).then_some(seat)
    }

    /// Ends the game if a human is to decide and has no time left. Returns whether it did.
    pub(in crate::app::play) fn lose_if_out_of_time(&mut self) -> bool {
        let (Some(clocks), Some(seat)) = (&self.clocks, self.game.decider()) else {
            return false;
        };
        if self.setup.is_ai(seat) || !clocks.left(seat).is_zero() {
            return false;
        }

        self.declare(Outcome::TimedOut(self.own_color()));
        true
    }

    /// The time for a swap or for offers counts towards the seat's next move.
    pub(super) fn note_move_time(&mut self, seat: Seat) {
        let color = self.opening().color_of(seat);
        let node = self.record.node();

        if let Some(clocks) = &mut self.clocks {
            let spent = std::mem::take(&mut clocks.spent[seat as usize]);
            let record = self.record.edit();
            record.set_move_time(node, color, spent, clocks.left(seat));
        }
    }

    pub(super) fn rewind_clocks(&mut self) {
        if let Some(clocks) = &mut self.clocks {
            clocks.rewind();
        }
    }
}
