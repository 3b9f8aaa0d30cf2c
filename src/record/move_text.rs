//! Move lists as players type them: `h8i9j10`, or `1. H8, 2. I9`.

use crate::game::{Game, MoveError, ParsePointError, Point};

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveTextError {
    #[error("move {number}: {cause}")]
    Unreadable { number: usize, cause: ParsePointError },
    #[error("move {number} ({point}) cannot be played on {lines}x{lines}: {cause}; correct or remove it")]
    Illegal { number: usize, point: Point, lines: u8, cause: MoveError },
}

impl MoveTextError {
    /// Of the move, from 1.
    pub fn number(&self) -> usize {
        let (MoveTextError::Unreadable { number, .. } | MoveTextError::Illegal { number, .. }) = self;
        *number
    }
}

/// Plays the moves in an empty game.
pub fn play(text: &str, mut game: Game) -> Result<Game, MoveTextError> {
    let lines = game.size().lines();
    for (point, number) in read(text)?.into_iter().zip(1..) {
        game.play(point).map_err(|cause| MoveTextError::Illegal { number, point, lines, cause })?;
    }
    Ok(game)
}

pub fn read(text: &str) -> Result<Vec<Point>, MoveTextError> {
    let text: String = text.chars().map(to_half_width).collect();
    let (mut points, mut rest) = (Vec::new(), text.trim_start_matches(is_separator));
    while !rest.is_empty() {
        let number = points.len() + 1;
        let (word, after) = split_word(rest);
        // A bare number is skipped only if it counts the moves or their pairs, so "h8 9" is not read as one move.
        let counts_moves =
            word.parse().is_ok_and(|n: usize| (n == number || n == number.div_ceil(2)) && !after.is_empty());
        if !counts_moves {
            points.push(word.parse().map_err(|cause| MoveTextError::Unreadable { number, cause })?);
        }
        rest = after.trim_start_matches(is_separator);
    }
    Ok(points)
}

/// A word runs to the end of its first number, or to a separator.
fn split_word(text: &str) -> (&str, &str) {
    let digits = text.trim_start_matches(|c: char| !c.is_ascii_digit() && !is_separator(c));
    let after = digits.trim_start_matches(|c: char| c.is_ascii_digit());
    text.split_at(text.len() - after.len())
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || ",;.、。".contains(c)
}

/// A Chinese input method types letters, digits and punctuation at full width.
fn to_half_width(c: char) -> char {
    match c {
        '！'..='～' => char::from_u32(c as u32 - '！' as u32 + '!' as u32).unwrap_or(c),
        _ => c,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read_back(text: &str) -> Result<String, String> {
        let game = play(text, Game::new(crate::game::Size::default())).map_err(|error| error.to_string())?;
        Ok(game.moves().iter().map(Point::to_string).collect())
    }

    #[test]
    fn every_way_of_typing_gives_the_same_game() {
        for text in ["h8i9j10", " H8, I9;J10\r\n", "1. h8 2. i9 3. j10", "1.h8 i9 2.j10", "Ｈ８，ｉ９、ｊ１０"]
        {
            assert_eq!(read_back(text).as_deref(), Ok("h8i9j10"), "{text}");
        }
    }

    #[test]
    fn errors_name_the_move_and_the_cause() {
        for (text, expected) in [
            ("h8h8", "move 2 (h8) cannot be played on 15x15: that point is taken"),
            ("h8 z9", "move 2 (z9) cannot be played on 15x15: it is off the board"),
            ("h8 hello", "move 2: \"hello\" is not a point"),
            ("h8 9 i9", "move 2: \"9\" is not a point"),
            ("h8 2", "move 2: \"2\" is not a point"),
            ("a1b1a2b2a3b3a4b4a5b5", "move 10 (b5) cannot be played on 15x15: the game is already over"),
        ] {
            let error = read_back(text).unwrap_err();
            assert!(error.starts_with(expected), "{error}");
        }
    }
}
