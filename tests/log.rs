//! The log is silent unless `WUZI_LOG` asks for it, and it never mixes with a program's output.

use std::io::Write;
use std::process::{Command, Stdio};

/// Plays a short Gomocup session with these environment variables, checks the engine's replies
/// and returns what it wrote to standard error.
fn log_with(variables: &[(&str, &str)]) -> String {
    let mut engine = Command::new(env!("CARGO_BIN_EXE_pbrain-wuzi"))
        .env_remove("WUZI_LOG")
        .envs(variables.iter().copied())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();

    let input = engine.stdin.as_mut().unwrap();
    input.write_all(b"START 15\nSTART 4\nEND\n").unwrap();
    let output = engine.wait_with_output().unwrap();

    assert!(output.status.success());
    assert_eq!(
        String::from_utf8(output.stdout).unwrap(),
        "OK\nERROR give a size from 5 to 22\n"
    );

    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn the_log_is_silent_by_default() {
    assert_eq!(log_with(&[]), "");
}

#[test]
fn rust_log_does_not_switch_the_log_on() {
    assert_eq!(log_with(&[("RUST_LOG", "trace")]), "");
}

#[test]
fn commands_and_replies_are_logged_on_request() {
    for filter in ["debug", "wuzi=debug"] {
        let log = log_with(&[("WUZI_LOG", filter)]);

        assert!(log.contains("command \"START 15\""), "{filter}: {log}");
        assert!(log.contains("reply \"OK\""), "{filter}: {log}");
    }
}

#[test]
fn the_filter_leaves_out_other_levels_and_other_crates() {
    for filter in ["", "info", "wgpu=debug"] {
        assert_eq!(log_with(&[("WUZI_LOG", filter)]), "", "{filter}");
    }
}
