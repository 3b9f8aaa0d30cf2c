//! What the lab's commands share: flags, parallel jobs, seeds and a plain search.

use std::fs;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::thread;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::ai::training::Weights;
use crate::ai::{Engine, Limits, Variation};
use crate::cli::{CliError, values};
use crate::game::{Game, OpeningRule, Point, Position, Rule, Size};

/// The stop flag for all of the lab's searches, which always run to their limits.
pub static NEVER_STOP: AtomicBool = AtomicBool::new(false);

/// The flags of every command that plays games.
#[derive(clap::Args, Clone, Copy, Debug)]
pub struct CommonOptions {
    #[arg(long, value_parser = values::rule(), default_value = "freestyle")]
    pub rule: Rule,
    #[arg(long, value_parser = values::size, default_value = "15")]
    pub size: Size,
    /// How many games to play at once
    #[arg(long, default_value_t = 2, value_parser = clap::value_parser!(u16).range(1..))]
    pub jobs: u16,
}

impl CommonOptions {
    pub fn new_game(self) -> Result<Game, CliError> {
        let seated = values::new_seated_game(OpeningRule::Free, self.size, self.rule)?;
        Ok(seated.game().clone())
    }
}

/// Calls `work` for each index below `count`, on `jobs` threads, and returns the results in order.
/// After a failure no more work is started.
pub fn in_parallel<T: Send>(
    jobs: u16,
    count: usize,
    work: impl Fn(usize) -> Result<T, CliError> + Sync,
) -> Result<Vec<T>, CliError> {
    let next_index = AtomicUsize::new(0);
    let mut results = Vec::new();

    thread::scope(|scope| {
        let workers: Vec<_> = (0..jobs)
            .map(|_| scope.spawn(|| run_worker(&next_index, count, &work)))
            .collect();

        for worker in workers {
            results.extend(worker.join().expect("a worker panicked"));
        }
    });

    results.sort_by_key(|(index, _)| *index);
    results.into_iter().map(|(_, result)| result).collect()
}

/// Takes indices until none is left, and returns each of them with its result.
fn run_worker<T>(
    next_index: &AtomicUsize,
    count: usize,
    work: impl Fn(usize) -> Result<T, CliError>,
) -> Vec<(usize, Result<T, CliError>)> {
    let mut results = Vec::new();

    loop {
        let index = next_index.fetch_add(1, Ordering::Relaxed);
        if index >= count {
            return results;
        }

        let result = work(index);
        if result.is_err() {
            next_index.store(count, Ordering::Relaxed);
        }
        results.push((index, result));
    }
}

/// Gives each piece of work random numbers of its own, so that the results do not depend on the
/// number of jobs.
pub fn seeded_rng(seed: u32, index: usize) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64((u64::from(seed) << 32) | index as u64)
}

/// Returns the engine's best line. There is none if no move is legal.
pub fn best_variation(
    engine: &mut Engine,
    position: &Position,
    limits: Limits,
) -> Option<Variation> {
    let analysis = engine.analyse(position, limits, &NEVER_STOP);
    analysis.variations.into_iter().next()
}

pub fn read_weights(path: &Path) -> Result<Arc<Weights>, CliError> {
    let bytes = fs::read(path).map_err(CliError::using(path))?;
    let weights = Weights::read(&bytes)
        .ok_or_else(|| CliError::Other(format!("{path:?} is not a file of weights")))?;
    Ok(Arc::new(weights))
}

/// Writes a game's moves with nothing between them, as in `h8i9j10`.
pub fn format_moves(game: &Game) -> String {
    game.moves().iter().map(Point::to_string).collect()
}
