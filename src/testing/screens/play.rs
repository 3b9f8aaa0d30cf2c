//! The screens of the Play tab, and the dialogs that open over it.

use super::Case;
use super::coach::switch_teaching_on;
use crate::ai::Level;
use crate::app::{AppAction, Dialog, Event, PlayAction};
use crate::game::{Color, Game, Rule, Size};
use crate::model::{GameSetup, Mode};
use crate::task::Update;
use crate::testing::{DOUBLE_THREE, OVERLINE, Session, game, game_under, point};

pub fn cases() -> Vec<Case> {
    let ai = GameSetup {
        level: Level::new(5).unwrap(),
        ..GameSetup::default()
    };
    let hot_seat = GameSetup {
        mode: Mode::HotSeat,
        ..ai
    };
    let as_white = GameSetup {
        side: Color::White,
        ..ai
    };
    let renju = GameSetup {
        rule: Rule::Renju,
        ..ai
    };

    let empty = |lines| Game::new(Size::new(lines).unwrap());
    let black_won = || game("h8 a1 h9 a2 h10 a3 h11 a4 h12");
    let long = || Game::without_five(220);

    let mut cases = vec![
        Case::playing("first start", ai, empty(15)).then(welcome),
        Case::playing("empty board", ai, empty(15)),
        Case::playing("teaching", ai, game("a1 h8 a3 i9 a5 j10")).then(switch_teaching_on),
        Case::playing("smallest board", hot_seat, empty(5)),
        Case::playing("largest board", as_white, empty(22)),
        Case::playing("long game", ai, long()),
        Case::playing("thinking", as_white, long()),
        Case::playing("won", ai, black_won()),
        Case::playing("lost", as_white, black_won()),
        Case::playing("series", hot_seat, black_won()).act(PlayAction::Restart),
        Case::playing("resigned", hot_seat, Game::without_five(221)).act(PlayAction::Resign),
        Case::playing("drawn", hot_seat, Game::without_five(225)),
        Case::playing("refused", ai, game_under(Rule::Renju, DOUBLE_THREE))
            .act(PlayAction::Place(point("h8"))),
        Case::playing(
            "closed five",
            ai,
            game_under(Rule::Caro, "b8 a8 c8 g8 d8 a3 e8 a5 f8"),
        ),
        Case::playing("overline", ai, game_under(Rule::Standard, OVERLINE))
            .act(PlayAction::Place(point("d1"))),
        Case::playing("new renju game", ai, empty(15)).open(Dialog::NewGame(renju)),
        Case::playing("new game at an unusual size", ai, empty(22)).open(Dialog::NewGame(hot_seat)),
        Case::playing("resigning hot-seat", hot_seat, game("h8")).open(Dialog::Resign),
        Case::playing("looking back", ai, long()).act(PlayAction::LookBack(120)),
    ];

    for dialog in [
        Dialog::Help,
        Dialog::Level,
        Dialog::Settings,
        Dialog::Menu,
        Dialog::Files,
        Dialog::Moves,
        Dialog::Resign,
        Dialog::Quit,
        Dialog::NewGame(ai),
    ] {
        cases.push(Case::playing("dialog", as_white, long()).open(dialog));
    }
    cases.push(Case::playing("dialog", as_white, long()).then(let_the_ai_fail));

    cases
}

fn let_the_ai_fail(session: &mut Session) {
    let task = session.app.move_task().unwrap();
    session.receive(Event::Task(task, Update::Failed));
}

fn welcome(session: &mut Session) {
    session.app.welcome();
    session.act(AppAction::Ignored);
}
