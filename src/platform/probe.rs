//! Lets the end-to-end tests look inside the running program and provoke faults. Release builds
//! leave it out.
//!
//! With `WUZI_PROBE` set, each line on standard input is a command. The answer to each is the
//! program's state, as one line of JSON.

use std::collections::BTreeMap;

use serde::Serialize;
use wgpu::CurrentSurfaceTexture;
use winit::application::ApplicationHandler;
use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::event::{DeviceId, Touch, TouchPhase, WindowEvent};
use winit::event_loop::{ActiveEventLoop, EventLoopProxy};

use super::app_window::AppWindow;
use super::event_handler::EventHandler;
use super::presenter::Presenter;
use super::{UserEvent, tasks};
use crate::app::App;
use crate::game::Point;
use crate::scene::Pos;
use crate::task::{self, Reporter, Update};
use crate::toolkit::node::NodeKind;
use crate::toolkit::semantics::Id;
use crate::ui::node::Node;
use crate::ui::{NextFrame, Ui, phrases};

/// A surface fault strikes this many times in a row, which is more often than one frame tries.
const FAULT_REPEATS: usize = 3;

/// The answer to a command. The names of the fields are the keys of the JSON.
#[derive(Serialize)]
struct State<'a> {
    /// Whether the window shows the current state, and nothing is moving.
    at_rest: bool,
    frames: u64,
    size: [u32; 2],
    scale: f64,
    adapter: Option<String>,
    faults_left: Option<usize>,
    /// The moves of the live game.
    moves: String,
    /// The title of the dialog on top.
    dialog: Option<&'a str>,
    tab: String,
    setup: String,
    /// The stones on the board that the tab shows.
    shown: String,
    texts: Vec<&'a str>,
    /// The point that solves the current exercise.
    key: Option<String>,
    clocks: Option<[u64; 2]>,
    offers: Vec<String>,
    /// The number of games in the library, once it has been read.
    games: Option<usize>,
    /// The text of the toast.
    message: Option<String>,
    lacks_glyphs: bool,
    pitch: f64,
    /// Where to click for each control and each point of the board, by its name.
    places: BTreeMap<String, [i32; 2]>,
}

#[derive(Clone, Copy)]
pub enum SurfaceFault {
    Lost,
    Outdated,
    Suboptimal,
    Timeout,
    /// This is what wgpu does when the driver has lost the device.
    Panic,
}

impl SurfaceFault {
    fn from_name(name: &str) -> SurfaceFault {
        match name {
            "lost" => SurfaceFault::Lost,
            "outdated" => SurfaceFault::Outdated,
            "suboptimal" => SurfaceFault::Suboptimal,
            "panic" => SurfaceFault::Panic,
            _ => SurfaceFault::Timeout,
        }
    }

    /// What the surface gives with this fault, in place of the result of `acquire`.
    pub fn instead_of(
        self,
        acquire: impl FnOnce() -> CurrentSurfaceTexture,
    ) -> CurrentSurfaceTexture {
        match self {
            SurfaceFault::Lost => CurrentSurfaceTexture::Lost,
            SurfaceFault::Outdated => CurrentSurfaceTexture::Outdated,
            SurfaceFault::Timeout => CurrentSurfaceTexture::Timeout,
            SurfaceFault::Panic => panic!("the probe asked for it"),
            SurfaceFault::Suboptimal => match acquire() {
                CurrentSurfaceTexture::Success(frame) => CurrentSurfaceTexture::Suboptimal(frame),
                other => other,
            },
        }
    }
}

/// Starts passing the commands on standard input to the event loop, if `WUZI_PROBE` is set.
pub fn listen(proxy: EventLoopProxy<UserEvent>) {
    if std::env::var_os("WUZI_PROBE").is_none() {
        return;
    }

    let forward = move |update| {
        if let Update::Item(command) = update
            && proxy.send_event(UserEvent::Probe(command)).is_err()
        {
            log::debug!("a probe command came after the event loop had ended");
        }
    };
    task::spawn("probe", forward, read_commands).detach();
}

/// Carries out a command, and prints the state.
pub fn run_command(handler: &mut EventHandler, event_loop: &ActiveEventLoop, command: &str) {
    let window_id = open_window(&mut handler.app_window).window.id();
    let mut send = |event| handler.window_event(event_loop, window_id, event);
    let words: Vec<&str> = command.split_whitespace().collect();

    match words[..] {
        ["state"] => {}
        ["surface", fault] => {
            presenter(handler).faults = vec![SurfaceFault::from_name(fault); FAULT_REPEATS];
        }
        ["destroy-device"] => presenter(handler).gpu.device.destroy(),
        ["break-ai"] => handler.tasks.find_move = |_, _, _| panic!("the probe asked for it"),
        ["panic"] => panic!("the probe asked for it"),
        ["mend-ai"] => handler.tasks.find_move = tasks::find_move,
        ["resized", width, height] => {
            let size = PhysicalSize::new(number(width), number(height));
            send(WindowEvent::Resized(size.cast()));
        }
        ["drop", path] => send(WindowEvent::DroppedFile(path.into())),
        ["tap", x, y] => {
            let location = PhysicalPosition::new(number(x), number(y));
            send(touch(TouchPhase::Started, location));
            send(touch(TouchPhase::Ended, location));
        }
        _ => panic!("unknown probe command {command:?}"),
    }

    let state = state(open_window(&mut handler.app_window), &handler.app);
    let json = serde_json::to_string(&state).expect("the state is plain data");
    println!("{json}");
}

fn read_commands(reporter: &Reporter<String>) {
    for line in std::io::stdin().lines().map_while(Result::ok) {
        reporter.report(line);
    }
}

fn open_window(window: &mut Option<AppWindow>) -> &mut AppWindow {
    window.as_mut().expect("the window is open")
}

fn presenter(handler: &mut EventHandler) -> &mut Presenter {
    let window = open_window(&mut handler.app_window);
    window.presenter.as_mut().expect("the window has a device")
}

fn number(word: &str) -> f64 {
    word.parse().expect("the argument is a number")
}

fn touch(phase: TouchPhase, location: PhysicalPosition<f64>) -> WindowEvent {
    WindowEvent::Touch(Touch {
        device_id: DeviceId::dummy(),
        phase,
        location,
        force: None,
        id: 0,
    })
}

fn state<'a>(window: &'a mut AppWindow, app: &App) -> State<'a> {
    let has_changed = window.ui.has_changed(app);
    let at_rest = !has_changed && window.ui.next_frame() == NextFrame::Never && window.is_shown();

    let ui = &window.ui;
    let screen = ui.screen();
    let presenter = window.presenter.as_ref();
    let live = app.play().live();
    let dialog = screen
        .dialog
        .as_ref()
        .and_then(|dialog| dialog.semantics.as_ref());
    let unsolved = app.exercise().filter(|exercise| !exercise.is_solved());
    let toast = app
        .toast()
        .map(|toast| phrases::toasts::text(ui.translations(), toast));

    State {
        at_rest,
        frames: window.frames,
        size: ui.viewport().size,
        scale: ui.viewport().scale.into(),
        adapter: presenter.map(|presenter| presenter.gpu.describe()),
        faults_left: presenter.map(|presenter| presenter.faults.len()),
        moves: point_names(live.game().moves()).join(" "),
        dialog: dialog.map(|dialog| &*dialog.name),
        tab: format!("{:?}", app.tab()),
        setup: format!("{:?}", live.setup()),
        shown: point_names(screen.diagram.position.placed_points()).join(" "),
        texts: texts(screen.top()),
        key: unsolved.map(|exercise| exercise.answer.point.to_string()),
        clocks: live.shown_seconds(),
        offers: point_names(&screen.diagram.offers),
        games: app.library().total(),
        message: toast.map(|text| text.to_string()),
        lacks_glyphs: ui.text.lacks_glyphs(),
        pitch: screen.board.pitch.into(),
        places: places(ui),
    }
}

fn point_names(points: &[Point]) -> Vec<String> {
    points.iter().map(Point::to_string).collect()
}

fn texts(root: &Node) -> Vec<&str> {
    let mut texts = Vec::new();
    for node in root.walk() {
        match &node.kind {
            NodeKind::Label(label) => texts.push(&*label.content),
            NodeKind::Field(field) => texts.push(&*field.text),
            _ => {}
        }
    }

    texts
}

fn places(ui: &Ui) -> BTreeMap<String, [i32; 2]> {
    let screen = ui.screen();
    let pixel = |pos: Pos| [pos.x as i32, pos.y as i32];

    let mut places = BTreeMap::new();
    for (node, control) in screen.top().semantic_nodes() {
        let Id(group, number) = control.id;
        let name = format!("{group}-{number}");
        places.insert(name, pixel(node.placed.rect.centre()));
    }
    for point in screen.board.size.points() {
        places.insert(point.to_string(), pixel(screen.board.centre(point)));
    }

    places
}
