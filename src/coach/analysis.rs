//! Live analysis: the engine's best lines, a hunt for a forced win, or a map of the defences.

use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use super::defences::{self, DefenceMap};
use super::{AnalysisLimits, CandidateMove};
use crate::ai::{
    self, Analysis, Engine, KeptEngine, Limits, Restrictions, SolveMethod, SolveResult,
};
use crate::game::{Point, Position};

/// The hunt for a win goes on until the solver's memory is full, but only this many nodes go into
/// making a win shorter.
const SHORTENING_NODES: u64 = 3_000_000;

/// What the player wants to know of a position.
#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    BestLines { count: usize, excluded: Vec<Point> },
    Win(SolveMethod),
    Defences,
}

/// Each answer replaces the one before it.
#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    BestLines(BestLines),
    Win(SolveResult),
    Defences(DefenceMap),
}

#[derive(Clone, Debug, PartialEq)]
pub struct BestLines {
    pub depth: i32,
    pub nodes: u64,
    pub elapsed: Duration,
    /// The best comes first.
    pub lines: Vec<EngineLine>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct EngineLine {
    pub candidate: CandidateMove,
    pub ending: Option<Ending>,
}

/// The end that the search sees for the side to move, in moves of the winner with the five.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    WinIn(usize),
    LossIn(usize),
}

impl Question {
    /// Sends ever better answers, until there is no more to learn or `limits` are reached.
    pub fn answer(
        &self,
        position: &Position,
        engine: &KeptEngine,
        limits: AnalysisLimits,
        send: &(dyn Fn(Answer) + Sync),
    ) {
        match self {
            Question::BestLines { count, excluded } => {
                let search = LineSearch {
                    position,
                    excluded,
                    limits: Limits {
                        nodes: limits.nodes,
                        lines: *count,
                        threads: KeptEngine::threads(),
                        ..Limits::default()
                    },
                };
                let send = |lines| send(Answer::BestLines(lines));
                send(engine.with(|engine| search.run(engine, limits.stop, send)));
            }
            Question::Win(method) => {
                let shortening_nodes = limits.nodes.min(SHORTENING_NODES);
                let result =
                    limits.run_solver(position, position.to_move, *method, shortening_nodes);
                send(Answer::Win(result));
            }
            Question::Defences => {
                defences::map(position, limits, &|map| send(Answer::Defences(map)));
            }
        }
    }
}

/// A search for the best lines that start with none of the `excluded` points.
pub struct LineSearch<'a> {
    pub position: &'a Position,
    pub excluded: &'a [Point],
    pub limits: Limits,
}

impl LineSearch<'_> {
    /// Passes the lines of each iteration to `progress`, and returns the last that it finds.
    pub fn run(
        &self,
        engine: &mut Engine,
        stop: &AtomicBool,
        progress: impl Fn(BestLines),
    ) -> BestLines {
        let start = Instant::now();
        if self.position.outcome().is_some() {
            return self.describe(&Analysis::default(), start);
        }

        let restrictions = Restrictions {
            excluded: self.excluded,
            walls: &[],
        };
        let mut report = |analysis| progress(self.describe(&analysis, start));
        let analysis = engine.analyse_restricted(
            self.position,
            restrictions,
            self.limits,
            stop,
            Some(&mut report),
        );

        self.describe(&analysis, start)
    }

    fn describe(&self, analysis: &Analysis, start: Instant) -> BestLines {
        let lines = analysis.variations.iter().map(|variation| EngineLine {
            candidate: CandidateMove::from_variation(self.position, variation),
            ending: Ending::from_score(variation.score),
        });

        BestLines {
            depth: analysis.depth,
            nodes: analysis.nodes,
            elapsed: start.elapsed(),
            lines: lines.collect(),
        }
    }
}

impl BestLines {
    pub fn nodes_per_second(&self) -> u64 {
        let nanos = self.elapsed.as_nanos().max(1);
        (u128::from(self.nodes) * Duration::from_secs(1).as_nanos() / nanos) as u64
    }
}

impl Ending {
    fn from_score(score: i32) -> Option<Ending> {
        let moves = ai::moves_to_five(score)?;
        Some(if score > 0 {
            Ending::WinIn(moves)
        } else {
            Ending::LossIn(moves)
        })
    }
}
