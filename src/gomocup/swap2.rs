//! The engine's part in a Swap2 opening, which `SWAP2BOARD` asks for.

use std::sync::atomic::AtomicBool;
use std::time::Instant;

use crate::ai::{self, Limits};
use crate::game::{Color, Decision, Opening, OpeningRule, Point, Rule, Size};

/// The first player proposes an opening of this many stones.
const PROPOSED_STONES: usize = 3;
/// The second player may add stones up to this number, instead of taking a colour.
const EXTENDED_STONES: usize = 5;

const NO_DECISION: &str = "no decision was found";

pub enum Swap2Reply {
    /// The engine adds these stones, and the other player chooses next.
    Stones(Vec<Point>),
    Take(Color),
}

/// Decides what to do after `stones`. Each step gets a third of the time, which leaves some for the
/// move that follows if the engine takes White.
pub fn decide(
    stones: &[Point],
    size: Size,
    rule: Rule,
    limits: Limits,
    stop: &AtomicBool,
) -> Result<Swap2Reply, String> {
    let start = Instant::now();
    let step_time = limits
        .deadline
        .map(|deadline| deadline.saturating_duration_since(start) / 3);

    let mut opening = replay(stones, size, rule)?;
    let engine_seat = opening.decider();

    while opening.decider() == engine_seat {
        let step_deadline = step_time.map(|time| Instant::now() + time);
        let step_limits = ai::opening::limits_for_deadline(limits, step_deadline);

        let decision = match ai::opening::decide(&opening, step_limits, stop)[..] {
            [Decision::Take(color)] => return Ok(Swap2Reply::Take(color)),
            [decision] => decision,
            _ => return Err(NO_DECISION.to_owned()),
        };
        if let Err(error) = opening.decide(decision) {
            log::warn!("the engine's own {decision:?} was refused: {error}");
            return Err(NO_DECISION.to_owned());
        }
    }

    let added = &opening.position().placed_points()[stones.len()..];
    Ok(Swap2Reply::Stones(added.to_vec()))
}

/// Rebuilds the opening in which these stones were placed.
fn replay(stones: &[Point], size: Size, rule: Rule) -> Result<Opening, String> {
    let mut decisions: Vec<Decision> = stones.iter().copied().map(Decision::Point).collect();
    match stones.len() {
        0 | PROPOSED_STONES => {}
        EXTENDED_STONES => decisions.insert(PROPOSED_STONES, Decision::ThirdOption),
        _ => return Err("give 0, 3 or 5 stones".to_owned()),
    }

    let mut opening = Opening::new(OpeningRule::Swap2, size, rule);
    for decision in decisions {
        opening
            .decide(decision)
            .map_err(|error| error.to_string())?;
    }

    Ok(opening)
}
