//! Finds the list of moves in a text that has other words around it.
//!
//! Words before and after the list are ignored. A word inside it may be a mistyped move, and
//! skipping one would swap the colours of all that follow, so that is an error.

use super::words::{Moves, RESULTS, is_move_number, parse_color, parse_move, split_word};
use crate::game::Color;
use crate::record::reader::Reader;
use crate::record::text::{offset_of, quote};
use crate::record::{Location, RecordError, RecordErrorKind, Warning};

/// Fewer points in a row than this are only mentioned, as in "Why was h12 bad?".
const MIN_POINTS: usize = 2;
/// In a sentence, a list needs this many points to be told from names such as "A4 B5".
const MIN_POINTS_IN_SENTENCE: usize = 3;
/// Below a long text, a list needs this many.
const MIN_POINTS_IN_DOCUMENT: usize = 5;
/// A text with more lines than this before the list is a document and not a title.
pub const MAX_TITLE_LINES: usize = 8;

pub struct FoundList {
    pub moves: Moves,
    /// The index of the line on which the list starts.
    pub first_line: usize,
}

/// Moves with nothing but their numbers and colours between them.
struct Run<'a> {
    moves: Moves,
    /// The text from the first move to the end of the file.
    start: &'a str,
    /// The text after the last move.
    after: &'a str,
    /// The text from the word that ended the run. It is empty at the end of the file.
    end: &'a str,
    /// How many moves after the first have their colour before them.
    coloured: usize,
}

/// Finds the list in a text that is in half width already.
pub fn find_list(text: &str, reader: &mut Reader) -> Result<FoundList, RecordError> {
    let mut mention: Option<Run> = None;
    let mut rest = text;

    let list = loop {
        let run = next_run(rest).ok_or(RecordErrorKind::NoRecord)?;
        if run.point_count() >= MIN_POINTS {
            break run;
        }

        rest = run.end;
        if run.point_count() > 0 {
            mention = Some(run);
        }
    };

    let before = &text[..offset_of(list.start, text)];
    if list.point_count() < points_needed(before, &list) {
        return Err(RecordErrorKind::NoRecord.into());
    }

    check_start(before, &list, mention.as_ref())?;
    check_end(&list)?;

    if let Some(mention) = mention {
        reader.warn(Warning::Title(line_index(mention.start, text) + 1));
    }
    if let Some(word) = words(list.end).find(|word| starts_like_a_point(word)) {
        reader.warn(Warning::Unread(Location::line_of(word, text)));
    }

    Ok(FoundList {
        first_line: line_index(list.start, text),
        moves: list.moves,
    })
}

/// The more text stands around a list, the longer it must be to count as a game.
fn points_needed(before: &str, list: &Run) -> usize {
    let lines_before = before
        .lines()
        .filter(|line| !line.trim().is_empty())
        .count();
    if lines_before > MAX_TITLE_LINES {
        return MIN_POINTS_IN_DOCUMENT;
    }

    let same_line = last_line(before).trim_end();
    let follows_words = words(same_line).any(|word| !is_label(word)) && !same_line.ends_with(':');
    let has_words_around = lines_before > 0 && !list.end.is_empty();
    if follows_words || has_words_around {
        return MIN_POINTS_IN_SENTENCE;
    }

    MIN_POINTS
}

/// Refuses a list whose first moves may have been cut off by a typing error.
fn check_start(before: &str, list: &Run, mention: Option<&Run>) -> Result<(), RecordError> {
    let same_line = last_line(before);
    let is_attached = same_line.ends_with(|c: char| c.is_ascii_alphanumeric());

    // A list without spaces shows by itself where it starts.
    if list.is_one_word() && !is_attached {
        return Ok(());
    }

    if let Some(mention) = mention
        && mention.start.len() <= list.start.len() + same_line.len()
    {
        return Err(bad_move(mention.moves.len() + 1, mention.end));
    }

    match words(same_line).last() {
        Some(word) if mixes_letters_and_digits(word) => Err(bad_move(1, word)),
        _ => Ok(()),
    }
}

/// Refuses a list that may go on after the word that ended it.
fn check_end(list: &Run) -> Result<(), RecordError> {
    let next_number = list.moves.len() + 1;

    // "Black: h8 i9 j10 White: a1 b2" lists stones by colour, and is no game.
    let is_partly_coloured = list.coloured > 0 && list.coloured < list.moves.len() - 1;
    if is_partly_coloured {
        return Err(RecordErrorKind::NoRecord.into());
    }

    if ends_in_a_slip(list) || ends_in_a_move_out_of_turn(list) {
        return Err(bad_move(next_number, list.end));
    }

    let mut rest = list.end;
    while let Some(run) = next_run(rest) {
        if run.point_count() >= MIN_POINTS {
            return Err(bad_move(next_number, list.end));
        }
        rest = run.end;
    }

    Ok(())
}

/// Whether the word that ended a list looks like a mistyped move, such as `j1O`, `10` or `j 10`.
fn ends_in_a_slip(list: &Run) -> bool {
    let gap = &list.after[..list.after.len() - list.end.len()];
    if gap.contains('\n') || RESULTS.iter().any(|result| list.end.starts_with(result)) {
        return false;
    }

    let mut following = words(list.end);
    let Some(word) = following.next() else {
        return false;
    };

    let is_attached = gap.is_empty() && word.is_ascii();
    let is_split_point = word.len() == 1 && following.next().is_some_and(is_number);
    is_attached || is_split_point || is_number(word) || mixes_letters_and_digits(word)
}

/// Whether a list that names the colours goes on with a move of the wrong one.
fn ends_in_a_move_out_of_turn(list: &Run) -> bool {
    let mut following = words(list.end);

    following.next().and_then(parse_color).is_some()
        && following.next().and_then(parse_move).is_some()
}

fn next_run(text: &str) -> Option<Run<'_>> {
    let first = words(text).find(|word| parse_move(word).is_some())?;
    let start = &text[offset_of(first, text)..];
    let mut run = Run {
        moves: Vec::new(),
        start,
        after: start,
        end: "",
        coloured: 0,
    };

    // The label of a move that never comes belongs to what follows, as in "Black wins".
    let mut is_coloured = false;
    for word in words(start) {
        let offset = offset_of(word, start);
        let from_word = &start[offset..];
        let after_word = &from_word[word.len()..];
        let index = run.moves.len();

        if let Some(point) = parse_move(word) {
            run.moves.push(point);
            run.after = after_word;
            run.coloured += usize::from(is_coloured);
            is_coloured = false;
        } else if parse_color(word) == Some(Color::from_move_index(index)) {
            is_coloured = true;
        } else if !is_move_number(word, index + 1) || after_word.trim().is_empty() {
            run.end = from_word;
            break;
        }
    }

    Some(run)
}

impl Run<'_> {
    fn point_count(&self) -> usize {
        self.moves.iter().flatten().count()
    }

    fn is_one_word(&self) -> bool {
        let text = &self.start[..self.start.len() - self.after.len()];
        !text.contains(is_separator)
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;

    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(is_separator);
        if rest.is_empty() {
            return None;
        }

        let (word, after) = split_word(rest, is_separator);
        rest = after;
        Some(word)
    })
}

fn is_separator(c: char) -> bool {
    !c.is_alphanumeric()
}

fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether a word can stand before a list's first move, as its number or its colour.
fn is_label(word: &str) -> bool {
    word == "1" || parse_color(word) == Some(Color::Black)
}

fn mixes_letters_and_digits(word: &str) -> bool {
    !is_number(word) && word.ends_with(|c: char| c.is_ascii_digit())
}

fn starts_like_a_point(word: &str) -> bool {
    matches!(word.as_bytes(), [letter, digit, ..] if letter.is_ascii_alphabetic() && digit.is_ascii_digit())
}

/// What follows the last line break. It is empty if the text ends with one.
fn last_line(text: &str) -> &str {
    text.rsplit('\n').next().unwrap_or_default()
}

fn line_index(part: &str, text: &str) -> usize {
    text[..offset_of(part, text)].matches('\n').count()
}

fn bad_move(number: usize, from_word: &str) -> RecordError {
    let word = words(from_word).next().unwrap_or_default();
    RecordErrorKind::BadPoint(quote(word)).at(Location::Move(number))
}
