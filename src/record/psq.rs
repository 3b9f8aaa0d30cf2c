//! Reads and writes Piskvork's `.psq`, the format of the Gomocup tournaments.
//!
//! ```text
//! Piskvorky 15x15, 11:11, 0
//! 8,8,0
//! 9,7,12
//! one.zip
//! two.zip
//! -1
//! 2,Renju
//! ```
//!
//! Only the size in the header matters. Each move is `x,y` and perhaps a time, counted from 1 at
//! the top left. Nothing marks the end of the moves: the trailer starts at the first line that is
//! not one. Its two names are not in the order of the colours, so they become the name of the game
//! rather than those of its players.

use strum::IntoEnumIterator;

use super::reader::Reader;
use super::text::{is_blank, offset_of, quote, strip_prefix_loosely, to_half_width};
use super::{Location, Record, RecordError, RecordErrorKind, Warning};
use crate::game::{Color, Point, Rule, Size};

const SIGNATURE: &str = "piskvorky";
const SIZE_SEPARATORS: [char; 3] = ['x', 'X', '×'];

/// Only this many lines at the start of the trailer can be names.
const NAME_LINES: usize = 2;

/// Joins the trailer's names into the name of the game.
const NAME_SEPARATOR: &str = " – ";

/// A move as the file numbers it. It may lie outside the board.
#[derive(Clone, Copy)]
struct Coordinates {
    x: i64,
    y: i64,
}

#[derive(Default)]
struct Trailer<'a> {
    names: Vec<&'a str>,
    rule: Option<Rule>,
}

/// The byte offset of the header line.
pub fn find_start(text: &str) -> Option<usize> {
    let header = text.lines().find(|line| is_header(line))?;
    Some(offset_of(header, text))
}

/// Whether a line has the signature and a width. The size may still turn out to be unusable.
fn is_header(line: &str) -> bool {
    let Some(rest) = strip_prefix_loosely(line.trim_start(), SIGNATURE) else {
        return false;
    };

    to_half_width(rest)
        .split_once(SIZE_SEPARATORS)
        .is_some_and(|(columns, _)| columns.trim().parse::<u32>().is_ok())
}

/// Reads the one game whose header is at the offset `start`.
pub fn read(text: &str, start: usize, reader: &mut Reader) -> Result<(), RecordError> {
    let mut lines = text[start..]
        .lines()
        .map(|line| line.trim_matches(is_blank))
        .filter(|line| !line.is_empty())
        .peekable();

    let header = lines.next().unwrap_or_default();
    let Some(size) = parse_size(header) else {
        return Err(RecordErrorKind::BadSize(quote(header)).at_line_of(header, text));
    };

    let mut points = Vec::new();
    while let Some(&line) = lines.peek()
        && let Some(coordinates) = parse_move(line)
    {
        let point = reader.point_or_placeholder(size, coordinates.to_point(size), || quote(line));
        points.push(Some(point));
        lines.next();
    }

    let trailer_start = lines.peek().copied().unwrap_or_default();
    let mut trailer = Trailer::default();
    for (index, line) in lines.enumerate() {
        // Another move shows that what looked like the trailer was a damaged move.
        if parse_move(line).is_some() {
            reader.warn(Warning::Unread(Location::line_of(trailer_start, text)));
            trailer.names.clear();
            break;
        }

        trailer.add_line(index, line);
    }

    let mut record = reader.new_record(Some(size), trailer.rule);
    record.set_root_property("GN", &trailer.names.join(NAME_SEPARATOR));
    reader.add_game_from_moves(record, &points)
}

impl Coordinates {
    fn to_point(self, size: Size) -> Option<Point> {
        let column = u8::try_from(self.x).ok()?.checked_sub(1)?;
        let row = size.lines().checked_sub(u8::try_from(self.y).ok()?)?;

        Some(Point::new(column, row))
    }
}

impl<'a> Trailer<'a> {
    /// Takes in the trailer's line with this index. A bare number, such as `-1`, is not a name.
    fn add_line(&mut self, index: usize, line: &'a str) {
        if let Some(rule) = parse_rule(line) {
            self.rule = Some(rule);
        } else if index < NAME_LINES && line.parse::<i32>().is_err() {
            self.names.push(line);
        }
    }
}

fn parse_size(header: &str) -> Option<Size> {
    let fields = to_half_width(strip_prefix_loosely(header, SIGNATURE)?);
    let (columns, rows) = fields.split(',').next()?.split_once(SIZE_SEPARATORS)?;
    if columns.trim() != rows.trim() {
        return None;
    }

    Size::new(columns.trim().parse().ok()?)
}

/// Parses `x,y`. Any further fields, such as the time, must be numbers too.
fn parse_move(line: &str) -> Option<Coordinates> {
    let line = to_half_width(line);
    let fields = line.trim_end_matches(',').split(',');
    let mut numbers = fields.map(|field| field.trim().parse::<i64>());

    let x = numbers.next()?.ok()?;
    let y = numbers.next()?.ok()?;
    if numbers.any(|number| number.is_err()) {
        return None;
    }

    Some(Coordinates { x, y })
}

/// Parses a line such as `2,Standard1`, with which Gomocup's archives end. The number stands for an
/// engine, and the name of the league starts with that of the rule.
fn parse_rule(line: &str) -> Option<Rule> {
    let line = to_half_width(line);
    let (engine, league) = line.split_once(',')?;
    if engine.trim().parse::<i32>().is_err() {
        return None;
    }

    Rule::iter().find(|rule| strip_prefix_loosely(league.trim(), rule.name()).is_some())
}

/// Writes `points` as a game with the record's size, names and rule.
pub fn write(record: &Record, points: &[Point]) -> String {
    let size = record.size.lines();
    let mut text = format!("Piskvorky {size}x{size}, 11:11, 0\n");

    for point in points {
        let x = point.column() + 1;
        let y = size - point.row();
        text += &format!("{x},{y},0\n");
    }

    for name in trailer_names(record) {
        // A comma or a line break could make a name pass for a move or a rule.
        text += &name.replace(|c: char| c.is_control() || c == ',' || c == '，', " ");
        text.push('\n');
    }

    let (initial, rest) = record.rule.name().split_at(1);
    text += &format!("-1\n0,{}{rest}\n", initial.to_ascii_uppercase());

    text
}

/// The names of the players. For one that is missing, it falls back on the name that [`read`] put
/// into the name of the game, and then on the colour.
fn trailer_names(record: &Record) -> [String; 2] {
    let game_name = record.root_property("GN").unwrap_or_default();
    let (first, second) = game_name
        .split_once(NAME_SEPARATOR)
        .unwrap_or(("Black", "White"));

    [
        record.player(Color::Black).unwrap_or(first.to_owned()),
        record.player(Color::White).unwrap_or(second.to_owned()),
    ]
}
