use super::{Color, Game, Point, Size};

impl Game {
    /// A 15x15 game of so many stones, packed around the centre, in which nobody ever has five.
    pub(crate) fn without_five(stones: usize) -> Game {
        let (size, mut game) = (Size::default(), Game::new(Size::default()));
        let centre = size.centre();
        let mut points: Vec<Point> = size.points().collect();
        points.sort_by_key(|at| {
            at.column().abs_diff(centre.column()).pow(2) + at.row().abs_diff(centre.row()).pow(2)
        });
        // In this pattern no row in any direction is longer than two.
        let color = |at: &Point| Color::of_move(usize::from(at.column() / 2 + at.row()));
        while let Some(index) = points.iter().position(|at| color(at) == game.to_move()) {
            if game.moves().len() == stones || game.play(points.remove(index)).is_err() {
                break;
            }
        }
        game
    }
}
