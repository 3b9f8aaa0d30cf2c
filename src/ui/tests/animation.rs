//! Animations start at once, come to rest, and ask for no more frames than they need.

use std::time::Duration;

use super::{ALMOST_WON, screen_named};
use crate::app::{AppAction, PlayAction};
use crate::model::Settings;
use crate::scene::{Rgba, Scene, Shape, ShapeStyle};
use crate::testing::{Session, point};
use crate::ui::{Id, Input, Key, NextFrame};

#[derive(Clone, Copy, Debug)]
enum Step {
    HoverPoint(&'static str),
    HoverControl(Id),
    ClickPoint(&'static str),
    Press(Key),
}

/// Each of these starts a different animation in the game of `ALMOST_WON`.
const STEPS: [Step; 5] = [
    Step::HoverPoint("c3"),
    Step::HoverPoint("d3"),
    Step::HoverControl(Id("undo", 0)),
    Step::ClickPoint("h12"),
    Step::Press(Key::F1),
];

fn perform(session: &mut Session, step: Step) {
    match step {
        Step::HoverPoint(name) => session.input(Input::PointerMoved(session.on_board(name))),
        Step::HoverControl(id) => session.input(Input::PointerMoved(session.on_control(id))),
        Step::ClickPoint(name) => session.click(session.on_board(name)),
        Step::Press(key) => session.key(key),
    };
}

/// The alpha of each halo.
fn halos(scene: &Scene) -> Vec<u8> {
    let alpha = |shape: &Shape| match shape.style {
        ShapeStyle::Halo {
            core: Rgba([.., alpha]),
            ..
        } => Some(alpha),
        _ => None,
    };

    scene.layers[0].shapes.iter().filter_map(alpha).collect()
}

/// How far each stone's shadow says that it is above the board.
fn lifts(session: &mut Session) -> Vec<f32> {
    let scene = session.view();
    let slab = session.ui.screen().board.slab;

    let lift = |shape: &Shape| match shape.style {
        ShapeStyle::LensShadow(shadow) if shape.rect.overlaps(slab) => Some(shadow.lift),
        _ => None,
    };
    scene.layers[0].shapes.iter().filter_map(lift).collect()
}

#[test]
fn a_stone_comes_down_and_undo_lifts_it() {
    let frame = Duration::from_millis(60);
    let mut session = Session::hot_seat("");
    session.view();

    session.act(PlayAction::Place(point("h8")));
    let first = lifts(&mut session);
    session.now += frame;
    assert!(lifts(&mut session)[0] < first[0]);
    session.settled_view();
    assert_eq!(lifts(&mut session), [0.0]);

    session.act(PlayAction::Undo);
    let first = lifts(&mut session);
    session.now += frame;
    assert!(lifts(&mut session)[0] > first[0]);
    session.settled_view();
    assert!(lifts(&mut session).is_empty());
}

#[test]
fn the_five_light_up_one_after_another() {
    let mut session = Session::hot_seat(ALMOST_WON);
    session.view();
    session.act(PlayAction::Place(point("h12")));

    let mut lit_counts = Vec::new();
    for _ in 0..20 {
        let lit = halos(&session.view())
            .into_iter()
            .filter(|&alpha| alpha > 0);
        lit_counts.push(lit.count());
        session.now += Duration::from_millis(50);
    }

    lit_counts.dedup();
    assert_eq!(lit_counts, [1, 2, 3, 4, 5]);
}

#[test]
fn the_first_frame_is_at_rest() {
    let mut session = Session::hot_seat(ALMOST_WON);
    session.view();

    assert_eq!(session.ui.next_frame(), NextFrame::Never);
}

#[test]
fn input_shows_in_the_very_next_frame_and_comes_to_rest_within_a_second() {
    let mut session = Session::hot_seat(ALMOST_WON);
    let mut at_rest = session.view();

    for step in STEPS {
        perform(&mut session, step);
        assert!(session.ui.has_changed(&session.app), "{step:?}");
        assert!(session.view() != at_rest, "{step:?}");
        assert_eq!(session.ui.next_frame(), NextFrame::Soon, "{step:?}");

        session.now += Duration::from_secs(1);
        at_rest = session.view();
        assert_eq!(session.ui.next_frame(), NextFrame::Never, "{step:?}");
        assert!(!session.ui.has_changed(&session.app), "{step:?}");
        assert!(session.settled_view() == at_rest, "{step:?}");
    }
}

#[test]
fn with_reduced_motion_nothing_animates() {
    let mut session = Session::hot_seat(ALMOST_WON);
    session.act(AppAction::Configure(Settings {
        reduced_motion: true,
        ..session.app.settings()
    }));

    for step in STEPS {
        perform(&mut session, step);
        let first_frame = session.view();

        assert_eq!(session.ui.next_frame(), NextFrame::Never, "{step:?}");
        assert!(session.settled_view() == first_frame, "{step:?}");
    }
}

#[test]
fn moving_within_a_cell_needs_no_frame() {
    let mut session = Session::hot_seat(ALMOST_WON);
    perform(&mut session, Step::HoverPoint("c3"));
    session.settled_view();

    session.input(Input::PointerMoved(session.on_board("c3").moved(5.0, 5.0)));
    assert!(!session.ui.has_changed(&session.app));
}

#[test]
fn moving_to_another_point_shapes_no_text() {
    let mut session = Session::hot_seat(ALMOST_WON);
    perform(&mut session, Step::HoverPoint("c3"));
    session.settled_view();
    let shaped_before = session.ui.text.shaped_count();

    perform(&mut session, Step::HoverPoint("d3"));
    session.view();
    assert_eq!(session.ui.text.shaped_count(), shaped_before);
}

#[test]
fn thinking_wakes_only_for_its_dots() {
    let mut session = screen_named("thinking");
    let before = session.settled_view();

    let NextFrame::At(wake) = session.ui.next_frame() else {
        panic!("the dots ask for no frame at a set time");
    };
    assert!(wake >= session.now + Duration::from_millis(100));

    session.now = wake;
    assert_ne!(session.view(), before);
}

#[test]
fn every_stone_of_an_overline_and_of_a_double_row_gets_one_halo() {
    for (moves, winning_move, expected) in [
        ("a1 a9 b1 c9 c1 e9 e1 g9 f1 i9", "d1", 6),
        ("f8 a1 g8 c1 i8 e1 j8 g1 h6 i1 h7 k1 h9 m1 h10 o1", "h8", 9),
    ] {
        let mut session = Session::hot_seat(moves);
        assert_eq!(halos(&session.view()).len(), 0);

        session.act(PlayAction::Place(point(winning_move)));
        assert_eq!(halos(&session.settled_view()).len(), expected);
    }
}
