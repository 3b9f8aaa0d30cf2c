//! Puts the live game's result and the advice on it into words.

use std::rc::Rc;

use super::game::{self, point_name};
use super::punctuation::dotted;
use super::{coach, opening, players};
use crate::app::{Advice, LiveGame, Play, Series};
use crate::game::{Outcome, Seat, Threat, ThreatKind};
use crate::i18n::Translations;
use crate::model::Mode;

/// Who is to move, or who has won. A game against the AI is won by "you" or by the AI, and one with
/// swaps or names by a seat.
pub fn status(translations: &Translations, live: &LiveGame) -> Rc<str> {
    let outcome = live.game().outcome();

    match outcome.and_then(Outcome::winner) {
        Some(_) if live.is_lost_to_ai() && live.setup().has_wuzi() => translations.get("ai-wins"),
        Some(winner) if live.setup().mode == Mode::Ai && !live.is_ai(winner) => {
            translations.get("you-win")
        }
        Some(winner) if !live.seating().goes_by_color(live.opening().rule) => {
            let who = players::in_live_game(translations, live, winner);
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

/// How the game ended, and how long it took.
pub fn summary(translations: &Translations, live: &LiveGame, outcome: Outcome) -> Rc<str> {
    let moves = live.game().turns().len();
    let length = translations.fill("move-count", [("count", moves.into())]);

    dotted([Some(ending(translations, live, outcome)), Some(length)])
}

/// Says who has passed, if that was the last move. The board shows no sign of it.
pub fn last_pass(translations: &Translations, live: &LiveGame) -> Option<Rc<str>> {
    let (color, point) = live.game().turns().next_back()?;
    point
        .is_none()
        .then(|| coach::about_color(translations, "passed", color))
}

/// The score of a series, as in "Player 1  2 : 1  Player 2".
pub fn score(translations: &Translations, live: &LiveGame, series: Series) -> Rc<str> {
    let seating = live.seating();
    let seats = Seat::BOTH.map(|player| live.setup().first_seat_of(player));
    let [who, other] = seats.map(|seat| players::in_seat(translations, seat, &seating));
    let [first, second] = Seat::BOTH.map(|player| series.wins(player));
    translations.fill(
        "series-score",
        [
            ("first", first.into()),
            ("second", second.into()),
            ("who", who.into()),
            ("rival", other.into()),
        ],
    )
}

/// What teaching mode says of the most urgent threat on the board, on the player's turn.
pub fn teaching(translations: &Translations, live: &LiveGame) -> Option<Rc<str>> {
    if !live.awaits_player() {
        return None;
    }

    let position = live.game().position();
    let player = live.own_color();
    let [own, other] = [player, player.opponent()].map(|color| position.threats(color));
    let strongest = |threats: &[Threat]| threats.first().map(|threat| threat.kind);

    let key = match (strongest(&own), strongest(&other)) {
        (Some(ThreatKind::Four | ThreatKind::StraightFour), _) => "teach-own-four",
        (_, Some(ThreatKind::StraightFour)) => "teach-open-four",
        (_, Some(ThreatKind::Four)) => "teach-four",
        (Some(ThreatKind::OpenThree), _) => "teach-own-three",
        (None, Some(ThreatKind::OpenThree)) => "teach-three",
        (None, None) => return None,
    };
    Some(coach::about_color(translations, key, player.opponent()))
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
