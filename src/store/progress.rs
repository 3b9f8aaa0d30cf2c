//! The keys of `progress.toml`.

use toml::{Table, Value};

use super::toml_file::{Change, get, number};
use crate::coach::Puzzle;
use crate::model::{FormatError, Progress, ProgressUpdate, PuzzleStatus};

const SOLVED: &str = "solved";

pub fn read(table: &Table) -> Result<Progress, FormatError> {
    let usual = Progress::default();
    let (rating, tries) = (
        get(table, "rating", number)?.unwrap_or(usual.rating),
        get(table, "tries", number)?.unwrap_or(0),
    );
    let mut progress = Progress {
        rating,
        tries,
        ..usual
    };
    table
        .iter()
        .try_for_each(|(key, value)| read_entry(key, value, &mut progress))
        .ok_or(FormatError::Damaged)?;
    progress
        .own
        .sort_by_key(|puzzle| puzzle.position.order().len());
    Ok(progress)
}

fn read_entry(key: &str, value: &Value, progress: &mut Progress) -> Option<()> {
    match key.split_once('_') {
        Some(("lesson", number)) if value.as_bool()? => {
            _ = progress
                .lessons
                .insert(number.parse::<usize>().ok()?.checked_sub(1)?)
        }
        Some(("own", _)) => progress.own.push(Puzzle::parse(value.as_str()?)?),
        Some(("puzzle", id)) => {
            let status = if value.as_str() == Some(SOLVED) {
                PuzzleStatus::Solved
            } else {
                PuzzleStatus::Due(number(value)?)
            };
            progress
                .results
                .insert(u64::from_str_radix(id, 16).ok()?, status);
        }
        _ => {}
    }
    Some(())
}

pub fn changes(advance: ProgressUpdate) -> Vec<Change> {
    let values: Vec<(String, Value)> = match advance {
        ProgressUpdate::Scored {
            id,
            status,
            rating,
            tries,
        } => {
            let status = if let PuzzleStatus::Due(when) = status {
                when.into()
            } else {
                SOLVED.into()
            };
            vec![
                (format!("puzzle_{id:016x}"), status),
                ("rating".into(), rating.into()),
                ("tries".into(), tries.into()),
            ]
        }
        ProgressUpdate::LessonDone(index) => vec![(format!("lesson_{}", index + 1), true.into())],
        ProgressUpdate::OwnPuzzle(puzzle) => vec![(
            format!("own_{:016x}", puzzle.id()),
            puzzle.to_string().into(),
        )],
    };
    values
        .into_iter()
        .map(|(key, value)| (key.into(), Some(value)))
        .collect()
}
