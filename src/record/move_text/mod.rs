//! Move lists as players type and paste them: `h8i9j10`, or `1. H8, 2. I9`.
//!
//! This format has no signature, so it gets every text that no other format claims. It has to be
//! careful not to find a game in prose that merely contains something like `b2`.

mod search;
mod words;

pub(super) use words::{Moves, PASS, RESULTS, parse_moves};

use super::reader::Reader;
use super::text::to_half_width;
use super::{Location, RecordError, RecordErrorKind};
use crate::game::{DecisionError, Point, SeatedGame};
use search::{FoundList, MAX_TITLE_LINES};
use words::BadMove;

/// The reason why [`play`] refused a list of moves. Moves are numbered from 1.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveTextError {
    #[error(
        "move {number}: {word:?} is not a point; write a column letter and a row number, as in h8"
    )]
    NotAPoint { number: usize, word: String },
    #[error(
        "move {number} ({point}) cannot be played on {lines}x{lines}: {cause}; correct or remove it"
    )]
    Illegal {
        number: usize,
        point: Point,
        lines: u8,
        cause: DecisionError,
    },
}

/// Plays a list of moves in a game that has not started, under its opening rule. Nobody swaps.
///
/// Unlike a record, the list may have no title, no pass and no illegal move.
pub fn play(text: &str, mut game: SeatedGame) -> Result<SeatedGame, MoveTextError> {
    for (point, number) in parse_points(text)?.into_iter().zip(1..) {
        if let Err(cause) = game.play_listed_move(point) {
            return Err(MoveTextError::Illegal {
                number,
                point,
                lines: game.game().size().lines(),
                cause,
            });
        }
    }

    Ok(game)
}

/// Reads a list of points, which may hold no pass.
pub fn parse_points(text: &str) -> Result<Vec<Point>, MoveTextError> {
    let moves = parse_moves(&to_half_width(text))
        .map_err(|BadMove { number, word }| MoveTextError::NotAPoint { number, word })?;

    let refuse_pass = |(point, number): (Option<Point>, usize)| {
        let word = PASS.to_owned();
        point.ok_or(MoveTextError::NotAPoint { number, word })
    };
    moves.into_iter().zip(1..).map(refuse_pass).collect()
}

/// Writes moves with nothing between them, except for spaces around a pass, which is `None`.
pub fn write(points: &[Option<Point>]) -> String {
    let mut text = String::new();
    for point in points {
        let needs_space = point.is_none() || text.ends_with(PASS);
        if needs_space && !text.is_empty() {
            text.push(' ');
        }

        match point {
            Some(point) => text += &point.to_string(),
            None => text += PASS,
        }
    }

    text
}

/// Reads a text as one game. A few lines above the first move become the name of the game.
pub(super) fn read(text: &str, reader: &mut Reader) -> Result<(), RecordError> {
    let plain = to_half_width(text);
    let FoundList { moves, first_line } = match parse_moves(&plain) {
        Ok(moves) => FoundList {
            moves,
            first_line: 0,
        },
        Err(_) => search::find_list(&plain, reader)?,
    };

    let mut record = reader.new_record(None, None);
    match moves.first() {
        None => return Err(RecordErrorKind::NoRecord.into()),
        Some(&Some(first)) if !record.size.contains(first) => {
            return Err(RecordErrorKind::BadPoint(first.to_string()).at(Location::Move(1)));
        }
        Some(_) => {}
    }

    record.set_root_property("GN", &title(text, first_line));
    reader.add_game_from_moves(record, &moves)
}

/// The first `lines` lines as one. It is empty if they are too many to be a title.
pub(super) fn title(text: &str, lines: usize) -> String {
    let filled = text
        .lines()
        .take(lines)
        .map(str::trim)
        .filter(|line| !line.is_empty());
    let title: Vec<&str> = filled.take(MAX_TITLE_LINES + 1).collect();

    if title.len() > MAX_TITLE_LINES {
        return String::new();
    }
    title.join(" ")
}
