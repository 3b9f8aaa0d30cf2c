//! The manual pages and completions follow the flags.

use std::fs;

use crate::harness::wuzi;

#[test]
fn the_help_files_name_the_flags_and_no_hidden_command() {
    let run = wuzi("write-help --out help");
    run.assert_success();

    for (file, word) in [
        ("wuzi.6", "material"),
        ("wuzi-convert.6", "psq"),
        ("pbrain-wuzi.6", "seed"),
        ("wuzi.bash", "taraguchi10"),
        ("wuzi.fish", "walnut"),
        ("_wuzi", "--encoding"),
    ] {
        let text = fs::read_to_string(run.path("help").join(file)).unwrap();

        assert!(text.contains(word), "{file} lacks {word}");
        assert!(!text.contains("write-help"), "{file}");
    }
}
