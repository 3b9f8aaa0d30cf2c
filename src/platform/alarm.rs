//! A timer on a thread of its own.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::Instant;

use crate::task::{self, Reporter};

/// The thread ends when this is dropped.
pub struct Alarm {
    times: Sender<Option<Instant>>,
}

impl Alarm {
    pub fn start(ring: impl Fn() + Send + 'static) -> Alarm {
        let (times, receiver) = mpsc::channel();

        let wait = move |_: &Reporter<()>| {
            let mut due: Option<Instant> = None;
            loop {
                let received = match due {
                    Some(due) => {
                        receiver.recv_timeout(due.saturating_duration_since(Instant::now()))
                    }
                    None => receiver.recv().map_err(RecvTimeoutError::from),
                };

                match received {
                    Ok(time) => due = time,
                    Err(RecvTimeoutError::Timeout) => {
                        due = None;
                        ring();
                    }
                    Err(RecvTimeoutError::Disconnected) => return,
                }
            }
        };

        task::spawn("alarm", |_| {}, wait).detach();
        Alarm { times }
    }

    /// Replaces the time at which it rings once. `None` switches it off.
    pub fn set(&self, time: Option<Instant>) {
        if self.times.send(time).is_err() {
            log::debug!("the alarm has no thread");
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn it_rings_once_at_the_latest_time_that_was_set() {
        let (sender, rings) = mpsc::channel();
        let alarm = Alarm::start(move || sender.send(Instant::now()).unwrap());
        let due = Instant::now() + Duration::from_millis(30);

        alarm.set(Some(due + Duration::from_secs(3600)));
        alarm.set(Some(due));
        assert!(rings.recv_timeout(Duration::from_secs(20)).unwrap() >= due);

        drop(alarm);
        assert!(rings.recv().is_err());
    }
}
