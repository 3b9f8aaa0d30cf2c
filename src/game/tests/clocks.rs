//! Tests of time controls and clocks.

use std::time::{Duration, Instant};

use crate::game::{Clocks, Seat, TimeControl};

fn new_clocks(control: &str) -> Clocks {
    Clocks::new(control.parse().unwrap(), None)
}

fn millis(count: u64) -> Duration {
    Duration::from_millis(count)
}

#[test]
fn every_time_control_parses_back_from_its_text() {
    for seconds in 1..=4_000 {
        let increment = seconds % 7;
        let per_game = TimeControl::Game { seconds, increment };
        let per_move = TimeControl::PerMove(seconds);

        assert_eq!(per_game.to_string().parse(), Ok(per_game));
        assert_eq!(per_move.to_string().parse(), Ok(per_move));
    }
}

#[test]
fn the_increment_is_optional() {
    let control: TimeControl = "10".parse().unwrap();

    assert_eq!(control.to_string(), "10+0");
}

#[test]
fn minutes_may_be_fractional() {
    let expected = TimeControl::Game {
        seconds: 30,
        increment: 2,
    };

    assert_eq!("0.5+2".parse(), Ok(expected));
}

#[test]
fn malformed_time_controls_are_rejected() {
    for text in [
        "", "+", "0", "0+5", "-1+2", "3+-2", "1+2+3", "inf", "NaN+1", "1e9", "0/move", "ten",
    ] {
        assert!(text.parse::<TimeControl>().is_err(), "{text}");
    }
}

#[test]
fn only_the_running_clock_is_charged_and_a_move_earns_what_the_control_says() {
    for (control, left_after_move) in [("1", 57_500), ("1+5", 62_500), ("60/move", 60_000)] {
        let start = Instant::now();
        let mut clocks = new_clocks(control);

        clocks.run(Some(Seat::First), start, None);
        clocks.run(None, start + millis(2_500), None);
        clocks.advance(start + millis(50_000));
        clocks.reward(Seat::First, true);

        assert_eq!(
            clocks.left(Seat::First),
            millis(left_after_move),
            "{control}"
        );
        assert_eq!(clocks.left(Seat::Second), millis(60_000), "{control}");
    }
}

#[test]
fn the_next_change_is_when_the_shown_second_falls() {
    let start = Instant::now();
    let mut clocks = new_clocks("3/move");
    clocks.run(Some(Seat::Second), start, None);

    for (elapsed, shown, next_change) in [
        (0, 3, 1_000),
        (999, 3, 1_000),
        (1_000, 2, 2_000),
        (2_400, 1, 3_000),
    ] {
        clocks.advance(start + millis(elapsed));

        assert_eq!(clocks.shown_seconds(Seat::Second), shown);
        assert_eq!(clocks.next_change(), Some(start + millis(next_change)));
        assert_eq!(clocks.is_low(Seat::Second), shown == 1);
    }
}

#[test]
fn using_the_whole_allowance_for_a_full_board_never_empties_a_clock() {
    for control in ["0.02", "0.02+1", "1/move", "10+5"] {
        let mut clocks = new_clocks(control);
        let mut now = Instant::now();

        for _ in 0..250 {
            let deadline = now + clocks.allowance(Seat::First);
            clocks.run(Some(Seat::First), now, Some(deadline));

            // The move arrives late, but no time is charged after the deadline.
            now = deadline + Duration::from_secs(9);
            clocks.advance(now);
            assert!(!clocks.left(Seat::First).is_zero(), "{control}");

            clocks.reward(Seat::First, true);
        }
    }
}
