//! The geometry of a scroll area's bar.

use super::node::Node;
use crate::scene::Rect;

/// `None` if there is nothing to scroll.
pub fn thumb(area: &Node, scale: f32) -> Option<Rect> {
    let (placed, inset) = (area.placed, (4.0 * scale).round());
    (placed.scroll_range > 0.0).then(|| {
        let track = placed.rect.grown(-inset);
        let shown = placed.rect.height / (placed.rect.height + placed.scroll_range);
        let height = (track.height * shown)
            .max(24.0 * scale)
            .min(track.height / 1.05);
        let top = track.y + (track.height - height) * placed.scrolled / placed.scroll_range;
        Rect::new(track.right() - inset, top, inset, height)
    })
}

/// The strip in which a press takes hold of the thumb.
pub fn bar(area: &Node, scale: f32) -> Option<Rect> {
    let rect = area.placed.rect;
    thumb(area, scale)
        .map(|thumb| Rect::from_edges(thumb.x - thumb.width, rect.y, rect.right(), rect.bottom()))
}

/// How far the content scrolls for each pixel that the thumb is dragged.
pub fn gearing(area: &Node, thumb: Rect) -> f32 {
    area.placed.scroll_range / (area.placed.rect.height - 2.0 * thumb.width - thumb.height).max(1.0)
}
