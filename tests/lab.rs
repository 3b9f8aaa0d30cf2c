//! Runs `lab` and `pbrain-wuzi` as programs.

use std::fs;
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

const LAB: &str = env!("CARGO_BIN_EXE_lab");
const PBRAIN: &str = env!("CARGO_BIN_EXE_pbrain-wuzi");

#[test]
fn a_match_resumes_where_it_was_cut_off_and_refuses_the_log_of_another() {
    let folder = folder_with_openings();
    let arguments = "match --openings openings --log log --games 6 --jobs 1 --turn-ms 60000";
    let strong = format!("{PBRAIN} --level 6 --seed 1");
    let weak = format!("{PBRAIN} --level 1 --seed 1");

    let whole = lab_with_engines(folder.path(), arguments, &[&strong, &weak]);
    assert!(whole.text.starts_with("+6 =0 -0: 100.0%"), "{whole:?}");

    // A line of the log starts with the game's index and the first engine's half points. The first
    // game is turned into a loss, which must stand, and the fourth is cut off in mid-line.
    let log_path = folder.path().join("log");
    let log = fs::read_to_string(&log_path).unwrap();
    let log = log.replace("\n0 2 ", "\n0 0 ");
    let fourth_game = log.find("\n3 2 ").unwrap();
    fs::write(&log_path, &log[..fourth_game + 9]).unwrap();

    let resumed = lab_with_engines(folder.path(), arguments, &[&strong, &weak]);
    let score = "+5 =0 -1: 83.3%, +280 Elo";
    assert!(resumed.text.starts_with(score), "{resumed:?}");
    assert_eq!(fs::read_to_string(&log_path).unwrap().lines().count(), 7);

    let swapped = lab_with_engines(folder.path(), arguments, &[&weak, &strong]);
    let refusal = "not the log of this match";
    assert!(!swapped.succeeded, "{swapped:?}");
    assert!(swapped.text.contains(refusal), "{swapped:?}");
}

#[test]
fn a_program_that_ends_or_talks_nonsense_forfeits() {
    let arguments = "match --openings openings --log log --games 2";
    let talks_nonsense = format!("{LAB} --version");
    let ends_at_once = format!("{PBRAIN} --level 0");

    for broken_engine in [talks_nonsense, ends_at_once] {
        let folder = folder_with_openings();
        let run = lab_with_engines(folder.path(), arguments, &[PBRAIN, &broken_engine]);

        assert!(run.text.starts_with("+2 =0 -0"), "{run:?}");
        assert!(run.text.contains("0 overruns, 2 forfeits"), "{run:?}");
    }
}

#[test]
fn self_play_and_fitting_repeat_to_the_byte() {
    let folder = TempDir::new().unwrap();
    let with_one_job = train_weights(folder.path(), 1);
    let with_two_jobs = train_weights(folder.path(), 2);
    let shipped = include_bytes!("../assets/weights/renju.bin");

    assert!(with_one_job == with_two_jobs);
    assert_eq!(with_one_job.len(), shipped.len());
    assert!(with_one_job.iter().any(|&byte| byte != 0));
}

#[test]
fn the_sequential_test_rejects_a_search_that_looks_at_one_move() {
    let folder = TempDir::new().unwrap();
    let crippled = "move_count_base=1,move_count_per_ply=0,policy_gap_at_root=-9999";

    let run = lab(
        folder.path(),
        &format!("sprt --move-ms 2 --elo 100 --params {crippled}"),
    );

    assert!(run.text.starts_with("not better after "), "{run:?}");
}

#[test]
fn tuning_prints_parameters_that_the_sequential_test_takes() {
    let folder = TempDir::new().unwrap();
    let tuned = lab(
        folder.path(),
        "tune --games 4 --move-ms 1 --rate 0 --params pv_discount=7",
    );
    assert!(tuned.text.contains(",pv_discount=7,"), "{tuned:?}");

    let arguments = format!("sprt --games 2 --move-ms 1 --params {}", tuned.text.trim());
    let test = lab(folder.path(), &arguments);
    assert!(test.text.contains(" after 40 games: "), "{test:?}");
}

#[test]
#[ignore = "slow"]
fn the_review_names_planted_blunders() {
    let folder = TempDir::new().unwrap();
    let arguments = "blunders --games 3 --nodes 15000 --review-nodes 80000";

    for rule in ["freestyle", "renju"] {
        let run = lab(folder.path(), &format!("{arguments} --rule {rule}"));

        assert!(run.succeeded, "{rule}: {run:?}");
        assert_eq!(run.text, "named 3 of 3\n", "{rule}");
    }
}

#[test]
#[ignore = "slow"]
fn the_engine_plays_itself_under_an_opening_rule() {
    let folder = TempDir::new().unwrap();
    let run = lab(folder.path(), "swaps --games 4 --level 3 --rule standard");

    assert!(run.succeeded, "{run:?}");
    assert!(run.text.starts_with("first seat: won "), "{run:?}");
    assert!(run.text.contains("4 openings differ"), "{run:?}");
}

/// A finished run of `lab`.
#[derive(Debug)]
struct Run {
    /// The standard output, followed by the standard error.
    text: String,
    succeeded: bool,
}

fn lab(folder: &Path, arguments: &str) -> Run {
    lab_with_engines(folder, arguments, &[])
}

/// `arguments` is split at spaces, but each engine's command line is passed as one argument.
fn lab_with_engines(folder: &Path, arguments: &str, engines: &[&str]) -> Run {
    let output = Command::new(LAB)
        .args(arguments.split(' '))
        .args(engines)
        .current_dir(folder)
        .output()
        .unwrap();

    Run {
        text: String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
        succeeded: output.status.success(),
    }
}

fn folder_with_openings() -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("openings"), "h8i9j9\nc3d4e3\n").unwrap();
    folder
}

/// Plays a few games on this many threads, and returns the weights that are fitted to them.
fn train_weights(folder: &Path, jobs: u32) -> Vec<u8> {
    let games = format!("games{jobs}");

    let arguments =
        format!("self-play --rule renju --games 25 --nodes 200 --jobs {jobs} --out {games}");
    let self_play = lab(folder, &arguments);
    assert!(self_play.succeeded, "{self_play:?}");

    let fit = lab(
        folder,
        &format!("fit --out weights --epoch {games},{games} --epoch {games}"),
    );
    assert!(fit.succeeded, "{fit:?}");

    fs::read(folder.join("weights/renju.bin")).unwrap()
}
