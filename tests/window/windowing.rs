//! The window on an X11 desktop: its size, its scale, and how it idles.

use std::process::Stdio;
use std::thread::sleep;
use std::time::Duration;

use crate::harness::Cell::{Black, Empty, White};
use crate::harness::{Desktop, Process, Wuzi, wait_for, wait_until};

#[test]
fn at_rest_it_draws_nothing_and_never_wakes() {
    let desktop = Desktop::x11("1400x1000");
    let mut wuzi = Wuzi::start(&desktop, "--mode hotseat --moves h8a1h9a2h10a3h11a4");

    wuzi.click("h12");
    wuzi.expect("moves", "h8 a1 h9 a2 h10 a3 h11 a4 h12");

    // A last event from the server may still be on its way, so any one quiet second will do.
    wait_until("a quiet second", || sleeps_for_a_second(&mut wuzi));
}

#[test]
fn it_fits_a_small_screen_and_follows_a_change_of_scale() {
    let desktop = Desktop::x11("1024x600");
    write_dpi_setting(&desktop, 96);
    let settings_daemon = Process::start(desktop.command("xsettingsd").stderr(Stdio::null()));
    wait_for("the settings", || desktop.try_run("dump_xsettings"));

    let mut wuzi = Wuzi::start(&desktop, "--moves h8i9");
    let [width, height] = wuzi.expect("scale", 1.0).size();
    assert!((800..1024).contains(&width), "the width is {width}");
    assert!((480..560).contains(&height), "the height is {height}");

    wuzi.resize(400, 480);
    write_dpi_setting(&desktop, 120);
    settings_daemon.signal("HUP");

    wuzi.expect("scale", 1.25);
    wuzi.expect("size", [500, 600]);
    wuzi.expect_on_screen(&[("h8", Black), ("i9", White), ("c3", Empty)]);
}

#[test]
fn it_goes_full_screen_and_is_minimised_and_restored_while_the_ai_plays_on() {
    let desktop = Desktop::x11("1400x1000");
    let mut openbox = desktop.command("openbox");
    let _window_manager = Process::start(openbox.args(["--startup", "touch ready"]));
    desktop.wait_for_file("ready");
    let mut wuzi = Wuzi::start(&desktop, "");

    wuzi.press("F11");
    wuzi.expect("size", [1400, 1000]);
    wuzi.press("F11");
    wuzi.expect("size", [1160, 820]);

    // One command makes a move and minimises the window, so that the AI has no time in between.
    wuzi.xdotool("key Return windowminimize --sync WINDOW");
    let state = wuzi.expect_move_count(2);

    wuzi.xdotool("windowactivate --sync WINDOW");
    let moves = state.moves();
    wuzi.expect_on_screen(&[(moves[0], Black), (moves[1], White)]);
}

/// Watches the program for a second, and tells whether it neither woke nor drew.
fn sleeps_for_a_second(wuzi: &mut Wuzi) -> bool {
    // Asking for the state wakes the program, so it gets a moment to go back to sleep.
    let frames = wuzi.state().frames();
    sleep(Duration::from_millis(100));

    let switches = context_switches(&wuzi.process);
    sleep(Duration::from_secs(1));

    context_switches(&wuzi.process) == switches && wuzi.state().frames() == frames
}

fn context_switches(process: &Process) -> u64 {
    let voluntary = process.proc_status("voluntary_ctxt_switches");
    let forced = process.proc_status("nonvoluntary_ctxt_switches");
    voluntary + forced
}

/// Desktops announce their scale through XSETTINGS, in 1024ths of a dot per inch.
fn write_dpi_setting(desktop: &Desktop, dpi: u32) {
    desktop.write_file(".xsettingsd", format!("Xft/DPI {}\n", dpi * 1024));
}
