//! Input, read on a thread of its own so that it queues, and can stop a search.

use std::io::{self, BufRead, Read};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::time::Duration;

/// What came before the end gets this long, so that a script which sends everything at once gets considered moves.
const LAST_CALL: Duration = Duration::from_millis(500);
/// The rest of a longer line is dropped.
const MAX_LINE: u64 = 4096;

pub struct CommandReader {
    lines: Receiver<String>,
    stops: Arc<StopState>,
}

#[derive(Default)]
struct StopState {
    /// How many have been received and not yet reached.
    pending: Mutex<i32>,
    any: AtomicBool,
}

impl StopState {
    fn count(&self, change: i32) {
        if let Ok(mut pending) = self.pending.lock() {
            *pending += change;
            self.any.store(*pending > 0, Ordering::Relaxed);
        }
    }
}

impl CommandReader {
    pub fn open(input: impl BufRead + Send + 'static) -> io::Result<CommandReader> {
        let ((sender, lines), stops) = (mpsc::channel(), Arc::new(StopState::default()));
        let counted = Arc::clone(&stops);
        std::thread::Builder::new().spawn(move || {
            forward(input, sender, &counted);
            std::thread::sleep(LAST_CALL);
            counted.count(1);
        })?;
        Ok(CommandReader { lines, stops })
    }

    /// The next line that is not blank, trimmed and in upper case.
    pub fn next(&mut self) -> Option<String> {
        self.lines
            .recv()
            .ok()
            .inspect(|line| self.stops.count(-i32::from(line == "YXSTOP")))
    }

    /// Set while a later command wants the search to end.
    pub fn stop(&self) -> &AtomicBool {
        &self.stops.any
    }
}

fn forward(mut input: impl BufRead, sender: Sender<String>, stops: &StopState) -> Option<()> {
    loop {
        let mut bytes = Vec::new();
        input
            .by_ref()
            .take(MAX_LINE)
            .read_until(b'\n', &mut bytes)
            .ok()
            .filter(|&length| length > 0)?;
        if bytes.len() as u64 == MAX_LINE && !bytes.ends_with(b"\n") {
            input.skip_until(b'\n').ok()?;
        }
        let line = String::from_utf8_lossy(&bytes)
            .trim_start_matches('\u{feff}')
            .trim()
            .to_ascii_uppercase();
        stops.count(i32::from(line == "YXSTOP"));
        match line.as_str() {
            "END" => return None,
            "" => {}
            _ => sender.send(line).ok()?,
        }
    }
}
