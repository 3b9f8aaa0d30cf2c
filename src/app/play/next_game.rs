//! Puts another game in the place of the live one.

use super::{LiveGame, Play, Series};
use crate::app::context::{Context, Request};
use crate::app::{Tab, Toast};
use crate::game::{Color, Game};
use crate::model::{Document, DocumentId, GameSetup, Mode, SideChoice};

impl Play {
    /// Goes on with a game from the library, if it was played in Wuzi.
    pub(in crate::app) fn resume(&mut self, document: Document, cx: &mut Context) {
        if let Some(live) = LiveGame::resume(document, cx.next_seed()) {
            // A hot-seat game that is brought back carries on its series.
            let has_two_players =
                [&self.live, &live].map(|game| game.setup().mode == Mode::HotSeat);
            self.series = match has_two_players {
                [true, true] => self.series.after(&self.live),
                _ => Series::default(),
            };
            self.switch_to(live, cx);
        }
    }

    /// Starts a game from a position of the Review tab.
    pub(in crate::app) fn play_from(&mut self, game: Game, setup: GameSetup, cx: &mut Context) {
        let setup = GameSetup {
            size: game.size(),
            rule: game.rule(),
            clock: None,
            side_choice: SideChoice::Fixed,
            head_start: 0,
            has_swapped_seats: false,
            ..setup
        };

        self.series = Series::default();
        self.switch_to(LiveGame::new(setup, game.into(), cx.next_seed()), cx);
    }

    /// Clears the board if it shows this game.
    pub(in crate::app) fn abandon_if_live(&mut self, id: DocumentId, cx: &mut Context) {
        if id == self.record().id() {
            let setup = self.live.setup().made_playable();
            self.replace(LiveGame::new(setup, setup.new_game(), cx.next_seed()));
        }
    }

    pub(super) fn start_series(&mut self, setup: GameSetup, cx: &mut Context) {
        if !setup.allows(setup.size) {
            return cx.out.request(Request::ShowTab(Tab::Play));
        }

        let setup = GameSetup {
            has_swapped_seats: false,
            ..setup
        };
        self.series = Series::default();
        self.start(setup, cx);
    }

    pub(super) fn restart(&mut self, cx: &mut Context) {
        let mut setup = self.live.setup();

        // A head start is Black's, so whoever needs it keeps that colour.
        if let Some(series) = self.series() {
            let is_over = self.live.game().outcome().is_some();
            setup.has_swapped_seats ^= is_over && setup.head_start == 0;
            self.series = series;
        }
        if setup.mode == Mode::Watch && self.live.game().outcome().is_some() {
            std::mem::swap(&mut setup.rival, &mut setup.stand_in);
        }

        self.start(setup, cx);
    }

    fn start(&mut self, setup: GameSetup, cx: &mut Context) {
        let side = self.next_side(setup, cx);
        let setup = GameSetup { side, ..setup }.made_playable();

        let mut live = LiveGame::new(setup, setup.new_game(), cx.next_seed());
        if setup.mode == self.live.setup().mode {
            live.keep_names_from(&self.live.seating());
        }
        self.switch_to(live, cx);
    }

    /// The player's colour in a new game. Colours alternate only after a game that was played.
    fn next_side(&self, setup: GameSetup, cx: &mut Context) -> Color {
        let last = self.live.setup();
        let was_played = last.mode == Mode::Ai && self.live.has_player_decided();

        match setup.side_choice {
            SideChoice::Random => Color::BOTH[(cx.next_seed() % 2) as usize],
            SideChoice::Alternate if was_played => last.side.opponent(),
            SideChoice::Alternate | SideChoice::Fixed => setup.side,
        }
    }

    /// Shows another game. If that interrupts one, the player is told how to get it back.
    fn switch_to(&mut self, live: LiveGame, cx: &mut Context) {
        if self.live.game().outcome().is_none() && self.live.has_player_decided() {
            cx.out.toast(Toast::PutAway(self.record().id()));
        }

        self.replace(live);
        cx.out.request(Request::ShowTab(Tab::Play));
    }

    /// The old game needs no saving. It is in the library already, but for its clock's last
    /// seconds.
    fn replace(&mut self, live: LiveGame) {
        self.live = live;
        self.advice = None;
        self.is_first_game = false;
    }
}
