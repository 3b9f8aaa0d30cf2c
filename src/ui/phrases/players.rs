//! Names the players: by colour, by seat, or as "you" and the AI.

use std::rc::Rc;

use super::game::color_name;
use crate::ai::Level;
use crate::app::LiveGame;
use crate::game::{Color, Seat};
use crate::i18n::Translations;
use crate::model::{GameSetup, GameSummary, Mode};

/// A level of the AI, with its name and its number.
pub fn level(translations: &Translations, level: Level) -> Rc<str> {
    let number = level.number();
    let name = translations.fill("level-name", [("level", number.into())]);

    translations.fill(
        "level-long",
        [("name", name.into()), ("level", number.into())],
    )
}

/// The player in a seat, as the start of a sentence. A record from elsewhere has no setup.
pub fn in_seat(translations: &Translations, seat: Seat, setup: Option<GameSetup>) -> Rc<str> {
    translations.get(seat_key(seat, setup))
}

/// The player in a seat, in the middle of a sentence.
pub fn in_seat_mid_sentence(
    translations: &Translations,
    seat: Seat,
    setup: Option<GameSetup>,
) -> Rc<str> {
    translations.get(&format!("{}-within", seat_key(seat, setup)))
}

/// Whoever has a colour in the live game, as the start of a sentence.
pub fn in_live_game(translations: &Translations, live: &LiveGame, color: Color) -> Rc<str> {
    let setup = live.setup();
    if setup.mode == Mode::HotSeat && !live.opening().rule.has_swaps() {
        return color_name(translations, color);
    }

    in_seat(translations, live.opening().seat_of(color), Some(setup))
}

/// Whoever has a colour in a record. A game that was played in Wuzi names the seat, where that says
/// more than the colour.
pub fn in_record(translations: &Translations, summary: &GameSummary, color: Color) -> Rc<str> {
    let Some(setup) = summary.setup else {
        return color_name(translations, color);
    };
    if setup.mode == Mode::HotSeat && !summary.opening.has_swaps() {
        return color_name(translations, color);
    }

    let seat = match color {
        Color::Black => summary.black,
        Color::White => summary.black.other(),
    };
    in_seat(translations, seat, Some(setup))
}

/// Fills in a message that speaks of the player at the screen and of the other one.
pub fn about_both(translations: &Translations, key: &str, live: &LiveGame) -> Rc<str> {
    let who = in_live_game(translations, live, live.own_color());
    let other = in_live_game(translations, live, live.own_color().opponent());

    translations.fill(key, [("who", who.into()), ("other", other.into())])
}

/// The key of the message that names a seat.
pub(super) fn seat_key(seat: Seat, setup: Option<GameSetup>) -> &'static str {
    if let Some(setup) = setup
        && setup.mode == Mode::Ai
    {
        return if setup.is_ai(seat) {
            "seat-ai"
        } else {
            "seat-you"
        };
    }

    match setup.map_or(seat, |setup| setup.first_seat_of(seat)) {
        Seat::First => "seat-first",
        Seat::Second => "seat-second",
    }
}
