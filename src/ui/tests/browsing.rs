use crate::app::{
    Action, CursorAction, Event, LibraryAction, PlayAction, ReviewAction, Tab, Toast,
};
use crate::game::Game;
use crate::model::{LoadPurpose, StoreEvent};
use crate::scene::{FontFace, Text};
use crate::testing::{Session, entry, opened, point};
use crate::text::{AllFonts, TextSystem};
use crate::ui::{Id, Input, Key, WHEEL_STEP};

fn stones(session: &Session) -> usize {
    session.ui.screen().diagram.position.order().len()
}

fn is_in_view(session: &Session, id: Id) -> bool {
    session.ui.screen().main.find(id).is_some_and(|(node, _)| {
        node.placed.rect.intersection(node.placed.clip) == node.placed.rect
    })
}

#[test]
fn a_game_is_browsed_by_the_list_the_keys_and_the_wheel_and_the_list_follows() {
    let mut session = Session::hot_seat("");
    Game::without_five(100)
        .moves()
        .iter()
        .for_each(|&point| session.act(Action::Play(PlayAction::Place(point))));
    session.click(session.on_control(Id("move", 95)));
    assert_eq!((session.app.tab(), stones(&session)), (Tab::Review, 96));
    for (key, expected) in [
        (Key::Arrow(-1, 0), 95),
        (Key::PageUp, 85),
        (Key::Home, 0),
        (Key::Arrow(1, 0), 1),
        (Key::End, 100),
    ] {
        session.key(key);
        assert!(
            stones(&session) == expected && is_in_view(&session, Id("node", expected as u32)),
            "{key:?}"
        );
    }
    session.input(Input::PointerMoved(session.on_board("h8")));
    (0..12).for_each(|_| _ = session.input(Input::Scroll(-WHEEL_STEP / 4.0)));
    assert_eq!(stones(&session), 97);
    let row = session.on_control(Id("node", 93));
    session.click(row);
    assert_eq!(
        (stones(&session), session.on_control(Id("node", 93))),
        (93, row),
        "a click must not scroll the list"
    );
    assert_eq!(session.input(Input::Scroll(-WHEEL_STEP)), None);
}

#[test]
fn a_variation_is_played_chosen_and_deleted_by_keys_alone() {
    let mut session = Session::hot_seat("h8 i9");
    session.key(Key::Digit(2));
    session.key(Key::Arrow(-1, 0));
    while session.ui.input_state().shown_focus() != Some(Id::BOARD) {
        session.key(Key::Tab);
    }
    session.key(Key::Arrow(-1, 0));
    assert_eq!(
        session.key(Key::Confirm),
        Some(Action::Review(ReviewAction::Place(point("g8"))))
    );
    assert!(is_in_view(&session, Id("branch", 64)));
    session.key(Key::Delete);
    assert_eq!(
        (session.app.reviewed_record().leaves(), session.app.toast()),
        (1, Some(&Toast::LineDeleted))
    );
    assert_eq!(
        session.click(session.on_control(Id("undo-deletion", 0))),
        Some(Action::Review(ReviewAction::Undo))
    );
    assert_eq!(
        session.key(Key::Arrow(0, 1)),
        Some(Action::from(CursorAction::Sideways(-1)))
    );
    assert_eq!(session.ui.screen().diagram.last, Some(point("i9")));
}

#[test]
fn ten_thousand_games_make_no_more_nodes_than_fit_and_any_can_be_reached() {
    let mut session = Session::hot_seat("");
    session.key(Key::Digit(4));
    session.receive(Event::Store(StoreEvent::Listed(vec![
        entry("h8 i9");
        10_000
    ])));
    session.key(Key::End);
    assert!(
        session.ui.screen().main.walk().count() < 400 && is_in_view(&session, Id("game", 9_999))
    );
    assert_eq!(
        session.key(Key::Confirm),
        Some(Action::Library(LibraryAction::Load {
            row: 9_999,
            purpose: LoadPurpose::Review
        }))
    );
    assert_eq!(
        session.click(session.on_control(Id("delete-game", 9_998))),
        Some(Action::Library(LibraryAction::Delete { row: 9_998 }))
    );
}

#[test]
fn a_line_100_000_deep_and_text_of_any_kind_can_be_shown() {
    let mut session = Session::hot_seat("");
    let text = "\u{202e}א\u{2029}a\u{1c}ب\0\t😀{ $x }\u{301}\n".repeat(5_000);
    session.receive(opened(&format!(
        "(;PB[{text}]{};C[{text}]LB[aa:{text}][bb:])",
        ";B[]".repeat(100_000)
    )));
    session.click(session.on_control(Id("comment", 0)));
    assert!(
        session.view().layers[1]
            .texts
            .iter()
            .any(|placed| placed.text.content.contains("{ $x }"))
    );
    assert!(session.ui.screen().main.walk().count() < 400);
}

#[test]
fn the_systems_fonts_are_asked_for_only_by_text_that_needs_them() {
    let mut text = TextSystem::new();
    text.measure(&Text::line("五子棋 Wuzi", FontFace::Regular, 14));
    assert!(!text.take_font_request());
    let name = Text::line("龘 Дмитрий", FontFace::Bold, 14);
    text.measure(&name);
    assert!(text.take_font_request() && !text.take_font_request());
    text.use_fonts(AllFonts::load());
    text.measure(&name);
    assert!(
        !text.lacks_glyphs(),
        "no font of this system has them; scripts/test installs one"
    );
}
