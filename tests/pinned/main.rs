//! The commands' exact output, and reference pictures.
//!
//! After an intended change, record them again with `UPDATE_EXPECT=1` and look at the difference.

use std::fmt::Write;
use std::fs::{self, File};
use std::io::BufReader;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use expect_test::expect_file;
use tempfile::TempDir;

/// Graphics drivers round differently, so a colour channel may be off by this much.
const TOLERANCE: u8 = 3;

const PICTURES: [(&str, &str); 9] = [
    ("play", "--moves h8i9j10g7i8 --scale 0.6"),
    (
        "win-light-zh",
        "--mode hotseat --moves h8a1i9a2j10a3k11a4l12 --theme light --lang zh --numbers --scale 0.6",
    ),
    (
        "narrow-opening",
        "--mode hotseat --opening swap2 --clock 10+5 --moves h8i9j10 --width 360 --height 560",
    ),
    (
        "review-contrast",
        "records/renju.sgf --theme contrast --scale 0.6",
    ),
    (
        "kaya",
        "--board-only --material kaya --size 7 --mode hotseat --moves d4e5c3c5 --width 360",
    ),
    (
        "walnut",
        "--board-only --material walnut --size 7 --mode hotseat --moves d4e5c3c5 --width 360",
    ),
    (
        "bamboo",
        "--board-only --material bamboo --size 7 --mode hotseat --moves d4e5c3c5 --width 360",
    ),
    (
        "notebook",
        "--board-only --material notebook --size 7 --mode hotseat --moves d4e5c3c5 --width 360",
    ),
    (
        "print",
        "--board-only --material print --size 7 --mode hotseat --moves d4e5c3c5 --width 360",
    ),
];

fn pinned(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/pinned")
        .join(name)
}

/// Runs `wuzi` in this folder, with an empty home.
fn wuzi<'a>(arguments: impl IntoIterator<Item = &'a str>) -> Output {
    let home = TempDir::new().unwrap();

    Command::new(env!("CARGO_BIN_EXE_wuzi"))
        .args(arguments)
        .current_dir(pinned(""))
        .env_clear()
        .env("HOME", home.path())
        .env("XDG_RUNTIME_DIR", home.path())
        .output()
        .unwrap()
}

/// Each call with its exit status and all that it printed.
fn transcript(calls: &[&str]) -> String {
    let mut transcript = String::new();

    for call in calls {
        let output = wuzi(call.split(' '));
        let status = output.status.code().unwrap();
        let stdout = String::from_utf8(output.stdout).unwrap();
        let stderr = String::from_utf8(output.stderr).unwrap();
        writeln!(
            transcript,
            "$ wuzi {call}\n{stdout}{stderr}[status {status}]\n"
        )
        .unwrap();
    }

    transcript
}

fn read_png(path: &Path) -> ([u32; 2], Vec<u8>) {
    let file = BufReader::new(File::open(path).unwrap());
    let mut reader = png::Decoder::new(file).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut pixels).unwrap();

    ([frame.width, frame.height], pixels)
}

#[test]
fn the_flags_are_as_recorded() {
    let calls = [
        "--help",
        "render --help",
        "bench --help",
        "info --help",
        "convert --help",
        "solve --help",
        "review --help",
        "--rule go",
        "--mode HOTSEAT --side White --theme LIGHT --lang ZH --opening LONG-PRO --rule Renju --size 6",
    ];

    expect_file![pinned("flags.txt")].assert_eq(&transcript(&calls));
}

#[test]
fn the_record_commands_print_what_was_recorded() {
    let calls = [
        "info records/renju.sgf",
        "info records/renju.sgf --json",
        "info records/lost.txt --json",
        "convert records/renju.sgf --to sgf",
        "convert records/renju.sgf --to psq",
        "convert records/renju.sgf --to moves",
        "solve records/win.txt",
        "solve records/win.txt --json",
        "solve records/win.txt --vcf --json",
    ];

    expect_file![pinned("commands.txt")].assert_eq(&transcript(&calls));
}

#[test]
#[ignore = "slow"]
fn a_review_prints_what_was_recorded() {
    let calls = [
        "review records/lost.txt --json",
        "review records/lost.txt --lang zh",
    ];

    expect_file![pinned("review.txt")].assert_eq(&transcript(&calls));
}

#[test]
#[ignore = "slow"]
fn the_benchmark_reports_the_recorded_keys_in_order() {
    let output = wuzi(["bench", "--json", "--rounds", "1"]);
    let json = String::from_utf8(output.stdout).unwrap();

    // A key is a string that a colon follows.
    let parts: Vec<&str> = json.split('"').collect();
    let keys: Vec<&str> = parts
        .windows(2)
        .filter(|pair| pair[1].starts_with(':'))
        .map(|pair| pair[0])
        .collect();

    expect_file![pinned("bench-keys.txt")].assert_eq(&(keys.join("\n") + "\n"));
}

#[test]
fn pictures_match_their_references() {
    for (name, flags) in PICTURES {
        let actual_path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}.png"));
        let reference_path = pinned(&format!("pictures/{name}.png"));

        let arguments = ["render", "--out", actual_path.to_str().unwrap()];
        let output = wuzi(arguments.into_iter().chain(flags.split(' ')));
        assert!(output.status.success(), "{name}: {output:?}");

        if std::env::var_os("UPDATE_EXPECT").is_some() {
            fs::copy(&actual_path, &reference_path).unwrap();
        }

        let (actual_size, actual) = read_png(&actual_path);
        let (reference_size, reference) = read_png(&reference_path);
        let differences = actual
            .iter()
            .zip(&reference)
            .map(|(one, other)| one.abs_diff(*other));
        let largest = differences.max().unwrap();

        assert_eq!(actual_size, reference_size, "{name}");
        assert!(
            largest <= TOLERANCE,
            "{actual_path:?} differs from {reference_path:?} by up to {largest}"
        );
    }
}
