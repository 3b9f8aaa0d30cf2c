//! Creates the window, at a size that fits the screen.

use std::io::Cursor;
use std::time::Duration;

use winit::dpi::LogicalSize;
use winit::event_loop::ActiveEventLoop;
use winit::window::{Icon, Window};

use super::{PlatformError, winit_message};
use crate::store::WindowGeometry;
use crate::ui::Viewport;

/// The size of the window at the first start, in logical pixels.
pub const USUAL_SIZE: [f32; 2] = [1160.0, 820.0];
/// Stands in for the size of a screen that does not report one.
const UNKNOWN_SCREEN_SIZE: [f32; 2] = [8192.0; 2];
/// Panels and a title bar take some of the screen, and winit cannot say how much.
const USABLE_SHARE_OF_SCREEN: [f32; 2] = [0.94, 0.86];

/// A display that reports a lower rate than this is taken to be mistaken.
const MIN_MILLIHERTZ: u32 = 10_000;
const USUAL_MILLIHERTZ: u32 = 60_000;

/// The window starts hidden, because AccessKit requires that and so that it never shows blank.
pub fn create(
    event_loop: &ActiveEventLoop,
    saved: Option<WindowGeometry>,
) -> Result<Window, PlatformError> {
    let screen = screen_size(event_loop).unwrap_or(UNKNOWN_SCREEN_SIZE);
    let usable = [0, 1].map(|axis| screen[axis] * USABLE_SHARE_OF_SCREEN[axis]);
    let min_size = [0, 1].map(|axis| Viewport::MIN_SIZE[axis].min(usable[axis]));

    let size = [0, 1].map(|axis| match saved {
        // The screen may be smaller than it was when the size was saved.
        Some(saved) => (saved.size[axis] as f32)
            .max(min_size[axis])
            .min(screen[axis]),
        None => USUAL_SIZE[axis].min(usable[axis]),
    });

    let attributes = Window::default_attributes()
        .with_visible(false)
        .with_inner_size(LogicalSize::<f32>::from(size))
        .with_maximized(saved.is_some_and(|saved| saved.maximised))
        .with_min_inner_size(LogicalSize::<f32>::from(min_size))
        .with_window_icon(icon());

    // This is the app id on Wayland and the class on X11. Desktops find the .desktop file by it.
    #[cfg(target_os = "linux")]
    let attributes =
        winit::platform::wayland::WindowAttributesExtWayland::with_name(attributes, "wuzi", "wuzi");

    event_loop
        .create_window(attributes)
        .map_err(|error| PlatformError::Window(winit_message(&error)))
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

/// The size of the main screen, in logical pixels.
fn screen_size(event_loop: &ActiveEventLoop) -> Option<[f32; 2]> {
    let monitor = event_loop
        .primary_monitor()
        .or_else(|| event_loop.available_monitors().next())?;
    let size = monitor.size().to_logical::<f32>(monitor.scale_factor());

    (size.width > 0.0 && size.height > 0.0).then_some(size.into())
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
