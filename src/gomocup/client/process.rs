//! Exchanges lines with another program, which may crash, hang or never stop talking.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::time::Duration;

use super::confinement::Confinement;
use crate::task::{self, Reporter};

/// A longer line is passed on in pieces.
const MAX_LINE_BYTES: u64 = 4096;
/// Once so many lines are waiting to be taken, the program has to wait too.
const MAX_WAITING_LINES: usize = 256;

/// A running program. Dropping it kills the program, and all that it has started.
pub struct Process {
    child: Child,
    input: Sender<String>,
    output: Receiver<String>,
    _confinement: Confinement,
}

impl Process {
    pub fn spawn(command: &mut Command) -> io::Result<Process> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let (mut child, confinement) = Confinement::spawn(command)?;
        let stdin = child.stdin.take().expect("the input is piped");
        let stdout = child.stdout.take().expect("the output is piped");

        let (input, texts) = mpsc::channel();
        let (lines, output) = mpsc::sync_channel(MAX_WAITING_LINES);
        let process = Process {
            child,
            input,
            output,
            _confinement: confinement,
        };

        // Each thread ends when its pipe or its channel closes.
        let write = move |_: &Reporter<()>| write_texts(texts, stdin);
        let read = move |_: &Reporter<()>| read_lines(stdout, lines);
        task::try_spawn("engine input", |_| {}, write)?.detach();
        task::try_spawn("engine output", |_| {}, read)?.detach();

        Ok(process)
    }

    /// Never waits, even if the program does not read.
    pub fn send(&self, text: &str) {
        log::debug!("to process {}: {text:?}", self.child.id());

        // If the program has ended, the next `receive` says so.
        self.input.send(text.to_owned()).ok();
    }

    pub fn receive(&self, timeout: Duration) -> Result<String, RecvTimeoutError> {
        self.output.recv_timeout(timeout)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Either call fails only if the process has ended already.
        if let Err(error) = self.child.kill().and_then(|()| self.child.wait()) {
            log::debug!("cannot end process {}: {error}", self.child.id());
        }
    }
}

fn write_texts(texts: Receiver<String>, mut stdin: ChildStdin) {
    for text in texts {
        if let Err(error) = stdin.write_all(text.as_bytes()) {
            return log::debug!("cannot write to an engine: {error}");
        }
    }
}

fn read_lines(stdout: ChildStdout, lines: SyncSender<String>) {
    let mut reader = BufReader::new(stdout);
    let mut bytes = Vec::new();

    while let Ok(1..) = reader
        .by_ref()
        .take(MAX_LINE_BYTES)
        .read_until(b'\n', &mut bytes)
    {
        let line = String::from_utf8_lossy(&bytes).into_owned();
        if lines.send(line).is_err() {
            return;
        }
        bytes.clear();
    }
}
