//! What the stacked layout offers to a tab, and what it gets back.

use crate::ui::node::Node;

/// The gap between the parts of the stack.
pub const GAP: f32 = 8.0;
/// A tab always has a strip of at least this height, between the board and the toolbar.
pub const STRIP_HEIGHT: f32 = 50.0;

/// A tab's share of the stacked layout.
pub struct StackedParts {
    /// What lies between the board and the toolbar.
    pub content: Vec<Node>,
    pub toolbar: Node,
}

/// The height that is left beyond the board, the strip and the toolbar.
pub struct ExtraHeight(f32);

impl ExtraHeight {
    pub fn new(height: f32) -> ExtraHeight {
        ExtraHeight(height.max(0.0))
    }

    /// Uses up this much height and returns true, if there is enough.
    pub fn try_take(&mut self, height: f32) -> bool {
        let fits = self.0 >= height;
        if fits {
            self.0 -= height;
        }
        fits
    }
}
