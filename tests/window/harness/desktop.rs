//! A private display server with a home folder of its own.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use tempfile::TempDir;

use super::{Process, wait_until};

const WAYLAND_SOCKET: &str = "wayland-1";
const UNPRIVILEGED_USER: u32 = 65_534;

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

        Desktop::start_compositor(command, home)
    }

    /// Starts a headless sway, whose windows float. Unlike weston, it can scale by a fraction.
    pub fn sway(size: &str, scale: f32) -> Desktop {
        let home = TempDir::new().unwrap();
        let config = home.path().join("sway.conf");
        let output = format!("output * mode {size} scale {scale}");
        let floating = "for_window [app_id=wuzi] floating enable";
        fs::write(&config, format!("xwayland disable\n{output}\n{floating}\n")).unwrap();

        let mut command = Command::new("sway");
        command.arg("--config").arg(config);
        command.env("WLR_BACKENDS", "headless");
        command.env("WLR_RENDERER", "pixman");
        command.env("XDG_RUNTIME_DIR", home.path());

        // sway does not run as root.
        if home.path().metadata().unwrap().uid() == 0 {
            fs::set_permissions(&home, Permissions::from_mode(0o1777)).unwrap();
            command.uid(UNPRIVILEGED_USER).gid(UNPRIVILEGED_USER);
        }

        Desktop::start_compositor(command, home)
    }

    fn start_compositor(mut command: Command, home: TempDir) -> Desktop {
        let server = Process::start(command.stderr(Stdio::null()));
        let socket = home.path().join(WAYLAND_SOCKET);
        wait_until("the compositor's socket", || socket.exists());

        Desktop {
            _server: server,
            display_variable: "WAYLAND_DISPLAY",
            display_name: WAYLAND_SOCKET.to_owned(),
            home,
        }
    }

    /// Starts a window manager on X11. It keeps these many pixels at the top free, as for a panel.
    pub fn start_window_manager(&self, panel_height: u32) -> Process {
        let margins = format!("<margins><top>{panel_height}</top></margins>");
        let click_to_focus = r#"<mouse><context name="Client"><mousebind button="Left" action="Press">
            <action name="Focus"/></mousebind></context></mouse>"#;
        let config = format!("<openbox_config>{margins}{click_to_focus}</openbox_config>");
        self.write_file("openbox.xml", config);

        let mut command = self.command("openbox");
        command.args(["--config-file", "openbox.xml", "--startup", "touch ready"]);
        let window_manager = Process::start(command.stderr(Stdio::null()));

        self.wait_for_file("ready");
        window_manager
    }

    /// Writes a shell script that stands in for a program. Returns a `PATH` that finds it.
    pub fn stand_in_for(&self, program: &str, script: &str) -> String {
        self.write_file(program, format!("#!/bin/sh\n{script}\n"));
        self.run(&format!("chmod +x {program}"));

        let usual_path = std::env::var("PATH").unwrap();
        format!("{}:{usual_path}", self.home().display())
    }

    pub fn home(&self) -> &Path {
        self.home.path()
    }

    /// The full path of something in the home folder.
    pub fn path(&self, relative_path: &str) -> PathBuf {
        self.home().join(relative_path)
    }

    pub fn write_file(&self, relative_path: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(relative_path), contents).unwrap();
    }

    pub fn read_file(&self, relative_path: &str) -> Vec<u8> {
        fs::read(self.path(relative_path)).unwrap()
    }

    #[track_caller]
    pub fn wait_for_file(&self, relative_path: &str) {
        wait_until(relative_path, || self.path(relative_path).exists());
    }

    /// A command that sees this desktop, and nothing of the user's own.
    pub fn command(&self, program: &str) -> Command {
        // Without an address, libdbus would start a bus, and that the machine's own file dialog.
        let missing_bus = format!("unix:path={}", self.path("no-bus").display());

        let mut command = Command::new(program);
        command
            .current_dir(self.home())
            .env_clear()
            .env("PATH", std::env::var_os("PATH").unwrap())
            .env("LANG", "C.UTF-8")
            .env("HOME", self.home())
            .env("XDG_RUNTIME_DIR", self.home())
            .env("DBUS_SESSION_BUS_ADDRESS", missing_bus)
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
