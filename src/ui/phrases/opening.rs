//! Puts the steps of an opening rule into words.

use std::rc::Rc;

use super::game::{by_color, color_name, point_name};
use super::players;
use crate::app::LiveGame;
use crate::game::{
    Color, Decision, DecisionKind, NamedOpening, Opening, OpeningRule, PastDecision, Seat,
    ThirdOption, Zone,
};
use crate::i18n::{Translations, Value, join_sentences};
use crate::model::Seating;

/// What an opening rule asks for next.
pub struct Prompt {
    /// Who is to decide what, after any news of the last choice.
    pub instruction: Rc<str>,
    /// A remark that helps with the decision.
    pub tip: Rc<str>,
}

/// The letter of the offer with this index.
pub fn offer_letter(index: usize) -> String {
    ('A'..='Z').nth(index).unwrap_or('?').to_string()
}

/// The name of one of the 26 openings.
pub fn name(translations: &Translations, opening: NamedOpening) -> Rc<str> {
    let key = if opening.is_direct {
        "direct-opening"
    } else {
        "indirect-opening"
    };
    translations.fill(key, [("number", opening.number.into())])
}

/// A colour as something to choose.
pub fn color_option(translations: &Translations, color: Color) -> Rc<str> {
    by_color(translations, color, "take-black", "take-white")
}

/// The option that a choice has besides the two colours.
pub fn third_option(translations: &Translations, kind: Option<DecisionKind>) -> Rc<str> {
    match kind {
        Some(DecisionKind::Choose(Some(ThirdOption::TenOffers))) => translations.get("offer-ten"),
        _ => translations.get("add-two"),
    }
}

/// A hint that suggests `decision` for a step of this kind.
pub fn hint(
    translations: &Translations,
    decision: Decision,
    kind: Option<DecisionKind>,
) -> Rc<str> {
    let what = match decision {
        Decision::Point(point) => point_name(point).into(),
        Decision::Take(color) => color_option(translations, color),
        Decision::ThirdOption => third_option(translations, kind),
        Decision::Count(count) => count.to_string().into(),
        Decision::Pass => translations.get("pass"),
    };

    translations.fill("suggestion", [("what", what.into())])
}

/// What the opening asks for next, or `None` if it has nothing more to ask.
pub fn prompt(translations: &Translations, live: &LiveGame) -> Option<Prompt> {
    let opening = live.opening();
    let seat = live.seated_game().decider()?;
    let kind = opening.next_kind()?;
    let seating = &live.seating();
    let to_move = opening.position().to_move;

    let who = players::in_live_game(translations, live, opening.color_of(seat));
    let other = players::in_seat_mid_sentence(translations, seat.other(), seating);
    let stone = by_color(translations, to_move, "black-stone", "white-stone");
    let color = color_name(translations, to_move);
    let (instruction_key, number) = if live.awaits_confirmation() {
        ("duty-confirm", 0)
    } else {
        instruction_key_and_number(opening, kind)
    };

    // The instruction and the tip may both use any of these variables.
    let [instruction, tip] = [instruction_key, tip_key(opening, kind)].map(|key| {
        let variables = [
            ("who", who.clone().into()),
            ("other", other.clone().into()),
            ("stone", stone.clone().into()),
            ("color", color.clone().into()),
            ("count", opening.offers_wanted().into()),
            ("number", number.into()),
            ("person", players::seat_key(seat, seating.setup).into()),
        ];
        translations.fill(key, variables)
    });

    let news = recent_choice(translations, live);
    let instruction = join_sentences(news.into_iter().chain([instruction]));
    Some(Prompt { instruction, tip })
}

/// What the other player has just chosen, so that a swap does not pass unnoticed.
pub fn recent_choice(translations: &Translations, live: &LiveGame) -> Option<Rc<str>> {
    let past = live.seated_game().last_opposing_choice()?;
    let seating = &live.seating();

    // The choice that ends the opening also says which colour is left for the other player.
    if let Decision::Take(color) = past.decision
        && live.opening().next_kind().is_none()
    {
        let other = players::in_seat_mid_sentence(translations, past.seat.other(), seating);
        let variables = [
            (
                "who",
                players::in_seat(translations, past.seat, seating).into(),
            ),
            ("what", color_option(translations, color).into()),
            ("left", color_option(translations, color.opponent()).into()),
            ("other", other.into()),
        ];
        return Some(translations.fill("deed-took-and-left", variables));
    }

    past_decision(translations, past, seating)
}

/// All that was decided with the stone of this number, and before the next stone.
pub fn decisions_at_stone(
    translations: &Translations,
    history: &[PastDecision],
    stone: usize,
    seating: &Seating,
) -> Rc<str> {
    let mut sentences = Vec::new();
    let mut offered_by = None;
    let mut offers = Vec::new();

    for &past in history {
        if past.stones_before + usize::from(past.places_stone) != stone {
            continue;
        }

        sentences.extend(past_decision(translations, past, seating));
        if past.kind == DecisionKind::Offer
            && !past.places_stone
            && let Decision::Point(point) = past.decision
        {
            offered_by.get_or_insert(past.seat);
            offers.push(point_name(point));
        }
    }

    if let Some(seat) = offered_by {
        let points = offers.join(", ");
        sentences.push(about_seat(
            translations,
            "deed-offered",
            seat,
            seating,
            points.into(),
        ));
    }

    join_sentences(sentences)
}

/// A decision as a sentence. A plain stone or a single offer gives `None`.
pub(super) fn past_decision(
    translations: &Translations,
    past: PastDecision,
    seating: &Seating,
) -> Option<Rc<str>> {
    let (key, what) = match (past.kind, past.decision) {
        (DecisionKind::Keep, Decision::Point(point)) => ("deed-kept", point_name(point).into()),
        (_, Decision::Take(color)) => ("deed-took", color_option(translations, color).into()),
        (DecisionKind::Choose(Some(ThirdOption::TwoStones)), _) => ("deed-two-stones", "".into()),
        (DecisionKind::Choose(_), _) => ("deed-ten-offers", "".into()),
        (DecisionKind::Count, Decision::Count(count)) => ("deed-count", count.into()),
        _ => return None,
    };

    Some(about_seat(translations, key, past.seat, seating, what))
}

/// Fills in a message that says what the player in a seat did.
fn about_seat(
    translations: &Translations,
    key: &str,
    seat: Seat,
    seating: &Seating,
    what: Value,
) -> Rc<str> {
    let who = players::in_seat(translations, seat, seating);
    translations.fill(key, [("who", who.into()), ("what", what)])
}

/// The number is the one that the message mentions: that of a stone or an offer, or a zone's side.
fn instruction_key_and_number(opening: &Opening, kind: DecisionKind) -> (&'static str, usize) {
    let stones = opening.position().placed_points().len();
    let is_swap2 = opening.rule == OpeningRule::Swap2;

    match kind {
        DecisionKind::Stone(_) if is_swap2 && stones < 3 => ("duty-three-stones", stones + 1),
        DecisionKind::Stone(_) if is_swap2 => ("duty-two-stones", stones - 2),
        DecisionKind::Stone(Zone::Anywhere) => ("duty-stone", 0),
        DecisionKind::Stone(Zone::Within(1)) => ("duty-centre", 0),
        DecisionKind::Stone(Zone::Within(side)) => ("duty-within", side.into()),
        DecisionKind::Stone(Zone::Outside(side)) => ("duty-outside", side.into()),
        DecisionKind::Choose(None) => ("duty-choose", 0),
        DecisionKind::Choose(Some(ThirdOption::TwoStones)) => ("duty-choose-or-add", 0),
        DecisionKind::Choose(Some(ThirdOption::TenOffers)) => ("duty-choose-or-offer", 0),
        DecisionKind::Count => ("duty-count", 0),
        DecisionKind::Offer if opening.offers_wanted() == 1 => ("duty-stone", 0),
        DecisionKind::Offer => ("duty-offer", opening.offers().len() + 1),
        DecisionKind::Keep => ("duty-keep", 0),
    }
}

fn tip_key(opening: &Opening, kind: DecisionKind) -> &'static str {
    match kind {
        DecisionKind::Stone(_) if opening.has_choice_ahead() => "tip-even",
        DecisionKind::Stone(_) if opening.rule.has_offers() => "tip-offers-next",
        DecisionKind::Stone(_) => "tip-pro",
        DecisionKind::Choose(_) => "tip-choose",
        DecisionKind::Count => "tip-count",
        DecisionKind::Offer if opening.offers_wanted() == 1 => "tip-lone-offer",
        DecisionKind::Offer => "tip-offer",
        DecisionKind::Keep => "tip-keep",
    }
}
