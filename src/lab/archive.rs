//! Stores self-play games, at two bytes a move.
//!
//! A game starts with four bytes: its size, the length of its opening, its number of moves, and
//! `rule * 4 + result`. The rule is 0, 1 or 2 for freestyle, standard or renju, and the result is
//! 0, 1 or 2 for a win by Black, a win by White or a draw. Then comes a little-endian word for each
//! move: `(row * size + column) * 128 + chances * 127`.

use std::fs;
use std::path::Path;

use strum::VariantArray;

use crate::ai::training::PlayedGame;
use crate::cli::CliError;
use crate::game::{Color, Point, Rule, Size};

pub const MAX_MOVES: usize = 160;

const BYTES_PER_MOVE: usize = 2;
/// A move's chances are rounded to one of this many steps, from 0 to 1.
const CHANCE_STEPS: u16 = 128;
const TOP_CHANCE_STEP: f32 = (CHANCE_STEPS - 1) as f32;

const BLACK_WON: u8 = 0;
const WHITE_WON: u8 = 1;
const DRAWN: u8 = 2;
const RESULT_CODES: u8 = 4;

pub fn load(path: &Path) -> Result<Vec<PlayedGame>, CliError> {
    let bytes = fs::read(path).map_err(CliError::using(path))?;
    decode(&bytes).ok_or_else(|| CliError::Other(format!("{path:?} is not an archive of games")))
}

pub fn encode(game: &PlayedGame) -> Vec<u8> {
    let lines = game.size.lines();
    let result = match game.winner {
        Some(Color::Black) => BLACK_WON,
        Some(Color::White) => WHITE_WON,
        None => DRAWN,
    };
    let mut bytes = vec![
        lines,
        game.random_moves as u8,
        game.moves.len() as u8,
        game.rule as u8 * RESULT_CODES + result,
    ];

    for &(point, chances) in &game.moves {
        let cell = u16::from(point.row()) * u16::from(lines) + u16::from(point.column());
        let step = (chances * TOP_CHANCE_STEP).round() as u16;
        bytes.extend((cell * CHANCE_STEPS + step).to_le_bytes());
    }

    bytes
}

fn decode(mut bytes: &[u8]) -> Option<Vec<PlayedGame>> {
    let mut games = Vec::new();

    while !bytes.is_empty() {
        let (game, rest) = decode_game(bytes)?;
        games.push(game);
        bytes = rest;
    }

    Some(games)
}

/// Decodes the first game, and returns it with the bytes that follow it.
fn decode_game(bytes: &[u8]) -> Option<(PlayedGame, &[u8])> {
    let (&[lines, opening, move_count, rule_and_result], body) = bytes.split_first_chunk()?;
    let (move_bytes, rest) = body.split_at_checked(BYTES_PER_MOVE * usize::from(move_count))?;

    let size = Size::new(lines)?;
    let rule = *Rule::VARIANTS.get(usize::from(rule_and_result / RESULT_CODES))?;
    let winner = match rule_and_result % RESULT_CODES {
        BLACK_WON => Some(Color::Black),
        WHITE_WON => Some(Color::White),
        DRAWN => None,
        _ => return None,
    };

    let game = PlayedGame {
        rule,
        size,
        random_moves: opening.into(),
        moves: decode_moves(move_bytes, size)?,
        winner,
    };
    Some((game, rest))
}

/// Returns each move with its chances, or `None` if one is off the board or on a taken point.
fn decode_moves(bytes: &[u8], size: Size) -> Option<Vec<(Point, f32)>> {
    let lines = u16::from(size.lines());
    let (words, _) = bytes.as_chunks::<BYTES_PER_MOVE>();
    let mut taken = vec![false; size.area()];
    let mut moves = Vec::with_capacity(words.len());

    for &word in words {
        let word = u16::from_le_bytes(word);
        let cell = word / CHANCE_STEPS;
        let chances = f32::from(word % CHANCE_STEPS) / TOP_CHANCE_STEP;

        let is_taken = taken.get_mut(usize::from(cell))?;
        if *is_taken {
            return None;
        }
        *is_taken = true;

        let point = Point::new((cell % lines) as u8, (cell / lines) as u8);
        moves.push((point, chances));
    }

    Some(moves)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::point;

    fn sample_game() -> PlayedGame {
        PlayedGame {
            rule: Rule::Standard,
            size: Size::new(22).unwrap(),
            random_moves: 1,
            moves: vec![
                (point("v22"), 1.0),
                (point("a1"), 0.0),
                (point("c7"), 64.0 / 127.0),
            ],
            winner: Some(Color::White),
        }
    }

    #[test]
    fn games_are_decoded_as_they_were_encoded() {
        let bytes = encode(&sample_game()).repeat(2);

        assert_eq!(decode(&bytes), Some(vec![sample_game(); 2]));
    }

    #[test]
    fn a_truncated_archive_is_refused() {
        let mut bytes = encode(&sample_game()).repeat(2);
        bytes.pop();

        assert_eq!(decode(&bytes), None);
    }
}
