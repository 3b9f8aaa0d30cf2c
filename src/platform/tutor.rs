//! Runs the coach's questions off the window's thread.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Instant;

use crate::app::{Event, Task};
use crate::coach::CoachReply;

/// A question that is being answered. Dropping it stops the work, and does not wait for it.
pub struct Answering(Arc<AtomicBool>);

impl Answering {
    /// Unless it is stopped, it ends with `Answer::Done`, even if it panics.
    pub fn start(
        Task {
            ticket,
            question,
            not_before,
        }: Task,
        send: impl Fn(Event) + Clone + Send + Sync + 'static,
    ) -> Answering {
        let stop = Arc::new(AtomicBool::new(false));
        let (stopped, sender) = (Arc::clone(&stop), send.clone());
        let work = move || {
            give_way();
            let tell = |answer| {
                thread::sleep(not_before.saturating_duration_since(Instant::now()));
                if !stopped.load(Ordering::Relaxed) {
                    sender(Event::Answered(ticket, answer));
                }
            };
            catch_unwind(AssertUnwindSafe(|| question.run(&stopped, &tell))).ok();
            tell(CoachReply::Done);
        };
        if thread::Builder::new()
            .name("coach".to_owned())
            .spawn(work)
            .is_err()
        {
            send(Event::Answered(ticket, CoachReply::Done));
        }
        Answering(stop)
    }
}

impl Drop for Answering {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

/// A review takes every core, which a software adapter needs too. On Linux this reaches only this thread and its own.
fn give_way() {
    #[cfg(target_os = "linux")]
    // SAFETY: it takes no pointer, and a failure only leaves the priority as it was.
    unsafe {
        libc::nice(10);
    }
}
