//! Nothing is lost, however the program ends.

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use rand::prelude::*;
use serde_json::Value;

use crate::harness::desktop::{Desktop, wait_for};
use crate::harness::program::{Wuzi, moves};

fn library(desktop: &Desktop) -> Vec<PathBuf> {
    let entries = fs::read_dir(desktop.home().join(".local/share/wuzi/games"))
        .into_iter()
        .flatten();
    entries
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|it| it == "sgf"))
        .collect()
}

/// The main line of each game on the disk.
fn stored_games(desktop: &Desktop) -> Vec<String> {
    let info = |path: PathBuf| {
        desktop.run(&format!(
            "{} convert {} --to moves",
            env!("CARGO_BIN_EXE_wuzi"),
            path.display()
        ))
    };
    let mut games: Vec<String> = library(desktop).into_iter().map(info).collect();
    games.sort();
    games
}

#[test]
fn killed_at_random_moments_it_comes_back_with_every_move_that_had_been_saved() {
    let (desktop, mut rng) = (Desktop::x11("900x700"), StdRng::seed_from_u64(5));
    // No two of one colour are neighbours in a row, and it is too thin for a five in any other direction.
    let points = [1, 2, 6, 7, 11, 12, 16, 17]
        .into_iter()
        .flat_map(|row| ('a'..='t').map(move |column| format!("{column}{row}")));
    let points: Vec<String> = points.collect();
    let mut wuzi = Wuzi::on_x11(
        &desktop,
        "--mode hotseat --size 20 --rule standard --level 6 --moves a1",
        &[],
    );
    let (setup, mut played, mut cut_short) = (wuzi.ask("state")["setup"].take(), 1, 0);
    wait_for("the first save", || {
        desktop
            .home()
            .join(".local/share/wuzi/session.toml")
            .exists()
            .then_some(())
    });
    for _ in 0..20 {
        let taps: Vec<String> = points[played..played + 7]
            .iter()
            .map(|name| wuzi.tap_command(name))
            .collect();
        wuzi.ask(&taps[0]);
        let saved = points[..=played].concat();
        wait_for("a save", || {
            (stored_games(&desktop) == [saved.as_str()]).then_some(())
        });
        // The rest are made and written while the blow falls.
        taps[1..].iter().for_each(|tap| wuzi.tell(tap));
        std::thread::sleep(Duration::from_micros(2u64.pow(rng.random_range(6..16))));
        wuzi.process.0.kill().unwrap();
        wuzi.process.0.wait().unwrap();

        wuzi = Wuzi::launch(&desktop, "", &[]);
        let state = wuzi.ask("state");
        let back = moves(&state);
        assert!(
            (played + 1..=played + 7).contains(&back.len()) && back == points[..back.len()],
            "{back:?}"
        );
        assert_eq!(
            (&state["setup"], &state["message"], library(&desktop).len()),
            (&setup, &Value::Null, 1)
        );
        cut_short += usize::from(back.len() < played + 7);
        played = back.len();
    }
    assert!(cut_short > 0, "no blow fell while moves were being made");
}

#[test]
fn the_ai_moves_on_at_the_next_start_and_the_settings_and_the_size_come_back() {
    let desktop = Desktop::x11("1400x1000");
    let mut wuzi = Wuzi::on_x11(&desktop, "--level 2 --moves h8i9", &[]);
    wuzi.resize(700, 560);
    wuzi.drive("key l");
    wuzi.expect_title("五子棋 — 轮到黑方");
    // So that it is still the AI's turn when the program ends.
    wuzi.ask("break-ai");
    wuzi.click("a1");
    wuzi.expect("moves", "h8 i9 a1");
    wuzi.drive("key ctrl+q");
    wuzi.expect_clean_exit();

    let mut wuzi = Wuzi::on_x11(&desktop, "", &[]);
    let state = wuzi.wait("the AI's answer", |state| moves(state).len() == 4);
    assert!(
        state["moves"].as_str().unwrap().starts_with("h8 i9 a1")
            && state["size"] == serde_json::json!([700, 560])
    );
    wuzi.expect_title("五子棋 — 轮到黑方");
    wuzi.drive("key ctrl+q");
    wuzi.expect_clean_exit();

    let mut wuzi = Wuzi::on_x11(&desktop, "--size 13", &[]);
    wuzi.drive("key 4");
    wuzi.expect("games", 1);
    wuzi.click("delete-game-0");
    wait_for("the deletion", || {
        library(&desktop).is_empty().then_some(())
    });
    wuzi.click("undo-deletion-0");
    wuzi.expect("games", 1);
    wuzi.click("resume-0");
    wuzi.expect("moves", state["moves"].clone());
    wuzi.expect_to_see("h8 i9", "XO");
}

#[test]
fn two_windows_lose_neither_game() {
    let desktop = Desktop::x11("900x700");
    let mut one = Wuzi::launch(&desktop, "--mode hotseat --moves h8", &[]);
    wait_for("the first save", || {
        desktop
            .home()
            .join(".local/share/wuzi/session.toml")
            .exists()
            .then_some(())
    });
    let mut other = Wuzi::launch(&desktop, "", &[]);
    for row in 1..=4 {
        one.tap(&format!("a{row}"));
        other.tap(&format!("o{row}"));
    }
    wait_for("both games", || {
        (stored_games(&desktop) == ["h8a1a2a3a4", "h8o1o2o3o4"]).then_some(())
    });
}

#[test]
fn with_nowhere_to_save_it_warns_and_plays_on() {
    let desktop = Desktop::x11("900x700");
    fs::write(desktop.home().join(".local"), "").unwrap();
    let mut wuzi = Wuzi::on_x11(&desktop, "--mode hotseat", &[]);
    wuzi.expect_message("Wuzi cannot save");
    wuzi.click("h8");
    wuzi.expect_to_see("h8", "X");
    wuzi.expect_message("Wuzi cannot save");
}
