//! Everything that touches the desktop: the window, its surface, threads, sound, dialogs, the clipboard and screen readers.

mod accessibility;
mod app_window;
mod clipboard;
mod event_handler;
mod file_picker;
mod file_transfer;
mod input;
#[cfg(target_os = "linux")]
mod libraries;
mod pacer;
mod presenter;
#[cfg(feature = "probe")]
mod probe;
mod sound;
mod tasks;
mod window;

use std::path::PathBuf;

use winit::event_loop::EventLoop;

pub use window::USUAL_SIZE;

use crate::app::{App, Diagram, Event};
use crate::record::ReadOptions;
use crate::render::{Gpu, GpuError};
use crate::store::{Storage, WindowGeometry};
use crate::text::AllFonts;
use event_handler::EventHandler;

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
}

/// What the window starts with.
pub struct StartOptions {
    pub app: App,
    pub storage: Storage,
    pub window: Option<WindowGeometry>,
    /// A record to open.
    pub file: Option<(PathBuf, ReadOptions)>,
}

/// What other threads send to the event loop.
enum UserEvent {
    Event(Event),
    Open(PathBuf),
    /// Only this thread has the graphics device.
    Draw(file_picker::Destination, Box<Diagram>),
    Fonts(Box<AllFonts>),
    Access(accesskit_winit::WindowEvent),
    #[cfg(feature = "probe")]
    Probe(String),
}

impl From<accesskit_winit::Event> for UserEvent {
    fn from(event: accesskit_winit::Event) -> UserEvent {
        UserEvent::Access(event.window_event)
    }
}

/// Shows the app in a window, until the player quits. `warn` hears of what the window is no longer there to say.
pub fn run(launch: StartOptions, warn: impl FnOnce(String)) -> Result<(), PlatformError> {
    #[cfg(target_os = "linux")]
    libraries::check()?;
    // Loading the driver and connecting to the display each take tens of milliseconds, so they run side by side.
    let (event_loop, gpu) = std::thread::scope(|scope| {
        let gpu = std::thread::Builder::new().spawn_scoped(scope, Gpu::open_before_window);
        (
            EventLoop::with_user_event().build(),
            gpu.ok().and_then(|gpu| gpu.join().ok()).flatten(),
        )
    });
    let event_loop = event_loop.map_err(|error| PlatformError::NoDisplay(cause(&error)))?;
    let mut shell = EventHandler::new(launch, gpu, &event_loop)?;
    let ended = event_loop
        .run_app(&mut shell)
        .map_err(|error| PlatformError::Window(cause(&error)));
    shell.finish(ended, warn)
}

/// winit's message, less the place in its source that it starts with.
fn cause(error: &dyn std::error::Error) -> String {
    let message = error.to_string();
    let cause = message
        .strip_prefix("os error at ")
        .and_then(|rest| rest.split_once(": "))
        .map(|(_, cause)| cause);
    cause.unwrap_or(&message).trim_end_matches('.').to_owned()
}
