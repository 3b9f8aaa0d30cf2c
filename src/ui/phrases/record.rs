//! Describes a saved or opened game.

use std::rc::Rc;

use super::punctuation::dotted;
use super::{game, players};
use crate::game::{Color, Outcome};
use crate::i18n::Translations;
use crate::model::{GameSummary, LibraryEntry, Mode, PlayerResult};
use crate::record::Winner;
use crate::toolkit::label::shortened;

/// Dates are written the same way in every language.
const DATE_FORMAT: &str = "%Y-%m-%d %H:%M";
const MAX_NAME_CHARS: usize = 60;
const MAX_TITLE_CHARS: usize = 120;

/// Who played, with Black first. A record that names nobody gives its own title, if it has one.
pub fn title(translations: &Translations, summary: &GameSummary) -> Option<Rc<str>> {
    match summary.setup() {
        Some(setup)
            if setup.mode == Mode::HotSeat && summary.seating.goes_by_color(summary.opening) =>
        {
            Some(translations.get("to-hot-seat"))
        }
        None if summary.names == [None, None] => {
            Some(shortened(summary.title.as_deref()?, MAX_TITLE_CHARS))
        }
        _ => {
            let black = player_name(translations, summary, Color::Black);
            let white = player_name(translations, summary, Color::White);
            Some(translations.fill("versus", [("black", black.into()), ("white", white.into())]))
        }
    }
}

/// The rule, the opening rule and the board's size.
pub fn kind(translations: &Translations, summary: &GameSummary) -> Rc<str> {
    game::kind(translations, summary.rule, summary.opening, summary.size)
}

pub fn player_result(translations: &Translations, result: PlayerResult) -> Rc<str> {
    translations.get(match result {
        PlayerResult::Won => "won",
        PlayerResult::Drawn => "drawn",
        PlayerResult::Lost => "lost",
        PlayerResult::Unfinished => "unfinished",
    })
}

/// The result as the player sees it, or else who won.
pub fn result(translations: &Translations, summary: &GameSummary) -> Option<Rc<str>> {
    if let Some(result) = summary.result() {
        return Some(player_result(translations, result));
    }

    match summary.winner? {
        Winner::Color(color) => {
            let who = players::in_record(translations, summary, color);
            Some(translations.fill("seat-wins", [("who", who.into())]))
        }
        Winner::Nobody => Some(translations.get("draw")),
    }
}

/// How a game was lost, if the stones do not show it.
pub fn declared_ending(translations: &Translations, summary: &GameSummary) -> Option<Rc<str>> {
    let outcome = summary.declared?;
    if outcome == Outcome::Agreed {
        return None;
    }

    let player_name = |color| players::in_record(translations, summary, color);
    Some(game::ending(translations, outcome, player_name))
}

pub fn date(entry: &LibraryEntry) -> Rc<str> {
    entry.date.strftime(DATE_FORMAT).to_string().into()
}

/// A game of the library, in one line.
pub fn library_entry(translations: &Translations, entry: &LibraryEntry) -> Rc<str> {
    dotted([
        title(translations, &entry.summary),
        result(translations, &entry.summary),
        Some(kind(translations, &entry.summary)),
        Some(date(entry)),
    ])
}

fn player_name(translations: &Translations, summary: &GameSummary, color: Color) -> Rc<str> {
    if summary.setup().is_some()
        && let Some(name) = summary.seating.name(summary.seat_of(color))
    {
        return shortened(name, MAX_NAME_CHARS);
    }

    match summary.setup() {
        Some(setup) if setup.is_ai(summary.seat_of(color)) => {
            translations.fill("ai-at-level", [("level", setup.level.number().into())])
        }
        Some(_) if summary.own_color() == Some(color) => translations.get("you"),
        Some(_) => players::in_record(translations, summary, color),
        None => match &summary.names[color as usize] {
            Some(name) => shortened(name, MAX_NAME_CHARS),
            None => game::color_name(translations, color),
        },
    }
}
