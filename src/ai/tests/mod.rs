//! Tests of the AI as a whole, and the helpers that the tests of its parts share.

mod analysis;
mod levels;

use std::sync::atomic::AtomicBool;

use rand::prelude::*;

use super::{Analysis, Engine, Limits};
use crate::game::{Position, Rule};
use crate::testing::strewn;

pub static NEVER_STOP: AtomicBool = AtomicBool::new(false);

const TABLE_BYTES: usize = 1 << 20;

/// Searches with a new engine.
pub fn analyse(position: &Position, limits: Limits) -> Analysis {
    Engine::new(TABLE_BYTES).analyse(position, limits, &NEVER_STOP)
}

/// Strews black and white stones over these `shares` of the board. The seed also picks the rule,
/// and renju gets half of the seeds because it has the most to go wrong.
pub fn random_position(seed: u64, lines: u8, shares: [f64; 2]) -> Position {
    const RULES: [Rule; 4] = [Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Renju];

    let rule = RULES[seed as usize % RULES.len()];
    strewn(&mut StdRng::seed_from_u64(seed), lines, rule, shares)
}

#[cfg(feature = "gui")]
pub fn caro_position(seed: u64, lines: u8, shares: [f64; 2]) -> Position {
    strewn(&mut StdRng::seed_from_u64(seed), lines, Rule::Caro, shares)
}
