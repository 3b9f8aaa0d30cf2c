//! PlayOK's records: tags as in chess, and then numbered pairs whose columns are players, not colours.

use super::encoding::{in_half_width, strip_loosely};
use super::error::quote;
use super::reader::Reader;
use super::{RecordError, RecordErrorKind, Winner};
use crate::game::{Color, Point, Rule};

#[derive(Default)]
struct Game<'a> {
    tags: Vec<(String, &'a str)>,
    /// Each with the column that it stands in.
    stones: Vec<(Point, usize)>,
    column: usize,
    has_moves: bool,
}

pub fn start(text: &str) -> Option<usize> {
    text.lines()
        .find(|line| tag(line).is_some())
        .map(|line| line.as_ptr().addr() - text.as_ptr().addr())
}

/// `[Name "value"]`, with the name in lower case.
fn tag(line: &str) -> Option<(String, &str)> {
    const QUOTES: [char; 2] = ['"', '＂'];
    let inside = strip_loosely(line.trim(), "[")?.strip_suffix([']', '］'])?;
    let (name, value) = inside.trim_end().strip_suffix(QUOTES)?.split_once(QUOTES)?;
    let name = in_half_width(name).trim().to_ascii_lowercase();
    (!name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphanumeric()))
        .then_some((name, value))
}

pub fn read(text: &str, start: usize, reader: &mut Reader) -> Result<(), RecordError> {
    let mut game = Game::default();
    for line in text[start..].lines() {
        match tag(line) {
            Some(tag) => {
                if game.has_moves {
                    std::mem::take(&mut game).finish(reader)?;
                }
                game.tags.push(tag);
            }
            None => game
                .read_moves(line)
                .map_err(|cause| cause.at_start_of(line, text))?,
        }
    }
    if game.has_moves {
        game.finish(reader)
    } else {
        Err(RecordErrorKind::NoRecord.into())
    }
}

impl Game<'_> {
    fn read_moves(&mut self, line: &str) -> Result<(), RecordErrorKind> {
        let line = in_half_width(line).to_ascii_lowercase();
        for word in line
            .split(|c: char| c.is_whitespace() || c.is_control())
            .flat_map(|word| word.split_inclusive('.'))
        {
            self.has_moves = true;
            match word {
                "1-0" | "0-1" | "1/2-1/2" | "*" => {}
                "--" | "white" | "black" => self.column += 1,
                _ if word
                    .strip_suffix('.')
                    .is_some_and(|number| number.parse::<u32>().is_ok()) =>
                {
                    self.column = 0
                }
                _ => {
                    self.stones.push((
                        word.parse()
                            .map_err(|_| RecordErrorKind::NoPoint(quote(word)))?,
                        self.column,
                    ));
                    self.column += 1;
                }
            }
        }
        Ok(())
    }

    fn finish(mut self, reader: &mut Reader) -> Result<(), RecordError> {
        // In renju both offers of a fifth move appear, and then the kept one again.
        let has_offers = matches!(self.stones[..], [_, _, _, _, one, other, kept, ..] if kept.0 == one.0 || kept.0 == other.0);
        if has_offers {
            self.stones[6].1 = self.stones[4].1;
            self.stones.drain(4..6);
        }
        // The tags and the result go by the columns. After a swap the first column plays White.
        let is_swapped = self
            .stones
            .last()
            .is_some_and(|&(_, column)| column % 2 == self.stones.len() % 2);
        let (seats, colors) = if is_swapped {
            (["PW", "PB"], [Color::White, Color::Black])
        } else {
            (["PB", "PW"], Color::BOTH)
        };
        let tag = |name: &str| {
            self.tags
                .iter()
                .find(|tag| tag.0 == name)
                .map_or("", |tag| tag.1)
                .trim_matches(['?', '-'])
        };
        let mut record = reader.begin(None, has_offers.then_some(Rule::Renju));
        for (fact, name) in seats.into_iter().zip(["black", "white"]).chain([
            ("EV", "event"),
            ("PC", "site"),
            ("RO", "round"),
        ]) {
            record.set_root_property(fact, tag(name));
        }
        record.set_root_property("DT", &in_half_width(tag("date")).replace('.', "-"));
        record.set_winner(match &*in_half_width(tag("result")) {
            "1-0" => Some(Winner::Color(colors[0])),
            "0-1" => Some(Winner::Color(colors[1])),
            "1/2-1/2" => Some(Winner::Nobody),
            _ => None,
        });
        reader.finish_line(
            record,
            &self
                .stones
                .iter()
                .map(|&(point, _)| Some(point))
                .collect::<Vec<_>>(),
        )
    }
}
