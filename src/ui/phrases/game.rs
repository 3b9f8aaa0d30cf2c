//! Puts points, moves, rules and results into words.

use std::rc::Rc;

use super::punctuation::dotted;
use crate::app::{Diagram, RuleNotice, RuleNoticeKind};
use crate::game::{Color, OpeningRule, Outcome, Point, Rule, Size, Zone};
use crate::i18n::Translations;
use crate::record::{Move, Winner};

/// A point as the screen writes it, such as "H8".
pub fn point_name(point: Point) -> String {
    point.to_string().to_ascii_uppercase()
}

/// One of two messages, depending on a colour.
pub fn by_color(
    translations: &Translations,
    color: Color,
    black_key: &str,
    white_key: &str,
) -> Rc<str> {
    match color {
        Color::Black => translations.get(black_key),
        Color::White => translations.get(white_key),
    }
}

pub fn color_name(translations: &Translations, color: Color) -> Rc<str> {
    by_color(translations, color, "black", "white")
}

pub fn rule_name(translations: &Translations, rule: Rule) -> Rc<str> {
    translations.get(&format!("rule-{}", rule.name()))
}

/// A few words on what sets a rule apart.
pub fn rule_gist(translations: &Translations, rule: Rule) -> Rc<str> {
    translations.get(&format!("gist-{}", rule.name()))
}

/// A rule in full.
pub fn rule_text(translations: &Translations, rule: Rule) -> Rc<str> {
    translations.get(&format!("rules-{}", rule.name()))
}

pub fn opening_rule_name(translations: &Translations, rule: OpeningRule) -> Rc<str> {
    translations.get(&format!("opening-{}", rule.name()))
}

/// How an opening rule goes, step by step.
pub fn opening_rule_text(translations: &Translations, rule: OpeningRule) -> Rc<str> {
    translations.get(&format!("procedure-{}", rule.name()))
}

/// The rule, the opening rule if there is one, and the board's size.
pub fn kind(translations: &Translations, rule: Rule, opening: OpeningRule, size: Size) -> Rc<str> {
    let opening = (opening != OpeningRule::Free).then(|| opening_rule_name(translations, opening));
    let rules = dotted([Some(rule_name(translations, rule)), opening]);

    translations.fill(
        "game-kind",
        [("rule", rules.into()), ("lines", size.lines().into())],
    )
}

/// Why a stone was refused, or why a row did not win.
pub fn notice(translations: &Translations, notice: &RuleNotice) -> Rc<str> {
    let fill = |key: &str, detail: &str| {
        let point = point_name(notice.point);
        translations.fill(key, [("point", point.into()), ("what", detail.into())])
    };

    match notice.kind {
        RuleNoticeKind::Foul(foul) => fill(&format!("foul-{}", foul.name()), ""),
        RuleNoticeKind::Overline => fill("no-win-by-overline", ""),
        RuleNoticeKind::ClosedFive => fill("no-win-when-closed", ""),
        RuleNoticeKind::OutOfZone(Zone::Outside(side)) => {
            fill("must-be-outside", &side.to_string())
        }
        RuleNoticeKind::OutOfZone(Zone::Within(side @ 2..)) => {
            fill("must-be-within", &side.to_string())
        }
        RuleNoticeKind::OutOfZone(_) => fill("must-be-centre", ""),
        RuleNoticeKind::EnoughOffers => fill("enough-offers", ""),
        RuleNoticeKind::SymmetricTo(twin) => fill("symmetric-offer", &point_name(twin)),
        RuleNoticeKind::ChoiceFirst => fill("choose-first", ""),
        RuleNoticeKind::NotOffered => fill("not-offered", ""),
    }
}

pub fn window_title(translations: &Translations, diagram: &Diagram) -> Rc<str> {
    let state = status(translations, diagram.outcome, diagram.position.to_move);
    translations.fill("window-title", [("state", state.into())])
}

/// Which colour is to move, or which has won.
pub fn status(translations: &Translations, outcome: Option<Outcome>, to_move: Color) -> Rc<str> {
    match outcome.map(Winner::from) {
        None => by_color(translations, to_move, "black-to-move", "white-to-move"),
        Some(Winner::Color(color)) => by_color(translations, color, "black-wins", "white-wins"),
        Some(Winner::Nobody) => translations.get("draw"),
    }
}

/// How a game ended. `player_name` names the player of a colour.
pub fn ending(
    translations: &Translations,
    outcome: Outcome,
    player_name: impl Fn(Color) -> Rc<str>,
) -> Rc<str> {
    let about_loser = |key, loser| translations.fill(key, [("who", player_name(loser).into())]);

    match outcome {
        Outcome::Five(_) => translations.get("five-in-a-row"),
        Outcome::Resigned(loser) => about_loser("resigned", loser),
        Outcome::TimedOut(loser) => about_loser("timed-out", loser),
        Outcome::Draw => translations.get("board-full"),
        Outcome::Agreed => translations.get("agreed"),
        Outcome::BothPassed => translations.get("both-passed"),
    }
}

/// The point of a move, or the word for a pass.
pub fn move_name(translations: &Translations, point: Option<Point>) -> Rc<str> {
    match point {
        Some(point) => point_name(point).into(),
        None => translations.get("pass"),
    }
}

/// A move with its colour and its number, which counts from 1.
pub fn numbered_move(translations: &Translations, number: usize, played: Move) -> Rc<str> {
    about_move(translations, "move-said", number, played)
}

/// Fills in a message that speaks of a move's point, colour and number.
pub(super) fn about_move(
    translations: &Translations,
    key: &str,
    number: usize,
    played: Move,
) -> Rc<str> {
    let point = move_name(translations, played.point);
    let color = color_name(translations, played.color);

    translations.fill(
        key,
        [
            ("point", point.into()),
            ("color", color.into()),
            ("number", number.into()),
        ],
    )
}
