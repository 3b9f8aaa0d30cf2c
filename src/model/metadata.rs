//! The root property `WUZI`, which holds what SGF has no word for. docs/records.md describes it.

use std::time::Duration;

use jiff::Timestamp;
use strum::IntoEnumIterator;

use super::{FormatError, GameSetup, Mode};
use crate::ai::Level;
use crate::game::{Color, NodeId};
use crate::record::Record;

const PROPERTY: &str = "WUZI";
const VERSION: u32 = 1;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SaveMetadata {
    /// When a move was last made, or else when the game came into the library.
    pub played: Option<Timestamp>,
    /// Only of a game that was played here.
    pub setup: Option<GameSetup>,
    /// Which node play stands at, counted in pre-order from 0.
    pub at: usize,
    /// It did not start from an empty board, so its result says little about the level.
    pub from_position: bool,
    /// On the clocks, by seat.
    pub left: Option<[Duration; 2]>,
    pub is_paused: bool,
}

impl SaveMetadata {
    /// A record from elsewhere has the default.
    pub fn read(record: &Record) -> Result<SaveMetadata, FormatError> {
        let values: Vec<String> = record.properties(NodeId::ROOT).texts(PROPERTY).collect();
        let value = |key: &str| {
            values
                .iter()
                .find_map(|value| value.strip_prefix(key)?.strip_prefix(':'))
        };
        match value("version").and_then(|version| version.parse::<u64>().ok()) {
            None if values.is_empty() => return Ok(SaveMetadata::default()),
            Some(version) if version > VERSION.into() => return Err(FormatError::Newer),
            None | Some(0) => return Err(FormatError::Damaged),
            Some(_) => {}
        }
        let setup = |mode: &str| {
            Some(GameSetup {
                mode: Mode::iter().find(|it| it.name() == mode)?,
                side: Color::BOTH
                    .into_iter()
                    .find(|it| Some(it.name()) == value("side"))?,
                level: Level::new(value("level")?.parse().ok()?)?,
                size: record.size,
                rule: record.rule,
                opening: record.opening_rule(),
                clock: value("clock").map(str::parse).transpose().ok()?,
            })
        };
        let millis = |text: &str| {
            text.parse::<u32>()
                .ok()
                .map(|millis| Duration::from_millis(millis.into()))
        };
        let left = |text: &str| {
            text.split_once(' ')
                .and_then(|(first, second)| Some([millis(first)?, millis(second)?]))
        };
        Ok(SaveMetadata {
            played: value("played")
                .map(str::parse)
                .transpose()
                .map_err(|_| FormatError::Damaged)?,
            setup: value("mode")
                .map(|mode| setup(mode).ok_or(FormatError::Damaged))
                .transpose()?,
            at: value("at")
                .map_or(Ok(0), str::parse)
                .map_err(|_| FormatError::Damaged)?,
            from_position: value("start") == Some("position"),
            left: value("left")
                .map(|text| left(text).ok_or(FormatError::Damaged))
                .transpose()?,
            is_paused: value("paused") == Some("yes"),
        })
    }

    /// Where a game of ours stands, and where any other ends.
    pub fn node_in(self, record: &Record) -> NodeId {
        self.setup
            .and_then(|_| record.pre_order().nth(self.at))
            .unwrap_or_else(|| record.end(NodeId::ROOT))
    }

    pub fn write(self, record: &mut Record) {
        let mut values = vec![format!("version:{VERSION}")];
        values.extend(self.played.map(|played| format!("played:{played:.3}")));
        if let Some(GameSetup {
            mode,
            side,
            level,
            clock,
            ..
        }) = self.setup
        {
            values.extend([
                format!("mode:{}", mode.name()),
                format!("side:{}", side.name()),
            ]);
            values.extend([
                format!("level:{}", level.number()),
                format!("at:{}", self.at),
            ]);
            values.extend(clock.map(|clock| format!("clock:{clock}")));
        }
        // Rounded up, so that saving never empties a clock.
        let left = self
            .left
            .map(|left| left.map(|time| time.as_nanos().div_ceil(1_000_000).min(u32::MAX.into())));
        values.extend(left.map(|[first, second]| format!("left:{first} {second}")));
        values.extend(self.is_paused.then(|| "paused:yes".to_owned()));
        values.extend(self.from_position.then(|| "start:position".to_owned()));
        record
            .properties_mut(NodeId::ROOT)
            .set_texts(PROPERTY, values);
    }
}
