//! What can be wrong with a file. These are data as well as English, so that the window can say them in Chinese.

use std::fmt;

use super::{MAX_MEGABYTES, MAX_NODES};
use crate::game::MoveError;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{kind}", location.map_or(String::new(), |location| format!("{location}: ")))]
pub struct RecordError {
    pub location: Option<Location>,
    pub kind: RecordErrorKind,
}

/// Each counts from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Location {
    Line(usize),
    Byte(usize),
    Move(usize),
}

/// A text is a short quotation from the file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RecordErrorKind {
    #[error(
        "it is not a game record; Wuzi reads SGF, .psq, RenLib, C5, PlayOK, and moves as in h8i9j10"
    )]
    NoRecord,
    #[error("it is larger than {MAX_MEGABYTES} MB")]
    TooLarge,
    #[error("it holds more than {} million moves", MAX_NODES / 1_000_000)]
    TooManyMoves,
    #[error("the file ends in the middle of a game")]
    EndsEarly,
    #[error("{0:?} does not belong here")]
    Unexpected(String),
    #[error("{0:?} is not a point on this board")]
    NoPoint(String),
    #[error("{0:?} is not a square board of 5 to 22 lines")]
    NoSize(String),
    #[error("{0:?} names a game other than five in a row")]
    OtherGame(String),
    #[error("reading was stopped")]
    Stopped,
}

/// Something that was left out of a file that could be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Warning {
    /// The first such move, and how many lines in all were cut short by one.
    Impossible {
        game: usize,
        number: usize,
        point: String,
        cause: MoveError,
        lines: usize,
    },
    /// What follows this place looks like more of the game, and was not read.
    Unread(Location),
    /// The file ends before its tree does.
    Truncated,
    /// This line names a point, and was taken as a title.
    Title(usize),
    /// Some characters are in no encoding that fits the rest.
    Garbled,
}

impl RecordErrorKind {
    pub(super) fn at(self, place: Location) -> RecordError {
        RecordError {
            location: Some(place),
            kind: self,
        }
    }

    /// `rest` is a part of `text`.
    pub(super) fn at_start_of(self, rest: &str, text: &str) -> RecordError {
        self.at(Location::start_of(rest, text))
    }
}

impl Location {
    /// `rest` is a part of `text`.
    pub(super) fn start_of(rest: &str, text: &str) -> Location {
        let offset = rest.as_ptr().addr().saturating_sub(text.as_ptr().addr());
        Location::Line(
            1 + text
                .bytes()
                .take(offset)
                .filter(|&byte| byte == b'\n')
                .count(),
        )
    }
}

impl From<RecordErrorKind> for RecordError {
    fn from(cause: RecordErrorKind) -> RecordError {
        RecordError {
            location: None,
            kind: cause,
        }
    }
}

pub(super) fn quote(text: &str) -> String {
    text.chars().take(24).take_while(|&c| c != '\n').collect()
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Location::Line(number) => write!(f, "line {number}"),
            Location::Byte(number) => write!(f, "byte {number}"),
            Location::Move(number) => write!(f, "move {number}"),
        }
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Warning::Impossible {
                game,
                number,
                point,
                cause,
                lines,
            } => {
                let game = if *game > 1 {
                    format!("in game {game}, ")
                } else {
                    String::new()
                };
                let others = if *lines > 1 {
                    format!(", as do {} more for such moves", lines - 1)
                } else {
                    String::new()
                };
                write!(
                    f,
                    "{game}move {number} ({point}) cannot be played: {cause}; its line stops there{others}"
                )
            }
            Warning::Unread(place) => write!(
                f,
                "the moves stop at {place}, and what follows was not read"
            ),
            Warning::Truncated => {
                write!(f, "the file is cut short, so some variations are missing")
            }
            Warning::Title(line) => write!(
                f,
                "line {line} was taken as a title, though it names a point"
            ),
            Warning::Garbled => write!(f, "some characters could not be decoded"),
        }
    }
}
