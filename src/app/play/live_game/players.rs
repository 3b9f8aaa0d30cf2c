//! The people and the programs that play the live game.

use std::time::{Duration, Instant};

use super::LiveGame;
use crate::ai::Level;
use crate::app::{EngineTurn, Engines, MoveTask};
use crate::game::{Color, Outcome, Seat};
use crate::model::{Mode, Program, Seating};

/// An instant reply is hard to follow, and feels rude.
const AI_PAUSE: Duration = Duration::from_millis(320);

impl LiveGame {
    pub fn seating(&self) -> Seating {
        Seating::new(Some(self.setup), self.record.record())
    }

    pub fn is_ai(&self, color: Color) -> bool {
        self.setup.is_ai(self.opening().seat_of(color))
    }

    pub fn is_lost_to_ai(&self) -> bool {
        let winner = self.game().outcome().and_then(Outcome::winner);
        self.setup.mode == Mode::Ai && winner.is_some_and(|winner| self.is_ai(winner))
    }

    pub fn is_ai_turn(&self) -> bool {
        self.game
            .decider()
            .is_some_and(|seat| self.setup.is_ai(seat))
    }

    /// The colour of the player at the screen. In hot-seat that is whoever is to decide.
    pub fn own_color(&self) -> Color {
        let seat = match self.setup.mode {
            Mode::Ai => Some(self.setup.player_seat()),
            Mode::HotSeat | Mode::Watch => self.game.decider(),
        };

        match seat {
            Some(seat) => self.opening().color_of(seat),
            None => self.game().to_move(),
        }
    }

    pub(in crate::app::play) fn has_player_decided(&self) -> bool {
        Seat::BOTH
            .into_iter()
            .any(|seat| !self.setup.is_ai(seat) && self.game.has_decided(seat))
    }

    /// The AI's task, if it is the AI's turn and the game is not paused.
    pub(in crate::app::play) fn wanted_move(
        &self,
        now: Instant,
        engines: &Engines,
    ) -> Option<MoveTask> {
        if !self.is_ai_turn() || self.is_paused {
            return None;
        }

        let seat = self.game.decider()?;
        let allowance = self.clocks().map(|clocks| clocks.allowance(seat));
        let pause = allowance.unwrap_or(AI_PAUSE).min(AI_PAUSE);

        let usual_time = Duration::from_secs(self.setup.engine_seconds.into());
        let engine = match self.setup.engine_in(seat) {
            Some(id) if self.opening().is_over() => Some(EngineTurn {
                file: engines.get(id).cloned(),
                time: allowance.unwrap_or(usual_time),
            }),
            _ => None,
        };
        let level = match self.setup.engine_in(seat) {
            Some(_) => Level::TOP,
            None => self.setup.level,
        };

        Some(MoveTask {
            engine,
            game: self.game.clone(),
            level,
            seed: self.ai_seed,
            not_before: now + pause,
            deadline: allowance.map(|time| now + time),
        })
    }

    pub(in crate::app::play) fn reseed(&mut self, ai_seed: u64) {
        self.ai_seed = ai_seed;
    }

    /// A game that has ended stays as it was played.
    pub(in crate::app::play) fn set_level(&mut self, level: Level) {
        if level == self.setup.level || self.game().outcome().is_some() {
            return;
        }

        self.setup.level = level;
        if self.has_player_decided() {
            self.record.keep_out_of_tally();
        }
        self.record.mark_unsaved();
    }

    pub(in crate::app::play) fn take_over(&mut self) {
        for seat in Seat::BOTH {
            if self.setup.is_ai(seat) {
                self.record.set_name(seat, "");
            }
        }

        self.setup.mode = Mode::HotSeat;
        self.on_game_changed();
    }

    /// Puts Wuzi's own AI in the place of the engine whose turn it is.
    pub(in crate::app::play) fn replace_engine(&mut self) {
        let Some(seat) = self.game.decider() else {
            return;
        };
        if self.setup.engine_in(seat).is_none() {
            return;
        }

        match (self.setup.mode, seat) {
            (Mode::Watch, Seat::First) => self.setup.stand_in = Program::Wuzi,
            _ => self.setup.rival = Program::Wuzi,
        }
        self.record.set_name(seat, "");
        self.record.keep_out_of_tally();
    }

    /// Writes each engine's name into the record, where it outlasts the engine's place in the list.
    pub(in crate::app::play) fn name_engines(&mut self, engines: &Engines) {
        for seat in Seat::BOTH {
            if let Some(file) = self.setup.engine_in(seat).and_then(|id| engines.get(id)) {
                self.record.set_name(seat, file.name());
            }
        }
    }

    /// Gives the people at the board the names that they had in the game before.
    pub(in crate::app::play) fn keep_names_from(&mut self, last: &Seating) {
        let Some(last_setup) = last.setup else {
            return;
        };

        for seat in Seat::BOTH {
            let last_seat = match self.setup.mode {
                Mode::HotSeat => last_setup.first_seat_of(self.setup.first_seat_of(seat)),
                _ => last_setup.player_seat(),
            };
            if !self.setup.is_ai(seat)
                && let Some(name) = last.name(last_seat)
            {
                self.record.set_name(seat, name);
            }
        }
    }
}
