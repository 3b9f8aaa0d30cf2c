//! Tests of text that people paste: moves among other words, links, and lists of openings.

use super::{assert_refused, main_line, read_file, read_game};
use crate::game::{Color, NodeId, Rule};
use crate::record::{Location, ReadOptions, Warning, read};
use crate::testing::point;

fn main_lines(text: &str) -> Vec<String> {
    read_file(text).games.iter().map(main_line).collect()
}

#[test]
fn moves_are_found_among_other_words() {
    for text in [
        "h8_i9_j10",
        "putpos h8i9j10",
        "I got stuck after `h8i9j10` and lost soon.",
        "I played h8, i9, j10 and then I passed out",
        "Club evening, round 2\nh8 i9 j10\nBlack wins",
        "h8 i9 j10 1-0 (resigned)",
        "1. Black H8\n2. White I9\n3. Black J10\n",
        "B h8, W i9, B j10. White resigns",
        "请看这盘棋：h8i9j10，黑胜",
        "黑H8 白I9 黑J10",
        "Партия: h8 i9 j10, белые сдались",
        "**h8 | i9 | j10**",
    ] {
        assert_eq!(main_line(&read_game(text)), "h8 i9 j10", "{text}");
    }
}

#[test]
fn a_word_that_may_be_a_mistyped_move_is_never_skipped() {
    for (text, message) in [
        ("h8 oops i9 j10 k11", "move 2: \"oops\""),
        ("hh8 i9 j10 k11", "move 1: \"hh8\""),
        ("h8 i9 j10 kk11", "move 4: \"kk11\""),
        ("h8 i9 j10 k 11", "move 4: \"k\""),
        ("h8 i9 j10 11", "move 4: \"11\""),
        ("h8i9j1Ok11", "move 4: \"Ok11\""),
        ("See h8 i9 j10 or else h8 g7 f6", "move 4: \"or\""),
        (
            "1. Black H8\n2. White I9\n3. Black J10\n4. Black K11\n5. White L12",
            "move 4: \"Black\"",
        ),
        (
            "Black: h8 i9 j10 White: a1 b2 c3",
            "it is not a game record",
        ),
    ] {
        assert_refused(text, message);
    }
}

#[test]
fn a_point_outside_the_list_gives_a_warning() {
    assert_eq!(
        read_file("Why was h12 bad in h8i9j10?").warnings,
        [Warning::Title(1)]
    );
    assert_eq!(
        read_file("h8 i9 j10\nthen came k11").warnings,
        [Warning::Unread(Location::Line(2))]
    );
}

#[test]
fn an_lfz084_link_gives_its_set_up_stones() {
    for fragment in ["H5H6&H10H8&G11I5&15&0", "H5H6%H10H8%G11I5%15%0"] {
        let record = read_game(format!(
            "https://lfz084.github.io/renju/renju.html#{fragment}"
        ));
        let start = record.position(NodeId::ROOT);

        assert_eq!(main_line(&record), "h5 h6");
        assert_eq!(start.stone(point("h10")), Some(Color::Black));
        assert_eq!(start.stone(point("i5")), Some(Color::White));
        assert_eq!(record.rule, Rule::Renju);
    }
}

#[test]
fn an_lfz084_link_counts_its_rows_from_15_on_a_small_board() {
    let record = read_game("https://lfz084.github.io/renju/renju.html#G9A15M3&&&13&0");

    assert_eq!(record.size.lines(), 13);
    assert_eq!(main_line(&record), "g7 a13 m1");
}

#[test]
fn only_the_game_of_a_renju_note_link_is_moves() {
    let record = read_game("https://renju-note.web.app/#gid:7,g:H8I9,o:i,c:1,b:A1A2A3,w:B1,p:C3");
    let position = record.final_position();

    assert_eq!(main_line(&record), "h8 i9");
    assert_eq!(position.stone(point("h8")), Some(Color::White));
    assert_eq!(position.stone(point("a2")), Some(Color::Black));
    assert_eq!(position.stone(point("c3")), None);
    assert_eq!(record.marks(record.main_line_end(NodeId::ROOT)).len(), 1);
}

#[test]
fn a_renju_portal_link_is_hexadecimal_even_where_it_looks_like_moves() {
    for link in [
        "https://renjuportal.com/board?mvs=b4a5",
        "Look (www.renjuportal.com/board/?mv=B4A5).",
    ] {
        assert_eq!(main_line(&read_game(link)), "l11 k10", "{link}");
    }

    assert_refused(
        "https://renjuportal.com/board?mvs=77f0",
        "\"f0\" is not a point",
    );
    assert_refused(
        "https://renjuportal.com/board?mvs=778",
        "\"8\" is not a point",
    );
}

#[test]
fn a_gomocalc_link_gets_the_board_that_its_points_need() {
    for (moves, lines) in [("h8o15", 15), ("h8p14", 20), ("h8a22", 22)] {
        let record = read_game(format!("https://gomocalc.com/#/{moves}"));

        assert_eq!(record.size.lines(), lines, "{moves}");
        assert_eq!(record.main_moves().count(), 2, "{moves}");
    }
}

#[test]
fn lines_that_repeat_points_are_separate_openings() {
    let text = "Openings\nh8i9j10\n\nh8h9i8g8\nh8 g9\n";

    assert_eq!(main_lines(text), ["h8 i9 j10", "h8 h9 i8 g8", "h8 g9"]);
    assert_eq!(read_file(text).warnings, []);
}

#[test]
fn lines_far_apart_are_separate_openings_with_a_warning() {
    let file = read_file("c3c5b6\nm13m12l12k11\nq3r5q6");

    assert_eq!(file.games.len(), 3);
    assert_eq!(file.games[0].size.lines(), 20);
    assert_eq!(file.warnings, [Warning::TakenAsOpenings(3)]);
}

#[test]
fn a_game_that_is_wrapped_stays_one_game() {
    for text in [
        "h8i9j10\ng7f6\nk11",
        "h8 i9\nj10 g7\nf6 k11",
        "h8\ni9\nj10\ng7\nf6\nk11",
    ] {
        assert_eq!(main_lines(text), ["h8 i9 j10 g7 f6 k11"], "{text}");
    }
    assert_eq!(main_lines("h8 i9\na1 b2").len(), 1);
}

#[test]
fn offsets_count_from_the_centre_rounded_down() {
    let text = "0,0, 1,-1\n-7,7, 7,-7\n";
    assert_eq!(main_lines(text), ["h8 i9", "a1 o15"]);

    let size = crate::game::Size::new(20);
    let file = read(
        text.as_bytes(),
        ReadOptions {
            size,
            ..ReadOptions::default()
        },
    )
    .unwrap();
    assert_eq!(main_line(&file.games[0]), "k10 l11");

    assert_eq!(read_game("9,0, 0,0").size.lines(), 20);
}

#[test]
fn offsets_may_have_tabs_and_true_minus_signs_and_a_spoiled_line_is_reported() {
    assert_eq!(main_lines("0\t0\t1\t−1\n0\t0\t1\t1\n"), ["h8 i9", "h8 i7"]);

    for text in ["0,0, 1,x\n0,0, 1,1\n", "h8i9jj10\nh8h9g7\nh8i8k9\n"] {
        assert_eq!(read_file(text).warnings, [Warning::Title(1)], "{text}");
    }
}

#[test]
fn a_text_board_is_read_by_its_list() {
    let record = read_game(
        "   A B C D\n 2 . X O . 2\n 1 . . . . 1\n  ----- Text Board -----\n\n\
         1st board, D4 opening\n  1 H8    2 I9\n  3 J10\n",
    );

    assert_eq!(main_line(&record), "h8 i9 j10");
    assert_eq!(record.root_property("GN").unwrap(), "1st board, D4 opening");
    assert_eq!(record.rule, Rule::Renju);
}
