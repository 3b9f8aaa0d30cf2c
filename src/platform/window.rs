//! Making the window.

use std::io::Cursor;
use std::time::Duration;

use winit::dpi::LogicalSize;
use winit::event_loop::ActiveEventLoop;
use winit::window::{Icon, Window};

use super::{PlatformError, cause};
use crate::store::WindowGeometry;
use crate::ui::Viewport;

/// In logical pixels.
pub const USUAL_SIZE: [f32; 2] = [1160.0, 820.0];
/// Stands in for a screen whose size is not told.
const LARGEST_SIZE: [f32; 2] = [8192.0; 2];
/// Panels and a title bar take some of the screen, and winit cannot say how much.
const SHARE_OF_SCREEN: [f32; 2] = [0.94, 0.86];

/// The window starts hidden, because AccessKit requires it and so that it never shows blank.
pub fn create(
    event_loop: &ActiveEventLoop,
    shape: Option<WindowGeometry>,
) -> Result<Window, PlatformError> {
    let monitor = event_loop
        .primary_monitor()
        .or_else(|| event_loop.available_monitors().next());
    let screen = monitor.map(|monitor| monitor.size().to_logical::<f32>(monitor.scale_factor()));
    let screen = screen
        .filter(|screen| screen.width > 0.0 && screen.height > 0.0)
        .map_or(LARGEST_SIZE, Into::into);
    let fitted = |size: [f32; 2], share: [f32; 2]| {
        [0, 1].map(|axis| size[axis].min(screen[axis] * share[axis]))
    };
    let least = fitted(Viewport::LEAST, SHARE_OF_SCREEN);
    // The screen may be smaller than when the size was kept.
    let kept = shape.map(|shape| {
        fitted(
            [0, 1].map(|axis| least[axis].max(shape.size[axis] as f32)),
            [1.0; 2],
        )
    });
    let attributes = Window::default_attributes()
        .with_visible(false)
        .with_inner_size(LogicalSize::<f32>::from(
            kept.unwrap_or_else(|| fitted(USUAL_SIZE, SHARE_OF_SCREEN)),
        ))
        .with_maximized(shape.is_some_and(|shape| shape.maximised))
        .with_min_inner_size(LogicalSize::<f32>::from(least))
        .with_window_icon(icon());
    // The app id on Wayland and the class on X11. Desktops find the .desktop file by it.
    #[cfg(target_os = "linux")]
    let attributes =
        winit::platform::wayland::WindowAttributesExtWayland::with_name(attributes, "wuzi", "wuzi");
    event_loop
        .create_window(attributes)
        .map_err(|error| PlatformError::Window(cause(&error)))
}

/// The time between two refreshes of the window's display.
pub fn refresh_period(window: &Window) -> Duration {
    let millihertz = window
        .current_monitor()
        .and_then(|monitor| monitor.refresh_rate_millihertz());
    Duration::from_secs(1000) / millihertz.filter(|&rate| rate >= 10_000).unwrap_or(60_000)
}

fn icon() -> Option<Icon> {
    let mut reader = png::Decoder::new(Cursor::new(include_bytes!("../../assets/wuzi.png")))
        .read_info()
        .ok()?;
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
