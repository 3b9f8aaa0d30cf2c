//! `lab swaps`: how well does the engine balance the openings that it proposes?

use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use rand::prelude::*;

use super::{CommonOptions, openings};
use crate::ai::{Level, respond};
use crate::cli::{CliError, print, values};
use crate::game::Symmetry;
use crate::game::{Color, Decision, OpeningRule, Outcome, Position, Seat, SeatedGame};

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, value_parser = values::opening(), default_value = "swap2")]
    opening: OpeningRule,
    #[arg(long, default_value_t = 200)]
    games: usize,
    #[arg(long, value_parser = values::level, default_value = "7")]
    level: Level,
    #[arg(long, default_value_t = 0)]
    seed: u32,
    #[command(flatten)]
    table: CommonOptions,
}

pub fn run(options: &Options) -> Result<(), CliError> {
    let empty = values::new_seated_game(options.opening, options.table.size, options.table.rule)?;
    let bouts = options.table.in_parallel(options.games, |index| {
        let (seeds, mut bout): ([u64; 2], _) = (
            openings::seeded(options.seed, index).random(),
            empty.clone(),
        );
        while let Some(seat) = bout.decider() {
            for decision in respond(
                &bout,
                options.level,
                seeds[seat as usize],
                None,
                &AtomicBool::new(false),
            ) {
                bout.decide(decision).map_err(|refusal| {
                    CliError::Other(format!("{decision:?} was refused: {refusal}"))
                })?;
            }
        }
        Ok(bout)
    })?;
    let count =
        |holds: &dyn Fn(&SeatedGame) -> bool| bouts.iter().filter(|bout| holds(bout)).count();
    let winner = |bout: &SeatedGame| bout.game().outcome().and_then(Outcome::winner);
    let [won, lost] =
        Seat::BOTH.map(|seat| count(&|bout| winner(bout) == Some(bout.opening().color_of(seat))));
    let drawn = bouts.len() - won - lost;
    let score = 100.0 * (won as f64 + drawn as f64 / 2.0) / bouts.len() as f64;
    let shape = |position: &Position| {
        Symmetry::all()
            .map(|symmetry| position.turned(symmetry).fingerprint())
            .min()
    };
    print(&format!(
        "first seat: won {won}, drawn {drawn}, lost {lost}, score {score:.1}%\n\
         it played Black in {} games, Black won {}, the third way was taken in {}, and {} openings differ",
        count(&|bout| bout.opening().seat_of(Color::Black) == Seat::First),
        count(&|bout| winner(bout) == Some(Color::Black)),
        count(&|bout| bout
            .opening()
            .history()
            .iter()
            .any(|deed| deed.decision == Decision::ThirdOption)),
        bouts
            .iter()
            .map(|bout| shape(bout.opening().position()))
            .collect::<HashSet<_>>()
            .len(),
    ))
}
