//! Everything can be done with the keys alone.

use std::collections::HashSet;

use super::{LARGE_WINDOW, SMALL_WINDOW};
use crate::app::{Action, AppAction, CoachAction, CursorAction, Dialog, PlayAction, Preview};
use crate::game::{OpeningRule, Rule};
use crate::model::{GameSetup, Language, Mode};
use crate::testing::{Session, every_screen, point, seated_game};
use crate::toolkit::key::Key::{Confirm, Tab};
use crate::toolkit::semantics::Role;
use crate::ui::node::Semantics;
use crate::ui::{Input, Key, KeyPress, ids, phrases};

const LEFT: Key = Key::Arrow(-1, 0);
const RIGHT: Key = Key::Arrow(1, 0);
const UP: Key = Key::Arrow(0, 1);
const DOWN: Key = Key::Arrow(0, -1);

const RESTART: KeyPress = letter('r', false);
const SWITCH_MODE: KeyPress = letter('a', false);
const UNDO: KeyPress = letter('z', true);
const REDO: KeyPress = letter('y', true);

/// The shortcuts that change the game, with their actions.
const GAME_SHORTCUTS: [(KeyPress, PlayAction); 4] = [
    (RESTART, PlayAction::Restart),
    (SWITCH_MODE, PlayAction::SwitchMode),
    (UNDO, PlayAction::Undo),
    (REDO, PlayAction::Redo),
];

/// Some groups of controls have several tab stops. This many more presses go round all of them.
const SPARE_TAB_PRESSES: usize = 12;

const fn letter(letter: char, command: bool) -> KeyPress {
    KeyPress {
        key: Key::Letter(letter),
        command,
        shift: false,
        repeat: false,
    }
}

fn press_all(session: &mut Session, keys: &[Key]) {
    for &key in keys {
        session.key(key);
    }
}

fn hold(session: &mut Session, press: KeyPress) -> Option<Action> {
    session.input(Input::Key(KeyPress {
        repeat: true,
        ..press
    }))
}

fn should_be_reached_by_tab(control: &Semantics) -> bool {
    match control.role {
        Role::Grid | Role::ListBox => true,
        // The arrows reach the rows of a list.
        Role::ListItem => false,
        _ => control.action.is_some(),
    }
}

fn check_tab_order(name: &str, session: &mut Session) {
    let controls = session.ui.screen().top().all_semantics();
    let expected: HashSet<&str> = controls
        .filter(|control| should_be_reached_by_tab(control))
        .map(|control| control.id.group())
        .collect();

    let mut reached = HashSet::new();
    for _ in 0..expected.len() + SPARE_TAB_PRESSES {
        session.key(Tab);
        let focus = session.ui.input_state().visible_focus().unwrap();
        reached.insert(focus.group());

        let (node, _) = session.ui.screen().top().find(focus).unwrap();
        let visible = node.placed.rect.intersection(node.placed.clip);
        assert_eq!(visible, node.placed.rect, "{name}: {focus:?}");
    }

    assert_eq!(reached, expected, "{name}");
}

#[test]
#[ignore = "slow"]
fn tab_reaches_every_control_of_every_screen_and_brings_it_into_view() {
    for size in [LARGE_WINDOW, SMALL_WINDOW] {
        for (name, mut session) in every_screen(Language::English, size, 1.0) {
            check_tab_order(&name, &mut session);
        }
    }
}

#[test]
fn tab_reaches_every_control_of_a_game() {
    check_tab_order("a game", &mut Session::hot_seat("h8 i9"));
}

#[test]
fn the_cursor_stops_at_the_edge_and_places_a_stone() {
    let mut session = Session::hot_seat("");
    press_all(&mut session, &[LEFT; 20]);
    session.key(UP);

    let action = session.key(Confirm);
    assert_eq!(action, Some(PlayAction::Place(point("a9")).into()));
}

#[test]
fn a_new_game_is_set_up_by_keys_alone() {
    let mut session = Session::hot_seat("h8");
    session.input(Input::Key(letter('n', true)));

    // Choose the opponent, the level, the side and the size.
    press_all(&mut session, &[Tab, LEFT, DOWN, RIGHT, RIGHT]);
    press_all(&mut session, &[DOWN, RIGHT, DOWN, RIGHT]);

    // Open the rules, choose the rule, the opening and the clock, and start.
    press_all(&mut session, &[DOWN, DOWN, Confirm]);
    press_all(&mut session, &[Tab, DOWN, DOWN, DOWN, RIGHT, RIGHT, DOWN]);
    press_all(&mut session, &[RIGHT; 5]);
    press_all(
        &mut session,
        &[DOWN, RIGHT, RIGHT, Tab, Tab, Tab, Tab, Confirm],
    );

    let live = session.app.play().live();
    let setup = live.setup();
    assert_eq!(setup.mode, Mode::Ai);
    assert_eq!(setup.level.number(), 5);
    assert_eq!(setup.size.lines(), 19);
    assert_eq!(setup.opening, OpeningRule::Rif);
    assert_eq!(setup.clock, Some("10+5".parse().unwrap()));
    assert_eq!(live.game().rule(), Rule::Renju);
    assert!(live.is_ai_turn());

    assert_eq!(session.ui.input_state().focus, ids::BOARD);
    assert_eq!(session.ui.board_input().cursor, point("j10"));
}

#[test]
fn escape_closes_the_top_dialog_and_then_offers_to_quit() {
    let mut session = Session::hot_seat("");
    session.act(AppAction::Open(Dialog::Settings));
    session.key(Key::F1);

    for expected in [Some(Dialog::Settings), None, Some(Dialog::Quit)] {
        session.key(Key::Escape);
        assert_eq!(session.app.dialog(), expected);
    }
    assert_eq!(session.key(Confirm), Some(AppAction::Quit.into()));
}

#[test]
fn a_shortcut_needs_exactly_its_own_modifier() {
    for (press, action) in GAME_SHORTCUTS {
        let mut session = Session::hot_seat("h8");
        let other_modifier = KeyPress {
            command: !press.command,
            ..press
        };

        assert_eq!(session.input(Input::Key(press)), Some(action.into()));
        assert_eq!(session.input(Input::Key(other_modifier)), None);
    }
}

#[test]
fn shortcuts_that_change_the_game_do_nothing_behind_a_dialog() {
    let mut session = Session::hot_seat("h8");
    session.key(Key::F1);

    for (press, _) in GAME_SHORTCUTS {
        assert_eq!(session.input(Input::Key(press)), None, "{press:?}");
    }
}

#[test]
fn only_undo_and_redo_repeat() {
    let mut session = Session::hot_seat("h8");

    assert_eq!(hold(&mut session, UNDO), Some(PlayAction::Undo.into()));
    assert_eq!(hold(&mut session, REDO), Some(PlayAction::Redo.into()));
    assert_eq!(hold(&mut session, RESTART), None);
    assert_eq!(hold(&mut session, SWITCH_MODE), None);
}

#[test]
fn in_an_opening_the_arrows_go_along_a_choice_and_a_digit_gives_the_number_of_offers() {
    let mut session = Session::hot_seat("");
    session.act(PlayAction::Start(GameSetup {
        opening: OpeningRule::Soosyrv8,
        rule: Rule::Renju,
        ..session.app.play().live().setup()
    }));

    // Place three stones, take White, place the fourth stone, and ask for three offers.
    press_all(&mut session, &[Confirm, UP, Confirm, UP, Confirm]);
    press_all(&mut session, &[RIGHT, RIGHT, Confirm]);
    press_all(&mut session, &[RIGHT, Confirm]);
    session.key(Key::Digit(3));

    let live = session.app.play().live();
    let expected = seated_game(OpeningRule::Soosyrv8, "h8 h9 h10 white i10 3");
    assert_eq!(live.opening(), expected.opening());

    let prompt = phrases::opening::prompt(session.ui.translations(), live).unwrap();
    assert_eq!(
        &*prompt.instruction,
        "Player 2 asked for 3 offers. Player 1 chooses a colour to play."
    );
}

/// Returns the number of texts in the picture. Each move of a line has one.
fn count_texts(session: &mut Session) -> usize {
    session.settled_view().layers[0].texts.len()
}

#[test]
#[ignore = "slow"]
fn the_arrows_step_through_a_win_and_through_the_refutation_of_a_try() {
    let names = ["forced win", "failed second try"];
    let screens = every_screen(Language::English, LARGE_WINDOW, 1.0);
    let mut sessions: Vec<Session> = screens
        .filter_map(|(name, session)| {
            names
                .iter()
                .any(|start| name.starts_with(start))
                .then_some(session)
        })
        .collect();
    assert_eq!(sessions.len(), names.len());

    for session in &mut sessions {
        let length = session.app.diagram().overlay.ghosts.len();
        assert_eq!(length, 3);
        let other_texts = count_texts(session) - length;

        for (key, shown) in [
            (RIGHT, 1),
            (LEFT, 1),
            (RIGHT, 2),
            (RIGHT, 3),
            (RIGHT, 3),
            (LEFT, 2),
        ] {
            assert_eq!(session.key(key), None);
            assert_eq!(count_texts(session) - other_texts, shown);
        }
    }

    // Without the line, the arrows go through the game again.
    let review = &mut sessions[0];
    review.act(CoachAction::Preview(Preview::Win));
    assert_eq!(review.key(LEFT), Some(CursorAction::Step(-1).into()));
}
