//! Saves the coach's assessment of a position in the record, so that a review need not be repeated.
//!
//! The values are `key:value` pairs in the SGF property `WUZIA`. `docs/dev/formats.md` lists them.

use crate::coach::{Assessment, CandidateMove};
use crate::game::{Color, NodeId, Point, Position};
use crate::record::Record;

const PROPERTY: &str = "WUZIA";
const MAX_CANDIDATES: usize = 3;
/// This goes up whenever the coach changes so much that older findings should be worked out again.
/// Those of Wuzi 0.1.0 name no version.
const COACH_VERSION: &str = "2";

pub fn write(record: &mut Record, node: NodeId, position: &Position, assessment: &Assessment) {
    let values = to_values(position, assessment);
    record.properties_mut(node).set_texts(PROPERTY, values);
}

/// Whether writing this assessment would leave the record as it is.
pub fn is_written(
    record: &Record,
    node: NodeId,
    position: &Position,
    assessment: &Assessment,
) -> bool {
    let stored = record.properties(node).texts(PROPERTY);
    stored.eq(to_values(position, assessment))
}

fn to_values(position: &Position, assessment: &Assessment) -> Vec<String> {
    let mut values = vec![
        format!("coach:{COACH_VERSION}"),
        format!("position:{:016x}", position.fingerprint()),
        format!("black:{:.3}", assessment.black_chances),
    ];

    if let Some(winner) = assessment.winner {
        values.push(format!("winner:{}", winner.name()));
    }
    if let Some(proof) = &assessment.proof {
        values.push(format!("proof:{}", write_line(proof)));
    }
    for candidate in &assessment.candidates {
        let line = write_line(&candidate.line);
        values.push(format!("choice:{:.3} {line}", candidate.chances));
    }

    values
}

/// Returns `None` if what is saved is damaged, comes from another version of the coach, or is about
/// another position, as after a change of rule. The coach then works it out again.
pub fn read(record: &Record, node: NodeId, position: &Position) -> Option<Assessment> {
    let values: Vec<String> = record.properties(node).texts(PROPERTY).collect();
    let first = |key| values_of(&values, key).next();

    let fingerprint = u64::from_str_radix(first("position")?, 16).ok()?;
    if fingerprint != position.fingerprint() || first("coach")? != COACH_VERSION {
        return None;
    }

    let proof = match first("proof") {
        Some(text) => Some(read_line(text)?),
        None => None,
    };
    let candidates = values_of(&values, "choice")
        .take(MAX_CANDIDATES)
        .map(read_candidate);

    Some(Assessment {
        black_chances: first("black")?.parse().ok()?,
        winner: Color::BOTH
            .into_iter()
            .find(|color| first("winner") == Some(color.name())),
        proof,
        candidates: candidates.collect::<Option<_>>()?,
    })
}

fn values_of<'a>(values: &'a [String], key: &'a str) -> impl Iterator<Item = &'a str> {
    values
        .iter()
        .filter_map(move |value| value.strip_prefix(key)?.strip_prefix(':'))
}

fn read_candidate(text: &str) -> Option<CandidateMove> {
    let (chances, line) = text.split_once(' ')?;

    Some(CandidateMove {
        chances: chances.parse().ok()?,
        line: read_line(line)?,
    })
}

fn read_line(text: &str) -> Option<Vec<Point>> {
    text.split(' ').map(|name| name.parse().ok()).collect()
}

fn write_line(line: &[Point]) -> String {
    let names: Vec<String> = line.iter().map(Point::to_string).collect();
    names.join(" ")
}
