//! Lets the end-to-end tests look inside the running program and provoke faults. No release build holds it.
//!
//! With `WUZI_PROBE` set, each line on standard input is a command, and is answered by the state as a line of JSON.

use serde_json::{Map, Value, json};
use wgpu::CurrentSurfaceTexture;
use winit::application::ApplicationHandler;
use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::event::{DeviceId, Touch, TouchPhase, WindowEvent};
use winit::event_loop::{ActiveEventLoop, EventLoopProxy};

use super::app_window::AppWindow;
use super::event_handler::EventHandler;
use super::{UserEvent, tasks};
use crate::app::App;
use crate::game::Point;
use crate::scene::Pos;
use crate::ui::{NextFrame, NodeKind};

#[derive(Clone, Copy)]
pub enum SurfaceFault {
    Lost,
    Outdated,
    Suboptimal,
    Timeout,
}

impl SurfaceFault {
    pub fn instead_of(
        self,
        acquire: impl FnOnce() -> CurrentSurfaceTexture,
    ) -> CurrentSurfaceTexture {
        match self {
            SurfaceFault::Lost => CurrentSurfaceTexture::Lost,
            SurfaceFault::Outdated => CurrentSurfaceTexture::Outdated,
            SurfaceFault::Timeout => CurrentSurfaceTexture::Timeout,
            SurfaceFault::Suboptimal => match acquire() {
                CurrentSurfaceTexture::Success(frame) => CurrentSurfaceTexture::Suboptimal(frame),
                other => other,
            },
        }
    }
}

pub fn listen(proxy: EventLoopProxy<UserEvent>) {
    if std::env::var_os("WUZI_PROBE").is_some() {
        let forward = move |line| proxy.send_event(UserEvent::Probe(line)).ok();
        std::thread::spawn(move || {
            std::io::stdin()
                .lines()
                .map_while(Result::ok)
                .try_for_each(forward)
        });
    }
}

pub fn obey(shell: &mut EventHandler, event_loop: &ActiveEventLoop, command: &str) {
    let stage = shell.stage.as_mut().expect("the window is open");
    let (id, words) = (
        stage.window.id(),
        command.split_whitespace().collect::<Vec<_>>(),
    );
    let number = |index: usize| words[index].parse::<f64>().expect("a number");
    match words[..] {
        ["state"] => {}
        ["surface", fault] => {
            let fault = match fault {
                "lost" => SurfaceFault::Lost,
                "outdated" => SurfaceFault::Outdated,
                "suboptimal" => SurfaceFault::Suboptimal,
                _ => SurfaceFault::Timeout,
            };
            // More in a row than one frame tries.
            stage.presenter.as_mut().expect("a device").faults = vec![fault; 3];
        }
        ["destroy-device"] => stage
            .presenter
            .as_ref()
            .expect("a device")
            .gpu
            .device
            .destroy(),
        ["break-ai"] => shell.tasks.find_move = |_, _| panic!("the probe asked for it"),
        ["mend-ai"] => shell.tasks.find_move = tasks::find_move,
        ["resized", _, _] => {
            shell.window_event(
                event_loop,
                id,
                WindowEvent::Resized(PhysicalSize::new(number(1), number(2)).cast()),
            );
        }
        ["drop", path] => shell.window_event(event_loop, id, WindowEvent::DroppedFile(path.into())),
        ["tap", _, _] => {
            for phase in [TouchPhase::Started, TouchPhase::Ended] {
                let location = PhysicalPosition::new(number(1), number(2));
                let touch = Touch {
                    device_id: DeviceId::dummy(),
                    phase,
                    location,
                    force: None,
                    id: 0,
                };
                shell.window_event(event_loop, id, WindowEvent::Touch(touch));
            }
        }
        _ => panic!("unknown probe command {command:?}"),
    }
    println!(
        "{}",
        state(
            shell.stage.as_mut().expect("the window is open"),
            &shell.app
        )
    );
}

fn state(stage: &mut AppWindow, app: &App) -> Value {
    let at_rest =
        !stage.ui.has_changed(app) && stage.ui.next_frame() == NextFrame::Never && stage.is_shown();
    let (screen, game) = (stage.ui.screen(), app.play().live().game());
    let place = |pos: Pos| json!([pos.x as i32, pos.y as i32]);
    let controls = screen.top().semantic_nodes().map(|(node, it)| {
        (
            format!("{}-{}", it.id.0, it.id.1),
            place(node.placed.rect.centre()),
        )
    });
    let points = screen
        .board
        .size
        .points()
        .map(|point| (point.to_string(), place(screen.board.centre(point))));
    json!({
        "at_rest": at_rest,
        "frames": stage.frames,
        "size": stage.ui.viewport().size,
        "scale": stage.ui.viewport().scale,
        "adapter": stage.presenter.as_ref().map(|presenter| presenter.gpu.describe()),
        "faults_left": stage.presenter.as_ref().map(|presenter| presenter.faults.len()),
        "moves": game.moves().iter().map(Point::to_string).collect::<Vec<_>>().join(" "),
        "dialog": screen.dialog.as_ref().and_then(|dialog| Some(&*dialog.semantics.as_ref()?.name)),
        "tab": format!("{:?}", app.tab()),
        "setup": format!("{:?}", app.play().live().setup()),
        "shown": screen.diagram.position.order().iter().map(Point::to_string).collect::<Vec<_>>().join(" "),
        "texts": screen.top().walk().filter_map(|node| if let NodeKind::Label(it) = &node.kind { Some(&*it.content) } else { None }).collect::<Vec<_>>(),
        "key": app.exercise().filter(|drill| !drill.is_solved()).map(|drill| drill.answer.point.to_string()),
        "clocks": app.play().live().shown_seconds(), "offers": screen.diagram.offers.iter().map(Point::to_string).collect::<Vec<_>>(), "games": app.library().total(),
        "message": app.toast().map(|message| stage.ui.translations().toast(message).to_string()),
        "lacks_glyphs": stage.ui.text.lacks_glyphs(),
        "pitch": screen.board.pitch,
        "places": controls.chain(points).collect::<Map<_, _>>(),
    })
}
