//! Completes a game's report: assesses its positions in parallel, and then makes them agree.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use super::{AnalysisLimits, Assessment, GameReport, GradedMove, assess, prove};
use crate::game::Point;

/// More threads would only crowd out the window.
const MAX_THREADS: usize = 4;
/// This share of a time limit is kept for correcting contradictions, and for finishing in time.
const RESERVE_SHARE: f64 = 0.2;
/// One correction gets the reserved time divided by this.
const CORRECTIONS_TO_PLAN_FOR: u32 = 8;
/// A correction gets this many times the limits of a first assessment.
const CORRECTION_SCALE: f64 = 2.0;
/// Assessing an undecided position takes about this many times as long as its main search.
const WORK_PER_SEARCH: f64 = 1.6;

/// A callback that receives the index of a position and its new assessment, from any thread.
type OnAssessed<'a> = &'a (dyn Fn(usize, &Assessment) + Sync);

impl GameReport {
    /// Returns how many threads a review should use on this machine.
    pub fn thread_count() -> usize {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        cores.min(MAX_THREADS)
    }

    /// Assesses the positions that are not known yet, and passes on each result as it comes. A
    /// position's result is passed on again if it is corrected.
    pub fn complete(&mut self, limits: AnalysisLimits, threads: usize, on_assessed: OnAssessed) {
        let reserve = time_left(limits).map_or(Duration::ZERO, |left| left.mul_f64(RESERVE_SHARE));

        for (index, assessment) in self.assess_missing(limits, reserve, threads, on_assessed) {
            self.assessments[index] = Some(assessment);
        }

        let correction_time = reserve / CORRECTIONS_TO_PLAN_FOR;
        let correction_limits = AnalysisLimits {
            time: limits.deadline.is_some().then_some(correction_time),
            ..limits
        };
        for index in (0..self.line.moves.len()).rev() {
            if let Some(assessment) = self.corrected_before(index, correction_limits)
                && !limits.is_stopped()
            {
                on_assessed(index, &assessment);
                self.assessments[index] = Some(assessment);
            }
        }

        for index in 0..self.line.moves.len() {
            if let Some(assessment) = self.continued_proof_after(index) {
                on_assessed(index + 1, &assessment);
                self.assessments[index + 1] = Some(assessment);
            }
        }
    }

    /// Returns the index and the assessment of each position that had none. It works backwards from
    /// the end, where the game was decided, and leaves `reserve` before the deadline.
    fn assess_missing(
        &self,
        limits: AnalysisLimits,
        reserve: Duration,
        threads: usize,
        on_assessed: OnAssessed,
    ) -> Vec<(usize, Assessment)> {
        let missing: Vec<usize> = (0..self.assessments.len())
            .rev()
            .filter(|&index| self.assessments[index].is_none())
            .collect();
        let next_job = AtomicUsize::new(0);
        let results = Mutex::new(Vec::new());

        run_on_threads(threads, || {
            loop {
                let job = next_job.fetch_add(1, Ordering::Relaxed);
                let Some(&index) = missing.get(job) else {
                    return;
                };

                let rounds_left = (missing.len() - job).div_ceil(threads);
                let job_limits = share_time(limits, reserve, rounds_left);
                let assessment = assess(&self.line.positions[index], None, job_limits);

                // An assessment that was cut short must not be kept.
                if limits.is_stopped() {
                    return;
                }

                on_assessed(index, &assessment);
                if let Ok(mut results) = results.lock() {
                    results.push((index, assessment));
                }
            }
        });

        results.into_inner().unwrap_or_default()
    }

    /// A position is seen more clearly from after its move. If the assessments on the two sides of
    /// this move disagree, this returns a better one for the position before it.
    fn corrected_before(&self, index: usize, limits: AnalysisLimits) -> Option<Assessment> {
        let graded = self.graded_move(index)?;
        let GradedMove { before, after, .. } = graded;
        let point = graded.point?;
        if !graded.reaches_next_position || graded.position.check(point).is_err() {
            return None;
        }
        if before.is_game_over() || after.is_game_over() || before.proof.is_some() {
            return None;
        }

        let winner = after.winner?;
        let was_foreseen = before.winner == Some(winner);
        let limits = limits.scaled(CORRECTION_SCALE);

        if winner == graded.mover() {
            let is_news = !was_foreseen || after.proof.is_some();
            return is_news.then(|| assess_as_won(graded, point, limits));
        }

        // The move loses, so it must not be the one that is recommended.
        if before.best_move() == Some(point) && !was_foreseen {
            return Some(assess(graded.position, Some(point), limits));
        }

        None
    }

    /// After the first move of a proof, the rest of it is a proof too. If this move starts a proof
    /// and the position after it has none, this returns a better assessment of that position.
    fn continued_proof_after(&self, index: usize) -> Option<Assessment> {
        let graded = self.graded_move(index)?;
        let GradedMove { before, after, .. } = graded;
        if !graded.reaches_next_position || after.proof.is_some() || after.is_game_over() {
            return None;
        }

        let (&first_move, rest) = before.proof_for(graded.mover())?.split_first()?;
        if graded.point != Some(first_move) {
            return None;
        }

        let mut candidates = after.candidates.clone();
        for candidate in &mut candidates {
            candidate.chances = 0.0;
        }

        Some(Assessment {
            proof: Some(rest.to_vec()),
            candidates,
            ..*before
        })
    }
}

/// Assesses the position before a move at `point` that is known to win, with a proof if possible.
fn assess_as_won(graded: GradedMove, point: Point, limits: AnalysisLimits) -> Assessment {
    let mover = graded.mover();
    let proof = match &graded.after.proof {
        Some(rest) => Some([&[point], &rest[..]].concat()),
        None => prove(graded.position, mover, Some(point), limits),
    };

    let is_proof = proof.is_some();
    let expected_rest = &graded.after.candidates[0].line[..];
    let line = proof.unwrap_or_else(|| [&[point], expected_rest].concat());

    Assessment::from_win(mover, line, is_proof, &graded.before.candidates)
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

/// Runs `work` on up to this many threads at once, of which the calling thread is one.
fn run_on_threads(threads: usize, work: impl Fn() + Sync) {
    thread::scope(|scope| {
        for _ in 1..threads {
            if let Err(error) = thread::Builder::new().spawn_scoped(scope, &work) {
                log::warn!("cannot start a thread for the review: {error}");
            }
        }

        work();
    });
}
