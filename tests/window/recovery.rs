//! Each fault is provoked in mid-game, and the game must go on and be seen to.

use crate::harness::desktop::Desktop;
use crate::harness::program::{Wuzi, moves};

const MID_GAME: &str = "--mode hotseat --moves h8i9";

fn survives_surface_faults_and_a_destroyed_device(environment: &[(&str, &str)], backend: &str) {
    let desktop = Desktop::x11("900x700");
    let mut wuzi = Wuzi::on_x11(&desktop, MID_GAME, environment);
    let faults = [
        "surface lost",
        "surface outdated",
        "surface suboptimal",
        "surface timeout",
        "destroy-device",
        "destroy-device",
    ];
    for (fault, (point, stone)) in faults.into_iter().zip(
        ["a1", "c1", "e1", "g1", "i1", "k1"]
            .into_iter()
            .zip("XOXOXO".chars()),
    ) {
        wuzi.ask(fault);
        wuzi.click(point);
        wuzi.expect_to_see(&format!("h8 i9 {point}"), &format!("XO{stone}"));
        // Each frame uses up a fault, and a slow machine may have drawn too few.
        wuzi.drive("key Up Up Up");
        assert!(
            wuzi.expect("faults_left", 0)["adapter"]
                .as_str()
                .unwrap()
                .ends_with(backend),
            "{fault}"
        );
    }
    wuzi.drive("key ctrl+q");
    wuzi.expect_clean_exit();
}

#[test]
fn faults_on_vulkan() {
    survives_surface_faults_and_a_destroyed_device(&[], "(Vulkan)");
}

#[test]
fn faults_on_opengl_for_want_of_vulkan() {
    survives_surface_faults_and_a_destroyed_device(
        &[("VK_ICD_FILENAMES", "/no/such/driver.json")],
        "(Gl)",
    );
}

#[test]
fn sizes_of_nothing_of_one_pixel_and_past_the_texture_limit() {
    let desktop = Desktop::x11("900x700");
    let mut wuzi = Wuzi::on_x11(&desktop, MID_GAME, &[]);
    // X11 has no empty windows, but Windows reports one on minimising.
    wuzi.ask("resized 0 0");
    wuzi.drive("key Left Return");
    wuzi.wait("a move in the empty window", |state| {
        moves(state).len() == 3
    });
    wuzi.resize(1, 1);
    wuzi.drive("windowsize WINDOW 32000 200");
    let state = wuzi.wait("the wide window", |state| {
        state["size"][1] == 200 && state["at_rest"] == true
    });
    assert!(
        state["size"][0].as_u64().unwrap() < 32000,
        "this adapter's limit was not reached"
    );
    wuzi.resize(800, 600);
    wuzi.expect_to_see("h8 i9 g8", "XOX");
}

#[test]
fn two_thousand_resizes_leave_memory_flat() {
    let desktop = Desktop::x11("900x700");
    let mut wuzi = Wuzi::on_x11(&desktop, &format!("{MID_GAME} --numbers"), &[]);
    let mut resident_after = |steps: std::ops::Range<u32>| {
        // Below the least size the text shrinks too, so these sizes keep bringing new glyphs.
        steps.for_each(|step| wuzi.resize(200 + step * 37 % 401, 200 + step * 53 % 307));
        wuzi.resize(640, 480);
        wuzi.status("VmRSS") / 1024
    };
    let (warm, end) = (resident_after(0..400), resident_after(400..2000));
    assert!(end <= warm + 16, "from {warm} MiB to {end} MiB");
    wuzi.expect_to_see("c3", ".");
    wuzi.expect("moves", "h8 i9");
}

#[test]
fn a_panic_in_the_ai_is_told_and_the_game_goes_on() {
    let desktop = Desktop::x11("900x700");
    let mut wuzi = Wuzi::on_x11(&desktop, "--moves h8i9", &[]);
    wuzi.ask("break-ai");
    wuzi.click("a1");
    assert_eq!(wuzi.expect("dialog", "The AI stopped")["moves"], "h8 i9 a1");
    wuzi.ask("mend-ai");
    wuzi.click("try-again-0");
    wuzi.wait("the AI's answer", |state| moves(state).len() == 4);
}
