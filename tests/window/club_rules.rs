//! Opening rules and clocks.

use std::time::Duration;

use crate::harness::desktop::Desktop;
use crate::harness::program::{Wuzi, moves};

#[test]
fn swap2_is_played_by_keyboard_from_the_dialog_and_the_ai_takes_the_better_side() {
    let desktop = Desktop::x11("1400x1000");
    let mut wuzi = Wuzi::on_x11(&desktop, "--level 1", &[]);
    wuzi.drive("key ctrl+n");
    wuzi.click("preset-2");
    wuzi.expect_text("Standard · Swap2");
    wuzi.click("start-0");
    wuzi.expect_text("You place three stones");
    wuzi.drive("key Return Up Up Up Up Up Up Up Return Down Down Down Down Down Down Right Return");
    wuzi.expect_text("The AI chose Black, leaving White to you.");
    wuzi.expect("moves", "h8 h15 i9");
    wuzi.expect_title("Wuzi — White to move");
    wuzi.drive("key ctrl+q");
    wuzi.expect_clean_exit();

    let mut wuzi = Wuzi::on_x11(&desktop, "--opening swap2 --side white --level 1", &[]);
    wuzi.expect_text("You choose a colour");
    wuzi.drive("key Return");
    wuzi.wait("the AI's white stone", |state| moves(state).len() == 4);
    wuzi.expect_text("2 stones");
}

#[test]
fn a_clock_draws_a_frame_a_second_stands_still_while_wuzi_is_closed_and_ends_the_game() {
    let desktop = Desktop::x11("1400x1000");
    let mut wuzi = Wuzi::on_x11(&desktop, "--mode hotseat --clock 10+0 --moves h8", &[]);
    let figures = |state: serde_json::Value| {
        [&state["clocks"][1], &state["frames"]].map(|it| it.as_u64().unwrap())
    };
    let [seconds, frames] =
        figures(wuzi.wait("the clock", |state| state["clocks"][1].as_u64() < Some(599)));
    std::thread::sleep(Duration::from_secs(3));
    let [later, more] = figures(wuzi.ask("state"));
    assert!(
        later < seconds && (2..=seconds - later + 2).contains(&(more - frames)),
        "{frames} to {more} frames"
    );
    wuzi.drive("key p");
    let paused = wuzi.expect_text("The game is paused")["clocks"].take();
    wuzi.drive("key ctrl+q");
    wuzi.expect_clean_exit();
    let mut wuzi = Wuzi::on_x11(&desktop, "", &[]);
    wuzi.expect("clocks", paused);
    wuzi.drive("key ctrl+q");
    wuzi.expect_clean_exit();

    let mut wuzi = Wuzi::on_x11(&desktop, "--level 8 --clock 0.03+0 --moves h8", &[]);
    wuzi.expect_text("You ran out of time");
    wuzi.expect_title("Wuzi — White wins");
}
