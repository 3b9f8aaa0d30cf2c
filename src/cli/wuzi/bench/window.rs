//! An offscreen window whose frames take the same path as a real one's, and are timed.

use std::time::{Duration, Instant};

use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};

use crate::app::{Action, App, AppAction, Event, Tab};
use crate::game::{Game, Point};
use crate::model::{DocumentId, GameSetup, LibraryEntry, Mode, Settings, StoreEvent};
use crate::render::{Gpu, GpuError, RenderTarget, Renderer};
use crate::scene::Pos;
use crate::ui::{Input, Ui, Viewport};

const LIBRARY_GAMES: i64 = 10_000;

/// The interface's time advances this much for each frame. It is longer than any animation.
const TIME_BETWEEN_FRAMES: Duration = Duration::from_secs(1);

pub struct BenchWindow<'a> {
    gpu: &'a Gpu,
    app: App,
    ui: Ui,
    renderer: Renderer,
    /// The time as the interface is told it.
    now: Instant,
}

/// What one frame cost.
#[derive(Clone, Copy, Default)]
pub struct Frame {
    pub total: Duration,
    /// The part of `total` before the renderer is called.
    pub build: Duration,
    pub draw_calls: u32,
    pub texts_shaped: u64,
    pub gpu_objects_created: u64,
}

impl<'a> BenchWindow<'a> {
    /// Shows a hot-seat game with this many stones.
    pub fn playing(gpu: &'a Gpu, viewport: Viewport, stones: usize) -> BenchWindow<'a> {
        BenchWindow::new(gpu, viewport, stones, Settings::default())
    }

    /// Like `playing`, with a move number on each stone.
    pub fn numbered(gpu: &'a Gpu, viewport: Viewport, stones: usize) -> BenchWindow<'a> {
        let settings = Settings {
            move_numbers: true,
            ..Settings::default()
        };
        BenchWindow::new(gpu, viewport, stones, settings)
    }

    fn new(gpu: &'a Gpu, viewport: Viewport, stones: usize, settings: Settings) -> BenchWindow<'a> {
        let setup = GameSetup {
            mode: Mode::HotSeat,
            ..GameSetup::default()
        };
        let app = App::new(setup, Game::without_five(stones), settings, 0);

        BenchWindow {
            gpu,
            ui: Ui::new(&app, viewport),
            app,
            renderer: Renderer::new(gpu),
            now: Instant::now(),
        }
    }

    /// Shows a library in which this window's game was played again every hour.
    pub fn with_library(mut self) -> BenchWindow<'a> {
        let record = self.app.play().record().record();
        let mut entries = Vec::new();

        for hour in 0..LIBRARY_GAMES {
            let id = DocumentId::unique();
            let played = Timestamp::UNIX_EPOCH + SignedDuration::from_hours(hour);
            entries.push(LibraryEntry::new(
                id,
                std::slice::from_ref(record),
                played,
                &TimeZone::UTC,
            ));
        }
        self.app.preload(Event::Store(StoreEvent::Listed(entries)));

        self.act(AppAction::Show(Tab::Library));
        self
    }

    /// Where a point of the board is on the screen.
    pub fn centre_of(&self, point: Point) -> Pos {
        self.ui.screen().board.centre(point)
    }

    /// Gives the interface an input. Any action that results is ignored.
    pub fn handle(&mut self, input: Input) {
        self.ui.handle(input, &self.app, self.now);
    }

    /// Any effect that results is ignored.
    pub fn act(&mut self, action: impl Into<Action>) {
        self.app.update(action.into(), self.now);
    }

    pub fn resize(&mut self, viewport: Viewport) {
        self.ui.resize(viewport);
    }

    pub fn clear_caches(&mut self) {
        self.renderer.clear_caches();
        self.ui.text.clear_cache();
    }

    /// Times `event` together with the frame that follows it.
    pub fn time_frame(
        &mut self,
        target: &RenderTarget,
        event: impl FnOnce(&mut BenchWindow),
    ) -> Result<Frame, GpuError> {
        self.time_frame_after(TIME_BETWEEN_FRAMES, target, event)
    }

    /// The same, for a frame that comes only `pause` after the last one.
    pub fn time_frame_after(
        &mut self,
        pause: Duration,
        target: &RenderTarget,
        event: impl FnOnce(&mut BenchWindow),
    ) -> Result<Frame, GpuError> {
        self.now += pause;
        let shaped_before = self.ui.text.shaped_count();
        let created_before = self.gpu.created_count();

        let start = Instant::now();
        event(self);
        let scene = self.ui.view(&self.app, self.now);
        let build = start.elapsed();

        let draw_calls = self.renderer.draw(scene, &mut self.ui.text, target)?;
        self.gpu.wait_until_idle()?;

        Ok(Frame {
            total: start.elapsed(),
            build,
            draw_calls,
            texts_shaped: self.ui.text.shaped_count() - shaped_before,
            gpu_objects_created: self.gpu.created_count() - created_before,
        })
    }

    /// Times copying the last frame to the target again.
    pub fn time_blit(&mut self, target: &RenderTarget) -> Result<Frame, GpuError> {
        let start = Instant::now();
        self.renderer.blit_last_frame(target);
        self.gpu.wait_until_idle()?;

        Ok(Frame {
            total: start.elapsed(),
            ..Frame::default()
        })
    }
}
