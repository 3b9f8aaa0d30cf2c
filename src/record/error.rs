//! What can be wrong with a file.
//!
//! Errors and warnings are data rather than strings, so that the window can translate them. Their
//! `Display` is the English text.

use std::fmt;

use super::text::offset_of;
use super::{MAX_MEGABYTES, MAX_NODES};
use crate::game::MoveError;

/// The reason why a file could not be read, and where in the file that was noticed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordError {
    pub location: Option<Location>,
    pub kind: RecordErrorKind,
}

impl fmt::Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(location) = self.location {
            write!(f, "{location}: ")?;
        }

        write!(f, "{}", self.kind)
    }
}

impl std::error::Error for RecordError {}

impl From<RecordErrorKind> for RecordError {
    fn from(kind: RecordErrorKind) -> RecordError {
        RecordError {
            location: None,
            kind,
        }
    }
}

/// A place in a file. Every number counts from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Location {
    Line(usize),
    Byte(usize),
    Move(usize),
}

impl Location {
    /// The line on which `part` starts. It must be a slice of `text`.
    pub(super) fn line_of(part: &str, text: &str) -> Location {
        let before = text.bytes().take(offset_of(part, text));
        let line_breaks = before.filter(|&byte| byte == b'\n').count();

        Location::Line(line_breaks + 1)
    }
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

/// The reason why a file could not be read. Each string is a short quotation from the file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RecordErrorKind {
    #[error(
        "it is not a game record; Wuzi reads SGF, .psq, RenLib, .rif, .pos, .sav, C5, PlayOK, links, and moves as in h8i9j10"
    )]
    NoRecord,
    #[error("the folder holds no game record that can be read")]
    NoRecordInFolder,
    #[error("it is empty")]
    Empty,
    #[error("it is a game of Go, not of five in a row")]
    Go,
    #[error("it is larger than {MAX_MEGABYTES} MB")]
    TooLarge,
    #[error("it holds more than {} million moves", MAX_NODES / 1_000_000)]
    TooManyMoves,
    #[error("the file ends in the middle of a game")]
    EndsEarly,
    #[error("{0:?} does not belong here")]
    Unexpected(String),
    #[error("{0:?} is not a point on this board")]
    BadPoint(String),
    #[error("{0:?} is not a square board of 5 to 22 lines")]
    BadSize(String),
    #[error("{0:?} names a game other than five in a row")]
    OtherGame(String),
    #[error("reading was stopped")]
    Stopped,
}

impl RecordErrorKind {
    pub(super) fn at(self, location: Location) -> RecordError {
        RecordError {
            location: Some(location),
            kind: self,
        }
    }

    /// Places the error on the line where `part` starts. It must be a slice of `text`.
    pub(super) fn at_line_of(self, part: &str, text: &str) -> RecordError {
        self.at(Location::line_of(part, text))
    }
}

/// Something that was left out of a file that could otherwise be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Warning {
    /// A move was off the board or on an occupied point, so its line stops there. A file gets one
    /// such warning, which describes the first such move.
    ImpossibleMove {
        /// The game's number in the file, counted from 1.
        game: usize,
        /// The move's number in its line, counted from 1.
        number: usize,
        /// The move's point. One that is off the board is spelled as in the file.
        point: String,
        cause: MoveError,
        /// The number of lines in the whole file that an impossible move cut short.
        lines: usize,
    },
    /// What follows this location looks like more of the game, but was not read.
    Unread(Location),
    /// The file ends before its tree does.
    Truncated,
    /// The line with this number names a point, but was taken as a title.
    Title(usize),
    /// Some characters are not valid in the encoding that was used.
    Garbled,
    /// This text made no sense where it stood, but the moves are clear without it.
    Skipped {
        location: Location,
        quotation: String,
    },
    /// An SGF game lacks the semicolon after its opening parenthesis.
    NoSemicolon(Location),
    /// The file names this rule, which is unknown, so the game was read as freestyle.
    UnknownRule(String),
    /// The lines were read as this many openings, though they could be one game.
    TakenAsOpenings(usize),
    /// This many games of a database were left out, because their moves cannot be read.
    GamesSkipped(usize),
    /// This many files of a folder could not be read at all.
    FilesSkipped(usize),
    /// This many files of a folder gave warnings of their own.
    FilesReadInPart(usize),
}

impl Warning {
    /// Moves a warning that has a location to another one.
    pub(super) fn set_location(&mut self, new: Location) {
        if let Warning::Unread(location)
        | Warning::NoSemicolon(location)
        | Warning::Skipped { location, .. } = self
        {
            *location = new;
        }
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Warning::ImpossibleMove {
                game,
                number,
                point,
                cause,
                lines,
            } => {
                if *game > 1 {
                    write!(f, "in game {game}, ")?;
                }
                write!(f, "move {number} ({point}) cannot be played: {cause}; ")?;
                write!(f, "its line stops there")?;
                if *lines > 1 {
                    write!(f, ", as do {} more for such moves", lines - 1)?;
                }

                Ok(())
            }
            Warning::Unread(location) => write!(
                f,
                "the moves stop at {location}, and what follows was not read"
            ),
            Warning::Truncated => {
                write!(f, "the file is cut short, so some moves are missing")
            }
            Warning::Title(line) => write!(
                f,
                "line {line} was taken as a title, though it names a point"
            ),
            Warning::Garbled => write!(
                f,
                "some characters could not be decoded; try another encoding"
            ),
            Warning::Skipped {
                location,
                quotation,
            } => write!(
                f,
                "{location}: {quotation:?} does not belong there, and was skipped"
            ),
            Warning::NoSemicolon(location) => {
                write!(f, "{location}: the game should start with \"(;\"")
            }
            Warning::UnknownRule(name) => write!(
                f,
                "the rule {name:?} is unknown, so the game is read as freestyle"
            ),
            Warning::TakenAsOpenings(count) => write!(
                f,
                "the lines were read as {count} openings; if they are one game, put it on one line"
            ),
            Warning::GamesSkipped(count) => {
                write!(f, "games whose moves cannot be read were left out: {count}")
            }
            Warning::FilesSkipped(count) => {
                write!(f, "files that cannot be read were left out: {count}")
            }
            Warning::FilesReadInPart(count) => {
                write!(
                    f,
                    "files with a fault, which may have been read only in part: {count}"
                )
            }
        }
    }
}
