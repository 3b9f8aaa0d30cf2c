//! Setting up a position stone by stone, with no regard for turns or fouls.

use crate::app::Diagram;
use crate::game::{Color, Point, Position};

#[derive(Clone, Debug, PartialEq)]
pub enum EditorAction {
    /// Starts from the position on the board.
    Begin,
    Brush(Brush),
    ToMove(Color),
    Clear,
    Cancel,
    /// Opens the position as a new record.
    Finish,
}

/// What a click on the board does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    Stone(Color),
    /// Puts down a stone of the side to move, and passes the turn.
    InTurn,
    Erase,
}

pub struct PositionEditor {
    pub position: Position,
    pub brush: Brush,
    /// The position before each change, the latest last.
    history: Vec<Position>,
}

impl PositionEditor {
    pub(super) fn new(position: Position) -> PositionEditor {
        PositionEditor {
            position,
            brush: Brush::Stone(Color::Black),
            history: Vec::new(),
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.history.is_empty()
    }

    /// A click on a stone removes it, unless the brush has the other colour.
    pub(super) fn place(&mut self, point: Point) {
        if !self.position.size.contains(point) {
            return;
        }

        let brush = self.brush;
        self.change(|position| match (brush, position.stone(point)) {
            (Brush::InTurn, None) => position.place(point),
            (Brush::Stone(color), old) if old != Some(color) => position.set(point, Some(color)),
            _ => position.set(point, None),
        });
    }

    pub(super) fn set_to_move(&mut self, color: Color) {
        self.change(|position| position.to_move = color);
    }

    pub(super) fn clear(&mut self) {
        self.change(|position| *position = Position::new(position.size, position.rule));
    }

    pub(super) fn undo(&mut self) {
        if let Some(position) = self.history.pop() {
            self.position = position;
        }
    }

    pub(super) fn diagram(&self) -> Diagram {
        let placing = match self.brush {
            Brush::Stone(color) => Some(color),
            Brush::InTurn => Some(self.position.to_move),
            Brush::Erase => None,
        };

        Diagram {
            placing,
            ..Diagram::new(self.position.clone())
        }
    }

    fn change(&mut self, change: impl FnOnce(&mut Position)) {
        let before = self.position.clone();
        change(&mut self.position);

        if self.position != before {
            self.history.push(before);
        }
    }
}
