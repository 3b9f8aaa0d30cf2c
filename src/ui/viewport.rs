//! The size of the window, and how large the interface is drawn in it.

use crate::scene::Rect;

/// The interface grows in a window that is larger than either of these, in logical pixels.
const LARGE_LANDSCAPE: [f32; 2] = [1200.0, 860.0];
const LARGE_PORTRAIT: [f32; 2] = [640.0, 960.0];

/// The interface grows in this many steps per doubling, so that dragging the window's edge does not
/// reshape every text in every frame.
const ZOOM_STEPS: f32 = 16.0;
const MIN_ZOOM: f32 = 0.01;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// The width and height in physical pixels.
    pub size: [u32; 2],
    /// Physical pixels per logical pixel.
    pub scale: f32,
}

impl Viewport {
    /// The smallest window in which the layouts have their full size, in logical pixels. In a
    /// smaller one they shrink to fit.
    pub const MIN_SIZE: [f32; 2] = [360.0, 480.0];

    /// The window in physical pixels. It is never empty.
    pub(super) fn bounds(self) -> Rect {
        let [width, height] = self.size.map(|side| side.max(1) as f32);
        Rect::new(0.0, 0.0, width, height)
    }

    /// Physical pixels per design unit.
    pub(super) fn layout_scale(self) -> f32 {
        let growth = self
            .zoom_to_fit(LARGE_LANDSCAPE)
            .max(self.zoom_to_fit(LARGE_PORTRAIT));
        let stepped_growth = (growth * ZOOM_STEPS).floor() / ZOOM_STEPS;
        let shrinkage = self.zoom_to_fit(Viewport::MIN_SIZE).clamp(MIN_ZOOM, 1.0);

        self.scale * stepped_growth.max(shrinkage)
    }

    /// The largest zoom at which a layout of this size fits the window.
    fn zoom_to_fit(self, [layout_width, layout_height]: [f32; 2]) -> f32 {
        let [width, height] = self.size.map(|side| side as f32 / self.scale);
        (width / layout_width).min(height / layout_height)
    }
}
