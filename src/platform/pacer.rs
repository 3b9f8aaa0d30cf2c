//! Keeps animation to the display's rate, even where presenting a frame does not wait for the
//! display.

use std::time::{Duration, Instant};

pub struct Pacer {
    /// The time between two refreshes of the display.
    pub period: Duration,
    due: Instant,
}

impl Pacer {
    pub fn new(period: Duration, now: Instant) -> Pacer {
        Pacer { period, due: now }
    }

    /// When the next frame of an animation should start.
    pub fn due(&self) -> Instant {
        self.due
    }

    pub fn frame_started(&mut self, now: Instant) {
        // Counting from the deadline keeps late wake-ups from adding up. A frame that input has
        // forced, or the first after a pause, starts the count afresh.
        let is_on_schedule = (self.due..self.due + self.period).contains(&now);
        let start = if is_on_schedule { self.due } else { now };

        self.due = start + self.period;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn late_wake_ups_do_not_slow_the_rate_and_a_pause_earns_no_burst() {
        for hertz in [60, 144] {
            let start = Instant::now();
            let period = Duration::from_secs(1) / hertz;
            let mut pacer = Pacer::new(period, start);

            for _ in 0..hertz {
                pacer.frame_started(pacer.due() + Duration::from_millis(2));
            }
            assert_eq!(pacer.due(), start + period * hertz);

            let later = start + Duration::from_secs(5);
            pacer.frame_started(later);
            assert_eq!(pacer.due(), later + period);
        }
    }
}
