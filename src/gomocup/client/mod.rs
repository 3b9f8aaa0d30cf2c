//! Asks another program that speaks the Gomocup protocol for the moves of one game.

mod confinement;
mod process;
#[cfg(all(test, unix))]
mod tests;

use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::RecvTimeoutError;
use std::thread;
use std::time::{Duration, Instant};

use process::Process;

use super::coordinates::{format_point, parse_point, parse_xy};
use crate::game::{MoveError, Point, Position, Rule};

/// An engine that has not answered this long past its time counts as hung.
const GRACE_PERIOD: Duration = Duration::from_secs(10);
/// Some engines garble a command that follows their move at once, so each command waits this long
/// after the last reply.
const COMMAND_DELAY: Duration = Duration::from_millis(2);
/// A request for a move that gets an error may have been garbled, so it is sent once more after
/// this long.
const RETRY_DELAY: Duration = Duration::from_millis(50);
/// The stop flag is looked at this often.
const POLL_INTERVAL: Duration = Duration::from_millis(20);

/// An engine that writes more than this before one reply is flooding its output.
const MAX_BYTES_PER_REPLY: usize = 16 << 20;
const MAX_LINES_PER_REPLY: usize = 200_000;
/// Only so much of an engine's line is kept for showing.
const MAX_QUOTED_CHARS: usize = 120;
/// Some engines give their score in one message and their best line in the next.
const KEPT_MESSAGES: usize = 2;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum EngineError {
    #[error("is not among the engines that were added")]
    NotAdded,
    #[error("cannot be started: {0}")]
    CannotStart(String),
    #[error("crashed")]
    Crashed,
    #[error("hung")]
    Hung,
    #[error("flooded its output")]
    Flooded,
    /// It refused a command, or said something that is no answer to it.
    #[error("answered {0:?}")]
    WrongAnswer(String),
    #[error("played {0}, but {1}")]
    IllegalMove(Point, MoveError),
    /// The answer is no longer wanted.
    #[error("was stopped")]
    Stopped,
}

#[derive(Clone, Debug, PartialEq)]
pub struct EngineMove {
    /// It is a legal move.
    pub point: Point,
    pub elapsed: Duration,
    /// The last `MESSAGE` lines before the move, in which most engines give their opinion.
    pub messages: Vec<String>,
}

/// A running engine. Dropping it kills the process. After an error it is of no more use.
pub struct EngineClient {
    process: Process,
    grace_period: Duration,
    last_reply_at: Instant,
    /// The position after the engine's last move, once it has made one.
    known: Option<Position>,
}

struct Reply {
    text: String,
    elapsed: Duration,
    messages: Vec<String>,
}

impl EngineClient {
    pub fn spawn(command: &mut Command) -> Result<EngineClient, EngineError> {
        let process =
            Process::spawn(command).map_err(|error| EngineError::CannotStart(error.to_string()))?;

        Ok(EngineClient {
            process,
            grace_period: GRACE_PERIOD,
            last_reply_at: Instant::now(),
            known: None,
        })
    }

    /// Tells the engine the position's size and rule. Each of `settings` is sent as an `INFO` line.
    pub fn start_game(
        &mut self,
        position: &Position,
        settings: &[String],
        stop: &AtomicBool,
    ) -> Result<(), EngineError> {
        let start = format!("START {}\n", position.size.lines());
        self.request_start(&start, stop)?;

        // The reply to a second `START` shows that the engine has applied the settings, so the time
        // for that is not charged to its first move.
        let info = info_commands(position.rule, settings);
        self.request_start(&(info + &start), stop)
    }

    /// Whether [`Self::next_move`] can be asked about this position. Engines differ in what they
    /// forget when they are given a new board, so each is given only one, and then single moves.
    pub fn can_go_on_from(&self, position: &Position) -> bool {
        match (&self.known, position.placed_points().last()) {
            (Some(known), Some(&last)) => {
                known.check_empty(last).is_ok() && known.after(last) == *position
            }
            (known, _) => known.is_none(),
        }
    }

    pub fn next_move(
        &mut self,
        position: &Position,
        time: Duration,
        stop: &AtomicBool,
    ) -> Result<EngineMove, EngineError> {
        let question = match position.placed_points().last() {
            None => "BEGIN\n".to_owned(),
            Some(&last) if self.known.is_some() => {
                format!("TURN {}\n", format_point(last, position.size))
            }
            Some(_) => board_command(position),
        };
        let commands = format!("INFO timeout_turn {}\n{question}", time.as_millis());

        let mut reply = self.request(&commands, time, stop)?;
        if reply.text.starts_with("ERROR") {
            thread::sleep(RETRY_DELAY);
            reply = self.request(&commands, time, stop)?;
        }

        let point = parse_point(&reply.text, position.size)
            .map_err(|_| EngineError::WrongAnswer(reply.text))?;
        position
            .check(point)
            .map_err(|error| EngineError::IllegalMove(point, error))?;

        self.known = Some(position.after(point));
        Ok(EngineMove {
            point,
            elapsed: reply.elapsed,
            messages: reply.messages,
        })
    }

    fn request_start(&mut self, commands: &str, stop: &AtomicBool) -> Result<(), EngineError> {
        let reply = self.request(commands, Duration::ZERO, stop)?;
        if reply.text != "OK" {
            return Err(EngineError::WrongAnswer(reply.text));
        }

        Ok(())
    }

    /// Sends `commands`, and waits for the first line that is a reply.
    fn request(
        &mut self,
        commands: &str,
        time: Duration,
        stop: &AtomicBool,
    ) -> Result<Reply, EngineError> {
        thread::sleep(COMMAND_DELAY.saturating_sub(self.last_reply_at.elapsed()));
        let start = Instant::now();
        self.process.send(commands);

        let mut commentary = Commentary::default();
        while start.elapsed() < time + self.grace_period {
            if stop.load(Ordering::Relaxed) {
                return Err(EngineError::Stopped);
            }

            let line = match self.process.receive(POLL_INTERVAL) {
                Ok(line) => line,
                Err(RecvTimeoutError::Timeout) => continue,
                Err(RecvTimeoutError::Disconnected) => return Err(EngineError::Crashed),
            };
            if !is_reply(line.trim()) {
                commentary.add(&line)?;
                continue;
            }

            log::debug!("an engine replies {line:?}");
            self.last_reply_at = Instant::now();
            return Ok(Reply {
                text: quote(&line),
                elapsed: start.elapsed(),
                messages: commentary.last_messages,
            });
        }

        Err(commentary
            .last_odd_line
            .map_or(EngineError::Hung, EngineError::WrongAnswer))
    }
}

/// What an engine has written before its reply.
#[derive(Default)]
struct Commentary {
    bytes: usize,
    lines: usize,
    last_messages: Vec<String>,
    /// A line that the protocol does not know. It may have been meant as the reply.
    last_odd_line: Option<String>,
}

impl Commentary {
    fn add(&mut self, line: &str) -> Result<(), EngineError> {
        self.bytes += line.len();
        self.lines += 1;
        if self.bytes > MAX_BYTES_PER_REPLY || self.lines > MAX_LINES_PER_REPLY {
            return Err(EngineError::Flooded);
        }

        if let Some(message) = line.strip_prefix("MESSAGE") {
            if self.last_messages.len() == KEPT_MESSAGES {
                self.last_messages.remove(0);
            }
            self.last_messages.push(quote(message));
        } else if !line.starts_with("DEBUG") && !line.trim().is_empty() {
            self.last_odd_line = Some(quote(line));
        }
        Ok(())
    }
}

fn is_reply(line: &str) -> bool {
    line == "OK"
        || line.starts_with("ERROR")
        || line.starts_with("UNKNOWN")
        || parse_xy(line).is_ok()
}

fn quote(line: &str) -> String {
    let printable = line
        .trim()
        .chars()
        .filter(|character| !character.is_control());
    printable.take(MAX_QUOTED_CHARS).collect()
}

fn info_commands(rule: Rule, extra_settings: &[String]) -> String {
    let rule_number = match rule {
        Rule::Freestyle => 0,
        Rule::Standard => 1,
        Rule::Renju => 4,
        Rule::Caro => 9,
    };
    let settings = [format!("rule {rule_number}"), "timeout_match 0".to_owned()];

    settings
        .iter()
        .chain(extra_settings)
        .map(|setting| format!("INFO {setting}\n"))
        .collect()
}

/// Lists the stones for the side to move, whose own stones are marked 1 and the others 2.
fn board_command(position: &Position) -> String {
    let mut command = "BOARD\n".to_owned();

    for (point, color) in position.stones() {
        let owner = if color == position.to_move { 1 } else { 2 };
        command += &format!("{},{owner}\n", format_point(point, position.size));
    }

    command + "DONE\n"
}
