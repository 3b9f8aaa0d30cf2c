//! What the readers of all formats share: the games so far, the limits, the progress reports, and
//! the check that every move is possible.
//!
//! For each game, a format's reader calls [`Reader::new_record`], adds the nodes, and hands the
//! record to [`Reader::add_game`].

use std::mem::discriminant;

use encoding_rs::Encoding;

use super::{Location, MAX_NODES, Move, Record, RecordError, RecordErrorKind, Warning, sgf};
use crate::game::{Color, MoveError, NodeId, Point, Rule, Size};

/// Progress is reported once for this many nodes.
const NODES_PER_REPORT: usize = 1 << 16;

/// An empty game takes about as much memory as this many nodes.
const NODES_PER_GAME: usize = 16;

/// The boards of tournaments, and then the largest.
const USUAL_SIZES: [u8; 3] = [15, 20, Size::MAX];

/// Stands in for a move that is off the board, until [`Reader::add_game`] cuts its line.
const OFF_BOARD: Point = Point::new(u8::MAX, u8::MAX);

/// What the user has said about a record.
#[derive(Clone, Copy, Debug, Default)]
pub struct ReadOptions {
    /// A rule that overrides the record's own.
    pub rule: Option<Rule>,
    /// The size to use if the record names none.
    pub size: Option<Size>,
    /// An encoding that overrides the file's label and the guess.
    pub encoding: Option<&'static Encoding>,
}

#[derive(Debug)]
pub struct ParsedFile {
    /// The games in the file. There is always at least one.
    pub games: Vec<Record>,
    pub warnings: Vec<Warning>,
}

/// The state of one attempt to read a file.
pub struct Reader<'a> {
    /// Whether the text was valid UTF-8 or UTF-16. Any other encoding may be a wrong guess.
    pub is_unicode: bool,
    options: ReadOptions,
    fraction_done: f32,
    progress: &'a mut dyn FnMut(f32) -> bool,
    games: Vec<Record>,
    warnings: Vec<Warning>,
    node_count: usize,
    /// How the file spells the first move of the current game that is off the board.
    off_board_spelling: Option<String>,
    /// The file's one [`Warning::ImpossibleMove`], which is listed before all other warnings.
    impossible_warning: Option<Warning>,
}

/// A move that is off the board or on an occupied point.
struct ImpossibleMove {
    point: Point,
    cause: MoveError,
}

impl<'a> Reader<'a> {
    pub fn new(options: ReadOptions, progress: &'a mut dyn FnMut(f32) -> bool) -> Reader<'a> {
        Reader {
            is_unicode: true,
            options,
            fraction_done: 0.0,
            progress,
            games: Vec::new(),
            warnings: Vec::new(),
            node_count: 0,
            off_board_spelling: None,
            impossible_warning: None,
        }
    }

    /// Runs a format's reader, and returns the games that it added. Finding none is an error.
    pub fn run(
        mut self,
        read: impl FnOnce(&mut Reader) -> Result<(), RecordError>,
    ) -> Result<ParsedFile, RecordError> {
        read(&mut self)?;
        if self.games.is_empty() {
            return Err(RecordErrorKind::NoRecord.into());
        }

        if let Some(warning) = self.impossible_warning {
            self.warnings.insert(0, warning);
        }

        Ok(ParsedFile {
            games: self.games,
            warnings: self.warnings,
        })
    }

    /// Only the first warning of each kind is kept, since a large file may repeat a slip often.
    pub fn warn(&mut self, warning: Warning) {
        if !self.has_warned_like(&warning) {
            self.warnings.push(warning);
        }
    }

    /// Warns about the line on which `part`, a slice of `text`, starts.
    pub fn warn_at(&mut self, part: &str, text: &str, warning: impl FnOnce(Location) -> Warning) {
        // Counting lines for every repeat of a slip would take quadratic time.
        let mut warning = warning(Location::Line(0));
        if !self.has_warned_like(&warning) {
            warning.set_location(Location::line_of(part, text));
            self.warnings.push(warning);
        }
    }

    fn has_warned_like(&self, warning: &Warning) -> bool {
        self.warnings
            .iter()
            .any(|earlier| discriminant(earlier) == discriminant(warning))
    }

    pub fn has_games(&self) -> bool {
        !self.games.is_empty()
    }

    pub fn is_rule_given(&self) -> bool {
        self.options.rule.is_some()
    }

    pub fn given_encoding(&self) -> Option<&'static Encoding> {
        self.options.encoding
    }

    /// For a file that names no size: the user's, or else the first usual one that holds the points.
    pub fn size_holding(&self, points: impl Iterator<Item = Point> + Clone) -> Size {
        self.first_size_that(|size| points.clone().all(|point| size.contains(point)))
    }

    /// The user's size, or else the first usual one that fits. If none does, it is the default.
    pub fn first_size_that(&self, fits: impl Fn(Size) -> bool) -> Size {
        let mut usual = USUAL_SIZES.into_iter().filter_map(Size::new);
        self.options
            .size
            .or_else(|| usual.find(|&size| fits(size)))
            .unwrap_or_default()
    }

    /// Notes how much of the file has been read, for readers that add whole games at a time.
    pub fn set_fraction_done(&mut self, fraction: f32) {
        self.fraction_done = self.fraction_done.max(fraction);
    }

    /// Creates an empty record from the size and the rule that the file states, if any, and from
    /// the user's options.
    pub fn new_record(&self, size: Option<Size>, rule: Option<Rule>) -> Record {
        let size = size.or(self.options.size).unwrap_or_default();
        let rule = self.options.rule.or(rule).unwrap_or_default();

        Record::new(size, rule)
    }

    /// Enforces the node limit and reports progress. It must be called for each node that is made.
    pub fn count_node(&mut self, fraction_done: impl FnOnce() -> f32) -> Result<(), RecordError> {
        self.node_count += 1;
        if self.node_count > MAX_NODES {
            return Err(RecordErrorKind::TooManyMoves.into());
        }

        if self.node_count.is_multiple_of(NODES_PER_REPORT) {
            self.set_fraction_done(fraction_done());
            let should_continue = (self.progress)(self.fraction_done);
            if !should_continue {
                return Err(RecordErrorKind::Stopped.into());
            }
        }

        Ok(())
    }

    /// Returns `point` if it is on the board. Otherwise it returns a placeholder at which
    /// [`Self::add_game`] cuts the line, with a warning that quotes `spelling`.
    pub fn point_or_placeholder(
        &mut self,
        size: Size,
        point: Option<Point>,
        spelling: impl FnOnce() -> String,
    ) -> Point {
        if let Some(point) = point
            && size.contains(point)
        {
            return point;
        }

        self.off_board_spelling.get_or_insert_with(spelling);
        OFF_BOARD
    }

    /// Adds a game without variations, in which Black and White take turns. `None` is a pass.
    pub fn add_game_from_moves(
        &mut self,
        mut record: Record,
        points: &[Option<Point>],
    ) -> Result<(), RecordError> {
        let size = record.size;
        let mut node = NodeId::ROOT;

        // Only a game that fills its file tells how far the reading has come.
        let is_long = points.len() >= NODES_PER_REPORT;

        for (index, &point) in points.iter().enumerate() {
            self.count_node(|| {
                if is_long {
                    index as f32 / points.len() as f32
                } else {
                    0.0
                }
            })?;

            let color = Color::from_move_index(index);
            let point = point
                .map(|point| self.point_or_placeholder(size, Some(point), || point.to_string()));
            node = record.add(node, Some(Move { color, point }));
        }

        self.add_game(record)
    }

    /// Adds a finished game, after cutting each of its lines at the first impossible move.
    pub fn add_game(&mut self, mut record: Record) -> Result<(), RecordError> {
        self.cut_impossible_moves(&mut record);
        record.shrink_to_fit();
        self.games.push(record);
        self.off_board_spelling = None;

        // Without this charge, a file of countless empty games would get past the node limit.
        for _ in 0..NODES_PER_GAME {
            self.count_node(|| 0.0)?;
        }

        Ok(())
    }

    fn cut_impossible_moves(&mut self, record: &mut Record) {
        // Each entry is a variation that is still to be checked, with the board before its move.
        let mut variations = vec![(NodeId::ROOT, Occupied::default())];

        while let Some((start, mut occupied)) = variations.pop() {
            let mut next = Some(start);
            while let Some(node) = next {
                if let Some(sibling) = record.next_sibling(node) {
                    variations.push((sibling, occupied));
                }

                if let Err(impossible) = occupied.apply(record, node) {
                    self.warn_of_impossible_move(record, node, impossible);
                    cut_line(record, node);
                }

                next = record.first_child(node);
            }
        }
    }

    fn warn_of_impossible_move(
        &mut self,
        record: &Record,
        node: NodeId,
        impossible: ImpossibleMove,
    ) {
        if let Some(Warning::ImpossibleMove { lines, .. }) = &mut self.impossible_warning {
            *lines += 1;
            return;
        }

        let path = record.path(node).into_iter();
        let number = path.filter(|&node| record.move_at(node).is_some()).count();
        let point = match self.off_board_spelling.take() {
            Some(spelling) if impossible.point == OFF_BOARD => spelling,
            _ => impossible.point.to_string(),
        };

        self.impossible_warning = Some(Warning::ImpossibleMove {
            game: self.games.len() + 1,
            number,
            point,
            cause: impossible.cause,
            lines: 1,
        });
    }
}

/// What these games count towards [`MAX_NODES`]. Each is charged for itself, and not for its root.
pub fn charged_nodes(games: &[Record]) -> usize {
    let charge = |record: &Record| record.node_count() - 1 + NODES_PER_GAME;
    games.iter().map(charge).sum()
}

/// The fraction of a file that has been read, for [`Reader::count_node`].
pub fn fraction_read(bytes_left: usize, file_length: usize) -> f32 {
    1.0 - bytes_left as f32 / file_length as f32
}

/// Removes a node's move and everything that follows it.
fn cut_line(record: &mut Record, node: NodeId) {
    record.set_move(node, None);
    record.set_children(node, &[]);

    // A node with siblings keeps its place, or else a variation could become the main line.
    if !record.has_siblings(node)
        && let Some(parent) = record.parent(node)
    {
        record.set_children(parent, &[]);
    }
}

/// One bit for each occupied point. It is small enough for a walk to keep a copy at every fork.
#[derive(Clone, Copy, Default)]
struct Occupied {
    rows: [u32; Size::MAX as usize],
}

impl Occupied {
    /// Applies a node's set-up stones, and then its move.
    fn apply(&mut self, record: &Record, node: NodeId) -> Result<(), ImpossibleMove> {
        // Most nodes have no properties, and the check spares them the search for set-up stones.
        let properties = record.properties(node);
        if !properties.is_empty() {
            for (point, stone) in sgf::setup_stones(properties, record.size) {
                self.set(point, stone.is_some());
            }
        }

        let Some(point) = record.move_at(node).and_then(|played| played.point) else {
            return Ok(());
        };
        if point == OFF_BOARD {
            let cause = MoveError::OffBoard;
            return Err(ImpossibleMove { point, cause });
        }
        if self.contains(point) {
            let cause = MoveError::Occupied;
            return Err(ImpossibleMove { point, cause });
        }

        self.set(point, true);
        Ok(())
    }

    fn contains(&self, point: Point) -> bool {
        self.rows[usize::from(point.row())] & (1 << point.column()) != 0
    }

    fn set(&mut self, point: Point, is_occupied: bool) {
        let row = &mut self.rows[usize::from(point.row())];
        let bit = 1 << point.column();

        if is_occupied {
            *row |= bit;
        } else {
            *row &= !bit;
        }
    }
}
