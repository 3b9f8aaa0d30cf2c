//! The settings that `INFO` changes, and the search limits that follow from them.

use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use crate::ai::{Engine, Limits};
use crate::game::Rule;

const DEFAULT_TURN_TIME: Duration = Duration::from_secs(5);
/// The search ends this early, to allow for the system's delays. The margin is never more than a
/// third of the move's time.
const SAFETY_MARGIN: Duration = Duration::from_millis(30);
/// A move may take the time that is left of the match, divided by this.
const MOVES_TO_PLAN_FOR: u32 = 14;
/// Each thread fits in this much memory, apart from the transposition table.
const BYTES_PER_THREAD: u64 = 8 << 20;
/// This is about what one core searches. It is used only to size the table.
const NODES_PER_MILLISECOND: u64 = 2_000;
const MAX_THREADS: u64 = 256;
/// A larger number in a setting is read as this one.
const MAX_NUMBER: i128 = 1 << 40;

/// A limit that is `None` does not apply.
pub struct Settings {
    pub rule: Rule,
    turn_time: Duration,
    match_time: Option<Duration>,
    /// `INFO timeout_match 0` was sent, after which `time_left` means nothing.
    is_untimed: bool,
    time_left: Option<Duration>,
    max_memory: Option<u64>,
    max_depth: Option<u64>,
    max_nodes: Option<u64>,
    threads: u64,
}

impl Settings {
    pub fn new() -> Settings {
        Settings {
            rule: Rule::Freestyle,
            turn_time: DEFAULT_TURN_TIME,
            match_time: None,
            is_untimed: false,
            time_left: None,
            max_memory: None,
            max_depth: None,
            max_nodes: None,
            threads: 1,
        }
    }

    /// Applies `INFO key value`. An unknown key is ignored.
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), String> {
        match key {
            "TIMEOUT_TURN" => self.turn_time = Duration::from_millis(parse_number(key, value)?),
            "TIMEOUT_MATCH" => {
                self.match_time = parse_limit(key, value)?.map(Duration::from_millis);
                self.is_untimed = self.match_time.is_none();
                self.time_left = self.match_time;
            }
            "TIME_LEFT" => {
                let millis = parse_number(key, value)?;
                if !self.is_untimed {
                    self.time_left = Some(Duration::from_millis(millis));
                }
            }
            "MAX_MEMORY" => self.max_memory = parse_limit(key, value)?,
            "MAX_DEPTH" => self.max_depth = parse_limit(key, value)?,
            "MAX_NODE" => self.max_nodes = parse_limit(key, value)?,
            "THREAD_NUM" => self.threads = parse_number(key, value)?.clamp(1, MAX_THREADS),
            "RULE" => self.rule = parse_rule(key, value)?,
            _ => {}
        }

        Ok(())
    }

    pub fn start_game(&mut self) {
        self.time_left = self.match_time;
    }

    /// Takes a move's time off the match's, for managers that never send `time_left`.
    pub fn spend(&mut self, time: Duration) {
        self.time_left = self.time_left.map(|left| left.saturating_sub(time));
    }

    /// Tightens `limits` to these settings, for a move whose clock has run since `start`.
    pub fn restrict(&self, mut limits: Limits, start: Instant) -> Limits {
        if let Some(max_nodes) = self.max_nodes {
            limits.nodes = limits.nodes.min(max_nodes);
        }
        if let Some(max_depth) = self.max_depth {
            limits.depth = max_depth.min(limits.depth as u64) as i32;
        }

        let move_time = self.move_time();
        let margin = SAFETY_MARGIN.min(move_time / 3);
        limits.deadline = start.checked_add(move_time - margin);
        limits.threads = self.usable_threads() as usize;

        limits
    }

    /// Returns the sizes of transposition table, in bytes, that suit a search with these restricted
    /// limits. The smallest is quick enough to allocate within the move's time.
    pub fn table_sizes(&self, limits: &Limits) -> RangeInclusive<usize> {
        let threads = self.usable_threads();
        let nodes_in_time = self.move_time().as_millis() as u64 * NODES_PER_MILLISECOND;
        let expected_nodes = limits.nodes.min(nodes_in_time);
        let wanted = Engine::table_bytes_for(expected_nodes.saturating_mul(2 * threads));

        let available = match self.max_memory {
            Some(bytes) => bytes.saturating_sub(threads * BYTES_PER_THREAD),
            None => u64::MAX,
        };
        let available = usize::try_from(available).unwrap_or(usize::MAX);

        wanted.min(available)..=available
    }

    fn move_time(&self) -> Duration {
        match self.time_left {
            Some(left) => self.turn_time.min(left / MOVES_TO_PLAN_FOR),
            None => self.turn_time,
        }
    }

    /// Returns as many of the requested threads as fit in the memory, and at least one.
    fn usable_threads(&self) -> u64 {
        match self.max_memory {
            Some(bytes) => (bytes / BYTES_PER_THREAD).clamp(1, self.threads),
            None => self.threads,
        }
    }
}

/// Parses a whole number. A negative one is read as 0.
fn parse_number(key: &str, value: &str) -> Result<u64, String> {
    let Ok(number) = value.parse::<i128>() else {
        return Err(format!("{key} needs a whole number"));
    };

    Ok(number.clamp(0, MAX_NUMBER) as u64)
}

/// Parses a limit, for which 0 means that there is none.
fn parse_limit(key: &str, value: &str) -> Result<Option<u64>, String> {
    let number = parse_number(key, value)?;
    Ok((number > 0).then_some(number))
}

fn parse_rule(key: &str, value: &str) -> Result<Rule, String> {
    match parse_number(key, value)? {
        0 => Ok(Rule::Freestyle),
        1 => Ok(Rule::Standard),
        2 | 4 => Ok(Rule::Renju),
        _ => Err(format!("rule {value} is not supported; use 0, 1 or 4")),
    }
}
