//! Tries every move against the opponent's threat, and says which of them hold.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use super::AnalysisLimits;
use super::fours::forced_block;
use super::proof::{any_proof, is_winning_score};
use crate::ai::{KeptEngine, SolveMethod, SolveResult};
use crate::game::{Point, Position};

/// Most moves lose plainly. So all get a short look first, and those that are not refuted get a
/// longer one in each later round.
const ROUND_NODES: [u64; 5] = [10_000, 60_000, 400_000, 2_500_000, 15_000_000];
/// A move counts as holding once it has withstood this many nodes.
const CONVINCING_NODES: u64 = 400_000;
const SHORTENING_NODES: u64 = 300_000;

#[derive(Clone, Debug, PartialEq)]
pub struct DefenceMap {
    /// The opponent's forced win, if the side to move were to pass.
    pub threat: SolveResult,
    /// The verdict on each legal move that has been tried. It is empty unless there is a threat.
    pub verdicts: BTreeMap<Point, Verdict>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Neither the solver nor the search has refuted it. A later round still may.
    Holds,
    /// The solver or the search has found the opponent's win after it.
    Loses,
    /// It has withstood only a short look.
    Open,
}

impl DefenceMap {
    pub fn points(&self, verdict: Verdict) -> impl Iterator<Item = Point> {
        let matching = self
            .verdicts
            .iter()
            .filter(move |(_, its)| **its == verdict);
        matching.map(|(&point, _)| point)
    }
}

/// Sends the map whenever it has changed. No run of the solver gets more than the nodes of
/// `limits`.
pub fn map(position: &Position, limits: AnalysisLimits, send: &(dyn Fn(DefenceMap) + Sync)) {
    let attacker = position.to_move.opponent();
    let shortening_nodes = limits.nodes.min(SHORTENING_NODES);
    let method = SolveMethod::Threats;
    let threat = limits.run_solver(&after_pass(position), attacker, method, shortening_nodes);

    let mut open: Vec<Point> = position.empty_points().collect();
    open.retain(|&point| matches!(threat, SolveResult::Win(_)) && position.check(point).is_ok());

    let map = DefenceMap {
        threat,
        verdicts: BTreeMap::new(),
    };
    send(map.clone());

    let map = Mutex::new(map);
    for (round, nodes) in ROUND_NODES.into_iter().enumerate() {
        let is_last = nodes >= limits.nodes;
        let round_limits = AnalysisLimits {
            nodes: nodes.min(limits.nodes),
            ..limits
        };

        for_each_in_parallel(&open, |point| {
            let verdict = if is_refuted(&position.after(point), round_limits) {
                Verdict::Loses
            } else if nodes >= CONVINCING_NODES || is_last {
                Verdict::Holds
            } else {
                Verdict::Open
            };

            let mut map = map.lock().expect("no thread has panicked");
            let earlier = map.verdicts.insert(point, verdict);

            // The first round is quick, and would flood the window.
            if round > 0 && earlier != Some(verdict) {
                send(map.clone());
            }
        });

        let map = map.lock().expect("no thread has panicked");
        send(map.clone());

        open.retain(|point| map.verdicts[point] != Verdict::Loses);
        if open.is_empty() || is_last || limits.is_stopped() {
            return;
        }
    }
}

/// Whether the side to move wins, now that the defence has been played.
fn is_refuted(after: &Position, limits: AnalysisLimits) -> bool {
    if limits.is_stopped() || after.outcome().is_some() {
        return false;
    }

    // A four takes the attacker's next move, so the threat has to be proven after the block.
    let blocked = forced_block(after).map(|block| after.after(block));
    if any_proof(blocked.as_ref().unwrap_or(after), after.to_move, limits).is_some() {
        return true;
    }

    // The solver knows only threats, and a win may need a quiet move.
    let lines = limits.search(after, 1);
    lines
        .first()
        .is_some_and(|best| is_winning_score(best.score))
}

fn after_pass(position: &Position) -> Position {
    let mut after = position.clone();
    after.to_move = position.to_move.opponent();
    after
}

fn for_each_in_parallel(points: &[Point], work: impl Fn(Point) + Sync) {
    let next = AtomicUsize::new(0);
    let take_turns = || {
        while let Some(&point) = points.get(next.fetch_add(1, Ordering::Relaxed)) {
            work(point);
        }
    };

    thread::scope(|scope| {
        for _ in 1..KeptEngine::threads() {
            scope.spawn(take_turns);
        }
        take_turns();
    });
}
