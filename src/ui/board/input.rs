//! Which point of the board the player is pointing at.

use crate::game::Point;
use crate::toolkit::input_state::InputState;
use crate::ui::ids;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BoardInput {
    /// The point under the pointer.
    pub hover: Option<Point>,
    /// The point that the arrow keys move.
    pub cursor: Point,
    /// The point that has been tapped once, and waits for a second tap.
    pub tapped: Option<Point>,
}

impl BoardInput {
    pub fn new(cursor: Point) -> BoardInput {
        BoardInput {
            hover: None,
            cursor,
            tapped: None,
        }
    }

    /// The point around which the cursor is drawn.
    pub fn visible_cursor(self, controls: InputState) -> Option<Point> {
        let has_focus = controls.visible_focus() == Some(ids::BOARD);
        self.tapped.or(has_focus.then_some(self.cursor))
    }

    /// Where the next stone would go.
    pub fn aim(self, controls: InputState) -> Option<Point> {
        self.hover.or(self.visible_cursor(controls))
    }
}
