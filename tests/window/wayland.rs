use crate::harness::desktop::{Desktop, Screenshot, wait_for};
use crate::harness::program::{Wuzi, moves};

/// Headless weston has no pointer or keyboard, so the taps come from the probe.
fn plays_at(scale: u32) {
    let desktop = Desktop::wayland(scale);
    let mut wuzi = Wuzi::launch(&desktop, "", &[]);
    let state = wuzi.expect("scale", f64::from(scale));
    assert_eq!(state["size"][0], 1160 * scale);
    wuzi.tap("h8");
    wuzi.wait("the AI's answer", |state| moves(state).len() == 2);
    wuzi.ask("destroy-device");
    wuzi.tap("a1");
    wuzi.wait("the AI's answer", |state| {
        moves(state).len() == 4 && state["at_rest"] == true
    });
    // The last move's red mark, whose area shows that the compositor took the picture at its full scale.
    let mark = std::f64::consts::PI * (0.105 * state["pitch"].as_f64().unwrap()).powi(2);
    wait_for("the mark on the screen", || {
        let red = Screenshot::of_weston(&desktop)
            .pixels
            .iter()
            .filter(|it| matches!(it, [208..220, 41..53, 30..42]))
            .count();
        (0.7 * mark..1.1 * mark)
            .contains(&(red as f64))
            .then_some(())
    });
    wuzi.tap("undo-0");
    wuzi.wait("the undo", |state| moves(state).len() == 2);
}

#[test]
fn at_scale_1() {
    plays_at(1);
}

#[test]
fn at_scale_2() {
    plays_at(2);
}
