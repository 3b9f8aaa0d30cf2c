//! The Review tab.

use std::rc::Rc;

use super::ViewContext;
use super::frame::{ExtraHeight, STRIP_HEIGHT};
use crate::app::{Action, AppAction, CoachAction, CursorAction, Dialog, EditorAction, ReviewPanel};
use crate::game::{NodeId, Opening};
use crate::model::{GameSummary, SaveMetadata};
use crate::ui::icons::Icon;
use crate::ui::node::{Background, TextColor};
use crate::ui::phrases::dotted;
use crate::ui::widgets::{
    BODY, BUTTON_HEIGHT, CAPTION, ChoiceOption, FINE, STRONG, centred, elided, icon, label,
    paragraph, shortened,
};
use crate::ui::{Id, Node, Role};

/// Shaping more at once would stall the window.
const LONGEST_COMMENT: usize = 20_000;

impl ViewContext<'_> {
    pub(super) fn review_panel(&self, roomy: bool) -> Vec<Node> {
        let (words, is_coaching) = (self.translations, self.app.review().is_coaching());
        if self.app.exercise().is_some() {
            return vec![
                self.coach_column(),
                self.retry_buttons().height(BUTTON_HEIGHT),
            ];
        }
        let views = [(false, "moves"), (true, "coach")].map(|(it, key)| {
            ChoiceOption::new(
                words.get(key),
                it == is_coaching,
                Some(Action::from(CoachAction::ShowPanel(if it {
                    ReviewPanel::Coach
                } else {
                    ReviewPanel::Moves
                }))),
            )
        });
        let on = self.app.review().is_analysing();
        let name = centred(
            words.get("analyse"),
            BODY.sized(14.0).toned(if on {
                TextColor::OnAccent
            } else {
                TextColor::Normal
            }),
        );
        let analyse = words
            .toggle_button(
                "analyse",
                name,
                on,
                Action::from(CoachAction::ToggleAnalysis),
            )
            .padded(12.0, 0.0)
            .tall();
        let analyse = analyse.on(if on {
            Background::Primary
        } else {
            Background::Button
        });
        let views =
            Node::row(8.0, [words.segments("view", views).wide().tall(), analyse]).height(34.0);
        let steps = Node::row(8.0, self.step_buttons()).height(if roomy { 38.0 } else { 34.0 });
        if is_coaching {
            return vec![views, self.coach_column(), steps];
        }
        let actions = Node::row(
            8.0,
            [
                words.button("set-up", Action::from(EditorAction::Begin)),
                self.play_on_button(),
            ],
        );
        vec![
            views,
            self.record_card().height(56.0),
            self.tree_card(if roomy { 5 } else { 2 }),
            steps,
            actions,
        ]
    }

    pub(super) fn review_strip(&self, mut spare: ExtraHeight) -> Vec<Node> {
        match (self.app.review().is_coaching(), spare.takes(160.0)) {
            (true, true) => vec![self.coach_column()],
            (true, false) => vec![self.speech_strip(&self.review_speech())],
            (false, true) => vec![self.record_card().height(STRIP_HEIGHT), self.tree_card(2)],
            (false, false) => {
                vec![
                    self.remark(2)
                        .map_or_else(|| self.record_card(), |remark| remark.padded(10.0, 0.0))
                        .tall(),
                ]
            }
        }
    }

    pub(super) fn review_toolbar(&self) -> Node {
        if self.app.exercise().is_some() {
            return Node::row(6.0, [self.retry_buttons().tall(), self.menu_button()]);
        }
        let is_coaching = self.app.review().is_coaching();
        let other = self.translations.button(
            if is_coaching { "moves" } else { "coach" },
            Action::from(CoachAction::ShowPanel(if is_coaching {
                ReviewPanel::Moves
            } else {
                ReviewPanel::Coach
            })),
        );
        Node::row(5.0, self.step_buttons())
            .with(other.known_as(Id("view", 0)).width(76.0).tall())
            .with(self.menu_button())
    }

    fn retry_buttons(&self) -> Node {
        self.drill_buttons("back-to-review", Action::from(CoachAction::EndRetry))
    }

    /// The file's facts, and the whole comment.
    pub(super) fn details(&self) -> Vec<Node> {
        let (words, record) = (self.translations, self.app.reviewed_record());
        let summary = GameSummary::from_record(record);
        let file = self
            .app
            .review()
            .document()
            .and_then(|opened| opened.file_name());
        let own = [
            (
                "opponent",
                summary.setup.and_then(|_| words.players(&summary)),
            ),
            (
                "rule",
                Some(words.game_kind(record.rule, summary.opening, record.size)),
            ),
            (
                "opening",
                record
                    .opening_name(record.end(NodeId::ROOT))
                    .map(|name| words.opening_name(name)),
            ),
            (
                "result",
                words
                    .result(&summary)
                    .map(|it| dotted([Some(it), words.declared_end(&summary)]).into()),
            ),
            ("file", file.map(Rc::from)),
        ];
        let facts = [
            ("name", "GN"),
            ("black", "PB"),
            ("white", "PW"),
            ("date", "DT"),
            ("event", "EV"),
            ("place", "PC"),
            ("notes", "GC"),
        ];
        let facts = facts
            .into_iter()
            .filter(|(_, name)| summary.setup.is_none() || !["PB", "PW"].contains(name));
        let facts = facts.map(|(key, name)| {
            (
                key,
                record
                    .root_property(name)
                    .map(|text| shortened(&text, 2_000)),
            )
        });
        let line = |(key, text): (&str, Option<Rc<str>>)| {
            Some(Node::row(
                8.0,
                [
                    label(words.get(key), CAPTION).width(72.0),
                    paragraph(text?, BODY.sized(14.0)),
                ],
            ))
        };
        let comment = self.comment(self.app.review().cursor().node());
        let comment = comment.map(|comment| paragraph(shortened(&comment, LONGEST_COMMENT), BODY));
        comment
            .into_iter()
            .chain([Node::column(4.0, facts.chain(own).filter_map(line))])
            .collect()
    }

    /// The swaps and offers that go with a node's stone.
    pub(super) fn opening_note(&self, node: NodeId) -> Option<Rc<str>> {
        let (record, line) = (
            self.app.reviewed_record(),
            self.app.review().cursor().line(),
        );
        let stop = line
            .iter()
            .take(Opening::MOST_STONES + 1)
            .find(|stop| stop.node == node)?;
        let setup = SaveMetadata::read(record).unwrap_or_default().setup;
        Some(
            self.translations
                .deeds(record.opening(node).history(), stop.moves, setup),
        )
        .filter(|note| !note.is_empty())
    }

    /// The record's own, after the opening's note.
    pub(super) fn comment(&self, node: NodeId) -> Option<String> {
        let parts = self
            .opening_note(node)
            .map(|note| note.to_string())
            .into_iter()
            .chain(self.app.reviewed_record().comment(node));
        parts.reduce(|note, comment| format!("{note}\n{comment}"))
    }

    /// The names and actions of their buttons.
    pub(super) fn edits(&self) -> [(&'static str, Option<Action>); 2] {
        let is_in_variation = self
            .app
            .review()
            .cursor()
            .is_in_variation(self.app.reviewed_record());
        [
            (
                "promote",
                is_in_variation.then_some(Action::from(CursorAction::Promote)),
            ),
            (
                "delete-line",
                self.app
                    .review()
                    .can_delete_line(self.app.play().record())
                    .then_some(Action::from(CursorAction::Delete)),
            ),
        ]
    }

    fn record_card(&self) -> Node {
        let (words, record, opened) = (
            self.translations,
            self.app.reviewed_record(),
            self.app.review().document(),
        );
        let summary = GameSummary::from_record(record);
        let file = opened.and_then(|opened| opened.file_name()).map(Rc::from);
        let title = words
            .players(&summary)
            .or(file)
            .unwrap_or_else(|| words.get("untitled"));
        let several = opened.filter(|opened| opened.game_count() > 1);
        let count =
            several.map(|opened| format!("{}/{}", opened.game() + 1, opened.game_count()).into());
        let result = words.result(&summary).filter(|_| summary.winner.is_some());
        let about = dotted([
            count,
            result,
            Some(words.game_kind(record.rule, summary.opening, record.size)),
        ]);
        let lines = Node::column(1.0, [elided(&title, STRONG, 1), elided(&about, FINE, 1)]).wide();
        let text = words
            .pressable(
                "details",
                lines,
                Action::App(AppAction::Open(Dialog::Details)),
            )
            .padded(7.0, 0.0)
            .wide()
            .tall()
            .on(Background::Quiet);
        let mut card = Node::row(0.0, [text]).padded(5.0, 4.0).on(Background::Card);
        if let Some(opened) = several {
            let turn = |game: Option<usize>| {
                game.filter(|&game| game < opened.game_count())
                    .map(|it| Action::from(CursorAction::Game(it)))
            };
            card = card.with(
                words
                    .icon_button(
                        "previous-game",
                        Icon::Back,
                        turn(opened.game().checked_sub(1)),
                    )
                    .width(26.0),
            );
            card = card.with(
                words
                    .icon_button("next-game", Icon::Forward, turn(Some(opened.game() + 1)))
                    .width(26.0),
            );
        }
        card.with(words.icon_button(
            "files",
            Icon::Folder,
            Action::App(AppAction::Open(Dialog::Files)),
        ))
        .with(opened.map(|_| {
            words.icon_button(
                "close-record",
                Icon::Close,
                Action::from(CursorAction::CloseRecord),
            )
        }))
    }

    fn tree_card(&self, comment_lines: u8) -> Node {
        let heading = Node::row(
            5.0,
            self.edits()
                .map(|(key, action)| self.translations.small_button(key, action)),
        )
        .with(Node::space())
        .with(self.numbers_button())
        .padded(12.0, 0.0);
        let remark = self
            .remark(comment_lines)
            .map(|remark| Node::column(0.0, [remark]).padded(9.0, 0.0));
        Node::column(6.0, [heading, self.tree(12.0)])
            .with(remark)
            .padded(0.0, 9.0)
            .tall()
            .on(Background::Card)
    }

    /// Why a stone was refused, or else the start of the comment.
    fn remark(&self, lines: u8) -> Option<Node> {
        self.notice_card().or_else(|| {
            let comment = self.comment(self.app.review().cursor().node())?;
            let card = Node::row(0.0, [elided(&comment, BODY.sized(13.0), lines)])
                .padded(10.0, 7.0)
                .on(Background::Well);
            Some(card.with_semantics(
                Id("comment", 0),
                Role::Button,
                shortened(&comment, 2_000),
                Some(Action::App(AppAction::Open(Dialog::Details))),
            ))
        })
    }

    fn step_buttons(&self) -> [Node; 4] {
        let browser = self.app.review().cursor();
        let steps = [
            ("first-move", Icon::First, isize::MIN),
            ("back", Icon::Back, -1),
            ("forward", Icon::Forward, 1),
            ("last-move", Icon::Last, isize::MAX),
        ];
        steps.map(|(key, shape, by)| {
            let can_go = if by < 0 {
                browser.index() > 0
            } else {
                browser.index() + 1 < browser.line().len()
            };
            let button = self
                .translations
                .pressable(
                    key,
                    icon(shape),
                    can_go.then_some(Action::from(CursorAction::Step(by))),
                )
                .wide()
                .tall();
            if by == 1 {
                button.focused_first()
            } else {
                button
            }
        })
    }

    pub(super) fn play_on_button(&self) -> Node {
        self.translations.button(
            "play-on",
            self.app
                .review()
                .play_on_setup(self.play.setup())
                .map(|setup| Action::App(AppAction::Open(Dialog::PlayOn(setup)))),
        )
    }
}
