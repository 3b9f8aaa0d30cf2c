//! Time controls and the two players' clocks. The clocks are told the time, and never read it.

use std::fmt;
use std::str::FromStr;
use std::time::{Duration, Instant};

use super::Seat;

/// No part of a time control may be longer than ten hours.
const MAX_SECONDS: u32 = 36_000;

/// A clock is low at a third of its starting time, but never above these many seconds.
const LOW_SECONDS_PER_GAME: u64 = 20;
const LOW_SECONDS_PER_MOVE: u64 = 5;

/// The most that an undo gives back to a clock that has run out.
const GRACE_AFTER_UNDO: Duration = Duration::from_secs(30);

const SYNTAX_HELP: &str = "write minutes and seconds added as 10+5, or seconds a move as 30/move; \
                           from 1 second to 10 hours";

/// How much time each player has. All fields are in seconds.
///
/// It is written `10+5` for ten minutes and an increment of five seconds, `10` for sudden death,
/// and `30/move` for thirty seconds a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimeControl {
    Game { seconds: u32, increment: u32 },
    PerMove(u32),
}

impl TimeControl {
    fn starting_time(self) -> Duration {
        match self {
            TimeControl::Game { seconds, .. } | TimeControl::PerMove(seconds) => {
                Duration::from_secs(seconds.into())
            }
        }
    }
}

impl FromStr for TimeControl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<TimeControl, &'static str> {
        if let Some(seconds) = text.strip_suffix("/move") {
            return Ok(TimeControl::PerMove(parse_seconds(seconds, 1.0, 1)?));
        }

        let (minutes, increment) = text.split_once('+').unwrap_or((text, "0"));
        Ok(TimeControl::Game {
            seconds: parse_seconds(minutes, 60.0, 1)?,
            increment: parse_seconds(increment, 1.0, 0)?,
        })
    }
}

/// Parses a decimal number of some unit, and rounds it to whole seconds.
fn parse_seconds(text: &str, seconds_per_unit: f64, min_seconds: u32) -> Result<u32, &'static str> {
    let units: f64 = text.parse().map_err(|_| SYNTAX_HELP)?;
    let seconds = (units * seconds_per_unit).round();

    let allowed = f64::from(min_seconds)..=f64::from(MAX_SECONDS);
    if !allowed.contains(&seconds) {
        return Err(SYNTAX_HELP);
    }

    Ok(seconds as u32)
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            TimeControl::PerMove(seconds) => write!(f, "{seconds}/move"),
            TimeControl::Game { seconds, increment } => {
                // A hundredth of a minute is 0.6 seconds, so two decimals name the exact second.
                let minutes = (f64::from(seconds) / 0.6).round() / 100.0;
                write!(f, "{minutes}+{increment}")
            }
        }
    }
}

/// The clocks of both seats, of which at most one runs.
#[derive(Clone, Debug, PartialEq)]
pub struct Clocks {
    pub control: TimeControl,
    /// The time that remains, indexed by seat.
    left: [Duration; 2],
    /// The time that each seat has used since its last move.
    pub spent: [Duration; 2],
    running: Option<RunningClock>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct RunningClock {
    seat: Seat,
    /// The time before this moment has been charged already.
    since: Instant,
    /// No time is charged after this moment.
    until: Option<Instant>,
}

impl Clocks {
    /// Creates stopped clocks. If `left` is `None`, both show the time at the start of a game.
    pub fn new(control: TimeControl, left: Option<[Duration; 2]>) -> Clocks {
        Clocks {
            control,
            left: left.unwrap_or([control.starting_time(); 2]),
            spent: Default::default(),
            running: None,
        }
    }

    pub fn left(&self, seat: Seat) -> Duration {
        self.left[seat as usize]
    }

    /// The remaining seconds, rounded up so that a clock shows 0 only when it has run out.
    pub fn shown_seconds(&self, seat: Seat) -> u64 {
        let left = self.left(seat);
        left.as_secs() + u64::from(left.subsec_nanos() > 0)
    }

    /// Whether so little time remains that the player should be warned.
    pub fn is_low(&self, seat: Seat) -> bool {
        let limit = match self.control {
            TimeControl::Game { .. } => LOW_SECONDS_PER_GAME,
            TimeControl::PerMove(_) => LOW_SECONDS_PER_MOVE,
        };
        let third_of_start = self.control.starting_time().as_secs() / 3;

        self.shown_seconds(seat) <= third_of_start.min(limit)
    }

    /// The seat whose clock is running.
    pub fn running(&self) -> Option<Seat> {
        self.running.map(|clock| clock.seat)
    }

    /// Charges the running clock for the time up to `now`.
    pub fn advance(&mut self, now: Instant) {
        let Some(clock) = &mut self.running else {
            return;
        };

        let end = clock.until.unwrap_or(now).min(now);
        let spent = end.saturating_duration_since(clock.since);

        let left = &mut self.left[clock.seat as usize];
        self.spent[clock.seat as usize] += spent.min(*left);
        *left = left.saturating_sub(spent);
        clock.since = clock.since.max(now);
    }

    /// Runs this seat's clock from `now`, but not beyond `until`. Without a seat, both clocks stop.
    pub fn run(&mut self, seat: Option<Seat>, now: Instant, until: Option<Instant>) {
        self.advance(now);

        self.running = seat.map(|seat| RunningClock {
            seat,
            since: now,
            until,
        });
    }

    /// The moment when the running clock will next show a different number.
    pub fn next_change(&self) -> Option<Instant> {
        let RunningClock { seat, since, until } = self.running?;

        let next_shown = Duration::from_secs(self.shown_seconds(seat).saturating_sub(1));
        let change = since + (self.left(seat) - next_shown);
        if until.is_some_and(|until| change > until) {
            return None;
        }

        Some(change)
    }

    /// Adds the time that a seat earns by making a decision.
    ///
    /// `is_move` says that the decision placed a stone or ended the seat's turn. Only such a
    /// decision earns an increment, whereas every decision refills a per-move clock.
    pub fn reward(&mut self, seat: Seat, is_move: bool) {
        let left = &mut self.left[seat as usize];

        match self.control {
            TimeControl::Game { increment, .. } => {
                if is_move {
                    *left = left.saturating_add(Duration::from_secs(increment.into()));
                }
            }
            TimeControl::PerMove(_) => *left = self.control.starting_time(),
        }
    }

    /// Adjusts the clocks after an undo. Spent time stays spent, except that per-move clocks are
    /// refilled, and a clock that has run out gets a little time back.
    pub fn rewind(&mut self) {
        self.spent = Default::default();

        let starting_time = self.control.starting_time();
        let is_per_move = matches!(self.control, TimeControl::PerMove(_));

        for left in &mut self.left {
            if is_per_move {
                *left = starting_time;
            } else if left.is_zero() {
                *left = starting_time.min(GRACE_AFTER_UNDO);
            }
        }
    }

    /// The time that the AI allows itself for one decision. It is always only a part of what
    /// remains, so the AI's clock never runs out.
    pub fn allowance(&self, seat: Seat) -> Duration {
        let left = self.left(seat);

        match self.control {
            TimeControl::PerMove(_) => left / 3 * 2,
            TimeControl::Game { increment, .. } => {
                let share_of_clock = left / 20;
                let share_of_increment = Duration::from_secs(increment.into()) * 3 / 4;
                (share_of_clock + share_of_increment).min(left / 2)
            }
        }
    }
}
