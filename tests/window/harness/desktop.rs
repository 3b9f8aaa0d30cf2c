//! A private display server with a home folder of its own.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use tempfile::TempDir;

use super::{Process, wait_until};

const WAYLAND_SOCKET: &str = "wayland";

pub struct Desktop {
    _server: Process,
    /// The environment variable through which programs find the server.
    display_variable: &'static str,
    display_name: String,
    home: TempDir,
}

impl Desktop {
    /// Starts an X server with no window manager. `size` is written like `1400x1000`.
    pub fn x11(size: &str) -> Desktop {
        let mut command = Command::new("Xvfb");
        // The server picks a free display, and prints its number once it is ready.
        command.args(["-displayfd", "1", "-noreset"]);
        command.args(["-screen", "0", &format!("{size}x24")]);
        command.stdout(Stdio::piped()).stderr(Stdio::null());

        let mut server = Process::start(&mut command);
        let display_number = server.output_lines().wait_for_line();

        Desktop {
            _server: server,
            display_variable: "DISPLAY",
            display_name: format!(":{display_number}"),
            home: TempDir::new().unwrap(),
        }
    }

    /// Starts a headless weston, which has no pointer or keyboard.
    pub fn wayland(scale: u32) -> Desktop {
        let home = TempDir::new().unwrap();

        let mut command = Command::new("weston");
        command.args(["--backend=headless-backend.so", "--no-config"]);
        // weston 10's pixman renderer crashes when the title bar's memory pool grows.
        command.arg("--use-gl");
        // Screenshots are allowed only with this flag.
        command.arg("--debug");
        command.args(["--width=1280", "--height=900", "--idle-time=0"]);
        command.arg(format!("--socket={WAYLAND_SOCKET}"));
        command.arg(format!("--scale={scale}"));
        command.env("XDG_RUNTIME_DIR", home.path());

        let server = Process::start(command.stderr(Stdio::null()));
        let socket = home.path().join(WAYLAND_SOCKET);
        wait_until("weston's socket", || socket.exists());

        Desktop {
            _server: server,
            display_variable: "WAYLAND_DISPLAY",
            display_name: WAYLAND_SOCKET.to_owned(),
            home,
        }
    }

    pub fn home(&self) -> &Path {
        self.home.path()
    }

    /// The full path of something in the home folder.
    pub fn path(&self, relative_path: &str) -> PathBuf {
        self.home().join(relative_path)
    }

    pub fn write_file(&self, relative_path: &str, contents: impl AsRef<[u8]>) {
        std::fs::write(self.path(relative_path), contents).unwrap();
    }

    pub fn read_file(&self, relative_path: &str) -> Vec<u8> {
        std::fs::read(self.path(relative_path)).unwrap()
    }

    #[track_caller]
    pub fn wait_for_file(&self, relative_path: &str) {
        wait_until(relative_path, || self.path(relative_path).exists());
    }

    /// A command that sees this desktop, and nothing of the user's own.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(self.home())
            .env_clear()
            .env("PATH", std::env::var_os("PATH").unwrap())
            .env("LANG", "C.UTF-8")
            .env("HOME", self.home())
            .env("XDG_RUNTIME_DIR", self.home())
            .env(self.display_variable, &self.display_name);
        command
    }

    /// Runs a command line, which is split at each space. Returns what it printed, or `None` if it
    /// failed.
    pub fn try_run(&self, line: &str) -> Option<String> {
        let mut words = line.split(' ');
        let program = words.next()?;

        let output = Process::run(self.command(program).args(words))?;
        Some(String::from_utf8_lossy(&output).trim().to_owned())
    }

    /// Like `try_run`, but the test fails if the command does.
    #[track_caller]
    pub fn run(&self, line: &str) -> String {
        match self.try_run(line) {
            Some(output) => output,
            None => panic!("{line} failed"),
        }
    }

    /// Waits until a command line succeeds and prints exactly this.
    #[track_caller]
    pub fn expect_output(&self, line: &str, expected: &str) {
        wait_until(&format!("`{line}` to print {expected:?}"), || {
            self.try_run(line).as_deref() == Some(expected)
        });
    }
}
