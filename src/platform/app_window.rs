//! The open window: what it shows, and when it is drawn. While nothing changes, nothing here runs.

use std::io;
use std::rc::Rc;
use std::sync::Arc;
use std::time::{Duration, Instant};

use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoopProxy, OwnedDisplayHandle};
use winit::window::{CursorIcon, Fullscreen, Window};

use super::pacer::Pacer;
use super::presenter::{Presented, Presenter};
use super::{PlatformError, UserEvent, accessibility, window};
use crate::app::{App, Diagram};
use crate::model::Settings;
use crate::render::{Gpu, GpuError, Renderer};
use crate::store::WindowGeometry;
use crate::text::AllFonts;
use crate::ui::{self, InputState, LayoutInputs, NextFrame, Target, Ui, Viewport};

const RETRY_PAUSE: Duration = Duration::from_millis(50);
/// After sleep a driver can take seconds to return. Each failure in a row waits longer: about half a minute in all.
const MAX_FAILURES: u32 = 35;
/// Of an exported board.
const PICTURE: Viewport = Viewport {
    size: [1600; 2],
    scale: 2.0,
};

pub struct AppWindow {
    /// `None` from the loss of a device until another is found.
    pub presenter: Option<Presenter>,
    pub ui: Ui,
    pub window: Arc<Window>,
    /// How many have been shown.
    pub frames: u64,
    access: accesskit_winit::Adapter,
    display: OwnedDisplayHandle,
    pacer: Pacer,
    /// As the events have it. On X11 the window itself goes on answering with its old scale.
    viewport: Viewport,
    failures: u32,
    /// What to wait for, when the last frame could not be shown.
    hold: Option<NextFrame>,
    title: Rc<str>,
    /// What the title, the pointer and screen readers were last told.
    described: Option<(LayoutInputs, InputState)>,
}

impl AppWindow {
    pub fn open(
        event_loop: &ActiveEventLoop,
        app: &App,
        shape: Option<WindowGeometry>,
        early_gpu: Option<Gpu>,
        proxy: EventLoopProxy<UserEvent>,
    ) -> Result<AppWindow, PlatformError> {
        let (window, display) = (
            Arc::new(window::create(event_loop, shape)?),
            event_loop.owned_display_handle(),
        );
        let adopted = early_gpu.and_then(|gpu| Presenter::adopt(gpu, &window));
        let mut presenter = adopted.map_or_else(|| Presenter::new(&window, &display), Ok)?;
        let viewport = Viewport {
            size: window.inner_size().into(),
            scale: window.scale_factor() as f32,
        };
        let mut ui = Ui::new(app, drawable(viewport, Some(&presenter)));
        presenter.rehearse(ui.view(app, Instant::now()), &mut ui.text)?;
        let mut stage = AppWindow {
            presenter: Some(presenter),
            ui,
            frames: 0,
            access: accesskit_winit::Adapter::with_event_loop_proxy(event_loop, &window, proxy),
            display,
            pacer: Pacer::new(window::refresh_period(&window), Instant::now()),
            viewport,
            failures: 0,
            hold: None,
            title: "".into(),
            described: None,
            window,
        };
        stage.describe(app);
        stage.window.set_visible(true);
        stage.window.request_redraw();
        Ok(stage)
    }

    pub fn window_event(&mut self, event: &WindowEvent, app: &App) -> Result<(), GpuError> {
        self.access.process_event(&self.window, event);
        match event {
            WindowEvent::RedrawRequested => return self.draw(app),
            WindowEvent::Resized(size) => {
                self.viewport.size = (*size).into();
                self.fit();
                self.window.request_redraw();
            }
            WindowEvent::ScaleFactorChanged { scale_factor, .. } => {
                self.viewport.scale = *scale_factor as f32;
                self.fit();
            }
            WindowEvent::Occluded(false) | WindowEvent::Focused(true) if self.hold.is_some() => {
                self.window.request_redraw()
            }
            _ => {}
        }
        Ok(())
    }

    /// Asks for a frame if one is due, or else says when one will be.
    pub fn schedule(&mut self, app: &App, now: Instant) -> Option<Instant> {
        let changed = self.ui.has_changed(app);
        self.describe(app);
        let due = match self.hold.unwrap_or(self.ui.next_frame()) {
            NextFrame::At(time) if self.hold.is_some() => time,
            _ if self.viewport.size.contains(&0) => return None,
            _ if changed => now,
            NextFrame::Soon => self.pacer.due(),
            NextFrame::At(time) => time,
            NextFrame::Never => return None,
        };
        if due <= now {
            self.window.request_redraw();
        }
        (due > now).then_some(due)
    }

    #[cfg(feature = "probe")]
    pub fn is_shown(&self) -> bool {
        self.frames > 0 && self.hold.is_none()
    }

    pub fn describe_again(&mut self) {
        self.described = None;
    }

    pub fn toggle_fullscreen(&self) {
        self.window.set_fullscreen(
            self.window
                .fullscreen()
                .is_none()
                .then_some(Fullscreen::Borderless(None)),
        );
    }

    /// What to come back to. `None` while the window fills the screen or is minimised.
    pub fn shape(&self, before: Option<WindowGeometry>) -> Option<WindowGeometry> {
        let size = self
            .viewport
            .size
            .map(|side| (side as f32 / self.viewport.scale).round() as u32);
        let maximised = self.window.is_maximized();
        let size = before
            .filter(|_| maximised)
            .map_or(size, |before| before.size);
        (self.window.fullscreen().is_none() && !self.viewport.size.contains(&0))
            .then_some(WindowGeometry { size, maximised })
    }

    pub fn use_fonts(&mut self, fonts: AllFonts) {
        self.ui.use_fonts(fonts);
        self.presenter.iter_mut().for_each(Presenter::forget);
    }

    /// The board with its move numbers: the size, and the pixels.
    pub fn picture(
        &mut self,
        diagram: Diagram,
        settings: Settings,
    ) -> ([u32; 2], io::Result<Vec<u8>>) {
        let (settings, text) = (
            Settings {
                move_numbers: true,
                coordinates: true,
                ..settings
            },
            &mut self.ui.text,
        );
        let scene = ui::picture(diagram, settings, PICTURE, text);
        let gpu = self
            .presenter
            .as_ref()
            .map(|it| &it.gpu)
            .ok_or(GpuError::Failed("the device is lost".to_owned()));
        (
            PICTURE.size,
            gpu.and_then(|gpu| Renderer::new(gpu).snapshot(scene, text))
                .map_err(io::Error::other),
        )
    }

    fn draw(&mut self, app: &App) -> Result<(), GpuError> {
        let now = Instant::now();
        if self.ui.next_frame() != NextFrame::Soon {
            // Wayland tells of no move to another display, so this is asked before each animation.
            self.pacer.period = window::refresh_period(&self.window);
        }
        self.pacer.frame_started(now);
        let presented = if self.viewport.size.contains(&0) {
            Ok(Presented::Hidden)
        } else {
            self.present(app, now)
        };
        self.failures = if presented.is_ok() {
            0
        } else {
            self.failures + 1
        };
        self.hold = match presented {
            Ok(Presented::Shown) => None,
            Ok(Presented::NotYet) => Some(NextFrame::At(now + RETRY_PAUSE)),
            Ok(Presented::Hidden) => Some(NextFrame::Never),
            Err(error) if self.failures > MAX_FAILURES => return Err(error),
            Err(_) => {
                self.presenter = None;
                Some(NextFrame::At(now + RETRY_PAUSE * (self.failures - 1)))
            }
        };
        self.frames += u64::from(self.hold.is_none());
        Ok(())
    }

    fn present(&mut self, app: &App, now: Instant) -> Result<Presented, GpuError> {
        let presenter = match self.presenter.take() {
            Some(presenter) => presenter,
            None => Presenter::new(&self.window, &self.display)?,
        };
        self.ui.resize(drawable(self.viewport, Some(&presenter)));
        self.presenter
            .insert(presenter)
            .present(self.ui.view(app, now), &mut self.ui.text)
    }

    fn fit(&mut self) {
        self.ui
            .resize(drawable(self.viewport, self.presenter.as_ref()));
    }

    /// This is apart from drawing, which stops while the window is hidden.
    fn describe(&mut self, app: &App) {
        let attention = self.ui.input_state();
        let state = Some((self.ui.screen().inputs, attention));
        if std::mem::replace(&mut self.described, state) == state {
            return;
        }
        let title = self
            .ui
            .translations()
            .window_title(&self.ui.screen().diagram);
        if title != self.title {
            self.window.set_title(&title);
            self.title = title;
        }
        let on_control = matches!(attention.hover, Some(Target::Control(_)));
        self.window.set_cursor(if on_control {
            CursorIcon::Pointer
        } else {
            CursorIcon::Default
        });
        self.access
            .update_if_active(|| accessibility::tree(&self.ui, app));
    }
}

/// A window past the GPU's limit is drawn as far as that goes.
fn drawable(viewport: Viewport, presenter: Option<&Presenter>) -> Viewport {
    let limit = presenter.map_or(u32::MAX, |presenter| presenter.gpu.max_texture_size());
    Viewport {
        size: viewport.size.map(|side| side.clamp(1, limit)),
        ..viewport
    }
}
