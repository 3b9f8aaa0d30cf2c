//! What only a screen reader says.

use std::rc::Rc;

use super::game::{self, point_name};
use super::{opening, play, record, toasts};
use crate::app::{App, Diagram, Library, Play, Tab};
use crate::game::Point;
use crate::i18n::{Translations, join_sentences};
use crate::record::Move;

/// A point of the board, and what is on it.
pub fn point(translations: &Translations, diagram: &Diagram, point: Point) -> Rc<str> {
    if let Some(color) = diagram.position.stone(point) {
        let played = Move {
            color,
            point: Some(point),
        };
        return match diagram.numbers.get(&point) {
            Some(&number) => game::about_move(translations, "point-stone", number, played),
            None => game::about_move(translations, "point-set-up", 0, played),
        };
    }

    let name = point_name(point);
    if let Some(index) = diagram.offers.iter().position(|&offer| offer == point) {
        let letter = opening::offer_letter(index);
        translations.fill(
            "point-offer",
            [("point", name.into()), ("letter", letter.into())],
        )
    } else if diagram.forbidden.contains(&point) {
        translations.fill("point-forbidden", [("point", name.into())])
    } else {
        translations.fill("point-empty", [("point", name.into())])
    }
}

/// What is read out when the screen changes: the last thing that happened, and how things stand.
pub fn screen(translations: &Translations, app: &App, diagram: &Diagram) -> Rc<str> {
    if let Some(toast) = app.toast()
        && !toast.is_lasting()
    {
        return toasts::text(translations, toast);
    }
    if app.tab() == Tab::Library {
        return selected_game(translations, app.library());
    }

    let event = last_event(translations, app.tab(), diagram);
    let status = match app.notice() {
        Some(notice) => game::notice(translations, notice),
        None if app.tab() == Tab::Play => play_status(translations, app.play()),
        None => game::status(translations, diagram.outcome, diagram.position.to_move),
    };

    translations.fill(
        "two-sentences",
        [("first", event.into()), ("second", status.into())],
    )
}

fn selected_game(translations: &Translations, library: &Library) -> Rc<str> {
    match library.row(library.selected()) {
        Some(entry) => record::library_entry(translations, entry),
        None => translations.get("tab-games"),
    }
}

fn last_event(translations: &Translations, tab: Tab, diagram: &Diagram) -> Rc<str> {
    if let Some(outcome) = diagram.outcome
        && outcome.is_declared()
    {
        let player_name = |color| game::color_name(translations, color);
        return game::ending(translations, outcome, player_name);
    }

    if let Some(point) = diagram.last
        && let Some(color) = diagram.position.stone(point)
        && let Some(&number) = diagram.numbers.get(&point)
    {
        let played = Move {
            color,
            point: Some(point),
        };
        return game::numbered_move(translations, number, played);
    }

    match tab {
        Tab::Play => translations.get("new-game"),
        _ => translations.get("tab-review"),
    }
}

fn play_status(translations: &Translations, play: &Play) -> Rc<str> {
    let live = play.live();

    if let Some(advice) = play::advice(translations, play) {
        return advice;
    }
    if live.is_paused() {
        return translations.get("paused-text");
    }
    if let Some(prompt) = opening::prompt(translations, live) {
        return prompt.instruction;
    }

    let choice = opening::recent_choice(translations, live);
    let status = play::status(translations, live);
    let pass = play::last_pass(translations, live);
    join_sentences(choice.into_iter().chain(pass).chain([status]))
}
