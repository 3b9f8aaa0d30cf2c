//! Clicks, taps and drags.

use std::time::Duration;

use super::{SMALL_WINDOW, long_game, screen_named};
use crate::app::{Action, AppAction, Dialog, PlayAction};
use crate::game::OpeningRule;
use crate::model::{GameSetup, Settings};
use crate::scene::{Pos, Shape, ShapeStyle};
use crate::testing::{Session, point};
use crate::toolkit::node::Placement;
use crate::ui::{Id, Input, Key, NextFrame, Viewport};

/// What a click or a tap gives when it places a stone at this point.
fn place(name: &str) -> Option<Action> {
    Some(PlayAction::Place(point(name)).into())
}

fn has_ghost(session: &mut Session) -> bool {
    let is_ghost =
        |shape: &Shape| matches!(shape.style, ShapeStyle::Lens(lens) if lens.opacity < 1.0);
    session.settled_view().layers[0].shapes.iter().any(is_ghost)
}

fn shows_text(session: &mut Session, start: &str) -> bool {
    let scene = session.view();
    scene.layers[0]
        .texts
        .iter()
        .any(|placed| placed.text.content.starts_with(start))
}

fn move_list(session: &Session) -> Placement {
    session.ui.screen().main.scroll_area().unwrap().placed
}

/// Drags downwards by `distance`, and checks that this asks for no action.
fn drag(session: &mut Session, touch: bool, from: Pos, distance: f32) {
    let inputs = [
        Input::PointerMoved(from),
        Input::Press { touch },
        Input::PointerMoved(from.moved(0.0, distance)),
        Input::Release,
    ];

    for input in inputs {
        assert_eq!(session.input(input.clone()), None, "{input:?}");
    }
}

#[test]
fn a_click_snaps_to_the_nearest_point_up_to_half_a_cell_outside_the_lines() {
    for (near, cells_right, cells_down, expected) in [
        ("h8", 0.49, -0.49, place("h8")),
        ("h8", 0.51, -0.51, place("i9")),
        ("a1", -0.49, 0.49, place("a1")),
        ("a1", -0.51, 0.0, None),
        ("o15", 0.49, -0.49, place("o15")),
        ("o15", 0.0, -0.51, None),
    ] {
        let mut session = Session::hot_seat("");
        let pitch = session.ui.screen().board.pitch;
        let pos = session
            .on_board(near)
            .moved(cells_right * pitch, cells_down * pitch);

        assert_eq!(session.click(pos), expected);
    }
}

#[test]
fn the_ghost_shows_only_where_and_when_a_human_may_play() {
    let mut session = Session::hot_seat("h8");
    session.input(Input::PointerMoved(session.on_board("h8")));
    assert!(!has_ghost(&mut session), "the point is taken");

    session.input(Input::PointerMoved(session.on_board("h9")));
    assert!(has_ghost(&mut session));

    session.act(AppAction::Open(Dialog::Help));
    assert!(!has_ghost(&mut session), "a dialog covers the board");

    session.act(PlayAction::SwitchMode);
    assert!(has_ghost(&mut session));

    session.act(PlayAction::Place(point("a1")));
    assert!(!has_ghost(&mut session), "the AI is thinking");
}

#[test]
fn no_click_on_the_board_changes_a_finished_game_or_a_stone() {
    for moves in ["h8 a1 h9 a2 h10 a3 h11 a4 h12", "h8 c3"] {
        let mut session = Session::hot_seat(moves);
        session.click(session.on_board("h8"));
        session.click(session.on_board("c3"));

        let game = session.app.play().live().game();
        assert_eq!(game.moves().len(), moves.split(' ').count());
    }
}

#[test]
fn forbidden_points_are_marked_on_blacks_turn_and_a_click_on_one_says_why() {
    let mut session = screen_named("refused");
    assert_eq!(session.ui.screen().diagram.forbidden, [point("h8")]);
    assert!(shows_text(&mut session, "H8 is forbidden"));

    session.click(session.on_board("c3"));
    assert!(session.ui.screen().diagram.forbidden.is_empty());
    assert!(!shows_text(&mut session, "H8 is forbidden"));
}

#[test]
fn a_button_does_nothing_if_the_pointer_leaves_it_before_the_release() {
    let mut session = Session::hot_seat("h8");
    session.input(Input::PointerMoved(session.on_control(Id("undo", 0))));
    assert_eq!(session.input(Input::Press { touch: false }), None);

    session.input(Input::PointerMoved(session.on_control(Id("mode", 0))));
    assert_eq!(session.input(Input::Release), None);
}

#[test]
fn a_button_acts_until_it_is_disabled() {
    let mut session = Session::hot_seat("h8");
    let undo = session.on_control(Id("undo", 0));

    assert_eq!(session.click(undo), Some(PlayAction::Undo.into()));
    assert_eq!(session.click(undo), None);
}

#[test]
fn a_double_click_on_a_dialog_does_not_fall_through_to_the_board() {
    let mut session = Session::hot_seat("");
    session.click(session.on_control(Id("new-game", 0)));
    let start = session.on_control(Id("start", 0));

    let first = session.click(start);
    assert!(matches!(first, Some(Action::Play(PlayAction::Start(_)))));
    assert_eq!(session.click(start), None);

    session.now += Duration::from_secs(1);
    let later = session.click(start);
    assert!(matches!(later, Some(Action::Play(PlayAction::Place(_)))));
}

#[test]
fn a_double_click_on_a_choice_does_not_press_what_takes_its_place() {
    let mut session = Session::hot_seat("");
    session.ui.resize(Viewport {
        size: SMALL_WINDOW,
        scale: 1.0,
    });
    session.act(PlayAction::Start(GameSetup {
        opening: OpeningRule::Swap1,
        ..session.app.play().live().setup()
    }));
    session.click(session.on_board("h8"));
    let take_white = session.on_control(Id("take", 1));

    let first = session.click(take_white);
    assert!(matches!(first, Some(Action::Play(PlayAction::Decide(_)))));
    assert_eq!(session.click(take_white), None);

    session.now += Duration::from_secs(1);
    assert!(session.click(take_white).is_some());
}

#[test]
fn a_mouse_that_rested_through_key_presses_still_clicks() {
    let mut session = Session::hot_seat("");
    session.input(Input::PointerMoved(session.on_board("c3")));
    session.key(Key::Arrow(1, 0));

    let aim = session.ui.board_input().aim(session.ui.input_state());
    assert_eq!(aim, Some(point("i8")));
    assert_eq!(session.input(Input::Press { touch: false }), place("c3"));
}

#[test]
fn a_tap_places_a_stone() {
    let mut session = Session::hot_seat("");
    assert_eq!(session.tap(session.on_board("h8")), place("h8"));
}

#[test]
fn with_confirmation_only_a_second_tap_on_the_same_point_places_a_stone() {
    let mut session = Session::hot_seat("h8");
    session.act(AppAction::Configure(Settings {
        confirm_taps: true,
        ..session.app.settings()
    }));

    assert_eq!(session.tap(session.on_board("c3")), None);
    assert_eq!(session.tap(session.on_board("d4")), None);
    assert!(has_ghost(&mut session));
    assert_eq!(session.tap(session.on_board("d4")), place("d4"));

    // A mouse needs no second click.
    assert_eq!(session.click(session.on_board("e5")), place("e5"));
}

#[test]
fn the_move_list_follows_the_game_and_scrolls_by_wheel_finger_and_thumb() {
    let mut session = long_game();
    let rect = move_list(&session).rect;
    let end = move_list(&session).scroll_range;
    assert!(end > 0.0);
    assert_eq!(move_list(&session).scroll_offset, end);

    session.input(Input::Scroll(-100.0));
    assert_eq!(move_list(&session).scroll_offset, end - 100.0);

    drag(&mut session, true, rect.centre(), 50.0);
    assert_eq!(move_list(&session).scroll_offset, end - 150.0);

    let on_bar = Pos::new(rect.right() - 6.0, rect.centre().y);
    drag(&mut session, false, on_bar, -999.0);
    assert_eq!(move_list(&session).scroll_offset, 0.0);

    session.act(PlayAction::Place(point("a1")));
    let list = move_list(&session);
    assert_eq!(list.scroll_offset, list.scroll_range);
}

#[test]
fn an_icon_button_is_named_once_the_pointer_has_rested_on_it() {
    let mut session = Session::hot_seat("h8");
    session.view();
    session.input(Input::PointerMoved(session.on_control(Id("settings", 0))));
    assert_eq!(session.view().layers.len(), 1);

    let scene = session.settled_view();
    let tooltip = &scene.layers[1].texts[0];
    assert_eq!(&*tooltip.text.content, "Settings");
    assert!(scene.bounds().holds(tooltip.rect));
    assert_eq!(session.ui.next_frame(), NextFrame::Never);

    session.input(Input::PointerMoved(session.on_control(Id("tabs", 2))));
    assert_eq!(session.settled_view().layers.len(), 1);
}
