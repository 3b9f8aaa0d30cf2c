//! `lab puzzles`

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use rand::prelude::*;
use strum::IntoEnumIterator;

use super::{CommonOptions, archive, openings};
use crate::ai::training::PlayedGame;
use crate::ai::{self, Method, SolveResult};
use crate::cli::{CliError, print};
use crate::coach::{AnalysisLimits, AttemptResult, GameLine, Puzzle, PuzzleTheme, judge, prove};
use crate::game::{Point, Position, Rule, Size};

/// Of each theme, in the order of `Theme::ALL`, for every hundred puzzles.
const SHARES: [usize; 9] = [3, 3, 4, 6, 17, 24, 23, 10, 10];
/// A puzzle is proven within so many nodes, so that the tests can prove them all again.
const PROOF_NODES: u64 = 40_000;
const MAX_STONES: usize = 48;
const MAX_PLIES: usize = 17;
/// A defence with more answers asks nothing.
const MAX_DEFENCES: usize = 3;
/// Games are mined so many at a time, each batch for the themes that are still short.
const BATCH: usize = 60;

#[derive(clap::Args)]
pub struct Options {
    /// An archive of freestyle games
    #[arg(long)]
    freestyle: PathBuf,
    /// An archive of renju games
    #[arg(long)]
    renju: PathBuf,
    /// How many hundreds of puzzles to print
    #[arg(long, default_value_t = 6)]
    hundreds: usize,
    #[arg(long, default_value_t = 2, value_parser = clap::value_parser!(u16).range(1..))]
    jobs: u16,
}

pub fn run(options: &Options) -> Result<(), CliError> {
    let [freestyle, renju] = [
        archive::load(&options.freestyle)?,
        archive::load(&options.renju)?,
    ];
    // The latest games are the best played. Two in three are freestyle.
    let pairs = freestyle.rchunks_exact(2).zip(renju.iter().rev());
    let games: Vec<_> = pairs
        .flat_map(|(two, one)| {
            [
                (Rule::Freestyle, &two[0]),
                (Rule::Freestyle, &two[1]),
                (Rule::Renju, one),
            ]
        })
        .collect();
    let (mut found, mut seen) = (Vec::<Puzzle>::new(), HashSet::new());
    let room = |found: &[Puzzle], theme: PuzzleTheme| {
        SHARES[theme as usize] * options.hundreds
            - found.iter().filter(|it| it.theme == theme).count()
    };
    let table = CommonOptions {
        rule: Rule::default(),
        size: Size::default(),
        jobs: options.jobs,
    };
    for (batch, number) in games.chunks(BATCH).zip(0..) {
        let wanted: Vec<PuzzleTheme> = PuzzleTheme::iter()
            .filter(|&theme| room(&found, theme) > 0)
            .collect();
        if wanted.is_empty() {
            let mut rated: Vec<_> = found
                .iter()
                .map(|puzzle| (puzzle.difficulty(), puzzle.to_string()))
                .collect();
            rated.sort();
            return print(
                &rated
                    .into_iter()
                    .map(|(_, text)| text)
                    .collect::<Vec<_>>()
                    .join("\n"),
            );
        }
        let mine = |index: usize| {
            Ok(mine(
                batch[index].0,
                batch[index].1,
                &wanted,
                &mut openings::seeded(number, index),
            ))
        };
        for puzzle in table.in_parallel(batch.len(), mine)?.into_iter().flatten() {
            if room(&found, puzzle.theme) > 0 && seen.insert(puzzle.id()) {
                found.push(puzzle);
            }
        }
    }
    Err(CliError::Other(format!(
        "these games hold only {} of the puzzles wanted; play more",
        found.len()
    )))
}

/// At most one from a game, so that no two are alike.
fn mine(
    rule: Rule,
    game: &PlayedGame,
    wanted: &[PuzzleTheme],
    rng: &mut impl Rng,
) -> Option<Puzzle> {
    let points: Vec<Point> = game
        .moves
        .iter()
        .map(|&(point, _)| point)
        .take(MAX_STONES)
        .collect();
    let mut positions = GameLine::from_moves(&Position::new(game.size, rule), &points).positions;
    // Soon after the random opening, a position does not look like a game yet.
    positions.retain(|it| {
        game.size == Size::default()
            && it.order().len() >= game.opening + 6
            && it.outcome().is_none()
    });
    positions.shuffle(rng);
    let stop = AtomicBool::new(false);
    let effort = AnalysisLimits::new(PROOF_NODES, &stop);
    let is_promising = |position: &&Position| {
        game.moves
            .get(position.order().len())
            .is_some_and(|&(_, chances)| chances > 0.9)
    };
    let wins = positions
        .iter()
        .filter(is_promising)
        .filter_map(|position| to_win(position, effort));
    let wins: Vec<Puzzle> = wins
        .filter(|puzzle| wanted.contains(&puzzle.theme))
        .collect();
    let defence = || {
        positions
            .iter()
            .filter(|it| !is_promising(it))
            .take(6)
            .find_map(|it| to_hold(it, wanted, effort))
    };
    let win = || {
        wins.iter()
            .find(|it| it.theme == PuzzleTheme::FoulTrap)
            .or(wins.first())
            .cloned()
    };
    let puzzle = if rng.random_ratio(1, 4) {
        defence().or_else(win)
    } else {
        win().or_else(defence)
    }?;
    // The window must accept the solution that the solver gave.
    let ruling = judge(
        &puzzle.position,
        puzzle.theme.goal(),
        puzzle.solution[0],
        AnalysisLimits::new(AnalysisLimits::INTERACTIVE_NODES, &stop),
    );
    matches!(
        ruling,
        AttemptResult::Solved | AttemptResult::GoesOn { is_proof: true, .. }
    )
    .then_some(puzzle)
}

fn to_win(position: &Position, effort: AnalysisLimits) -> Option<Puzzle> {
    let SolveResult::Win(line) = solve(position, Method::Threats, PROOF_NODES) else {
        return None;
    };
    let line = if line.len() > 5 {
        prove(position, position.to_move, None, effort.scaled(5.0))?
    } else {
        line
    };
    let puzzle = Puzzle::from_win(position.clone(), line);
    let is_forced = position
        .threats(position.to_move.opponent())
        .iter()
        .any(|threat| threat.is_four());
    let has_plainer_win = puzzle.theme == PuzzleTheme::Threats
        && solve(position, Method::Fours, PROOF_NODES) != SolveResult::None;
    (puzzle.solution.len() <= MAX_PLIES
        && !has_plainer_win
        && (!is_forced || puzzle.theme == PuzzleTheme::Five))
        .then_some(puzzle)
}

fn to_hold(position: &Position, wanted: &[PuzzleTheme], effort: AnalysisLimits) -> Option<Puzzle> {
    let theme = Puzzle::from_defence(position.clone(), position.size.centre(), Vec::new()).theme;
    let threat = wanted.contains(&theme).then(|| {
        prove(
            &position.passed(),
            position.to_move.opponent(),
            None,
            effort.scaled(0.05),
        )
    })??;
    let mut answers = Vec::new();
    for point in position
        .empty_points()
        .filter(|&point| position.check(point).is_ok())
    {
        match solve(&position.after(point), Method::Threats, PROOF_NODES / 4) {
            SolveResult::Win(_) => {}
            _ if answers.len() == MAX_DEFENCES => return None,
            verdict => answers.push((point, verdict)),
        }
    }
    let (point, _) = answers
        .into_iter()
        .find(|(_, verdict)| *verdict == SolveResult::None)?;
    let has_own_win = matches!(
        solve(position, Method::Threats, PROOF_NODES),
        SolveResult::Win(_)
    );
    (!has_own_win && threat.len() <= MAX_PLIES)
        .then(|| Puzzle::from_defence(position.clone(), point, threat))
}

fn solve(position: &Position, method: Method, nodes: u64) -> SolveResult {
    ai::solve(position, method, nodes, None, &AtomicBool::new(false))
}
