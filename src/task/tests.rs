use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use super::{Reporter, TaskHandle, Update, spawn};

const PATIENCE: Duration = Duration::from_secs(20);

fn start(
    work: impl FnOnce(&Reporter<u32>) + Send + 'static,
) -> (TaskHandle, Receiver<Update<u32>>) {
    let (sender, updates) = mpsc::channel();
    let handle = spawn("test", move |update| sender.send(update).unwrap(), work);

    (handle, updates)
}

#[test]
fn items_arrive_in_order_and_then_the_task_finishes() {
    let (handle, updates) = start(|reporter| {
        reporter.report(1);
        reporter.report(2);
    });
    handle.join();

    let updates: Vec<_> = updates.try_iter().collect();
    assert_eq!(
        updates,
        [Update::Item(1), Update::Item(2), Update::Finished]
    );
}

#[test]
fn a_panic_is_reported_as_a_failure() {
    let (_handle, updates) = start(|_| panic!("on purpose"));

    assert_eq!(updates.recv_timeout(PATIENCE), Ok(Update::Failed));
}

#[test]
fn dropping_the_handle_wakes_the_task_and_silences_it() {
    let (handle, updates) = start(|reporter| {
        reporter.sleep_until(Instant::now() + 10 * PATIENCE);
        reporter.report(1);
    });
    drop(handle);

    // The channel closes when the thread ends.
    assert_eq!(
        updates.recv_timeout(PATIENCE),
        Err(RecvTimeoutError::Disconnected)
    );
}

#[test]
fn a_detached_task_sleeps_its_time_and_reports() {
    let wake_time = Instant::now() + Duration::from_millis(30);
    let (handle, updates) = start(move |reporter| {
        reporter.sleep_until(wake_time);
        reporter.report(1);
    });
    handle.detach();

    assert_eq!(updates.recv_timeout(PATIENCE), Ok(Update::Item(1)));
    assert!(Instant::now() >= wake_time);
}
