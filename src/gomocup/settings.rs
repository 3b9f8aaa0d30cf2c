//! The settings that `INFO` changes, and the search limits that follow from them.

use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use crate::ai::{Engine, Limits, TimeShare};
use crate::game::Rule;

/// A move takes this long if no limit of any kind was given.
const DEFAULT_TURN_TIME: Duration = Duration::from_secs(5);
/// The search ends this early, to allow for the system's delays. The margin is never more than a
/// third of the move's time.
const SAFETY_MARGIN: Duration = Duration::from_millis(30);
/// Each thread fits in this much memory, apart from the transposition table.
const BYTES_PER_THREAD: u64 = 8 << 20;
/// This is about what one core searches. It is used only to size the table.
const NODES_PER_MILLISECOND: u64 = 1_000;
pub const MAX_THREADS: u64 = 256;
/// A larger number in a setting is read as this one.
const MAX_NUMBER: i128 = 1 << 40;

// The bits of `INFO rule`.
const EXACTLY_FIVE: u64 = 1;
/// Piskvork means a continuous game by this, and Yixin-Board means renju.
const CONTINUOUS: u64 = 2;
const RENJU: u64 = 4;
const CARO: u64 = 8;

/// A limit that is `None` does not apply.
pub struct Settings {
    rule_bits: u64,
    /// The last `START` had two numbers, as only Yixin-Board's has.
    pub is_yixin_board: bool,
    turn_time: Option<Duration>,
    match_time: Option<Duration>,
    /// `INFO timeout_match 0` was sent, after which `time_left` means nothing.
    is_untimed: bool,
    time_left: Option<Duration>,
    /// `time_left` was sent since the last move, so it outranks the match's time.
    is_time_left_fresh: bool,
    max_memory: Option<u64>,
    max_depth: Option<u64>,
    max_nodes: Option<u64>,
    threads: u64,
}

impl Settings {
    pub fn new() -> Settings {
        Settings {
            rule_bits: 0,
            is_yixin_board: false,
            turn_time: None,
            match_time: None,
            is_untimed: false,
            time_left: None,
            is_time_left_fresh: false,
            max_memory: None,
            max_depth: None,
            max_nodes: None,
            threads: 1,
        }
    }

    /// Applies `INFO key value`. An unknown key is ignored.
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), String> {
        match key {
            "TIMEOUT_TURN" => {
                self.turn_time = Some(Duration::from_millis(parse_number(key, value)?));
            }
            "TIMEOUT_MATCH" => {
                self.match_time = parse_limit(key, value)?.map(Duration::from_millis);
                self.is_untimed = self.match_time.is_none();
                self.is_time_left_fresh &= !self.is_untimed;
                self.start_game();
            }
            "TIME_LEFT" => {
                let millis = parse_number(key, value)?;
                if !self.is_untimed {
                    self.time_left = Some(Duration::from_millis(millis));
                    self.is_time_left_fresh = true;
                }
            }
            "MAX_MEMORY" => self.max_memory = parse_limit(key, value)?,
            "MAX_DEPTH" => self.max_depth = parse_limit(key, value)?,
            "MAX_NODE" => self.max_nodes = parse_limit(key, value)?,
            "THREAD_NUM" => self.threads = parse_number(key, value)?.clamp(1, MAX_THREADS),
            "RULE" => self.rule_bits = parse_rule(key, value)?,
            _ => {}
        }

        Ok(())
    }

    pub fn rule(&self) -> Rule {
        let is_yixin_renju = self.is_yixin_board && self.rule_bits == CONTINUOUS;

        if is_yixin_renju || self.rule_bits & RENJU != 0 {
            Rule::Renju
        } else if self.rule_bits & CARO != 0 {
            Rule::Caro
        } else if self.rule_bits & EXACTLY_FIVE != 0 {
            Rule::Standard
        } else {
            Rule::Freestyle
        }
    }

    /// Whether play goes on after a five, whose points are then out of use.
    pub fn is_continuous(&self) -> bool {
        self.rule_bits & CONTINUOUS != 0 && !self.is_yixin_board
    }

    pub fn start_game(&mut self) {
        if !self.is_time_left_fresh {
            self.time_left = self.match_time;
        }
    }

    /// Takes a move's time off the match's, for managers that never send `time_left`.
    pub fn spend(&mut self, time: Duration) {
        self.time_left = self.time_left.map(|left| left.saturating_sub(time));
        self.is_time_left_fresh = false;
    }

    /// Tightens `limits` to these settings, for a move whose clock has run since `start`.
    pub fn restrict(&self, mut limits: Limits, start: Instant) -> Limits {
        if let Some(max_nodes) = self.max_nodes {
            limits.nodes = limits.nodes.min(max_nodes);
        }
        if let Some(max_depth) = self.max_depth {
            limits.depth = max_depth.min(limits.depth as u64) as i32;
        }

        if let Some(most_time) = self.most_time() {
            let margin = SAFETY_MARGIN.min(most_time / 3);
            limits.deadline = start.checked_add(most_time - margin);

            // Time is worth saving only if the match is too short for every move to use its turn.
            let usual_time = self.time_left.map(|left| TimeShare::of(left).usual);
            limits.usual_time = usual_time.filter(|&usual_time| usual_time < most_time);
        }
        limits.threads = self.usable_threads() as usize;

        limits
    }

    /// Returns the sizes of transposition table, in bytes, that suit a search with these restricted
    /// limits. The smallest is quick enough to allocate within the move's time.
    pub fn table_sizes(&self, limits: &Limits) -> RangeInclusive<usize> {
        let threads = self.usable_threads();
        let time = limits.usual_time.or(self.most_time());
        let nodes_in_time =
            time.unwrap_or(DEFAULT_TURN_TIME).as_millis() as u64 * NODES_PER_MILLISECOND;
        let expected_nodes = limits.nodes.min(nodes_in_time);
        let wanted = Engine::table_bytes_for(expected_nodes.saturating_mul(2 * threads));

        let available = match self.max_memory {
            Some(bytes) => bytes.saturating_sub(threads * BYTES_PER_THREAD),
            None => u64::MAX,
        };
        let available = usize::try_from(available).unwrap_or(usize::MAX);

        wanted.min(available)..=available
    }

    /// The longest that the next move may take, unless only its depth or its nodes are limited.
    fn most_time(&self) -> Option<Duration> {
        let share_of_match = self.time_left.map(|left| TimeShare::of(left).most);
        let given = [self.turn_time, share_of_match].into_iter().flatten().min();

        let has_other_limit = self.max_depth.is_some() || self.max_nodes.is_some();
        given.or((!has_other_limit).then_some(DEFAULT_TURN_TIME))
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

fn parse_rule(key: &str, value: &str) -> Result<u64, String> {
    let bits = parse_number(key, value)?;
    let is_caro = bits & !CONTINUOUS == CARO | EXACTLY_FIVE;
    if bits >= CARO && !is_caro {
        return Err(format!("rule {value} is not supported; use 0, 1, 4 or 9"));
    }

    Ok(bits)
}
