//! What the player is pointing at, holding or has focused.

use super::node::Id;
use crate::game::Point;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Control(Id),
    Point(Point),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct InputState {
    pub hover: Option<Target>,
    pub pressed: Option<Id>,
    pub focus: Id,
    /// The focus shows from a key press until a click.
    pub by_keyboard: bool,
    pub cursor: Point,
    /// The point that awaits a second tap.
    pub picked: Option<Point>,
}

impl InputState {
    pub fn new(cursor: Point) -> InputState {
        InputState {
            hover: None,
            pressed: None,
            focus: Id::BOARD,
            by_keyboard: false,
            cursor,
            picked: None,
        }
    }

    pub fn shown_focus(&self) -> Option<Id> {
        self.by_keyboard.then_some(self.focus)
    }

    pub fn shown_cursor(&self) -> Option<Point> {
        self.picked
            .or((self.shown_focus() == Some(Id::BOARD)).then_some(self.cursor))
    }

    /// Where the next stone would go.
    pub fn aim(&self) -> Option<Point> {
        match self.hover {
            Some(Target::Point(point)) => Some(point),
            _ => self.shown_cursor(),
        }
    }
}
