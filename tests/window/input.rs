//! Other keyboard layouts, and touch.

use serde_json::Value;

use crate::harness::{Desktop, Wuzi};

#[test]
fn shortcuts_work_on_a_russian_layout() {
    // This layout has no Latin letters, so the keys are pressed by their X11 key codes.
    const CTRL_Z: &str = "37+52";
    const R: &str = "27";

    let desktop = Desktop::x11("1400x1000");
    desktop.run("setxkbmap ru");
    let mut wuzi = Wuzi::start(&desktop, "--mode hotseat --moves h8i9");

    wuzi.press(CTRL_Z);
    wuzi.expect("moves", "h8");

    wuzi.press(R);
    wuzi.expect("moves", "");
}

#[test]
fn touch_plays_and_can_ask_for_a_second_tap() {
    let desktop = Desktop::x11("1400x1000");
    let mut wuzi = Wuzi::start(&desktop, "--mode hotseat");
    wuzi.tap("h8");

    wuzi.tap("settings-0");
    wuzi.tap("confirm-taps-0");
    wuzi.tap("close-0");

    wuzi.tap("c3");
    wuzi.tap("d4");
    let state = wuzi.expect("dialog", Value::Null);
    assert_eq!(state["moves"], "h8");

    wuzi.tap("d4");
    wuzi.expect("moves", "h8 d4");
}
