//! Tracks the mouse or a finger, and finds the control under it.

use super::node::Node;
use super::scroll::ScrollDrag;
use super::semantics::Id;
use crate::scene::Pos;

/// A pointer that moves less than this many design units counts as having stayed in place.
pub const SLOP: f32 = 8.0;

#[derive(Default)]
pub struct Pointer {
    /// This is `None` while the pointer is outside the window.
    pub pos: Option<Pos>,
    /// Whether it has not moved since a key was used. It points at nothing until it does.
    pub is_resting: bool,
    pub press: Option<PointerPress>,
}

/// A button or a finger that is down.
#[derive(Clone, Copy)]
pub struct PointerPress {
    pub is_touch: bool,
    pub start: Pos,
    pub drag: Option<ScrollDrag>,
}

impl Pointer {
    /// Moves the pointer. If that drags a scroll area, it returns the area's new offset.
    pub fn move_to(&mut self, pos: Pos, scale: f32) -> Option<f32> {
        self.pos = Some(pos);
        self.is_resting = false;

        let press = self.press.as_mut()?;
        let drag = press.drag.as_mut()?;
        let distance = pos.y - press.start.y;
        if distance.abs() > SLOP * scale {
            drag.is_active = true;
        }

        drag.is_active
            .then_some(drag.start_offset + drag.ratio * distance)
    }

    /// Where the pointer is pointing, unless it is resting or outside the window.
    pub fn hover_pos(&self) -> Option<Pos> {
        if self.is_resting { None } else { self.pos }
    }
}

/// The innermost clickable node at a position: a button, and not the row that contains it.
pub fn control_at<A, D>(root: &Node<A, D>, pos: Pos) -> Option<Id> {
    root.semantic_nodes()
        .filter(|(node, semantics)| semantics.is_clickable() && node.contains(pos))
        .map(|(_, semantics)| semantics.id)
        .last()
}
