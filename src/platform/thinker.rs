//! Runs the AI's jobs off the window's thread.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, Thread};
use std::time::Instant;

use crate::ai::respond;
use crate::app::{Action, Job, Plan};
use crate::game::Decision;

pub type Think = fn(&Job, &AtomicBool) -> Vec<Decision>;

/// A job that is running. Dropping it stops the job, and does not wait for it.
pub struct Thinking {
    stop: Arc<AtomicBool>,
    thread: Option<Thread>,
}

pub fn think(job: &Job, stop: &AtomicBool) -> Vec<Decision> {
    respond(&job.game, job.level, job.seed, job.deadline, stop)
}

impl Thinking {
    /// Unless it is stopped, the job answers once, even if it panics.
    pub fn start(
        job: Job,
        think: Think,
        answer: impl Fn(Action) + Clone + Send + 'static,
    ) -> Thinking {
        let (stop, failed) = (Arc::new(AtomicBool::new(false)), Action::AiFailed(job.id));
        let (stopped, reply) = (Arc::clone(&stop), answer.clone());
        let work = move || {
            let chosen =
                catch_unwind(AssertUnwindSafe(|| think(&job, &stopped))).unwrap_or_default();
            while !stopped.load(Ordering::Relaxed) {
                match job.not_before.checked_duration_since(Instant::now()) {
                    Some(wait) => thread::park_timeout(wait),
                    None => {
                        let is_legal = chosen
                            .first()
                            .is_some_and(|&decision| job.game.check(decision).is_ok());
                        return reply(if is_legal {
                            Action::AiMoved(job.id, Plan::of(&chosen))
                        } else {
                            failed
                        });
                    }
                }
            }
        };
        let spawned = thread::Builder::new()
            .name("ai".to_owned())
            .spawn(work)
            .inspect_err(|_| answer(failed));
        Thinking {
            stop,
            thread: spawned.ok().map(|handle| handle.thread().clone()),
        }
    }
}

impl Drop for Thinking {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
        self.thread.iter().for_each(Thread::unpark);
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
    use std::time::Duration;

    use super::*;
    use crate::app::{App, Effect};
    use crate::model::{GameSetup, Language, Settings};
    use crate::testing::{decision, game};

    const PATIENCE: Duration = Duration::from_secs(20);

    fn start(think: Think) -> (Job, Thinking, Receiver<Action>) {
        let mut app = App::new(
            GameSetup::default(),
            game("h8"),
            Settings::new(Language::English),
            0,
        );
        let Effect::Think(job) = app.update(Action::Close, Instant::now()).remove(0) else {
            panic!("no job")
        };
        let (sender, answers) = mpsc::channel();
        (
            *job.clone(),
            Thinking::start(*job, think, move |action| sender.send(action).unwrap()),
            answers,
        )
    }

    #[test]
    fn an_answer_waits_for_its_time() {
        let (job, _thinking, answers) = start(|_, _| vec![decision("i9")]);
        assert_eq!(
            answers.recv_timeout(PATIENCE),
            Ok(Action::AiMoved(job.id, Plan::of(&[decision("i9")])))
        );
        assert!(Instant::now() >= job.not_before);
    }

    #[test]
    fn a_panic_or_an_illegal_move_is_reported_as_a_failure() {
        for think in [
            (|_, _| panic!("on purpose")) as Think,
            |_, _| vec![decision("h8")],
            |_, _| Vec::new(),
        ] {
            let (job, _thinking, answers) = start(think);
            assert_eq!(answers.recv_timeout(PATIENCE), Ok(Action::AiFailed(job.id)));
        }
    }

    #[test]
    fn a_dropped_job_ends_its_thread_without_an_answer() {
        let (_, thinking, answers) = start(|_, stop| {
            while !stop.load(Ordering::Relaxed) {
                thread::yield_now();
            }
            vec![decision("i9")]
        });
        drop(thinking);
        assert_eq!(
            answers.recv_timeout(PATIENCE),
            Err(RecvTimeoutError::Disconnected)
        );
    }
}
