//! The content of `progress.toml`: the rating, and a key for each lesson and each puzzle.
//!
//! Since every lesson and puzzle has a key of its own, two windows add to each other's progress.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::toml_edits::TomlEdits;
use crate::coach::Puzzle;
use crate::model::{Progress, ProgressUpdate, PuzzleStatus};

/// The value of a solved puzzle. A failed one has the number of tries at which it is due.
const SOLVED: &str = "solved";

#[derive(Deserialize)]
#[serde(try_from = "ProgressKeys")]
pub struct ProgressFile(pub Progress);

/// The keys as they are stored, before their values are checked.
#[derive(Deserialize)]
#[serde(default)]
struct ProgressKeys {
    rating: u32,
    tries: u32,
    /// All other keys. They are sorted, so the order of the file's lines does not matter.
    #[serde(flatten)]
    entries: BTreeMap<String, EntryValue>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum EntryValue {
    Text(String),
    Number(u32),
    Flag(bool),
    /// Only a key that Wuzi does not know may have any other value.
    Other(IgnoredAny),
}

impl Default for ProgressKeys {
    fn default() -> ProgressKeys {
        let progress = Progress::default();

        ProgressKeys {
            rating: progress.rating,
            tries: progress.tries,
            entries: BTreeMap::new(),
        }
    }
}

impl TryFrom<ProgressKeys> for ProgressFile {
    type Error = String;

    fn try_from(keys: ProgressKeys) -> Result<ProgressFile, String> {
        let mut progress = Progress {
            rating: keys.rating,
            tries: keys.tries,
            ..Progress::default()
        };

        for (key, value) in &keys.entries {
            add_entry(&mut progress, key, value).ok_or_else(|| format!("{key} is invalid"))?;
        }

        let stone_count = |puzzle: &Puzzle| puzzle.position.placed_points().len();
        progress.own_puzzles.sort_by_key(stone_count);

        Ok(ProgressFile(progress))
    }
}

/// Applies one step to the stored progress, and returns the edits that bring its file up to date.
pub fn apply(update: &ProgressUpdate, progress: &mut Progress) -> TomlEdits {
    progress.apply(update.clone());
    let mut edits = TomlEdits::default();

    match update {
        ProgressUpdate::Scored { id, status, .. } => {
            let key = format!("puzzle_{id:016x}");
            match *status {
                PuzzleStatus::Solved => edits.set(key, SOLVED),
                PuzzleStatus::Due(due_at) => edits.set(key, i64::from(due_at)),
            }

            edits.set("rating", i64::from(progress.rating));
            edits.set("tries", i64::from(progress.tries));
        }
        ProgressUpdate::LessonDone(index) => edits.set(format!("lesson_{}", index + 1), true),
        ProgressUpdate::OwnPuzzle(puzzle) => {
            edits.set(format!("own_{:016x}", puzzle.id()), puzzle.to_string());
        }
    }

    edits
}

/// Returns `None` if the entry is damaged. A key with an unknown prefix is ignored.
fn add_entry(progress: &mut Progress, key: &str, value: &EntryValue) -> Option<()> {
    match key.split_once('_') {
        Some(("lesson", number)) => {
            let &EntryValue::Flag(is_done) = value else {
                return None;
            };

            if is_done {
                // The file counts lessons from 1.
                let number: usize = number.parse().ok()?;
                progress.finished_lessons.insert(number.checked_sub(1)?);
            }
        }
        Some(("own", _)) => {
            let EntryValue::Text(text) = value else {
                return None;
            };

            progress.own_puzzles.push(Puzzle::parse(text)?);
        }
        Some(("puzzle", hex_id)) => {
            let id = u64::from_str_radix(hex_id, 16).ok()?;
            let status = match value {
                EntryValue::Text(text) if text == SOLVED => PuzzleStatus::Solved,
                EntryValue::Number(due_at) => PuzzleStatus::Due(*due_at),
                _ => return None,
            };

            progress.results.insert(id, status);
        }
        _ => {}
    }

    Some(())
}
