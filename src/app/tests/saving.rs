use super::*;
use crate::game::Rule;
use crate::model::*;
use crate::record::{self, Format, ReadOptions};
use crate::testing::{entry, opened};

/// A new app that has only the bytes of the document to go by.
pub fn resumed(document: &Document) -> App {
    let text = record::write(document.games(), Format::Sgf).0;
    let document = Document::new(
        DocumentId::unused(),
        record::read(text.as_bytes(), ReadOptions::default())
            .unwrap()
            .games,
    );
    let mut app = against_ai(Color::Black, "");
    app.receive(
        Event::Store(StoreEvent::Loaded(document, LoadPurpose::Resume)),
        Instant::now(),
    );
    app
}

#[test]
fn a_game_with_no_moves_is_remembered_but_takes_no_place_in_the_library() {
    let (mut app, setup) = (
        against_ai(Color::Black, ""),
        GameSetup {
            rule: Rule::Renju,
            ..GameSetup::default()
        },
    );
    assert!(
        matches!(chores(&mut app, Action::Start(setup))[..], [StoreRequest::SaveSession(_, kept)] if kept == setup)
    );
    assert!(matches!(
        chores(&mut app, Action::Place(point("h8")))[..],
        [StoreRequest::Save(_), StoreRequest::SaveSession(..)]
    ));
    assert!(chores(&mut app, Action::Open(Dialog::Help)).is_empty());
}

#[test]
fn what_was_taken_back_stays_as_a_variation_and_can_be_redone_after_a_restart() {
    let mut app = against_ai(Color::Black, "h8 i9 j10 k11");
    let mut app = resumed(&saved(&mut app, Action::Undo).unwrap());
    assert!(app.play().game().moves().len() == 2 && app.play().can_redo());
    let document = saved(&mut app, Action::Place(point("a15"))).unwrap();
    assert_eq!(
        tree(&document.games()[0]),
        ";B[hh];W[ig](;B[aa])(;B[jf];W[ke])"
    );
    assert!(
        resumed(&document).play().job().is_some(),
        "it is the AI's turn"
    );
}

#[test]
fn editing_a_stored_game_does_not_move_where_it_stands() {
    let mut app = against_ai(Color::Black, "h8 i9 j10 k11");
    let document = saved(&mut app, Action::Undo).unwrap();
    send(&mut app, Action::Restart);
    app.prepare(Event::Store(StoreEvent::Loaded(
        document,
        LoadPurpose::Review,
    )));
    send(&mut app, Action::Browse(CursorAction::Step(isize::MIN)));
    send(&mut app, Action::Place(point("a1")));
    let edited = saved(&mut app, Action::Browse(CursorAction::Promote)).unwrap();
    assert_eq!(
        resumed(&edited).play().game().moves(),
        game("h8 i9").moves()
    );
}

#[test]
fn a_file_from_elsewhere_enters_the_library_at_its_first_edit_and_counts_for_no_level() {
    let mut app = against_ai(Color::Black, "");
    let effects = app.receive(
        opened("(;WUZI[version:1][mode:ai][side:black][level:8]RE[B+];B[hh])"),
        Instant::now(),
    );
    assert!(effects.is_empty());
    let document = saved(&mut app, Action::Place(point("a1"))).unwrap();
    assert_eq!(
        (GameSummary::of(&document.games()[0]).setup, app.toast()),
        (None, Some(&Toast::KeptInLibrary))
    );
}

#[test]
fn the_library_is_sorted_filtered_and_tallied() {
    let mut app = against_ai(Color::Black, "");
    let ai = |day: u8, more: &str| {
        format!("WUZI[version:1][played:2026-01-{day:02}T00:00:00Z][mode:ai][side:white]{more}")
    };
    let roots = [
        ai(2, "[level:3]RE[W+]"),
        ai(5, "[level:3]RE[B+R]RU[Renju]"),
        ai(3, "[level:3][start:position]RE[W+]"),
        ai(4, "[level:4]"),
        "PB[Someone]RE[W+]".to_owned(),
    ];
    app.prepare(Event::Store(StoreEvent::Listed(
        roots
            .iter()
            .map(|root| entry(&format!("(;{root};B[hh])")))
            .collect(),
    )));
    let level = crate::ai::Level::new(3);
    assert_eq!(app.library().tally(level.unwrap()), [1, 0, 1]);
    let all = Filter::default();
    for (filter, days) in [
        (all, &[5, 4, 3, 2, 1][..]),
        (Filter { level, ..all }, &[5, 3, 2]),
        (
            Filter {
                result: Some(PlayerResult::Won),
                ..all
            },
            &[3, 2],
        ),
        (
            Filter {
                result: Some(PlayerResult::Unfinished),
                ..all
            },
            &[4],
        ),
        (
            Filter {
                rule: Some(Rule::Renju),
                opponent: Some(Opponent::Ai),
                ..all
            },
            &[5],
        ),
        (
            Filter {
                opponent: Some(Opponent::Other),
                ..all
            },
            &[1],
        ),
    ] {
        send(&mut app, Action::Shelf(LibraryAction::Filter(filter)));
        assert_eq!(
            (0..)
                .map_while(|row| app.library().row(row))
                .map(|it| it.date.day())
                .collect::<Vec<_>>(),
            days
        );
    }
}

#[test]
fn deleting_the_game_in_play_clears_the_board_and_undo_asks_for_it_back() {
    let mut app = against_ai(Color::Black, "h8 i9");
    let key = app.play().sheet.id();
    send(&mut app, Action::Show(Tab::Library));
    let mut listed = entry("h8 i9");
    listed.id = key;
    app.prepare(Event::Store(StoreEvent::Listed(vec![listed])));
    assert!(
        matches!(chores(&mut app, Action::Shelf(LibraryAction::Delete(0)))[..], [StoreRequest::Delete(it), StoreRequest::SaveSession(..)] if it == key)
    );
    assert_eq!(
        (
            app.library().rows(),
            app.play().game().moves().len(),
            app.tab()
        ),
        (0, 0, Tab::Library)
    );
    assert!(
        matches!(chores(&mut app, Action::Undo)[..], [StoreRequest::Restore(it), StoreRequest::ListGames] if it == key)
    );
}

#[test]
fn a_warning_that_nothing_is_saved_stays_until_saving_works_again() {
    let mut app = against_ai(Color::Black, "");
    let error = FileError::at("games".as_ref())(std::io::ErrorKind::StorageFull.into());
    let warning = Toast::NotSaved(error.clone());
    app.prepare(Event::Store(StoreEvent::NotSaved(error)));
    app.prepare(Event::Tell(Toast::NothingToPaste));
    send(&mut app, Action::Place(point("h8")));
    assert_eq!(
        (
            app.toast(),
            app.is_saving(),
            app.play().game().moves().len()
        ),
        (Some(&warning), false, 1)
    );
    app.prepare(Event::Store(StoreEvent::SavedAgain));
    assert_eq!((app.toast(), app.is_saving()), (None, true));
}
