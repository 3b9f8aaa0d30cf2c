//! Polling with a time limit.

use std::thread;
use std::time::{Duration, Instant};

/// The limit on every wait. Only a broken program, never a slow machine, should take this long.
pub const TIMEOUT: Duration = Duration::from_secs(60);
const POLL_INTERVAL: Duration = Duration::from_millis(4);

/// Polls until `find` returns something. The test fails if that takes too long.
#[track_caller]
pub fn wait_for<T>(description: &str, find: impl FnMut() -> Option<T>) -> T {
    match poll(find) {
        Some(found) => found,
        None => panic!("gave up waiting for {description}"),
    }
}

/// Polls until the condition holds. The test fails if that takes too long.
#[track_caller]
pub fn wait_until(description: &str, mut condition: impl FnMut() -> bool) {
    wait_for(description, || condition().then_some(()));
}

/// Polls until `find` returns something, or returns `None` at the time limit.
pub fn poll<T>(mut find: impl FnMut() -> Option<T>) -> Option<T> {
    let deadline = Instant::now() + TIMEOUT;

    while Instant::now() < deadline {
        if let Some(found) = find() {
            return Some(found);
        }
        thread::sleep(POLL_INTERVAL);
    }

    None
}
