//! The clipboard's text. Another program may be slow to hand it over, so it is used from worker threads.

use std::sync::{Arc, Mutex};

use copypasta::{ClipboardContext, ClipboardProvider};
use winit::window::Window;

/// What was copied lasts only as long as the provider does, so one is kept for the whole run.
#[derive(Clone, Default)]
pub struct Clipboard(Arc<Mutex<Option<Box<dyn ClipboardProvider>>>>);

impl Clipboard {
    /// On Wayland it must listen from the start, and be closed before the window is.
    pub fn of(window: &Window) -> Clipboard {
        Clipboard(Arc::new(Mutex::new(of_wayland(window))))
    }

    /// `None` if there is no clipboard. One that holds no text gives an empty one.
    pub fn get(&self) -> Option<String> {
        self.with(|provider| provider.get_contents().unwrap_or_default())
    }

    pub fn set(&self, text: String) -> bool {
        self.with(|provider| provider.set_contents(text).is_ok()) == Some(true)
    }

    pub fn close(&self) {
        drop(self.0.try_lock().map(|mut provider| provider.take()));
    }

    fn with<T>(&self, work: impl FnOnce(&mut dyn ClipboardProvider) -> T) -> Option<T> {
        let mut provider = self.0.lock().ok()?;
        if provider.is_none() {
            *provider = Some(Box::new(ClipboardContext::new().ok()?));
        }
        provider.as_mut().map(|provider| work(provider.as_mut()))
    }
}

#[cfg(target_os = "linux")]
fn of_wayland(window: &Window) -> Option<Box<dyn ClipboardProvider>> {
    use winit::raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
    let RawDisplayHandle::Wayland(handle) = window.display_handle().ok()?.as_raw() else {
        return None;
    };
    // SAFETY: the display is winit's, and stays connected until after `Clipboard::close`.
    Some(Box::new(
        unsafe {
            copypasta::wayland_clipboard::create_clipboards_from_external(handle.display.as_ptr())
        }
        .1,
    ))
}

#[cfg(not(target_os = "linux"))]
fn of_wayland(_: &Window) -> Option<Box<dyn ClipboardProvider>> {
    None
}
