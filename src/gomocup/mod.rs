//! The engine over the Gomocup protocol.

mod brain;
#[cfg(feature = "lab")]
mod client;
mod reader;
mod settings;
mod swap2;
#[cfg(test)]
mod tests;

use std::io::{self, BufRead, Write};

pub use brain::Brain;
#[cfg(feature = "lab")]
pub use client::{EngineProcess, Forfeit};

use crate::game::{Point, Size};
use reader::CommandReader;

/// Answers the commands on `input`, until `END` or its end.
pub fn serve(
    mut brain: Brain,
    input: impl BufRead + Send + 'static,
    mut output: impl Write,
) -> io::Result<()> {
    let mut inbox = CommandReader::open(input)?;
    while let Some(line) = inbox.next() {
        if let Some(reply) = brain.obey(&line, &mut inbox) {
            output.write_all(format!("{reply}\n").as_bytes())?;
            output.flush()?;
        }
    }
    Ok(())
}

/// From `x,y`, which count from 0 at the top left.
pub fn read_point(text: &str, size: Size) -> Result<Point, String> {
    let number = |text: &str| text.trim().parse::<u32>().ok();
    match text
        .split_once(',')
        .and_then(|(x, y)| Some((number(x)?, number(y)?)))
    {
        Some((x, y)) if x.max(y) < size.lines().into() => {
            Ok(Point::new(x as u8, size.lines() - 1 - y as u8))
        }
        Some((x, y)) => Err(format!("{x},{y} is off the board")),
        None => Err(format!("{text:?} is not a point; write x,y")),
    }
}

pub fn write_point(point: Point, size: Size) -> String {
    let [x, y] = coordinates(point, size);
    format!("{x},{y}")
}

fn coordinates(point: Point, size: Size) -> [u8; 2] {
    [point.column(), size.lines() - 1 - point.row()]
}
