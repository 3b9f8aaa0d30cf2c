//! What the readers of all formats share: the games so far, the limits, and the check that each move has room.

use super::{MAX_NODES, Move, Record, RecordError, RecordErrorKind, Warning, sgf};
use crate::game::{Color, MoveError, NodeId, Point, Rule, Size};

/// Progress is told once in so many nodes.
const REPORT_INTERVAL: usize = 1 << 16;
/// An empty game takes as much memory as so many nodes.
const NODES_TO_A_GAME: usize = 16;
const OFF_BOARD: Point = Point::new(u8::MAX, u8::MAX);

/// What the user says of a record.
#[derive(Clone, Copy, Debug, Default)]
pub struct ReadOptions {
    /// Overrides the record's own.
    pub rule: Option<Rule>,
    /// For a record that names none.
    pub size: Option<Size>,
}

#[derive(Debug)]
pub struct ParsedFile {
    /// Never empty.
    pub games: Vec<Record>,
    pub warnings: Vec<Warning>,
}

pub struct Reader<'a> {
    pub warnings: Vec<Warning>,
    given: ReadOptions,
    progress: &'a mut dyn FnMut(f32) -> bool,
    games: Vec<Record>,
    nodes: usize,
    /// How the file spells the first move of this game that is off the board.
    off_board: Option<String>,
    impossible: Option<Warning>,
}

/// Which points are taken. It is small, so that a walk can keep a copy at each fork.
#[derive(Clone, Copy, Default)]
struct Occupied([u32; Size::MAX as usize]);

impl<'a> Reader<'a> {
    pub fn new(given: ReadOptions, progress: &'a mut dyn FnMut(f32) -> bool) -> Reader<'a> {
        Reader {
            warnings: Vec::new(),
            given,
            progress,
            games: Vec::new(),
            nodes: 0,
            off_board: None,
            impossible: None,
        }
    }

    pub fn run(
        mut self,
        read: impl FnOnce(&mut Reader) -> Result<(), RecordError>,
    ) -> Result<ParsedFile, RecordError> {
        read(&mut self)?;
        if self.games.is_empty() {
            return Err(RecordErrorKind::NoRecord.into());
        }
        Ok(ParsedFile {
            games: self.games,
            warnings: self.impossible.into_iter().chain(self.warnings).collect(),
        })
    }

    /// With the size and the rule that the file states, if any.
    pub fn begin(&self, size: Option<Size>, rule: Option<Rule>) -> Record {
        Record::new(
            size.or(self.given.size).unwrap_or_default(),
            self.given.rule.or(rule).unwrap_or_default(),
        )
    }

    /// Call it for each node that is made. `done` is the share of the file that has been read.
    pub fn count_node(&mut self, done: impl FnOnce() -> f32) -> Result<(), RecordError> {
        self.nodes += 1;
        if self.nodes > MAX_NODES {
            return Err(RecordErrorKind::TooManyMoves.into());
        }
        let is_stopped = self.nodes.is_multiple_of(REPORT_INTERVAL) && !(self.progress)(done());
        if is_stopped {
            Err(RecordErrorKind::Stopped.into())
        } else {
            Ok(())
        }
    }

    /// The point, if it is on the board. Otherwise a stand-in, at which `finish` cuts the line.
    pub fn point(
        &mut self,
        size: Size,
        point: Option<Point>,
        spelled: impl FnOnce() -> String,
    ) -> Point {
        point
            .filter(|&point| size.contains(point))
            .unwrap_or_else(|| {
                self.off_board.get_or_insert_with(spelled);
                OFF_BOARD
            })
    }

    /// A game of one line in which Black and White take turns. `None` is a pass.
    pub fn finish_line(
        &mut self,
        mut record: Record,
        points: &[Option<Point>],
    ) -> Result<(), RecordError> {
        let mut node = NodeId::ROOT;
        for (index, &point) in points.iter().enumerate() {
            self.count_node(|| index as f32 / points.len() as f32)?;
            let point =
                point.map(|point| self.point(record.size, Some(point), || point.to_string()));
            node = record.add(
                node,
                Some(Move {
                    color: Color::of_move(index),
                    point,
                }),
            );
        }
        self.finish(record)
    }

    pub fn finish(&mut self, mut record: Record) -> Result<(), RecordError> {
        let mut pending = vec![(NodeId::ROOT, Occupied::default())];
        while let Some((start, mut taken)) = pending.pop() {
            let mut next = Some(start);
            while let Some(node) = next {
                pending.extend(record.next_sibling(node).map(|sibling| (sibling, taken)));
                if let Err((point, cause)) = taken.apply(&record, node) {
                    self.cut(&mut record, node, point, cause);
                }
                next = record.first_child(node);
            }
        }
        self.games.push(record);
        self.off_board = None;
        (0..NODES_TO_A_GAME).try_for_each(|_| self.count_node(|| 0.0))
    }

    fn cut(&mut self, record: &mut Record, node: NodeId, point: Point, cause: MoveError) {
        if let Some(Warning::Impossible { lines, .. }) = &mut self.impossible {
            *lines += 1;
        } else {
            let number = record
                .path(node)
                .into_iter()
                .filter(|&node| record.step(node).is_some())
                .count();
            let point = self
                .off_board
                .take()
                .filter(|_| point == OFF_BOARD)
                .unwrap_or_else(|| point.to_string());
            self.impossible = Some(Warning::Impossible {
                game: self.games.len() + 1,
                number,
                point,
                cause,
                lines: 1,
            });
        }
        // Among siblings the node keeps its place, or a variation would pass for the main line.
        record.set_step(node, None);
        record.set_children(node, &[]);
        if let Some(parent) = record.parent(node).filter(|_| !record.has_siblings(node)) {
            record.set_children(parent, &[]);
        }
    }
}

impl Occupied {
    fn apply(&mut self, record: &Record, node: NodeId) -> Result<(), (Point, MoveError)> {
        let properties = record.properties(node);
        if !properties.is_empty() {
            sgf::set_up_stones(properties, record.size)
                .for_each(|(point, stone)| _ = self.set(point, stone.is_some()));
        }
        match record.step(node).and_then(|step| step.point) {
            Some(OFF_BOARD) => Err((OFF_BOARD, MoveError::OffBoard)),
            Some(point) if self.set(point, true) => Err((point, MoveError::Occupied)),
            _ => Ok(()),
        }
    }

    /// Returns whether it was taken before.
    fn set(&mut self, point: Point, taken: bool) -> bool {
        let (row, bit) = (&mut self.0[usize::from(point.row())], 1 << point.column());
        std::mem::replace(row, if taken { *row | bit } else { *row & !bit }) & bit != 0
    }
}
