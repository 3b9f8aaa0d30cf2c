//! `wuzi info` describes a record, and `wuzi convert` writes it in another format.

use std::fs;

use serde_json::json;
use tempfile::TempDir;

use crate::harness::{wuzi, wuzi_on_record};

const RECORD_WITH_VARIATIONS: &str = "(;B[hh](;W[ig])(;W[aa]))";

#[test]
fn info_describes_a_record() {
    let record = "(;RU[Renju]AB[fh][gh][hj];B[hi](;W[])(;W[aa]))";
    let expected = json!({
        "games": 1,
        "size": 15,
        "rule": "renju",
        "moves": ["h7", "pass"],
        "lines": 2,
        "five": null,
        "forbidden": {"h8": "double-three"},
    });

    assert_eq!(wuzi_on_record("info --json", record).json(), expected);
}

#[test]
fn info_names_the_colour_that_has_five() {
    let info = wuzi_on_record("info --json", "a1b1a2b2a3b3a4b4a5").json();
    assert_eq!(info["five"], "black");
}

#[test]
fn info_refuses_a_missing_file_and_an_endless_one() {
    wuzi("info no-such-file").assert_failure("no-such-file");
    wuzi("info /dev/zero").assert_failure("larger than 192 MB");
}

#[test]
fn convert_writes_to_standard_output_and_warns_of_what_is_lost() {
    let run = wuzi_on_record("convert --to moves", RECORD_WITH_VARIATIONS);

    assert_eq!(run.stdout, "h8i9\n");
    assert_eq!(run.stderr, "wuzi: warning: variations are left out\n");
}

#[test]
fn convert_writes_to_a_file_and_prints_nothing() {
    let arguments = "convert --to sgf --rule renju --out 棋谱.sgf";
    let run = wuzi_on_record(arguments, RECORD_WITH_VARIATIONS);

    run.assert_success();
    assert_eq!(run.stdout, "");
    assert_eq!(run.stderr, "");
    assert_eq!(
        fs::read_to_string(run.path("棋谱.sgf")).unwrap(),
        "(;GM[4]FF[4]CA[UTF-8]SZ[15]RU[Renju]\n;B[hh](;W[ig])(;W[aa]))\n"
    );
}

#[test]
fn convert_reports_a_file_that_cannot_be_written() {
    let run = wuzi_on_record("convert --to sgf --out no/x.sgf", RECORD_WITH_VARIATIONS);
    run.assert_failure("cannot write");
}

#[test]
fn convert_refuses_a_format_that_would_make_another_game() {
    let run = wuzi_on_record("convert --to psq", "(;GM[4]PL[W];W[hh];B[ig];W[gg])");
    run.assert_failure(".psq cannot hold");
}

#[test]
fn the_chosen_encoding_overrides_the_label() {
    // These are the two bytes of 黑 in GBK.
    let record = b"(;CA[windows-1251]PB[\xba\xda];B[hh])";

    let run = wuzi_on_record("info --encoding GBK", record);
    assert!(run.stdout.contains("black: 黑\n"), "{}", run.stdout);

    wuzi_on_record("info --encoding morse", record).assert_usage_error("give an encoding");
}

#[test]
fn no_command_replaces_a_record_with_less() {
    let cases = [
        ("g.sgf", "render FILE --out FILE", "another format"),
        ("g.sgf", "render --out FILE", "another format"),
        ("g.txt", "render --out FILE", "another format"),
        ("g", "render FILE --out FILE", "being read"),
        (
            "g.SGF",
            "convert FILE --to moves --out FILE",
            "another format",
        ),
        (
            "g.lib",
            "convert FILE --to sgf --out FILE",
            "another format",
        ),
        ("g.txt", "convert FILE --to moves --out FILE", "being read"),
        ("g.psq", "convert FILE --to psq --out FILE", "being read"),
    ];

    for (name, arguments, cause) in cases {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join(name);
        fs::write(&path, RECORD_WITH_VARIATIONS).unwrap();

        wuzi(&arguments.replace("FILE", path.to_str().unwrap())).assert_usage_error(cause);
        assert_eq!(fs::read_to_string(path).unwrap(), RECORD_WITH_VARIATIONS);
    }
}

#[test]
fn sgf_is_converted_in_place_only_if_all_of_it_was_read() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("g.sgf");
    let arguments = format!(
        "convert {0} --to sgf --rule renju --out {0}",
        path.display()
    );

    fs::write(&path, RECORD_WITH_VARIATIONS).unwrap();
    wuzi(&arguments).assert_success();
    assert!(fs::read_to_string(&path).unwrap().contains("RU[Renju]"));

    let with_illegal_move = "(;B[hh];W[hh];B[aa])";
    fs::write(&path, with_illegal_move).unwrap();
    assert!(wuzi(&arguments).stderr.contains("being read"));
    assert_eq!(fs::read_to_string(&path).unwrap(), with_illegal_move);
}

#[test]
fn convert_writes_a_renlib_file_that_holds_the_variations() {
    let run = wuzi_on_record("convert --to lib --out a.lib", RECORD_WITH_VARIATIONS);
    run.assert_success();

    let bytes = fs::read(run.path("a.lib")).unwrap();
    assert!(bytes.starts_with(b"\xffRenLib\xff\x03\x04"));
    assert_eq!(wuzi_on_record("info --json", bytes).json()["lines"], 2);
}
