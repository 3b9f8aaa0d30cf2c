//! Tests of reading and playing move lists.

use super::{assert_refused, main_line, read_file, read_game};
use crate::record::{Warning, move_text};
use crate::testing::game;

#[test]
fn moves_are_read_however_they_are_typed() {
    for text in [
        "h8i9j10",
        " H8, I9;J10\r\n",
        "1. h8 2. i9 3. j10 1-0",
        "1.h8 i9 2.j10",
        "Ｈ８，ｉ９、ｊ１０",
        "Moves: h8-i9-j10",
        "Round 2\nh8\ni9\nj10",
        "See https://v2.example.org/a1/board?size=15&moves=h8i9j10#top",
        "https://example.org/#/H8%2Ci9%2Cj10",
    ] {
        assert_eq!(main_line(&read_game(text)), "h8 i9 j10", "{text}");
    }
}

#[test]
fn a_title_that_names_a_point_gives_a_warning() {
    assert_eq!(read_file("D13 study\nh8 i9").warnings, [Warning::Title(1)]);
}

#[test]
fn a_bad_word_is_refused_with_its_move_number() {
    assert_refused("h8 i9 oops\nj10 k11", "move 3: \"oops\"");
    assert_refused("x86", "move 1: \"x86\"");
}

#[test]
fn moves_that_are_played_in_a_game_must_all_be_legal() {
    for (text, expected_start) in [
        (
            "h8h8",
            "move 2 (h8) cannot be played on 15x15: that point is taken",
        ),
        (
            "h8 z9",
            "move 2 (z9) cannot be played on 15x15: it is off the board",
        ),
        ("h8 hello", "move 2: \"hello\" is not a point"),
        ("h8 9 i9", "move 2: \"9\" is not a point"),
        ("h8 pass", "move 2: \"pass\" is not a point"),
        (
            "a1b1a2b2a3b3a4b4a5b5",
            "move 10 (b5) cannot be played on 15x15: the game is already over",
        ),
    ] {
        let error = move_text::play(text, game("").into()).unwrap_err();

        assert!(error.to_string().starts_with(expected_start), "{error}");
    }
}
