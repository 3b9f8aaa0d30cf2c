//! What is saved, when, and what comes back from it.

use std::io::ErrorKind;

use super::harness::{Harness, tree};
use crate::app::*;
use crate::game::{Color, NodeId, Rule, Size};
use crate::model::*;
use crate::record::Record;
use crate::testing::{game, opened, point};

#[test]
fn a_game_with_no_moves_is_remembered_but_takes_no_place_in_the_library() {
    let mut test = Harness::against_ai(Color::Black, "");
    let setup = GameSetup {
        rule: Rule::Renju,
        ..GameSetup::default()
    };

    let requests = test.act(PlayAction::Start(setup)).store;
    assert!(matches!(&requests[..], [StoreRequest::SaveSession(saved)] if saved.setup == setup));

    let requests = test.place("h8").store;
    assert!(matches!(
        requests[..],
        [StoreRequest::Save(_), StoreRequest::SaveSession(..)]
    ));

    assert!(test.act(AppAction::Open(Dialog::Help)).store.is_empty());
}

#[test]
fn what_was_taken_back_stays_as_a_variation_and_can_be_redone_after_a_restart() {
    let mut test = Harness::against_ai(Color::Black, "h8 i9 j10 k11");
    test.act(PlayAction::Undo);

    let mut test = test.restarted();
    assert_eq!(test.move_count(), 2);
    assert!(test.live().can_redo());

    test.place("a15");
    assert_eq!(
        tree(test.saved_record()),
        ";B[hh];W[ig](;B[aa])(;B[jf];W[ke])"
    );
    assert!(
        test.restarted().app.move_task().is_some(),
        "it is the AI's turn"
    );
}

#[test]
fn editing_a_stored_game_does_not_move_where_it_stands() {
    let mut test = Harness::against_ai(Color::Black, "h8 i9 j10 k11");
    test.act(PlayAction::Undo);
    let document = test.last_save.clone().unwrap();
    test.act(PlayAction::Restart);

    test.receive(Event::Store(StoreEvent::Loaded(
        document,
        LoadPurpose::Review,
    )));
    test.act(CursorAction::Step(isize::MIN));
    test.act(ReviewAction::Place(point("a1")));
    assert!(test.act(CursorAction::Promote).saved().is_some());

    assert_eq!(test.restarted().game().moves(), game("h8 i9").moves());
}

#[test]
fn a_file_from_elsewhere_enters_the_library_at_its_first_edit_and_counts_for_no_level() {
    let mut test = Harness::against_ai(Color::Black, "");

    let effects = test.receive(opened(
        "(;WUZI[version:1][mode:ai][side:black][level:8]RE[B+];B[hh])",
    ));
    assert!(effects.is_quiet());
    assert!(matches!(effects.store[..], [StoreRequest::ListGames]));

    test.act(ReviewAction::Place(point("a1")));
    assert_eq!(GameSummary::from_record(test.saved_record()).setup(), None);
    assert_eq!(test.app.toast(), Some(&Toast::KeptInLibrary));
}

#[test]
fn a_warning_that_nothing_is_saved_stays_until_saving_works_again() {
    let mut test = Harness::against_ai(Color::Black, "");
    let error = FileError::at("games".as_ref())(ErrorKind::StorageFull.into());

    test.receive(Event::Store(StoreEvent::NotSaved(error.clone())));
    test.receive(Event::Toast(Toast::NothingToPaste));
    test.place("h8");
    assert_eq!(test.app.toast(), Some(&Toast::NotSaved(error)));
    assert!(!test.app.is_saving());
    assert_eq!(test.move_count(), 1);

    test.receive(Event::Store(StoreEvent::SavedAgain));
    assert_eq!(test.app.toast(), None);
    assert!(test.app.is_saving());
}

#[test]
fn an_edit_of_a_record_with_over_a_million_nodes_is_saved() {
    let mut record = Record::new(Size::default(), Rule::default());
    record.add(NodeId::ROOT, None);

    let mut node = NodeId::ROOT;
    for _ in 0..1_100_000 {
        node = record.add(node, None);
    }

    let mut test = Harness::against_ai(Color::Black, "");
    let document = Document::new(DocumentId::unique(), vec![record]);
    test.receive(Event::Store(StoreEvent::Loaded(
        document,
        LoadPurpose::Review,
    )));

    let effects = test.act(ReviewAction::Place(point("h8")));
    assert!(effects.saved().unwrap().games()[0].node_count() > 1_100_000);
}
