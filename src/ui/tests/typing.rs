//! Text fields take the keys while they have the focus, and give them back.

use crate::app::{AppAction, Event, Tab};
use crate::model::StoreEvent;
use crate::testing::{Session, entry, opened};
use crate::ui::{ClipboardRequest, Id, Input, Key, KeyPress, Viewport};

fn writing() -> Session {
    let mut session = Session::hot_seat("");
    session.receive(opened("(;B[hh]C[First];W[ig])"));
    session.key(Key::Letter('w'));
    session
}

fn comment(session: &Session) -> String {
    session.app.review().comment(session.app.reviewed_record())
}

fn command(session: &mut Session, letter: char) {
    session.input(Input::Key(KeyPress {
        key: Key::Letter(letter),
        command: true,
        shift: false,
        repeat: false,
    }));
}

#[test]
fn a_field_takes_the_shortcuts_until_escape_leaves_it() {
    let mut session = writing();
    for key in [
        Key::Letter('r'),
        Key::Digit(1),
        Key::Delete,
        Key::Arrow(-1, 0),
        Key::Escape,
    ] {
        assert_eq!(session.key(key), None, "{key:?}");
    }
    assert_eq!(session.ui.caret(), None);

    session.key(Key::Arrow(-1, 0));
    assert_eq!(comment(&session), "First");
}

#[test]
fn only_finished_text_of_an_input_method_reaches_the_record() {
    let mut session = writing();
    session.view();

    let text = "hei".to_owned();
    assert_eq!(session.input(Input::Preedit { text, caret: None }), None);
    assert!(session.ui.has_changed(&session.app));

    session.input(Input::Text("黑".to_owned()));
    assert_eq!(comment(&session), "黑");
}

#[test]
fn the_field_follows_the_move_and_keeps_the_focus() {
    let mut session = writing();
    session.click(session.on_control(Id("back", 0)));
    session.input(Input::Text("!".to_owned()));
    assert_eq!(comment(&session), "First!");

    command(&mut session, 'a');
    command(&mut session, 'x');
    let request = ClipboardRequest::Copy("First!".to_owned());
    assert_eq!(session.ui.take_clipboard_request(), Some(request));
    assert_eq!(comment(&session), "");

    command(&mut session, 'z');
    assert_eq!(comment(&session), "First!");
}

#[test]
fn the_search_finds_games_by_their_details_comments_and_labels() {
    let entries = [
        "(;PB[Anna Lind];B[hh])",
        "(;EV[Cup])(;B[hh]C[黑必胜]LB[aa:Lind])",
        "(;B[hh])",
    ];

    for (words, count) in [
        ("LIND", 2),
        ("lind cup", 1),
        ("必胜", 1),
        ("1970-01", 3),
        ("x", 0),
    ] {
        let mut session = Session::hot_seat("");
        session.receive(Event::Store(StoreEvent::Listed(entries.map(entry).into())));
        session.act(AppAction::Show(Tab::Library));

        session.click(session.on_control(Id("search", 0)));
        session.input(Input::Text(words.to_owned()));
        assert_eq!(session.app.library().row_count(), count, "{words}");
        assert!(session.ui.caret().is_some(), "{words}");
    }
}

#[test]
fn the_key_for_writing_leads_into_a_field_in_any_window() {
    for size in [[360, 480], [360, 760], [1160, 820]] {
        let mut session = Session::hot_seat("");
        session.ui.resize(Viewport { size, scale: 1.0 });
        session.receive(opened("h8"));

        session.key(Key::Letter('w'));
        assert!(session.ui.caret().is_some(), "{size:?}");
    }
}
