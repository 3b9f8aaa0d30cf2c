//! Opening rules and clocks.

use std::thread::sleep;
use std::time::Duration;

use crate::harness::{Desktop, State, Wuzi};

#[test]
fn swap2_is_played_by_keyboard_from_the_dialog_and_the_ai_takes_the_better_side() {
    let desktop = Desktop::x11("1400x1000");
    let mut wuzi = Wuzi::start(&desktop, "--level 1");

    wuzi.press("ctrl+n");
    wuzi.click_each(&["terms-0", "preset-championship-0", "go-back-0"]);
    wuzi.expect_text("Standard · Swap2");
    wuzi.click("start-0");
    wuzi.expect_text("You place three stones");

    // White's stone goes to the edge, which leaves Black far ahead.
    wuzi.press("Return");
    wuzi.press("Up Up Up Up Up Up Up Return");
    wuzi.press("Down Down Down Down Down Down Right Return");

    wuzi.expect_text("The AI chose Black, leaving White to you.");
    wuzi.expect("moves", "h8 h15 i9");
    wuzi.expect_title("Wuzi — White to move");
    wuzi.quit();

    // In the other seat, the AI places the stones and the user chooses.
    let mut wuzi = Wuzi::start(&desktop, "--opening swap2 --side white --level 1");
    wuzi.expect_text("You choose a colour");

    wuzi.press("Return");
    wuzi.expect_move_count(4);
    wuzi.expect_text("Freestyle · Swap2");
}

#[test]
fn a_clock_draws_a_frame_a_second_stands_still_while_wuzi_is_closed_and_ends_the_game() {
    let desktop = Desktop::x11("1400x1000");
    let mut wuzi = Wuzi::start(&desktop, "--mode hotseat --clock 10+0 --moves h8");

    let before = wuzi.wait_until("the clock to run", |state| white_seconds(state) < 599);
    sleep(Duration::from_secs(3));
    let after = wuzi.state();
    assert!(white_seconds(&after) < white_seconds(&before));

    let seconds = white_seconds(&before) - white_seconds(&after);
    let frames = after.frames() - before.frames();
    assert!(
        (2..=seconds + 2).contains(&frames),
        "{frames} frames in {seconds} seconds"
    );

    wuzi.press("p");
    let paused = wuzi.expect_text("The game is paused");
    wuzi.quit();

    let mut wuzi = Wuzi::start(&desktop, "");
    wuzi.expect("clocks", paused["clocks"].clone());
    wuzi.quit();

    let mut wuzi = Wuzi::start(&desktop, "--level 8 --clock 0.03+0 --moves h8");
    wuzi.expect_text("You ran out of time");
    wuzi.expect_title("Wuzi — White wins");
}

/// The time that is left on White's clock.
fn white_seconds(state: &State) -> u64 {
    state["clocks"][1].as_u64().unwrap()
}
