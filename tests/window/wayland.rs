//! The program on a Wayland compositor.
//!
//! Headless weston has no pointer or keyboard, so the input is taps from the probe.

use std::f64::consts::PI;

use crate::harness::{Desktop, Screenshot, Wuzi, wait_until};

/// The window's width at the first start, in logical pixels.
const DEFAULT_WIDTH: u32 = 1160;
/// The radius of the last move's red mark, as a share of the distance between the board's lines.
const MARK_RADIUS: f64 = 0.105;

#[test]
fn it_plays_at_scale_1() {
    check_game_at_scale(1);
}

#[test]
fn it_plays_at_scale_2() {
    check_game_at_scale(2);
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

    // The mark's area shows that the compositor took the picture at its full scale.
    let mark_area = PI * (MARK_RADIUS * state.pitch()).powi(2);
    let expected_area = 0.7 * mark_area..1.1 * mark_area;
    wait_until("the mark on the screen", || {
        expected_area.contains(&red_area(&Screenshot::from_weston(&desktop)))
    });

    wuzi.tap("undo-0");
    wuzi.expect_move_count(2);
}

/// The number of pixels that have the colour of the last move's mark.
fn red_area(screenshot: &Screenshot) -> f64 {
    let pixels = screenshot.pixels.iter();
    let red_pixels = pixels.filter(|rgb| matches!(rgb, [208..220, 41..53, 30..42]));
    red_pixels.count() as f64
}
