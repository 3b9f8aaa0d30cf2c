//! Creates the window, at a size that fits the screen, and in the middle of it.

use std::io::Cursor;
use std::time::Duration;

use winit::dpi::{LogicalSize, PhysicalPosition};
use winit::event_loop::ActiveEventLoop;
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::{Icon, Window};

use super::work_area::WorkArea;
use super::{PlatformError, winit_message};
use crate::store::WindowGeometry;
use crate::ui::Viewport;

/// The size of the window at the first start, in logical pixels.
pub const USUAL_SIZE: [f32; 2] = [1160.0, 820.0];
/// Stands in for the size of a screen that is not known.
const MAX_SIDE: f32 = 8192.0;
/// The room that is left for the window's border and its title bar, in logical pixels.
const FRAME_SIZE: [f32; 2] = [32.0, 64.0];

/// A display that reports a lower rate than this is taken to be mistaken.
const MIN_MILLIHERTZ: u32 = 10_000;
const USUAL_MILLIHERTZ: u32 = 60_000;

/// The window starts hidden, because AccessKit requires that and so that it never shows blank.
pub fn create(
    event_loop: &ActiveEventLoop,
    saved: Option<WindowGeometry>,
) -> Result<Window, PlatformError> {
    let area = WorkArea::find(event_loop);
    let room = match &area {
        Some(area) => [0, 1].map(|axis| (area.logical_size()[axis] - FRAME_SIZE[axis]).max(1.0)),
        None => [MAX_SIDE; 2],
    };

    // The screen may be smaller than it was when the size was saved.
    let wanted_size = saved.map_or(USUAL_SIZE, |saved| saved.size.map(|side| side as f32));
    let min_size = [0, 1].map(|axis| Viewport::MIN_SIZE[axis].min(room[axis]));
    let size = [0, 1].map(|axis| wanted_size[axis].clamp(min_size[axis], room[axis]));

    let mut attributes = Window::default_attributes()
        .with_visible(false)
        .with_inner_size(LogicalSize::<f32>::from(size))
        .with_maximized(saved.is_some_and(|saved| saved.maximised))
        .with_min_inner_size(LogicalSize::<f32>::from(min_size))
        .with_window_icon(icon());

    // macOS centres a window by itself.
    if let Some(area) = area
        && !cfg!(target_os = "macos")
    {
        let outer_size = [0, 1].map(|axis| size[axis] + FRAME_SIZE[axis] / 2.0);
        let corner = area.corner_to_centre(outer_size);
        attributes = attributes.with_position(PhysicalPosition::<i32>::from(corner));
    }

    // This is the app id on Wayland and the class on X11. Desktops find the .desktop file by it.
    #[cfg(target_os = "linux")]
    let attributes =
        winit::platform::wayland::WindowAttributesExtWayland::with_name(attributes, "wuzi", "wuzi");

    // The other icon is only that of the title bar.
    #[cfg(windows)]
    let attributes =
        winit::platform::windows::WindowAttributesExtWindows::with_taskbar_icon(attributes, icon());

    event_loop
        .create_window(attributes)
        .map_err(|error| PlatformError::Window(winit_message(&error)))
}

/// Shows a window that [`create`] made.
pub fn show(window: &Window, saved: Option<WindowGeometry>) {
    window.set_visible(true);

    // X11's window managers take no notice of this request while the window is hidden.
    if saved.is_some_and(|saved| saved.maximised) {
        window.set_maximized(true);
    }
}

pub fn set_title(window: &Window, title: &str) {
    // On some Wayland desktops winit draws the title bar itself, in a font with no Chinese or
    // Japanese. Its frame is the only one that Wayland counts in a window's outer size.
    let has_own_frame = is_on_wayland(window) && window.outer_size() != window.inner_size();
    let has_han_or_kana = title.chars().any(|character| character >= '\u{2E80}');

    if has_own_frame && has_han_or_kana {
        window.set_title("Wuzi");
    } else {
        window.set_title(title);
    }
}

/// The time between two refreshes of the window's display.
pub fn refresh_period(window: &Window) -> Duration {
    let millihertz = window
        .current_monitor()
        .and_then(|monitor| monitor.refresh_rate_millihertz())
        .filter(|&millihertz| millihertz >= MIN_MILLIHERTZ)
        .unwrap_or(USUAL_MILLIHERTZ);

    Duration::from_secs(1000) / millihertz
}

fn is_on_wayland(window: &Window) -> bool {
    let handle = window.window_handle().map(|handle| handle.as_raw());
    matches!(handle, Ok(RawWindowHandle::Wayland(_)))
}

fn icon() -> Option<Icon> {
    let file = Cursor::new(include_bytes!("../../assets/wuzi.png"));
    let mut reader = png::Decoder::new(file).read_info().ok()?;

    let mut pixels = vec![0; reader.output_buffer_size()?];
    let frame = reader.next_frame(&mut pixels).ok()?;

    Icon::from_rgba(pixels, frame.width, frame.height).ok()
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_icon_decodes() {
        assert!(super::icon().is_some());
    }
}
