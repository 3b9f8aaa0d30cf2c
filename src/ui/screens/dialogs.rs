//! The frame that dialogs share, and the small ones.

use std::rc::Rc;

use super::ViewContext;
use crate::app::{Action, AppAction, Dialog, PlayAction, ReviewAction, Tab};
use crate::model::Mode;
use crate::ui::icons::Icon;
use crate::ui::node::Background;
use crate::ui::widgets::{BODY, TITLE, label, paragraph};
use crate::ui::{Id, Node, Role};

/// At a dialog's sides. Each part has its own, so that a scroll bar can lie in it.
pub(super) const INSET: f32 = 20.0;

impl ViewContext<'_> {
    /// With the width that it would like.
    pub(super) fn dialog(&self, dialog: Dialog) -> (Node, f32) {
        let words = self.translations;
        let cancel = || words.button("cancel", Action::App(AppAction::Close));
        match dialog {
            Dialog::NewGame(setup) => {
                let start = words.primary_button("start", Action::Play(PlayAction::Start(setup)));
                (
                    self.question(
                        "new-game",
                        scrolling_body(self.new_game(setup)),
                        cancel(),
                        start,
                    ),
                    420.0,
                )
            }
            Dialog::GameRules(setup) => {
                let (back, start) = (
                    words.button("go-back", Action::App(AppAction::Close)),
                    words.primary_button("start", Action::Play(PlayAction::Start(setup))),
                );
                (
                    self.question("terms", scrolling_body(self.terms(setup)), back, start),
                    460.0,
                )
            }
            Dialog::Draw => {
                let text = words.about_players("draw-text", self.play);
                let (decline, accept) = (
                    words.button("decline", Action::App(AppAction::Close)),
                    words.primary_button("accept", Action::Play(PlayAction::AcceptDraw)),
                );
                (
                    self.question("draw-title", prose(text), decline, accept),
                    360.0,
                )
            }
            Dialog::Help => (self.page("help", scrolling_body(self.help())), 540.0),
            Dialog::Settings => (self.page("settings", self.settings_page()), 420.0),
            Dialog::PlayOn(setup) => {
                let start =
                    words.primary_button("start", Action::Review(ReviewAction::PlayOn(setup)));
                (
                    self.question(
                        "play-on",
                        scrolling_body(self.seats(setup, Dialog::PlayOn)),
                        cancel(),
                        start,
                    ),
                    420.0,
                )
            }
            Dialog::Menu => (self.page("menu", scrolling_body(self.menu())), 340.0),
            Dialog::Files => (self.page("files", scrolling_body(self.files_menu())), 340.0),
            Dialog::Details => (self.page("details", scrolling_body(self.details())), 520.0),
            Dialog::Coach => (
                self.page("coach", scrolling_body(self.coach_cards())),
                400.0,
            ),
            Dialog::Filter => (
                self.page("filter", scrolling_body(vec![self.filters(), self.tally()])),
                400.0,
            ),
            Dialog::Moves if self.app.tab() == Tab::Review => {
                (self.page("moves", self.tree(INSET)), 400.0)
            }
            Dialog::Moves => (self.page("moves", self.move_list(INSET)), 320.0),
            Dialog::Resign => {
                let text = match self.play.setup().mode {
                    Mode::Ai => words.get("resign-to-ai"),
                    Mode::HotSeat => words.about_players("resign-to-friend", self.play),
                };
                (
                    self.question(
                        "resign-title",
                        prose(text),
                        cancel(),
                        words.primary_button("resign", Action::Play(PlayAction::Resign)),
                    ),
                    360.0,
                )
            }
            Dialog::Quit => {
                let quit = words.primary_button("quit", Action::App(AppAction::Quit));
                (
                    self.question(
                        "quit-title",
                        prose(words.get(if self.app.is_saving() {
                            "quit-text"
                        } else {
                            "quit-unsaved"
                        })),
                        cancel(),
                        quit,
                    ),
                    360.0,
                )
            }
            Dialog::AiFailed => {
                let (take_over, retry) = (
                    words.button("take-over", Action::Play(PlayAction::TakeOver)),
                    words.primary_button("try-again", Action::App(AppAction::Close)),
                );
                (
                    self.question(
                        "ai-failed-title",
                        prose(words.get("ai-failed-text")),
                        take_over,
                        retry,
                    ),
                    380.0,
                )
            }
        }
    }

    /// A dialog that is read or adjusted, and then closed.
    fn page(&self, title: &'static str, body: Node) -> Node {
        let close =
            self.translations
                .icon_button("close", Icon::Close, Action::App(AppAction::Close));
        self.frame(title, Some(close.focused_first()), [body])
    }

    fn question(&self, title: &'static str, body: Node, other: Node, default: Node) -> Node {
        self.frame(
            title,
            None,
            [
                body,
                Node::row(8.0, [other, default.focused_first()]).padded(INSET, 4.0),
            ],
        )
    }

    fn frame(
        &self,
        title: &'static str,
        close: Option<Node>,
        parts: impl IntoIterator<Item = Node>,
    ) -> Node {
        let name = self.translations.get(title);
        let heading = [label(name.clone(), TITLE.sized(22.0)).wide()]
            .into_iter()
            .chain(close);
        let heading = Node::row(8.0, heading).padded(INSET, 0.0).height(32.0);
        let frame = Node::column(10.0, [heading].into_iter().chain(parts))
            .padded(0.0, 16.0)
            .on(Background::Dialog);
        frame.with_semantics(Id("dialog", 0), Role::Dialog, name, None)
    }
}

fn scrolling_body(parts: Vec<Node>) -> Node {
    Node::column(12.0, parts)
        .padded(INSET, 4.0)
        .scrolling(false)
}

fn prose(text: Rc<str>) -> Node {
    Node::column(0.0, [paragraph(text, BODY)]).padded(INSET, 2.0)
}
