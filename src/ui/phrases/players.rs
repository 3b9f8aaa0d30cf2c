//! Names the players: by colour, by seat, or as "you" and the AI.

use std::rc::Rc;

use super::game::color_name;
use crate::ai::Level;
use crate::app::LiveGame;
use crate::game::{Color, Seat};
use crate::i18n::Translations;
use crate::model::{GameSetup, GameSummary, Mode, Seating};
use crate::toolkit::label::shortened;

/// A longer name would push the rest of a sentence out of its card.
const MAX_NAME_CHARS: usize = 20;

/// A level of the AI, with its name and its number.
pub fn level(translations: &Translations, level: Level) -> Rc<str> {
    let number = level.number();
    let name = translations.fill("level-name", [("level", number.into())]);

    translations.fill(
        "level-long",
        [("name", name.into()), ("level", number.into())],
    )
}

/// The player in a seat, as the start of a sentence.
pub fn in_seat(translations: &Translations, seat: Seat, seating: &Seating) -> Rc<str> {
    name_for_sentences(seat, seating)
        .unwrap_or_else(|| translations.get(seat_key(seat, seating.setup)))
}

/// The player in a seat, in the middle of a sentence.
pub fn in_seat_mid_sentence(translations: &Translations, seat: Seat, seating: &Seating) -> Rc<str> {
    let key = format!("{}-within", seat_key(seat, seating.setup));
    name_for_sentences(seat, seating).unwrap_or_else(|| translations.get(&key))
}

/// The name that a seat was given, if it was given one.
pub fn given_name(seat: Seat, seating: &Seating) -> Option<Rc<str>> {
    Some(shortened(seating.name(seat)?, MAX_NAME_CHARS))
}

/// The player who faces the AI stays "you" in a sentence, and a program that plays itself needs
/// its seat's number.
fn name_for_sentences(seat: Seat, seating: &Seating) -> Option<Rc<str>> {
    let is_self_play = seating.setup.is_some_and(GameSetup::is_self_play);
    if is_self_play || seat_key(seat, seating.setup) == "seat-you" {
        return None;
    }

    given_name(seat, seating)
}

/// Whoever has a colour in the live game, as the start of a sentence.
pub fn in_live_game(translations: &Translations, live: &LiveGame, color: Color) -> Rc<str> {
    let seating = live.seating();
    if seating.goes_by_color(live.opening().rule) {
        return color_name(translations, color);
    }

    in_seat(translations, live.opening().seat_of(color), &seating)
}

/// Whoever has a colour in a record. A game that was played in Wuzi names the seat, where that says
/// more than the colour.
pub fn in_record(translations: &Translations, summary: &GameSummary, color: Color) -> Rc<str> {
    if summary.seating.goes_by_color(summary.opening) {
        return color_name(translations, color);
    }

    in_seat(translations, summary.seat_of(color), &summary.seating)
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

    if setup.is_some_and(|setup| setup.mode == Mode::Watch && !setup.is_self_play()) {
        return "seat-ai";
    }

    match setup.map_or(seat, |setup| setup.first_seat_of(seat)) {
        Seat::First => "seat-first",
        Seat::Second => "seat-second",
    }
}
