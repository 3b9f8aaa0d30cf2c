//! The coach leads from a lost game to a solved puzzle.

use crate::harness::Cell::{Black, Empty};
use crate::harness::{Desktop, State, Wuzi};

// The segments of a control are numbered from 1.
const PUZZLES_TAB: &str = "tabs-3";
const RATED_PUZZLES: &str = "section-2";
const OWN_PUZZLES: &str = "section-3";

/// No puzzle takes nearly this many moves.
const MAX_PUZZLE_MOVES: usize = 50;

#[test]
fn a_game_is_lost_and_reviewed_its_turning_point_is_retried_and_a_puzzle_is_solved() {
    // White has an open three, and Black ignores it.
    let desktop = Desktop::x11("1400x1000");
    let mut wuzi = Wuzi::start(&desktop, "--level 6 --seed 1 --moves h8h7i9g7h9i7");
    wuzi.click("a1");
    wuzi.expect_move_count(8);
    wuzi.click("o15");
    wuzi.expect_move_count(10);
    wuzi.expect_title("Wuzi — White wins");

    wuzi.click("review-0");
    wuzi.expect_text("7. A1 lost the game");
    wuzi.expect_text("A1 leaves the open three G7-H7-I7 unanswered. White can now force a win");
    wuzi.expect_text("Winning chances");

    wuzi.click("retry-0");
    wuzi.expect("shown", "h8 h7 i9 g7 h9 i7");
    wuzi.click("c12");
    wuzi.expect_text("C12 does not work");
    wuzi.click("j7");
    wuzi.expect_text("Well defended");
    wuzi.expect_on_screen(&[("j7", Black), ("c12", Empty), ("a1", Empty)]);

    // The mistake has become a puzzle.
    wuzi.click(PUZZLES_TAB);
    wuzi.click(RATED_PUZZLES);
    wuzi.expect_text("0 of 615 solved");
    wuzi.click(OWN_PUZZLES);
    wuzi.expect_text("Black to play and defend");

    wuzi.click(RATED_PUZZLES);
    let unsolved = wuzi.expect_text("0 of 615 solved");
    solve_puzzle(&mut wuzi, unsolved);
    wuzi.expect_text("1 of 615 solved");
    wuzi.quit();

    // The progress and the new puzzle are both there at the next start.
    let mut wuzi = Wuzi::start(&desktop, "");
    wuzi.press("3");
    wuzi.expect_text("1 of 615 solved");
    wuzi.click(OWN_PUZZLES);
    wuzi.expect_text("Black to play and defend");
}

/// Plays the key move that the probe reveals, until there is none left.
fn solve_puzzle(wuzi: &mut Wuzi, mut state: State) {
    for _ in 0..MAX_PUZZLE_MOVES {
        let Some(key_move) = state["key"].as_str() else {
            return;
        };

        wuzi.click(key_move);
        state = wuzi.wait_until("the move to be judged", |next| next["key"] != key_move);
    }

    panic!("the puzzle did not end");
}
