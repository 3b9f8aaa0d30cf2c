//! The menu of what the screen has no room for, and the menu of files.

use strum::IntoEnumIterator;

use super::ViewContext;
use super::controls::tab_key;
use crate::app::{Action, AppAction, CoachAction, Dialog, EditorAction, Tab};
use crate::model::ExportFormat;
use crate::ui::Node;
use crate::ui::phrases::shortcut;
use crate::ui::widgets::{BODY, BUTTON_HEIGHT, keycap, label};

impl ViewContext<'_> {
    pub(super) fn menu(&self) -> Vec<Node> {
        let (words, tab) = (self.translations, self.app.tab());
        let open = |key, dialog| words.button(key, Action::App(AppAction::Open(dialog)));
        let tabs = Tab::iter().map(|other| {
            words
                .button(
                    tab_key(other),
                    (other != tab).then_some(Action::App(AppAction::Show(other))),
                )
                .padded(4.0, 0.0)
        });
        let own = match tab {
            Tab::Play => {
                let pause = self
                    .pause_button()
                    .map(|button| button.square(BUTTON_HEIGHT));
                let appeals = self
                    .appeals()
                    .map(|(key, action)| words.button(key, action))
                    .into();
                let mut rows = vec![
                    appeals,
                    [open("moves", Dialog::Moves)]
                        .into_iter()
                        .chain(pause)
                        .collect(),
                ];
                // A choice in the opening takes the toolbar's place.
                if self.play.awaits_choice() {
                    let tools = [
                        words.button("undo", self.undo()),
                        self.mode_button(),
                        words.button("new-game", self.open_new_game()),
                    ];
                    rows.push(tools.map(|button| button.padded(4.0, 0.0)).into());
                }
                rows
            }
            Tab::Review => vec![
                vec![
                    open("moves", Dialog::Moves),
                    words.button("analyse", Action::from(CoachAction::ToggleAnalysis)),
                ],
                vec![
                    words.button("set-up", Action::from(EditorAction::Begin)),
                    self.play_on_button(),
                ],
                self.edits()
                    .map(|(key, action)| words.button(key, action))
                    .into(),
            ],
            Tab::Puzzles | Tab::Library => Vec::new(),
        };
        let rows = [Node::row(8.0, tabs)]
            .into_iter()
            .chain(own.into_iter().map(|pair| Node::row(8.0, pair)));
        let common = [
            open("files", Dialog::Files),
            Node::row(
                8.0,
                [
                    open("help", Dialog::Help),
                    open("settings", Dialog::Settings),
                ],
            ),
        ];
        vec![Node::column(8.0, rows.chain(common))]
    }

    pub(super) fn files_menu(&self) -> Vec<Node> {
        let item = |key, letter: Option<char>, action: Option<Action>| {
            let content = Node::row(8.0, [label(self.translations.get(key), BODY).wide()])
                .with(letter.map(|it| keycap(shortcut(it))));
            self.translations
                .pressable(key, content.wide(), action)
                .padded(12.0, 0.0)
                .height(BUTTON_HEIGHT)
        };
        let has_game = self.app.tab() != Tab::Library || self.app.library().row_count() > 0;
        let export = |key, letter, export| {
            item(
                key,
                letter,
                has_game.then_some(Action::App(AppAction::Export(export))),
            )
        };
        let ways_out = [
            export("save-sgf", Some('S'), ExportFormat::Sgf),
            export("save-psq", None, ExportFormat::Psq),
            export("save-picture", None, ExportFormat::Picture),
            export("copy-moves", Some('C'), ExportFormat::Copy),
        ];
        let ways_in = [
            item(
                "open-file",
                Some('O'),
                Some(Action::App(AppAction::OpenFile)),
            ),
            item("paste", Some('V'), Some(Action::App(AppAction::Paste))),
        ];
        vec![Node::column(6.0, ways_in), Node::column(6.0, ways_out)]
    }
}
