//! Tests of reading and writing SGF.

use std::thread;

use super::{assert_refused, main_line, read_file, read_game, write_text};
use crate::game::{Color, NodeId, Rule};
use crate::record::{Format, Location, Mark, ReadOptions, Warning, read};
use crate::testing::point;

/// Reads and writes a file, and removes the default header and the line breaks from the result.
fn rewrite(text: &str) -> String {
    write_text(&read_file(text).games, Format::Sgf)
        .replace("GM[4]FF[4]CA[UTF-8]SZ[15]RU[Freestyle]", "")
        .replace('\n', "")
}

#[test]
fn games_variations_and_passes_are_read() {
    let file = read_file(concat!(
        "title (1) (;-)\n",
        "( ;GM[4]SZ[19]RU[Soosyrv-8]C[a \\] ( b\\\\];B[aa]W[]",
        "(;B[jj];W[tt];)(;B[bb](;W[cc])(;W[dd])))",
        " (;B[aa])",
    ));
    assert_eq!(file.games.len(), 2);

    let record = &file.games[0];
    assert_eq!(record.leaf_count(), 3);
    assert_eq!(record.size.lines(), 19);
    assert_eq!(record.rule, Rule::Renju);
    assert_eq!(main_line(record), "a19 pass j10 pass");
    assert_eq!(record.final_position().to_move, Color::Black);
    assert_eq!(record.comment(NodeId::ROOT).unwrap(), "a ] ( b\\");
}

#[test]
fn tt_is_a_point_on_a_large_board_even_if_the_size_comes_later() {
    assert_eq!(main_line(&read_game("(;B[tt]SZ[20])")), "t1");
}

#[test]
fn set_up_stones_and_the_side_to_move_are_read() {
    let position = read_game("(;AddBlack[hh][aa:bb]AW[ii]PL[W];AE[ab])").final_position();

    assert_eq!(position.stone(point("h8")), Some(Color::Black));
    assert_eq!(position.stone(point("a15")), Some(Color::Black));
    assert_eq!(position.stone(point("b14")), Some(Color::Black));
    assert_eq!(position.stone(point("a14")), None);
    assert_eq!(position.stone(point("i7")), Some(Color::White));
    assert_eq!(position.to_move, Color::White);
}

#[test]
fn unknown_properties_are_written_back() {
    let text =
        "(;XY[a\\:b:c][d]PB[x\\]];B[hh]TR[aa:bb]LB[hh:\\:](;W[]KGSDE[q])(;AB[aa]C[\\\\]))(;GN[2])";

    assert_eq!(rewrite(text), text);
}

#[test]
fn loose_syntax_is_repaired() {
    assert_eq!(
        rewrite("(;b[HH]pb[me]W[ii] LB[aa:1]LB[bb:2];;)"),
        "(;PB[me];B[hh];W[ii]LB[aa:1][bb:2])"
    );
}

#[test]
fn game_information_on_both_sides_of_a_move_is_merged_in_the_root() {
    assert_eq!(rewrite("(;GN[a]B[hh]C[x]GN[b])"), "(;GN[a][b];B[hh]C[x])");
}

#[test]
fn an_opening_rule_in_ru_is_kept() {
    assert!(rewrite("(;RU[Soosyrv-8])").contains("RU[Renju]WUZIRU[Soosyrv-8]"));
}

#[test]
fn marks_and_labels_are_found() {
    let record = read_game("(;LB[hh:a\\:b][zz:off]TR[aa:ba]CR[cc]SQ[dd]MA[ee])");

    assert_eq!(
        record.marks(NodeId::ROOT),
        [
            (point("a15"), Mark::Triangle),
            (point("b15"), Mark::Triangle),
            (point("c13"), Mark::Circle),
            (point("d12"), Mark::Square),
            (point("e11"), Mark::Cross),
            (point("h8"), Mark::Label("a:b".to_owned())),
        ]
    );
}

#[test]
fn an_impossible_move_cuts_only_its_own_line() {
    let file = read_file("(;B[hh](;W[hh];B[aa])(;W[ii];B[zz])(;W[aa];B[ii]))");
    let warning = file.warnings[0].to_string();

    assert_eq!(main_line(&file.games[0]), "h8");
    assert_eq!(file.games[0].leaf_count(), 3);
    assert!(warning.ends_with("its line stops there, as do 1 more for such moves"));
}

#[test]
fn a_cleared_point_can_be_played_again() {
    assert_eq!(main_line(&read_game("(;B[hh];AE[hh];W[hh])")), "h8 h8");
}

#[test]
fn a_closing_parenthesis_too_many_gives_a_warning() {
    let file = read_file("(;B[hh]\n);W[ii])");

    assert_eq!(file.warnings, [Warning::Unread(Location::Line(2))]);
}

#[test]
fn a_syntax_error_is_refused_with_its_line() {
    assert_refused("(;B[hh]\n;W[h8])", "line 2: \"W[h8]\" is not a point");
    assert_refused("(;AB[zz])", "line 1: \"AB[zz]\" is not a point");
    assert_refused(
        "(;SZ[15:19])",
        "line 1: \"SZ[15:19]\" is not a square board",
    );
    assert_refused("(;GM[2])", "line 1: \"GM[2]\" names a game other");
    assert_refused("(;B[hh]\n\n", "line 3: the file ends");
    assert_refused("(;C[open)", "line 1: the file ends");
    assert_refused(
        "(;B[hh]\n;Wig;B[jf])",
        "line 2: \"Wig;B[jf])\" does not belong",
    );
    assert_refused("(;B[hh];W(ig))", "line 1: \"W(ig))\" does not belong");
    assert_refused("(;B[hh];?[ig])", "line 1: \"?[ig])\" does not belong");
    assert_refused("(;B[hh];SZ[19])", "line 1: \"SZ[19]\" does not belong");
}

fn read_write_and_drop_deep_nesting() {
    const DEPTH: usize = 100_000;
    let text = format!("(;{}{})", "(;B[](;W[])".repeat(DEPTH), ")".repeat(DEPTH));

    let games = read_file(text).games;
    assert_eq!(games[0].leaf_count(), DEPTH);

    let reread = read_game(write_text(&games, Format::Sgf));
    assert_eq!(reread.leaf_count(), DEPTH);
}

#[test]
fn deep_nesting_needs_only_a_small_stack() {
    thread::scope(|scope| {
        thread::Builder::new()
            .stack_size(256 * 1024)
            .spawn_scoped(scope, read_write_and_drop_deep_nesting)
            .unwrap();
    });
}

#[test]
fn a_slip_that_leaves_the_moves_plain_is_read_with_a_warning() {
    for (text, warning) in [
        (
            "(;GM[4];B[hh] --- ;W[ig])",
            "line 1: \"---\" does not belong",
        ),
        (
            "(;B[hh]\nthinking;W[ig] ---)",
            "line 2: \"thinking\" does not belong",
        ),
        (
            "(;GM[4]PL[X];B[hh];W[ig])",
            "line 1: \"PL[X]\" does not belong",
        ),
        (
            "(GM[4]SZ[15];B[hh];W[ig])",
            "line 1: the game should start with",
        ),
    ] {
        let file = read_file(text);

        assert_eq!(main_line(&file.games[0]), "h8 i9", "{text}");
        assert_eq!(file.warnings.len(), 1, "{text}");
        assert!(
            file.warnings[0].to_string().starts_with(warning),
            "{:?}",
            file.warnings
        );
    }
}

#[test]
fn rules_are_known_by_their_names_in_many_languages() {
    for (rule, names) in [
        (
            Rule::Renju,
            &[
                "连珠",
                "連珠",
                "有禁手",
                "Рэндзю",
                "렌주",
                "Sakata",
                "山口规则",
                "4",
                "2",
            ][..],
        ),
        (
            Rule::Standard,
            &["Standard Gomoku", "标准五子棋", "標準", "Стандарт", "1"],
        ),
        (
            Rule::Freestyle,
            &["无禁手", "無禁手", "Free-style", "Гомоку", "五目並べ", "0"],
        ),
    ] {
        for name in names {
            assert_eq!(read_game(format!("(;RU[{name}])")).rule, rule, "{name}");
        }
    }
}

#[test]
fn an_unknown_rule_is_named_unless_the_user_gives_one() {
    let text = "(;RU[Pente];B[hh])";
    assert_eq!(
        read_file(text).warnings,
        [Warning::UnknownRule("Pente".to_owned())]
    );

    let options = ReadOptions {
        rule: Some(Rule::Standard),
        ..ReadOptions::default()
    };
    assert_eq!(read(text.as_bytes(), options).unwrap().warnings, []);
}

#[test]
fn orc_gives_its_rule_and_its_offers() {
    for offers in ["5A[gg][hj]", "5A[g9 h6]"] {
        let record = read_game(format!(
            "(;\nGM[5]{offers}GN[a-b(B) : Jonsson rule]KM[5.5];B[hh];W[hg];B[if];W[ih];B[ii]\n;)\n\n---\n"
        ));
        let fourth = record.main_line_from(NodeId::ROOT).nth(4).unwrap();

        assert_eq!(record.rule, Rule::Renju);
        assert_eq!(main_line(&record), "h8 h9 i10 i8 i7");
        assert_eq!(record.offers(fourth), [point("g9"), point("h6")]);
    }
}

#[test]
fn go_is_refused_by_its_rules_or_by_a_capture() {
    let capture = ";B[ba];W[aa];B[ab];W[kk];B[aa])";
    assert_refused(
        "(;GM[1]RU[Japanese]KM[6.5]SZ[19];B[qd])",
        "it is a game of Go",
    );
    assert_refused(format!("(;GM[1]{capture}"), "it is a game of Go");

    // Five in a row that was entered in a Go editor, and a point that was merely repeated.
    assert_eq!(main_line(&read_game("(;GM[1]KM[0];B[hh])")), "h8");
    assert_eq!(read_file("(;GM[1];B[hh];W[hh])").warnings.len(), 1);
    assert_eq!(read_file(format!("(;GM[4]{capture}")).warnings.len(), 1);
}

#[test]
fn a_huge_comment_is_shown_in_part_and_written_whole() {
    let comment = "好\\]".repeat(100_000);
    let games = read_file(format!("(;C[{comment}\\\\]PB[me];B[hh])")).games;

    let shown = games[0].comment(NodeId::ROOT).unwrap();
    assert_eq!(shown, "好]".repeat(20_000));
    assert_eq!(games[0].root_excerpt("PB").as_deref(), Some("me"));
    assert!(crate::record::write_sgf(&games).contains(&comment));
}
