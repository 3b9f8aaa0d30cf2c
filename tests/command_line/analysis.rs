//! `wuzi solve` looks for a forced win, `wuzi analyse` for the best moves, and `wuzi review` grades
//! a game.

use serde_json::{Value, json};

use crate::harness::wuzi_on_record;

/// Black has two open twos that cross at h8. That wins by threes, but not by fours alone.
const CROSSING_TWOS: &str = "f8 a1 g8 c1 h6 e1 h7 o15";
/// With the seventh move, Black ignores an open three and loses.
const LOST_GAME: &str = "h8 h7 i9 g7 h9 i7 a1 j7 k7 f7";

#[test]
fn solve_finds_a_win() {
    let result = wuzi_on_record("solve --json", CROSSING_TWOS).json();
    assert_eq!(result["verdict"], "win");
}

#[test]
fn solve_says_when_there_is_no_win() {
    let result = wuzi_on_record("solve --json --vcf", CROSSING_TWOS).json();
    assert_eq!(result, json!({"verdict": "none", "line": []}));
}

#[test]
fn solve_says_when_it_had_too_little_time() {
    // A short win would be proven before the solver first looks at the clock.
    let result = wuzi_on_record("solve --json --time 0.000001", "h8 i9 j7 h7 i6 k8 j6 j8").json();
    assert_eq!(result["verdict"], "unknown");
}

#[test]
fn analyse_lists_the_best_moves_from_blacks_view_however_short_the_time() {
    for time in ["0.3", "0.000001"] {
        let arguments = format!("analyse --json --lines 4 --threads 2 --time {time}");
        let result = wuzi_on_record(&arguments, "h8 a1 i9").json();
        assert!(result["depth"].as_u64() >= Some(1), "{result}");
        assert!(result["nodes"].as_u64() > Some(0), "{result}");

        let lines = result["lines"].as_array().unwrap();
        let chances = |line: &Value| line["black_chances"].as_f64().unwrap();
        assert_eq!(lines.len(), 4);
        assert!(lines.iter().map(chances).is_sorted(), "{result}");
        assert!(chances(&lines[0]) > 0.6, "{result}");
        assert!(lines.iter().all(|line| line["move"] == line["line"][0]));
    }
}

#[test]
fn analyse_says_how_soon_a_side_wins_and_leaves_out_what_is_excluded() {
    let open_three = "h8 a1 i8 a3 j8 a5";

    let best = &wuzi_on_record("analyse --json --exclude G8", open_three).json()["lines"][0];
    assert_eq!(best["move"], "k8");
    assert_eq!(best["winner"], "black");
    assert_eq!(best["win_in"], 2);
}

#[test]
fn analyse_has_no_line_once_the_game_is_over() {
    let result = wuzi_on_record("analyse --json", LOST_GAME).json();
    assert_eq!(result, json!({"depth": 0, "nodes": 0, "lines": []}));
}

#[test]
fn analyse_refuses_wrong_numbers_and_points() {
    for (flag, cause) in [
        ("--lines 0", "--lines"),
        ("--threads 0", "--threads"),
        ("--exclude soon", "not a point"),
        ("--exclude f8", "f8"),
        ("--exclude t19", "t19"),
    ] {
        wuzi_on_record(&format!("analyse {flag}"), CROSSING_TWOS).assert_usage_error(cause);
    }
}

#[test]
#[ignore = "slow"]
fn review_grades_each_move_and_names_the_turning_point() {
    for arguments in ["review --json", "review --json --time 2"] {
        let review = wuzi_on_record(arguments, LOST_GAME).json();
        assert_eq!(review["turning_point"], 7);
        assert_eq!(review["moves"].as_array().unwrap().len(), 10);

        let blunder = &review["moves"][6];
        assert_eq!(blunder["move"], "a1");
        assert_eq!(blunder["grade"], "blunder");
        assert_eq!(blunder["black_chances"], 0.0);
        assert!(matches!(blunder["best"].as_str(), Some("j7" | "f7")));
        assert_eq!(
            blunder["reason"],
            "Leaves the open three G7-H7-I7 unanswered"
        );
    }
}

#[test]
fn review_of_a_record_with_no_moves_is_empty() {
    let review = wuzi_on_record("review --json", "(;AB[hh])").json();
    assert_eq!(
        review,
        json!({"turning_point": null, "slid_away": null, "moves": []})
    );
}

#[test]
fn review_lists_a_pass_as_a_move() {
    let review = wuzi_on_record("review --json --time 0.001", "(;B[hh];W[];B[ii];B[jj])").json();
    assert_eq!(review["moves"][1]["move"], "pass");
}
