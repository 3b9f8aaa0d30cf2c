//! Move lists as players type and paste them: `h8i9j10`, `1. H8, 2. I9`, or the same inside a URL.
//!
//! This format has no signature, so it gets every text that no other format claims. It has to be
//! careful not to find a game in prose that merely contains something like `b2`.

use super::reader::Reader;
use super::text::{is_blank, offset_of, quote, to_half_width};
use super::{Location, RecordError, RecordErrorKind, Warning};
use crate::game::{DecisionError, Point, SeatedGame};

pub(super) const PASS: &str = "pass";

/// The ways to write a result after the last move, as in chess.
pub(super) const RESULTS: [&str; 4] = ["1-0", "0-1", "1/2-1/2", "*"];

/// A text with more lines than this before its first move is about something else.
const MAX_TITLE_LINES: usize = 8;

/// A line that starts with this many moves is taken for the move list, whatever follows them.
const MOVES_TO_START_LIST: usize = 2;

/// After a title, a faulty list needs this many good moves to count as a record with an error.
const MOVES_TO_TRUST_TITLED_LIST: usize = 3;

/// The ways in which a URL spells a space, a comma or a semicolon.
const URL_SEPARATORS: [&str; 5] = ["%20", "%2c", "%3b", "+", "_"];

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

/// Moves by Black and White in turn, where `None` is a pass.
type Moves = Vec<Option<Point>>;

/// A word that stands where a move should be.
struct BadMove {
    /// The number that the move would have had, counted from 1.
    number: usize,
    word: String,
}

/// The moves that were found in a text, and the lines before them.
struct TitledMoves<'a> {
    title: Vec<&'a str>,
    moves: Moves,
}

/// Plays a list of moves in a game that has not started, under its opening rule. Nobody swaps.
///
/// Unlike a record, the list may have no title, no pass and no illegal move.
pub fn play(text: &str, mut game: SeatedGame) -> Result<SeatedGame, MoveTextError> {
    let moves = parse_moves(&to_half_width(text))
        .map_err(|BadMove { number, word }| MoveTextError::NotAPoint { number, word })?;

    for (point, number) in moves.into_iter().zip(1..) {
        let Some(point) = point else {
            let word = PASS.to_owned();
            return Err(MoveTextError::NotAPoint { number, word });
        };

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

/// Reads a text as one game. The lines before the first move become the name of the game.
pub(super) fn read(text: &str, reader: &mut Reader) -> Result<(), RecordError> {
    let TitledMoves { title, moves } = find_moves(text, reader)?;

    // A lone point below other text is more likely a word than a game.
    if moves.is_empty() || (moves.len() == 1 && !title.is_empty()) {
        return Err(RecordErrorKind::NoRecord.into());
    }

    let mut record = reader.new_record(None, None);
    if let Some(first) = moves[0]
        && !record.size.contains(first)
    {
        return Err(RecordErrorKind::BadPoint(first.to_string()).at(Location::Move(1)));
    }

    record.set_root_property("GN", &title.join(" "));
    reader.add_game_from_moves(record, &moves)
}

fn find_moves<'a>(original: &'a str, reader: &mut Reader) -> Result<TitledMoves<'a>, RecordError> {
    let text = to_half_width(original);
    let mut title = Vec::new();

    // The title is taken from the original lines, so that it keeps its full-width characters.
    for (index, (line, original_line)) in text.lines().zip(original.lines()).enumerate() {
        if line.trim().is_empty() {
            continue;
        }
        if title.len() > MAX_TITLE_LINES {
            break;
        }

        if let Some(moves) = moves_in_url(line) {
            return Ok(TitledMoves { title, moves });
        }
        if let Some(start) = start_of_list(line) {
            let moves = parse_list(&text[offset_of(start, &text)..], !title.is_empty())?;
            return Ok(TitledMoves { title, moves });
        }

        if names_a_point(line) {
            reader.warn(Warning::Title(index + 1));
        }
        title.push(original_line.trim());
    }

    Err(RecordErrorKind::NoRecord.into())
}

/// Parses the move list of a record, which runs to the end of the text.
fn parse_list(text: &str, has_title: bool) -> Result<Moves, RecordError> {
    match parse_moves(text) {
        Ok(moves) => Ok(moves),
        Err(bad) if has_title && bad.number <= MOVES_TO_TRUST_TITLED_LIST => {
            Err(RecordErrorKind::NoRecord.into())
        }
        Err(bad) => Err(RecordErrorKind::BadPoint(bad.word).at(Location::Move(bad.number))),
    }
}

/// The part of a line from which the move list starts, if it starts on this line.
fn start_of_list(line: &str) -> Option<&str> {
    if starts_with_moves(line) {
        return Some(line);
    }

    // A caption may share the line, as in "Moves: h8 i9".
    let (_, after_caption) = line.split_once(':')?;
    starts_with_moves(after_caption).then_some(after_caption)
}

/// Whether a line consists of moves, or at least starts with enough of them.
fn starts_with_moves(line: &str) -> bool {
    match parse_moves(line) {
        Ok(moves) => !moves.is_empty(),
        Err(bad) => bad.number > MOVES_TO_START_LIST,
    }
}

fn names_a_point(line: &str) -> bool {
    line.split(is_separator)
        .any(|word| parse_moves(word).is_ok_and(|moves| !moves.is_empty()))
}

/// The longest move list in the path, the query or the fragment of a URL. A single move does not
/// count, since a part such as `v2` is common in any address.
fn moves_in_url(line: &str) -> Option<Moves> {
    let (_, after_scheme) = line.split_once("://")?;
    let address = after_scheme.split(char::is_whitespace).next()?;
    let (_, after_host) = address.split_once(['/', '?', '#'])?;

    let mut decoded = after_host.to_ascii_lowercase();
    for separator in URL_SEPARATORS {
        decoded = decoded.replace(separator, " ");
    }

    let longest = decoded
        .split(['/', '?', '#', '&', '=', ':'])
        .filter_map(|part| parse_moves(part).ok())
        .max_by_key(Vec::len)?;
    (longest.len() > 1).then_some(longest)
}

/// Parses a text that holds only moves, move numbers and perhaps a result. It must be in half width
/// already.
fn parse_moves(text: &str) -> Result<Moves, BadMove> {
    let text = strip_result(text.trim_end_matches(is_blank));

    let mut moves = Vec::new();
    let mut rest = text.trim_start_matches(is_separator);
    while !rest.is_empty() {
        let number = moves.len() + 1;
        let (word, after) = split_word(rest);
        rest = after.trim_start_matches(is_separator);

        if !after.is_empty() && is_move_number(word, number) {
            continue;
        }

        if word.eq_ignore_ascii_case(PASS) {
            moves.push(None);
        } else if let Ok(point) = word.parse() {
            moves.push(Some(point));
        } else {
            let word = quote(word);
            return Err(BadMove { number, word });
        }
    }

    Ok(moves)
}

/// Removes a result from the end of a text, if it stands apart from the last move.
fn strip_result(text: &str) -> &str {
    match RESULTS.iter().find_map(|result| text.strip_suffix(result)) {
        Some(before) if before.ends_with(char::is_whitespace) => before,
        _ => text,
    }
}

/// Whether a word is the number of the next move, or of its pair of moves. No other number is
/// skipped, so that a typing error such as "h8 9" is not silently read as one move.
fn is_move_number(word: &str, next_move: usize) -> bool {
    let pair = next_move.div_ceil(2);
    word.parse()
        .is_ok_and(|number: usize| number == next_move || number == pair)
}

/// Splits off the first word. Moves need nothing between them, so a word ends with its first
/// number if no separator comes earlier.
fn split_word(text: &str) -> (&str, &str) {
    if let Some((word, after)) = text.split_at_checked(PASS.len())
        && word.eq_ignore_ascii_case(PASS)
    {
        return (word, after);
    }

    let from_digits = text.trim_start_matches(|c: char| !c.is_ascii_digit() && !is_separator(c));
    let after = from_digits.trim_start_matches(|c: char| c.is_ascii_digit());
    text.split_at(text.len() - after.len())
}

fn is_separator(c: char) -> bool {
    c.is_whitespace()
        || matches!(
            c,
            ',' | ';' | '.' | ':' | '-' | '(' | ')' | '"' | '、' | '。' | '→'
        )
}
