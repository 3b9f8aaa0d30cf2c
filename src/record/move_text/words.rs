//! Splits a typed list of moves into words, and parses a list that holds nothing else.

use crate::game::{Color, Point};
use crate::record::text::{is_blank, quote};

pub const PASS: &str = "pass";

/// The ways to write a result after the last move, as in chess.
pub const RESULTS: [&str; 4] = ["1-0", "0-1", "1/2-1/2", "*"];

const BLACK_WORDS: [&str; 5] = ["black", "b", "黑", "黒", "чёрные"];
const WHITE_WORDS: [&str; 4] = ["white", "w", "白", "белые"];

/// Moves by Black and White in turn, where `None` is a pass.
pub type Moves = Vec<Option<Point>>;

/// A word that stands where a move should be.
pub struct BadMove {
    /// The number that the move would have had, counted from 1.
    pub number: usize,
    pub word: String,
}

/// Parses a text that holds only moves, move numbers and perhaps a result. It must be in half width
/// already.
pub fn parse_moves(text: &str) -> Result<Moves, BadMove> {
    let text = strip_result(text.trim_end_matches(is_blank));

    let mut moves = Vec::new();
    let mut rest = text.trim_start_matches(is_separator);
    while !rest.is_empty() {
        let number = moves.len() + 1;
        let (word, after) = split_word(rest, is_separator);
        rest = after.trim_start_matches(is_separator);

        if !after.is_empty() && is_move_number(word, number) {
            continue;
        }

        match parse_move(word) {
            Some(point) => moves.push(point),
            None => {
                return Err(BadMove {
                    number,
                    word: quote(word),
                });
            }
        }
    }

    Ok(moves)
}

/// A point, or `Some(None)` for a pass.
pub fn parse_move(word: &str) -> Option<Option<Point>> {
    if word.eq_ignore_ascii_case(PASS) {
        return Some(None);
    }

    word.parse().ok().map(Some)
}

/// The colour that a word names, as in `1. Black H8`.
pub fn parse_color(word: &str) -> Option<Color> {
    let word = word.to_lowercase();

    if BLACK_WORDS.contains(&&*word) {
        Some(Color::Black)
    } else if WHITE_WORDS.contains(&&*word) {
        Some(Color::White)
    } else {
        None
    }
}

/// Whether a word is the number of the next move, or of its pair of moves. No other number is
/// skipped, so that a typing error such as "h8 9" is not silently read as one move.
pub fn is_move_number(word: &str, next_move: usize) -> bool {
    let pair = next_move.div_ceil(2);
    word.parse()
        .is_ok_and(|number: usize| number == next_move || number == pair)
}

/// Splits off the first word of a text that starts with no separator. Moves need nothing between
/// them, so a word also ends with its first number.
pub fn split_word(text: &str, is_separator: fn(char) -> bool) -> (&str, &str) {
    if let Some((word, after)) = text.split_at_checked(PASS.len())
        && word.eq_ignore_ascii_case(PASS)
        && !starts_with_two_letters(after)
    {
        return (word, after);
    }

    // Chinese puts no space between a word and a move, as in 黑H8.
    if !text.starts_with(|c: char| c.is_ascii()) {
        let after = text.trim_start_matches(|c: char| !c.is_ascii() && !is_separator(c));
        return text.split_at(text.len() - after.len());
    }

    let from_digits =
        text.trim_start_matches(|c: char| c.is_ascii() && !c.is_ascii_digit() && !is_separator(c));
    let after = from_digits.trim_start_matches(|c: char| c.is_ascii_digit());
    text.split_at(text.len() - after.len())
}

/// A move starts with one letter, so this tells "passed" from "passh8".
fn starts_with_two_letters(text: &str) -> bool {
    matches!(text.as_bytes(), [first, second, ..] if first.is_ascii_alphabetic() && second.is_ascii_alphabetic())
}

/// Removes a result from the end of a text, if it stands apart from the last move.
fn strip_result(text: &str) -> &str {
    match RESULTS.iter().find_map(|result| text.strip_suffix(result)) {
        Some(before) if before.ends_with(char::is_whitespace) => before,
        _ => text,
    }
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || ",;.:-_()\"、。→".contains(c)
}
