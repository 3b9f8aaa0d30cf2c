//! Going through a record or the library, however long it is.

use super::long_game;
use crate::app::{CursorAction, Event, LibraryAction, ReviewAction, Tab, Toast};
use crate::model::{LoadPurpose, StoreEvent};
use crate::testing::{Session, entry, opened, point};
use crate::ui::{Id, Input, Key, WHEEL_STEP, ids};

/// A screen that makes only the rows in view has fewer nodes than this.
const MAX_NODES: usize = 400;
/// No screen has this many tab stops.
const MAX_TAB_STOPS: usize = 100;

fn shown_stones(session: &Session) -> usize {
    session.ui.screen().diagram.position.placed_points().len()
}

fn node_count(session: &Session) -> usize {
    session.ui.screen().main.walk().count()
}

fn is_in_view(session: &Session, id: Id) -> bool {
    let Some((node, _)) = session.ui.screen().main.find(id) else {
        return false;
    };

    node.placed.rect.intersection(node.placed.clip) == node.placed.rect
}

fn tab_to(session: &mut Session, id: Id) {
    for _ in 0..MAX_TAB_STOPS {
        if session.ui.input_state().visible_focus() == Some(id) {
            return;
        }
        session.key(Key::Tab);
    }

    panic!("Tab never reaches {id:?}");
}

/// The review of a long game, at its last move.
fn long_review() -> Session {
    let mut session = long_game();
    session.key(Key::Digit(2));
    session.key(Key::End);
    session
}

#[test]
fn a_click_on_a_move_reviews_it_and_the_list_follows_the_keys() {
    let mut session = long_game();
    session.click(session.on_control(Id("move", 95)));
    assert_eq!(session.app.tab(), Tab::Review);
    assert_eq!(shown_stones(&session), 96);

    for (key, expected) in [
        (Key::Arrow(-1, 0), 95),
        (Key::PageUp, 85),
        (Key::Home, 0),
        (Key::Arrow(1, 0), 1),
        (Key::End, 100),
    ] {
        session.key(key);
        assert_eq!(shown_stones(&session), expected, "{key:?}");
        assert!(is_in_view(&session, Id("node", expected as u32)), "{key:?}");
    }
}

#[test]
fn over_the_board_the_wheel_steps_one_move_for_each_whole_notch() {
    let mut session = long_review();
    session.input(Input::PointerMoved(session.on_board("h8")));

    for _ in 0..12 {
        session.input(Input::Scroll(-WHEEL_STEP / 4.0));
    }
    assert_eq!(shown_stones(&session), 97);
}

#[test]
fn a_click_on_a_row_shows_its_move_without_scrolling_the_list() {
    let mut session = long_review();
    let row = session.on_control(Id("node", 93));
    session.click(row);

    assert_eq!(shown_stones(&session), 93);
    assert_eq!(session.on_control(Id("node", 93)), row);
}

#[test]
fn over_the_list_the_wheel_makes_no_step() {
    let mut session = long_review();
    session.input(Input::PointerMoved(session.on_control(Id("node", 93))));

    assert_eq!(session.input(Input::Scroll(-WHEEL_STEP)), None);
}

#[test]
fn a_variation_is_played_deleted_and_chosen_by_keys() {
    let mut session = Session::hot_seat("h8 i9");
    session.key(Key::Digit(2));
    session.key(Key::Arrow(-1, 0));

    tab_to(&mut session, ids::BOARD);
    session.key(Key::Arrow(-1, 0));
    let action = session.key(Key::Confirm);
    assert_eq!(action, Some(ReviewAction::Place(point("g8")).into()));
    assert!(is_in_view(&session, Id("branch", 64)));

    session.key(Key::Delete);
    assert_eq!(session.app.reviewed_record().leaf_count(), 1);
    assert_eq!(session.app.toast(), Some(&Toast::LineDeleted));

    let action = session.click(session.on_control(Id("undo-deletion", 0)));
    assert_eq!(action, Some(ReviewAction::Undo.into()));

    let action = session.key(Key::Arrow(0, 1));
    assert_eq!(action, Some(CursorAction::Sideways(-1).into()));
    assert_eq!(session.ui.screen().diagram.last, Some(point("i9")));
}

#[test]
fn ten_thousand_games_make_no_more_nodes_than_fit_and_any_can_be_reached() {
    let mut session = Session::hot_seat("");
    let entries = vec![entry("h8 i9"); 10_000];
    session.key(Key::Digit(4));
    session.receive(Event::Store(StoreEvent::Listed(entries)));

    session.key(Key::End);
    assert!(node_count(&session) < MAX_NODES);
    assert!(is_in_view(&session, Id("game", 9_999)));

    let load = LibraryAction::Load {
        row: 9_999,
        purpose: LoadPurpose::Review,
    };
    assert_eq!(session.key(Key::Confirm), Some(load.into()));

    let action = session.click(session.on_control(Id("delete-game", 9_998)));
    assert_eq!(action, Some(LibraryAction::Delete { row: 9_998 }.into()));
}

#[test]
fn a_line_100_000_deep_and_text_of_any_kind_can_be_shown() {
    let text = "\u{202e}א\u{2029}a\u{1c}ب\0\t😀{ $x }\u{301}\n".repeat(5_000);
    let passes = ";B[]".repeat(100_000);
    let sgf = format!("(;PB[{text}]{passes};C[{text}]LB[aa:{text}][bb:])");

    let mut session = Session::hot_seat("");
    session.receive(opened(&sgf));
    session.click(session.on_control(Id("comment", 0)));

    let scene = session.view();
    let dialog_texts = &scene.layers[1].texts;
    assert!(
        dialog_texts
            .iter()
            .any(|placed| placed.text.content.contains("{ $x }"))
    );
    assert!(node_count(&session) < MAX_NODES);
}
