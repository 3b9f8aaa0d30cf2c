//! The running game. Input goes in through the display server; its probe says where things are.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{ChildStdout, Stdio};

use serde_json::Value;

use crate::harness::desktop::{Desktop, Process, Screenshot, wait_for};

pub struct Wuzi<'a> {
    pub process: Process,
    /// Its id on X11.
    pub window: String,
    desktop: &'a Desktop,
    answers: Lines<BufReader<ChildStdout>>,
}

impl<'a> Wuzi<'a> {
    pub fn launch(desktop: &'a Desktop, arguments: &str, environment: &[(&str, &str)]) -> Wuzi<'a> {
        let mut command = desktop.command(env!("CARGO_BIN_EXE_wuzi"));
        command
            .args(arguments.split_whitespace())
            .env("WUZI_PROBE", "1")
            .envs(environment.iter().copied());
        let mut process = Process::start(command.stdin(Stdio::piped()).stdout(Stdio::piped()));
        let answers = BufReader::new(process.0.stdout.take().unwrap()).lines();
        let mut wuzi = Wuzi {
            process,
            window: String::new(),
            desktop,
            answers,
        };
        wuzi.wait("the first frame", |state| state["frames"] != 0);
        wuzi
    }

    pub fn on_x11(desktop: &'a Desktop, arguments: &str, environment: &[(&str, &str)]) -> Wuzi<'a> {
        let mut wuzi = Wuzi::launch(desktop, arguments, environment);
        wuzi.window = wait_for("the window", || {
            desktop.try_run("xdotool search --onlyvisible --class wuzi")
        });
        wuzi.drive("windowfocus --sync WINDOW");
        wuzi
    }

    /// Leaves the answer unread.
    pub fn tell(&mut self, command: &str) {
        writeln!(self.process.0.stdin.as_mut().unwrap(), "{command}").unwrap();
    }

    pub fn ask(&mut self, command: &str) -> Value {
        self.tell(command);
        serde_json::from_str(&self.answers.next().expect("the program has ended").unwrap()).unwrap()
    }

    #[track_caller]
    pub fn wait(&mut self, what: &str, holds: impl Fn(&Value) -> bool) -> Value {
        wait_for(what, || Some(self.ask("state")).filter(&holds))
    }

    /// Waits until `key` has this value and the picture is at rest.
    #[track_caller]
    pub fn expect(&mut self, key: &str, value: impl Into<Value>) -> Value {
        let value = value.into();
        self.wait(&format!("{key} to be {value}"), |state| {
            state[key] == value && state["at_rest"] == true
        })
    }

    #[track_caller]
    pub fn expect_message(&mut self, part: &str) -> Value {
        self.wait(part, |state| {
            state["message"]
                .as_str()
                .is_some_and(|message| message.contains(part))
        })
    }

    /// Waits until a text on the screen starts so.
    #[track_caller]
    pub fn expect_text(&mut self, start: &str) -> Value {
        self.wait(start, |state| {
            state["texts"]
                .as_array()
                .unwrap()
                .iter()
                .any(|it| it.as_str().unwrap().starts_with(start))
        })
    }

    #[track_caller]
    pub fn expect_title(&self, title: &str) {
        wait_for(title, || {
            (self.drive("getwindowname WINDOW") == title).then_some(())
        });
    }

    #[track_caller]
    pub fn drive(&self, xdotool: &str) -> String {
        self.desktop.run(&format!(
            "xdotool {}",
            xdotool.replace("WINDOW", &self.window)
        ))
    }

    /// Of a point such as `h8`, or a control such as `undo-0`.
    pub fn place_of(&mut self, name: &str) -> [i64; 2] {
        wait_for(name, || {
            serde_json::from_value(self.ask("state")["places"][name].take()).ok()
        })
    }

    pub fn click(&mut self, name: &str) {
        let [x, y] = self.place_of(name);
        self.drive(&format!(
            "mousemove --window WINDOW {x} {y} click --delay 0 1"
        ));
    }

    pub fn tap(&mut self, name: &str) {
        let command = self.tap_command(name);
        self.ask(&command);
    }

    pub fn tap_command(&mut self, name: &str) -> String {
        let [x, y] = self.place_of(name);
        format!("tap {x} {y}")
    }

    pub fn resize(&mut self, width: u32, height: u32) {
        self.drive(&format!("windowsize WINDOW {width} {height}"));
        self.expect("size", [width, height]);
    }

    /// Waits until the screen shows these materials at these points.
    #[track_caller]
    pub fn expect_to_see(&mut self, points: &str, materials: &str) {
        wait_for(&format!("{materials} at {points}"), || {
            // Beside the point, clear of the lines and of the last move's mark.
            let offset = self.ask("state")["pitch"].as_f64().unwrap() as i64 / 5;
            let screenshot = Screenshot::of_x11_window(self.desktop, &self.window)?;
            let seen = points.split(' ').map(|name| {
                screenshot.material_at(self.place_of(name).map(|along| along + offset))
            });
            seen.eq(materials.chars()).then_some(())
        });
    }

    /// A figure from `/proc/PID/status`.
    pub fn status(&self, field: &str) -> u64 {
        let status =
            std::fs::read_to_string(format!("/proc/{}/status", self.process.0.id())).unwrap();
        status
            .lines()
            .find_map(|line| {
                line.strip_prefix(field)?
                    .split_whitespace()
                    .nth(1)?
                    .parse()
                    .ok()
            })
            .unwrap()
    }

    #[track_caller]
    pub fn expect_clean_exit(&mut self) {
        assert!(wait_for("the exit", || self.process.0.try_wait().unwrap()).success());
    }
}

pub fn moves(state: &Value) -> Vec<String> {
    state["moves"]
        .as_str()
        .unwrap()
        .split_whitespace()
        .map(str::to_owned)
        .collect()
}
