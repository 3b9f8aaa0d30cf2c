//! Helpers for unit tests.

#[cfg(feature = "gui")]
mod events;
mod random;
#[cfg(feature = "gui")]
mod screens;
#[cfg(feature = "gui")]
mod session;
#[cfg(feature = "gui")]
mod walk;

#[cfg(feature = "gui")]
pub use events::{ai_decided, coach_events, entry, indexed, opened};
pub use random::{five_points, legal_points, strewn};
#[cfg(feature = "gui")]
pub use screens::every_screen;
#[cfg(feature = "gui")]
pub use session::Session;
#[cfg(feature = "gui")]
pub use walk::random_walk;

#[cfg(feature = "gui")]
use crate::game::{Color, Decision, OpeningRule, SeatedGame};
use crate::game::{Game, Point, Rule, Size};

/// Black is to move, and H8 would make two threes.
pub const DOUBLE_THREE: &str = "f8 a1 g8 c1 h6 e1 h7 g1";
/// Black is to move, and D1 would make six in a row.
pub const OVERLINE: &str = "a1 a9 b1 c9 c1 e9 e1 g9 f1 i9";

pub fn point(name: &str) -> Point {
    name.parse().unwrap()
}

/// A freestyle game on 15x15, from points separated by spaces.
pub fn game(moves: &str) -> Game {
    game_under(Rule::Freestyle, moves)
}

pub fn game_under(rule: Rule, moves: &str) -> Game {
    let mut game = Game::with_rule(Size::default(), rule).unwrap();
    for name in moves.split_whitespace() {
        game.play(point(name)).expect(name);
    }
    game
}

/// Reads a point, a colour to take, `more` for the third option, `pass`, or a number of offers.
#[cfg(feature = "gui")]
pub fn decision(word: &str) -> Decision {
    match word {
        "black" => Decision::Take(Color::Black),
        "white" => Decision::Take(Color::White),
        "pass" => Decision::Pass,
        "more" => Decision::ThirdOption,
        _ => match word.parse() {
            Ok(count) => Decision::Count(count),
            Err(_) => Decision::Point(point(word)),
        },
    }
}

/// A renju game on 15x15, from decisions separated by spaces.
#[cfg(feature = "gui")]
pub fn seated_game(opening: OpeningRule, script: &str) -> SeatedGame {
    let mut game = SeatedGame::new(opening, Size::default(), Rule::Renju);
    for word in script.split_whitespace() {
        game.decide(decision(word)).expect(word);
    }
    game
}
