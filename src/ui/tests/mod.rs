//! Tests of the interface together with the app, with no window.

mod animation;
mod browsing;
mod contrast;
mod fit;
mod fonts;
mod keyboard;
mod phrases;
mod pinned;
mod pointer;
mod random_input;
mod typing;

use crate::app::PlayAction;
use crate::game::Game;
use crate::model::Language;
use crate::testing::{Session, every_screen};

const LARGE_WINDOW: [u32; 2] = [1160, 820];
const SMALL_WINDOW: [u32; 2] = [360, 480];

/// The moves of a game that Black can win at h7 or h12.
const ALMOST_WON: &str = "h8 a1 h9 a2 h10 a3 h11 a4";

/// A hot-seat game of 100 moves, which overflows every list.
fn long_game() -> Session {
    let mut session = Session::hot_seat("");
    for &point in Game::without_five(100).moves() {
        session.act(PlayAction::Place(point));
    }

    session
}

/// The first of [`every_screen`] whose name starts with `prefix`.
fn screen_named(prefix: &str) -> Session {
    let mut screens = every_screen(Language::English, LARGE_WINDOW, 1.0);
    let (_, session) = screens.find(|(name, _)| name.starts_with(prefix)).unwrap();
    session
}
