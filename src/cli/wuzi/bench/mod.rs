//! `wuzi bench`: frame times through the real path, from input to the GPU's completion, drawn offscreen.

use std::time::{Duration, Instant};

use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};

use super::{CliError, print};
use crate::app::{Action, App, AppAction, Event, Tab};
use crate::game::{Game, Point, Size};
use crate::model::{DocumentId, GameSetup, Language, LibraryEntry, Mode, Settings, StoreEvent};
use crate::render::{CANVAS_FORMAT, Gpu, GpuError, RenderTarget, Renderer};
use crate::ui::{Input, Ui, Viewport, WHEEL_STEP};

const SIZES: [[u32; 2]; 3] = [[1280, 720], [1920, 1080], [3840, 2160]];
/// Rounds that are not counted, in which pipelines are built and caches fill.
const WARM_UP: u32 = 3;
const LIBRARY_GAMES: i64 = 10_000;
const KINDS: [&str; 4] = ["floor", "hover", "worst", "scroll"];
/// Longer than any animation.
const PAUSE: Duration = Duration::from_secs(1);

#[derive(clap::Args)]
pub struct Options {
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// How many frames of each kind to time at each size
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    rounds: u32,
}

/// A window's worth of state.
struct BenchWindow {
    app: App,
    ui: Ui,
    renderer: Renderer,
    /// What the interface is told the time is.
    clock: Instant,
}

#[derive(Clone, Copy, Default)]
struct Frame {
    total: Duration,
    /// The part of it before the renderer is called.
    build: Duration,
    draw_calls: u32,
    texts_shaped: u64,
    objects_created: u64,
}

pub fn run(options: &Options) -> Result<(), CliError> {
    let gpu = Gpu::headless()?;
    let sizes = SIZES
        .into_iter()
        .filter(|size| size[0] <= gpu.max_texture_size());
    let frames = sizes
        .map(|size| measure(&gpu, size, options.rounds))
        .collect::<Result<Vec<_>, _>>()?;
    if options.json {
        print(
            &json!({"adapter": gpu.describe(), "rounds": options.rounds, "frames": frames})
                .to_string(),
        )
    } else {
        print(&format!(
            "{}, {} rounds. Times in ms: median / 99th percentile.\n{}",
            gpu.describe(),
            options.rounds,
            table(&frames)
        ))
    }
}

fn measure(gpu: &Gpu, size: [u32; 2], rounds: u32) -> Result<Value, GpuError> {
    let (viewport, target) = (
        Viewport { size, scale: 1.0 },
        RenderTarget::new(gpu, size, CANVAS_FORMAT),
    );
    let thumbnail = RenderTarget::new(gpu, [64, 64], CANVAS_FORMAT);
    let (mut playing, mut full) = (
        BenchWindow::new(gpu, viewport, 60, false),
        BenchWindow::new(gpu, viewport, Size::default().area(), true),
    );
    let mut library = BenchWindow::new(gpu, viewport, 40, false).with_library();
    let mut samples = [const { Vec::new() }; KINDS.len()];
    for round in 0..WARM_UP + rounds {
        // Along a row of empty points, so that every frame has a ghost stone to move.
        let pos = playing
            .ui
            .screen()
            .board
            .centre(Point::new(2 + (round % 11) as u8, 1));
        playing.frame(gpu, &target, |_| {})?;
        let hover = playing.frame(gpu, &target, |rig| {
            _ = rig.ui.handle(Input::PointerMoved(pos), &rig.app, rig.clock)
        })?;

        let start = Instant::now();
        playing.renderer.blit_last_frame(&target);
        gpu.wait_until_idle()?;
        let floor = Frame {
            total: start.elapsed(),
            ..Frame::default()
        };

        full.frame(gpu, &thumbnail, |rig| {
            rig.ui.resize(Viewport {
                size: thumbnail.size(),
                ..viewport
            })
        })?;
        full.renderer.clear_caches();
        full.ui.text.clear_cache();
        let worst = full.frame(gpu, &target, |rig| rig.ui.resize(viewport))?;
        let scroll = library.frame(gpu, &target, |rig| {
            _ = rig
                .ui
                .handle(Input::Scroll(WHEEL_STEP), &rig.app, rig.clock)
        })?;
        if round >= WARM_UP {
            samples
                .iter_mut()
                .zip([floor, hover, worst, scroll])
                .for_each(|(frames, frame)| frames.push(frame));
        }
    }
    Ok(report(size, &samples))
}

impl BenchWindow {
    fn new(gpu: &Gpu, viewport: Viewport, stones: usize, move_numbers: bool) -> BenchWindow {
        let settings = Settings {
            move_numbers,
            ..Settings::new(Language::English)
        };
        let app = App::new(
            GameSetup {
                mode: Mode::HotSeat,
                ..GameSetup::default()
            },
            Game::without_five(stones),
            settings,
            0,
        );
        BenchWindow {
            ui: Ui::new(&app, viewport),
            app,
            renderer: Renderer::new(gpu),
            clock: Instant::now(),
        }
    }

    /// Showing a library of its own game, played again every hour.
    fn with_library(mut self) -> BenchWindow {
        let played = |hour| Timestamp::UNIX_EPOCH + SignedDuration::from_hours(hour);
        let entry = |hour| {
            LibraryEntry::new(
                DocumentId::unused(),
                self.app.play().record().record(),
                played(hour),
                &TimeZone::UTC,
            )
        };
        self.app.preload(Event::Store(StoreEvent::Listed(
            (0..LIBRARY_GAMES).map(entry).collect(),
        )));
        self.app
            .update(Action::App(AppAction::Show(Tab::Library)), self.clock);
        self
    }

    fn frame(
        &mut self,
        gpu: &Gpu,
        target: &RenderTarget,
        event: impl FnOnce(&mut BenchWindow),
    ) -> Result<Frame, GpuError> {
        self.clock += PAUSE;
        let (shaped, created, start) = (
            self.ui.text.shaped_count(),
            gpu.created_count(),
            Instant::now(),
        );
        event(self);
        let scene = self.ui.view(&self.app, self.clock);
        let build = start.elapsed();
        let draw_calls = self.renderer.draw(scene, &mut self.ui.text, target)?;
        gpu.wait_until_idle()?;
        let (texts_shaped, objects_created) = (
            self.ui.text.shaped_count() - shaped,
            gpu.created_count() - created,
        );
        Ok(Frame {
            total: start.elapsed(),
            build,
            draw_calls,
            texts_shaped,
            objects_created,
        })
    }
}

fn report([width, height]: [u32; 2], samples: &[Vec<Frame>]) -> Value {
    let mut report = json!({"size": format!("{width}x{height}")});
    for (kind, frames) in KINDS.into_iter().zip(samples) {
        let milliseconds = |part: fn(&Frame) -> Duration, percent: usize| {
            let mut times: Vec<_> = frames.iter().map(part).collect();
            times.sort_unstable();
            times[(times.len() * percent).div_ceil(100) - 1].as_micros() as f64 / 1000.0
        };
        let most = |part: fn(&Frame) -> u64| frames.iter().map(part).max();
        report[format!("{kind}_ms")] = milliseconds(|frame| frame.total, 50).into();
        report[format!("{kind}_p99_ms")] = milliseconds(|frame| frame.total, 99).into();
        if kind != "floor" {
            report[format!("{kind}_build_ms")] = milliseconds(|frame| frame.build, 50).into();
            report[format!("{kind}_draw_calls")] = most(|frame| frame.draw_calls.into()).into();
            report[format!("{kind}_texts_shaped")] = most(|frame| frame.texts_shaped).into();
            report[format!("{kind}_gpu_objects_created")] =
                most(|frame| frame.objects_created).into();
        }
    }
    report
}

fn table(reports: &[Value]) -> String {
    let mut lines = vec![
        "\nsize       frame               time  x floor   build  draw calls  texts shaped  GPU objects".to_owned(),
    ];
    for report in reports {
        for kind in KINDS {
            let [median, tail, build, calls, texts, objects] = [
                "ms",
                "p99_ms",
                "build_ms",
                "draw_calls",
                "texts_shaped",
                "gpu_objects_created",
            ]
            .map(|figure| {
                report[format!("{kind}_{figure}")]
                    .as_f64()
                    .unwrap_or_default()
            });
            let size = report["size"].as_str().unwrap_or_default();
            let ratio = median / report["floor_ms"].as_f64().unwrap_or_default();
            let work = format!("{ratio:9.2}{build:8.3}{calls:12}{texts:14}{objects:13}");
            lines.push(format!(
                "{size:11}{kind:6}{median:8.2} /{tail:8.2}{}",
                if kind == "floor" { "" } else { &work }
            ));
        }
    }
    lines.join("\n")
}
