//! Game records: bytes in, games out.

pub mod move_text;
mod sgf;
mod sgf_syntax;
#[cfg(test)]
mod tests;

use std::borrow::Cow;

use crate::game::{Point, Position, Rule, Size};

/// The first game of a file, as far as its main line goes.
#[derive(Debug, PartialEq)]
pub struct Record {
    /// How many games the file holds.
    pub games: usize,
    /// How many leaves this game's tree has.
    pub lines: usize,
    /// `None` is a pass.
    pub moves: Vec<Option<Point>>,
    /// After those moves.
    pub end: Position,
    /// Why the main line was cut short, if it was.
    pub warning: Option<String>,
}

/// What the user says of a record.
#[derive(Clone, Copy, Default)]
pub struct Given {
    /// Overrides the record's own.
    pub rule: Option<Rule>,
    /// For a record that names none.
    pub size: Option<Size>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum RecordError {
    #[error("it is not a game record that Wuzi reads; give SGF, or moves as in h8i9j10")]
    Unknown,
    #[error("line {line}: {cause}")]
    Sgf { line: usize, cause: String },
    #[error(transparent)]
    MoveText(#[from] move_text::MoveTextError),
}

pub fn read(bytes: &[u8], given: Given) -> Result<Record, RecordError> {
    let text = decode(bytes);
    if let Some(start) = sgf_syntax::start(&text) {
        return sgf::read(&text, start, given);
    }
    let mut record = Record::empty(given.size.unwrap_or_default(), given.rule.unwrap_or_default());
    let points = move_text::read(&text)
        .map_err(|error| if error.number() == 1 { RecordError::Unknown } else { error.into() })?;
    if points.is_empty() {
        return Err(RecordError::Unknown);
    }
    points.into_iter().for_each(|point| record.add_move(Some(point)));
    Ok(record)
}

impl Record {
    fn empty(size: Size, rule: Rule) -> Record {
        Record { games: 1, lines: 1, moves: Vec::new(), end: Position::new(size, rule), warning: None }
    }

    /// Studies play on past fives and fouls, so only a move with no room for it ends the line.
    fn add_move(&mut self, point: Option<Point>) {
        if self.warning.is_some() {
            return;
        }
        match point.map(|point| (point, self.end.check_room(point))) {
            Some((point, Err(cause))) => {
                self.warning = Some(format!(
                    "move {} ({point}) cannot be played: {cause}; reading stops there",
                    self.moves.len() + 1
                ));
                return;
            }
            Some((point, Ok(()))) => self.end.place(point),
            None => self.end.to_move = self.end.to_move.opponent(),
        }
        self.moves.push(point);
    }
}

/// By its byte-order mark, else as UTF-8, else as GBK. It comes before parsing, since a GBK character may hold a `]`.
fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let encoding = if str::from_utf8(bytes).is_ok() { encoding_rs::UTF_8 } else { encoding_rs::GB18030 };
    encoding.decode(bytes).0
}
