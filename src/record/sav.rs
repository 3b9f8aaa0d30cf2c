//! Reads Yixin-Board's `.sav`.
//!
//! Three lines give the height, the width and the number of moves. Each move is then a line with
//! its row from the top and its column, both counted from 0. The file names no rule.

use super::reader::Reader;
use super::text::{is_blank, offset_of, quote, to_half_width};
use super::{Location, RecordError, RecordErrorKind, Warning};
use crate::game::Size;

/// Bare numbers are a weak signature, so they must come within this many lines of the top.
const MAX_TITLE_LINES: usize = 8;

/// The byte offset of the line with the height.
pub fn find_start(text: &str) -> Option<usize> {
    let top: Vec<&str> = filled_lines(text).take(MAX_TITLE_LINES + 4).collect();

    let start = (0..top.len()).find(|&index| is_header(&top[index..]))?;
    Some(offset_of(top[start], text))
}

/// Whether the lines start with two lengths and a count, and then a move unless the count is 0.
fn is_header(lines: &[&str]) -> bool {
    let [height, width, count, rest @ ..] = lines else {
        return false;
    };
    let is_length = |line| parse_numbers(line).is_some_and(|[length]| length >= Size::MIN.into());
    if !is_length(height) || !is_length(width) {
        return false;
    }

    match parse_numbers(count) {
        Some([0]) => true,
        Some([_]) => rest
            .first()
            .is_some_and(|line| parse_numbers::<2>(line).is_some()),
        None => false,
    }
}

/// Reads the one game whose header is at the offset `start`.
pub fn read(text: &str, start: usize, reader: &mut Reader) -> Result<(), RecordError> {
    let mut lines = filled_lines(&text[start..]);
    let [height, width, count] = std::array::from_fn(|_| {
        let number = lines.next().and_then(parse_numbers);
        number.map_or(0, |[number]| number)
    });

    let size = u8::try_from(width).ok().and_then(Size::new);
    let Some(size) = size.filter(|size| usize::from(size.lines()) == height) else {
        let kind = RecordErrorKind::BadSize(format!("{width}x{height}"));
        return Err(kind.at_line_of(&text[start..], text));
    };

    let mut moves = Vec::new();
    for line in lines.by_ref().take(count) {
        let Some([y, x]) = parse_numbers(line) else {
            return Err(RecordErrorKind::BadPoint(quote(line)).at_line_of(line, text));
        };

        let narrowed = u8::try_from(x).ok().zip(u8::try_from(y).ok());
        let point = narrowed.and_then(|(x, y)| size.point_from_top(x, y));
        moves.push(Some(
            reader.point_or_placeholder(size, point, || quote(line)),
        ));
    }

    if moves.len() < count {
        reader.warn(Warning::Truncated);
    } else if let Some(line) = lines.find(|line| parse_numbers::<2>(line).is_some()) {
        reader.warn(Warning::Unread(Location::line_of(line, text)));
    }

    reader.add_game_from_moves(reader.new_record(Some(size), None), &moves)
}

fn filled_lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines()
        .map(|line| line.trim_matches(is_blank))
        .filter(|line| !line.is_empty())
}

/// Parses a line of exactly `N` numbers.
fn parse_numbers<const N: usize>(line: &str) -> Option<[usize; N]> {
    let line = to_half_width(line);
    let fields = line
        .split([' ', '\t', ',', ';'])
        .filter(|field| !field.is_empty());
    let numbers: Vec<usize> = fields
        .take(N + 1)
        .map(|field| field.parse().ok())
        .collect::<Option<_>>()?;

    numbers.try_into().ok()
}
