//! The program on a Wayland compositor.
//!
//! Headless weston has no pointer or keyboard, so the input is taps from the probe.

use crate::harness::{Desktop, Screenshot, Wuzi, wait_until};

/// The window's width at the first start, in logical pixels.
const DEFAULT_WIDTH: u32 = 1160;
/// The area of the board, in cells. It has 15 lines each way, and a margin.
const BOARD_CELLS: f64 = 16.0 * 16.0;

#[test]
fn it_plays_at_scale_1() {
    check_game_at_scale(1);
}

#[test]
fn it_plays_at_scale_2() {
    check_game_at_scale(2);
}

#[test]
fn at_a_fractional_scale_it_opens_at_its_usual_size() {
    // The screen is 1536 logical pixels wide, but reports a scale of 2, as if it were 960.
    let desktop = Desktop::sway("1920x1200", 1.25);
    let mut wuzi = Wuzi::start_probe_only(&desktop, "");

    wuzi.wait_until("the usual width", |state| {
        let scale = state["scale"].as_f64().unwrap();
        let width = f64::from(state.size()[0]) / scale;
        scale > 1.0 && width.round() == f64::from(DEFAULT_WIDTH)
    });
}

fn check_game_at_scale(scale: u32) {
    let desktop = Desktop::wayland(scale);
    let mut wuzi = Wuzi::start_probe_only(&desktop, "");
    let state = wuzi.expect("scale", f64::from(scale));
    let [width, _] = state.size();
    assert_eq!(width, DEFAULT_WIDTH * scale);

    wuzi.tap("h8");
    wuzi.expect_move_count(2);

    wuzi.probe("destroy-device");
    wuzi.tap("a1");
    wuzi.wait_until("the AI's reply to be drawn", |state| {
        state.moves().len() == 4 && state.is_at_rest()
    });

    // The board's area shows that the compositor took the picture at its full scale.
    let board_area = BOARD_CELLS * state.pitch().powi(2);
    let expected_area = 0.8 * board_area..1.1 * board_area;
    wait_until("the board on the screen", || {
        expected_area.contains(&wood_area(&Screenshot::from_weston(&desktop)))
    });

    wuzi.tap("undo-0");
    wuzi.expect_move_count(2);
}

/// The number of pixels that have the colour of the wood.
fn wood_area(screenshot: &Screenshot) -> f64 {
    let pixels = screenshot.pixels.iter();
    let wood_pixels = pixels.filter(|rgb| matches!(rgb, [190..=255, 140..220, 60..150]));
    wood_pixels.count() as f64
}
