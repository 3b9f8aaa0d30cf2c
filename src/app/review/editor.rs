//! Setting up a position stone by stone, with no regard for turns or fouls.

use crate::app::Diagram;
use crate::game::{Color, Point, Position};

#[derive(Clone, Debug, PartialEq)]
pub enum EditorAction {
    /// Starts from the position on the board.
    Begin,
    /// Chooses the colour to put down. `None` removes stones.
    Brush(Option<Color>),
    ToMove(Color),
    Clear,
    Cancel,
    /// Opens the position as a new record.
    Finish,
}

pub struct PositionEditor {
    pub position: Position,
    /// The colour that a click puts down. `None` removes stones.
    pub brush: Option<Color>,
}

impl PositionEditor {
    pub(super) fn new(position: Position) -> PositionEditor {
        PositionEditor {
            position,
            brush: Some(Color::Black),
        }
    }

    /// A click on a stone of the brush's own colour removes it.
    pub(super) fn place(&mut self, point: Point) {
        if !self.position.size.contains(point) {
            return;
        }

        if self.position.stone(point) == self.brush {
            self.position.set(point, None);
        } else {
            self.position.set(point, self.brush);
        }
    }

    pub(super) fn clear(&mut self) {
        self.position = Position::new(self.position.size, self.position.rule);
    }

    pub(super) fn diagram(&self) -> Diagram {
        Diagram {
            placing: self.brush,
            ..Diagram::new(self.position.clone())
        }
    }
}
