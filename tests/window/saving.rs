//! Nothing is lost, however the program ends.

use std::fs;
use std::path::PathBuf;
use std::thread::sleep;
use std::time::Duration;

use rand::prelude::*;
use serde_json::Value;

use crate::harness::Cell::{Black, White};
use crate::harness::{Desktop, Wuzi, wait_until};

const SESSION_FILE: &str = ".local/share/wuzi/session.toml";
const GAMES_FOLDER: &str = ".local/share/wuzi/games";

#[test]
fn killed_at_random_moments_it_comes_back_with_every_move_that_had_been_saved() {
    const KILLS: usize = 20;
    const MOVES_PER_KILL: usize = 7;

    let desktop = Desktop::x11("900x700");
    let arguments = "--mode hotseat --size 20 --rule standard --level 6 --moves a1";
    let mut wuzi = Wuzi::start(&desktop, arguments);
    let setup = wuzi.state()["setup"].clone();
    desktop.wait_for_file(SESSION_FILE);

    let mut rng = StdRng::seed_from_u64(5);
    let points = long_game_without_a_five();
    let mut played = 1;
    let mut has_killed_between_moves = false;

    for _ in 0..KILLS {
        let taps: Vec<String> = points[played..played + MOVES_PER_KILL]
            .iter()
            .map(|point| wuzi.tap_command(point))
            .collect();

        // The first move is certainly saved before the kill.
        wuzi.probe(&taps[0]);
        expect_saved_games(&desktop, &[&points[..=played].concat()]);

        // The others are still being made and written when it comes.
        for tap in &taps[1..] {
            wuzi.send_to_probe(tap);
        }
        sleep(Duration::from_micros(2u64.pow(rng.random_range(6..16))));
        wuzi.process.kill();

        wuzi = Wuzi::start_probe_only(&desktop, "");
        let state = wuzi.state();
        let restored = state.moves();
        assert!(restored.len() > played, "{restored:?}");
        assert!(restored.len() <= played + MOVES_PER_KILL, "{restored:?}");
        assert_eq!(restored, points[..restored.len()]);
        assert_eq!(state["setup"], setup);
        assert_eq!(state["message"], Value::Null);
        assert_eq!(game_files(&desktop).len(), 1);

        has_killed_between_moves |= restored.len() < played + MOVES_PER_KILL;
        played = restored.len();
    }

    assert!(has_killed_between_moves, "every kill came too late");
}

#[test]
fn the_ai_moves_on_at_the_next_start_and_the_settings_and_the_size_come_back() {
    let desktop = Desktop::x11("1400x1000");
    let mut wuzi = Wuzi::start(&desktop, "--level 2 --moves h8i9");
    wuzi.resize(700, 560);
    wuzi.press("l");
    wuzi.expect_title("五子棋 — 轮到黑方");

    // A broken AI cannot reply, so it is still its turn when the program ends.
    wuzi.probe("break-ai");
    wuzi.click("a1");
    wuzi.expect("moves", "h8 i9 a1");
    wuzi.quit();

    let mut wuzi = Wuzi::start(&desktop, "");
    let resumed = wuzi.expect_move_count(4);
    assert_eq!(resumed.moves()[..3], ["h8", "i9", "a1"]);
    assert_eq!(resumed.size(), [700, 560]);
    wuzi.expect_title("五子棋 — 轮到黑方");
    wuzi.quit();

    // A new game leaves the old one in the library, which is the fourth tab.
    let mut wuzi = Wuzi::start(&desktop, "--size 13");
    wuzi.press("4");
    wuzi.expect("games", 1);

    wuzi.click("delete-game-0");
    wait_until("the deletion", || game_files(&desktop).is_empty());
    wuzi.click("undo-deletion-0");
    wuzi.expect("games", 1);

    wuzi.click("resume-0");
    wuzi.expect("moves", resumed["moves"].clone());
    wuzi.expect_on_screen(&[("h8", Black), ("i9", White)]);
}

#[test]
fn two_windows_lose_neither_game() {
    let desktop = Desktop::x11("900x700");
    let mut first = Wuzi::start_probe_only(&desktop, "--mode hotseat --moves h8");
    desktop.wait_for_file(SESSION_FILE);

    // The second window resumes the same game, and then the two go different ways.
    let mut second = Wuzi::start_probe_only(&desktop, "");
    for row in 1..=4 {
        first.tap(&format!("a{row}"));
        second.tap(&format!("o{row}"));
    }

    expect_saved_games(&desktop, &["h8a1a2a3a4", "h8o1o2o3o4"]);
}

#[test]
fn with_nowhere_to_save_it_warns_and_plays_on() {
    // A file stands where the data folder would have to be made.
    let desktop = Desktop::x11("900x700");
    desktop.write_file(".local", "");

    let path_without_a_dialog = ("PATH", "/no/such/folder");
    let mut wuzi = Wuzi::start_with_env(&desktop, "--mode hotseat", &[path_without_a_dialog]);
    wuzi.expect_toast("cannot be");

    wuzi.click("h8");
    wuzi.expect_on_screen(&[("h8", Black)]);
    wuzi.expect_toast("Wuzi cannot save");

    // A second game must not push out the first.
    wuzi.press("r");
    wuzi.expect_move_count(0);
    wuzi.click("a1");
    wuzi.expect_move_count(1);

    wuzi.press("ctrl+q");
    wuzi.click("save-unsaved-0");
    desktop.wait_for_file("Wuzi");
    wuzi.click("quit-anyway-0");
    assert!(wuzi.process.wait_for_exit().success());

    let files: Vec<_> = fs::read_dir(desktop.path("Wuzi")).unwrap().collect();
    assert_eq!(files.len(), 2, "the player's copy and the last resort");
    for file in files {
        let text = fs::read_to_string(file.unwrap().path()).unwrap();
        assert!(text.contains("B[hh]") && text.contains("B[ao]"), "{text}");
    }
}

#[test]
fn a_termination_signal_saves_as_a_quit_does() {
    let desktop = Desktop::x11("900x700");
    desktop.write_file(".local", "");

    let mut wuzi = Wuzi::start(&desktop, "--mode hotseat --moves h8");
    wuzi.expect_toast("Wuzi cannot save");

    // Nothing tries the folder again before the signal, so only the last save can write the game.
    sleep(Duration::from_secs(1));
    fs::remove_file(desktop.path(".local")).unwrap();
    wuzi.process.signal("TERM");

    assert!(wuzi.process.wait_for_exit().success());
    assert_eq!(saved_games(&desktop), ["h8"]);
}

/// Moves that fill pairs of rows on a 20 by 20 board. The colours alternate along each row, and a
/// pair of rows is too thin for a five in any other direction.
fn long_game_without_a_five() -> Vec<String> {
    let mut points = Vec::new();
    for row in [1, 2, 6, 7, 11, 12, 16, 17] {
        for column in 'a'..='t' {
            points.push(format!("{column}{row}"));
        }
    }
    points
}

fn game_files(desktop: &Desktop) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(desktop.path(GAMES_FOLDER)) else {
        return Vec::new();
    };

    entries
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|extension| extension == "sgf"))
        .collect()
}

/// The main line of each game on the disk, in alphabetical order.
fn saved_games(desktop: &Desktop) -> Vec<String> {
    let program = env!("CARGO_BIN_EXE_wuzi");

    let mut games = Vec::new();
    for file in game_files(desktop) {
        games.push(desktop.run(&format!("{program} convert {} --to moves", file.display())));
    }

    games.sort();
    games
}

#[track_caller]
fn expect_saved_games(desktop: &Desktop, expected: &[&str]) {
    let description = format!("the saved games to be {expected:?}");
    wait_until(&description, || saved_games(desktop) == expected);
}
