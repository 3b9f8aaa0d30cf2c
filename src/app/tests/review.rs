//! The Review tab without the coach: browsing, editing, setting up and exporting.

use super::harness::{Effects, Harness, tree};
use crate::app::*;
use crate::game::{Color, Point, Rule, Symmetry};
use crate::model::{ExportFormat, GameSetup};
use crate::record::{self, MergeError, ReadOptions};
use crate::testing::{DOUBLE_THREE, game, point};

const FORKED: &str = "(;B[hh](;W[ig];B[jf])(;W[aa]C[odd];B[bb])(;W[oo]))";

fn place(test: &mut Harness, name: &str) -> Effects {
    test.act(ReviewAction::Place(point(name)))
}

/// The stones on the board, in the order of play.
fn board(test: &Harness) -> String {
    let position = test.app.diagram().position;
    let names: Vec<String> = position
        .placed_points()
        .iter()
        .map(Point::to_string)
        .collect();
    names.join(" ")
}

fn can_delete_line(test: &Harness) -> bool {
    test.app.review().can_delete_line(test.app.play().record())
}

fn play_on_setup(test: &Harness) -> Option<GameSetup> {
    test.app.review().play_on_setup(test.live().setup())
}

#[test]
fn a_record_opens_at_its_end_and_stepping_back_and_on_stays_in_a_variation() {
    let mut test = Harness::reviewing(FORKED);

    for (action, expected) in [
        (CursorAction::Step(1), "h8 i9 j10"),
        (CursorAction::Step(-1), "h8 i9"),
        (CursorAction::Sideways(-1), "h8 i9"),
        (CursorAction::Sideways(1), "h8 a15"),
        (CursorAction::Step(isize::MIN), ""),
        (CursorAction::Step(isize::MAX), "h8 a15 b14"),
        (CursorAction::CloseRecord, "c3 d4"),
    ] {
        test.act(action.clone());
        assert_eq!(board(&test), expected, "{action:?}");
    }
}

#[test]
fn a_move_from_an_earlier_position_makes_a_variation_and_every_edit_can_be_undone() {
    let mut test = Harness::reviewing(FORKED);
    let original = tree(test.app.reviewed_record());
    let added = ";B[hh](;W[ig];B[jf])(;W[aa]C[odd](;B[bb])(;B[cc]))(;W[oo])";
    let promoted = ";B[hh](;W[aa]C[odd](;B[cc])(;B[bb]))(;W[ig];B[jf])(;W[oo])";
    let deleted = ";B[hh](;W[aa]C[odd];B[bb])(;W[ig];B[jf])(;W[oo])";

    test.act(CursorAction::Step(-2));
    assert!(
        place(&mut test, "a15").saved().is_none(),
        "that move is there already"
    );

    for (action, expected) in [
        (ReviewAction::Place(point("c13")), added),
        (ReviewAction::Cursor(CursorAction::Promote), promoted),
        (ReviewAction::Cursor(CursorAction::Delete), deleted),
        (ReviewAction::Undo, promoted),
        (ReviewAction::Undo, added),
        (ReviewAction::Undo, &original),
    ] {
        test.act(action);
        assert_eq!(tree(test.saved_record()), expected);
    }

    assert_eq!(test.game().moves(), game("c3 d4").moves());
}

#[test]
fn reviewing_the_live_game_never_moves_it_or_deletes_its_moves() {
    let mut test = Harness::against_ai(Color::Black, "h8 i9 j10");

    test.act(PlayAction::LookBack(1));
    assert!(!can_delete_line(&test));
    test.act(CursorAction::Delete);
    assert_eq!(board(&test), "h8");

    place(&mut test, "a15");
    test.ai_plays("o1");
    assert_eq!(board(&test), "h8 a15");
    assert_eq!(
        tree(test.app.reviewed_record()),
        ";B[hh](;W[ig];B[jf];W[oo])(;W[aa])"
    );
    assert!(can_delete_line(&test));
    assert_eq!(test.move_count(), 4);
}

#[test]
fn either_side_can_be_taken_over_from_any_position() {
    for (text, moves) in [
        (FORKED, 2),
        ("(;AB[aa][bb]PL[B];B[hh];W[ii];B[cc])", 2),
        ("(;B[aa];W[];B[hh];W[ii])", 0),
    ] {
        for side in Color::BOTH {
            let mut test = Harness::reviewing(text);
            test.act(CursorAction::Step(-1));
            let position = test.app.diagram().position;

            let setup = GameSetup {
                side,
                ..play_on_setup(&test).unwrap()
            };
            let effects = test.act(ReviewAction::PlayOn(setup));

            assert_eq!(test.app.tab(), Tab::Play);
            assert_eq!(*test.game().position(), position);
            assert_eq!(test.move_count(), moves);
            assert_eq!(effects.move_task().is_some(), side != position.to_move);
        }
    }
}

#[test]
fn a_finished_game_cannot_be_played_on() {
    assert_eq!(
        play_on_setup(&Harness::reviewing("a1b1a2b2a3b3a4b4a5")),
        None
    );
}

#[test]
fn a_position_is_set_up_freely_and_saved_when_it_is_finished() {
    let mut test = Harness::reviewing("h8");

    test.last_save = None;
    test.act(EditorAction::Begin);
    for (brush, clicks) in [
        (Brush::Stone(Color::Black), "a1 a2 a2"),
        (Brush::Stone(Color::White), "h8 b1"),
        (Brush::Erase, "b1"),
    ] {
        test.act(EditorAction::Brush(brush));
        for name in clicks.split(' ') {
            place(&mut test, name);
        }
    }
    test.act(EditorAction::ToMove(Color::Black));
    assert!(test.last_save.is_none());

    test.act(EditorAction::Finish);
    let position = test.saved_record().final_position();
    let stones: Vec<_> = position.stones().collect();
    assert_eq!(
        stones,
        [(point("a1"), Color::Black), (point("h8"), Color::White)]
    );
    assert_eq!(position.to_move, Color::Black);
    assert_eq!(test.app.diagram().position, position);
}

#[test]
fn a_foul_is_refused_and_explained_in_a_review_too() {
    let mut test = Harness::under(Rule::Renju, DOUBLE_THREE);
    test.act(AppAction::Show(Tab::Review));

    assert!(place(&mut test, "h8").saved().is_none());
    assert!(test.app.notice().is_some());

    test.act(CursorAction::Step(-1));
    assert_eq!(test.app.notice(), None);
}

#[test]
fn a_copy_goes_as_far_as_the_board() {
    let mut test = Harness::reviewing("h8 i9 j10");
    test.act(CursorAction::Step(-1));

    let effects = test.act(AppAction::Export(ExportFormat::Copy)).others;
    assert!(matches!(&effects[..], [Effect::Copy { text, .. }] if text == "h8i9"));
}

#[test]
fn a_file_name_is_made_safe() {
    let mut test = Harness::reviewing("(;PB[../a/b]PW[五\n:];B[hh])");

    let effects = test.act(AppAction::Export(ExportFormat::Sgf)).others;
    assert!(matches!(&effects[..], [Effect::SaveAs(request)] if request.name == "a-b-五"));
}

#[test]
fn an_opened_record_takes_another_rule_and_keeps_it() {
    let mut test = Harness::reviewing("(;RU[Soosyrv-8];B[hh];W[ig])");

    let effects = test.act(ReviewAction::SetRule(Rule::Standard));

    let saved = &effects.saved().unwrap().games()[0];
    assert_eq!(saved.rule, Rule::Standard);
    assert_eq!(saved.root_property("WUZIRU"), None);
    assert_eq!(test.app.diagram().position.rule, Rule::Standard);
}

#[test]
fn a_variation_moves_among_those_of_its_fork_from_anywhere_in_it() {
    let mut test = Harness::reviewing(FORKED);
    assert!(test.act(CursorAction::Reorder(-1)).saved().is_none());

    test.act(CursorAction::Reorder(1));
    assert_eq!(
        tree(test.saved_record()),
        ";B[hh](;W[aa]C[odd];B[bb])(;W[ig];B[jf])(;W[oo])"
    );
    assert_eq!(board(&test), "h8 i9 j10");

    test.act(ReviewAction::Undo);
    assert_eq!(format!("({})", tree(test.saved_record())), FORKED);
}

#[test]
fn a_deleted_line_comes_back_the_right_way_round_after_a_turn() {
    let mut test = Harness::reviewing(FORKED);
    test.act(CursorAction::Delete);
    test.act(CursorAction::Transform(Symmetry::MIRROR));
    assert_eq!(board(&test), "h8 g9");

    test.act(ReviewAction::Undo);
    test.act(ReviewAction::Undo);
    assert_eq!(board(&test), "h8 i9 j10");
}

#[test]
fn turning_the_live_game_turns_a_copy() {
    let mut test = Harness::against_ai(Color::Black, "c3 d4");
    test.act(AppAction::Show(Tab::Review));
    test.act(CursorAction::Transform(Symmetry::MIRROR));
    assert_eq!(board(&test), "m3 l4");

    test.act(CursorAction::CloseRecord);
    assert_eq!(board(&test), "c3 d4");
}

#[test]
fn merging_says_what_it_added_and_is_undone_as_one_edit() {
    let to_merge = |text: &str| {
        Event::ReadForMerging(record::read(text.as_bytes(), ReadOptions::default()).unwrap())
    };
    let mut test = Harness::reviewing(FORKED);

    assert!(test.receive(to_merge("(;SZ[9];B[aa])")).saved().is_none());
    assert_eq!(
        test.app.toast(),
        Some(&Toast::CannotMerge(MergeError::OtherSize))
    );

    test.act(CursorAction::Delete);
    let before = tree(test.saved_record());
    test.receive(to_merge("(;B[hh];W[ig];B[cc])(;B[gg];W[hh])"));
    assert_eq!(test.app.toast(), Some(&Toast::Merged { moves: 3 }));

    test.act(CursorAction::Step(1));
    assert_eq!(board(&test), "h8 i9 c13");
    test.act(ReviewAction::Undo);
    assert_eq!(tree(test.saved_record()), before);
}

#[test]
fn setting_up_can_alternate_the_colours_and_undo_each_change() {
    let mut test = Harness::reviewing("h8");
    test.act(EditorAction::Begin);
    test.act(EditorAction::Brush(Brush::InTurn));
    place(&mut test, "a1");
    place(&mut test, "b1");

    let position = test.app.diagram().position;
    assert_eq!(
        Vec::from_iter(position.points_of(Color::White)),
        [point("a1")]
    );

    test.act(EditorAction::Clear);
    for expected in ["h8 a1 b1", "h8 a1", "h8", "h8"] {
        test.act(ReviewAction::Undo);
        assert_eq!(board(&test), expected);
    }
}
