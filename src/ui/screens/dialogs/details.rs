//! The dialog with all that is known about the record, most of which can be edited there.

use std::rc::Rc;

use encoding_rs::Encoding;
use strum::IntoEnumIterator;

use super::frame::{page, scrolling_body};
use super::names::{self, CAPTION_WIDTH};
use crate::app::{Detail, OpenDocument, Review, ReviewAction, TextTarget, WritingAction};
use crate::game::{Color, NodeId, Rule};
use crate::model::{GameSummary, Seating};
use crate::record::Winner;
use crate::toolkit::field::Field;
use crate::toolkit::label::{BODY, CAPTION, shortened};
use crate::toolkit::widgets::{label, paragraph};
use crate::ui::node::{ChoiceOption, Node};
use crate::ui::phrases;
use crate::ui::phrases::punctuation::dotted;
use crate::ui::screens::context::ViewContext;

const NOTES_HEIGHT: f32 = 76.0;

/// The encodings of the languages in which most records are written, each after its usual name.
const ENCODINGS: [(&str, &Encoding); 7] = [
    ("UTF-8", encoding_rs::UTF_8),
    ("GBK", encoding_rs::GBK),
    ("Big5", encoding_rs::BIG5),
    ("Shift-JIS", encoding_rs::SHIFT_JIS),
    ("EUC-KR", encoding_rs::EUC_KR),
    ("CP1251", encoding_rs::WINDOWS_1251),
    ("CP1252", encoding_rs::WINDOWS_1252),
];
const ENCODINGS_PER_ROW: usize = 4;

pub fn view(review: &Review, cx: &ViewContext) -> Node {
    let record = cx.reviewed_record;
    let writable = Detail::iter().filter(|&detail| review.can_write(detail, record));
    let mut fields = Node::column(6.0, writable.map(|detail| detail_field(detail, cx)));

    let setup = match review.document() {
        Some(_) => Seating::read(record).setup,
        None => Some(cx.live_setup()),
    };
    if let Some(setup) = setup {
        let names = names::fields(setup, record, TextTarget::SeatName, cx);
        fields.children.splice(1..1, names);
    }

    let mut parts = vec![fields, facts(review, cx)];
    if !review.has_own_result(record) {
        parts.push(result_choice(cx));
    }
    if let Some(document) = review.document() {
        parts.extend(rule_choice(document, cx));
        parts.extend(encoding_choice(document, cx));
    }

    page("details", scrolling_body(parts), cx)
}

fn detail_field(detail: Detail, cx: &ViewContext) -> Node {
    let key = match detail {
        Detail::Name => "name",
        Detail::Black => "black",
        Detail::White => "white",
        Detail::Event => "event",
        Detail::Date => "date",
        Detail::Place => "place",
        Detail::Notes => "notes",
    };
    let target = TextTarget::Detail(detail);
    let text = cx
        .reviewed_record
        .written_text(NodeId::ROOT, detail.property());

    let field = match detail {
        Detail::Notes => cx
            .text_field(key, target, &text, Field::multiline)
            .height(NOTES_HEIGHT),
        _ => cx.text_field(key, target, &text, Field::single_line),
    };
    Node::row(
        8.0,
        [label(cx.text(key), CAPTION).width(CAPTION_WIDTH), field],
    )
}

fn result_choice(cx: &ViewContext) -> Node {
    let stated = cx.reviewed_record.stated_winner();
    let option = |key, winner| {
        ChoiceOption::new(
            cx.text(key),
            winner == stated,
            WritingAction::SetWinner(winner),
        )
    };

    let options = [
        option("black", Some(Winner::Color(Color::Black))),
        option("white", Some(Winner::Color(Color::White))),
        option("drawn", Some(Winner::Nobody)),
        option("winner-unknown", None),
    ];
    cx.choice("winner", options).captioned()
}

/// What the record says beside the fields.
fn facts(review: &Review, cx: &ViewContext) -> Node {
    let translations = cx.translations;
    let record = cx.reviewed_record;
    let summary = GameSummary::from_record(record);

    // A game that was played in Wuzi names its players in one line, from its setup.
    let is_own_game = summary.setup().is_some();
    let mut lines = Vec::new();

    if !review.can_write(Detail::Date, record)
        && let Some(date) = record.root_excerpt(Detail::Date.property())
    {
        let max_chars = TextTarget::Detail(Detail::Date).max_chars();
        lines.push(fact("date", shortened(&date, max_chars), cx));
    }
    if is_own_game && let Some(players) = phrases::record::title(translations, &summary) {
        lines.push(fact("opponent", players, cx));
    }
    lines.push(fact(
        "rule",
        phrases::record::kind(translations, &summary),
        cx,
    ));
    if let Some(opening) = record.opening_name(record.main_line_end(NodeId::ROOT)) {
        lines.push(fact(
            "opening",
            phrases::opening::name(translations, opening),
            cx,
        ));
    }
    if let Some(result) = phrases::record::result(translations, &summary) {
        let ending = phrases::record::declared_ending(translations, &summary);
        lines.push(fact("result", dotted([Some(result), ending]), cx));
    }
    if let Some(file_name) = review.document().and_then(|document| document.file_name()) {
        lines.push(fact("file", file_name.into(), cx));
    }

    Node::column(4.0, lines)
}

/// It is `None` if the record can have no other rule.
fn rule_choice(document: &OpenDocument, cx: &ViewContext) -> Option<Node> {
    let chosen = cx.reviewed_record.rule;
    if !Rule::iter().any(|rule| rule != chosen && document.can_have_rule(rule)) {
        return None;
    }

    let options = Rule::iter().map(|rule| {
        let name = phrases::game::rule_name(cx.translations, rule);
        ChoiceOption::new(name, rule == chosen, ReviewAction::SetRule(rule))
            .enabled(document.can_have_rule(rule))
    });
    Some(cx.choice("rule", options).captioned())
}

/// It is `None` unless the record came from a file that can be read again.
fn encoding_choice(document: &OpenDocument, cx: &ViewContext) -> Option<Node> {
    let source = document.source()?;
    if source.is_standard_input() {
        return None;
    }

    let chosen = source.options.encoding;
    let option = |name, encoding| {
        ChoiceOption::new(
            name,
            encoding == chosen,
            ReviewAction::SetEncoding(encoding),
        )
    };

    let mut options = vec![option(cx.text("encoding-automatic"), None)];
    for (name, encoding) in ENCODINGS {
        options.push(option(name.into(), Some(encoding)));
    }
    Some(
        cx.choice("encoding", options)
            .captioned_grid(ENCODINGS_PER_ROW),
    )
}

fn fact(name_key: &str, value: Rc<str>, cx: &ViewContext) -> Node {
    let name = label(cx.text(name_key), CAPTION).width(CAPTION_WIDTH);
    Node::row(8.0, [name, paragraph(value, BODY)])
}
