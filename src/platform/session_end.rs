//! Turns logging off or shutting down Windows into a quit that saves.
//!
//! Windows tells each window, and ends the process as soon as they have all answered. winit passes
//! none of that on, so a hidden window listens, and holds its answer back while the game saves.

use std::ptr::{null, null_mut};
use std::sync::OnceLock;
use std::time::Duration;
use std::{io, thread};

use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    CreateWindowExW, DefWindowProcW, DispatchMessageW, GetMessageW, MSG, RegisterClassW,
    WM_ENDSESSION, WNDCLASSW,
};

use super::user_event::{EventSender, UserEvent};
use crate::task::{self, Reporter};

/// The process ends by itself once it has saved. After five seconds, Windows would call it hung.
const TIME_TO_SAVE: Duration = Duration::from_millis(4500);

static SENDER: OnceLock<EventSender> = OnceLock::new();

pub fn listen(sender: EventSender) -> io::Result<()> {
    SENDER.get_or_init(|| sender);

    task::try_spawn("session end", |_| {}, run_hidden_window)?.detach();
    Ok(())
}

fn run_hidden_window(_: &Reporter<()>) {
    let name = windows_sys::w!("WuziSessionEnd");
    let class = WNDCLASSW {
        lpfnWndProc: Some(handle_message),
        lpszClassName: name,
        ..Default::default()
    };

    // SAFETY: The name is static and ends in a zero, and each null stands for something optional.
    let window = unsafe {
        RegisterClassW(&class);
        CreateWindowExW(
            0,
            name,
            null(),
            0,
            0,
            0,
            0,
            0,
            null_mut(),
            null_mut(),
            null_mut(),
            null(),
        )
    };
    if window.is_null() {
        log::warn!(
            "cannot listen for logging off: {}",
            io::Error::last_os_error()
        );
        return;
    }

    let mut message = MSG::default();
    // SAFETY: `message` outlives both calls.
    unsafe {
        while GetMessageW(&mut message, null_mut(), 0, 0) > 0 {
            DispatchMessageW(&message);
        }
    }
}

unsafe extern "system" fn handle_message(
    window: HWND,
    message: u32,
    first: WPARAM,
    second: LPARAM,
) -> LRESULT {
    // The parameter is zero if another program has stopped the logging off.
    let is_ending = message == WM_ENDSESSION && first != 0;
    if is_ending && let Some(sender) = SENDER.get() {
        sender.send(UserEvent::Terminate);
        thread::sleep(TIME_TO_SAVE);
    }

    // SAFETY: The arguments are those that Windows passed in.
    unsafe { DefWindowProcW(window, message, first, second) }
}
