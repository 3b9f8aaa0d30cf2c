//! The filter of the practice puzzles.

use std::rc::Rc;

use strum::IntoEnumIterator;

use crate::app::{AppAction, Dialog, Difficulty, PuzzleAction, PuzzleFilter, PuzzleKind, Puzzles};
use crate::game::Rule;
use crate::toolkit::label::{Align, BODY, CAPTION, TextColor};
use crate::toolkit::widgets::{elided, label};
use crate::ui::node::{ChoiceOption, Node};
use crate::ui::phrases;
use crate::ui::phrases::punctuation::dotted;
use crate::ui::screens::context::ViewContext;

/// Says what the filter admits, and opens its dialog.
pub fn button(puzzles: &Puzzles, cx: &ViewContext) -> Node {
    let filter = puzzles.filter();
    let summary = if filter == PuzzleFilter::default() {
        elided(&cx.text("all"), CAPTION, 1)
    } else {
        let choices = dotted([
            filter
                .rule
                .map(|rule| phrases::game::rule_name(cx.translations, rule)),
            filter.kind.map(|kind| kind_name(kind, cx)),
            filter
                .difficulty
                .map(|difficulty| difficulty_name(difficulty, cx)),
        ]);
        elided(&choices, CAPTION.colored(TextColor::Accent), 1)
    };
    let content = Node::row(
        12.0,
        [
            label(cx.text("filter"), BODY),
            summary.aligned(Align::Right),
        ],
    );

    cx.custom_button(
        "filter",
        content.wide(),
        AppAction::Open(Dialog::PuzzleFilter),
    )
    .padded(12.0, 0.0)
    .height(36.0)
}

/// An option that would leave no puzzle is disabled.
pub fn choices(puzzles: &Puzzles, cx: &ViewContext) -> [Node; 3] {
    let current = puzzles.filter();
    let option = |name: Option<Rc<str>>, filter: PuzzleFilter| {
        let name = name.unwrap_or_else(|| cx.text("all"));
        ChoiceOption::new(name, filter == current, PuzzleAction::Filter(filter))
            .enabled(filter.admits_any())
    };

    let has_puzzles = |&rule: &Option<Rule>| {
        PuzzleFilter {
            rule,
            ..PuzzleFilter::default()
        }
        .admits_any()
    };
    let rules = all_or_one::<Rule>().filter(has_puzzles).map(|rule| {
        let name = rule.map(|rule| phrases::game::rule_name(cx.translations, rule));
        option(name, PuzzleFilter { rule, ..current })
    });
    let kinds = all_or_one().map(|kind| {
        option(
            kind.map(|kind| kind_name(kind, cx)),
            PuzzleFilter { kind, ..current },
        )
    });
    let difficulties = all_or_one().map(|difficulty| {
        let name = difficulty.map(|difficulty| difficulty_name(difficulty, cx));
        option(
            name,
            PuzzleFilter {
                difficulty,
                ..current
            },
        )
    });

    [
        cx.choice("rule", rules).captioned(),
        cx.choice("puzzle-kind", kinds).captioned_grid(3),
        cx.choice("puzzle-difficulty", difficulties).captioned(),
    ]
}

fn all_or_one<T: IntoEnumIterator>() -> impl Iterator<Item = Option<T>> {
    [None].into_iter().chain(T::iter().map(Some))
}

fn kind_name(kind: PuzzleKind, cx: &ViewContext) -> Rc<str> {
    cx.text(&format!("kind-{}", <&str>::from(kind)))
}

fn difficulty_name(difficulty: Difficulty, cx: &ViewContext) -> Rc<str> {
    cx.text(&format!("difficulty-{}", <&str>::from(difficulty)))
}
