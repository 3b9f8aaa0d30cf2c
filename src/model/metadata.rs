//! The root property `WUZI` of a saved game, which holds what SGF has no property for.
//!
//! Each of its values has the form `key:value`. docs/dev/formats.md lists the keys.

use std::str::FromStr;
use std::time::Duration;

use jiff::Timestamp;

use super::{EngineId, FormatError, GameSetup, SideChoice, by_name};
use crate::ai::Level;
use crate::game::NodeId;
use crate::record::Record;

const PROPERTY: &str = "WUZI";
const VERSION: u64 = 2;
const NANOS_PER_MILLI: u128 = 1_000_000;

/// What Wuzi needs, besides the moves, to list a saved game and to resume it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SaveMetadata {
    /// When a move was last made, or else when the game came into the library.
    pub played: Option<Timestamp>,
    /// `None` unless the game was played in Wuzi.
    pub setup: Option<GameSetup>,
    /// The index of the node that play has reached, counted in pre-order from 0.
    pub node_index: usize,
    /// The game did not start from an empty board, or its level was changed on the way, so its
    /// result says little about the level.
    pub from_position: bool,
    /// The time left on the clocks, indexed by seat.
    pub time_left: Option<[Duration; 2]>,
    /// The time that each seat has used since its last move.
    pub time_spent: [Duration; 2],
    pub is_paused: bool,
}

/// The `key:value` texts of the property.
struct Fields(Vec<String>);

impl SaveMetadata {
    /// A record that Wuzi has never saved has the default metadata.
    pub fn read(record: &Record) -> Result<SaveMetadata, FormatError> {
        let texts: Vec<String> = record.properties(NodeId::ROOT).texts(PROPERTY).collect();
        if texts.is_empty() {
            return Ok(SaveMetadata::default());
        }

        let fields = Fields(texts);
        match fields.parse::<u64>("version")? {
            None | Some(0) => return Err(FormatError::Damaged),
            Some(version) if version > VERSION => return Err(FormatError::Newer),
            Some(_) => {}
        }

        Ok(SaveMetadata {
            played: fields.parse("played")?,
            setup: read_setup(&fields, record)?,
            node_index: fields.parse("at")?.unwrap_or(0),
            from_position: fields.get("start") == Some("position"),
            time_left: fields.parse_with("left", parse_times)?,
            time_spent: fields.parse_with("spent", parse_times)?.unwrap_or_default(),
            is_paused: fields.get("paused") == Some("yes"),
        })
    }

    /// Replaces the record's metadata with this.
    pub fn write(self, record: &mut Record) {
        let mut texts = vec![format!("version:{VERSION}")];

        if let Some(played) = self.played {
            texts.push(format!("played:{played:.3}"));
        }

        if let Some(setup) = self.setup {
            texts.push(format!("mode:{}", setup.mode.name()));
            texts.push(format!("side:{}", setup.side.name()));
            texts.push(format!("level:{}", setup.level.number()));
            texts.push(format!("at:{}", self.node_index));

            if let Some(clock) = setup.clock {
                texts.push(format!("clock:{clock}"));
            }
            if setup.side_choice != SideChoice::Fixed {
                texts.push(format!("sides:{}", setup.side_choice.name()));
            }
            if setup.head_start > 0 {
                texts.push(format!("head-start:{}", setup.head_start));
            }
            for (key, program) in [("engine", setup.rival), ("first-engine", setup.stand_in)] {
                texts.extend(program.engine().map(|id| format!("{key}:{id}")));
            }
            if setup.engine_seconds != GameSetup::default().engine_seconds {
                texts.push(format!("engine-seconds:{}", setup.engine_seconds));
            }
            if setup.has_swapped_seats {
                texts.push("swapped:yes".to_owned());
            }
        }

        if let Some(time_left) = self.time_left {
            let [first, second] = time_left.map(to_millis);
            texts.push(format!("left:{first} {second}"));
        }
        if self.time_spent != [Duration::ZERO; 2] {
            let [first, second] = self.time_spent.map(to_millis);
            texts.push(format!("spent:{first} {second}"));
        }
        if self.is_paused {
            texts.push("paused:yes".to_owned());
        }
        if self.from_position {
            texts.push("start:position".to_owned());
        }

        let root = record.properties_mut(NodeId::ROOT);
        root.set_texts(PROPERTY, texts);
    }

    /// The node that play has reached, in a game played in Wuzi. In any other game, it is the end
    /// of the main line.
    pub fn current_node(self, record: &Record) -> NodeId {
        if self.setup.is_some()
            && let Some(node) = record.pre_order().nth(self.node_index)
        {
            return node;
        }

        record.main_line_end(NodeId::ROOT)
    }
}

impl Fields {
    /// If a key is repeated, its first value counts.
    fn get(&self, key: &str) -> Option<&str> {
        let mut texts = self.0.iter();
        texts.find_map(|text| text.strip_prefix(key)?.strip_prefix(':'))
    }

    fn parse<T: FromStr>(&self, key: &str) -> Result<Option<T>, FormatError> {
        self.parse_with(key, |text| text.parse().ok())
    }

    /// A missing key is `None`, and a value that `parse` rejects is damage.
    fn parse_with<T>(
        &self,
        key: &str,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, FormatError> {
        let Some(text) = self.get(key) else {
            return Ok(None);
        };

        parse(text).map(Some).ok_or(FormatError::Damaged)
    }
}

/// The key `mode` marks a game that was played in Wuzi, which must have a side and a level too.
fn read_setup(fields: &Fields, record: &Record) -> Result<Option<GameSetup>, FormatError> {
    let Some(mode) = fields.parse_with("mode", by_name::find)? else {
        return Ok(None);
    };

    let side = fields.parse_with("side", by_name::find)?;
    let level = fields.parse("level")?.and_then(Level::new);
    let side_choice = fields.parse_with("sides", by_name::find)?;
    let head_start = fields.parse("head-start")?.unwrap_or(0);
    let engine_seconds = fields.parse("engine-seconds")?;
    let engine_seconds = engine_seconds.unwrap_or(GameSetup::default().engine_seconds);
    if head_start > GameSetup::MAX_HEAD_START
        || !GameSetup::ENGINE_SECONDS.contains(&engine_seconds)
    {
        return Err(FormatError::Damaged);
    }

    Ok(Some(GameSetup {
        mode,
        side: side.ok_or(FormatError::Damaged)?,
        level: level.ok_or(FormatError::Damaged)?,
        rival: fields.parse::<EngineId>("engine")?.into(),
        stand_in: fields.parse::<EngineId>("first-engine")?.into(),
        engine_seconds,
        side_choice: side_choice.unwrap_or_default(),
        head_start,
        has_swapped_seats: fields.get("swapped") == Some("yes"),
        size: record.size,
        rule: record.rule,
        opening: record.opening_rule(),
        clock: fields.parse("clock")?,
    }))
}

/// Parses the milliseconds of both seats, as in `599000 572000`.
fn parse_times(text: &str) -> Option<[Duration; 2]> {
    let (first, second) = text.split_once(' ')?;
    Some([parse_millis(first)?, parse_millis(second)?])
}

fn parse_millis(text: &str) -> Option<Duration> {
    let millis: u32 = text.parse().ok()?;
    Some(Duration::from_millis(millis.into()))
}

/// Rounds up, so that saving never empties a clock.
fn to_millis(time: Duration) -> u32 {
    let millis = time.as_nanos().div_ceil(NANOS_PER_MILLI);
    u32::try_from(millis).unwrap_or(u32::MAX)
}
