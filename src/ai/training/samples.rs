//! Games, turned into what the two fits learn from.

use crate::ai::board::Board;
use crate::ai::board::cell::Cell;
use crate::ai::board::line::LineClass;
use crate::ai::board::pattern::{Threat, patterns};
use crate::ai::eval::policy;
use crate::ai::eval::value::Evaluator;
use crate::ai::eval::weights::{PAIRINGS, Weights};
use crate::game::{Color, Point, Position, Rule, Size};

/// How much of a position's target is the game's result. The rest is what the search thought.
const RESULT_SHARE: f32 = 0.25;

#[derive(Clone, Debug, PartialEq)]
pub struct PlayedGame {
    pub size: Size,
    /// How many of the first moves were random.
    pub opening: usize,
    /// Each with the chances that the search gave its player.
    pub moves: Vec<(Point, f32)>,
    pub winner: Option<Color>,
}

pub struct ValueSample {
    /// The sides of the mover and of the waiter.
    pub sides: [usize; 2],
    /// Their patterns, each with how often it occurs.
    pub patterns: [Vec<(u16, u16)>; 2],
    pub target: f32,
    pub result: f32,
}

pub struct ChoiceSample {
    pub side: usize,
    pub threat_level: usize,
    /// The one that was played first.
    pub moves: Vec<([u16; 2], [u8; PAIRINGS])>,
}

#[derive(Default)]
pub struct Samples {
    pub values: Vec<ValueSample>,
    pub choices: Vec<ChoiceSample>,
}

pub fn collect<'a>(
    games: impl Iterator<Item = &'a PlayedGame>,
    rule: Rule,
    sides: usize,
) -> Samples {
    let mut samples = Samples::default();
    // Only which cells are candidates is asked of it, which no weight affects.
    let blank = Weights::read(&[]);
    for game in games {
        let (mut board, mut evaluator) = (
            Board::new(&Position::new(game.size, rule)),
            Evaluator::new(blank),
        );
        for (index, &(point, chances)) in game.moves.iter().enumerate() {
            let me = board.to_move();
            let is_forced = Color::BOTH
                .into_iter()
                .any(|color| board.count(color, Threat::Five) > 0)
                || board.winning_four(me).is_some();
            if index >= game.opening && !is_forced {
                let result = game
                    .winner
                    .map_or(0.5, |winner| f32::from(u8::from(winner == me)));
                samples.values.push(ValueSample {
                    sides: [me, me.opponent()].map(|color| color as usize % sides),
                    patterns: [me, me.opponent()].map(|color| pattern_counts(&board, color)),
                    target: RESULT_SHARE * result + (1.0 - RESULT_SHARE) * chances,
                    result,
                });
                // Where every move loses, the one played teaches nothing.
                samples.choices.extend(
                    choice(&mut board, &mut evaluator, Cell::from_point(point), sides)
                        .filter(|_| chances > 0.0),
                );
            }
            board.play(Cell::from_point(point));
        }
    }
    samples
}

/// Patterns with nothing above a one are left out, so that an empty board of any size sums to zero.
fn pattern_counts(board: &Board, color: Color) -> Vec<(u16, u16)> {
    let first_counted = patterns()
        .take_while(|lines| lines[0] <= LineClass::OpenOne as usize)
        .count();
    let all = board
        .empty()
        .iter()
        .map(|cell| board.patterns(cell).kinds[color as usize].pattern());
    let mut counted: Vec<usize> = all.filter(|&pattern| pattern >= first_counted).collect();
    counted.sort_unstable();
    counted
        .chunk_by(usize::eq)
        .map(|run| (run[0] as u16, run.len() as u16))
        .collect()
}

fn choice(
    board: &mut Board,
    evaluator: &mut Evaluator,
    played: Cell,
    sides: usize,
) -> Option<ChoiceSample> {
    let (me, (cells, threat_level)) = (board.to_move(), policy::choices(board, evaluator));
    let others: Vec<Cell> = cells
        .iter()
        .filter(|&cell| cell != played && !board.is_foul(cell, me))
        .collect();
    let describe = policy::describer(board);
    let packed = |cell| {
        let features = describe(cell);
        (
            features.patterns.map(|pattern| pattern as u16),
            features
                .pairs
                .map(|[row, column]| (16 * row + column) as u8),
        )
    };
    let moves = [played].into_iter().chain(others).map(packed).collect();
    cells.contains(played).then_some(ChoiceSample {
        side: me as usize % sides,
        threat_level: threat_level as usize,
        moves,
    })
}
