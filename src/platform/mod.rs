//! Everything that touches the desktop: the window, threads, sound, file dialogs, the clipboard and
//! screen readers.
//!
//! Start reading at [`event_handler`], which connects winit, the interface and the app.

mod accessibility;
mod alarm;
pub mod alert;
mod app_window;
mod clipboard;
mod engines;
mod event_handler;
mod file_picker;
mod file_transfer;
mod import;
mod input;
#[cfg(target_os = "linux")]
mod libraries;
#[cfg(target_os = "macos")]
mod macos;
mod pacer;
mod presenter;
#[cfg(feature = "probe")]
mod probe;
mod rescue;
#[cfg(windows)]
mod session_end;
#[cfg(unix)]
mod signals;
mod sound;
mod studio;
mod tasks;
mod user_event;
mod window;
mod work_area;

use std::error::Error;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::thread;

use winit::event_loop::EventLoop;

pub use window::USUAL_SIZE;

pub use studio::Studio;

use crate::app::App;
use crate::model::SourceFile;
use crate::render::{Gpu, GpuError};
use crate::store::{Storage, WindowGeometry};
use event_handler::EventHandler;
use user_event::UserEvent;

/// Why the window could not open or had to close. Each message says what the user can do.
#[derive(Debug, thiserror::Error)]
pub enum PlatformError {
    #[error(
        "cannot open a display ({0}); start Wuzi from a desktop, check DISPLAY and WAYLAND_DISPLAY, \
         or use `wuzi render`, which needs none"
    )]
    NoDisplay(String),
    #[cfg(target_os = "linux")]
    #[error("{libraries} cannot be loaded; on Debian and Ubuntu run: sudo apt install {packages}")]
    MissingLibraries { libraries: String, packages: String },
    #[error("the window system failed ({0}); start Wuzi again")]
    Window(String),
    #[error(transparent)]
    Gpu(#[from] GpuError),
    #[error("cannot start a thread ({0}); close some programs")]
    NoThread(#[from] std::io::Error),
    #[error("it stopped because of a fault in its own code; start it again")]
    Panic,
}

/// What the window starts with.
pub struct StartOptions {
    pub app: App,
    pub storage: Storage,
    /// The size that the window had when it was last closed.
    pub window: Option<WindowGeometry>,
    /// A record to open.
    pub file: Option<SourceFile>,
    /// Whether the AI must answer alike in every run, which its top level otherwise does not.
    pub is_repeatable: bool,
}

/// Shows the app in a window until the player quits. `warn` is told of any problem that comes
/// when the window is no longer there to show it.
pub fn run(options: StartOptions, warn: Box<dyn Fn(String)>) -> Result<(), PlatformError> {
    #[cfg(target_os = "linux")]
    libraries::check()?;

    catch_unwind(AssertUnwindSafe(|| run_event_loop(options, warn)))
        .unwrap_or(Err(PlatformError::Panic))
}

fn run_event_loop(options: StartOptions, warn: Box<dyn Fn(String)>) -> Result<(), PlatformError> {
    let (event_loop, early_gpu) = connect()?;
    let mut handler = EventHandler::new(options, early_gpu, &event_loop, warn)?;

    // Whatever was on its way to the disk is still saved after a panic.
    let result = match catch_unwind(AssertUnwindSafe(|| event_loop.run_app(&mut handler))) {
        Ok(result) => result.map_err(|error| PlatformError::Window(winit_message(&error))),
        Err(_) => Err(PlatformError::Panic),
    };
    handler.finish(result)
}

/// Connects to the display and loads the graphics driver. Each takes tens of milliseconds, so they
/// run side by side. If no device comes of it, the window looks for one later.
fn connect() -> Result<(EventLoop<UserEvent>, Option<Gpu>), PlatformError> {
    thread::scope(|scope| {
        let gpu_thread = thread::Builder::new().spawn_scoped(scope, Gpu::open_before_window);
        let event_loop = EventLoop::with_user_event().build();

        let gpu = match gpu_thread {
            Ok(thread) => thread.join().unwrap_or(None),
            Err(error) => {
                log::warn!("cannot load the graphics driver early: {error}");
                None
            }
        };

        match event_loop {
            Ok(event_loop) => Ok((event_loop, gpu)),
            Err(error) => Err(PlatformError::NoDisplay(winit_message(&error))),
        }
    })
}

/// winit's message, without the place in winit's own source that it starts with.
fn winit_message(error: &dyn Error) -> String {
    let message = error.to_string();

    let cause = match message.split_once(": ") {
        Some((place, cause)) if place.starts_with("os error at ") => cause,
        _ => &message,
    };
    cause.trim_end_matches('.').to_owned()
}
