use std::process::Stdio;
use std::thread::sleep;
use std::time::Duration;

use serde_json::Value;

use crate::harness::desktop::{Desktop, Process, wait_for};
use crate::harness::program::{Wuzi, moves};

#[test]
fn a_hot_seat_game_by_clicks_and_keys_with_a_resize() {
    let desktop = Desktop::x11("1400x1000");
    let mut wuzi = Wuzi::on_x11(&desktop, "--mode hotseat", &[]);
    wuzi.expect_title("Wuzi — Black to move");
    ["h8", "a1", "h8", "h9"]
        .into_iter()
        .for_each(|point| wuzi.click(point));
    wuzi.expect("moves", "h8 a1 h9");
    wuzi.expect_title("Wuzi — White to move");
    wuzi.expect_to_see("h8 a1 c3", "XO.");

    wuzi.resize(400, 700);
    wuzi.expect_to_see("h8 a1 c3", "XO.");
    wuzi.drive("key Right Return Left Up space Right Return");
    wuzi.expect("moves", "h8 a1 h9 i9 h10 i10");
    wuzi.click("undo-0");
    wuzi.expect("moves", "h8 a1 h9 i9 h10");
    wuzi.drive("key ctrl+y");
    wuzi.expect("moves", "h8 a1 h9 i9 h10 i10");
    ["h11", "o15", "h12", "c3"]
        .into_iter()
        .for_each(|point| wuzi.click(point));
    wuzi.drive("key l");
    wuzi.expect_title("五子棋 — 黑方胜");
    wuzi.expect("moves", "h8 a1 h9 i9 h10 i10 h11 o15 h12");
    wuzi.expect_to_see("h12 o15 c3", "XO.");

    wuzi.click("play-again-0");
    wuzi.expect("moves", "");
    wuzi.drive("key Escape");
    wuzi.expect("dialog", "退出五子棋？");
    wuzi.drive("key Return");
    wuzi.expect_clean_exit();
}

#[test]
fn a_game_against_the_ai_with_a_resize_an_undo_and_a_change_of_sides() {
    let desktop = Desktop::x11("1400x1000");
    let mut wuzi = Wuzi::on_x11(&desktop, "--level 5 --seed 1", &[]);
    // Points so far apart make no row, so the AI must win.
    let mut scattered = [
        "h8", "a1", "o15", "a15", "o1", "a8", "o8", "h1", "h15", "d1", "l1", "d15", "l15",
    ]
    .into_iter();
    let mut state = wuzi.ask("state");
    while state["places"]["play-again-0"].is_null() {
        let played = moves(&state);
        if played.len() == 4 {
            wuzi.resize(700, 500);
        }
        wuzi.click(
            scattered
                .find(|point| !played.iter().any(|taken| taken == point))
                .expect("the AI should have won"),
        );
        state = wuzi.wait("the AI's answer", |state| {
            moves(state).len() == played.len() + 2
        });
    }
    wuzi.expect_title("Wuzi — White wins");
    let played = moves(&state);
    wuzi.expect_to_see(&played[..2].join(" "), "XO");
    wuzi.drive("key ctrl+z");
    wuzi.expect("moves", played[..played.len() - 2].join(" "));

    wuzi.drive("key ctrl+n");
    wuzi.expect("dialog", "New game");
    ["side-2", "terms-0"]
        .into_iter()
        .for_each(|control| wuzi.click(control));
    wuzi.expect("dialog", "Rules, board and clock");
    ["size-1", "start-0"]
        .into_iter()
        .for_each(|control| wuzi.click(control));
    wuzi.expect("moves", "g7");
    wuzi.drive("key a");
    wuzi.expect("moves", "");
    wuzi.drive("key ctrl+q");
    wuzi.expect_clean_exit();
}

#[test]
fn at_rest_it_draws_nothing_and_never_wakes() {
    let desktop = Desktop::x11("1400x1000");
    let mut wuzi = Wuzi::on_x11(&desktop, "--mode hotseat --moves h8a1h9a2h10a3h11a4", &[]);
    wuzi.click("h12");
    wuzi.expect("moves", "h8 a1 h9 a2 h10 a3 h11 a4 h12");
    // A last event from the server may still be on its way, so any one quiet second will do.
    wait_for("a quiet second", || {
        let frames = wuzi.ask("state")["frames"].take();
        sleep(Duration::from_millis(100));
        let switches =
            || wuzi.status("voluntary_ctxt_switches") + wuzi.status("nonvoluntary_ctxt_switches");
        let before = switches();
        sleep(Duration::from_secs(1));
        (switches() == before && wuzi.ask("state")["frames"] == frames).then_some(())
    });
}

#[test]
fn it_fits_a_small_screen_and_follows_a_change_of_scale() {
    let desktop = Desktop::x11("1024x600");
    // Desktops announce their scale through XSETTINGS.
    let set_dpi = |dpi: u32| {
        std::fs::write(
            desktop.home().join(".xsettingsd"),
            format!("Xft/DPI {}\n", dpi * 1024),
        )
        .unwrap()
    };
    set_dpi(96);
    let settings = Process::start(desktop.command("xsettingsd").stderr(Stdio::null()));
    wait_for("the settings", || desktop.try_run("dump_xsettings"));
    let mut wuzi = Wuzi::on_x11(&desktop, "--moves h8i9", &[]);
    let [width, height]: [u32; 2] =
        serde_json::from_value(wuzi.expect("scale", 1.0)["size"].take()).unwrap();
    assert!(
        (800..1024).contains(&width) && (480..560).contains(&height),
        "{width}x{height}"
    );
    wuzi.resize(400, 480);
    set_dpi(120);
    settings.signal("HUP");
    wuzi.expect("scale", 1.25);
    wuzi.expect("size", [500, 600]);
    wuzi.expect_to_see("h8 i9 c3", "XO.");
}

#[test]
fn shortcuts_work_on_a_russian_layout() {
    let desktop = Desktop::x11("1400x1000");
    desktop.run("setxkbmap ru");
    let mut wuzi = Wuzi::on_x11(&desktop, "--mode hotseat --moves h8i9", &[]);
    // The key codes of Ctrl and Z, and of R.
    wuzi.drive("key 37+52");
    wuzi.expect("moves", "h8");
    wuzi.drive("key 27");
    wuzi.expect("moves", "");
}

#[test]
fn it_goes_full_screen_and_is_minimised_and_restored_while_the_ai_plays_on() {
    let desktop = Desktop::x11("1400x1000");
    let _manager = Process::start(
        desktop
            .command("openbox")
            .args(["--startup", "touch ready"]),
    );
    wait_for("the window manager", || {
        desktop.home().join("ready").exists().then_some(())
    });
    let mut wuzi = Wuzi::on_x11(&desktop, "", &[]);
    for size in [[1400, 1000], [1160, 820]] {
        wuzi.drive("key F11");
        wuzi.expect("size", size);
    }
    wuzi.drive("key Return windowminimize --sync WINDOW");
    let played = moves(&wuzi.wait("the AI's answer", |state| moves(state).len() == 2));
    wuzi.drive("windowactivate --sync WINDOW");
    wuzi.expect_to_see(&played.join(" "), "XO");
}

#[test]
fn touch_plays_and_can_ask_for_a_second_tap() {
    let desktop = Desktop::x11("1400x1000");
    let mut wuzi = Wuzi::on_x11(&desktop, "--mode hotseat", &[]);
    ["h8", "settings-0", "confirm-taps-0", "close-0", "c3", "d4"]
        .into_iter()
        .for_each(|name| wuzi.tap(name));
    assert_eq!(wuzi.expect("dialog", Value::Null)["moves"], "h8");
    wuzi.tap("d4");
    wuzi.expect("moves", "h8 d4");
}

#[test]
fn renju_refuses_a_forbidden_point() {
    let desktop = Desktop::x11("1400x1000");
    let mut wuzi = Wuzi::on_x11(
        &desktop,
        "--mode hotseat --rule renju --moves f8a1g8c1h6e1h7g1",
        &[],
    );
    ["h8", "c3", "h8"]
        .into_iter()
        .for_each(|point| wuzi.click(point));
    wuzi.expect("moves", "f8 a1 g8 c1 h6 e1 h7 g1 c3 h8");
    wuzi.expect_to_see("c3 h8", "XO");
}
