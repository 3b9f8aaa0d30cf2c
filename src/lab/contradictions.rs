//! `lab contradictions` reviews games, and lets a much longer search try to refute each claim.

use std::path::{Path, PathBuf};

use rand::prelude::*;

use super::common::{CommonOptions, NEVER_STOP, best_variation, in_parallel, seeded_rng};
use super::openings::{BalanceCheck, balanced_opening};
use crate::ai::{Engine, Limits};
use crate::cli::{CliError, print};
use crate::coach::{AnalysisLimits, Assessment, GameLine, GameReport, GradedMove, assess};
use crate::game::{Game, Point, Position};
use crate::record::{self, ReadOptions};

const OPENING_CHECK: BalanceCheck = BalanceCheck::new(500, 0.2);
/// An engine game is cut off after this many moves, because it is heading for a draw.
const MAX_MOVES: usize = 80;
/// A position that was called lost is not, if the longer search gives it these chances.
const PLAYABLE_CHANCES: f32 = 0.2;

#[derive(clap::Args)]
pub struct Options {
    /// Records to review besides the engine's games
    records: Vec<PathBuf>,
    /// How many games the engine plays against itself
    #[arg(long, default_value_t = 100)]
    games: usize,
    /// For each move of those games
    #[arg(long, default_value_t = 5_000)]
    nodes: u64,
    /// For each position of a review
    #[arg(long, default_value_t = AnalysisLimits::REVIEW_NODES)]
    review_nodes: u64,
    /// How many times the review's nodes the check of a claim gets
    #[arg(long, default_value_t = 20)]
    factor: u32,
    #[arg(long, default_value_t = 0)]
    seed: u32,
    #[command(flatten)]
    common: CommonOptions,
}

pub fn run(options: &Options) -> Result<(), CliError> {
    let empty = options.common.new_game()?;
    let count = options.records.len() + options.games;

    let results = in_parallel(options.common.jobs, count, |index| {
        let line = match options.records.get(index) {
            Some(path) => read_line(path)?,
            None => play_line(&empty, options, index - options.records.len()),
        };

        let contradictions = check_review(&line, options);
        let moves: String = line.moves.iter().flatten().map(Point::to_string).collect();
        for contradiction in &contradictions {
            print(&format!("{contradiction}: {moves}"))?;
        }
        log::info!("checked review {} of {count}", index + 1);
        Ok(!contradictions.is_empty())
    })?;

    let contradicted = results.into_iter().filter(|&is_wrong| is_wrong).count();
    print(&format!("contradicted {contradicted} of {count} reviews"))
}

/// Reads the main line of a file's first game, as far as it is legal play from an empty board.
fn read_line(path: &Path) -> Result<GameLine, CliError> {
    let bytes = std::fs::read(path).map_err(CliError::using(path))?;
    let parsed = record::read(&bytes, ReadOptions::default()).map_err(CliError::reading(path))?;
    let record = &parsed.games[0];

    let start = Position::new(record.size, record.rule);
    let mut moves: Vec<Point> = record
        .main_moves()
        .map_while(|played| played.point)
        .collect();
    while start.after_all(&moves).is_none() {
        moves.pop();
    }

    Ok(GameLine::from_moves(&start, &moves))
}

fn play_line(empty: &Game, options: &Options, index: usize) -> GameLine {
    let mut rng = seeded_rng(options.seed, index);
    let mut engine = Engine::new(Engine::table_bytes_for(4 * options.nodes));
    let mut game = balanced_opening(empty, &mut rng, &mut engine, &[OPENING_CHECK]);

    while game.outcome().is_none() && game.moves().len() < MAX_MOVES {
        let limits = Limits {
            nodes: options.nodes,
            seed: rng.random(),
            ..Limits::default()
        };
        let best = best_variation(&mut engine, game.position(), limits).expect("a move is legal");
        game.play(best.moves[0])
            .expect("the engine's move is legal");
    }

    GameLine::from_moves(empty.position(), game.moves())
}

/// Reviews a game, and describes each claim that the longer search refutes.
fn check_review(line: &GameLine, options: &Options) -> Vec<String> {
    let limits = AnalysisLimits::new(options.review_nodes, &NEVER_STOP);
    let mut report = GameReport::new(line.clone());
    report.complete(limits, 1, &|_, _| {});

    let long_limits = limits.scaled(options.factor.into());
    let mut contradictions = Vec::new();

    for index in 0..line.moves.len() {
        if let Some(graded) = report.graded_move(index)
            && makes_a_claim(graded)
            && let Some(reason) = check_blame(graded, &line.positions[index + 1], long_limits)
        {
            contradictions.push(format!("move {} {reason}", index + 1));
        }
    }

    contradictions
}

/// Says whether the review blames the move, or first gives its player up after it.
fn makes_a_claim(graded: GradedMove) -> bool {
    let mover = graded.mover();
    let gives_up = graded.after.is_hopeless_for(mover) && !graded.before.is_hopeless_for(mover);

    graded.grade().is_faulty() || gives_up
}

/// Checks what is said of a move: that its cure holds, and what the move itself led to.
/// Proofs need no check, and a small difference in chances is only another opinion.
fn check_blame(graded: GradedMove, next: &Position, limits: AnalysisLimits) -> Option<String> {
    let mover = graded.mover();
    let is_lost = |assessment: &Assessment| assessment.winner == Some(mover.opponent());

    if graded.grade().is_faulty()
        && graded.before.proof.is_none()
        && let Some(cure) = graded.best_move()
        && is_lost(&assess(&graded.position.after(cure), limits))
    {
        return Some(format!("has the cure {cure}, which loses"));
    }
    if graded.after.proof.is_some() {
        return None;
    }

    let after = assess(next, limits);
    if after.winner == Some(mover) {
        let grade = graded.grade().name();
        return Some(format!("is graded {grade}, but wins"));
    }

    let was_called_lost = graded.after.is_hopeless_for(mover);
    let is_playable = after.chances(mover) >= PLAYABLE_CHANCES;
    (was_called_lost && is_playable).then(|| "is said to lose, but holds".to_owned())
}
