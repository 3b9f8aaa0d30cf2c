//! Move lists as players type and paste them: `h8i9j10`, `1. H8, 2. I9`, or the same inside a URL.

use super::encoding::in_half_width;
use super::error::quote;
use super::reader::Reader;
use super::{Location, RecordError, RecordErrorKind, Warning};
use crate::game::{DecisionError, Point, SeatedGame};

pub(super) const PASS: &str = "pass";
/// A text with more lines before its first move is about something else.
const MAX_TITLE_LINES: usize = 8;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveTextError {
    #[error(
        "move {number}: {word:?} is not a point; write a column letter and a row number, as in h8"
    )]
    Unreadable { number: usize, word: String },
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

/// The number of the move, from 1, and what stood in its place.
type BadMove = (usize, String);

/// Plays the moves in an empty game, under its opening rule. Nobody swaps.
pub fn play(text: &str, mut bout: SeatedGame) -> Result<SeatedGame, MoveTextError> {
    let lines = bout.game().size().lines();
    let points = moves(&in_half_width(text))
        .map_err(|(number, word)| MoveTextError::Unreadable { number, word })?;
    for (point, number) in points.into_iter().zip(1..) {
        let point = point.ok_or_else(|| MoveTextError::Unreadable {
            number,
            word: PASS.to_owned(),
        })?;
        bout.play_listed_move(point)
            .map_err(|cause| MoveTextError::Illegal {
                number,
                point,
                lines,
                cause,
            })?;
    }
    Ok(bout)
}

/// `None` is a pass.
pub fn write(points: &[Option<Point>]) -> String {
    let text: String = points
        .iter()
        .map(|it| it.map_or(format!(" {PASS} "), |point| point.to_string()))
        .collect();
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

pub(super) fn read_record(original: &str, reader: &mut Reader) -> Result<(), RecordError> {
    let (text, mut record) = (in_half_width(original), reader.begin(None, None));
    let mut lines = text
        .lines()
        .zip(original.lines())
        .zip(1..)
        .filter(|((line, _), _)| !line.trim().is_empty());
    let mut title = Vec::new();
    let points = loop {
        let ((line, as_typed), number) = lines
            .next()
            .filter(|_| title.len() <= MAX_TITLE_LINES)
            .ok_or(RecordErrorKind::NoRecord)?;
        if let Some(points) = moves_in_url(line) {
            break points;
        }
        // A caption may share the line, as in "Moves: h8 i9".
        let after_caption = line
            .split_once(':')
            .map(|(_, after)| after)
            .filter(|after| starts_moves(after));
        if let Some(start) = Some(line)
            .filter(|line| starts_moves(line))
            .or(after_caption)
        {
            let body = &text[start.as_ptr().addr() - text.as_ptr().addr()..];
            match moves(body) {
                Ok(points) => break points,
                Err((number, _)) if !title.is_empty() && number < 4 => {
                    return Err(RecordErrorKind::NoRecord.into());
                }
                Err((number, word)) => {
                    return Err(RecordErrorKind::NoPoint(word).at(Location::Move(number)));
                }
            }
        }
        let names_a_point = line
            .split(is_separator)
            .any(|word| moves(word).is_ok_and(|points| !points.is_empty()));
        reader
            .warnings
            .extend(names_a_point.then_some(Warning::Title(number)));
        title.push(as_typed.trim());
    };
    match points[..] {
        [] => return Err(RecordErrorKind::NoRecord.into()),
        [_] if !title.is_empty() => return Err(RecordErrorKind::NoRecord.into()),
        [Some(first), ..] if !record.size.contains(first) => {
            return Err(RecordErrorKind::NoPoint(first.to_string()).at(Location::Move(1)));
        }
        _ => {}
    }
    record.set_root_property("GN", &title.join(" "));
    reader.finish_line(record, &points)
}

/// Whether a line is all moves, or begins with two.
fn starts_moves(line: &str) -> bool {
    moves(line).map_or_else(|(number, _)| number > 2, |points| !points.is_empty())
}

/// The part of the path, the query or the fragment that makes the most moves.
fn moves_in_url(line: &str) -> Option<Vec<Option<Point>>> {
    let address = line
        .split_once("://")?
        .1
        .split(char::is_whitespace)
        .next()?;
    let beyond_host = address.split_once(['/', '?', '#'])?.1.to_ascii_lowercase();
    let plain = ["%20", "%2c", "%3b", "+", "_"]
        .iter()
        .fold(beyond_host, |text, code| text.replace(code, " "));
    let parts = plain
        .split(['/', '?', '#', '&', '=', ':'])
        .filter_map(|part| moves(part).ok());
    parts.max_by_key(Vec::len).filter(|points| points.len() > 1)
}

/// The text is in half width already.
fn moves(text: &str) -> Result<Vec<Option<Point>>, BadMove> {
    let text = text.trim_end_matches(|c: char| c.is_whitespace() || c.is_control());
    let without_result = ["1-0", "0-1", "1/2-1/2", "*"]
        .iter()
        .find_map(|result| text.strip_suffix(result));
    let text = without_result
        .filter(|before| before.ends_with(char::is_whitespace))
        .unwrap_or(text);
    let (mut points, mut rest) = (Vec::new(), text.trim_start_matches(is_separator));
    while !rest.is_empty() {
        let (number, (word, after)) = (points.len() + 1, split_word(rest));
        // A bare number is skipped only if it counts the moves or their pairs, so "h8 9" is not read as one move.
        let counts_moves = word
            .parse()
            .is_ok_and(|n: usize| (n == number || n == number.div_ceil(2)) && !after.is_empty());
        if word.eq_ignore_ascii_case(PASS) {
            points.push(None);
        } else if !counts_moves {
            points.push(Some(word.parse().map_err(|_| (number, quote(word)))?));
        }
        rest = after.trim_start_matches(is_separator);
    }
    Ok(points)
}

/// A word runs to the end of its first number, or to a separator.
fn split_word(text: &str) -> (&str, &str) {
    if text
        .get(..PASS.len())
        .is_some_and(|start| start.eq_ignore_ascii_case(PASS))
    {
        return text.split_at(PASS.len());
    }
    let digits = text.trim_start_matches(|c: char| !c.is_ascii_digit() && !is_separator(c));
    let after = digits.trim_start_matches(|c: char| c.is_ascii_digit());
    text.split_at(text.len() - after.len())
}

fn is_separator(c: char) -> bool {
    c.is_whitespace()
        || matches!(
            c,
            ',' | ';' | '.' | ':' | '-' | '(' | ')' | '"' | '、' | '。' | '→'
        )
}
