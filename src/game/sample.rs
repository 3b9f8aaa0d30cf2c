//! A made-up game of any length, for showing or measuring a crowded board.

use super::{Color, Game, Point, Size};

impl Game {
    /// A 15x15 game of this many stones, packed around the centre, in which nobody ever has five.
    pub(crate) fn without_five(stones: usize) -> Game {
        let size = Size::default();
        let mut unplayed: Vec<Point> = size.points().collect();
        unplayed.sort_by_key(|&point| squared_distance(point, size.centre()));

        let mut game = Game::new(size);
        while game.moves().len() < stones {
            let nearest = unplayed
                .iter()
                .position(|&point| pattern_color(point) == game.to_move());
            let Some(index) = nearest else {
                break;
            };

            if game.play(unplayed.remove(index)).is_err() {
                break;
            }
        }

        game
    }
}

fn squared_distance(one: Point, other: Point) -> u8 {
    one.column().abs_diff(other.column()).pow(2) + one.row().abs_diff(other.row()).pow(2)
}

/// The colour of a point in a pattern that has no row longer than two in any direction.
fn pattern_color(point: Point) -> Color {
    Color::from_move_index(usize::from(point.column() / 2 + point.row()))
}
