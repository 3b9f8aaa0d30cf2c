//! Tests of turning and merging records, and of undoing that.

use super::{read_file, read_game};
use crate::game::Symmetry;
use crate::record::{Changes, MergeError, Record, write_sgf};

/// The record's SGF after the properties that every file starts with.
fn text(record: &Record) -> String {
    let sgf = write_sgf(std::slice::from_ref(record)).replace('\n', "|");
    let (_, rest) = sgf.split_once("RU[Freestyle]").unwrap();
    rest.trim_end_matches('|').to_owned()
}

#[test]
fn a_turn_moves_the_stones_marks_and_offers_and_leaves_the_texts() {
    let mut record =
        read_game("(;AB[aa:bc];W[ha]C[aa]LB[ab:aa:x]TR[ha]AR[aa:ha]WUZIO[offer:a1][count:2];B[])");
    record.transform(Symmetry::CLOCKWISE_TURN, &mut Changes::default());

    assert_eq!(
        text(&record),
        "AB[ma:ob]|;W[oh]C[aa]LB[na:aa:x]TR[oh]AR[oa:oh]WUZIO[offer:a15][count:2];B[])"
    );
}

#[test]
fn every_symmetry_agrees_with_the_position_and_can_be_undone() {
    let original = read_game("(;SZ[8]AB[aa:bc]AW[ha];B[cd]LB[ab:1](;W[ef])(;W[gg]))");

    for symmetry in Symmetry::all() {
        let mut record = original.clone();
        let mut changes = Changes::default();
        record.transform(symmetry, &mut changes);

        let expected = original.final_position().transformed(symmetry);
        assert_eq!(
            record.final_position().fingerprint(),
            expected.fingerprint()
        );

        changes.undo(&mut record);
        assert_eq!(text(&record), text(&original));
    }
}

#[test]
fn merging_adds_only_what_is_new_and_can_be_undone() {
    let original = read_game("(;B[hh]C[Mine]LB[aa:A](;W[ig])(;W[hg]))");
    let other = read_game(
        "(;PB[Other];C[Intro];B[hh]C[Theirs]LB[aa:x][bb:B](;W[hg];B[aa]C[New](;W[bb])(;W[cc]))(;W[gg]))",
    );
    let merged = "C[Intro]|;B[hh]C[Mine||Theirs]LB[aa:A][bb:B](;W[ig])\
                  (;W[hg];B[aa]C[New](;W[bb])(;W[cc]))(;W[gg]))";

    let mut record = original.clone();
    let mut changes = Changes::default();
    assert_eq!(record.merge(&other, &mut changes), 4);
    assert_eq!(text(&record), merged);

    assert_eq!(record.merge(&other, &mut changes), 0);
    assert_eq!(text(&record), merged);

    changes.undo(&mut record);
    assert_eq!(text(&record), "|;B[hh]LB[aa:A]C[Mine](;W[ig])(;W[hg]))");
}

#[test]
fn records_of_another_board_or_start_are_not_merged() {
    let record = read_game("(;AB[hh];W[ig])");
    let check = |sgf: &str| record.check_merge(&read_file(sgf).games);

    assert_eq!(check("(;AB[hh];W[aa])"), Ok(()));
    assert_eq!(
        check("(;AB[hh])(;SZ[19]AB[hh])"),
        Err(MergeError::OtherSize)
    );
    assert_eq!(check("(;B[hh];W[aa])"), Err(MergeError::OtherStart));
}
