//! `lab starters` finds the first puzzles, in short games of the weakest level on a small board.

use std::collections::HashSet;

use super::common::NEVER_STOP;
use super::puzzles::{coach_accepts_solution, defence_puzzle, win_puzzle};
use crate::ai::{Level, respond};
use crate::cli::{CliError, print};
use crate::coach::{Puzzle, PuzzleTheme};
use crate::game::{OpeningRule, Position, Rule, SeatedGame, Size};

const LINES: u8 = 9;
const MAX_STONES: usize = 12;
const MAX_GAMES: u64 = 100_000;

const THEMES: [PuzzleTheme; 5] = [
    PuzzleTheme::Five,
    PuzzleTheme::StopFour,
    PuzzleTheme::StraightFour,
    PuzzleTheme::StopThree,
    PuzzleTheme::Fork,
];
const PUZZLES_PER_THEME: usize = 6;

pub fn run() -> Result<(), CliError> {
    let mut starters: Vec<Puzzle> = Vec::new();
    let mut ids = HashSet::new();

    for seed in 0..MAX_GAMES {
        let is_wanted = |puzzle: &Puzzle| {
            let found = starters.iter().filter(|known| known.theme == puzzle.theme);
            THEMES.contains(&puzzle.theme) && found.count() < PUZZLES_PER_THEME
        };

        // A game gives at most one puzzle, so that no two are alike.
        let puzzle = play(seed)
            .iter()
            .filter_map(|position| win_puzzle(position).or_else(|| defence_puzzle(position)))
            .find(|puzzle| is_wanted(puzzle) && coach_accepts_solution(puzzle));
        starters.extend(puzzle.filter(|puzzle| ids.insert(puzzle.id())));

        if starters.len() == THEMES.len() * PUZZLES_PER_THEME {
            starters.sort_by_cached_key(Puzzle::difficulty);
            let lines: Vec<String> = starters.iter().map(Puzzle::to_string).collect();
            return print(&lines.join("\n"));
        }
    }

    Err(CliError::Other(format!(
        "found only {} starters",
        starters.len()
    )))
}

/// The positions of one game, the latest first.
fn play(seed: u64) -> Vec<Position> {
    let size = Size::new(LINES).expect("the size is allowed");
    let level = Level::new(1).expect("the level exists");
    let mut game = SeatedGame::new(OpeningRule::Free, size, Rule::Freestyle);

    let mut positions = Vec::new();
    while game.game().moves().len() < MAX_STONES {
        let decisions = respond(&game, level, seed, None, &NEVER_STOP);
        game.decide(decisions[0])
            .expect("the engine's move is legal");
        if game.game().outcome().is_some() {
            break;
        }

        positions.push(game.game().position().clone());
    }

    positions.reverse();
    positions
}
