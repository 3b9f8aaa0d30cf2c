//! `wuzi explore` counts what was played from a position.

use std::fs;

use serde_json::json;
use tempfile::TempDir;

use crate::harness::{wuzi, wuzi_on_record};

const GAMES: &str = "
    (;PB[Lind]PW[Wang]DT[2019]RE[B+];B[hh];W[hg];B[jf];W[gi])
    (;PB[Wang]DT[2021]RE[0]RU[Renju];B[jf];W[hg];B[hh];W[gi])
    (;RE[W+];B[hh];W[gh];B[ff];W[])";

#[test]
fn explore_finds_a_position_by_any_order_and_turns_the_moves_to_fit() {
    let expected = json!({"games": 3, "next": [
        {"move": "i9", "games": 2, "black_wins": 1, "white_wins": 0, "draws": 1},
        {"move": "pass", "games": 1, "black_wins": 0, "white_wins": 1, "draws": 0},
    ]});

    assert_eq!(
        wuzi_on_record("explore --json --moves f6h7h8", GAMES).json(),
        expected
    );
}

#[test]
fn explore_filters_and_lists_the_games() {
    for (flags, count) in [
        ("--player WANG", 2),
        ("--years -2020", 1),
        ("--only-rule renju", 1),
    ] {
        let report = wuzi_on_record(&format!("explore --json {flags}"), GAMES).json();
        assert_eq!(report["games"], count, "{flags}");
    }

    let report = wuzi_on_record("explore --json --list 1", GAMES).json();
    let latest =
        json!({"number": 2, "black": "Wang", "white": null, "date": "2021", "result": "draw"});
    assert_eq!(report["list"], json!([latest]));
}

#[test]
fn explore_refuses_impossible_moves_and_years() {
    wuzi_on_record("explore --moves h8h8", GAMES).assert_usage_error("move 2 (h8)");
    wuzi_on_record("explore --moves t20", GAMES).assert_usage_error("move 1 (t20)");
    wuzi_on_record("explore --years 19", GAMES).assert_usage_error("give a year");
}

#[test]
fn explore_reads_a_folder_and_says_what_it_left_out() {
    let folder = TempDir::new().unwrap();
    let explore = || {
        wuzi(&format!(
            "explore --json --moves h8 {}",
            folder.path().display()
        ))
    };
    explore().assert_failure("holds no game record");

    fs::create_dir(folder.path().join("2020")).unwrap();
    for (name, content) in [
        ("a.sgf", GAMES),
        ("2020/b.TXT", "h8 h9"),
        ("readme.txt", "Some words"),
        ("notes.md", "h8 h9"),
        (".hidden.sgf", GAMES),
    ] {
        fs::write(folder.path().join(name), content).unwrap();
    }

    let run = explore();
    assert_eq!(run.json()["next"][0]["games"], 3);
    assert_eq!(
        run.stderr,
        "wuzi: warning: files that cannot be read were left out: 1\n"
    );
}
