//! Points as the protocol writes them: `x,y`, counted from 0 at the top left.

use crate::game::{Point, Size};

pub fn parse_point(text: &str, size: Size) -> Result<Point, String> {
    to_point(parse_xy(text)?, size)
}

/// Reads a point that may be for a board of any size.
pub fn parse_xy(text: &str) -> Result<(u32, u32), String> {
    parse_numbers(text).ok_or_else(|| format!("{text:?} is not a point; write x,y"))
}

pub fn to_point((x, y): (u32, u32), size: Size) -> Result<Point, String> {
    if x.max(y) >= u32::from(size.lines()) {
        return Err(format!("{x},{y} is off the board"));
    }

    Ok(Point::new(x as u8, size.lines() - 1 - y as u8))
}

pub fn format_point(point: Point, size: Size) -> String {
    let (x, y) = to_xy(point, size);
    format!("{x},{y}")
}

/// Writes the points with a space between them.
pub fn format_points(points: &[Point], size: Size) -> String {
    let texts: Vec<String> = points
        .iter()
        .map(|&point| format_point(point, size))
        .collect();
    texts.join(" ")
}

pub fn to_xy(point: Point, size: Size) -> (u8, u8) {
    (point.column(), size.lines() - 1 - point.row())
}

fn parse_numbers(text: &str) -> Option<(u32, u32)> {
    let (x, y) = text.split_once(',')?;
    Some((x.trim().parse().ok()?, y.trim().parse().ok()?))
}
