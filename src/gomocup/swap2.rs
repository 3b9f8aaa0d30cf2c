//! `SWAP2BOARD`: the engine's part in a Swap2 opening.

use std::sync::atomic::AtomicBool;
use std::time::Instant;

use crate::ai::{Limits, opening};
use crate::game::{Color, Decision, Opening, OpeningRule, Point, Rule, Size};

pub enum Swap2Reply {
    /// The other player chooses next.
    Stones(Vec<Point>),
    Take(Color),
}

/// It leaves a third of the time, for the move that follows if it takes White.
pub fn answer(
    stones: &[Point],
    size: Size,
    rule: Rule,
    limits: Limits,
    stop: &AtomicBool,
) -> Result<Swap2Reply, String> {
    if ![0, 3, 5].contains(&stones.len()) {
        return Err("give 0, 3 or 5 stones".to_owned());
    }
    let (mut opening, start) = (Opening::new(OpeningRule::Swap2, size, rule), Instant::now());
    let mut given: Vec<Decision> = stones.iter().copied().map(Decision::Point).collect();
    if stones.len() == 5 {
        given.insert(3, Decision::ThirdOption);
    }
    given
        .into_iter()
        .try_for_each(|decision| opening.decide(decision))
        .map_err(|refusal| refusal.to_string())?;
    let (seat, third) = (
        opening.decider(),
        limits
            .deadline
            .map(|end| end.saturating_duration_since(start) / 3),
    );
    while opening.decider() == seat {
        let limits = opening::within(limits, third.map(|third| Instant::now() + third));
        match opening::decide(&opening, limits, stop)[..] {
            [Decision::Take(color)] => return Ok(Swap2Reply::Take(color)),
            [decision] if opening.decide(decision).is_ok() => {}
            _ => return Err("no decision was found".to_owned()),
        }
    }
    Ok(Swap2Reply::Stones(
        opening.position().order()[stones.len()..].to_vec(),
    ))
}
