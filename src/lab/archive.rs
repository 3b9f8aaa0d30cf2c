//! Self-play games, at two bytes a move.
//!
//! A game is four bytes (its size, the length of its opening, its number of moves, and 0, 1 or 2 for a win by Black, a
//! win by White or a draw), and then a little-endian word for each move: `(row * size + column) * 128 + chances * 127`.

use std::path::Path;

use crate::ai::training::PlayedGame;
use crate::cli::CliError;
use crate::game::{Color, Point, Size};

pub const MAX_MOVES: usize = 160;

pub fn write(game: &PlayedGame) -> Vec<u8> {
    let lines = game.size.lines();
    let header = [
        lines,
        game.opening as u8,
        game.moves.len() as u8,
        game.winner.map_or(2, |winner| winner as u8),
    ];
    let word = |&(point, chances): &(Point, f32)| {
        (u16::from(point.row()) * u16::from(lines) + u16::from(point.column())) * 128
            + (chances * 127.0).round() as u16
    };
    header
        .into_iter()
        .chain(game.moves.iter().map(word).flat_map(u16::to_le_bytes))
        .collect()
}

pub fn load(path: &Path) -> Result<Vec<PlayedGame>, CliError> {
    let bytes = std::fs::read(path).map_err(CliError::using(path))?;
    read(&bytes).ok_or_else(|| CliError::Other(format!("{path:?} is not an archive of games")))
}

fn read(mut bytes: &[u8]) -> Option<Vec<PlayedGame>> {
    let mut games = Vec::new();
    while !bytes.is_empty() {
        let (&[lines, opening, length, winner], rest) = bytes.split_first_chunk()?;
        let (size, words);
        (size, (words, bytes)) = (
            Size::new(lines)?,
            rest.split_at_checked(2 * usize::from(length))?,
        );
        let mut taken = vec![false; size.area()];
        let moves = words.as_chunks().0.iter().map(|&word| {
            let (index, chances) = (
                u16::from_le_bytes(word) / 128,
                f32::from(word[0] % 128) / 127.0,
            );
            let point = Point::new(
                (index % u16::from(lines)) as u8,
                (index / u16::from(lines)) as u8,
            );
            (!std::mem::replace(taken.get_mut(usize::from(index))?, true))
                .then_some((point, chances))
        });
        let winner = *[Some(Color::Black), Some(Color::White), None].get(usize::from(winner))?;
        games.push(PlayedGame {
            size,
            opening: opening.into(),
            moves: moves.collect::<Option<_>>()?,
            winner,
        });
    }
    Some(games)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::point;

    #[test]
    fn games_come_back_and_a_cut_archive_is_refused() {
        let moves = vec![
            (point("v22"), 1.0),
            (point("a1"), 0.0),
            (point("c7"), 64.0 / 127.0),
        ];
        let game = PlayedGame {
            size: Size::new(22).unwrap(),
            opening: 1,
            moves,
            winner: Some(Color::White),
        };
        let bytes = write(&game).repeat(2);
        assert_eq!(read(&bytes), Some(vec![game; 2]));
        assert_eq!(read(&bytes[..bytes.len() - 1]), None);
    }
}
