//! The opening explorer, and looking a position up in the other lines of a record.

use super::harness::{Effects, Harness, tree};
use crate::app::*;
use crate::game::Color;
use crate::model::{ExportFormat, StoreEvent, StoreRequest};
use crate::record::Mark;
use crate::task::Update;
use crate::testing::{indexed, point};

const COLLECTION: &str = "(;PB[Lind];B[hh];W[hg];B[jf];W[gi])(;PB[Wang];B[hh];W[ig])";
const SHOW: CoachAction = CoachAction::ShowPanel(ReviewPanel::Explorer);

fn finish_indexing(test: &mut Harness, effects: Effects) {
    let [(id, Task::Index(task))] = &effects.started[..] else {
        panic!("no index was asked for");
    };
    test.receive(indexed(*id, &task.games));
}

/// Explores the collection from the empty board.
fn exploring(moves: &str) -> Harness {
    let mut test = Harness::reviewing(COLLECTION);
    let effects = test.act(SHOW);
    finish_indexing(&mut test, effects);

    test.last_save = None;
    test.act(CursorAction::Step(isize::MIN));
    for name in moves.split_whitespace() {
        test.act(ReviewAction::Place(point(name)));
    }
    test
}

fn explored_points(test: &Harness) -> Vec<String> {
    let moves = test.app.diagram().explored.into_iter();
    moves.map(|next| next.point.unwrap().to_string()).collect()
}

#[test]
fn exploring_by_another_order_finds_the_game_and_changes_no_record() {
    let mut test = exploring("f6 h7 h8");
    assert_eq!(explored_points(&test), ["i9"]);

    test.act(CursorAction::Step(-1));
    assert_eq!(
        test.app.diagram().position.placed_points(),
        [point("f6"), point("h7")]
    );
    assert!(explored_points(&test).is_empty());

    test.act(CoachAction::ShowPanel(ReviewPanel::Moves));
    assert!(test.app.diagram().position.placed_points().is_empty());
    assert!(test.last_save.is_none());
}

#[test]
fn the_moves_that_were_tried_can_be_copied_and_kept() {
    let mut test = exploring("h8 a1 b2");
    let effects = test.act(AppAction::Export(ExportFormat::Copy));
    assert!(matches!(&effects.others[..], [Effect::Copy { text, .. }] if text == "h8a1b2"));

    test.act(CursorAction::KeepTrail);
    assert_eq!(
        tree(test.saved_record()),
        ";B[hh](;W[hg];B[jf];W[gi])(;W[ao];B[bn])"
    );
}

#[test]
fn a_game_of_the_list_opens_at_the_position_and_turned_to_fit() {
    let mut test = exploring("f6 h7 h8");
    test.act(ExplorerAction::OpenGame(0));

    assert_eq!(
        test.app.diagram().position.placed_points(),
        ["h8", "h7", "f6"].map(point)
    );
    assert_eq!(tree(test.app.reviewed_record()), ";B[hh];W[hi];B[fj];W[ig]");
    assert_eq!(
        explored_points(&test),
        ["i9"],
        "the collection outlives its document"
    );
}

#[test]
fn the_findings_follow_the_filter_as_it_is_typed() {
    let mut test = exploring("h8");
    assert_eq!(explored_points(&test), ["h9", "i9"]);

    test.act(Action::Write(TextTarget::ExplorerPlayer, "wa".to_owned()));
    assert_eq!(explored_points(&test), ["i9"]);

    test.act(ExplorerAction::ClearFilter);
    assert_eq!(explored_points(&test), ["h9", "i9"]);
}

#[test]
fn the_library_is_read_once_each_time_the_explorer_comes_into_view() {
    let asks = |effects: Effects| {
        let mut requests = effects.store.iter();
        requests.any(|request| matches!(request, StoreRequest::LoadAllGames))
    };
    let mut test = Harness::against_ai(Color::Black, "");
    test.act(AppAction::Show(Tab::Review));

    assert!(asks(test.act(SHOW)));
    assert!(!asks(test.act(ReviewAction::Place(point("h8")))));
    assert!(!asks(test.act(AppAction::Show(Tab::Play))));
    assert!(asks(test.act(AppAction::Show(Tab::Review))));
}

#[test]
fn indexing_that_fails_is_not_started_again() {
    let mut test = Harness::reviewing("h8");
    test.act(SHOW);
    let effects = test.receive(Event::Store(StoreEvent::AllGames(Vec::new())));

    let effects = test.receive(Event::Task(effects.started[0].0, Update::Failed));
    assert!(effects.started.is_empty());
    assert_eq!(
        test.app.review().explorer().collection().unwrap().index,
        IndexState::Failed
    );
}

#[test]
fn another_line_to_the_position_lends_its_comment_marks_and_moves() {
    let test = Harness::reviewing(
        "(;GM[4](;B[hh];W[hg];B[jf])(;B[fj];W[hi];B[hh]C[Known]LB[ig:A];W[ao]))",
    );
    let diagram = test.app.diagram();

    let comments = test
        .app
        .review()
        .other_lines()
        .comments(test.app.reviewed_record(), None);
    assert_eq!(comments, ["Known"]);
    assert_eq!(diagram.marks, [(point("g7"), Mark::Label("A".to_owned()))]);
    assert_eq!(diagram.branches, [(point("o15"), Color::White)]);
}

#[test]
fn editing_a_game_of_a_large_collection_keeps_only_that_game() {
    for (games, saved) in [(1_000, 1_000), (1_001, 1)] {
        let mut test = Harness::reviewing(&"(;B[hh])".repeat(games));
        test.act(ReviewAction::Place(point("i9")));

        assert_eq!(test.last_save.as_ref().unwrap().games().len(), saved);
        assert_eq!(tree(test.saved_record()), ";B[hh];W[ig]");
    }
}
