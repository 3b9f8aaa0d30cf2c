//! Games against other engines, and the end of their processes.

use std::fs;

use crate::harness::{Desktop, Wuzi, wait_until};

/// It starts a process of its own, answers the first move with A15, and crashes at the second.
const FRAIL_ENGINE: &str = "
    sleep 600 >/dev/null &
    echo $! >child
    while read -r line; do
        case $line in START*) echo OK;; DONE) echo 0,0;; TURN*) exit 3;; esac
    done";

#[test]
fn a_real_engine_answers_and_is_there_again_after_a_restart() {
    let desktop = Desktop::x11("1400x1000");
    let engine = env!("CARGO_BIN_EXE_pbrain-wuzi");
    desktop.stand_in_for("pbrain-rival", &format!("exec '{engine}'"));

    // K8 will make an open four, so the engine has nothing to think about.
    let moves = "h8a1i8a2j8a3";
    let mut wuzi = Wuzi::start(&desktop, &format!("--engine pbrain-rival --moves {moves}"));
    wuzi.expect_text("rival");
    wuzi.quit();

    let mut wuzi = Wuzi::start(&desktop, "");
    wuzi.click("k8");
    wuzi.expect_move_count(8);
}

#[test]
fn a_crash_is_reported_and_wuzi_takes_the_game_over() {
    let desktop = Desktop::x11("1400x1000");
    desktop.stand_in_for("pbrain-frail", FRAIL_ENGINE);
    let mut wuzi = Wuzi::start(&desktop, "--engine pbrain-frail");

    wuzi.click("h8");
    wuzi.expect("moves", "h8 a15");
    wuzi.click("i9");
    let state = wuzi.expect_text("The engine crashed");
    assert_eq!(state["moves"], "h8 a15 i9");

    wuzi.click("replace-engine-0");
    wuzi.expect_move_count(4);
}

#[test]
fn nothing_that_an_engine_has_started_outlives_a_killed_wuzi() {
    let desktop = Desktop::x11("1400x1000");
    desktop.stand_in_for("pbrain-frail", FRAIL_ENGINE);
    let mut wuzi = Wuzi::start(&desktop, "--engine pbrain-frail");
    wuzi.click("h8");
    wuzi.expect_move_count(2);

    // A process that has ended but has not been waited for has an empty command line.
    let child = String::from_utf8(desktop.read_file("child")).unwrap();
    let command_line = format!("/proc/{}/cmdline", child.trim());
    let is_running = || fs::read(&command_line).is_ok_and(|bytes| !bytes.is_empty());
    assert!(is_running());

    wuzi.process.kill();
    wait_until("the engine's child to end", || !is_running());
}
