//! A program that speaks the Gomocup protocol.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use super::{read_point, write_point};
use crate::game::{Game, Point, Rule};

/// How long past its time a program may stay silent before it counts as hung.
const GRACE: Duration = Duration::from_secs(10);
/// Some engines garble a command that follows their move at once. So it waits, and after an error tries once more.
const BREATH: Duration = Duration::from_millis(2);
const SECOND_BREATH: Duration = Duration::from_millis(50);

pub struct EngineProcess {
    child: Child,
    answers: Receiver<String>,
    last_answer: Instant,
    has_moved: bool,
}

/// Why a program forfeits.
pub type Forfeit = String;

impl EngineProcess {
    /// `command` is split at spaces.
    pub fn start(command: &str) -> std::io::Result<EngineProcess> {
        let mut words = command.split_whitespace();
        let mut child = Command::new(words.next().unwrap_or_default())
            .args(words)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let (sender, answers) = mpsc::channel();
        let output = child.stdout.take().map(BufReader::new);
        std::thread::spawn(move || {
            let is_chatter = |line: &String| {
                line.trim().is_empty() || line.starts_with("MESSAGE") || line.starts_with("DEBUG")
            };
            output?
                .lines()
                .map_while(Result::ok)
                .filter(|line| !is_chatter(line))
                .try_for_each(|line| sender.send(line).ok())
        });
        Ok(EngineProcess {
            child,
            answers,
            last_answer: Instant::now(),
            has_moved: false,
        })
    }

    /// `settings` are sent as INFO lines.
    pub fn begin(
        &mut self,
        game: &Game,
        turn: Duration,
        settings: &[String],
    ) -> Result<(), Forfeit> {
        let rule = match game.rule() {
            Rule::Freestyle => 0,
            Rule::Standard => 1,
            Rule::Renju => 4,
        };
        let usual = [
            format!("rule {rule}"),
            format!("timeout_turn {}", turn.as_millis()),
            "timeout_match 0".into(),
            "thread_num 1".into(),
        ];
        let info: String = usual
            .iter()
            .chain(settings)
            .map(|setting| format!("INFO {setting}\n"))
            .collect();
        // The second START waits until the settings have been digested, so that this is not charged to the first move.
        for preamble in ["", &info] {
            let answer = self
                .ask(
                    &format!("{preamble}START {}\n", game.size().lines()),
                    Duration::ZERO,
                )?
                .0;
            if answer.trim() != "OK" {
                return Err(format!("answered START with {answer:?}"));
            }
        }
        Ok(())
    }

    /// Its move, which may be illegal, and the time that it took.
    pub fn next_move(&mut self, game: &Game, turn: Duration) -> Result<(Point, Duration), Forfeit> {
        let request = match game.moves().last() {
            Some(&last) if self.has_moved => format!("TURN {}\n", write_point(last, game.size())),
            _ => {
                let stone = |(point, color)| {
                    format!(
                        "{},{}\n",
                        write_point(point, game.size()),
                        1 + u8::from(color != game.to_move())
                    )
                };
                format!(
                    "BOARD\n{}DONE\n",
                    game.position().stones().map(stone).collect::<String>()
                )
            }
        };
        self.has_moved = true;
        let (mut answer, mut time) = self.ask(&request, turn)?;
        if answer.starts_with("ERROR") {
            std::thread::sleep(SECOND_BREATH);
            (answer, time) = self.ask(&request, turn)?;
        }
        Ok((
            read_point(&answer, game.size()).map_err(|_| format!("answered {answer:?}"))?,
            time,
        ))
    }

    fn ask(&mut self, request: &str, time: Duration) -> Result<(String, Duration), Forfeit> {
        std::thread::sleep(BREATH.saturating_sub(self.last_answer.elapsed()));
        let start = Instant::now();
        self.child
            .stdin
            .as_mut()
            .and_then(|input| input.write_all(request.as_bytes()).ok())
            .ok_or("crashed")?;
        let answer = self
            .answers
            .recv_timeout(time + GRACE)
            .map_err(|error| match error {
                mpsc::RecvTimeoutError::Timeout => "hung",
                mpsc::RecvTimeoutError::Disconnected => "crashed",
            })?;
        self.last_answer = Instant::now();
        Ok((answer, start.elapsed()))
    }
}

impl Drop for EngineProcess {
    fn drop(&mut self) {
        // Either fails only if it has ended already.
        self.child.kill().and_then(|()| self.child.wait()).ok();
    }
}
