//! Which point of the board the player is pointing at, and how far into a line they have stepped.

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
    /// How many moves of the coach's line are shown, once the player has begun to step through it.
    pub line_step: Option<usize>,
}

impl BoardInput {
    pub fn new(cursor: Point) -> BoardInput {
        BoardInput {
            hover: None,
            cursor,
            tapped: None,
            line_step: None,
        }
    }

    /// The point around which the cursor is drawn.
    pub fn visible_cursor(self, controls: InputState) -> Option<Point> {
        let has_focus = controls.visible_focus() == Some(ids::BOARD);
        self.tapped.or(has_focus.then_some(self.cursor))
    }

    /// Goes one move on or back in a line of `length` moves. A line is shown whole at first, and
    /// going on from there starts at its first move.
    pub fn step_through_line(&mut self, length: usize, is_forward: bool) {
        let step = match (self.line_step, is_forward) {
            (None, true) => 1,
            (None, false) => length - 1,
            (Some(step), true) => step + 1,
            (Some(step), false) => step - 1,
        };

        self.line_step = Some(step.clamp(1, length));
    }

    /// Where the next stone would go.
    pub fn aim(self, controls: InputState) -> Option<Point> {
        self.hover.or(self.visible_cursor(controls))
    }
}
