//! Reads `.pos`, the binary format of a single 15x15 game.
//!
//! One byte counts the moves. Each move is then one byte: fifteen times the row from the top, plus
//! the column. The format has no signature, so only a file that is flawless is taken for one.

use super::RecordError;
use super::move_text::Moves;
use super::reader::Reader;
use crate::game::Size;

const PASS: u8 = 0xf0;

/// The moves, if the count matches the length and each move is on a free point.
pub fn parse(bytes: &[u8]) -> Option<Moves> {
    let (&count, codes) = bytes.split_first()?;
    if codes.is_empty() || codes.len() != usize::from(count) {
        return None;
    }

    let size = Size::default();
    let mut moves = Vec::new();
    for &code in codes {
        if code == PASS {
            moves.push(None);
            continue;
        }

        let point = size.point_from_top(code % size.lines(), code / size.lines())?;
        if moves.contains(&Some(point)) {
            return None;
        }
        moves.push(Some(point));
    }

    Some(moves)
}

/// Whether no text could start with this file's first byte.
pub fn starts_unlike_text(bytes: &[u8]) -> bool {
    bytes
        .first()
        .is_some_and(|byte| byte.is_ascii_control() && !byte.is_ascii_whitespace())
}

pub fn read(moves: &Moves, reader: &mut Reader) -> Result<(), RecordError> {
    reader.add_game_from_moves(reader.new_record(Some(Size::default()), None), moves)
}
