use std::time::Duration;

use rand::prelude::*;

use crate::app::{Action, AppAction, Dialog, PlayAction};
use crate::game::{Game, OpeningRule};
use crate::model::{GameSetup, Language, Settings};
use crate::scene::{Pos, ShapeStyle};
use crate::testing::{Session, every_screen, point};
use crate::ui::{Id, Input, Key, KeyPress, Viewport};

fn has_ghost(session: &mut Session) -> bool {
    let scene = session.settled_view();
    scene
        .linear
        .shapes
        .iter()
        .any(|shape| matches!(shape.style, ShapeStyle::LitDisc { opacity, .. } if opacity < 1.0))
}

#[test]
fn a_click_snaps_to_the_nearest_point_up_to_half_a_cell_outside_the_lines() {
    for (near, right, down, expected) in [
        ("h8", 0.49, -0.49, Some("h8")),
        ("h8", 0.51, -0.51, Some("i9")),
        ("a1", -0.49, 0.49, Some("a1")),
        ("a1", -0.51, 0.0, None),
        ("o15", 0.49, -0.49, Some("o15")),
        ("o15", 0.0, -0.51, None),
    ] {
        let mut session = Session::hot_seat("");
        let pitch = session.ui.screen().board.pitch;
        let action = session.click(session.on_board(near).moved(right * pitch, down * pitch));
        assert_eq!(
            action,
            expected.map(|name| Action::Play(PlayAction::Place(point(name))))
        );
    }
}

#[test]
fn the_ghost_shows_only_where_and_when_a_human_may_play() {
    let mut session = Session::hot_seat("h8");
    for (name, expected) in [("h8", false), ("h9", true)] {
        session.input(Input::PointerMoved(session.on_board(name)));
        assert_eq!(has_ghost(&mut session), expected);
    }
    session.act(Action::App(AppAction::Open(Dialog::Help)));
    assert!(!has_ghost(&mut session));
    session.act(Action::Play(PlayAction::SwitchMode));
    assert!(has_ghost(&mut session));
    session.act(Action::Play(PlayAction::Place(point("a1"))));
    assert!(!has_ghost(&mut session), "the AI is thinking");
}

#[test]
fn no_click_on_the_board_changes_a_finished_game_or_a_stone() {
    for (moves, names) in [
        ("h8 a1 h9 a2 h10 a3 h11 a4 h12", ["h8", "c3"]),
        ("h8 c3", ["h8", "c3"]),
    ] {
        let mut session = Session::hot_seat(moves);
        names
            .iter()
            .for_each(|name| _ = session.click(session.on_board(name)));
        assert_eq!(
            session.app.play().live().game().moves().len(),
            moves.split(' ').count()
        );
    }
}

#[test]
fn forbidden_points_are_marked_on_blacks_turn_and_a_click_on_one_says_why() {
    let (_, mut session) = every_screen(Language::English, [1160, 820], 1.0)
        .find(|(name, _)| name.starts_with("refused"))
        .unwrap();
    let says_why = |session: &mut Session| {
        session.view().layers[0]
            .texts
            .iter()
            .any(|it| it.text.content.starts_with("H8 is forbidden"))
    };
    assert!(session.ui.screen().diagram.forbidden == [point("h8")] && says_why(&mut session));
    session.click(session.on_board("c3"));
    assert!(session.ui.screen().diagram.forbidden.is_empty() && !says_why(&mut session));
}

#[test]
fn a_button_acts_on_release_and_only_if_the_pointer_stayed_on_it() {
    let mut session = Session::hot_seat("h8");
    let undo = session.on_control(Id("undo", 0));
    session.input(Input::PointerMoved(undo));
    assert_eq!(session.input(Input::Press { touch: false }), None);
    session.input(Input::PointerMoved(session.on_control(Id("mode", 0))));
    assert_eq!(session.input(Input::Release), None);
    assert_eq!(
        [session.click(undo), session.click(undo)],
        [Some(Action::Play(PlayAction::Undo)), None]
    );
}

#[test]
fn a_double_click_on_a_dialog_does_not_fall_through_to_the_board() {
    let mut session = Session::hot_seat("");
    session.click(session.on_control(Id("new-game", 0)));
    let start = session.on_control(Id("start", 0));
    assert!(matches!(
        [session.click(start), session.click(start)],
        [Some(Action::Play(PlayAction::Start(_))), None]
    ));
    session.now += Duration::from_secs(1);
    assert!(matches!(
        session.click(start),
        Some(Action::Play(PlayAction::Place(_)))
    ));
}

#[test]
fn a_mouse_that_rested_through_key_presses_still_clicks() {
    let mut session = Session::hot_seat("");
    session.input(Input::PointerMoved(session.on_board("c3")));
    session.key(Key::Arrow(1, 0));
    assert_eq!(session.ui.input_state().aim(), Some(point("i8")));
    assert_eq!(
        session.input(Input::Press { touch: false }),
        Some(Action::Play(PlayAction::Place(point("c3"))))
    );
}

#[test]
fn a_tap_places_a_stone_or_with_confirmation_the_second_on_the_same_point_does() {
    let mut session = Session::hot_seat("");
    assert_eq!(
        session.tap(session.on_board("h8")),
        Some(Action::Play(PlayAction::Place(point("h8"))))
    );
    session.act(Action::App(AppAction::Configure(Settings {
        confirm_taps: true,
        ..session.app.settings()
    })));
    assert_eq!(
        ["c3", "d4"].map(|name| session.tap(session.on_board(name))),
        [None, None]
    );
    assert!(has_ghost(&mut session));
    assert_eq!(
        session.tap(session.on_board("d4")),
        Some(Action::Play(PlayAction::Place(point("d4"))))
    );
    assert_eq!(
        session.click(session.on_board("e5")),
        Some(Action::Play(PlayAction::Place(point("e5")))),
        "a mouse needs no second click"
    );
}

#[test]
fn the_move_list_follows_the_game_and_scrolls_by_wheel_finger_and_thumb() {
    let mut session = Session::hot_seat("");
    Game::without_five(100)
        .moves()
        .iter()
        .for_each(|&point| session.act(Action::Play(PlayAction::Place(point))));
    let area = |session: &Session| session.ui.screen().main.scroll_area().unwrap().placed;
    let (end, rect) = (area(&session).scroll_range, area(&session).rect);
    assert!(end > 0.0 && area(&session).scrolled == end);
    session.input(Input::Scroll(-100.0));
    assert_eq!(area(&session).scrolled, end - 100.0);
    let bar = Pos::new(rect.right() - 6.0, rect.centre().y);
    for (touch, from, down, expected) in [
        (true, rect.centre(), 50.0, end - 150.0),
        (false, bar, -999.0, 0.0),
    ] {
        let drag = [
            Input::PointerMoved(from),
            Input::Press { touch },
            Input::PointerMoved(from.moved(0.0, down)),
            Input::Release,
        ];
        assert_eq!(
            drag.map(|input| session.input(input)),
            [None, None, None, None]
        );
        assert_eq!(area(&session).scrolled, expected);
    }
    session.act(Action::Play(PlayAction::Place(point("a1"))));
    assert_eq!(area(&session).scrolled, area(&session).scroll_range);
}

#[test]
fn random_input_always_leaves_the_focus_on_screen_and_the_cursor_on_the_board() {
    let keys = [
        Key::Tab,
        Key::Confirm,
        Key::Escape,
        Key::F1,
        Key::End,
        Key::PageUp,
        Key::Arrow(1, 0),
        Key::Arrow(0, -1),
    ];
    let keys: Vec<Key> = keys
        .into_iter()
        .chain("ralnmzyh".chars().map(Key::Letter))
        .chain((1..=4).map(Key::Digit))
        .chain([Key::Delete])
        .collect();
    for ((name, mut session), seed) in every_screen(Language::English, [700, 500], 1.0).zip(0..) {
        let mut rng = StdRng::seed_from_u64(seed);
        for _ in 0..250 {
            let [width, height] = session.ui.viewport().size.map(|side| side as f32 + 20.0);
            let pos = Pos::new(
                rng.random_range(-20.0..width),
                rng.random_range(-20.0..height),
            );
            let (key, command, shift) = (
                *keys.choose(&mut rng).unwrap(),
                rng.random_bool(0.2),
                rng.random_bool(0.2),
            );
            match rng.random_range(0..20) {
                0 => session.ui.resize(Viewport {
                    size: [rng.random_range(1..1400), rng.random_range(1..1000)],
                    scale: 1.25,
                }),
                1 => _ = session.input(Input::Scroll(pos.x - pos.y)),
                2 => _ = session.input(Input::Press { touch: shift }),
                3 => _ = session.input(Input::PointerMoved(pos)),
                4..9 => _ = session.click(pos),
                9..12 => _ = session.tap(pos),
                _ => {
                    _ = session.input(Input::Key(KeyPress {
                        key,
                        command,
                        shift,
                        repeat: false,
                    }))
                }
            }
            session.now += Duration::from_millis(100);
            session.view();
            assert!(
                session
                    .ui
                    .screen()
                    .top()
                    .find(session.ui.input_state().focus)
                    .is_some(),
                "{name}"
            );
            assert!(
                session
                    .ui
                    .screen()
                    .board
                    .size
                    .contains(session.ui.input_state().cursor),
                "{name}"
            );
        }
    }
}

#[test]
fn a_double_click_on_a_choice_does_not_press_what_takes_its_place() {
    let mut session = Session::hot_seat("");
    session.ui.resize(Viewport {
        size: [360, 480],
        scale: 1.0,
    });
    session.act(Action::Play(PlayAction::Start(GameSetup {
        opening: OpeningRule::Swap1,
        ..session.app.play().live().setup()
    })));
    session.click(session.on_board("h8"));
    let white = session.on_control(Id("take", 1));
    assert!(
        matches!(
            session.click(white),
            Some(Action::Play(PlayAction::Decide(_)))
        ) && session.click(white).is_none()
    );
    session.now += Duration::from_secs(1);
    assert!(session.click(white).is_some());
}
