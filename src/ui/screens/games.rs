//! The Games tab.

use strum::IntoEnumIterator;

use super::ViewContext;
use crate::ai::Level;
use crate::app::{Action, AppAction, Dialog, Filter, LibraryAction};
use crate::game::Rule;
use crate::model::{ExportFormat, LoadPurpose, Opponent, PlayerResult};
use crate::ui::icons::Icon;
use crate::ui::node::{Background, Rows, TextColor};
use crate::ui::phrases::{DATE, dotted};
use crate::ui::widgets::{
    BODY, CAPTION, ChoiceOption, FINE, STRONG, centred, elided, label, paragraph,
};
use crate::ui::{Id, Node, NodeKind, Role};

const ROW_HEIGHT: f32 = 84.0;
/// A narrower row leaves out the board's size and the number of moves.
const FULL_ROW_WIDTH: f32 = 480.0;
/// A lower panel keeps the filter in a dialog.
const FULL_PANEL_HEIGHT: f32 = 680.0;

impl ViewContext<'_> {
    pub(super) fn games_panel(&self, height: f32) -> Vec<Node> {
        let is_full = height >= FULL_PANEL_HEIGHT;
        let filters = is_full.then(|| self.filters().padded(10.0, 10.0).on(Background::Card));
        let buttons =
            Node::row(8.0, (!is_full).then(|| self.filter_button())).with(self.files_button());
        filters
            .into_iter()
            .chain([
                self.tally().padded(6.0, 10.0).tall().on(Background::Card),
                buttons,
            ])
            .collect()
    }

    pub(super) fn games_toolbar(&self) -> Node {
        Node::row(
            5.0,
            [
                self.filter_button().tall(),
                self.files_button().tall(),
                self.menu_button(),
            ],
        )
    }

    pub(super) fn games_card(&self) -> Node {
        let (words, library) = (self.translations, self.app.library());
        let total = library.total().unwrap_or_default();
        let key = if library.filter() == Filter::default() {
            "game-count"
        } else {
            "game-count-filtered"
        };
        let heading = label(
            words.fill(
                key,
                [
                    ("count", total.into()),
                    ("shown", library.row_count().into()),
                ],
            ),
            CAPTION,
        );
        let rows = Rows {
            count: library.row_count(),
            height: ROW_HEIGHT,
            current: library.selected(),
        };
        let open = Action::Library(LibraryAction::Load {
            row: library.selected(),
            purpose: LoadPurpose::Review,
        });
        let parts = if library.row_count() > 0 {
            let list = Node::new(NodeKind::Rows(rows)).padded(10.0, 0.0).tall();
            vec![
                Node::row(0.0, [heading]).padded(18.0, 0.0),
                list.with_semantics(Id::LIST, Role::ListBox, words.get("tab-games"), Some(open))
                    .focused_first(),
            ]
        } else {
            let key = library.total().map_or("reading", |total| {
                if total == 0 {
                    "no-games"
                } else {
                    "no-games-match"
                }
            });
            let sentence = paragraph(words.get(key), BODY.toned(TextColor::Muted)).aligned(0.5);
            vec![
                Node::row(0.0, [sentence])
                    .padded(24.0, 0.0)
                    .tall()
                    .with_semantics(Id::LIST, Role::List, words.get("tab-games"), None),
            ]
        };
        Node::column(8.0, parts)
            .padded(0.0, 12.0)
            .on(Background::Card)
    }

    pub(super) fn game_row(&self, row: usize, width: f32) -> Node {
        let (words, library) = (self.translations, self.app.library());
        let Some(entry) = library.row(row) else {
            return Node::default();
        };
        let (game, is_full, is_selected) = (
            &entry.summary,
            width >= FULL_ROW_WIDTH,
            row == library.selected(),
        );
        let tone = match game.result() {
            Some(PlayerResult::Won) => TextColor::Good,
            Some(PlayerResult::Lost) => TextColor::Bad,
            Some(PlayerResult::Unfinished) => TextColor::Accent,
            _ => TextColor::Normal,
        };
        let moves = is_full.then(|| words.fill("move-count", [("count", entry.moves.into())]));
        let kind = if is_full {
            words.game_kind(game.rule, game.opening, game.size)
        } else {
            words.rule(game.rule, "rule")
        };
        let result = words
            .result(game)
            .map(|result| label(result, CAPTION.toned(tone)));
        let lines = [
            elided(
                &words.players(game).unwrap_or_else(|| words.get("untitled")),
                STRONG,
                1,
            ),
            Node::row(8.0, result).with(elided(
                &dotted([
                    Some(kind),
                    moves,
                    words.declared_end(game).filter(|_| is_full),
                ]),
                CAPTION,
                1,
            )),
            elided(&entry.date.strftime(DATE).to_string(), FINE, 1),
        ];
        let fetch = |purpose| Action::Library(LibraryAction::Load { row, purpose });
        let own = |key, button: Node| {
            button
                .known_as(Id(key, row as u32))
                .skipped_by_tab(!is_selected)
        };
        let resume = (game.result() == Some(PlayerResult::Unfinished)).then(|| {
            own(
                "resume",
                words.small_button("resume", fetch(LoadPurpose::Resume)),
            )
        });
        let icons = [
            own(
                "export",
                words.icon_button(
                    "export",
                    Icon::Export,
                    fetch(LoadPurpose::Export(ExportFormat::Sgf)),
                ),
            ),
            own(
                "delete-game",
                words.icon_button(
                    "delete-game",
                    Icon::Trash,
                    Action::Library(LibraryAction::Delete { row }),
                ),
            ),
        ];
        let buttons = if is_full {
            Node::row(8.0, resume).with(Node::row(2.0, icons))
        } else {
            Node::column(4.0, resume).with(Node::row(2.0, icons))
        };
        let thumbnail = Node::new(NodeKind::Thumbnail(game.size, entry.stones.clone()))
            .square(if is_full { 68.0 } else { 60.0 });
        let content = Node::row(
            if is_full { 14.0 } else { 9.0 },
            [thumbnail, Node::column(3.0, lines).wide(), buttons],
        );
        let item = content.padded(8.0, 0.0).tall().on(if is_selected {
            Background::Highlight
        } else {
            Background::Quiet
        });
        Node::column(
            0.0,
            [item.with_semantics(
                Id("game", row as u32),
                Role::ListItem,
                words.entry(entry),
                Some(fetch(LoadPurpose::Review)),
            )],
        )
        .padded(0.0, 1.0)
    }

    pub(super) fn filters(&self) -> Node {
        let (words, now) = (self.translations, self.app.library().filter());
        let alternative = |name, filter| {
            ChoiceOption::new(
                name,
                filter == now,
                Some(Action::Library(LibraryAction::Filter(filter))),
            )
        };
        let opponents = [
            (None, "all"),
            (Some(Opponent::Ai), "ai"),
            (Some(Opponent::Friend), "friend"),
            (Some(Opponent::Other), "imported"),
        ]
        .map(|(opponent, key)| alternative(words.get(key), Filter { opponent, ..now }));
        let standings = [
            None,
            Some(PlayerResult::Won),
            Some(PlayerResult::Lost),
            Some(PlayerResult::Drawn),
            Some(PlayerResult::Unfinished),
        ]
        .map(|standing| {
            alternative(
                standing.map_or_else(|| words.get("all"), |it| words.standing(it)),
                Filter {
                    result: standing,
                    ..now
                },
            )
        });
        let rules = [None].into_iter().chain(Rule::iter().map(Some));
        let rules = rules.map(|rule| {
            alternative(
                rule.map_or_else(|| words.get("all"), |it| words.rule(it, "rule")),
                Filter { rule, ..now },
            )
        });
        Node::column(
            8.0,
            [
                words.choice("opponent", None, opponents),
                words.choice("result", None, standings),
                words.choice("rule", None, rules),
            ],
        )
    }

    /// Each level's line also filters by it.
    pub(super) fn tally(&self) -> Node {
        let (words, library) = (self.translations, self.app.library());
        let line = |name: Node, figures: [Node; 3]| {
            Node::row(
                0.0,
                [name].into_iter().chain(figures.map(|it| it.width(34.0))),
            )
            .padded(8.0, 0.0)
        };
        let heading = line(
            elided(&words.get("against-levels"), CAPTION, 1),
            ["won", "drawn", "lost"].map(|key| centred(words.get(key), FINE)),
        );
        let levels = Level::all().map(|level| {
            let (tally, on) = (library.tally(level), library.filter().level == Some(level));
            let figure = |(count, tone): (usize, TextColor)| match count {
                0 => centred("–", CAPTION),
                _ => centred(count.to_string(), CAPTION.toned(tone)),
            };
            let figures = [
                (tally[0], TextColor::Good),
                (tally[1], TextColor::Normal),
                (tally[2], TextColor::Bad),
            ]
            .map(figure);
            let row = line(elided(&words.level(level), BODY.sized(13.0), 1), figures).height(26.0);
            let [won, drawn, lost] = tally.map(Into::into);
            let name = words.fill(
                "tally",
                [
                    ("level", (*words.level(level)).into()),
                    ("won", won),
                    ("drawn", drawn),
                    ("lost", lost),
                ],
            );
            let action = Action::Library(LibraryAction::Filter(Filter {
                level: (!on).then_some(level),
                ..library.filter()
            }));
            row.on(if on {
                Background::Highlight
            } else {
                Background::Quiet
            })
            .with_semantics(
                Id("tally", level.number().into()),
                Role::Switch { on },
                name,
                Some(action),
            )
        });
        Node::column(0.0, [heading.height(22.0)].into_iter().chain(levels))
    }

    fn filter_button(&self) -> Node {
        self.translations
            .button("filter", Action::App(AppAction::Open(Dialog::Filter)))
    }

    fn files_button(&self) -> Node {
        self.translations
            .button("files", Action::App(AppAction::Open(Dialog::Files)))
    }
}
