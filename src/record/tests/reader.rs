//! Tests of what the readers of all formats share: options, impossible moves and progress.

use super::{assert_refused, main_line, read_file, renlib_file};
use crate::game::{Rule, Size};
use crate::record::{ReadOptions, RecordErrorKind, read, read_with_progress};

const PASSES: usize = 200_000;

#[test]
fn a_given_rule_overrides_the_file_but_a_given_size_only_fills_in() {
    let options = ReadOptions {
        rule: Some(Rule::Standard),
        size: Size::new(20),
        encoding: None,
    };

    for (text, expected_size) in [("(;SZ[15]RU[Renju])", 15), ("t20", 20)] {
        let record = &read(text.as_bytes(), options).unwrap().games[0];

        assert_eq!(record.size.lines(), expected_size);
        assert_eq!(record.rule, Rule::Standard);
    }
}

/// Asserts that a game stops after h8 and i9, with a warning that names its third move.
#[track_caller]
fn assert_third_move_is_cut(bytes: impl AsRef<[u8]>, spelling: &str, cause: &str) {
    let file = read_file(bytes);

    assert_eq!(main_line(&file.games[0]), "h8 i9");
    assert_eq!(
        file.warnings[0].to_string(),
        format!("move 3 ({spelling}) cannot be played: {cause}; its line stops there")
    );
}

#[test]
fn a_move_on_an_occupied_point_ends_the_game_with_a_warning() {
    let cause = "that point is taken";

    assert_third_move_is_cut("h8 i9 h8 j10", "h8", cause);
    assert_third_move_is_cut("(;B[hh];W[ig];B[hh];W[jf])", "h8", cause);
    assert_third_move_is_cut("[Site \"?\"]\n1. h8 i9 2. i9 a1", "i9", cause);
}

#[test]
fn a_move_off_the_board_ends_the_game_with_a_warning_in_the_files_spelling() {
    let cause = "it is off the board";
    let psq = "Piskvorky 15x15, 11:11, 0\n8,8\n9,7\n0,-1,5\n1,1";

    assert_third_move_is_cut("h8 i9 z9 j10", "z9", cause);
    assert_third_move_is_cut("(;B[hh];W[ig];B[zz];W[yy])", "B[zz]", cause);
    assert_third_move_is_cut(psq, "0,-1,5", cause);
    assert_third_move_is_cut("{[C5];B(H,8);W(I,9);B(H,16);W(A,1)}", "B(H,16)", cause);
    assert_third_move_is_cut(renlib_file(b"\x78\0\x69\0\xf1\0\x01\x40"), "0xf1", cause);
}

#[test]
fn other_kinds_of_file_are_refused() {
    for bytes in [
        &b"Dear Sir"[..],
        b"Use A4 B5 paper",
        b"Notes\nsee\nb2",
        b"for (;;) {}",
        b"for (; i < n; i++) a[i] = 0;",
        b"xylophones\n",
        b"BIN\0\0\x07 h8i9j10k11 \0\x01",
        b"BIN\0\0\x07(;B[hh])",
        b"https://example.org/v2/",
        b"{\"moves\": 3}",
        include_bytes!("../../../assets/wuzi.png"),
        include_bytes!("../../../LICENSE"),
        include_bytes!("../../../Cargo.toml"),
        include_bytes!("../../../assets/fonts/WuziSansSC-Bold.otf"),
    ] {
        assert_refused(bytes, "it is not a game record");
    }
}

/// A RenLib file whose root is followed by one line of `PASSES` passes.
fn long_file() -> Vec<u8> {
    let mut entries = b"\0\0".repeat(PASSES);
    entries.extend(b"\0\x40");

    renlib_file(&entries)
}

#[test]
fn reading_a_long_file_reports_its_progress() {
    let mut fractions = Vec::new();
    let mut progress = |fraction| {
        fractions.push(fraction);
        true
    };

    let file = read_with_progress(&long_file(), ReadOptions::default(), &mut progress).unwrap();

    assert_eq!(file.games[0].main_moves().count(), PASSES);
    assert_eq!(fractions.len(), 3);
    assert!(fractions.is_sorted(), "{fractions:?}");
    assert!(fractions[2] > 0.9, "{fractions:?}");
}

#[test]
fn reading_a_long_file_can_be_stopped() {
    let result = read_with_progress(&long_file(), ReadOptions::default(), &mut |_| false);

    assert_eq!(result.unwrap_err().kind, RecordErrorKind::Stopped);
}

#[test]
fn an_empty_file_is_refused_as_empty() {
    for text in ["", " \r\n", "\u{feff}"] {
        assert_refused(text, "it is empty");
    }
}
