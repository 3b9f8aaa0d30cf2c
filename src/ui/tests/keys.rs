use std::collections::HashSet;

use crate::app::{Action, AppAction, Dialog, PlayAction};
use crate::game::{OpeningRule, Rule};
use crate::model::{GameSetup, Language, Mode};
use crate::testing::{Session, every_screen, point, seated_game};
use crate::ui::{Id, Input, Key, KeyPress, Role};

fn press(session: &mut Session, key: Key, command: bool, repeat: bool) -> Option<Action> {
    session.input(Input::Key(KeyPress {
        key,
        command,
        shift: false,
        repeat,
    }))
}

#[test]
fn tab_reaches_every_control_and_brings_it_into_view() {
    for size in [[1160, 820], [360, 480]] {
        for (name, mut session) in every_screen(Language::English, size, 1.0) {
            let usable = session
                .ui
                .screen()
                .top()
                .semantic_nodes()
                .map(|(_, meaning)| meaning);
            // The arrows reach the rows of a list.
            let usable = usable.filter(|it| {
                it.action.is_some() && it.role != Role::ListItem
                    || matches!(it.role, Role::Board | Role::ListBox)
            });
            let (usable, mut reached): (HashSet<_>, _) =
                (usable.map(|it| it.id.0).collect(), HashSet::new());
            for _ in 0..usable.len() + 12 {
                session.key(Key::Tab);
                let focus = session.ui.input_state().shown_focus().unwrap();
                let placed = session.ui.screen().top().find(focus).unwrap().0.placed;
                assert_eq!(
                    placed.rect.intersection(placed.clip),
                    placed.rect,
                    "{name}: {focus:?}"
                );
                reached.insert(focus.0);
            }
            assert_eq!(reached, usable, "{name}");
        }
    }
}

#[test]
fn the_cursor_stops_at_the_edge_and_places_a_stone() {
    let mut session = Session::hot_seat("");
    (0..20).for_each(|_| _ = session.key(Key::Arrow(-1, 0)));
    session.key(Key::Arrow(0, 1));
    assert_eq!(
        session.key(Key::Confirm),
        Some(Action::Play(PlayAction::Place(point("a9"))))
    );
}

#[test]
fn a_new_game_is_set_up_by_keys_alone() {
    let mut session = Session::hot_seat("h8");
    press(&mut session, Key::Letter('n'), true, false);
    let (left, right, down) = (Key::Arrow(-1, 0), Key::Arrow(1, 0), Key::Arrow(0, -1));
    let (tab, confirm) = (Key::Tab, Key::Confirm);
    let presets_and_players = [
        tab, right, right, down, down, left, down, right, down, right, right,
    ];
    let up = Key::Arrow(0, 1);
    let details = [
        up, up, up, confirm, tab, down, down, right, down, right, right, tab, tab, tab, confirm,
    ];
    presets_and_players
        .into_iter()
        .chain(details)
        .for_each(|key| _ = session.key(key));
    let setup = session.app.play().live().setup();
    assert_eq!(
        (setup.mode, setup.level.number(), setup.size.lines()),
        (Mode::Ai, 5, 19)
    );
    assert_eq!(
        (setup.opening.name(), setup.clock),
        ("rif", "10+5".parse().ok())
    );
    assert!(
        session.app.play().live().is_ai_turn()
            && session.app.play().live().game().rule() == Rule::Renju
    );
    assert_eq!(
        (
            session.ui.input_state().focus,
            session.ui.input_state().cursor
        ),
        (Id::BOARD, point("j10"))
    );
}

#[test]
fn escape_closes_the_top_dialog_and_then_offers_to_quit() {
    let mut session = Session::hot_seat("");
    session.act(Action::App(AppAction::Open(Dialog::Settings)));
    session.key(Key::F1);
    for expected in [Some(Dialog::Settings), None, Some(Dialog::Quit)] {
        session.key(Key::Escape);
        assert_eq!(session.app.dialog(), expected);
    }
    assert_eq!(
        session.key(Key::Confirm),
        Some(Action::App(AppAction::Quit))
    );
}

#[test]
fn keys_that_change_the_game_wait_behind_a_dialog_and_only_undo_and_redo_repeat() {
    for (letter, command, action, repeats) in [
        ('r', false, Action::Play(PlayAction::Restart), false),
        ('a', false, Action::Play(PlayAction::SwitchMode), false),
        ('z', true, Action::Play(PlayAction::Undo), true),
        ('y', true, Action::Play(PlayAction::Redo), true),
    ] {
        let (mut session, key) = (Session::hot_seat("h8"), Key::Letter(letter));
        assert_eq!(
            press(&mut session, key, command, false),
            Some(action.clone())
        );
        assert_eq!(
            press(&mut session, key, command, true),
            repeats.then_some(action)
        );
        assert_eq!(press(&mut session, key, !command, false), None);
        session.key(Key::F1);
        assert_eq!(press(&mut session, key, command, false), None);
    }
}

#[test]
fn in_an_opening_the_arrows_go_along_a_choice_and_a_digit_names_the_number_of_offers() {
    let mut session = Session::hot_seat("");
    session.act(Action::Play(PlayAction::Start(GameSetup {
        opening: OpeningRule::Soosyrv8,
        rule: Rule::Renju,
        ..session.app.play().live().setup()
    })));
    let (up, right, confirm) = (Key::Arrow(0, 1), Key::Arrow(1, 0), Key::Confirm);
    for key in [
        confirm,
        up,
        confirm,
        up,
        confirm,
        right,
        right,
        confirm,
        right,
        confirm,
        Key::Digit(3),
    ] {
        session.key(key);
    }
    assert_eq!(
        session.app.play().live().opening(),
        seated_game(OpeningRule::Soosyrv8, "h8 h9 h10 white i10 3").opening()
    );
    let [duty, _] = session
        .ui
        .translations()
        .duty(session.app.play().live())
        .unwrap();
    assert_eq!(
        &*duty,
        "Player 2 asked for 3 offers. Player 1 chooses a colour to play."
    );
}
