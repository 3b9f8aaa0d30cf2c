//! Puts the live game's result and the advice on it into words.

use std::rc::Rc;

use super::game::{self, point_name};
use super::{coach, opening, players};
use crate::app::{Advice, LiveGame, Play};
use crate::game::{Color, Outcome};
use crate::i18n::Translations;
use crate::model::Mode;

/// Who is to move, or who has won. A game against the AI is won by "you" or by the AI, and one with
/// swaps by a seat.
pub fn status(translations: &Translations, live: &LiveGame) -> Rc<str> {
    let outcome = live.game().outcome();

    match outcome.and_then(Outcome::winner) {
        Some(winner) if live.is_ai(winner) => translations.get("ai-wins"),
        Some(_) if live.setup().mode == Mode::Ai => translations.get("you-win"),
        Some(winner) if live.opening().rule.has_swaps() => {
            let who = players::in_seat(translations, live.opening().seat_of(winner), None);
            translations.fill("seat-wins", [("who", who.into())])
        }
        _ => game::status(translations, outcome, live.game().to_move()),
    }
}

/// How the live game ended.
pub fn ending(translations: &Translations, live: &LiveGame, outcome: Outcome) -> Rc<str> {
    let player_name = |color| players::in_live_game(translations, live, color);
    game::ending(translations, outcome, player_name)
}

/// How many stones of a colour are on the board.
pub fn count_stones(live: &LiveGame, color: Color) -> usize {
    let stones = live.game().position().stones();
    stones.filter(|&(_, stone)| stone == color).count()
}

/// That number of stones, in words.
pub fn stone_count(translations: &Translations, live: &LiveGame, color: Color) -> Rc<str> {
    translations.fill("stones", [("count", count_stones(live, color).into())])
}

/// The numbers of stones of both colours, in words.
pub fn stone_counts(translations: &Translations, live: &LiveGame) -> Rc<str> {
    let black = stone_count(translations, live, Color::Black);
    let white = stone_count(translations, live, Color::White);

    translations.fill(
        "stone-counts",
        [("black", black.into()), ("white", white.into())],
    )
}

/// The hint, the answer to an offer of a draw, or the warning after a losing move.
pub fn advice(translations: &Translations, play: &Play) -> Option<Rc<str>> {
    let live = play.live();

    let text = match play.advice()? {
        Advice::Checking(..) => return None,
        Advice::HintWanted => translations.get("seeking-hint"),
        Advice::OpeningHint(decision) => {
            opening::hint(translations, *decision, live.opening().next_kind())
        }
        Advice::DrawOffered => translations.get("draw-offered"),
        Advice::DrawDeclined => translations.get("draw-declined"),
        Advice::Hint(hint) => coach::hint(translations, hint, live.game().to_move()),
        Advice::Losing(point, flaw) => {
            let phrase = coach::flaw(translations, flaw, live.game().stone(*point)?);
            let point = point_name(*point);
            translations.fill(
                "losing-move",
                [("point", point.into()), ("phrase", phrase.into())],
            )
        }
    };

    Some(text)
}
