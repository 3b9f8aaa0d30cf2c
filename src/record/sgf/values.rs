//! What the values of SGF's properties mean.

use crate::game::{Color, Point, Position, Rule, Size};
use crate::record::Properties;
use crate::record::encoding::{half_width, in_half_width};

pub fn size(value: &str) -> Option<Size> {
    let value = in_half_width(value);
    let (columns, rows) = value.split_once(':').unwrap_or((&value, &value));
    Size::new(columns.trim().parse().ok()?).filter(|_| columns.trim() == rows.trim())
}

/// A name, an opening rule that implies one, or Gomocup's number. Go programs write their own, which mean nothing here.
pub fn rule(value: &str) -> Rule {
    let value = in_half_width(value).trim().to_ascii_lowercase();
    let names_any = |names: &[&str]| names.iter().any(|name| value.contains(name));
    match value.as_str() {
        _ if value == "4"
            || names_any(&["renju", "rif", "yamaguchi", "soosyrv", "taraguchi", "有禁"]) =>
        {
            Rule::Renju
        }
        _ if value == "1" || names_any(&["standard"]) => Rule::Standard,
        _ => Rule::Freestyle,
    }
}

/// The column, and the row from the top, whatever the board's size.
pub fn letters(value: &str) -> Option<[u8; 2]> {
    let line = |c: char| {
        Some(half_width(c))
            .filter(char::is_ascii_alphabetic)
            .map(|c| c.to_ascii_lowercase() as u8 - b'a')
    };
    let mut lines = value.trim().chars().map(line);
    Some([lines.next()??, lines.next()??]).filter(|_| lines.next().is_none())
}

pub fn point(value: &str, size: Size) -> Option<Point> {
    let [column, down] = letters(value)?;
    Some(Point::new(column, (size.lines() - 1).checked_sub(down)?))
        .filter(|&point| size.contains(point))
}

/// `aa` is the top left.
pub fn point_name(point: Point, size: Size) -> [char; 2] {
    [point.column(), size.lines() - 1 - point.row()].map(|line| char::from(b'a' + line))
}

/// One point, or two corners as in `aa:cc`.
pub fn rectangle(value: &str, size: Size) -> Option<impl Iterator<Item = Point> + use<>> {
    let (one, other) = value.split_once([':', '：']).unwrap_or((value, value));
    let (one, other) = (point(one, size)?, point(other, size)?);
    let span =
        move |along: fn(Point) -> u8| along(one).min(along(other))..=along(one).max(along(other));
    Some(
        span(Point::row)
            .flat_map(move |row| span(Point::column).map(move |column| Point::new(column, row))),
    )
}

pub fn color(value: &str) -> Option<Color> {
    match in_half_width(value).trim() {
        "B" | "b" | "1" => Some(Color::Black),
        "W" | "w" | "2" => Some(Color::White),
        _ => None,
    }
}

/// `None` clears a point.
pub fn set_up_stones(
    properties: &Properties,
    size: Size,
) -> impl Iterator<Item = (Point, Option<Color>)> {
    properties
        .all()
        .filter(|(name, _)| matches!(*name, "AB" | "AW" | "AE"))
        .flat_map(move |(name, value)| {
            let stone = color(&name[1..]);
            rectangle(value, size)
                .into_iter()
                .flatten()
                .map(move |point| (point, stone))
        })
}

pub fn side_to_move(properties: &Properties) -> Option<Color> {
    properties
        .all()
        .find(|(name, _)| *name == "PL")
        .and_then(|(_, value)| color(value))
}

pub fn write_set_up(position: &Position, properties: &mut Properties) {
    for (name, color) in ["AB", "AW"].into_iter().zip(Color::BOTH) {
        let stones = position.stones().filter(|&(_, stone)| stone == color);
        properties.set_texts(
            name,
            stones.map(|(point, _)| String::from_iter(point_name(point, position.size))),
        );
    }
    if !position.order().is_empty() || position.to_move == Color::White {
        properties.set_texts(
            "PL",
            [if position.to_move == Color::Black {
                "B"
            } else {
                "W"
            }],
        );
    }
}
