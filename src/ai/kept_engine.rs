//! An engine that the window keeps from one search to the next, and that uses all the cores.

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use super::{Engine, Level, Limits};
use crate::game::{Decision, SeatedGame};

const TABLE_BYTES: usize = 128 << 20;
/// More threads than this gain too little to be worth a fan's noise.
const MAX_THREADS: usize = 16;

/// Without a clock, the top level usually thinks for about this long, and never for longer than the
/// most.
const USUAL_TIME: Duration = Duration::from_millis(2500);
const MOST_TIME: Duration = Duration::from_secs(6);

/// Clones share one engine, which is made on first use.
#[derive(Clone, Default)]
pub struct KeptEngine {
    engine: Arc<Mutex<Option<Engine>>>,
}

impl KeptEngine {
    /// One for each core. Of more than two cores, one is left to the window.
    pub fn threads() -> usize {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let threads = if cores > 2 { cores - 1 } else { cores };
        threads.min(MAX_THREADS)
    }

    /// Waits until any earlier search has stopped, and then lends the engine to `work`.
    pub fn with<T>(&self, work: impl FnOnce(&mut Engine) -> T) -> T {
        // A search that panicked has left nothing but whole entries in the table.
        let mut engine = self.engine.lock().unwrap_or_else(PoisonError::into_inner);
        work(engine.get_or_insert_with(|| Engine::new(TABLE_BYTES)))
    }

    /// Is like [`super::respond`], except that the top level plays with this engine, and by time.
    pub fn respond(
        &self,
        game: &SeatedGame,
        level: Level,
        seed: u64,
        deadline: Option<Instant>,
        stop: &AtomicBool,
    ) -> Vec<Decision> {
        if level != Level::TOP || super::is_in_opening(game) || game.game().outcome().is_some() {
            return super::respond(game, level, seed, deadline, stop);
        }

        let limits = top_limits(seed, Instant::now(), deadline);
        let analysis = self.with(|engine| engine.analyse(game.game().position(), limits, stop));
        analysis
            .best_move()
            .map(Decision::Point)
            .into_iter()
            .collect()
    }
}

fn top_limits(seed: u64, now: Instant, deadline: Option<Instant>) -> Limits {
    let allowance = deadline.map(|deadline| deadline.saturating_duration_since(now));
    let most_time = allowance.unwrap_or(MOST_TIME).min(MOST_TIME);

    Limits {
        nodes: u64::MAX,
        deadline: Some(now + most_time),
        usual_time: Some(USUAL_TIME.min(most_time * 2 / 3)),
        threads: KeptEngine::threads(),
        ..Level::TOP.limits(seed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::game;

    #[test]
    fn a_later_search_starts_from_what_an_earlier_one_found() {
        let game = game("h8 i9 j7 g9");
        let limits = Limits {
            depth: 9,
            ..Limits::default()
        };
        let stop = AtomicBool::new(false);
        let search = |kept: &KeptEngine| {
            kept.with(|engine| engine.analyse(game.position(), limits, &stop).nodes)
        };

        let kept = KeptEngine::default();
        let first = search(&kept);
        let second = search(&kept.clone());

        assert!(second < first / 2, "{first} and then {second}");
    }

    #[test]
    fn the_top_level_keeps_to_its_clock_and_does_not_dawdle_on_a_long_one() {
        let now = Instant::now();
        let time_allowed = |allowance| {
            let limits = top_limits(0, now, Some(now + allowance));
            limits.deadline.unwrap() - now
        };

        assert_eq!(time_allowed(Duration::from_secs(1)).as_secs(), 1);
        assert_eq!(time_allowed(Duration::from_secs(90)), MOST_TIME);
    }
}
