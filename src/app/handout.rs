//! A diagram for a handout: black and white, cropped, with a caption and the side to move.

use std::ops::RangeInclusive;

use super::Diagram;
use crate::game::{Color, Point};
use crate::record::to_half_width;

/// A cropped board shows this many lines beyond the outermost stones.
const MARGIN_LINES: u8 = 2;
/// A narrower board would have no room for a caption.
const MIN_LINES: u8 = 7;

/// What the player has chosen in the dialog.
#[derive(Clone, Debug)]
pub struct HandoutOptions {
    pub caption: String,
    /// The first move to number, as it was typed. If it is no number, no move is numbered.
    pub first_move: String,
    pub counts_from_one: bool,
    pub is_cropped: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum HandoutAction {
    CountFromOne(bool),
    Crop(bool),
    Save,
    Copy,
}

#[derive(Clone, Debug)]
pub struct Handout {
    /// It has only stones, numbers and marks.
    pub diagram: Diagram,
    pub columns: RangeInclusive<u8>,
    pub rows: RangeInclusive<u8>,
    pub caption: String,
    /// It is `None` once the game is over.
    pub to_move: Option<Color>,
}

impl Default for HandoutOptions {
    fn default() -> HandoutOptions {
        HandoutOptions {
            caption: String::new(),
            first_move: "1".to_owned(),
            counts_from_one: false,
            is_cropped: true,
        }
    }
}

impl HandoutOptions {
    pub(super) fn handout(&self, shown: Diagram) -> Handout {
        let first_move = to_half_width(&self.first_move)
            .trim()
            .parse()
            .unwrap_or(usize::MAX)
            .max(1);
        let skipped = if self.counts_from_one {
            first_move - 1
        } else {
            0
        };

        let mut diagram = Diagram::new(shown.position);
        diagram.marks = shown.marks;
        for (point, number) in shown.numbers {
            if number >= first_move {
                diagram.numbers.insert(point, number - skipped);
            }
        }

        Handout {
            columns: self.lines_to_show(&diagram, Point::column),
            rows: self.lines_to_show(&diagram, Point::row),
            caption: self.caption.trim().to_owned(),
            to_move: shown.outcome.is_none().then_some(diagram.position.to_move),
            diagram,
        }
    }

    fn lines_to_show(&self, diagram: &Diagram, line_of: fn(Point) -> u8) -> RangeInclusive<u8> {
        let last_line = diagram.position.size.lines() - 1;
        let stones = diagram.position.placed_points().iter().copied();
        let lines = stones
            .chain(diagram.marks.iter().map(|&(point, _)| point))
            .map(line_of);

        let (Some(lowest), Some(highest), true) =
            (lines.clone().min(), lines.max(), self.is_cropped)
        else {
            return 0..=last_line;
        };

        let missing = MIN_LINES.saturating_sub(highest - lowest + 1);
        let margin = MARGIN_LINES.max(missing.div_ceil(2));
        let first = lowest
            .saturating_sub(margin)
            .min((last_line + 1).saturating_sub(MIN_LINES));
        let last = (highest + margin).max(MIN_LINES - 1).min(last_line);
        first..=last
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{game, point};

    fn handout(moves: &str, options: &HandoutOptions) -> Handout {
        let game = game(moves);
        let mut diagram = Diagram::new(game.position().clone());
        diagram.set_moves(game.moves().iter().copied().map(Some));

        options.handout(diagram)
    }

    #[test]
    fn the_board_is_cropped_around_the_stones_but_not_too_far() {
        let lines = |moves| {
            let handout = handout(moves, &HandoutOptions::default());
            (handout.columns, handout.rows)
        };

        assert_eq!(lines("f8 k8"), (3..=12, 4..=10));
        assert_eq!(lines("a15"), (0..=6, 8..=14));
        assert_eq!(lines(""), (0..=14, 0..=14));
    }

    #[test]
    fn the_numbers_start_at_any_move() {
        let numbers = |first_move: &str, counts_from_one| {
            let options = HandoutOptions {
                first_move: first_move.to_owned(),
                counts_from_one,
                ..HandoutOptions::default()
            };
            Vec::from_iter(handout("h8 i9 j10", &options).diagram.numbers)
        };

        assert_eq!(numbers("2", false), [(point("i9"), 2), (point("j10"), 3)]);
        assert_eq!(numbers(" ３", true), [(point("j10"), 1)]);
        assert_eq!(numbers("", false), []);
    }
}
