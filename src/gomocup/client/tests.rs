//! Engines that go wrong in every way, each written as a shell script.

use std::io::Read;
use std::process::Command;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::{EngineClient, EngineError, EngineMove};
use crate::game::MoveError;
use crate::testing::{game, point};

static NEVER_STOP: AtomicBool = AtomicBool::new(false);

/// An engine that runs this script whenever it is asked for a move.
fn engine_command(on_move: &str) -> Command {
    let script = format!(
        "while read -r line; do case $line in START*) echo OK;; DONE|TURN*) {on_move};; esac; done"
    );

    let mut command = Command::new("/bin/sh");
    command.args(["-c", &script]);
    command
}

fn started(command: &mut Command) -> EngineClient {
    let mut client = EngineClient::spawn(command).unwrap();
    client
        .start_game(game("").position(), &[], &NEVER_STOP)
        .unwrap();
    client
}

fn reply_to_h8(client: &mut EngineClient) -> Result<EngineMove, EngineError> {
    client.next_move(game("h8").position(), Duration::ZERO, &NEVER_STOP)
}

#[test]
fn a_move_is_found_among_commentary_in_any_encoding() {
    let script = r"printf 'banner \377\nMESSAGE 8\nMESSAGE 9\r\nMESSAGE i9\nDEBUG x\n\n8, 6\r\n'";
    let mut client = started(&mut engine_command(script));

    let reply = reply_to_h8(&mut client).unwrap();
    assert_eq!(reply.point, point("i9"));
    assert_eq!(reply.messages, ["9", "i9"]);

    assert!(client.can_go_on_from(game("h8 i9 j10").position()));
    for moves in ["", "h8", "h8 i9", "h8 i8 j10"] {
        assert!(!client.can_go_on_from(game(moves).position()), "{moves}");
    }
}

#[test]
fn each_failure_is_named() {
    let wrong = |text: &str| EngineError::WrongAnswer(text.to_owned());

    for (script, error) in [
        ("exit 3", EngineError::Crashed),
        ("yes MESSAGE", EngineError::Flooded),
        ("cat /dev/zero", EngineError::Flooded),
        (
            "echo 7,7",
            EngineError::IllegalMove(point("h8"), MoveError::Occupied),
        ),
        ("echo 15,0", wrong("15,0")),
        ("echo ERROR no", wrong("ERROR no")),
    ] {
        let mut client = started(&mut engine_command(script));
        client.grace_period = Duration::from_secs(60);
        assert_eq!(reply_to_h8(&mut client), Err(error), "{script}");
    }
}

#[test]
fn an_engine_that_never_moves_is_given_up_or_stopped() {
    let mut client = started(&mut engine_command("sleep 600"));

    let stopped = client.next_move(
        game("h8").position(),
        Duration::ZERO,
        &AtomicBool::new(true),
    );
    assert_eq!(stopped, Err(EngineError::Stopped));

    client.grace_period = Duration::from_millis(100);
    assert_eq!(reply_to_h8(&mut client), Err(EngineError::Hung));
}

#[test]
fn a_missing_file_cannot_be_started() {
    let result = EngineClient::spawn(&mut Command::new("/no/such/engine"));
    assert!(matches!(result, Err(EngineError::CannotStart(_))));
}

#[test]
fn whatever_an_engine_has_started_ends_with_it() {
    // The pipe reaches its end only when no process holds it open any more.
    let (mut errors, writer) = std::io::pipe().unwrap();
    let script = "(sleep 20; echo survived >&2) & echo 0,0";
    let mut client = started(engine_command(script).stderr(writer));

    reply_to_h8(&mut client).unwrap();
    drop(client);

    let mut text = String::new();
    errors.read_to_string(&mut text).unwrap();
    assert_eq!(text, "");
}
