use super::*;
use crate::game::{Color, NodeId, Rule, Size};
use crate::testing::point;

fn rewritten(text: &str) -> String {
    let written = write(&reading(text).games, Format::Sgf).0;
    written
        .replace("GM[4]FF[4]CA[UTF-8]SZ[15]RU[Freestyle]", "")
        .replace('\n', "")
}

#[test]
fn games_variations_and_passes_are_read() {
    let games = reading(
        "title (1) (;-)\n( ;GM[4]SZ[19]RU[Soosyrv-8]C[a \\] ( b\\\\];B[aa]W[](;B[jj];W[tt];)(;B[bb](;W[cc])(;W[dd]))) (;B[aa])",
    )
    .games;
    let first = &games[0];
    assert_eq!(
        (games.len(), first.leaves(), first.size.lines(), first.rule),
        (2, 3, 19, Rule::Renju)
    );
    assert_eq!(
        (moves(first).as_str(), first.final_position().to_move),
        ("a19 pass j10 pass", Color::Black)
    );
    assert_eq!(first.comment(NodeId::ROOT).unwrap(), "a ] ( b\\");
    assert_eq!(moves(&clean("(;B[tt]SZ[20])")), "t1");
}

#[test]
fn set_up_stones_and_the_side_to_move_are_read() {
    let end = clean("(;AddBlack[hh][aa:bb]AW[ii]PL[W];AE[ab])").final_position();
    let stones = ["h8", "a15", "b14", "a14", "i7"].map(|name| end.stone(point(name)));
    assert_eq!(
        stones,
        [
            Some(Color::Black),
            Some(Color::Black),
            Some(Color::Black),
            None,
            Some(Color::White)
        ]
    );
    assert_eq!(end.to_move, Color::White);
}

#[test]
fn a_given_rule_overrides_and_a_given_size_only_fills_in() {
    let given = ReadOptions {
        rule: Some(Rule::Standard),
        size: Size::new(20),
    };
    let found = ["(;SZ[15]RU[Renju])", "t20"]
        .map(|text| read(text.as_bytes(), given).unwrap().games.remove(0));
    assert_eq!(
        found.map(|it| (it.size.lines(), it.rule)),
        [(15, Rule::Standard), (20, Rule::Standard)]
    );
}

#[test]
fn unknown_properties_are_written_back_and_loose_syntax_is_mended() {
    let whole =
        "(;XY[a\\:b:c][d]PB[x\\]];B[hh]TR[aa:bb]LB[hh:\\:](;W[]KGSDE[q])(;AB[aa]C[\\\\]))(;GN[2])";
    assert_eq!(rewritten(whole), whole);
    assert_eq!(
        rewritten("(;b[HH]pb[me]W[ii] LB[aa:1]LB[bb:2];;)"),
        "(;PB[me];B[hh];W[ii]LB[aa:1][bb:2])"
    );
    assert_eq!(rewritten("(;GN[a]B[hh]C[x]GN[b])"), "(;GN[a][b];B[hh]C[x])");
    assert!(rewritten("(;RU[Soosyrv-8])").contains("RU[Renju]WUZIRU[Soosyrv-8]"));
}

#[test]
fn marks_and_labels_are_found() {
    let marks = clean("(;LB[hh:a\\:b][zz:off]TR[aa:ba]CR[cc]SQ[dd]MA[ee])").marks(NodeId::ROOT);
    let expected = [
        ("a15", Mark::Triangle),
        ("b15", Mark::Triangle),
        ("c13", Mark::Circle),
        ("d12", Mark::Square),
        ("e11", Mark::Cross),
        ("h8", Mark::Label("a:b".to_owned())),
    ];
    assert_eq!(marks, expected.map(|(name, mark)| (point(name), mark)));
}

#[test]
fn an_impossible_move_cuts_only_its_own_line() {
    let ParsedFile { games, warnings } =
        reading("(;B[hh](;W[hh];B[aa])(;W[ii];B[zz])(;W[aa];B[ii]))");
    assert_eq!((moves(&games[0]).as_str(), games[0].leaves()), ("h8", 3));
    assert!(
        warnings[0]
            .to_string()
            .ends_with("its line stops there, as do 1 more for such moves")
    );
    assert_eq!(moves(&clean("(;B[hh];AE[hh];W[hh])")), "h8 h8");
}

#[test]
fn a_bracket_too_many_is_pointed_out() {
    assert_eq!(
        reading("(;B[hh]\n);W[ii])").warnings,
        [Warning::Unread(Location::Line(2))]
    );
}

#[test]
fn what_cannot_be_read_is_refused_with_its_place() {
    for (text, expected) in [
        ("(;B[hh]\n;W[h8])", "line 2: \"W[h8]\" is not a point"),
        ("(;AB[zz])", "line 1: \"AB[zz]\" is not a point"),
        (
            "(;SZ[15:19])",
            "line 1: \"SZ[15:19]\" is not a square board",
        ),
        ("(;GM[2])", "line 1: \"GM[2]\" names a game other"),
        ("(;B[hh]\n\n", "line 3: the file ends"),
        ("(;C[open)", "line 1: the file ends"),
        ("(;B[hh]\n?)", "line 2: \"?)\" does not belong"),
        ("(;B[hh];SZ[19])", "line 1: \"SZ[19]\" does not belong"),
    ] {
        assert!(refusal(text).starts_with(expected), "{}", refusal(text));
    }
}

#[test]
fn nesting_100_000_deep_is_read_written_and_dropped_on_a_small_stack() {
    let work = || {
        let text = "(;B[](;W[])".repeat(100_000).replacen("(;", "(;(;", 1) + &")".repeat(100_001);
        let games = reading(text).games;
        assert_eq!(games[0].leaves(), 100_000);
        assert_eq!(clean(write(&games, Format::Sgf).0).leaves(), 100_000);
    };
    std::thread::Builder::new()
        .stack_size(256 << 10)
        .spawn(work)
        .unwrap()
        .join()
        .unwrap();
}
