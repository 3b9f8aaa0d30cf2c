//! A stand-in for a window: an `App` and its `Storage`, with no thread between them.

use std::time::Instant;

use super::home::Home;
use crate::app::{Action, App, AppAction, Effect, Event, LibraryAction, LiveGame, PlayAction, Tab};
use crate::game::Point;
use crate::model::{
    GameSetup, Language, LibraryEntry, LoadPurpose, Mode, Settings, StoreEvent, StoreRequest,
};
use crate::store::{Storage, WindowGeometry, library};
use crate::testing::point;

pub struct Window {
    pub app: App,
    /// The geometry that the last run left.
    pub geometry: Option<WindowGeometry>,
    storage: Storage,
}

impl Window {
    /// Starts as the program does with no flags.
    pub fn open(home: &Home) -> Window {
        let mut storage = home.storage();
        let saved = storage.load(Language::English);

        let setup = saved.setup;
        let game = setup.new_game();
        let mut app = App::new(setup, game, saved.settings, 0);
        if let Some(document) = saved.game {
            let event = StoreEvent::Loaded(document, LoadPurpose::Resume);
            app.preload(Event::Store(event));
        }

        app.await_study(saved.study);

        let mut window = Window {
            app,
            geometry: saved.window,
            storage,
        };
        window.act(Action::App(AppAction::Begin));
        window
    }

    /// Opens a window and plays these moves in a new hot-seat game.
    pub fn hot_seat(home: &Home, moves: &str) -> Window {
        let setup = GameSetup {
            mode: Mode::HotSeat,
            ..GameSetup::default()
        };

        let mut window = Window::open(home);
        window.act(Action::Play(PlayAction::Start(setup)));
        window.play(moves);
        window
    }

    /// Updates the app, carries out its store requests, and gives it the store's events.
    pub fn act(&mut self, action: Action) {
        let effects = self.app.update(action, Instant::now());
        self.carry_out(effects);
    }

    pub fn receive(&mut self, event: Event) {
        let effects = self.app.receive(event, Instant::now());
        if !effects.is_empty() {
            self.carry_out(effects);
        }
    }

    fn carry_out(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Store(StoreRequest::ListGames) => {
                    let listing = library::list(&self.storage.folders.games());
                    self.storage.receive_listing(listing);
                }
                Effect::Store(request) => self.storage.handle_request(request),
                _ => {}
            }
        }

        // A failure reaches the app as an event.
        self.storage.flush().ok();
        for event in self.storage.take_events() {
            self.receive(Event::Store(event));
        }
    }

    pub fn play(&mut self, moves: &str) {
        for name in moves.split_whitespace() {
            self.act(Action::Play(PlayAction::Place(point(name))));
        }
    }

    pub fn restart(&mut self) {
        self.act(Action::Play(PlayAction::Restart));
    }

    pub fn configure(&mut self, settings: Settings) {
        self.act(Action::App(AppAction::Configure(settings)));
    }

    /// Resumes the game in this row of the library.
    pub fn resume(&mut self, row: usize) {
        let purpose = LoadPurpose::Resume;

        self.show_library();
        self.act(Action::Library(LibraryAction::Load { row, purpose }));
    }

    /// Returns the stones of each game in the library, sorted as text.
    pub fn show_library(&mut self) -> Vec<String> {
        self.act(Action::App(AppAction::Show(Tab::Library)));

        let library = self.app.library();
        let entries = (0..library.row_count()).filter_map(|row| library.row(row));
        let mut games: Vec<String> = entries.map(stone_names).collect();

        games.sort();
        games
    }

    pub fn live(&self) -> &LiveGame {
        self.app.play().live()
    }

    pub fn moves(&self) -> &[Point] {
        self.live().game().moves()
    }
}

fn stone_names(entry: &LibraryEntry) -> String {
    let stones = entry.stones.iter();
    stones.map(|(point, _)| point.to_string()).collect()
}
