//! `lab puzzles` mines puzzles from archives of self-play games.

use std::collections::HashSet;
use std::path::PathBuf;

use rand::prelude::*;
use strum::IntoEnumIterator;

use super::archive;
use super::common::{NEVER_STOP, in_parallel, seeded_rng};
use crate::ai::training::PlayedGame;
use crate::ai::{self, SolveMethod, SolveResult, SolverLimits};
use crate::cli::{CliError, print};
use crate::coach::{AnalysisLimits, AttemptResult, GameLine, Puzzle, PuzzleTheme, judge, prove};
use crate::game::{Point, Position, Size, Threat};

/// A puzzle must be proven within this many nodes, so that the tests can prove them all again.
const PROOF_NODES: u64 = 40_000;
/// So many nodes go into making a solution as short as it can be.
const SHORTENING_NODES: u64 = 1_000_000;
const MAX_STONES: usize = 48;
const MAX_PLIES: usize = 17;
/// A defence with more answers than this asks nothing of the player.
const MAX_DEFENCES: usize = 3;
/// This many positions of each game are tried as a defence.
const DEFENCE_TRIES: usize = 6;
/// Until this many moves after its random opening, a position does not look like a game yet.
const MIN_MOVES_AFTER_OPENING: usize = 6;
/// A win is looked for where self-play gave the mover better chances than these.
const PROMISING_CHANCES: f32 = 0.9;
/// Games are mined this many at a time, each batch for the themes that are still short.
const BATCH_SIZE: usize = 60;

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
    let freestyle = archive::load(&options.freestyle)?;
    let renju = archive::load(&options.renju)?;
    let games = interleave(&freestyle, &renju);
    let mut collection = Collection::new(options.hundreds);

    for (batch, seed) in games.chunks(BATCH_SIZE).zip(0..) {
        let wanted = collection.wanted_themes();
        if wanted.is_empty() {
            return print(&collection.to_text());
        }

        let mined = in_parallel(options.jobs, batch.len(), |index| {
            Ok(mine_game(
                batch[index],
                &wanted,
                &mut seeded_rng(seed, index),
            ))
        })?;
        for puzzle in mined.into_iter().flatten() {
            collection.offer(puzzle);
        }
    }

    Err(CliError::Other(format!(
        "these games hold only {} of the puzzles wanted; play more",
        collection.puzzles.len()
    )))
}

/// Lists two freestyle games for each renju game. The latest games are the best played, so they
/// come first.
fn interleave<'a>(freestyle: &'a [PlayedGame], renju: &'a [PlayedGame]) -> Vec<&'a PlayedGame> {
    let mut games = Vec::new();

    for (freestyle_pair, renju_game) in freestyle.rchunks_exact(2).zip(renju.iter().rev()) {
        games.extend(freestyle_pair);
        games.push(renju_game);
    }

    games
}

/// The puzzles that have been found so far, with a quota for each theme.
struct Collection {
    hundreds: usize,
    puzzles: Vec<Puzzle>,
    ids: HashSet<u64>,
}

impl Collection {
    fn new(hundreds: usize) -> Collection {
        Collection {
            hundreds,
            puzzles: Vec::new(),
            ids: HashSet::new(),
        }
    }

    /// Keeps the puzzle if its position is new and its theme is still short.
    fn offer(&mut self, puzzle: Puzzle) {
        if self.has_room_for(puzzle.theme) && self.ids.insert(puzzle.id()) {
            self.puzzles.push(puzzle);
        }
    }

    fn wanted_themes(&self) -> Vec<PuzzleTheme> {
        PuzzleTheme::iter()
            .filter(|&theme| self.has_room_for(theme))
            .collect()
    }

    fn has_room_for(&self, theme: PuzzleTheme) -> bool {
        let found = self.puzzles.iter().filter(|puzzle| puzzle.theme == theme);
        found.count() < quota_per_hundred(theme) * self.hundreds
    }

    /// Writes a line for each puzzle, easiest first.
    fn to_text(&self) -> String {
        let mut rated: Vec<(u32, String)> = self
            .puzzles
            .iter()
            .map(|puzzle| (puzzle.difficulty(), puzzle.to_string()))
            .collect();
        rated.sort();

        let lines: Vec<String> = rated.into_iter().map(|(_, line)| line).collect();
        lines.join("\n")
    }
}

fn quota_per_hundred(theme: PuzzleTheme) -> usize {
    match theme {
        PuzzleTheme::Five => 3,
        PuzzleTheme::StopFour => 3,
        PuzzleTheme::StraightFour => 4,
        PuzzleTheme::StopThree => 6,
        PuzzleTheme::Fork => 17,
        PuzzleTheme::Fours => 24,
        PuzzleTheme::Threats => 23,
        PuzzleTheme::Defence => 10,
        PuzzleTheme::FoulTrap => 10,
    }
}

/// Takes at most one puzzle from a game, so that no two are alike.
fn mine_game(game: &PlayedGame, wanted: &[PuzzleTheme], rng: &mut impl Rng) -> Option<Puzzle> {
    let mut positions = usable_positions(game);
    positions.shuffle(rng);
    let (promising, others): (Vec<Position>, Vec<Position>) = positions
        .into_iter()
        .partition(|position| is_promising(game, position));

    let prefers_defence = rng.random_ratio(1, 4);
    let puzzle = if prefers_defence {
        pick_defence(&others, wanted).or_else(|| pick_win(&promising, wanted))?
    } else {
        pick_win(&promising, wanted).or_else(|| pick_defence(&others, wanted))?
    };

    coach_accepts_solution(&puzzle).then_some(puzzle)
}

fn usable_positions(game: &PlayedGame) -> Vec<Position> {
    if game.size != Size::default() {
        return Vec::new();
    }

    let moves: Vec<Point> = game
        .moves
        .iter()
        .take(MAX_STONES)
        .map(|&(point, _)| point)
        .collect();
    let mut positions =
        GameLine::from_moves(&Position::new(game.size, game.rule), &moves).positions;

    let min_stones = game.random_moves + MIN_MOVES_AFTER_OPENING;
    positions.retain(|position| {
        position.placed_points().len() >= min_stones && position.outcome().is_none()
    });
    positions
}

fn is_promising(game: &PlayedGame, position: &Position) -> bool {
    let next_move = game.moves.get(position.placed_points().len());
    next_move.is_some_and(|&(_, chances)| chances > PROMISING_CHANCES)
}

/// Picks a foul trap if there is one, and otherwise the first win with a wanted theme.
fn pick_win(positions: &[Position], wanted: &[PuzzleTheme]) -> Option<Puzzle> {
    let wins: Vec<Puzzle> = positions
        .iter()
        .filter_map(win_puzzle)
        .filter(|puzzle| wanted.contains(&puzzle.theme))
        .collect();

    let foul_trap = wins
        .iter()
        .find(|puzzle| puzzle.theme == PuzzleTheme::FoulTrap);
    foul_trap.or(wins.first()).cloned()
}

fn pick_defence(positions: &[Position], wanted: &[PuzzleTheme]) -> Option<Puzzle> {
    positions
        .iter()
        .take(DEFENCE_TRIES)
        .filter(|position| wanted.contains(&PuzzleTheme::for_defence(position)))
        .find_map(defence_puzzle)
}

/// Checks that the window would accept the solution that the solver gave.
pub fn coach_accepts_solution(puzzle: &Puzzle) -> bool {
    let limits = AnalysisLimits::new(AnalysisLimits::INTERACTIVE_NODES, &NEVER_STOP);
    let goal = puzzle.theme.goal();

    matches!(
        judge(&puzzle.position, goal, puzzle.solution[0], limits),
        AttemptResult::Solved
            | AttemptResult::GoesOn { is_proof: true, .. }
            | AttemptResult::PutsOff { .. }
    )
}

pub fn win_puzzle(position: &Position) -> Option<Puzzle> {
    let limits = SolverLimits {
        shortening_nodes: SHORTENING_NODES,
        ..SolverLimits::new(PROOF_NODES, &NEVER_STOP)
    };
    let SolveResult::Win(line) = ai::solve(position, SolveMethod::Threats, limits) else {
        return None;
    };
    if line.len() > MAX_PLIES {
        return None;
    }

    let puzzle = Puzzle::from_win(position.clone(), line);

    // Against a four, the first move is forced unless it makes five.
    let opponent_threats = position.threats(position.to_move.opponent());
    if opponent_threats.iter().any(Threat::is_four) && puzzle.theme != PuzzleTheme::Five {
        return None;
    }

    // A win by threats is no puzzle if there may be a plainer one by fours.
    if puzzle.theme == PuzzleTheme::Threats
        && solve(position, SolveMethod::Fours, PROOF_NODES) != SolveResult::NoWin
    {
        return None;
    }

    Some(puzzle)
}

pub fn defence_puzzle(position: &Position) -> Option<Puzzle> {
    let limits = AnalysisLimits::new(PROOF_NODES / 20, &NEVER_STOP);
    let opponent = position.to_move.opponent();
    let threat = prove(&position.passed(), opponent, None, limits)?;
    if threat.len() > MAX_PLIES {
        return None;
    }

    let defence = rare_defence(position)?;

    // A player who can win has no need to defend.
    if let SolveResult::Win(_) = solve(position, SolveMethod::Threats, PROOF_NODES) {
        return None;
    }

    // The solver alone would accept a four that only gains time.
    let puzzle = Puzzle::from_defence(position.clone(), defence, threat);
    let limits = AnalysisLimits::new(AnalysisLimits::INTERACTIVE_NODES, &NEVER_STOP);
    let result = judge(position, puzzle.theme.goal(), defence, limits);

    (result == AttemptResult::Solved).then_some(puzzle)
}

/// Returns the first move that is proven to hold, provided that few moves might hold.
fn rare_defence(position: &Position) -> Option<Point> {
    let mut unrefuted_moves = 0;
    let mut defence = None;

    for point in position.empty_points() {
        if position.check(point).is_err() {
            continue;
        }

        let result = solve(
            &position.after(point),
            SolveMethod::Threats,
            PROOF_NODES / 4,
        );
        if let SolveResult::Win(_) = result {
            continue;
        }

        unrefuted_moves += 1;
        if unrefuted_moves > MAX_DEFENCES {
            return None;
        }
        if defence.is_none() && result == SolveResult::NoWin {
            defence = Some(point);
        }
    }

    defence
}

fn solve(position: &Position, method: SolveMethod, nodes: u64) -> SolveResult {
    ai::solve(position, method, SolverLimits::new(nodes, &NEVER_STOP))
}
