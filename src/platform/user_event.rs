//! What other threads send to the event loop.

use std::path::PathBuf;

use winit::event_loop::EventLoopProxy;

use crate::app::{Event, ImportPurpose, Toast};
use crate::text::SystemFonts;

pub enum UserEvent {
    /// This goes straight to the app.
    App(Event),
    /// The user has picked a file to open.
    FilePicked(PathBuf, ImportPurpose),
    FontsLoaded(Box<SystemFonts>),
    Accessibility(accesskit_winit::WindowEvent),
    /// The system has asked the process to end.
    Terminate,
    /// The time has come for a frame or for a tick of the clocks.
    Alarm,
    #[cfg(target_os = "macos")]
    MenuAction(crate::app::AppAction),
    /// Pasted text for a field, or a key that a Mac's menu bar has taken.
    Input(crate::ui::Input),
    #[cfg(feature = "probe")]
    Probe(String),
}

/// Sends events to the event loop from any thread.
#[derive(Clone)]
pub struct EventSender(pub EventLoopProxy<UserEvent>);

impl From<accesskit_winit::Event> for UserEvent {
    fn from(event: accesskit_winit::Event) -> UserEvent {
        UserEvent::Accessibility(event.window_event)
    }
}

impl EventSender {
    pub fn send(&self, event: UserEvent) {
        if self.0.send_event(event).is_err() {
            log::debug!("an event came after the event loop had ended");
        }
    }

    pub fn send_to_app(&self, event: Event) {
        self.send(UserEvent::App(event));
    }

    pub fn toast(&self, toast: Toast) {
        self.send_to_app(Event::Toast(toast));
    }
}
