//! The board as the protocol describes it, where a stone has an owner but no colour.

use super::coordinates::parse_point;
use crate::game::{Color, Point, Position, Rule, Size};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Owner {
    Engine,
    Opponent,
    /// In a continuous game, the point is out of use.
    Nobody,
}

#[derive(Clone, Copy)]
struct Stone {
    point: Point,
    owner: Owner,
}

#[derive(Clone)]
pub struct Board {
    size: Size,
    /// The stones are in the order in which they arrived.
    stones: Vec<Stone>,
}

impl Board {
    pub fn new(size: Size) -> Board {
        Board {
            size,
            stones: Vec::new(),
        }
    }

    /// Builds the board after `moves`, which Black and White made in turn.
    pub fn from_moves(size: Size, moves: &[Point], engine_color: Color) -> Board {
        let mut board = Board::new(size);

        for (index, &point) in moves.iter().enumerate() {
            let owner = if Color::from_move_index(index) == engine_color {
                Owner::Engine
            } else {
                Owner::Opponent
            };
            board.place(point, owner);
        }

        board
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn is_empty(&self) -> bool {
        self.stones.is_empty()
    }

    pub fn points(&self) -> Vec<Point> {
        self.stones.iter().map(|stone| stone.point).collect()
    }

    /// The points that are out of use.
    pub fn walls(&self) -> Vec<Point> {
        let walls = self
            .stones
            .iter()
            .filter(|stone| stone.owner == Owner::Nobody);
        walls.map(|stone| stone.point).collect()
    }

    /// Puts a stone on a point that is known to be empty.
    pub fn place(&mut self, point: Point, owner: Owner) {
        self.stones.push(Stone { point, owner });
    }

    /// Puts a stone on the point that `text` names, if that point exists and is empty.
    pub fn try_place(&mut self, text: &str, owner: Owner) -> Result<(), String> {
        let point = parse_point(text, self.size)?;
        if self.index_of(point).is_some() {
            return Err(format!("{text} is taken"));
        }

        self.place(point, owner);
        Ok(())
    }

    /// Removes the stone from the point that `text` names.
    pub fn try_remove(&mut self, text: &str) -> Result<(), String> {
        let point = parse_point(text, self.size)?;
        let Some(index) = self.index_of(point) else {
            return Err(format!("{text} is empty"));
        };

        self.stones.remove(index);
        Ok(())
    }

    /// Gives the stones their colours, with the engine to move. `is_engine_turn` says whether the
    /// engine is known to move next, which is a clue to its colour.
    pub fn to_position(&self, rule: Rule, is_engine_turn: bool) -> Position {
        let engine_color = self.engine_color(is_engine_turn);
        let mut position = Position::new(self.size, rule);
        position.to_move = engine_color;

        for stone in &self.stones {
            let color = match stone.owner {
                Owner::Engine => engine_color,
                Owner::Opponent => engine_color.opponent(),
                Owner::Nobody => continue,
            };
            position.set(stone.point, Some(color));
        }

        position
    }

    /// The protocol does not say who is Black. The numbers of stones tell, or failing that the
    /// owner of the first stone.
    fn engine_color(&self, is_engine_turn: bool) -> Color {
        let engine_stones = self.count(Owner::Engine);
        let opponent_stones = self.count(Owner::Opponent);
        if opponent_stones == engine_stones + 1 {
            return Color::White;
        }
        if opponent_stones == engine_stones && is_engine_turn {
            return Color::Black;
        }

        match self.stones.first() {
            Some(stone) if stone.owner == Owner::Opponent => Color::White,
            _ => Color::Black,
        }
    }

    fn count(&self, owner: Owner) -> usize {
        self.stones
            .iter()
            .filter(|stone| stone.owner == owner)
            .count()
    }

    fn index_of(&self, point: Point) -> Option<usize> {
        self.stones.iter().position(|stone| stone.point == point)
    }
}
