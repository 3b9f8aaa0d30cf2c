//! `wuzi solve` looks for a forced win, and `wuzi review` grades a game.

use serde_json::json;

use crate::harness::wuzi_on_record;

/// Black has two open twos that cross at h8. That wins by threes, but not by fours alone.
const CROSSING_TWOS: &str = "f8 a1 g8 c1 h6 e1 h7 o15";
/// With the seventh move, Black ignores an open three and loses.
const LOST_GAME: &str = "h8 h7 i9 g7 g10 i7 a1 j7 k7 f7";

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
