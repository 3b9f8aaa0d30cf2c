//! Faults are provoked in the middle of a game, which must go on and stay visible.

use std::ops::Range;

use crate::harness::Cell::{Black, Empty, White};
use crate::harness::{Desktop, Wuzi};

const MID_GAME: &str = "--mode hotseat --moves h8i9";

#[test]
fn it_survives_graphics_faults_on_vulkan() {
    check_graphics_faults(&[], "(Vulkan)");
}

#[test]
fn it_falls_back_to_opengl_and_survives_graphics_faults_there() {
    let no_vulkan = ("VK_ICD_FILENAMES", "/no/such/driver.json");
    check_graphics_faults(&[no_vulkan], "(Gl)");
}

#[test]
fn it_survives_sizes_of_nothing_of_one_pixel_and_past_the_texture_limit() {
    const HUGE_WIDTH: u32 = 32_000;

    let desktop = Desktop::x11("900x700");
    let mut wuzi = Wuzi::start(&desktop, MID_GAME);

    // X11 has no empty windows, but Windows reports one on minimising.
    wuzi.probe("resized 0 0");
    wuzi.press("Left Return");
    wuzi.expect_move_count(3);

    wuzi.resize(1, 1);

    wuzi.xdotool(&format!("windowsize WINDOW {HUGE_WIDTH} 200"));
    let state = wuzi.wait_until("the wide window", |state| {
        let [_, height] = state.size();
        height == 200 && state.is_at_rest()
    });
    let [width, _] = state.size();
    assert!(width < HUGE_WIDTH, "this adapter's limit was not reached");

    wuzi.resize(800, 600);
    wuzi.expect_on_screen(&[("h8", Black), ("i9", White), ("g8", Black)]);
}

#[test]
fn two_thousand_resizes_leave_memory_flat() {
    let desktop = Desktop::x11("900x700");
    let mut wuzi = Wuzi::start(&desktop, &format!("{MID_GAME} --numbers"));

    let warm_mib = resident_mib_after_resizes(&mut wuzi, 0..400);
    let final_mib = resident_mib_after_resizes(&mut wuzi, 400..2000);
    assert!(
        final_mib <= warm_mib + 16,
        "memory grew from {warm_mib} MiB to {final_mib} MiB"
    );

    wuzi.expect_on_screen(&[("c3", Empty)]);
    wuzi.expect("moves", "h8 i9");
}

#[test]
fn a_panic_in_the_ai_is_reported_and_the_game_goes_on() {
    let desktop = Desktop::x11("900x700");
    let mut wuzi = Wuzi::start(&desktop, "--moves h8i9");

    wuzi.probe("break-ai");
    wuzi.click("a1");
    let state = wuzi.expect("dialog", "The AI stopped");
    assert_eq!(state["moves"], "h8 i9 a1");

    wuzi.probe("mend-ai");
    wuzi.click("try-again-0");
    wuzi.expect_move_count(4);
}

/// Provokes each fault of the surface and the device, and makes a move after each.
fn check_graphics_faults(env: &[(&str, &str)], backend: &str) {
    let desktop = Desktop::x11("900x700");
    let mut wuzi = Wuzi::start_with_env(&desktop, MID_GAME, env);

    for (fault, point, stone) in [
        ("surface lost", "a1", Black),
        ("surface outdated", "c1", White),
        ("surface suboptimal", "e1", Black),
        ("surface timeout", "g1", White),
        ("destroy-device", "i1", Black),
        ("destroy-device", "k1", White),
        ("surface panic", "m1", Black),
    ] {
        wuzi.probe(fault);
        wuzi.click(point);
        wuzi.expect_on_screen(&[("h8", Black), ("i9", White), (point, stone)]);

        // Each frame uses up a fault, and a slow machine may have drawn too few.
        wuzi.press("Up Up Up");
        let state = wuzi.expect("faults_left", 0);

        let adapter = state["adapter"].as_str().unwrap();
        assert!(adapter.ends_with(backend), "{adapter} after {fault}");
    }

    wuzi.quit();
}

/// Gives the window a new size at each step, and then measures memory at a fixed size.
fn resident_mib_after_resizes(wuzi: &mut Wuzi, steps: Range<u32>) -> u64 {
    // Below the layout's smallest size the text shrinks too, so new glyphs keep coming.
    for step in steps {
        wuzi.resize(200 + step * 37 % 401, 200 + step * 53 % 307);
    }

    wuzi.resize(640, 480);
    wuzi.process.proc_status("VmRSS") / 1024
}
