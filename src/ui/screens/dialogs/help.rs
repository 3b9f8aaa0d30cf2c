//! The dialog that explains the rules, the keys and the opening rules.

use strum::IntoEnumIterator;

use super::frame::{page, scrolling_body};
use crate::game::{OpeningRule, Rule};
use crate::toolkit::label::{BODY, STRONG, TextColor, TextStyle};
use crate::toolkit::widgets::{keycap, label, paragraph};
use crate::ui::node::Node;
use crate::ui::phrases;
use crate::ui::phrases::punctuation::shortcut;
use crate::ui::screens::context::ViewContext;

const TEXT: TextStyle = BODY;

pub fn view(cx: &ViewContext) -> Node {
    let openings = OpeningRule::iter().map(|rule| opening_rule(rule, cx));
    let sections = [
        section("rules", rules(cx), cx),
        section("keys", keys(cx), cx),
        section("opening", openings, cx),
    ];

    page("help", scrolling_body(sections), cx)
}

fn section(title_key: &str, parts: impl IntoIterator<Item = Node>, cx: &ViewContext) -> Node {
    Node::column(5.0, [label(cx.text(title_key), STRONG)]).with_all(parts)
}

fn rules(cx: &ViewContext) -> Vec<Node> {
    let mut paragraphs = vec![paragraph(cx.text("rules-text"), TEXT)];
    for rule in Rule::iter() {
        paragraphs.push(paragraph(
            phrases::game::rule_text(cx.translations, rule),
            TEXT,
        ));
    }
    paragraphs.push(paragraph(
        cx.text("rules-tip"),
        TEXT.colored(TextColor::Muted),
    ));

    paragraphs
}

fn keys(cx: &ViewContext) -> Vec<Node> {
    let plain = |keys: &[&str], meaning_key| key_line(keys, meaning_key, cx);
    let command = |letter, meaning_key| key_line(&[&shortcut(letter)], meaning_key, cx);

    vec![
        plain(&["←", "↑", "↓", "→"], "key-cursor"),
        plain(&["Enter", "Space"], "key-place"),
        plain(&["Tab"], "key-next"),
        command('Z', "undo"),
        command('Y', "redo"),
        plain(&["H"], "key-hint"),
        plain(&["P"], "key-pause"),
        plain(&["R"], "key-restart"),
        command('N', "key-new"),
        plain(&["A"], "key-mode"),
        plain(&["N"], "move-numbers"),
        plain(&["PgUp", "PgDn"], "key-scroll"),
        plain(&["1", "2", "3", "4"], "key-tabs"),
        plain(&["←", "→"], "key-browse"),
        plain(&["↑", "↓"], "key-variations"),
        plain(&["Shift", "↑", "↓"], "key-reorder"),
        plain(&["W"], "key-write"),
        plain(&["Delete"], "key-delete"),
        command('O', "open-file"),
        command('S', "save-sgf"),
        command('C', "copy-moves"),
        command('V', "paste"),
        plain(&["L"], "language"),
        plain(&["M"], "key-mute"),
        plain(&["F1"], "help"),
        plain(&["F11"], "key-fullscreen"),
        plain(&["Esc"], "key-escape"),
        command('Q', "quit"),
    ]
}

fn key_line(keys: &[&str], meaning_key: &str, cx: &ViewContext) -> Node {
    let keycaps = Node::row(3.0, keys.iter().map(|&name| keycap(name))).width(112.0);
    Node::row(8.0, [keycaps, paragraph(cx.text(meaning_key), TEXT)])
}

fn opening_rule(rule: OpeningRule, cx: &ViewContext) -> Node {
    let name = phrases::game::opening_rule_name(cx.translations, rule);
    let text = phrases::game::opening_rule_text(cx.translations, rule);

    Node::column(
        0.0,
        [
            label(name, TEXT.colored(TextColor::Accent)),
            paragraph(text, TEXT),
        ],
    )
}
