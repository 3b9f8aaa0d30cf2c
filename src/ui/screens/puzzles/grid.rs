//! The grid of a set's puzzles, one page at a time.

use crate::app::{PuzzleAction, Puzzles};
use crate::toolkit::background::Background;
use crate::toolkit::icons::Icon;
use crate::toolkit::label::{Align, CAPTION, SMALL, TextColor};
use crate::toolkit::semantics::{Id, Role};
use crate::toolkit::widgets::{centred, elided};
use crate::ui::node::Node;
use crate::ui::screens::context::ViewContext;

const COLUMNS: usize = 6;
const PAGE_SIZE: usize = 5 * COLUMNS;
const CELL_HEIGHT: f32 = 28.0;
const GAP: f32 = 4.0;

/// The page that holds the current puzzle.
pub fn view(puzzles: &Puzzles, cx: &ViewContext) -> Node {
    let listed = puzzles.listed();
    let count = listed.len();

    // Today's puzzle may be one that the filter leaves out.
    let place = listed.partition_point(|&index| index < puzzles.index());
    let first = place.min(count.saturating_sub(1)) / PAGE_SIZE * PAGE_SIZE;
    let end = (first + PAGE_SIZE).min(count);

    let mut grid = Node::column(GAP, []);
    for start in (first..end).step_by(COLUMNS) {
        let cells = (start..start + COLUMNS).map(|place| {
            if place < end {
                cell(puzzles, listed[place], cx)
            } else {
                Node::space()
            }
        });
        grid.children
            .push(Node::row(GAP, cells).height(CELL_HEIGHT));
    }
    if count <= PAGE_SIZE {
        return grid;
    }

    let go = |key, icon, place: usize| {
        cx.icon_button(key, icon, PuzzleAction::Go(listed[place.min(count - 1)]))
            .height(26.0)
    };
    let range = format!("{}–{}", listed[first] + 1, listed[end - 1] + 1);
    let pager = [
        go(
            "previous-page",
            Icon::First,
            first.saturating_sub(PAGE_SIZE),
        )
        .enabled(first > 0),
        elided(&range, CAPTION, 1).aligned(Align::Centre),
        go("next-page", Icon::Last, end).enabled(end < count),
    ];
    grid.with(Node::row(0.0, pager))
}

/// A cell says with a sign, and not by its colour alone, how its puzzle went.
fn cell(puzzles: &Puzzles, index: usize, cx: &ViewContext) -> Node {
    let number = index + 1;
    let (key, content) = if puzzles.is_done(index) {
        (
            "cell-solved",
            centred("✓", SMALL.bold().colored(TextColor::Good)),
        )
    } else if puzzles.is_failed(index) {
        (
            "cell-failed",
            centred("×", SMALL.bold().colored(TextColor::Bad)),
        )
    } else {
        ("cell-new", centred(number.to_string(), SMALL))
    };
    let background = if index == puzzles.index() {
        Background::Chosen
    } else {
        Background::Button
    };

    let name = cx.fill(key, [("number", number.into())]);
    Node::row(0.0, [content])
        .wide()
        .tall()
        .on(background)
        .with_semantics(Id("puzzle", index as u32), Role::ListItem, name)
        .with_action(PuzzleAction::Go(index))
}
