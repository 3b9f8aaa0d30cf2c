//! The app and its interface together, with no window.

use std::time::{Duration, Instant};

use super::{game, point};
use crate::app::{Action, App, AppAction, Event};
use crate::game::Game;
use crate::model::{GameSetup, Language, Mode, Settings};
use crate::scene::{Pos, Scene};
use crate::ui::{Id, Input, Key, KeyPress, Ui, Viewport};

/// Effects are dropped, so the AI and the coach answer only when told to.
pub struct Session {
    pub app: App,
    pub ui: Ui,
    /// Time stands still unless a test changes this.
    pub now: Instant,
}

impl Session {
    pub fn new(setup: GameSetup, game: Game, settings: Settings, viewport: Viewport) -> Session {
        let setup = GameSetup {
            size: game.size(),
            rule: game.rule(),
            ..setup
        };
        let app = App::new(setup, game, settings, 0);
        let ui = Ui::new(&app, viewport);

        let mut session = Session {
            app,
            ui,
            now: Instant::now(),
        };
        session.act(AppAction::Begin);
        session
    }

    /// A hot-seat game of these moves, in English and in a window of the usual size.
    pub fn hot_seat(moves: &str) -> Session {
        let setup = GameSetup {
            mode: Mode::HotSeat,
            ..GameSetup::default()
        };
        let viewport = Viewport {
            size: [1160, 820],
            scale: 1.0,
        };

        Session::new(
            setup,
            game(moves),
            Settings::new(Language::English),
            viewport,
        )
    }

    pub fn act(&mut self, action: impl Into<Action>) {
        self.app.update(action.into(), self.now);
        self.ui.has_changed(&self.app);
    }

    pub fn receive(&mut self, event: Event) {
        self.app.receive(event, self.now);
        self.ui.has_changed(&self.app);
    }

    /// Carries out the action that the input leads to, and returns it.
    pub fn input(&mut self, input: Input) -> Option<Action> {
        let action = self.ui.handle(input, &self.app, self.now);
        if let Some(action) = action.clone() {
            self.act(action);
        }

        self.ui.has_changed(&self.app);
        action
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
        let on_press = self.input(Input::Press { touch: false });
        let on_release = self.input(Input::Release);

        on_press.or(on_release)
    }

    pub fn tap(&mut self, pos: Pos) -> Option<Action> {
        self.input(Input::PointerMoved(pos));
        let on_press = self.input(Input::Press { touch: true });
        let on_release = self.input(Input::Release);
        self.input(Input::PointerGone);

        on_press.or(on_release)
    }

    /// Where a point of the board is on the screen.
    pub fn on_board(&self, name: &str) -> Pos {
        self.ui.screen().board.centre(point(name))
    }

    /// Where a control is on the screen.
    pub fn on_control(&self, id: Id) -> Pos {
        let (node, _) = self.ui.screen().top().find(id).unwrap();
        node.placed.rect.centre()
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
