//! Tests of the `.psq`, C5, PlayOK and RenLib readers.

use super::{assert_refused, main_line, read_file, read_game, renlib_file};
use crate::game::{Color, NodeId, Rule};
use crate::record::{Location, Mark, Warning, Winner};
use crate::testing::point;

const PSQ: &str = "Piskvorky 20x20, 11:11, 0\n1,1,0\n20,2\nONE.zip\nTWO.zip\n-1\n2,Standard1\n";
const PLAYOK_TAGS: &str = "[Black \"one\"]\n[White \"two\"]\n[Result \"0-1\"]\n\n";

#[test]
fn psq_gives_its_size_moves_and_rule() {
    let record = read_game(PSQ);

    assert_eq!(main_line(&record), "a20 t19");
    assert_eq!(record.size.lines(), 20);
    assert_eq!(record.rule, Rule::Standard);
}

#[test]
fn psq_names_become_the_name_of_the_game() {
    let record = read_game(PSQ);

    assert_eq!(record.root_property("GN").unwrap(), "ONE.zip – TWO.zip");
    assert_eq!(record.player(Color::Black), None);
}

#[test]
fn psq_warns_of_moves_after_a_damaged_line() {
    let file = read_file("Piskvorky 15x15, 11:11, 0\n8,8,0\n9;9;0\n7,7,0\n");

    assert_eq!(main_line(&file.games[0]), "h8");
    assert_eq!(file.warnings, [Warning::Unread(Location::Line(3))]);
}

#[test]
fn psq_refuses_a_board_that_is_not_square() {
    assert_refused(
        "Piskvorky 30x20, 11:11, 0",
        "line 1: \"Piskvorky 30x20, 11:11, \" is not a square board",
    );
}

#[test]
fn c5_gives_its_teams_and_result_whatever_their_names_hold() {
    let record = read_game(
        "{[C5][B(A,1) 队][W; 队][后手胜][2020.08.01 9:30 某地][某赛];B(H,8)MARK[-2];W(A,15)}",
    );

    assert_eq!(main_line(&record), "h8 a15");
    assert_eq!(record.winner(), Some(Winner::Color(Color::White)));
    assert_eq!(record.root_property("PB").unwrap(), "B(A,1) 队");
    assert_eq!(record.root_property("DT").unwrap(), "2020-08-01");
    assert_eq!(record.root_property("PC").unwrap(), "某地");
}

#[test]
fn c5_refuses_a_move_of_an_unknown_colour() {
    assert_refused(
        "{[C5][a][b];B(H,8);\nX(H,9)}",
        "line 2: \"X(H,9)\" is not a point",
    );
}

#[test]
fn playok_keeps_one_of_the_offers_and_takes_the_game_for_renju() {
    let moves = "1. h8 -- 2. i9 -- 3. j10 white 4. -- g7 5. f6 -- 6. k8 f6 7. -- a1 0-1";
    let record = read_game(format!("{PLAYOK_TAGS}{moves}"));

    assert_eq!(main_line(&record), "h8 i9 j10 g7 f6 a1");
    assert_eq!(record.rule, Rule::Renju);
    assert_eq!(record.player(Color::Black).unwrap(), "one");
    assert_eq!(record.winner(), Some(Winner::Color(Color::White)));
}

#[test]
fn playok_exchanges_the_names_and_the_result_after_a_swap() {
    let moves = "1. h8 -- 2. i9 -- 3. j10 black 4. g7 f6 0-1";
    let record = read_game(format!("{PLAYOK_TAGS}{moves}"));

    assert_eq!(main_line(&record), "h8 i9 j10 g7 f6");
    assert_eq!(record.rule, Rule::Standard);
    assert_eq!(record.player(Color::Black).unwrap(), "two");
    assert_eq!(record.winner(), Some(Winner::Color(Color::Black)));
}

#[test]
fn playok_files_may_hold_several_games() {
    let file = read_file(format!("{PLAYOK_TAGS}1. h8 i9\n{PLAYOK_TAGS}1. a1 b2"));

    assert_eq!(file.games.len(), 2);
}

#[test]
fn playok_refuses_a_game_of_chess() {
    assert_refused(format!("{PLAYOK_TAGS}1. e4 e5 2. Nf3"), "line 5: \"nf3\"");
}

#[test]
fn renlib_gives_its_tree_comments_labels_and_marks() {
    let entries: [&[u8]; 8] = [
        b"\0\0",                               // The root.
        b"\x78\x18T\x08x]\0\0",                // h8, with a mark and a comment that has a title.
        b"\x68\x81\0\x01A\0",                  // h9, with a label and a later sibling.
        b"\0\0",                               // A pass.
        b"\x01\x40",                           // a15, which is a leaf.
        b"\x69\xc3\0\x01\xcc\xec\xd4\xaa\0\0", // No move, but a label in GBK for i9.
        b"\xef\x40",                           // o1, which is the last reply to h8.
        b"\n",                                 // A stray byte.
    ];
    let record = read_game(renlib_file(&entries.concat()));
    let first_move = record.first_child(NodeId::ROOT).unwrap();

    assert_eq!(main_line(&record), "h8 h9 pass a15");
    assert_eq!(record.rule, Rule::Renju);
    assert_eq!(record.leaf_count(), 2);
    assert_eq!(record.comment(first_move).unwrap(), "T\nx]");
    assert_eq!(
        record.marks(first_move),
        [
            (point("h8"), Mark::Triangle),
            (point("h9"), Mark::Label("A".to_owned())),
            (point("i9"), Mark::Label("天元".to_owned())),
        ]
    );
}

#[test]
fn renlib_reads_an_old_file_that_has_no_header() {
    assert_eq!(main_line(&read_game(b"\x78\0\x68\0\x69\x40")), "h8 h9 i9");
}

#[test]
fn renlib_warns_when_the_file_ends_inside_a_comment() {
    let file = read_file(renlib_file(b"\x78\0\x68\x08Cut sho"));

    assert_eq!(file.warnings, [Warning::Truncated]);
}

#[test]
fn renlib_warns_when_the_tree_ends_before_the_file() {
    let file = read_file(renlib_file(b"\x78\x40\x68\x40"));

    assert_eq!(file.warnings, [Warning::Unread(Location::Byte(23))]);
}

#[test]
fn renlib_reads_a_saved_branch_whose_flags_promise_more() {
    let record = read_game(renlib_file(b"\x78\0\x68\x80\x69\0"));

    assert_eq!(main_line(&record), "h8 h9 i9");
}

#[test]
fn renlib_reads_old_comments_in_swedish_ascii() {
    let record = read_game(renlib_file(b"\x78\x20\\ppn\xe1\0\x68\x20s\xfd\x69\x40"));
    let comments: Vec<String> = record
        .pre_order()
        .filter_map(|node| record.comment(node))
        .collect();

    assert_eq!(main_line(&record), "h8 h9 i9");
    assert_eq!(comments, ["Öppna", "så"]);
}

#[test]
fn playok_takes_its_size_from_the_game_type() {
    let record = read_game("[GameType \"61,19\"]\n\n1. j10 s19");

    assert_eq!(record.size.lines(), 19);
    assert_eq!(main_line(&record), "j10 s19");
}

#[test]
fn pos_is_known_by_its_length() {
    assert_eq!(
        main_line(&read_game(b"\x04\x70\x00\xf0\xe0")),
        "h8 a15 pass o1"
    );

    // These bytes are also the text "h8", and the next start with a line break.
    assert_eq!(main_line(&read_game(b"\x02h8")), "o9 l12");
    assert_eq!(read_game(b"\npqrstuvwab").main_moves().count(), 10);

    assert_refused(b"\x03\x70\x71\x70", "it is not a game record");
    assert_refused(b"\x03\x70\x71", "it is not a game record");
}

#[test]
fn sav_gives_its_size_and_rows_before_columns() {
    let record = read_game("20\n20\n2\n0 1\n19 18\n");

    assert_eq!(record.size.lines(), 20);
    assert_eq!(main_line(&record), "b20 s1");
}

#[test]
fn sav_checks_its_count_and_its_board() {
    assert_eq!(read_file("15\n15\n2\n7 7\n").warnings, [Warning::Truncated]);
    assert_eq!(
        read_file("15\n15\n1\n7 7\n8 8\n").warnings,
        [Warning::Unread(Location::Line(5))]
    );
    assert_refused(
        "15\n19\n1\n7 7\n",
        "line 1: \"19x15\" is not a square board",
    );
}
