//! The app and its interface, with no window.

use std::time::{Duration, Instant};

use super::{DOUBLE_THREE, OVERLINE, game, game_under, point};
use crate::ai::Level;
use crate::app::{Action, App, Dialog, Language, Mode, Settings, Setup};
use crate::game::{Color, Game, Rule, Size};
use crate::scene::{Pos, Scene};
use crate::ui::{Id, Input, Key, KeyPress, Ui, Viewport};

pub struct Session {
    pub app: App,
    pub ui: Ui,
    pub now: Instant,
}

impl Session {
    pub fn new(setup: Setup, game: Game, settings: Settings, viewport: Viewport) -> Session {
        let app = App::new(Setup { size: game.size(), rule: game.rule(), ..setup }, game, settings, 0);
        let mut session = Session { ui: Ui::new(&app, viewport), app, now: Instant::now() };
        session.act(Action::Begin);
        session
    }

    pub fn hot_seat(moves: &str) -> Session {
        let (setup, viewport) =
            (Setup { mode: Mode::HotSeat, ..Setup::default() }, Viewport { size: [1160, 820], scale: 1.0 });
        Session::new(setup, game(moves), Settings::new(Language::English), viewport)
    }

    pub fn act(&mut self, action: Action) {
        self.app.update(action, self.now);
        self.ui.has_changed(&self.app);
    }

    /// Carries out the action that the input leads to, and returns it.
    pub fn input(&mut self, input: Input) -> Option<Action> {
        let action = self.ui.handle(input, &self.app, self.now).inspect(|&action| self.act(action));
        self.ui.has_changed(&self.app);
        action
    }

    /// As White against the AI.
    fn lose_again(&mut self) {
        self.act(Action::Restart);
        self.act(Action::AiMoved(self.app.play().job().unwrap(), point("h8")));
        self.act(Action::Resign);
    }

    pub fn key(&mut self, key: Key) -> Option<Action> {
        self.input(Input::Key(KeyPress { key, command: false, shift: false, repeat: false }))
    }

    pub fn click(&mut self, pos: Pos) -> Option<Action> {
        self.input(Input::PointerMoved(pos));
        self.input(Input::Press { touch: false }).or(self.input(Input::Release))
    }

    pub fn tap(&mut self, pos: Pos) -> Option<Action> {
        let inputs = [Input::PointerMoved(pos), Input::Press { touch: true }, Input::Release, Input::PointerGone];
        inputs.map(|input| self.input(input)).into_iter().flatten().next()
    }

    pub fn on_board(&self, name: &str) -> Pos {
        self.ui.screen().board.centre(point(name))
    }

    pub fn on_control(&self, id: Id) -> Pos {
        self.ui.screen().top().find(id).unwrap().0.placed.rect.centre()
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

/// Every state of the main screen and every dialog, each with its longest texts.
pub fn every_screen(language: Language, size: [u32; 2], scale: f32) -> impl Iterator<Item = (String, Session)> {
    let ai = Setup { level: Level::new(5).unwrap(), ..Setup::default() };
    let (hot_seat, as_white) = (Setup { mode: Mode::HotSeat, ..ai }, Setup { side: Color::White, ..ai });
    let empty = |lines| Game::new(Size::new(lines).unwrap());
    let (won, long) = (game("h8 a1 h9 a2 h10 a3 h11 a4 h12"), Game::without_five(220));
    let mut screens = vec![
        ("first start", ai, empty(15), None),
        ("smallest board", hot_seat, empty(5), None),
        ("largest board", as_white, empty(22), None),
        ("long game", ai, long.clone(), None),
        ("thinking", as_white, long.clone(), None),
        ("won", ai, won.clone(), None),
        ("lost", as_white, won, None),
        ("third loss", as_white, game("h8"), Some(Action::Resign)),
        ("resigned", hot_seat, Game::without_five(221), Some(Action::Resign)),
        ("drawn", hot_seat, Game::without_five(225), None),
        ("refused", ai, game_under(Rule::Renju, DOUBLE_THREE), Some(Action::Place(point("h8")))),
        ("overline", ai, game_under(Rule::Standard, OVERLINE), Some(Action::Place(point("d1")))),
        ("new renju game", ai, empty(15), Some(Action::Open(Dialog::NewGame(ai.with_rule(Rule::Renju))))),
        ("new game at an unusual size", ai, empty(22), Some(Action::Open(Dialog::NewGame(hot_seat)))),
        ("resigning hot-seat", hot_seat, game("h8"), Some(Action::Open(Dialog::Resign))),
    ];
    let dialogs = [
        Dialog::NewGame(ai),
        Dialog::Help,
        Dialog::Settings,
        Dialog::Menu,
        Dialog::Moves,
        Dialog::Resign,
        Dialog::Quit,
        Dialog::AiFailed,
    ];
    screens.extend(dialogs.map(|dialog| ("dialog", as_white, long.clone(), Some(Action::Open(dialog)))));
    screens.into_iter().map(move |(name, setup, game, action)| {
        let settings = Settings { move_numbers: true, ..Settings::new(language) };
        let mut session = Session::new(setup, game, settings, Viewport { size, scale });
        action.into_iter().for_each(|action| session.act(action));
        if name == "third loss" {
            (0..2).for_each(|_| session.lose_again());
        }
        (format!("{name} {:?} in {language:?} at {size:?} x{scale}", session.app.dialog()), session)
    })
}
