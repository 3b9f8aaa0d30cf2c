//! Which games of a collection count.

use std::str::FromStr;

use crate::game::Rule;
use crate::record::Record;

const YEAR_DIGITS: usize = 4;
/// What people put between two years, on any keyboard.
const DASHES: [char; 6] = ['-', '–', '－', '~', '～', '〜'];

/// The default admits every game.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct GameFilter {
    /// Each of these words must be a part of one player's name, in any letter case.
    pub player: String,
    pub rule: Option<Rule>,
    /// A game without a date is in no span of years.
    pub years: Option<Years>,
}

/// A span of years that includes both of its ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Years {
    first: u16,
    last: u16,
}

impl Years {
    pub(super) fn contains(self, year: u16) -> bool {
        (self.first..=self.last).contains(&year)
    }
}

impl FromStr for Years {
    type Err = &'static str;

    /// Reads `2019` or `2015-2020`. A span may leave out one of its ends.
    fn from_str(text: &str) -> Result<Years, &'static str> {
        let (first, last) = text.split_once(DASHES).unwrap_or((text, text));

        let ends = match (first.trim(), last.trim()) {
            ("", last) => Some(0).zip(parse_year(last)),
            (first, "") => parse_year(first).zip(Some(u16::MAX)),
            (first, last) => parse_year(first).zip(parse_year(last)),
        };
        let (one, other) = ends.ok_or("give a year or a span, as in 2019, 2015-2020 or 2015-")?;

        Ok(Years {
            first: one.min(other),
            last: one.max(other),
        })
    }
}

/// The year of a game's date. People write it first or last, with or without separators.
pub fn year_of(record: &Record) -> Option<u16> {
    let date = record.root_excerpt("DT")?;
    let mut numbers = date.split(|character: char| !character.is_ascii_digit());

    numbers.find_map(|number| parse_year(number.get(..YEAR_DIGITS)?))
}

fn parse_year(text: &str) -> Option<u16> {
    if text.len() != YEAR_DIGITS {
        return None;
    }

    text.parse().ok()
}
