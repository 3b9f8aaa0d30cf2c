//! What `INFO` sets, and the limits that follow from it.

use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use crate::ai::{Engine, Limits};
use crate::game::Rule;

/// Kept in hand for the system's delays, or a third of the time if that is less.
const RESERVE: Duration = Duration::from_millis(30);
/// A move may take this part of what is left of the match.
const MOVES_TO_PLAN_FOR: u32 = 14;
/// All but the table fits in this, for each thread.
const BYTES_BESIDE_TABLE: u64 = 8 << 20;
/// About what one core searches; it only sizes the table.
const NODES_PER_MILLISECOND: u64 = 2_000;
const MAX_THREADS: u64 = 256;

/// `None` is no limit.
pub struct Settings {
    pub rule: Rule,
    turn: Duration,
    whole_match: Option<Duration>,
    /// `INFO timeout_match 0` was sent, after which `time_left` means nothing.
    is_untimed: bool,
    left: Option<Duration>,
    memory: Option<u64>,
    depth: Option<u64>,
    nodes: Option<u64>,
    threads: u64,
}

impl Settings {
    pub fn new() -> Settings {
        Settings {
            rule: Rule::Freestyle,
            turn: Duration::from_secs(5),
            whole_match: None,
            is_untimed: false,
            left: None,
            memory: None,
            depth: None,
            nodes: None,
            threads: 1,
        }
    }

    /// Keys that it does not know are ignored.
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), String> {
        let number = || {
            value
                .parse::<i128>()
                .map(|number| number.clamp(0, 1 << 40) as u64)
                .map_err(|_| format!("{key} needs a whole number"))
        };
        let limit = || number().map(|number| (number > 0).then_some(number));
        match key {
            "TIMEOUT_TURN" => self.turn = Duration::from_millis(number()?),
            "TIMEOUT_MATCH" => {
                self.whole_match = limit()?.map(Duration::from_millis);
                (self.is_untimed, self.left) = (self.whole_match.is_none(), self.whole_match);
            }
            "TIME_LEFT" => {
                self.left = Some(Duration::from_millis(number()?)).filter(|_| !self.is_untimed)
            }
            "MAX_MEMORY" => self.memory = limit()?,
            "MAX_DEPTH" => self.depth = limit()?,
            "MAX_NODE" => self.nodes = limit()?,
            "THREAD_NUM" => self.threads = number()?.clamp(1, MAX_THREADS),
            "RULE" => {
                self.rule = match number()? {
                    0 => Rule::Freestyle,
                    1 => Rule::Standard,
                    2 | 4 => Rule::Renju,
                    _ => return Err(format!("rule {value} is not supported; use 0, 1 or 4")),
                }
            }
            _ => {}
        }
        Ok(())
    }

    pub fn start_game(&mut self) {
        self.left = self.whole_match;
    }

    /// Keeps count for managers that never send `time_left`.
    pub fn spend(&mut self, time: Duration) {
        self.left = self.left.map(|left| left.saturating_sub(time));
    }

    /// `limits`, tightened to these settings, and the sizes of table that will do. The least is quick enough to make.
    pub fn apply(&self, limits: Limits, start: Instant) -> (Limits, RangeInclusive<usize>) {
        let allowed = self
            .left
            .map_or(self.turn, |left| self.turn.min(left / MOVES_TO_PLAN_FOR));
        let threads = self.threads.min(
            self.memory
                .map_or(MAX_THREADS, |bytes| bytes / BYTES_BESIDE_TABLE)
                .max(1),
        );
        let limits = Limits {
            nodes: limits.nodes.min(self.nodes.unwrap_or(u64::MAX)),
            depth: self
                .depth
                .map_or(limits.depth, |depth| depth.min(limits.depth as u64) as i32),
            deadline: start.checked_add(allowed - RESERVE.min(allowed / 3)),
            threads: threads as usize,
            ..limits
        };
        let expected_nodes = limits
            .nodes
            .min(allowed.as_millis() as u64 * NODES_PER_MILLISECOND);
        let room = self.memory.map_or(u64::MAX, |bytes| {
            bytes.saturating_sub(threads * BYTES_BESIDE_TABLE)
        });
        let room = usize::try_from(room).unwrap_or(usize::MAX);
        (
            limits,
            Engine::table_bytes_for(expected_nodes.saturating_mul(2 * threads)).min(room)..=room,
        )
    }
}
