use std::iter::successors;

use super::{Color, Point, Size};

const AXES: [(i8, i8); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// Where the stones stand, with no notion of turns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Board {
    size: Size,
    stones: Vec<Option<Color>>,
}

impl Board {
    pub fn new(size: Size) -> Board {
        Board { size, stones: vec![None; size.area()] }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn stone(&self, point: Point) -> Option<Color> {
        self.size.contains(point).then(|| self.stones[self.index(point)]).flatten()
    }

    pub fn set(&mut self, point: Point, stone: Option<Color>) {
        let index = self.index(point);
        self.stones[index] = stone;
    }

    /// Every row of five or more through the stone at `point`, each from end to end.
    pub fn winning_rows(&self, point: Point) -> Vec<Vec<Point>> {
        AXES.into_iter().map(|axis| self.run_through(point, axis)).filter(|run| run.len() >= 5).collect()
    }

    fn run_through(&self, point: Point, (right, up): (i8, i8)) -> Vec<Point> {
        let Some(color) = self.stone(point) else { return Vec::new() };
        let walk = |from, step| {
            successors(Some(from), move |&at| self.size.step(at, step).filter(|&next| self.stone(next) == Some(color)))
        };
        let start = walk(point, (-right, -up)).last().unwrap_or(point);
        walk(start, (right, up)).collect()
    }

    fn index(&self, point: Point) -> usize {
        usize::from(point.row()) * usize::from(self.size.lines()) + usize::from(point.column())
    }
}
