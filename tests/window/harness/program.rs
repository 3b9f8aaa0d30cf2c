//! Drives the running program.
//!
//! Input goes in through the display server, as a user's would. The program's probe reports its
//! state, says where the controls are, and provokes faults.

use std::process::Stdio;
use std::time::Duration;

use serde_json::Value;

use super::process::OutputLines;
use super::{Cell, Desktop, Process, Screenshot, State, wait_for, wait_until};

const FOCUS_CLICK_TIME: Duration = Duration::from_millis(350);

pub struct Wuzi<'a> {
    pub process: Process,
    desktop: &'a Desktop,
    /// The window's id on X11, once it has been looked up.
    window_id: Option<String>,
    probe_replies: OutputLines,
}

impl<'a> Wuzi<'a> {
    /// Starts the program on an X11 desktop, and gives its window the keyboard.
    pub fn start(desktop: &'a Desktop, arguments: &str) -> Wuzi<'a> {
        Wuzi::start_with_env(desktop, arguments, &[])
    }

    pub fn start_with_env(desktop: &'a Desktop, arguments: &str, env: &[(&str, &str)]) -> Wuzi<'a> {
        let mut wuzi = Wuzi::spawn(desktop, arguments, env);

        let search = || desktop.try_run("xdotool search --onlyvisible --class wuzi");
        wuzi.window_id = Some(wait_for("the window", search));
        wuzi.xdotool("windowfocus --sync WINDOW");

        // The reply shows that the program is awake to see the focus. A click right after that
        // would be taken for the one that gave it.
        wuzi.state();
        std::thread::sleep(FOCUS_CLICK_TIME);

        wuzi
    }

    /// Starts the program without looking for its window, so only the probe can drive it. This
    /// works on Wayland too, and beside another copy of the program.
    pub fn start_probe_only(desktop: &'a Desktop, arguments: &str) -> Wuzi<'a> {
        Wuzi::spawn(desktop, arguments, &[])
    }

    fn spawn(desktop: &'a Desktop, arguments: &str, env: &[(&str, &str)]) -> Wuzi<'a> {
        let mut command = desktop.command(env!("CARGO_BIN_EXE_wuzi"));
        command
            .args(arguments.split_whitespace())
            .env("WUZI_PROBE", "1")
            .envs(env.iter().copied())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped());

        let mut process = Process::start(&mut command);
        let probe_replies = process.output_lines();
        let mut wuzi = Wuzi {
            process,
            desktop,
            window_id: None,
            probe_replies,
        };

        wuzi.wait_until("the first frame", |state| state.frames() > 0);
        wuzi
    }
}

/// Talking to the probe.
impl Wuzi<'_> {
    /// Sends a command to the probe, and returns the state after it.
    #[track_caller]
    pub fn probe(&mut self, command: &str) -> State {
        self.send_to_probe(command);
        State::from_json(&self.probe_replies.wait_for_line())
    }

    /// Sends a command and leaves its reply unread, so later replies will be out of step.
    pub fn send_to_probe(&mut self, command: &str) {
        self.process.write_line(command);
    }

    #[track_caller]
    pub fn state(&mut self) -> State {
        self.probe("state")
    }

    /// Waits until a point or a control is shown, and returns its centre.
    #[track_caller]
    fn position(&mut self, name: &str) -> [i64; 2] {
        wait_for(name, || self.state().position(name))
    }
}

/// Acting as the user. A `name` is a point such as `h8`, or a control such as `undo-0`.
impl Wuzi<'_> {
    /// Runs xdotool, with `WINDOW` in the arguments standing for the program's window.
    #[track_caller]
    pub fn xdotool(&self, arguments: &str) -> String {
        let arguments = arguments.replace("WINDOW", self.window_id());
        self.desktop.run(&format!("xdotool {arguments}"))
    }

    /// Presses keys one after another, as in `Left ctrl+z`.
    #[track_caller]
    pub fn press(&self, keys: &str) {
        self.xdotool(&format!("key {keys}"));
    }

    #[track_caller]
    pub fn click(&mut self, name: &str) {
        let [x, y] = self.position(name);
        let arguments = format!("mousemove --window WINDOW {x} {y} click --delay 0 1");
        self.xdotool(&arguments);
    }

    #[track_caller]
    pub fn click_each(&mut self, names: &[&str]) {
        for name in names {
            self.click(name);
        }
    }

    /// Touches the screen. The touch comes from the probe, and not from the display server.
    #[track_caller]
    pub fn tap(&mut self, name: &str) {
        let command = self.tap_command(name);
        self.probe(&command);
    }

    #[track_caller]
    pub fn tap_command(&mut self, name: &str) -> String {
        let [x, y] = self.position(name);
        format!("tap {x} {y}")
    }

    /// Resizes the window, and waits until the picture has followed.
    #[track_caller]
    pub fn resize(&mut self, width: u32, height: u32) {
        self.xdotool(&format!("windowsize WINDOW {width} {height}"));
        self.expect("size", [width, height]);
    }

    /// Where the window's top left corner is on the screen.
    pub fn corner(&self) -> [u32; 2] {
        let report = self
            .desktop
            .run(&format!("xwininfo -id {}", self.window_id()));

        ["Absolute upper-left X:", "Absolute upper-left Y:"].map(|label| {
            let (_, rest) = report.split_once(label).unwrap();
            rest.split_whitespace().next().unwrap().parse().unwrap()
        })
    }

    /// Quits by the keyboard, and checks that the program exits cleanly.
    #[track_caller]
    pub fn quit(mut self) {
        self.press("ctrl+q");
        self.expect_clean_exit();
    }

    fn window_id(&self) -> &str {
        let window_id = self.window_id.as_deref();
        window_id.expect("only the probe can drive this program")
    }
}

/// Waiting for results. A method that returns a state returns the one that met its condition.
impl Wuzi<'_> {
    #[track_caller]
    pub fn wait_until(&mut self, description: &str, condition: impl Fn(&State) -> bool) -> State {
        wait_for(description, || {
            let state = self.state();
            condition(&state).then_some(state)
        })
    }

    /// Waits until the state has this value for `key`, and the picture is at rest.
    #[track_caller]
    pub fn expect(&mut self, key: &str, value: impl Into<Value>) -> State {
        let value = value.into();
        self.wait_until(&format!("{key} to be {value}"), |state| {
            state[key] == value && state.is_at_rest()
        })
    }

    /// Waits until the live game has this many moves.
    #[track_caller]
    pub fn expect_move_count(&mut self, count: usize) -> State {
        self.wait_until(&format!("{count} moves"), |state| {
            state.moves().len() == count
        })
    }

    /// Waits for a toast that contains `part`.
    #[track_caller]
    pub fn expect_toast(&mut self, part: &str) -> State {
        self.wait_until(part, |state| {
            let toast = state["message"].as_str();
            toast.is_some_and(|toast| toast.contains(part))
        })
    }

    /// Waits for a text on the screen that starts with `prefix`.
    #[track_caller]
    pub fn expect_text(&mut self, prefix: &str) -> State {
        self.wait_until(prefix, |state| {
            state.texts().any(|text| text.starts_with(prefix))
        })
    }

    #[track_caller]
    pub fn expect_title(&self, title: &str) {
        wait_until(title, || self.xdotool("getwindowname WINDOW") == title);
    }

    /// Waits until a screenshot shows each of these points as given.
    #[track_caller]
    pub fn expect_on_screen(&mut self, cells: &[(&str, Cell)]) {
        let description = format!("the screen to show {cells:?}");
        wait_until(&description, || self.is_on_screen(cells));
    }

    fn is_on_screen(&mut self, cells: &[(&str, Cell)]) -> bool {
        // This reads a pixel beside each point, clear of the lines and the last move's mark.
        let offset = self.state().pitch() as usize / 4;
        let Some(screenshot) = Screenshot::from_x11_window(self.desktop, self.window_id()) else {
            return false;
        };

        cells.iter().all(|&(point, cell)| {
            let [x, y] = self.position(point);
            screenshot.cell_at(x as usize + offset, y as usize + offset) == Some(cell)
        })
    }

    #[track_caller]
    pub fn expect_clean_exit(&mut self) {
        let status = self.process.wait_for_exit();
        assert!(status.success(), "{status}");
    }
}
