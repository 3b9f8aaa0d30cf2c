use std::time::Duration;

use crate::app::{Action, AppAction, PlayAction};
use crate::model::{Language, Settings, ThemeName};
use crate::scene::{Scene, ShapeStyle};
use crate::testing::{Session, every_screen, point};
use crate::ui::theme::Theme;
use crate::ui::{Id, Input, Key, NextFrame};

const ALMOST_WON: &str = "h8 a1 h9 a2 h10 a3 h11 a4";
type Event = fn(&mut Session);
const EVENTS: [Event; 5] = [
    |session| _ = session.input(Input::PointerMoved(session.on_board("c3"))),
    |session| _ = session.input(Input::PointerMoved(session.on_board("d3"))),
    |session| _ = session.input(Input::PointerMoved(session.on_control(Id("undo", 0)))),
    |session| _ = session.click(session.on_board("h12")),
    |session| _ = session.key(Key::F1),
];

#[test]
fn input_shows_in_the_very_next_frame_and_its_animation_comes_to_rest_within_a_second() {
    let mut session = Session::hot_seat(ALMOST_WON);
    let mut before = session.view();
    assert_eq!(
        session.ui.next_frame(),
        NextFrame::Never,
        "the first frame is at rest"
    );
    for (index, event) in EVENTS.into_iter().enumerate() {
        event(&mut session);
        assert!(
            session.ui.has_changed(&session.app) && session.view() != before,
            "event {index}"
        );
        assert_eq!(session.ui.next_frame(), NextFrame::Soon, "event {index}");
        session.now += Duration::from_secs(1);
        before = session.view();
        assert_eq!(session.ui.next_frame(), NextFrame::Never, "event {index}");
        assert!(
            !session.ui.has_changed(&session.app) && session.settled_view() == before,
            "event {index}"
        );
    }
}

#[test]
fn with_reduced_motion_nothing_animates() {
    let mut session = Session::hot_seat(ALMOST_WON);
    session.act(Action::App(AppAction::Configure(Settings {
        reduced_motion: true,
        ..session.app.settings()
    })));
    for event in EVENTS {
        event(&mut session);
        let first = session.view();
        assert!(session.ui.next_frame() == NextFrame::Never && session.settled_view() == first);
    }
}

#[test]
fn moving_within_a_cell_needs_no_frame_and_moving_on_shapes_no_text() {
    let mut session = Session::hot_seat(ALMOST_WON);
    session.input(Input::PointerMoved(session.on_board("c3")));
    session.settled_view();
    let shaped = session.ui.text.shaped_count();
    session.input(Input::PointerMoved(session.on_board("c3").moved(5.0, 5.0)));
    assert!(!session.ui.has_changed(&session.app));
    session.input(Input::PointerMoved(session.on_board("d3")));
    session.view();
    assert_eq!(session.ui.text.shaped_count(), shaped);
}

#[test]
fn thinking_wakes_only_for_its_dots() {
    let (_, mut session) = every_screen(Language::English, [1160, 820], 1.0)
        .find(|(name, _)| name.starts_with("thinking"))
        .unwrap();
    let before = session.settled_view();
    let NextFrame::At(wake) = session.ui.next_frame() else {
        panic!("the dots stand still")
    };
    assert!(wake >= session.now + Duration::from_millis(100));
    session.now = wake;
    assert_ne!(session.view(), before);
}

#[test]
fn every_stone_of_an_overline_and_of_a_double_row_gets_one_halo() {
    let halo = Theme::named(ThemeName::Dark).board.halo;
    let halos = |scene: Scene| {
        scene
            .linear
            .shapes
            .iter()
            .filter(|it| matches!(it.style, ShapeStyle::Soft { color, .. } if color == halo))
            .count()
    };
    for (moves, last, expected) in [
        ("a1 a9 b1 c9 c1 e9 e1 g9 f1 i9", "d1", 6),
        ("f8 a1 g8 c1 i8 e1 j8 g1 h6 i1 h7 k1 h9 m1 h10 o1", "h8", 9),
    ] {
        let mut session = Session::hot_seat(moves);
        assert_eq!(halos(session.view()), 0);
        session.act(Action::Play(PlayAction::Place(point(last))));
        assert_eq!(halos(session.settled_view()), expected);
    }
}
