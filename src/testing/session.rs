//! The app and its interface, with no window.

use std::time::{Duration, Instant};

use super::{game, point};
use crate::app::{Action, App, Event, Plan};
use crate::game::Game;
use crate::model::{DocumentId, GameSetup, Language, LibraryEntry, Mode, Settings};
use crate::record::{ReadOptions, read};
use crate::scene::{Pos, Scene};
use crate::ui::{Id, Input, Key, KeyPress, Ui, Viewport};

pub struct Session {
    pub app: App,
    pub ui: Ui,
    pub now: Instant,
}

impl Session {
    pub fn new(setup: GameSetup, game: Game, settings: Settings, viewport: Viewport) -> Session {
        let app = App::new(
            GameSetup {
                size: game.size(),
                rule: game.rule(),
                ..setup
            },
            game,
            settings,
            0,
        );
        let mut session = Session {
            ui: Ui::new(&app, viewport),
            app,
            now: Instant::now(),
        };
        session.act(Action::Begin);
        session
    }

    pub fn hot_seat(moves: &str) -> Session {
        let (setup, viewport) = (
            GameSetup {
                mode: Mode::HotSeat,
                ..GameSetup::default()
            },
            Viewport {
                size: [1160, 820],
                scale: 1.0,
            },
        );
        Session::new(
            setup,
            game(moves),
            Settings::new(Language::English),
            viewport,
        )
    }

    pub fn act(&mut self, action: Action) {
        self.app.update(action, self.now);
        self.ui.has_changed(&self.app);
    }

    /// Carries out the action that the input leads to, and returns it.
    pub fn input(&mut self, input: Input) -> Option<Action> {
        let action = self
            .ui
            .handle(input, &self.app, self.now)
            .inspect(|&action| self.act(action));
        self.ui.has_changed(&self.app);
        action
    }

    pub fn receive(&mut self, event: Event) {
        self.app.receive(event, self.now);
        self.ui.has_changed(&self.app);
    }

    pub fn key(&mut self, key: Key) -> Option<Action> {
        self.input(Input::Key(KeyPress {
            key,
            command: false,
            shift: false,
            repeat: false,
        }))
    }

    pub fn click(&mut self, pos: Pos) -> Option<Action> {
        self.input(Input::PointerMoved(pos));
        self.input(Input::Press { touch: false })
            .or(self.input(Input::Release))
    }

    pub fn tap(&mut self, pos: Pos) -> Option<Action> {
        let inputs = [
            Input::PointerMoved(pos),
            Input::Press { touch: true },
            Input::Release,
            Input::PointerGone,
        ];
        inputs
            .map(|input| self.input(input))
            .into_iter()
            .flatten()
            .next()
    }

    pub fn on_board(&self, name: &str) -> Pos {
        self.ui.screen().board.centre(point(name))
    }

    pub fn on_control(&self, id: Id) -> Pos {
        self.ui
            .screen()
            .top()
            .find(id)
            .unwrap()
            .0
            .placed
            .rect
            .centre()
    }

    pub fn view(&mut self) -> Scene {
        self.ui.view(&self.app, self.now)
    }

    /// The picture once every animation has ended.
    pub fn settled_view(&mut self) -> Scene {
        self.view();
        self.now += Duration::from_secs(5);
        self.view()
    }
}

/// A file with this text has been read.
pub fn opened(text: &str) -> Event {
    Event::Read(
        Some("study.sgf".to_owned()),
        read(text.as_bytes(), ReadOptions::default()).unwrap(),
    )
}

/// As the library would list a file with this text.
pub fn entry(text: &str) -> LibraryEntry {
    let record = &read(text.as_bytes(), ReadOptions::default()).unwrap().games[0];
    LibraryEntry::new(
        DocumentId::unused(),
        record,
        jiff::Timestamp::UNIX_EPOCH,
        &jiff::tz::TimeZone::UTC,
    )
}

/// The AI's answer, from decisions parted by spaces.
pub fn plan(script: &str) -> Plan {
    Plan::of(
        &script
            .split_whitespace()
            .map(super::decision)
            .collect::<Vec<_>>(),
    )
}
