//! Completes a game's report. Some threads draft an assessment of each position by itself, while
//! the calling thread settles the drafts from the end of the game backwards and passes them on.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use super::proof::is_proof;
use super::settle::{back_up, carry_proof};
use super::{AnalysisLimits, Assessment, GameReport, assess};

/// More threads would only crowd out the window.
const MAX_THREADS: usize = 4;
/// A draft gets this share of the nodes. The rest of the work goes into the moves that are blamed.
const DRAFT_SHARE: f64 = 0.4;
/// This share of a time limit is kept for settling the drafts, and for finishing in time.
const RESERVE_SHARE: f64 = 0.5;
/// Assessing an undecided position takes about this many times as long as its main search.
const WORK_PER_SEARCH: f64 = 1.6;

/// A callback that receives the index of a position and its new assessment.
type OnAssessed<'a> = &'a (dyn Fn(usize, &Assessment) + Sync);

/// An assessment of a position that may not agree with its neighbours yet.
#[derive(Clone)]
struct Draft {
    assessment: Assessment,
    /// An earlier review has settled it already.
    was_settled: bool,
}

/// Hands out the positions of a report to the threads that draft them, the last position first.
struct Drafter<'a> {
    report: &'a GameReport,
    limits: AnalysisLimits<'a>,
    reserve: Duration,
    threads: usize,
    next_job: AtomicUsize,
}

/// Collects the drafts, which arrive in any order.
struct Drafts<'a> {
    drafter: &'a Drafter<'a>,
    receiver: Receiver<(usize, Draft)>,
    arrived: Vec<Option<Draft>>,
}

impl GameReport {
    /// Returns how many threads a review should use on this machine.
    pub fn thread_count() -> usize {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        cores.min(MAX_THREADS)
    }

    /// Assesses the positions that are not known yet, and passes on each result once it agrees with
    /// the rest of the game. A result is passed on again if a proof for it turns up later.
    pub fn complete(&mut self, limits: AnalysisLimits, threads: usize, on_assessed: OnAssessed) {
        let known = self.clone();
        let reserve = time_left(limits).map_or(Duration::ZERO, |left| left.mul_f64(RESERVE_SHARE));
        let drafter = &Drafter {
            report: &known,
            limits,
            reserve,
            threads,
            next_job: AtomicUsize::new(0),
        };

        thread::scope(|scope| {
            let (sender, receiver) = mpsc::channel();
            for _ in 0..threads {
                let sender = sender.clone();
                let work = move || {
                    while let Some(draft) = drafter.next_draft()
                        && sender.send(draft).is_ok()
                    {}
                };

                if let Err(error) = thread::Builder::new().spawn_scoped(scope, work) {
                    log::warn!("cannot start a thread for the review: {error}");
                }
            }
            drop(sender);

            let drafts = Drafts {
                drafter,
                receiver,
                arrived: vec![None; known.assessments.len()],
            };
            let rounds = known.assessments.len().div_ceil(threads);
            self.settle_all(drafts, share_time(limits, reserve, rounds), on_assessed);
        });
    }

    fn settle_all(&mut self, mut drafts: Drafts, limits: AnalysisLimits, on_assessed: OnAssessed) {
        let mut next_has_changed = false;

        for index in (0..self.assessments.len()).rev() {
            let Some(draft) = drafts.wait_for(index) else {
                return;
            };

            let assessment = if draft.was_settled && !next_has_changed {
                draft.assessment.clone()
            } else {
                let previous = index
                    .checked_sub(1)
                    .and_then(|index| drafts.wait_for(index));
                let previous = previous.as_ref().map(|previous| &previous.assessment);
                self.settled(index, previous, &draft.assessment, limits)
            };

            // An assessment that was cut short must not be kept.
            if limits.is_stopped() {
                return;
            }

            next_has_changed = !draft.was_settled || assessment != draft.assessment;
            if self.assessments[index].as_ref() != Some(&assessment) {
                on_assessed(index, &assessment);
                self.assessments[index] = Some(assessment);
            }

            // The next position has seen the proof of a draft, but not one that came with settling.
            if next_has_changed && draft.assessment.proof.is_none() {
                self.carry_proof_forward(index, limits, on_assessed);
            }
        }
    }

    /// Makes the draft for this position agree with the draft before it and the assessment after it.
    fn settled(
        &self,
        index: usize,
        previous: Option<&Assessment>,
        draft: &Assessment,
        limits: AnalysisLimits,
    ) -> Assessment {
        let carried = previous.and_then(|previous| {
            let last_move = self.line.graded_move(index - 1, None, previous, draft);
            carry_proof(last_move, limits)
        });
        let draft = carried.as_ref().unwrap_or(draft);

        match self.assessments.get(index + 1) {
            Some(Some(next)) => {
                back_up(self.line.graded_move(index, previous, draft, next), limits)
            }
            _ => draft.clone(),
        }
    }

    /// Passes the proof of this position on to the later ones, for as long as the win lasts.
    fn carry_proof_forward(
        &mut self,
        start: usize,
        limits: AnalysisLimits,
        on_assessed: OnAssessed,
    ) {
        for index in start..self.line.moves.len() {
            let graded = self.graded_move(index);
            let Some(assessment) = graded.and_then(|graded| carry_proof(graded, limits)) else {
                return;
            };
            if limits.is_stopped() {
                return;
            }

            on_assessed(index + 1, &assessment);
            self.assessments[index + 1] = Some(assessment);
        }
    }
}

impl Drafter<'_> {
    /// Drafts the next position that no thread has taken, and returns its index too.
    fn next_draft(&self) -> Option<(usize, Draft)> {
        let job = self.next_job.fetch_add(1, Ordering::Relaxed);
        let index = self.report.assessments.len().checked_sub(job + 1)?;

        let rounds_left = (index + 1).div_ceil(self.threads);
        let limits = share_time(self.limits, self.reserve, rounds_left);

        let known = self.known_assessment(index, limits);
        let position = &self.report.line.positions[index];

        // No later move can correct the draft of the last position.
        let share = if job == 0 { 1.0 } else { DRAFT_SHARE };
        let limits = AnalysisLimits {
            nodes: limits.scaled(share).nodes,
            ..limits
        };
        let draft = Draft {
            was_settled: known.is_some(),
            assessment: known.unwrap_or_else(|| assess(position, limits)),
        };
        (!limits.is_stopped()).then_some((index, draft))
    }

    /// Returns what an earlier review found, unless that is a stored proof which does not hold up.
    fn known_assessment(&self, index: usize, limits: AnalysisLimits) -> Option<Assessment> {
        if let Some(assessment) = &self.report.assessments[index] {
            return Some(assessment.clone());
        }

        let stored = self.report.unchecked[index].as_ref()?;
        let position = &self.report.line.positions[index];
        let is_true = is_proof(position, stored.winner?, stored.proof.as_ref()?, limits);
        is_true.then(|| stored.clone())
    }
}

impl Drafts<'_> {
    /// Returns `None` if the review has been stopped.
    fn wait_for(&mut self, index: usize) -> Option<Draft> {
        while self.arrived[index].is_none() {
            // If no thread could be started, the drafting is done here.
            let received = self.receiver.recv().ok();
            let (position, draft) = received.or_else(|| self.drafter.next_draft())?;
            self.arrived[position] = Some(draft);
        }

        self.arrived[index].clone()
    }
}

/// Returns the limits for one position, when each thread has `rounds_left` positions to go.
fn share_time(limits: AnalysisLimits, reserve: Duration, rounds_left: usize) -> AnalysisLimits {
    let searches = rounds_left as f64 * WORK_PER_SEARCH;
    let time = time_left(limits).map(|left| left.saturating_sub(reserve).div_f64(searches));

    AnalysisLimits { time, ..limits }
}

fn time_left(limits: AnalysisLimits) -> Option<Duration> {
    Some(limits.deadline?.saturating_duration_since(Instant::now()))
}
