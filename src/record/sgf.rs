//! What the properties of an SGF game mean.

use super::sgf_syntax::{self, Property, error_at};
use super::{Given, Record, RecordError};
use crate::game::{Color, Point, Rule, Size};

pub fn read(text: &str, start: usize, given: Given) -> Result<Record, RecordError> {
    let outline = sgf_syntax::outline(text, start)?;
    let first = |name: &str| outline.main_line.iter().find(|property| property.name == name);
    let wrong = |property: &Property, expected: &str| {
        let value: String = property.values.join("][").chars().take(40).collect();
        error_at(text, property.offset, format!("{}[{}] is not {expected}", property.name, value.escape_debug()))
    };
    let size = first("SZ")
        .map(|it| size(it.values[0]).ok_or_else(|| wrong(it, "a square board of 5 to 22 lines")))
        .transpose()?;
    let rule = given.rule.or(first("RU").map(|it| rule(it.values[0]))).unwrap_or_default();
    let mut record = Record {
        games: outline.games,
        lines: outline.leaves,
        ..Record::empty(size.or(given.size).unwrap_or_default(), rule)
    };
    for property in &outline.main_line {
        if record.warning.is_none() {
            apply(property, &mut record).map_err(|expected| wrong(property, expected))?;
        }
    }
    Ok(record)
}

/// Fails with what the value should have been.
fn apply(property: &Property, record: &mut Record) -> Result<(), &'static str> {
    const POINT: &str = "a point on this board";
    let (size, value) = (record.end.size, property.values[0].trim());
    let color = |letter: &str| {
        [("B", Color::Black), ("W", Color::White)]
            .into_iter()
            .find(|it| it.0.eq_ignore_ascii_case(letter))
            .map(|it| it.1)
    };
    match property.name.as_str() {
        name @ ("B" | "W") => {
            let is_pass = value.is_empty() || value.eq_ignore_ascii_case("tt") && size.lines() <= 19;
            let point = (!is_pass).then(|| point(value, size).ok_or(POINT)).transpose()?;
            record.end.to_move = color(name).unwrap_or(record.end.to_move);
            record.add_move(point);
        }
        name @ ("AB" | "AW" | "AE") => {
            for value in property.values.iter().filter(|value| !value.trim().is_empty()) {
                rectangle(value, size).ok_or(POINT)?.for_each(|point| record.end.set(point, color(&name[1..])));
            }
        }
        "PL" => record.end.to_move = color(&value.replace('1', "B").replace('2', "W")).ok_or("B or W")?,
        _ => {}
    }
    Ok(())
}

fn size(value: &str) -> Option<Size> {
    let (columns, rows) = value.split_once(':').unwrap_or((value, value));
    Size::new(columns.trim().parse().ok()?).filter(|_| columns.trim() == rows.trim())
}

/// A name, an opening rule that implies one, or Gomocup's number. Go programs write their own, which mean nothing here.
fn rule(value: &str) -> Rule {
    let value = value.trim().to_ascii_lowercase();
    let renju = ["renju", "rif", "yamaguchi", "soosyrv", "taraguchi"];
    match value.as_str() {
        _ if value == "4" || renju.iter().any(|name| value.contains(name)) => Rule::Renju,
        _ if value == "1" || value.contains("standard") => Rule::Standard,
        _ => Rule::Freestyle,
    }
}

/// `aa` is the top left.
fn point(value: &str, size: Size) -> Option<Point> {
    let &[column, row] = value.trim().as_bytes() else { return None };
    let line = |letter: u8| letter.to_ascii_lowercase().checked_sub(b'a').filter(|&line| line < size.lines());
    Some(Point::new(line(column)?, size.lines() - 1 - line(row)?))
}

/// One point, or two corners as in `aa:cc`.
fn rectangle(value: &str, size: Size) -> Option<impl Iterator<Item = Point>> {
    let (one, other) = value.split_once(':').unwrap_or((value, value));
    let (one, other) = (point(one, size)?, point(other, size)?);
    let span = move |along: fn(Point) -> u8| along(one).min(along(other))..=along(one).max(along(other));
    Some(span(Point::row).flat_map(move |row| span(Point::column).map(move |column| Point::new(column, row))))
}
