//! Puzzles and lessons, with their themes and their difficulty.

use std::ops::Range;
use std::sync::LazyLock;

use strum::{EnumIter, EnumString, IntoStaticStr};

use super::explain::count_quiet_moves;
use super::{Goal, MovePurpose, explain};
use crate::game::{Point, Position, Rule, Symmetry};

/// A double threat is a puzzle's theme only if the whole solution is no longer than this.
const MAX_FORK_PLIES: usize = 5;

// The terms of a puzzle's difficulty, in rating points. docs/dev/coach.md explains the measure.
const BASE_DIFFICULTY: usize = 400;
const DEFENCE_DIFFICULTY: usize = 60;
const DIFFICULTY_PER_MOVE: usize = 130;
const DIFFICULTY_PER_QUIET_MOVE: usize = 110;
const DIFFICULTY_PER_FORCING_MOVE: usize = 12;
const DIFFICULTY_PER_STONE: usize = 2;
const MAX_FORCING_MOVES: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum PuzzleTheme {
    Five,
    StopFour,
    StraightFour,
    StopThree,
    /// One stone makes two threats.
    Fork,
    /// Every move of the win is a four.
    #[strum(serialize = "vcf")]
    Fours,
    /// The win needs lesser threats too.
    #[strum(serialize = "vct")]
    Threats,
    /// The player has to stop a win that is no plain three or four.
    Defence,
    /// White wins by a four that Black may not block.
    FoulTrap,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    pub theme: PuzzleTheme,
    pub position: Position,
    /// For a win, this is the whole forced line. For a defence, it is one move that holds.
    pub solution: Vec<Point>,
    /// For a defence, this is how the opponent would win if left alone.
    pub threat: Vec<Point>,
    /// The opponent's move that led to the position, if it is known.
    pub last_move: Option<Point>,
}

const STARTERS: &str = include_str!("../../assets/study/starters.txt");
const GRADED: &str = include_str!("../../assets/study/puzzles.txt");

/// The daily puzzle is among these difficulties, so that most players have a chance.
const DAILY_DIFFICULTIES: Range<u32> = 700..1300;
/// Each day's puzzle lies this many places after the last. It is a prime that is larger than the
/// number of puzzles, so all of them come up before one repeats.
const DAILY_STRIDE: usize = 7_919;

/// Returns the built-in puzzles: the starters, and then the others from the easiest up.
pub fn puzzles() -> &'static [Puzzle] {
    static PUZZLES: LazyLock<Vec<Puzzle>> =
        LazyLock::new(|| [read_lines(STARTERS), read_lines(GRADED)].concat());
    &PUZZLES
}

/// The first so many puzzles are small freestyle positions, for a newcomer.
pub fn starter_count() -> usize {
    STARTERS.lines().count()
}

/// The index of the first puzzle after the starters that is at least this difficult.
pub fn first_of_difficulty(difficulty: u32) -> usize {
    let graded = &puzzles()[starter_count()..];
    starter_count() + graded.partition_point(|puzzle| puzzle.difficulty() < difficulty)
}

/// The index of the puzzle for a day. Days are counted from any fixed date.
pub fn daily_index(day: usize) -> usize {
    static FREESTYLE: LazyLock<Vec<usize>> = LazyLock::new(|| {
        let first = first_of_difficulty(DAILY_DIFFICULTIES.start);
        let end = first_of_difficulty(DAILY_DIFFICULTIES.end);

        let is_freestyle = |&index: &usize| puzzles()[index].position.rule == Rule::Freestyle;
        (first..end).filter(is_freestyle).collect()
    });

    let count = FREESTYLE.len();
    FREESTYLE[day % count * DAILY_STRIDE % count]
}

/// Returns the lessons in the order in which they are taught. Their texts are in the translations,
/// by number.
pub fn lessons() -> &'static [Puzzle] {
    static LESSONS: LazyLock<Vec<Puzzle>> =
        LazyLock::new(|| read_lines(include_str!("../../assets/study/lessons.txt")));
    &LESSONS
}

/// Skips a line that cannot be read. That fails the tests, which count the lines.
fn read_lines(text: &str) -> Vec<Puzzle> {
    text.lines().filter_map(Puzzle::parse).collect()
}

impl PuzzleTheme {
    /// Returns the theme's name as it is stored.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn goal(self) -> Goal {
        match self {
            PuzzleTheme::StopFour | PuzzleTheme::StopThree | PuzzleTheme::Defence => Goal::Hold,
            _ => Goal::Win,
        }
    }

    /// Names what the side to move has to defend against.
    pub fn for_defence(position: &Position) -> PuzzleTheme {
        let threats = position.threats(position.to_move.opponent());

        match threats.first() {
            Some(strongest) if strongest.is_four() => PuzzleTheme::StopFour,
            Some(_) => PuzzleTheme::StopThree,
            None => PuzzleTheme::Defence,
        }
    }

    fn for_win(position: &Position, solution: &[Point]) -> PuzzleTheme {
        match explain(position, solution[0], Some(solution)).purpose {
            MovePurpose::Five => PuzzleTheme::Five,
            _ if ends_in_foul_trap(position, solution) => PuzzleTheme::FoulTrap,
            MovePurpose::StraightFour => PuzzleTheme::StraightFour,
            MovePurpose::DoubleFour | MovePurpose::FourThree | MovePurpose::DoubleThree
                if solution.len() <= MAX_FORK_PLIES =>
            {
                PuzzleTheme::Fork
            }
            _ if count_quiet_moves(position, solution) == 0 => PuzzleTheme::Fours,
            _ => PuzzleTheme::Threats,
        }
    }
}

impl Puzzle {
    /// Makes a puzzle in which the side to move wins by `solution`.
    pub fn from_win(position: Position, solution: Vec<Point>) -> Puzzle {
        Puzzle {
            theme: PuzzleTheme::for_win(&position, &solution),
            last_move: last_move(&position),
            position,
            solution,
            threat: Vec::new(),
        }
    }

    /// Makes a puzzle in which the side to move holds by playing `defence`. `threat` is the
    /// opponent's win after a pass, and is empty if none is known.
    pub fn from_defence(position: Position, defence: Point, threat: Vec<Point>) -> Puzzle {
        Puzzle {
            theme: PuzzleTheme::for_defence(&position),
            last_move: last_move(&position),
            position,
            solution: vec![defence],
            threat,
        }
    }

    /// Rates the puzzle on the scale of the player's rating.
    pub fn difficulty(&self) -> u32 {
        let difficulty = if self.theme.goal() == Goal::Hold {
            DEFENCE_DIFFICULTY + difficulty_of_win(&self.position.passed(), &self.threat)
        } else {
            difficulty_of_win(&self.position, &self.solution)
        };

        difficulty as u32
    }

    /// Returns a number that a position shares with its rotations and mirror images. Progress is
    /// stored under it, so it must be the same in every version.
    pub fn id(&self) -> u64 {
        Symmetry::all()
            .map(|symmetry| self.position.transformed(symmetry).fingerprint())
            .min()
            .unwrap_or_default()
    }
}

/// The newest stone, if it is the opponent's.
fn last_move(position: &Position) -> Option<Point> {
    let (point, color) = position.stones().last()?;
    (color != position.to_move).then_some(point)
}

/// Says whether the last four of a winning line is one that Black may not block.
fn ends_in_foul_trap(start: &Position, line: &[Point]) -> bool {
    let [earlier_moves @ .., last_four, _reply, _five] = line else {
        return false;
    };
    let Some(position) = start.after_all(earlier_moves) else {
        return false;
    };

    explain(&position, *last_four, None).purpose == MovePurpose::FoulTrap
}

/// Rates how hard it is for the side to move to find the win by `line`.
fn difficulty_of_win(start: &Position, line: &[Point]) -> usize {
    let moves_before_five = line.len() / 2;
    let forcing_moves = if line.len() > 1 {
        count_forcing_moves(start).min(MAX_FORCING_MOVES)
    } else {
        0
    };

    BASE_DIFFICULTY
        + DIFFICULTY_PER_MOVE * moves_before_five
        + DIFFICULTY_PER_QUIET_MOVE * count_quiet_moves(start, line)
        + DIFFICULTY_PER_FORCING_MOVE * forcing_moves
        + DIFFICULTY_PER_STONE * start.placed_points().len()
}

/// Counts the legal moves that make a four or an open three.
fn count_forcing_moves(position: &Position) -> usize {
    position
        .empty_points()
        .filter(|&point| position.check(point).is_ok())
        .filter(|&point| !position.after(point).threats_through(point).is_empty())
        .count()
}
