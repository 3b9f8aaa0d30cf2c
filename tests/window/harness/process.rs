//! Child processes that end with their test, and that cannot make it hang.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;

use super::wait::{TIMEOUT, poll, wait_for};

/// A child process, which is ended when this is dropped.
pub struct Process {
    child: Child,
}

/// The lines that a process prints.
pub struct OutputLines {
    receiver: Receiver<String>,
}

impl Process {
    pub fn start(command: &mut Command) -> Process {
        match command.spawn() {
            Ok(child) => Process { child },
            Err(error) => panic!("{command:?}: {error}; scripts/test installs it"),
        }
    }

    /// Runs a command to its end. Returns its standard output, or `None` if it failed.
    pub fn run(command: &mut Command) -> Option<Vec<u8>> {
        command.stdin(Stdio::null());
        command.stdout(Stdio::piped());
        command.stderr(Stdio::null());
        let mut process = Process::start(command);

        // A pipe cannot be read with a time limit, but a channel can.
        let mut stdout = process.child.stdout.take().unwrap();
        let (sender, receiver) = mpsc::channel();
        thread::spawn(move || {
            let mut output = Vec::new();
            stdout.read_to_end(&mut output).unwrap();
            sender.send(output)
        });

        let Ok(output) = receiver.recv_timeout(TIMEOUT) else {
            panic!("gave up waiting for {command:?}");
        };
        process.wait_for_exit().success().then_some(output)
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// Writes a line to the process's standard input, which must be piped.
    pub fn write_line(&mut self, line: &str) {
        writeln!(self.child.stdin.as_mut().unwrap(), "{line}").unwrap();
    }

    /// Starts reading the process's standard output, which must be piped.
    pub fn output_lines(&mut self) -> OutputLines {
        let stdout = BufReader::new(self.child.stdout.take().unwrap());
        let (sender, receiver) = mpsc::channel();

        thread::spawn(move || {
            for line in stdout.lines().map_while(Result::ok) {
                if sender.send(line).is_err() {
                    break;
                }
            }
        });

        OutputLines { receiver }
    }

    /// Sends the signal with this name, such as `HUP`.
    pub fn signal(&self, name: &str) {
        let script = format!("kill -s {name} {}", self.id());
        Command::new("sh").args(["-c", &script]).status().unwrap();
    }

    /// Ends the process at once, with no chance to clean up.
    pub fn kill(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }

    #[track_caller]
    pub fn wait_for_exit(&mut self) -> ExitStatus {
        wait_for("the process to exit", || self.exit_status())
    }

    /// A number from `/proc/PID/status`, such as `Threads`.
    pub fn proc_status(&self, field: &str) -> u64 {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.id())).unwrap();
        let prefix = format!("{field}:");
        let rest = status.lines().find_map(|line| line.strip_prefix(&prefix));

        let number = rest.unwrap().split_whitespace().next().unwrap();
        number.parse().unwrap()
    }

    fn exit_status(&mut self) -> Option<ExitStatus> {
        self.child.try_wait().unwrap()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if self.exit_status().is_some() {
            return;
        }

        // This signal lets a server remove its socket and end its own children.
        self.signal("TERM");
        if poll(|| self.exit_status()).is_none() {
            self.kill();
        }
    }
}

impl OutputLines {
    #[track_caller]
    pub fn wait_for_line(&self) -> String {
        match self.receiver.recv_timeout(TIMEOUT) {
            Ok(line) => line,
            Err(RecvTimeoutError::Timeout) => panic!("gave up waiting for a line of output"),
            Err(RecvTimeoutError::Disconnected) => panic!("the process has ended"),
        }
    }
}
