//! `lab` and `pbrain-wuzi` as programs.

use std::fs;
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

/// What it printed, on either stream, and whether it succeeded.
fn lab(folder: &Path, programs: &[&str], arguments: &str) -> (String, bool) {
    let output = Command::new(env!("CARGO_BIN_EXE_lab"))
        .args(arguments.split(' '))
        .args(programs)
        .current_dir(folder)
        .output()
        .unwrap();
    (
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
        output.status.success(),
    )
}

fn with_openings() -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("openings"), "h8i9j9\nc3d4e3\n").unwrap();
    folder
}

#[test]
fn a_match_resumes_where_it_was_cut_off_and_refuses_the_log_of_another() {
    let (folder, command) = (
        with_openings(),
        "match --openings openings --log log --games 6 --jobs 1 --turn-ms 60000",
    );
    let [strong, weak] = [6, 1].map(|level| {
        format!(
            "{} --level {level} --seed 1",
            env!("CARGO_BIN_EXE_pbrain-wuzi")
        )
    });
    assert!(
        lab(folder.path(), &[&strong, &weak], command)
            .0
            .starts_with("+6 =0 -0: 100.0%")
    );

    // The first game is turned into a loss, which must stand. The fourth is cut in the middle of its line.
    let log = fs::read_to_string(folder.path().join("log"))
        .unwrap()
        .replace("\n0 2 ", "\n0 0 ");
    fs::write(
        folder.path().join("log"),
        &log[..log.find("\n3 2 ").unwrap() + 9],
    )
    .unwrap();
    assert!(
        lab(folder.path(), &[&strong, &weak], command)
            .0
            .starts_with("+5 =0 -1: 83.3%, +280 Elo")
    );
    assert_eq!(
        fs::read_to_string(folder.path().join("log"))
            .unwrap()
            .lines()
            .count(),
        7
    );

    let (message, succeeded) = lab(folder.path(), &[&weak, &strong], command);
    assert!(
        !succeeded && message.contains("not the log of this match"),
        "{message}"
    );
}

#[test]
fn a_program_that_ends_or_talks_nonsense_forfeits() {
    for broken in [
        &format!("{} --version", env!("CARGO_BIN_EXE_lab")),
        &format!("{} --level 0", env!("CARGO_BIN_EXE_pbrain-wuzi")),
    ] {
        let report = lab(
            with_openings().path(),
            &[env!("CARGO_BIN_EXE_pbrain-wuzi"), broken],
            "match --openings openings --log log --games 2",
        )
        .0;
        assert!(
            report.starts_with("+2 =0 -0") && report.contains("0 overruns, 2 forfeits"),
            "{report}"
        );
    }
}

#[test]
fn self_play_and_fitting_repeat_to_the_byte() {
    let folder = TempDir::new().unwrap();
    let [one, other] = [1, 2].map(|jobs| {
        assert!(
            lab(
                folder.path(),
                &[],
                &format!(
                    "self-play --rule renju --games 25 --nodes 200 --jobs {jobs} --out games{jobs}"
                )
            )
            .1
        );
        assert!(
            lab(
                folder.path(),
                &[],
                &format!("fit --rule renju --out weights games{jobs}")
            )
            .1
        );
        fs::read(folder.path().join("weights")).unwrap()
    });
    assert!(
        one == other
            && one.len() == include_bytes!("../assets/weights/renju.bin").len()
            && one.iter().any(|&byte| byte != 0)
    );
}

#[test]
fn the_review_names_planted_blunders() {
    let folder = TempDir::new().unwrap();
    for rule in ["freestyle", "renju"] {
        let arguments =
            format!("blunders --games 3 --nodes 15000 --review-nodes 40000 --rule {rule}");
        assert_eq!(
            lab(folder.path(), &[], &arguments),
            ("named 3 of 3\n".to_owned(), true)
        );
    }
}

#[test]
fn the_engine_plays_itself_under_an_opening_rule() {
    let (report, succeeded) = lab(
        TempDir::new().unwrap().path(),
        &[],
        "swaps --games 4 --level 3 --rule standard",
    );
    assert!(
        succeeded && report.starts_with("first seat: won ") && report.contains("4 openings differ"),
        "{report}"
    );
}
