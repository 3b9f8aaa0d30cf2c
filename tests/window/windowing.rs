//! The window on an X11 desktop: its size, its scale, and how it idles.

use std::process::Stdio;
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::harness::Cell::{Black, Empty, White};
use crate::harness::{Desktop, Process, State, Wuzi, wait_for, wait_until};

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
    let _window_manager = desktop.start_window_manager(0);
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

#[test]
fn the_first_window_is_centred_in_the_work_area() {
    let desktop = Desktop::x11("1400x900");
    let _window_manager = desktop.start_window_manager(200);
    let mut wuzi = Wuzi::start(&desktop, "");

    let [width, height] = wuzi.state().size();
    let [left, top] = wuzi.corner();
    let bottom = top + height;

    assert!(
        left.abs_diff((1400 - width) / 2) < 16,
        "it starts at {left}"
    );
    assert!(top > 200 && bottom < 900, "it spans {top} to {bottom}");
}

#[test]
fn a_maximised_window_comes_back_maximised() {
    let desktop = Desktop::x11("1400x1000");
    let _window_manager = desktop.start_window_manager(0);
    let is_maximised = |state: &State| state.size()[0] == 1400;

    let mut wuzi = Wuzi::start(&desktop, "");
    desktop.run("wmctrl -xr wuzi -b add,maximized_vert,maximized_horz");
    wuzi.wait_until("the window to grow", is_maximised);
    wuzi.quit();

    let mut wuzi = Wuzi::start(&desktop, "");
    wuzi.wait_until("the window to come back large", is_maximised);
    desktop.run("wmctrl -xr wuzi -b remove,maximized_vert,maximized_horz");
    wuzi.expect("size", [1160, 820]);
}

#[test]
fn the_click_that_focuses_the_window_places_no_stone() {
    let desktop = Desktop::x11("1400x1000");
    let _window_manager = desktop.start_window_manager(0);
    let mut wuzi = Wuzi::start(&desktop, "--mode hotseat");

    let _other = Process::start(desktop.command("xlogo").args(["-geometry", "50x50+0+0"]));
    let other_id = wait_for("xlogo", || {
        desktop.try_run("xdotool search --onlyvisible --name xlogo")
    });
    desktop.run(&format!("xdotool windowfocus --sync {other_id}"));

    wuzi.click("h8");
    wuzi.click("i9");
    wuzi.expect("moves", "i9");
}

#[test]
fn the_clocks_stand_still_while_the_computer_sleeps() {
    let desktop = Desktop::x11("900x700");
    let mut wuzi = Wuzi::start(&desktop, "--mode hotseat --clock 10+0 --moves h8");
    let white_seconds = |state: &State| state["clocks"][1].as_u64().unwrap();
    let start = Instant::now();
    let before = white_seconds(&wuzi.state());

    // A stopped process sees time jump, as every process on Windows does after a sleep.
    wuzi.process.signal("STOP");
    sleep(Duration::from_secs(8));
    wuzi.process.signal("CONT");

    let after = white_seconds(&wuzi.state());
    let excused = start.elapsed().as_secs().saturating_sub(before - after);
    assert!(excused >= 5, "the clock went from {before} to {after}");

    wuzi.wait_until("the clock to run on", |state| white_seconds(state) < after);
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
