//! Reads lists of openings for engine matches, with one opening on each line.
//!
//! A line is move text, or Gomocup's offsets from the centre, as in `0,0, 1,-1`. An offset is to
//! the right and then down.

use super::move_text::parse_moves;
use super::reader::Reader;
use super::text::{is_blank, quote, to_half_width};
use super::{RecordError, RecordErrorKind, Warning};
use crate::game::{Point, Size};

/// A title may have this many lines above the openings.
const MAX_TITLE_LINES: usize = 3;
/// A game is often typed with one or two moves on each line, so a list has a longer line.
const MIN_LONGEST_LINE: usize = 3;
/// A line that repeats an earlier point within this many moves starts on an empty board.
const FIRST_MOVES: usize = 3;
/// Within one game, a move is seldom further than this from every earlier stone.
const MAX_JUMP: u8 = 4;
/// A longer line is a part of a game, unless the lines repeat each other's points.
const MAX_OPENING_MOVES: usize = 16;

/// The offset of a stone from the centre.
#[derive(Clone, Copy)]
struct Offset {
    right: i8,
    down: i8,
}

/// Reads a text that is a list of openings. It returns false, and reads nothing, for any other.
pub fn try_read(text: &str, reader: &mut Reader) -> Result<bool, RecordError> {
    let text = to_half_width(text);

    if let Some(openings) = parse_lines(&text, parse_offsets) {
        // One pair of numbers could be anything.
        if openings.iter().any(|opening| opening.len() > 1) {
            warn_of_doubtful_title(&text, parse_offsets, reader);
            add_offset_openings(&openings, reader)?;
            return Ok(true);
        }
    }

    let Some(openings) = parse_lines(&text, parse_points) else {
        return Ok(false);
    };
    let Some(is_certain) = are_separate_games(&openings) else {
        return Ok(false);
    };
    warn_of_doubtful_title(&text, parse_points, reader);
    if !is_certain {
        reader.warn(Warning::TakenAsOpenings(openings.len()));
    }

    let size = reader.size_holding(openings.iter().flatten().copied());
    for opening in openings {
        let moves: Vec<_> = opening.into_iter().map(Some).collect();
        reader.add_game_from_moves(reader.new_record(Some(size), None), &moves)?;
    }
    Ok(true)
}

/// Parses every line that is not blank, except for a title. It fails if any other line does.
fn parse_lines<T>(text: &str, parse: fn(&str) -> Option<Vec<T>>) -> Option<Vec<Vec<T>>> {
    let lines = text
        .lines()
        .map(|line| line.trim_matches(is_blank))
        .filter(|line| !line.is_empty());
    let title_lines = lines
        .clone()
        .take(MAX_TITLE_LINES + 1)
        .position(|line| parse(line).is_some())?;

    lines.skip(title_lines).map(parse).collect()
}

/// A line above the first opening that is mostly numbers may be a mistyped opening.
fn warn_of_doubtful_title<T>(text: &str, parse: fn(&str) -> Option<T>, reader: &mut Reader) {
    for (index, line) in text.lines().enumerate() {
        if parse(line.trim_matches(is_blank)).is_some() {
            return;
        }

        let digits = line.chars().filter(char::is_ascii_digit).count();
        let letters = line.chars().filter(|c| c.is_alphabetic()).count();
        if digits >= MIN_LONGEST_LINE && 2 * digits >= letters {
            reader.warn(Warning::Title(index + 1));
        }
    }
}

/// A numbered line belongs to one game, so only bare points are accepted.
fn parse_points(line: &str) -> Option<Vec<Point>> {
    if !line.starts_with(|c: char| c.is_ascii_alphabetic()) {
        return None;
    }

    parse_moves(line).ok()?.into_iter().collect()
}

fn parse_offsets(line: &str) -> Option<Vec<Offset>> {
    if !line.contains([',', ';', '\t']) {
        return None;
    }

    // Word processors write a true minus sign.
    let line = line.replace('−', "-");
    let fields = line
        .split([',', ';', ' ', '\t'])
        .filter(|field| !field.is_empty());
    let numbers: Vec<i8> = fields
        .map(|field| field.parse().ok())
        .collect::<Option<_>>()?;

    let (pairs, []) = numbers.as_chunks() else {
        return None;
    };
    let is_on_a_board = |number: &i8| number.unsigned_abs() <= Size::MAX / 2;
    if pairs.is_empty() || !numbers.iter().all(is_on_a_board) {
        return None;
    }

    Some(
        pairs
            .iter()
            .map(|&[right, down]| Offset { right, down })
            .collect(),
    )
}

/// Tells a list from one game that is wrapped over several lines, for which it returns `None`.
/// A list is certain if its lines repeat each other's points, which one game cannot do.
fn are_separate_games(lines: &[Vec<Point>]) -> Option<bool> {
    let longest = lines.iter().map(Vec::len).max()?;
    if lines.len() < 2 || longest < MIN_LONGEST_LINE {
        return None;
    }

    // A point is listed once, so this holds no more than the points of a board.
    let mut earlier: Vec<Point> = Vec::new();
    let mut repeats = 0;
    let mut jumps = 0;
    for line in lines {
        if line
            .iter()
            .take(FIRST_MOVES)
            .any(|point| earlier.contains(point))
        {
            repeats += 1;
        } else if !earlier.is_empty()
            && earlier
                .iter()
                .all(|stone| stone.distance(line[0]) > MAX_JUMP)
        {
            jumps += 1;
        }

        for &point in line {
            if point.column().max(point.row()) < Size::MAX && !earlier.contains(&point) {
                earlier.push(point);
            }
        }
    }

    let is_majority = |count: usize| 2 * count > lines.len() - 1;
    if is_majority(repeats) {
        Some(true)
    } else if is_majority(repeats + jumps) && longest <= MAX_OPENING_MOVES {
        Some(false)
    } else {
        None
    }
}

fn add_offset_openings(openings: &[Vec<Offset>], reader: &mut Reader) -> Result<(), RecordError> {
    let fits = |size| {
        openings
            .iter()
            .flatten()
            .all(|offset| offset.to_point(size).is_some())
    };
    let size = reader.first_size_that(fits);

    for opening in openings {
        let mut moves = Vec::new();
        for &offset in opening {
            let spelling = quote(&format!("{},{}", offset.right, offset.down));
            moves.push(Some(
                offset
                    .to_point(size)
                    .ok_or(RecordErrorKind::BadPoint(spelling))?,
            ));
        }

        reader.add_game_from_moves(reader.new_record(Some(size), None), &moves)?;
    }
    Ok(())
}

impl Offset {
    fn to_point(self, size: Size) -> Option<Point> {
        let middle = size.lines() / 2;
        let x = middle.checked_add_signed(self.right)?;
        let y = middle.checked_add_signed(self.down)?;

        size.point_from_top(x, y)
    }
}
