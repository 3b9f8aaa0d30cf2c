//! What the values of SGF's properties mean.
//!
//! A point is two letters, the column and then the row. Rows count from the top, unlike Wuzi's, so
//! `aa` is the top left and the meaning of a point depends on the size of the board.

use std::ops::RangeInclusive;

use crate::game::{Color, Point, Position, Size};
use crate::record::Properties;
use crate::record::text::{half_width, quote, to_half_width};

/// The index of the letter `t`. On a board too small to have the point `tt`, that means a pass.
const PASS_LETTER: u8 = b't' - b'a';

/// The two letters of a point as numbers from 0. They may lie outside the board.
#[derive(Clone, Copy)]
pub struct Letters {
    column: u8,
    row_from_top: u8,
}

/// A property with one value, shortened for a message.
pub fn quote_property(name: &str, value: &str) -> String {
    format!("{name}[{}]", quote(value))
}

/// Parses `15` or `15:15`. A board that is not square is rejected.
pub fn parse_size(value: &str) -> Option<Size> {
    let value = to_half_width(value);
    let (columns, rows) = value.split_once(':').unwrap_or((&value, &value));
    if columns.trim() != rows.trim() {
        return None;
    }

    Size::new(columns.trim().parse().ok()?)
}

/// Parses exactly two letters, in either case.
pub fn parse_letters(value: &str) -> Option<Letters> {
    let mut chars = value.trim().chars();
    let column = letter_index(chars.next()?)?;
    let row_from_top = letter_index(chars.next()?)?;
    if chars.next().is_some() {
        return None;
    }

    Some(Letters {
        column,
        row_from_top,
    })
}

fn letter_index(letter: char) -> Option<u8> {
    let letter = half_width(letter).to_ascii_lowercase();
    if !letter.is_ascii_lowercase() {
        return None;
    }

    Some(letter as u8 - b'a')
}

/// Whether a move is `tt`, the old spelling of a pass. It is a real point from 20x20 upwards.
pub fn is_pass(letters: Letters, size: Size) -> bool {
    let is_tt = letters.column == PASS_LETTER && letters.row_from_top == PASS_LETTER;
    is_tt && size.lines() <= PASS_LETTER
}

/// Parses a point that is on the board.
pub fn parse_point(value: &str, size: Size) -> Option<Point> {
    let letters = parse_letters(value)?;
    size.point_from_top(letters.column, letters.row_from_top)
}

/// Parses the points of `5A`, which are spelled as in `gg` or as in `g9 h6`.
pub fn parse_offers(value: &str, size: Size) -> impl Iterator<Item = Point> {
    value
        .split([' ', ','])
        .filter_map(move |word| parse_point(word, size).or_else(|| word.parse().ok()))
        .filter(move |&point| size.contains(point))
}

/// The two letters with which SGF names a point.
pub fn point_letters(point: Point, size: Size) -> [char; 2] {
    let row_from_top = size.lines() - 1 - point.row();
    [point.column(), row_from_top].map(|index| char::from(b'a' + index))
}

/// Parses one point, or two opposite corners as in `aa:cc`, and returns every point that is meant.
pub fn parse_rectangle(value: &str, size: Size) -> Option<impl Iterator<Item = Point> + use<>> {
    let (first, second) = value.split_once([':', '：']).unwrap_or((value, value));
    let first = parse_point(first, size)?;
    let second = parse_point(second, size)?;

    let rows = between(first.row(), second.row());
    let columns = between(first.column(), second.column());
    Some(rows.flat_map(move |row| columns.clone().map(move |column| Point::new(column, row))))
}

fn between(one: u8, other: u8) -> RangeInclusive<u8> {
    one.min(other)..=one.max(other)
}

pub fn parse_color(value: &str) -> Option<Color> {
    match to_half_width(value).trim() {
        "B" | "b" | "1" => Some(Color::Black),
        "W" | "w" | "2" => Some(Color::White),
        _ => None,
    }
}

/// The letter for a colour, which is both the name of a move and a value of `PL`.
pub fn color_letter(color: Color) -> &'static str {
    match color {
        Color::Black => "B",
        Color::White => "W",
    }
}

/// The points that `AB`, `AW` and `AE` change, each with its new stone. `None` clears a point.
pub fn setup_stones(
    properties: &Properties,
    size: Size,
) -> impl Iterator<Item = (Point, Option<Color>)> {
    properties
        .raw_values()
        .filter_map(move |(name, value)| parse_setup(name, value, size))
        .flatten()
}

fn parse_setup(
    name: &str,
    value: &str,
    size: Size,
) -> Option<impl Iterator<Item = (Point, Option<Color>)> + use<>> {
    let stone = match name {
        "AB" => Some(Color::Black),
        "AW" => Some(Color::White),
        "AE" => None,
        _ => return None,
    };
    let points = parse_rectangle(value, size)?;

    Some(points.map(move |point| (point, stone)))
}

/// The side to move according to `PL`.
pub fn side_to_move(properties: &Properties) -> Option<Color> {
    let (_, value) = properties.raw_values().find(|&(name, _)| name == "PL")?;
    parse_color(value)
}

/// Sets the properties that turn an empty board into `position`.
pub fn write_setup(position: &Position, properties: &mut Properties) {
    for (name, color) in [("AB", Color::Black), ("AW", Color::White)] {
        let values = position
            .points_of(color)
            .map(|point| String::from_iter(point_letters(point, position.size)));
        properties.set_texts(name, values);
    }

    if !position.placed_points().is_empty() || position.to_move == Color::White {
        properties.set_texts("PL", [color_letter(position.to_move)]);
    }
}
