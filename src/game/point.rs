use std::fmt;
use std::str::FromStr;

/// An intersection, written `h8`: columns from `a` with no letter skipped, row 1 at the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Point {
    column: u8,
    row: u8,
}

/// Text that does not name a point.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a point; write a column letter and a row number, as in h8")]
pub struct ParsePointError(String);

impl Point {
    /// Both count from 0, starting at the bottom left.
    pub const fn new(column: u8, row: u8) -> Point {
        Point { column, row }
    }

    /// From 0 at the left.
    pub const fn column(self) -> u8 {
        self.column
    }

    /// From 0 at the bottom.
    pub const fn row(self) -> u8 {
        self.row
    }

    /// In steps, where a diagonal one counts as one.
    pub(crate) fn distance(self, other: Point) -> u8 {
        self.column
            .abs_diff(other.column)
            .max(self.row.abs_diff(other.row))
    }

    pub(crate) fn column_letter(self) -> char {
        if self.column < 26 {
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
        let parse = || {
            let (letter, digits) = text.split_at_checked(1)?;
            let letter = letter.bytes().next().filter(u8::is_ascii_alphabetic)?;
            let row = Some(digits)
                .filter(|digits| !digits.starts_with('+'))?
                .parse::<u8>()
                .ok()?;
            Some(Point::new(
                letter.to_ascii_lowercase() - b'a',
                row.checked_sub(1)?,
            ))
        };
        parse().ok_or_else(|| ParsePointError(text.chars().take(40).collect()))
    }
}
