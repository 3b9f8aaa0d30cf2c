//! The open window: what it shows, and when it is drawn. While nothing changes, nothing here runs.

use std::rc::Rc;
use std::sync::Arc;
use std::time::{Duration, Instant};

use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, OwnedDisplayHandle};
use winit::window::{CursorIcon, Fullscreen, Window};

use super::pacer::Pacer;
use super::presenter::{Presented, Presenter};
use super::user_event::EventSender;
use super::{PlatformError, accessibility, window};
use crate::app::App;
use crate::render::{Gpu, GpuError, survive_panic};
use crate::scene::Rect;
use crate::store::WindowGeometry;
use crate::text::SystemFonts;
use crate::toolkit::semantics::Role;
use crate::ui::{FrameInputs, NextFrame, Ui, Viewport};

const RETRY_PAUSE: Duration = Duration::from_millis(50);
/// After a computer wakes, its driver can take seconds to return. Each failure in a row waits one
/// `RETRY_PAUSE` longer, which makes about half a minute in all.
const MAX_FAILURES: u32 = 35;
/// A frame that was asked for this long ago is not coming by itself.
const REDRAW_PATIENCE: Duration = Duration::from_millis(50);

pub struct AppWindow {
    /// It is `None` from the loss of a graphics device until another is found.
    pub presenter: Option<Presenter>,
    pub ui: Ui,
    pub window: Arc<Window>,
    /// How many frames have been shown.
    pub frames: u64,
    accessibility: accesskit_winit::Adapter,
    display: OwnedDisplayHandle,
    pacer: Pacer,
    /// The size and scale according to the events. On X11 the window itself keeps its old scale.
    viewport: Viewport,
    /// How many frames in a row have failed.
    failures: u32,
    /// When to try again, if the last frame could not be shown.
    retry: Option<NextFrame>,
    /// When the frame that has been asked for is overdue.
    redraw_deadline: Option<Instant>,
    title: Rc<str>,
    /// The caret that the input method was last told of.
    caret: Option<Rect>,
    /// The state that the title, the mouse cursor and screen readers were last told of.
    described: Option<FrameInputs>,
}

impl AppWindow {
    /// Draws the first frame before it shows the window, so that the window is never blank.
    pub fn open(
        event_loop: &ActiveEventLoop,
        app: &App,
        geometry: Option<WindowGeometry>,
        early_gpu: Option<Gpu>,
        sender: &EventSender,
    ) -> Result<AppWindow, PlatformError> {
        let window = Arc::new(window::create(event_loop, geometry)?);
        let display = event_loop.owned_display_handle();
        let viewport = Viewport {
            size: window.inner_size().into(),
            scale: window.scale_factor() as f32,
        };

        let mut ui = Ui::new(app, drawable(viewport, None));
        let presenter = Presenter::find(&window, &display, early_gpu, |presenter| {
            warm_up(presenter, &mut ui, viewport, app)
        })?;

        let proxy = sender.0.clone();
        let mut opened = AppWindow {
            presenter: Some(presenter),
            ui,
            frames: 0,
            accessibility: accesskit_winit::Adapter::with_event_loop_proxy(
                event_loop, &window, proxy,
            ),
            display,
            pacer: Pacer::new(window::refresh_period(&window), Instant::now()),
            viewport,
            failures: 0,
            retry: None,
            redraw_deadline: None,
            title: "".into(),
            caret: None,
            described: None,
            window,
        };

        opened.describe(app);
        window::show(&opened.window, geometry);
        opened.window.request_redraw();
        Ok(opened)
    }

    /// Handles the events that concern drawing. Input goes to `Ui::handle` instead.
    pub fn handle_event(&mut self, event: &WindowEvent, app: &App) -> Result<(), GpuError> {
        self.accessibility.process_event(&self.window, event);

        match event {
            WindowEvent::RedrawRequested => self.draw(app)?,
            WindowEvent::Resized(size) => {
                self.viewport.size = (*size).into();
                self.resize_ui();
                self.window.request_redraw();
            }
            WindowEvent::ScaleFactorChanged { scale_factor, .. } => {
                self.viewport.scale = *scale_factor as f32;
                self.resize_ui();
            }
            WindowEvent::Occluded(false) | WindowEvent::Focused(true) if self.retry.is_some() => {
                self.window.request_redraw();
            }
            _ => {}
        }
        Ok(())
    }

    /// Asks for a frame if one is due. Otherwise it returns when one will be, if ever.
    pub fn schedule_frame(&mut self, app: &App, now: Instant) -> Option<Instant> {
        let has_changed = self.ui.has_changed(app);
        self.describe(app);

        let due = self.frame_time(has_changed, now)?;
        if due > now {
            return Some(due);
        }

        self.window.request_redraw();
        self.redraw_deadline.get_or_insert(now + REDRAW_PATIENCE);
        None
    }

    pub fn redraw_deadline(&self) -> Option<Instant> {
        self.redraw_deadline
    }

    /// The loop that Windows runs for an open menu can swallow the request for a frame.
    pub fn draw_if_overdue(&mut self, app: &App) -> Result<(), GpuError> {
        match self.redraw_deadline {
            Some(deadline) if deadline <= Instant::now() => self.draw(app),
            _ => Ok(()),
        }
    }

    #[cfg(feature = "probe")]
    pub fn is_shown(&self) -> bool {
        self.frames > 0 && self.retry.is_none()
    }

    /// Makes the next `schedule_frame` describe the screen even if it has not changed.
    pub fn describe_again(&mut self) {
        self.described = None;
    }

    pub fn toggle_fullscreen(&self) {
        let fullscreen = match self.window.fullscreen() {
            Some(_) => None,
            None => Some(Fullscreen::Borderless(None)),
        };
        self.window.set_fullscreen(fullscreen);
    }

    /// The geometry to come back to. It is `None` while the window is in full screen or minimised.
    pub fn geometry(&self, previous: Option<WindowGeometry>) -> Option<WindowGeometry> {
        if self.window.fullscreen().is_some() || self.is_minimised() {
            return None;
        }

        // A maximised window keeps the size to which it will be restored.
        let maximised = self.window.is_maximized();
        let size = match previous {
            Some(previous) if maximised => previous.size,
            _ => self
                .viewport
                .size
                .map(|side| (side as f32 / self.viewport.scale).round() as u32),
        };
        Some(WindowGeometry { size, maximised })
    }

    pub fn use_fonts(&mut self, fonts: SystemFonts) {
        self.ui.use_fonts(fonts);
    }

    /// It is `None` while the device is lost.
    pub fn gpu(&self) -> Option<Gpu> {
        self.presenter
            .as_ref()
            .map(|presenter| presenter.gpu.clone())
    }

    fn is_minimised(&self) -> bool {
        self.viewport.size.contains(&0)
    }

    fn frame_time(&self, has_changed: bool, now: Instant) -> Option<Instant> {
        if let Some(NextFrame::At(time)) = self.retry {
            return Some(time);
        }
        if self.is_minimised() {
            return None;
        }

        // Input is drawn at once. Only animation waits for the display's rhythm.
        if has_changed {
            return Some(now);
        }
        match self.retry.unwrap_or(self.ui.next_frame()) {
            NextFrame::Soon => Some(self.pacer.due()),
            NextFrame::At(time) => Some(time),
            NextFrame::Never => None,
        }
    }

    fn draw(&mut self, app: &App) -> Result<(), GpuError> {
        let now = Instant::now();
        self.redraw_deadline = None;

        // Wayland does not report a move to another display, so this is asked before each
        // animation.
        if self.ui.next_frame() != NextFrame::Soon {
            self.pacer.period = window::refresh_period(&self.window);
        }
        self.pacer.frame_started(now);

        let presented = match survive_panic(|| self.present(app, now)) {
            Ok(presented) => presented,
            Err(error) => return self.recover_from(error, now),
        };

        self.failures = 0;
        match presented {
            Presented::Shown => {
                self.retry = None;
                self.frames += 1;
            }
            Presented::NotYet => self.retry = Some(NextFrame::At(now + RETRY_PAUSE)),
            Presented::Hidden => self.retry = Some(NextFrame::Never),
        }
        Ok(())
    }

    fn present(&mut self, app: &App, now: Instant) -> Result<Presented, GpuError> {
        if self.is_minimised() {
            return Ok(Presented::Hidden);
        }

        let presenter = match self.presenter.take() {
            Some(presenter) => presenter,
            None => Presenter::find(&self.window, &self.display, None, |presenter| {
                warm_up(presenter, &mut self.ui, self.viewport, app)
            })?,
        };
        let presenter = self.presenter.insert(presenter);

        presenter.present(self.ui.view(app, now), &mut self.ui.text)
    }

    /// Drops the device, so that the next frame opens another. It gives up after `MAX_FAILURES`.
    fn recover_from(&mut self, error: GpuError, now: Instant) -> Result<(), GpuError> {
        log::warn!("a frame failed: {error}");
        if self.failures == MAX_FAILURES {
            return Err(error);
        }

        self.presenter = None;
        self.retry = Some(NextFrame::At(now + RETRY_PAUSE * self.failures));
        self.failures += 1;
        Ok(())
    }

    fn resize_ui(&mut self) {
        self.ui
            .resize(drawable(self.viewport, self.presenter.as_ref()));
    }

    /// Updates the title, the mouse cursor and screen readers. This is separate from drawing, which
    /// stops while the window is hidden.
    fn describe(&mut self, app: &App) {
        let state = Some(self.ui.frame_inputs());
        if self.described == state {
            return;
        }
        self.described = state;

        let title = self.ui.window_title();
        if title != self.title {
            window::set_title(&self.window, &title);
            self.title = title;
        }

        self.window.set_cursor(match self.ui.hovered_role() {
            Some(Role::TextField) => CursorIcon::Text,
            Some(_) => CursorIcon::Pointer,
            None => CursorIcon::Default,
        });
        self.update_input_method();
        self.accessibility
            .update_if_active(|| accessibility::tree(&self.ui, app));
    }

    /// The input method is on only in a text field, because elsewhere it would take the shortcuts.
    fn update_input_method(&mut self) {
        let caret = self.ui.caret();
        let before = std::mem::replace(&mut self.caret, caret);

        if caret.is_some() != before.is_some() {
            self.window.set_ime_allowed(caret.is_some());
        }
        if let Some(rect) = caret
            && caret != before
        {
            // X11 takes only the position, and puts its candidates right below that.
            let position = PhysicalPosition::new(rect.x, rect.bottom());
            self.window
                .set_ime_cursor_area(position, PhysicalSize::new(rect.width, 1.0));
        }
    }
}

/// Draws a frame that is not shown, which tells whether a new device works.
fn warm_up(
    presenter: &mut Presenter,
    ui: &mut Ui,
    viewport: Viewport,
    app: &App,
) -> Result<(), GpuError> {
    // Each device has its own limit on the size.
    ui.resize(drawable(viewport, Some(presenter)));
    presenter.warm_up(ui.view(app, Instant::now()), &mut ui.text)
}

/// A window that is larger than the GPU's limit is drawn as far as that goes.
fn drawable(viewport: Viewport, presenter: Option<&Presenter>) -> Viewport {
    let limit = presenter.map_or(u32::MAX, |presenter| presenter.gpu.max_texture_size());

    Viewport {
        size: viewport.size.map(|side| side.clamp(1, limit)),
        ..viewport
    }
}
