//! The cards that show where the player is in a set of puzzles.

use super::grid;
use crate::app::{PuzzleAction, PuzzleSet, Puzzles};
use crate::coach::Grade;
use crate::toolkit::background::Background;
use crate::toolkit::icons::Icon;
use crate::toolkit::label::{Align, BODY, CAPTION, FIGURE, STRONG, TextColor};
use crate::toolkit::semantics::{Id, Role};
use crate::toolkit::widgets::{elided, label, progress_bar};
use crate::ui::node::Node;
use crate::ui::phrases;
use crate::ui::phrases::punctuation::dotted;
use crate::ui::screens::context::ViewContext;
use crate::ui::screens::shared::{exercise, pictures};

pub fn lesson_list(puzzles: &Puzzles, cx: &ViewContext) -> Node {
    let rows = (0..puzzles.all().len()).map(|index| lesson_row(puzzles, index, cx));
    Node::column(0.0, rows)
        .padded(6.0, 6.0)
        .on(Background::Card)
}

/// Says which puzzle this is, and leads to the others.
pub fn puzzle_card(puzzles: &Puzzles, cx: &ViewContext) -> Option<Node> {
    let puzzle = puzzles.puzzle()?;
    let index = puzzles.index();
    let count = puzzles.all().len();

    let title = cx.fill(
        "puzzle-number",
        [("number", (index + 1).into()), ("count", count.into())],
    );
    let rule = phrases::game::rule_name(cx.translations, puzzle.position.rule);
    let is_rated = puzzles.set() == PuzzleSet::Rated;
    let difficulty =
        is_rated.then(|| cx.fill("difficulty", [("rating", puzzle.difficulty().into())]));
    let mut lines = vec![
        Node::row(7.0, [label(title, STRONG)]).with(tick(puzzles, index)),
        elided(&dotted([Some(rule), difficulty]), CAPTION, 1),
    ];

    // The theme would give the puzzle away, so it shows only once the puzzle has been scored.
    if puzzles.rating_change().is_some() {
        let theme = cx.text(&format!("theme-{}", puzzle.theme.name()));
        lines.push(elided(&theme, CAPTION.colored(TextColor::Accent), 1));
    }

    let listed = puzzles.listed();
    let previous = listed.iter().rfind(|&&other| other < index);
    let next = listed.iter().find(|&&other| other > index);
    let go = |key, icon, target: Option<&usize>| {
        let action = PuzzleAction::Go(*target.unwrap_or(&index));
        cx.icon_button(key, icon, action).enabled(target.is_some())
    };
    let parts = [
        Node::column(2.0, lines).wide(),
        go("previous-puzzle", Icon::Back, previous),
        go("next-puzzle", Icon::Forward, next),
    ];
    let card = Node::column(8.0, [Node::row(0.0, parts), grid::view(puzzles, cx)]);
    Some(card.padded(12.0, 10.0).on(Background::Card))
}

pub fn daily_button(puzzles: &Puzzles, cx: &ViewContext) -> Node {
    let (index, is_solved) = puzzles.daily(cx.today);
    let date = cx.today.to_string();
    let content = Node::row(8.0, [label(cx.text("daily-puzzle"), BODY).wide()])
        .with(label(date, CAPTION))
        .with(is_solved.then(|| pictures::badge(Grade::Good, 17.0)));

    cx.custom_button("daily-puzzle", content.wide(), PuzzleAction::Go(index))
        .padded(12.0, 0.0)
        .height(36.0)
}

pub fn rating_card(puzzles: &Puzzles, cx: &ViewContext) -> Node {
    let rating = Node::row(8.0, [label(cx.text("your-rating"), CAPTION).wide()])
        .with(rating_change(puzzles))
        .with(label(puzzles.progress().rating.to_string(), FIGURE));

    let solved = puzzles.solved_count();
    let count = puzzles.all().len();
    let bar = progress_bar(solved as f32 / count.max(1) as f32).height(5.0);
    let caption = cx.fill(
        "solved-count",
        [("solved", solved.into()), ("count", count.into())],
    );

    Node::column(6.0, [rating, bar, label(caption, CAPTION)])
        .padded(12.0, 10.0)
        .on(Background::Card)
}

fn lesson_row(puzzles: &Puzzles, index: usize, cx: &ViewContext) -> Node {
    let number = index + 1;
    let title = exercise::lesson_text(number, "title", cx);
    let parts = [
        label(number.to_string(), CAPTION)
            .aligned(Align::Right)
            .width(18.0),
        elided(&title, BODY, 1),
    ];

    Node::row(9.0, parts)
        .with(tick(puzzles, index))
        .padded(8.0, 0.0)
        .height(30.0)
        .on(Background::list_row(index == puzzles.index()))
        .with_semantics(Id("lesson", index as u32), Role::Button, title)
        .with_action(PuzzleAction::Go(index))
}

fn rating_change(puzzles: &Puzzles) -> Option<Node> {
    let change = puzzles.rating_change()?;
    let color = match change {
        0 => return None,
        1.. => TextColor::Good,
        _ => TextColor::Bad,
    };

    Some(label(format!("{change:+}"), STRONG.colored(color)))
}

/// Marks a puzzle that has been done.
fn tick(puzzles: &Puzzles, index: usize) -> Option<Node> {
    puzzles
        .is_done(index)
        .then(|| pictures::badge(Grade::Good, 17.0))
}
