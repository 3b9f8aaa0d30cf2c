//! A private desktop, and the tools that drive it.

use std::io::{BufRead, BufReader, Cursor};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;

/// Only a broken program, never a slow machine, should take this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// A child that ends with its test.
pub struct Process(pub Child);

impl Process {
    pub fn start(command: &mut Command) -> Process {
        Process(
            command
                .spawn()
                .unwrap_or_else(|error| panic!("{command:?}: {error}; scripts/test installs it")),
        )
    }

    pub fn signal(&self, name: &str) {
        Command::new("sh")
            .args(["-c", &format!("kill -s {name} {}", self.0.id())])
            .status()
            .unwrap();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // A polite signal, so that servers remove their sockets and end their own children.
        if let Ok(None) = self.0.try_wait() {
            self.signal("TERM");
        }
        self.0.wait().unwrap();
    }
}

#[track_caller]
pub fn wait_for<T>(what: &str, mut found: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + PATIENCE;
    loop {
        if let Some(found) = found() {
            return found;
        }
        assert!(Instant::now() < deadline, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(4));
    }
}

pub struct Desktop {
    _server: Process,
    /// The variable that names the display, and its value.
    display: (&'static str, String),
    home: TempDir,
}

impl Desktop {
    pub fn x11(size: &str) -> Desktop {
        let mut command = Command::new("Xvfb");
        command.args([
            "-displayfd",
            "1",
            "-noreset",
            "-screen",
            "0",
            &format!("{size}x24"),
        ]);
        let mut server = Process::start(command.stdout(Stdio::piped()).stderr(Stdio::null()));
        let number = BufReader::new(server.0.stdout.take().unwrap())
            .lines()
            .next()
            .unwrap()
            .unwrap();
        Desktop {
            _server: server,
            display: ("DISPLAY", format!(":{number}")),
            home: TempDir::new().unwrap(),
        }
    }

    pub fn wayland(scale: u32) -> Desktop {
        let (home, mut command) = (TempDir::new().unwrap(), Command::new("weston"));
        // --debug allows screenshots. weston 10's pixman renderer crashes when the title bar's memory pool grows.
        command.args([
            "--backend=headless-backend.so",
            "--use-gl",
            "--no-config",
            "--debug",
            "--socket=wayland",
        ]);
        command.args([
            "--width=1280",
            "--height=900",
            "--idle-time=0",
            &format!("--scale={scale}"),
        ]);
        let server = Process::start(
            command
                .env("XDG_RUNTIME_DIR", home.path())
                .stderr(Stdio::null()),
        );
        wait_for("weston", || {
            home.path().join("wayland").exists().then_some(())
        });
        Desktop {
            _server: server,
            display: ("WAYLAND_DISPLAY", "wayland".to_owned()),
            home,
        }
    }

    pub fn home(&self) -> &Path {
        self.home.path()
    }

    /// A command that sees this desktop, and nothing of the user's own.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .env_clear()
            .env("PATH", std::env::var_os("PATH").unwrap())
            .env("LANG", "C.UTF-8")
            .current_dir(self.home());
        command
            .env("HOME", self.home())
            .env("XDG_RUNTIME_DIR", self.home())
            .env(self.display.0, &self.display.1);
        command
    }

    /// What the command printed, if it succeeded. Its words are parted by spaces.
    pub fn try_run(&self, line: &str) -> Option<String> {
        let mut words = line.split(' ');
        let output = self.command(words.next()?).args(words).output();
        let output =
            output.unwrap_or_else(|error| panic!("{line}: {error}; scripts/test installs it"));
        output
            .status
            .success()
            .then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }

    #[track_caller]
    pub fn run(&self, line: &str) -> String {
        self.try_run(line)
            .unwrap_or_else(|| panic!("{line} failed"))
    }
}

/// What is really on the screen.
pub struct Screenshot {
    width: usize,
    pub pixels: Vec<[u8; 3]>,
}

impl Screenshot {
    /// `None` while the window is not on the screen.
    pub fn of_x11_window(desktop: &Desktop, window: &str) -> Option<Screenshot> {
        let dump = desktop
            .command("xwd")
            .args(["-silent", "-id", window])
            .output()
            .unwrap();
        let dump = dump.status.success().then_some(dump.stdout)?;
        // XWD: a header of big-endian words, a table of 12-byte colours, and then the pixels as BGRX.
        let word =
            |index: usize| u32::from_be_bytes(dump[4 * index..][..4].try_into().unwrap()) as usize;
        assert_eq!(word(11), 32, "bits to a pixel");
        let pixels = dump[word(0) + 12 * word(19)..]
            .chunks(4)
            .map(|it| [it[2], it[1], it[0]])
            .collect();
        Some(Screenshot {
            width: word(12) / 4,
            pixels,
        })
    }

    pub fn of_weston(desktop: &Desktop) -> Screenshot {
        let folder = TempDir::new().unwrap();
        assert!(
            desktop
                .command("weston-screenshooter")
                .current_dir(&folder)
                .status()
                .unwrap()
                .success()
        );
        let file = std::fs::read(
            std::fs::read_dir(&folder)
                .unwrap()
                .next()
                .unwrap()
                .unwrap()
                .path(),
        )
        .unwrap();
        let mut reader = png::Decoder::new(Cursor::new(file)).read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut bytes).unwrap();
        let pixels = bytes
            .chunks(frame.color_type.samples())
            .map(|it| [it[0], it[1], it[2]])
            .collect();
        Screenshot {
            width: frame.width as usize,
            pixels,
        }
    }

    /// `'X'` for slate, `'O'` for shell, `'.'` for wood, and `'?'` for anything else.
    pub fn material_at(&self, [x, y]: [i64; 2]) -> char {
        match self
            .pixels
            .get(y as usize * self.width + x as usize)
            .copied()
            .unwrap_or_default()
        {
            [10..90, 10..90, 10..90] => 'X',
            [150..=255, 150..=255, 150..=255] => 'O',
            [180..=255, 130..=255, 60..150] => '.',
            _ => '?',
        }
    }
}
