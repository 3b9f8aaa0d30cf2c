//! The Puzzles tab.

use super::ViewContext;
use super::frame::ExtraHeight;
use super::speech::CoachCard;
use crate::app::{Action, AppAction, Dialog, PuzzleAction, PuzzleSet};
use crate::coach::Grade;
use crate::ui::icons::Icon;
use crate::ui::node::{Background, TextColor};
use crate::ui::phrases::dotted;
use crate::ui::widgets::{
    BODY, BUTTON_HEIGHT, CAPTION, ChoiceOption, STRONG, TITLE, elided, label,
};
use crate::ui::{Id, Node, NodeKind, Role};

impl ViewContext<'_> {
    pub(super) fn puzzles_panel(&self) -> Vec<Node> {
        vec![
            self.coach_column(),
            self.drill_buttons("next", Action::Puzzles(PuzzleAction::Next))
                .height(BUTTON_HEIGHT),
        ]
    }

    pub(super) fn puzzles_strip_and_toolbar(&self, mut spare: ExtraHeight) -> (Vec<Node>, Node) {
        let is_roomy = spare.takes(130.0);
        let choose = (!is_roomy).then(|| {
            self.translations
                .button("choose", Action::App(AppAction::Open(Dialog::Coach)))
                .padded(8.0, 0.0)
                .snug()
                .tall()
        });
        let toolbar = Node::row(
            6.0,
            [self
                .drill_buttons("next", Action::Puzzles(PuzzleAction::Next))
                .tall()],
        )
        .with(choose)
        .with(self.menu_button());
        (
            vec![if is_roomy {
                self.coach_column()
            } else {
                self.speech_strip(&self.puzzle_speech())
            }],
            toolbar,
        )
    }

    pub(super) fn puzzle_cards(&self) -> Vec<Node> {
        let (words, training) = (self.translations, self.app.puzzles());
        let sections = [
            (PuzzleSet::Lessons, "lessons"),
            (PuzzleSet::Rated, "rated"),
            (PuzzleSet::Own, "own-puzzles"),
        ]
        .map(|(section, key)| {
            ChoiceOption::new(
                words.get(key),
                section == training.set(),
                Some(Action::Puzzles(PuzzleAction::Enter(section))),
            )
        });
        let speech = self
            .speech_card(&self.puzzle_speech())
            .on(Background::ActiveCard);
        let below = match training.set() {
            PuzzleSet::Lessons => vec![self.lesson_list()],
            PuzzleSet::Rated => self
                .place_card()
                .into_iter()
                .chain([self.rating_card()])
                .collect(),
            PuzzleSet::Own => self.place_card().into_iter().collect(),
        };
        [words.segments("section", sections).height(36.0), speech]
            .into_iter()
            .chain(below)
            .collect()
    }

    fn puzzle_speech(&self) -> CoachCard {
        let training = self.app.puzzles();
        match &training.exercise() {
            Some(drill) => self.drill_speech(
                drill,
                (training.set() == PuzzleSet::Lessons).then_some(training.index() + 1),
            ),
            None => CoachCard::plain(
                self.translations.get("no-own-puzzles"),
                self.translations.get("no-own-puzzles-text"),
            ),
        }
    }

    fn lesson_list(&self) -> Node {
        let training = self.app.puzzles();
        let lesson = |index: usize| {
            let (title, on) = (
                self.translations
                    .get(&format!("lesson-{}-title", index + 1)),
                index == training.index(),
            );
            let parts = [
                label((index + 1).to_string(), CAPTION)
                    .aligned(1.0)
                    .width(18.0),
                elided(&title, BODY.sized(14.0), 1),
            ];
            let row = Node::row(9.0, parts)
                .with(self.tick(index))
                .padded(8.0, 0.0)
                .height(30.0);
            let row = row.on(if on {
                Background::Highlight
            } else {
                Background::Quiet
            });
            row.with_semantics(
                Id("lesson", index as u32),
                Role::Button,
                title,
                Some(Action::Puzzles(PuzzleAction::Go(index))),
            )
        };
        Node::column(0.0, (0..training.all().len()).map(lesson))
            .padded(6.0, 6.0)
            .on(Background::Card)
    }

    /// Which puzzle this is. Its theme would give it away, and shows only once it has been scored.
    fn place_card(&self) -> Option<Node> {
        let (words, training) = (self.translations, self.app.puzzles());
        let (puzzle, index, count) = (training.puzzle()?, training.index(), training.all().len());
        let title = label(
            words.fill(
                "puzzle-number",
                [("number", (index + 1).into()), ("count", count.into())],
            ),
            STRONG,
        );
        let difficulty = (training.set() == PuzzleSet::Rated)
            .then(|| words.fill("difficulty", [("rating", puzzle.difficulty().into())]));
        let about = dotted([Some(words.rule(puzzle.position.rule, "rule")), difficulty]);
        let theme = training.rating_change().map(|_| {
            elided(
                &words.get(&format!("theme-{}", puzzle.theme.name())),
                CAPTION.toned(TextColor::Accent),
                1,
            )
        });
        let lines = Node::column(
            2.0,
            [
                Node::row(7.0, [title]).with(self.tick(index)),
                elided(&about, CAPTION, 1),
            ],
        )
        .with(theme);
        let go = |index: Option<usize>| {
            index
                .filter(|&index| index < count)
                .map(|index| Action::Puzzles(PuzzleAction::Go(index)))
        };
        let steps = [
            words.icon_button("previous-puzzle", Icon::Back, go(index.checked_sub(1))),
            words.icon_button("next-puzzle", Icon::Forward, go(Some(index + 1))),
        ];
        Some(
            Node::row(0.0, [lines.wide()].into_iter().chain(steps))
                .padded(12.0, 10.0)
                .on(Background::Card),
        )
    }

    fn rating_card(&self) -> Node {
        let (words, training) = (self.translations, self.app.puzzles());
        let change = training.rating_change().filter(|&change| change != 0);
        let change = change.map(|change| {
            label(
                format!("{change:+}"),
                STRONG.toned(if change > 0 {
                    TextColor::Good
                } else {
                    TextColor::Bad
                }),
            )
        });
        let rating = Node::row(8.0, [label(words.get("your-rating"), CAPTION).wide()]).with(change);
        let (solved, count) = (training.solved_count(), training.all().len());
        let parts = [
            rating.with(label(training.progress().rating.to_string(), TITLE)),
            Node::new(NodeKind::Bar(solved as f32 / count.max(1) as f32)).height(5.0),
            label(
                words.fill(
                    "solved-count",
                    [("solved", solved.into()), ("count", count.into())],
                ),
                CAPTION,
            ),
        ];
        Node::column(6.0, parts)
            .padded(12.0, 10.0)
            .on(Background::Card)
    }

    fn tick(&self, index: usize) -> Option<Node> {
        self.app
            .puzzles()
            .is_done(index)
            .then(|| Node::new(NodeKind::Badge(Grade::Good)).square(17.0))
    }
}
