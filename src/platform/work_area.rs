//! The part of the main screen that the task bar and other panels leave free.

use winit::event_loop::ActiveEventLoop;

/// The menu bar and the Dock of a Mac take about this many logical pixels of the height.
const MAC_BARS_HEIGHT: f32 = 110.0;

pub struct WorkArea {
    bounds: Bounds,
    scale: f32,
}

/// A rectangle of the desktop, in physical pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Bounds {
    corner: [i32; 2],
    size: [i32; 2],
}

impl WorkArea {
    /// On Wayland it is `None`, for no screen is the main one there, and a screen's scale is rounded
    /// up to a whole number. The compositor places the window and limits its size.
    pub fn find(event_loop: &ActiveEventLoop) -> Option<WorkArea> {
        let monitor = event_loop.primary_monitor()?;
        let scale = monitor.scale_factor() as f32;
        let mut screen = Bounds {
            corner: monitor.position().into(),
            size: monitor.size().into(),
        };

        if cfg!(target_os = "macos") {
            screen.size[1] -= (MAC_BARS_HEIGHT * scale) as i32;
        }

        // On X11 the free part may span several screens.
        let free = free_bounds().and_then(|free| free.within(screen));
        let bounds = free.unwrap_or(screen);

        bounds.has_area().then_some(WorkArea { bounds, scale })
    }

    pub fn logical_size(&self) -> [f32; 2] {
        self.bounds.size.map(|side| side as f32 / self.scale)
    }

    /// Where the top left corner of a centred window of this logical size lies.
    pub fn corner_to_centre(&self, size: [f32; 2]) -> [i32; 2] {
        [0, 1].map(|axis| {
            let spare = self.bounds.size[axis] - (size[axis] * self.scale) as i32;
            self.bounds.corner[axis] + spare.max(0) / 2
        })
    }
}

impl Bounds {
    fn has_area(self) -> bool {
        // Where X11 knows of no screen, winit makes up one of a single pixel.
        self.size.iter().all(|&side| side > 1)
    }

    /// The part that lies inside `other`, if any does.
    fn within(self, other: Bounds) -> Option<Bounds> {
        let end =
            |bounds: Bounds, axis: usize| bounds.corner[axis].saturating_add(bounds.size[axis]);

        let corner = [0, 1].map(|axis| self.corner[axis].max(other.corner[axis]));
        let size = [0, 1].map(|axis| {
            let common_end = end(self, axis).min(end(other, axis));
            common_end.saturating_sub(corner[axis])
        });

        let common = Bounds { corner, size };
        common.has_area().then_some(common)
    }
}

#[cfg(windows)]
fn free_bounds() -> Option<Bounds> {
    use windows_sys::Win32::Foundation::RECT;
    use windows_sys::Win32::UI::WindowsAndMessaging::{SPI_GETWORKAREA, SystemParametersInfoW};

    let mut rect = RECT::default();
    // SAFETY: For this request, the pointer is to a `RECT` that may be written.
    let status = unsafe { SystemParametersInfoW(SPI_GETWORKAREA, 0, (&raw mut rect).cast(), 0) };

    (status != 0).then_some(Bounds {
        corner: [rect.left, rect.top],
        size: [rect.right - rect.left, rect.bottom - rect.top],
    })
}

/// Reads what the X11 window manager has published, if there is one.
#[cfg(target_os = "linux")]
fn free_bounds() -> Option<Bounds> {
    use x11rb::connection::Connection;
    use x11rb::protocol::xproto::{AtomEnum, ConnectionExt};

    let (connection, screen) = x11rb::connect(None).ok()?;
    let root = connection.setup().roots.get(screen)?.root;

    let name_request = connection.intern_atom(true, b"_NET_WORKAREA").ok()?;
    let name = name_request.reply().ok()?.atom;
    let request = connection.get_property(false, root, name, AtomEnum::CARDINAL, 0, 4);
    let property = request.ok()?.reply().ok()?;

    let mut numbers = property.value32()?.map(u32::cast_signed);
    Some(Bounds {
        corner: [numbers.next()?, numbers.next()?],
        size: [numbers.next()?, numbers.next()?],
    })
}

#[cfg(not(any(windows, target_os = "linux")))]
fn free_bounds() -> Option<Bounds> {
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_window_is_centred_on_the_main_screen_below_a_panel() {
        let two_screens_below_panel = Bounds {
            corner: [0, 80],
            size: [5760, 2080],
        };
        let right_screen = Bounds {
            corner: [1920, 0],
            size: [3840, 2160],
        };
        let area = WorkArea {
            bounds: two_screens_below_panel.within(right_screen).unwrap(),
            scale: 2.0,
        };

        assert_eq!(area.logical_size(), [1920.0, 1040.0]);
        assert_eq!(area.corner_to_centre([1000.0, 800.0]), [2840, 320]);
        assert_eq!(area.corner_to_centre([9000.0, 9000.0]), [1920, 80]);
    }
}
