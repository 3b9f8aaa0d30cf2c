//! Shorthand for unit tests.

#[cfg(feature = "gui")]
mod club_rules;
#[cfg(feature = "gui")]
mod coached;
mod random;
#[cfg(feature = "gui")]
mod screens;
#[cfg(feature = "gui")]
mod session;
#[cfg(feature = "gui")]
mod walk;

pub use random::{five_points, legal_points, strewn};
#[cfg(feature = "gui")]
pub use screens::every_screen;
#[cfg(feature = "gui")]
pub use session::{Session, entry, opened, plan};
#[cfg(feature = "gui")]
pub use walk::random_walk;

use crate::game::{Color, Decision, Game, OpeningRule, Point, Rule, SeatedGame, Size};

pub fn point(name: &str) -> Point {
    name.parse().unwrap()
}

/// A freestyle game on 15x15, from points parted by spaces.
pub fn game(moves: &str) -> Game {
    game_under(Rule::Freestyle, moves)
}

pub fn game_under(rule: Rule, moves: &str) -> Game {
    crate::record::move_text::play(
        moves,
        SeatedGame::new(OpeningRule::Free, Size::default(), rule),
    )
    .unwrap()
    .game()
    .clone()
}

/// Black is to move, and H8 would make two threes.
pub const DOUBLE_THREE: &str = "f8 a1 g8 c1 h6 e1 h7 g1";
/// Black is to move, and D1 would make six in a row.
pub const OVERLINE: &str = "a1 a9 b1 c9 c1 e9 e1 g9 f1 i9";

/// A point, a colour to take, `more` for the third way, or a number of offers.
pub fn decision(word: &str) -> Decision {
    match word {
        "black" => Decision::Take(Color::Black),
        "white" => Decision::Take(Color::White),
        "more" => Decision::ThirdOption,
        _ => word
            .parse()
            .map_or_else(|_| Decision::Point(point(word)), Decision::Count),
    }
}

/// A renju game on 15x15, from decisions parted by spaces.
pub fn seated_game(opening: OpeningRule, script: &str) -> SeatedGame {
    let mut bout = SeatedGame::new(opening, Size::default(), Rule::Renju);
    script
        .split_whitespace()
        .for_each(|word| bout.decide(decision(word)).expect(word));
    bout
}
