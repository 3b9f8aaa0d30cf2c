//! Starts and cancels background threads.
//!
//! A task owns its input and reports through a callback, so the thread that started it never has
//! to wait for it. Work that borrows its input, such as a parallel search, uses scoped threads
//! instead.

#[cfg(all(test, feature = "gui"))]
mod tests;

use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};
use std::time::Instant;

/// What a task tells whoever started it. A cancelled task tells nothing more.
#[derive(Clone, Debug, PartialEq)]
pub enum Update<T> {
    #[cfg_attr(
        not(feature = "gui"),
        expect(dead_code, reason = "the engine alone reports no items")
    )]
    Item(T),
    /// The work returned. This is the last update.
    Finished,
    /// The work panicked, or no thread could be started. This is the last update.
    Failed,
}

/// Lent to a task's work, for sending results and for noticing that it was cancelled.
pub struct Reporter<T> {
    send: Box<dyn Fn(Update<T>) + Send + Sync>,
    stop: Arc<AtomicBool>,
}

/// A running task. Dropping the handle cancels the task and does not wait for it.
#[must_use = "dropping the handle cancels the task"]
pub struct TaskHandle {
    stop: Arc<AtomicBool>,
    /// `None` if the thread could not be started, or was joined or detached.
    thread: Option<JoinHandle<()>>,
}

/// Runs `work` on a new thread with this name. Every update goes to `send`, including a failure to
/// start the thread.
#[cfg(feature = "gui")]
pub fn spawn<T: Send + 'static>(
    name: &str,
    send: impl Fn(Update<T>) + Send + Sync + 'static,
    work: impl FnOnce(&Reporter<T>) + Send + 'static,
) -> TaskHandle {
    let send = Arc::new(send);
    let send_from_task = Arc::clone(&send);

    try_spawn(name, move |update| send_from_task(update), work).unwrap_or_else(|error| {
        log::error!("cannot start the thread {name:?}: {error}");
        send(Update::Failed);

        TaskHandle {
            stop: Arc::default(),
            thread: None,
        }
    })
}

/// Like [`spawn`], for a caller that cannot go on without the thread and must say why.
pub fn try_spawn<T: Send + 'static>(
    name: &str,
    send: impl Fn(Update<T>) + Send + Sync + 'static,
    work: impl FnOnce(&Reporter<T>) + Send + 'static,
) -> io::Result<TaskHandle> {
    let stop = Arc::new(AtomicBool::new(false));
    let reporter = Reporter {
        send: Box::new(send),
        stop: Arc::clone(&stop),
    };

    let builder = thread::Builder::new().name(name.to_owned());
    let thread = builder.spawn(move || {
        // The work owns its input, so a panic leaves nothing half changed for others to see.
        match catch_unwind(AssertUnwindSafe(|| work(&reporter))) {
            Ok(()) => reporter.send_unless_cancelled(Update::Finished),
            Err(_) => reporter.send_unless_cancelled(Update::Failed),
        }
    })?;

    Ok(TaskHandle {
        stop,
        thread: Some(thread),
    })
}

impl<T> Reporter<T> {
    #[cfg(feature = "gui")]
    pub fn report(&self, item: T) {
        self.send_unless_cancelled(Update::Item(item));
    }

    pub fn is_cancelled(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }

    /// The flag that cancelling sets, for a search that polls it.
    #[cfg(feature = "gui")]
    pub fn stop_flag(&self) -> &AtomicBool {
        &self.stop
    }

    /// Sleeps until `time`. On the task's own thread, cancelling cuts the sleep short.
    pub fn sleep_until(&self, time: Instant) {
        while let Some(remaining) = time.checked_duration_since(Instant::now()) {
            if self.is_cancelled() {
                return;
            }
            thread::park_timeout(remaining);
        }
    }

    fn send_unless_cancelled(&self, update: Update<T>) {
        if !self.is_cancelled() {
            (self.send)(update);
        }
    }
}

impl TaskHandle {
    /// Waits until the task ends by itself.
    #[cfg(feature = "gui")]
    pub fn join(mut self) {
        // A panic in the work was caught and reported. One that arrives here came from `send`.
        if let Some(thread) = self.thread.take()
            && thread.join().is_err()
        {
            log::error!("a task panicked while it sent its last update");
        }
    }

    /// Lets the task run to its end. It can no longer be cancelled.
    pub fn detach(mut self) {
        self.thread = None;
    }
}

impl Drop for TaskHandle {
    fn drop(&mut self) {
        if let Some(thread) = &self.thread {
            self.stop.store(true, Ordering::Relaxed);
            thread.thread().unpark();
        }
    }
}
