//! The geometry of scrolling: the bar, dragging, and bringing things into view.

use super::node::{Node, NodeKind, Placement};
use crate::scene::{Pos, Rect};

/// In design units. The thumb also keeps this distance from the area's edges.
const THUMB_WIDTH: f32 = 4.0;
const MIN_THUMB_HEIGHT: f32 = 24.0;
/// The margin that comes into view with a control, in design units. It is enough for the caption
/// of a choice.
const REVEAL_MARGIN: f32 = 30.0;

/// A press that scrolls an area when it moves.
#[derive(Clone, Copy)]
pub struct ScrollDrag {
    pub start_offset: f32,
    /// How far the offset changes for each pixel that the pointer moves down.
    pub ratio: f32,
    /// Whether it is scrolling yet. A finger must first move a little, since it may be tapping.
    pub is_active: bool,
}

impl ScrollDrag {
    /// The drag that a press starts, if any. A finger drags the content, and a mouse the thumb.
    pub fn begin<A, D>(
        area: &Node<A, D>,
        pos: Pos,
        is_touch: bool,
        scale: f32,
    ) -> Option<ScrollDrag> {
        if !area.contains(pos) {
            return None;
        }

        let Placement {
            rect,
            scroll_offset,
            scroll_range,
            ..
        } = area.placed;
        let thumb = thumb(area.placed, scale)?;
        if is_touch {
            return Some(ScrollDrag {
                start_offset: scroll_offset,
                ratio: -1.0,
                is_active: false,
            });
        }

        let bar = Rect::from_edges(thumb.x - thumb.width, rect.y, rect.right(), rect.bottom());
        if !bar.contains(pos) {
            return None;
        }

        let thumb_travel = (rect.height - 2.0 * thumb.width - thumb.height).max(1.0);
        let ratio = scroll_range / thumb_travel;

        // A press above or below the thumb first brings the thumb's centre to the pointer.
        let is_on_thumb = (thumb.y..thumb.bottom()).contains(&pos.y);
        let jump = if is_on_thumb {
            0.0
        } else {
            ratio * (pos.y - thumb.centre().y)
        };

        Some(ScrollDrag {
            start_offset: scroll_offset + jump,
            ratio,
            is_active: true,
        })
    }
}

/// The thumb of an area's scroll bar, or `None` if there is nothing to scroll.
pub fn thumb(area: Placement, scale: f32) -> Option<Rect> {
    if area.scroll_range <= 0.0 {
        return None;
    }

    let width = (THUMB_WIDTH * scale).round();
    let track = area.rect.grown(-width);
    let visible_share = area.rect.height / (area.rect.height + area.scroll_range);

    // The thumb never fills the track, so that it always has room to move.
    let max_height = track.height / 1.05;
    let height = (track.height * visible_share)
        .max(MIN_THUMB_HEIGHT * scale)
        .min(max_height);
    let top = track.y + (track.height - height) * area.scroll_offset / area.scroll_range;

    Some(Rect::new(track.right() - width, top, width, height))
}

/// How many pixels a scroll area must scroll for a node inside it to be in view.
pub fn distance_to_reveal(node: Placement, scale: f32) -> f32 {
    let wanted = node.rect.grown(REVEAL_MARGIN * scale);
    let above = (wanted.y - node.clip.y).min(0.0);
    let below = (wanted.bottom() - node.clip.bottom()).max(0.0);

    above + below
}

/// The offset nearest to the current one at which a row is in view, with part of its neighbour.
/// It is `None` unless the area is a [`NodeKind::Rows`].
pub fn offset_showing_row<A, D>(area: &Node<A, D>, row: usize, scale: f32) -> Option<f32> {
    let NodeKind::Rows(rows) = area.kind else {
        return None;
    };

    let row_height = (rows.height * scale).round();
    let row_top = row as f32 * row_height;
    let view_height = area.placed.rect.height;
    let margin = ((view_height - row_height) / 2.0).clamp(0.0, row_height / 2.0);

    let min_offset = row_top + row_height + margin - view_height;
    let max_offset = row_top - margin;
    let offset = area.placed.scroll_offset.max(min_offset).min(max_offset);
    Some(offset.max(0.0))
}
