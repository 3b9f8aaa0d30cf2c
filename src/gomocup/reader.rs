//! Reads commands on a thread of its own, so that they queue up and can stop a running search.

use std::io::{self, BufRead, Read};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use crate::task::{self, Reporter};

/// After the input ends, the queued commands get this long before their searches are stopped. A
/// script that sends everything at once then still gets considered moves.
const GRACE_PERIOD: Duration = Duration::from_millis(500);
/// The rest of a longer line is dropped.
const MAX_LINE_BYTES: u64 = 4096;
const STOP_COMMAND: &str = "YXSTOP";

pub struct CommandReader {
    lines: Receiver<String>,
    stop: Arc<StopState>,
}

#[derive(Default)]
struct StopState {
    /// Counts the requests to stop that have been read, but that the engine has not reached yet.
    pending: Mutex<i32>,
    /// This is set while any request is pending. The search polls it.
    flag: AtomicBool,
}

impl StopState {
    fn add_pending(&self, change: i32) {
        if let Ok(mut pending) = self.pending.lock() {
            *pending += change;
            self.flag.store(*pending > 0, Ordering::Relaxed);
        }
    }
}

impl CommandReader {
    pub fn spawn(input: impl BufRead + Send + 'static) -> io::Result<CommandReader> {
        let (sender, lines) = mpsc::channel();
        let stop = Arc::new(StopState::default());
        let task_stop = Arc::clone(&stop);

        // The lines bypass the reporter, because their channel must close as soon as the input
        // ends, while the task lives on for the grace period.
        let work = move |reporter: &Reporter<()>| {
            if let Err(error) = forward_lines(input, sender, &task_stop) {
                log::warn!("cannot read the next command: {error}");
            }

            reporter.sleep_until(Instant::now() + GRACE_PERIOD);
            task_stop.add_pending(1);
        };
        task::try_spawn("gomocup-commands", |_| {}, work)?.detach();

        Ok(CommandReader { lines, stop })
    }

    /// Waits for the next line that is not blank, and returns it trimmed and in upper case.
    pub fn next_line(&mut self) -> Option<String> {
        let line = self.lines.recv().ok()?;
        if line == STOP_COMMAND {
            self.stop.add_pending(-1);
        }

        Some(line)
    }

    /// The flag is set while a later command wants the search to end.
    pub fn stop_flag(&self) -> &AtomicBool {
        &self.stop.flag
    }
}

/// Sends on each line until `END` arrives, the input ends or nobody listens any more.
fn forward_lines(
    mut input: impl BufRead,
    sender: Sender<String>,
    stop: &StopState,
) -> io::Result<()> {
    while let Some(line) = read_line(&mut input)? {
        if line.is_empty() {
            continue;
        }
        log::debug!("command {line:?}");

        if line == STOP_COMMAND {
            stop.add_pending(1);
        }
        if line == "END" || sender.send(line).is_err() {
            break;
        }
    }

    Ok(())
}

/// Reads a line, trimmed and in upper case. Returns `None` at the end of the input.
fn read_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    let length = input.take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes)?;
    if length == 0 {
        return Ok(None);
    }

    if length as u64 == MAX_LINE_BYTES && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }

    let text = String::from_utf8_lossy(&bytes);
    let without_byte_order_mark = text.trim_start_matches('\u{feff}');
    Ok(Some(without_byte_order_mark.trim().to_ascii_uppercase()))
}
