//! Tries every move against the opponent's threat, and says which of them hold.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use super::AnalysisLimits;
use crate::ai::{KeptEngine, SolveMethod, SolveResult};
use crate::game::{Point, Position};

/// Most moves lose plainly. So all get a short look first, and those still open a longer one in each
/// later round.
const ROUND_NODES: [u64; 6] = [10_000, 60_000, 400_000, 2_500_000, 15_000_000, 100_000_000];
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
    /// The opponent is proven to have no win by threats after it.
    Holds,
    /// The opponent is proven to win after it.
    Loses,
    /// Neither has been proven yet.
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

/// Sends the map whenever it has changed. No run of the solver gets more than the nodes of `limits`.
pub fn map(position: &Position, limits: AnalysisLimits, send: &(dyn Fn(DefenceMap) + Sync)) {
    let mut after_pass = position.clone();
    after_pass.to_move = position.to_move.opponent();

    let shortening_nodes = limits.nodes.min(SHORTENING_NODES);
    let attacker = after_pass.to_move;
    let threat = limits.run_solver(
        &after_pass,
        attacker,
        SolveMethod::Threats,
        shortening_nodes,
    );

    let mut open: Vec<Point> = position.empty_points().collect();
    open.retain(|&point| matches!(threat, SolveResult::Win(_)) && position.check(point).is_ok());

    let map = DefenceMap {
        threat,
        verdicts: BTreeMap::new(),
    };
    send(map.clone());

    let map = Mutex::new(map);
    for (round, nodes) in ROUND_NODES.into_iter().enumerate() {
        let round_limits = AnalysisLimits {
            nodes: nodes.min(limits.nodes),
            ..limits
        };

        for_each_in_parallel(&open, |point| {
            let verdict = judge(position, point, round_limits);
            let mut map = map.lock().expect("no thread has panicked");
            let earlier = map.verdicts.insert(point, verdict);

            // The first round is quick, and would flood the window.
            if round > 0 && earlier != Some(verdict) {
                send(map.clone());
            }
        });

        let map = map.lock().expect("no thread has panicked");
        send(map.clone());

        open = map.points(Verdict::Open).collect();
        if open.is_empty() || nodes >= limits.nodes || limits.is_stopped() {
            return;
        }
    }
}

fn judge(position: &Position, point: Point, limits: AnalysisLimits) -> Verdict {
    if limits.is_stopped() {
        return Verdict::Open;
    }

    let after = position.after(point);
    match limits.solve(&after, after.to_move, SolveMethod::Threats) {
        SolveResult::Win(_) => Verdict::Loses,
        SolveResult::NoWin => Verdict::Holds,
        SolveResult::Unknown => Verdict::Open,
    }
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
