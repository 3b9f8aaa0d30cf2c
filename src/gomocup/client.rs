//! Runs another program that speaks the Gomocup protocol, and asks it for moves.

use std::io::{self, BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use super::coordinates::{format_point, parse_point};
use crate::game::{Game, Point, Rule};
use crate::task::{self, Reporter, TaskHandle, Update};

/// An engine that stays silent for this long past its time counts as hung.
const GRACE_PERIOD: Duration = Duration::from_secs(10);
/// Some engines garble a command that follows their move at once, so each command waits this long
/// after the last reply.
const COMMAND_DELAY: Duration = Duration::from_millis(2);
/// A request for a move that gets an error may have been garbled, so it is sent once more after
/// this long.
const RETRY_DELAY: Duration = Duration::from_millis(50);

/// A running engine. Dropping it kills the process.
pub struct EngineProcess {
    child: Child,
    input: ChildStdin,
    replies: Receiver<String>,
    _reader: TaskHandle,
    last_reply_at: Instant,
    /// An engine that has been asked for a move knows the board, and needs only each new move.
    knows_board: bool,
}

/// Says what an engine did to forfeit the game.
pub type Forfeit = String;

struct Reply {
    text: String,
    elapsed: Duration,
}

impl EngineProcess {
    /// Starts the engine. `command` is split at spaces into the program and its arguments.
    pub fn spawn(command: &str) -> io::Result<EngineProcess> {
        let mut words = command.split_whitespace();
        let program = words.next().unwrap_or_default();
        let mut child = Command::new(program)
            .args(words)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let input = child.stdin.take().expect("the input is piped");
        let output = child.stdout.take().expect("the output is piped");

        // The channel closes when the task ends, which is how a crash is noticed.
        let (sender, replies) = mpsc::channel();
        let send = move |update| {
            if let Update::Item(line) = update {
                // The receiver is gone only if the engine is no longer wanted.
                sender.send(line).ok();
            }
        };
        let reader = task::try_spawn("gomocup-replies", send, move |reporter| {
            forward_replies(output, reporter);
        })?;

        Ok(EngineProcess {
            child,
            input,
            replies,
            _reader: reader,
            last_reply_at: Instant::now(),
            knows_board: false,
        })
    }

    /// Tells the engine the game's size and rule. Each of `settings` is sent as an `INFO` line.
    pub fn start_game(
        &mut self,
        game: &Game,
        turn_time: Duration,
        settings: &[String],
    ) -> Result<(), Forfeit> {
        let start = format!("START {}\n", game.size().lines());
        self.request_start(&start)?;

        // The reply to a second `START` shows that the engine has applied the settings, so the time
        // for that is not charged to its first move.
        let info = info_commands(game.rule(), turn_time, settings);
        self.request_start(&(info + &start))
    }

    /// Returns the engine's move, which may be illegal, and the time that it took.
    pub fn next_move(
        &mut self,
        game: &Game,
        turn_time: Duration,
    ) -> Result<(Point, Duration), Forfeit> {
        let commands = match game.moves().last() {
            Some(&last) if self.knows_board => {
                format!("TURN {}\n", format_point(last, game.size()))
            }
            _ => board_command(game),
        };
        self.knows_board = true;

        let mut reply = self.request(&commands, turn_time)?;
        if reply.text.starts_with("ERROR") {
            thread::sleep(RETRY_DELAY);
            reply = self.request(&commands, turn_time)?;
        }

        match parse_point(&reply.text, game.size()) {
            Ok(point) => Ok((point, reply.elapsed)),
            Err(_) => Err(format!("answered {:?}", reply.text)),
        }
    }

    fn request_start(&mut self, commands: &str) -> Result<(), Forfeit> {
        let reply = self.request(commands, Duration::ZERO)?;
        if reply.text.trim() != "OK" {
            return Err(format!("answered START with {:?}", reply.text));
        }

        Ok(())
    }

    /// Sends `commands` and waits for one reply.
    fn request(&mut self, commands: &str, time_limit: Duration) -> Result<Reply, Forfeit> {
        let id = self.child.id();
        thread::sleep(COMMAND_DELAY.saturating_sub(self.last_reply_at.elapsed()));
        log::debug!("command to process {id}: {commands:?}");

        let start = Instant::now();
        if let Err(error) = self.input.write_all(commands.as_bytes()) {
            log::warn!("cannot write to process {id}: {error}");
            return Err("crashed".to_owned());
        }

        let text = match self.replies.recv_timeout(time_limit + GRACE_PERIOD) {
            Ok(text) => text,
            Err(RecvTimeoutError::Timeout) => return Err("hung".to_owned()),
            Err(RecvTimeoutError::Disconnected) => return Err("crashed".to_owned()),
        };
        self.last_reply_at = Instant::now();
        let elapsed = start.elapsed();
        log::debug!("reply from process {id}: {text:?}");

        Ok(Reply { text, elapsed })
    }
}

impl Drop for EngineProcess {
    fn drop(&mut self) {
        // Either call fails only if the process has ended already.
        if let Err(error) = self.child.kill().and_then(|()| self.child.wait()) {
            log::debug!("cannot end process {}: {error}", self.child.id());
        }
    }
}

/// Reports each line of the engine's output that is a reply, and skips its running commentary.
fn forward_replies(output: ChildStdout, reporter: &Reporter<String>) {
    for line in BufReader::new(output).lines() {
        if reporter.is_cancelled() {
            return;
        }
        let line = match line {
            Ok(line) => line,
            Err(error) => {
                log::warn!("cannot read an engine's output: {error}");
                return;
            }
        };

        let is_commentary = line.starts_with("MESSAGE") || line.starts_with("DEBUG");
        if !is_commentary && !line.trim().is_empty() {
            reporter.report(line);
        }
    }
}

fn info_commands(rule: Rule, turn_time: Duration, extra_settings: &[String]) -> String {
    let rule_number = match rule {
        Rule::Freestyle => 0,
        Rule::Standard => 1,
        Rule::Renju => 4,
        Rule::Caro => 9,
    };
    let settings = [
        format!("rule {rule_number}"),
        format!("timeout_turn {}", turn_time.as_millis()),
        "timeout_match 0".to_owned(),
        "thread_num 1".to_owned(),
    ];

    settings
        .iter()
        .chain(extra_settings)
        .map(|setting| format!("INFO {setting}\n"))
        .collect()
}

/// Lists the stones for the side to move, whose own stones are marked 1 and the others 2.
fn board_command(game: &Game) -> String {
    let mut command = "BOARD\n".to_owned();

    for (point, color) in game.position().stones() {
        let owner = if color == game.to_move() { 1 } else { 2 };
        command += &format!("{},{owner}\n", format_point(point, game.size()));
    }

    command + "DONE\n"
}
