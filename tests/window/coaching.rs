//! From a lost game to a solved puzzle.

use crate::harness::desktop::Desktop;
use crate::harness::program::{Wuzi, moves};

#[test]
fn a_game_is_lost_and_reviewed_its_turning_point_is_retried_and_a_puzzle_is_solved() {
    let desktop = Desktop::x11("1400x1000");
    // White has an open three, and Black looks the other way.
    let mut wuzi = Wuzi::on_x11(&desktop, "--level 6 --seed 1 --moves h8h7i9g7g10i7", &[]);
    for (point, count) in [("a1", 8), ("o15", 10)] {
        wuzi.click(point);
        wuzi.wait("the AI's answer", |state| moves(state).len() == count);
    }
    wuzi.expect_title("Wuzi — White wins");

    wuzi.click("review-0");
    wuzi.expect_text("7. A1 lost the game");
    wuzi.expect_text("A1 leaves the open three G7-H7-I7 unanswered. White now wins by force");
    wuzi.expect_text("Winning chances");
    wuzi.click("retry-0");
    wuzi.expect("shown", "h8 h7 i9 g7 g10 i7");
    wuzi.click("c12");
    wuzi.expect_text("C12 does not work");
    wuzi.click("j7");
    wuzi.expect_text("That holds");
    wuzi.expect_to_see("j7 c12 a1", "X..");

    wuzi.click("tabs-3");
    wuzi.click("section-2");
    wuzi.expect_text("0 of 600 solved");
    wuzi.click("section-3");
    wuzi.expect_text("Black to play and defend");
    wuzi.click("section-2");
    let mut state = wuzi.expect_text("0 of 600 solved");
    while let Some(key) = state["key"].as_str().map(str::to_owned) {
        wuzi.click(&key);
        state = wuzi.wait("the ruling", |next| next["key"] != key.as_str());
    }
    wuzi.expect_text("1 of 600 solved");
    wuzi.drive("key ctrl+q");
    wuzi.expect_clean_exit();

    let mut wuzi = Wuzi::on_x11(&desktop, "", &[]);
    wuzi.drive("key 3");
    wuzi.expect_text("1 of 600 solved");
    wuzi.click("section-3");
    wuzi.expect_text("Black to play and defend");
}
