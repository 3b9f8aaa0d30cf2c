//! Time controls, and the two clocks. They are told the time, and never read it.

use std::fmt;
use std::str::FromStr;
use std::time::{Duration, Instant};

use super::Seat;

const MOST_SECONDS: u32 = 36_000;

/// In seconds. It is written `10+5` for minutes and an increment, `10` for sudden death, and `30/move`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimeControl {
    Game { seconds: u32, increment: u32 },
    PerMove(u32),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Clocks {
    pub control: TimeControl,
    /// By seat.
    left: [Duration; 2],
    running: Option<RunningClock>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct RunningClock {
    seat: Seat,
    /// Up to here the time has been charged.
    since: Instant,
    /// None is charged beyond this.
    until: Option<Instant>,
}

impl TimeControl {
    fn at_start(self) -> Duration {
        let (TimeControl::Game { seconds, .. } | TimeControl::PerMove(seconds)) = self;
        Duration::from_secs(seconds.into())
    }
}

impl FromStr for TimeControl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<TimeControl, &'static str> {
        let seconds = |text: &str, unit: f64, least: u32| {
            let seconds = (text.parse::<f64>().ok()? * unit).round();
            (f64::from(least)..=f64::from(MOST_SECONDS))
                .contains(&seconds)
                .then_some(seconds as u32)
        };
        let parse = || match (
            text.strip_suffix("/move"),
            text.split_once('+').unwrap_or((text, "0")),
        ) {
            (Some(each), _) => seconds(each, 1.0, 1).map(TimeControl::PerMove),
            (None, (minutes, more)) => Some(TimeControl::Game {
                seconds: seconds(minutes, 60.0, 1)?,
                increment: seconds(more, 1.0, 0)?,
            }),
        };
        parse()
            .ok_or("write minutes and seconds added as 10+5, or seconds a move as 30/move; from 1 second to 10 hours")
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            TimeControl::PerMove(seconds) => write!(f, "{seconds}/move"),
            // Two decimals of a minute name the second.
            TimeControl::Game { seconds, increment } => {
                write!(
                    f,
                    "{}+{increment}",
                    (f64::from(seconds) / 0.6).round() / 100.0
                )
            }
        }
    }
}

impl Clocks {
    /// Stopped. With nothing `left`, they are as at the start of a game.
    pub fn new(control: TimeControl, left: Option<[Duration; 2]>) -> Clocks {
        Clocks {
            control,
            left: left.unwrap_or([control.at_start(); 2]),
            running: None,
        }
    }

    pub fn left(&self, seat: Seat) -> Duration {
        self.left[seat as usize]
    }

    /// Rounded up, so that a clock shows 0 only when it has run out.
    pub fn shown_seconds(&self, seat: Seat) -> u64 {
        self.left(seat).as_secs() + u64::from(self.left(seat).subsec_nanos() > 0)
    }

    pub fn is_low(&self, seat: Seat) -> bool {
        let most = if matches!(self.control, TimeControl::PerMove(_)) {
            5
        } else {
            20
        };
        self.shown_seconds(seat) <= (self.control.at_start().as_secs() / 3).min(most)
    }

    pub fn running(&self) -> Option<Seat> {
        self.running.map(|run| run.seat)
    }

    /// Charges the running clock up to now.
    pub fn advance(&mut self, now: Instant) {
        if let Some(RunningClock { seat, since, until }) = &mut self.running {
            let spent = until
                .map_or(now, |until| until.min(now))
                .saturating_duration_since(*since);
            self.left[*seat as usize] = self.left[*seat as usize].saturating_sub(spent);
            *since = now.max(*since);
        }
    }

    /// From now on this seat's clock runs, but not beyond `until`. `None` stops both.
    pub fn run(&mut self, seat: Option<Seat>, now: Instant, until: Option<Instant>) {
        self.advance(now);
        self.running = seat.map(|seat| RunningClock {
            seat,
            since: now,
            until,
        });
    }

    /// When a digit will next change.
    pub fn next_change(&self) -> Option<Instant> {
        let RunningClock { seat, since, until } = self.running?;
        let change = since
            + (self.left(seat) - Duration::from_secs(self.shown_seconds(seat).saturating_sub(1)));
        until.is_none_or(|until| change <= until).then_some(change)
    }

    /// The seat has made a decision. Only one that places a stone or ends its turn earns an increment.
    pub fn reward(&mut self, seat: Seat, is_move: bool) {
        self.left[seat as usize] = match self.control {
            TimeControl::Game { .. } if !is_move => return,
            TimeControl::Game { increment, .. } => self
                .left(seat)
                .saturating_add(Duration::from_secs(increment.into())),
            TimeControl::PerMove(_) => self.control.at_start(),
        };
    }

    /// After an undo. Spent time stays spent, but a move's own time is whole again, and an empty clock gets a little.
    pub fn rewind(&mut self) {
        for left in &mut self.left {
            match self.control {
                TimeControl::PerMove(_) => *left = self.control.at_start(),
                _ if left.is_zero() => *left = self.control.at_start().min(Duration::from_secs(30)),
                _ => {}
            }
        }
    }

    /// What the AI allows itself for a decision. It is never more than a part of what is left, so it never runs out.
    pub fn allowance(&self, seat: Seat) -> Duration {
        let left = self.left(seat);
        match self.control {
            TimeControl::PerMove(_) => left / 3 * 2,
            TimeControl::Game { increment, .. } => {
                let earned = Duration::from_secs(increment.into()) * 3 / 4;
                (left / 20 + earned).min(left / 2)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn clocks(control: &str) -> (Clocks, impl Fn(u64) -> Instant) {
        let start = Instant::now();
        (Clocks::new(control.parse().unwrap(), None), move |millis| {
            start + Duration::from_millis(millis)
        })
    }

    #[test]
    fn every_control_is_read_as_it_is_written_and_nonsense_is_refused() {
        for seconds in 1..=4_000 {
            for control in [
                TimeControl::Game {
                    seconds,
                    increment: seconds % 7,
                },
                TimeControl::PerMove(seconds),
            ] {
                assert_eq!(control.to_string().parse(), Ok(control));
            }
        }
        assert_eq!("10".parse::<TimeControl>().unwrap().to_string(), "10+0");
        assert_eq!(
            "0.5+2".parse(),
            Ok(TimeControl::Game {
                seconds: 30,
                increment: 2
            })
        );
        for text in [
            "", "+", "0", "0+5", "-1+2", "3+-2", "1+2+3", "inf", "NaN+1", "1e9", "0/move", "ten",
        ] {
            assert!(text.parse::<TimeControl>().is_err(), "{text}");
        }
    }

    #[test]
    fn only_the_running_clock_is_charged_and_a_move_earns_what_the_control_says() {
        for (control, after_move) in [("1", 57_500), ("1+5", 62_500), ("60/move", 60_000)] {
            let (mut clocks, at) = clocks(control);
            clocks.run(Some(Seat::First), at(0), None);
            clocks.run(None, at(2_500), None);
            clocks.advance(at(50_000));
            clocks.reward(Seat::First, true);
            assert_eq!(
                Seat::BOTH.map(|seat| clocks.left(seat).as_millis()),
                [after_move, 60_000],
                "{control}"
            );
        }
    }

    #[test]
    fn the_next_change_is_when_the_shown_second_falls() {
        let (mut clocks, at) = clocks("3/move");
        clocks.run(Some(Seat::Second), at(0), None);
        for (now, shown, next) in [
            (0, 3, 1_000),
            (999, 3, 1_000),
            (1_000, 2, 2_000),
            (2_400, 1, 3_000),
        ] {
            clocks.advance(at(now));
            assert_eq!(
                (clocks.shown_seconds(Seat::Second), clocks.next_change()),
                (shown, Some(at(next)))
            );
            assert_eq!(clocks.is_low(Seat::Second), shown == 1);
        }
    }

    #[test]
    fn using_the_whole_allowance_for_a_full_board_never_empties_a_clock() {
        for control in ["0.02", "0.02+1", "1/move", "10+5"] {
            let (mut clocks, at) = clocks(control);
            let mut now = at(0);
            for _ in 0..250 {
                let deadline = now + clocks.allowance(Seat::First);
                clocks.run(Some(Seat::First), now, Some(deadline));
                now = deadline + Duration::from_secs(9);
                clocks.advance(now);
                assert!(!clocks.left(Seat::First).is_zero(), "{control}");
                clocks.reward(Seat::First, true);
            }
        }
    }
}
