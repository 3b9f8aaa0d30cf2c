//! An intersection of the board, and its name in text.

use std::fmt;
use std::str::FromStr;

/// A parse error quotes at most this many characters of the text.
const MAX_QUOTED_CHARS: usize = 40;

/// An intersection of the board.
///
/// A point is written as a column letter and a row number, such as `h8`. Columns start at `a` on
/// the left, and no letter is skipped. Row 1 is at the bottom. Parsing accepts either case.
///
/// ```
/// use wuzi::Point;
///
/// let point: Point = "I9".parse()?;
/// assert_eq!(point, Point::new(8, 8));
/// assert_eq!(point.to_string(), "i9");
/// # Ok::<(), wuzi::ParsePointError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Point {
    column: u8,
    row: u8,
}

/// The error for text that does not name a [`Point`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a point; write a column letter and a row number, as in h8")]
pub struct ParsePointError(String);

impl Point {
    /// Creates a point from a column and a row, both counted from 0 at the bottom left.
    ///
    /// A point belongs to no particular board, so it may lie outside the one in use.
    pub const fn new(column: u8, row: u8) -> Point {
        Point { column, row }
    }

    /// Returns the column, counted from 0 at the left.
    pub const fn column(self) -> u8 {
        self.column
    }

    /// Returns the row, counted from 0 at the bottom.
    pub const fn row(self) -> u8 {
        self.row
    }

    /// The number of steps between two points, where a diagonal step counts as one.
    pub(crate) fn distance(self, other: Point) -> u8 {
        let columns = self.column.abs_diff(other.column);
        let rows = self.row.abs_diff(other.row);

        columns.max(rows)
    }

    /// The column's lower-case letter, or `?` for a column beyond `z`.
    pub(crate) fn column_letter(self) -> char {
        if self.column <= b'z' - b'a' {
            char::from(b'a' + self.column)
        } else {
            '?'
        }
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.column_letter(), u16::from(self.row) + 1)
    }
}

impl FromStr for Point {
    type Err = ParsePointError;

    fn from_str(text: &str) -> Result<Point, ParsePointError> {
        parse_point(text)
            .ok_or_else(|| ParsePointError(text.chars().take(MAX_QUOTED_CHARS).collect()))
    }
}

fn parse_point(text: &str) -> Option<Point> {
    let (letter, digits) = text.split_at_checked(1)?;
    let letter = letter.bytes().next()?;

    // Rust's integer parser accepts a leading plus sign, but `h+8` is not a point.
    if !letter.is_ascii_alphabetic() || digits.starts_with('+') {
        return None;
    }

    let column = letter.to_ascii_lowercase() - b'a';
    let row = digits.parse::<u8>().ok()?.checked_sub(1)?;
    Some(Point::new(column, row))
}
