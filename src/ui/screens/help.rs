//! The page of rules and keys.

use strum::IntoEnumIterator;

use super::ViewContext;
use crate::game::{OpeningRule, Rule};
use crate::ui::Node;
use crate::ui::node::TextColor;
use crate::ui::phrases::shortcut;
use crate::ui::widgets::{BODY, STRONG, keycap, label, paragraph};

impl ViewContext<'_> {
    pub(super) fn help(&self) -> Vec<Node> {
        let (words, text) = (self.translations, BODY.sized(14.0));
        let [undo, redo, new, quit, open, save, copy, paste] =
            ['Z', 'Y', 'N', 'Q', 'O', 'S', 'C', 'V'].map(shortcut);
        let keys: &[(&[&str], &str)] = &[
            (&["←", "↑", "↓", "→"], "key-cursor"),
            (&["Enter", "Space"], "key-place"),
            (&["Tab"], "key-next"),
            (&[&undo], "undo"),
            (&[&redo], "redo"),
            (&["H"], "key-hint"),
            (&["P"], "key-pause"),
            (&["R"], "key-restart"),
            (&[&new], "key-new"),
            (&["A"], "key-mode"),
            (&["N"], "move-numbers"),
            (&["PgUp", "PgDn"], "key-scroll"),
            (&["1", "2", "3", "4"], "key-tabs"),
            (&["←", "→"], "key-browse"),
            (&["↑", "↓"], "key-variations"),
            (&["Delete"], "key-delete"),
            (&[&open], "open-file"),
            (&[&save], "save-sgf"),
            (&[&copy], "copy-moves"),
            (&[&paste], "paste"),
            (&["L"], "language"),
            (&["M"], "key-mute"),
            (&["F1"], "help"),
            (&["F11"], "key-fullscreen"),
            (&["Esc"], "key-escape"),
            (&[&quit], "quit"),
        ];
        let lines = keys.iter().map(|&(names, key)| {
            let caps = Node::row(3.0, names.iter().map(|&name| keycap(name))).width(112.0);
            Node::row(8.0, [caps, paragraph(words.get(key), text)])
        });
        let section = |key, parts: Vec<Node>| {
            Node::column(
                5.0,
                [label(words.get(key), STRONG)].into_iter().chain(parts),
            )
        };
        let by_rule = Rule::iter().map(|rule| paragraph(words.rule(rule, "rules"), text));
        let tip = paragraph(words.get("rules-tip"), text.toned(TextColor::Muted));
        let rules = [paragraph(words.get("rules-text"), text)]
            .into_iter()
            .chain(by_rule)
            .chain([tip])
            .collect();
        let procedure = |rule| {
            [
                label(
                    words.opening_rule(rule, "opening"),
                    text.toned(TextColor::Accent),
                ),
                paragraph(words.opening_rule(rule, "procedure"), text),
            ]
        };
        let openings = OpeningRule::iter()
            .map(|rule| Node::column(0.0, procedure(rule)))
            .collect();
        vec![
            section("rules", rules),
            section("keys", lines.collect()),
            section("opening", openings),
        ]
    }
}
