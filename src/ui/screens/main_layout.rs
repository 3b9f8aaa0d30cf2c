//! The main screen's two layouts: side by side, with a panel beside the board, or stacked, with the
//! panel's parts above and below it.

use super::context::ViewContext;
use super::shared::header::{self, HEADER_HEIGHT};
use super::shared::stacked::{ExtraHeight, GAP, STRIP_HEIGHT};
use super::{library, play, puzzles, review};
use crate::app::{App, Tab};
use crate::toolkit::semantics::Role;
use crate::toolkit::widgets::centred_row;
use crate::ui::ids;
use crate::ui::node::Node;

const MIN_PANEL_WIDTH: f32 = 264.0;
const MAX_PANEL_WIDTH: f32 = 320.0;
/// Beside a board that a narrow window has made small, the panel is still this tall if it fits.
const PREFERRED_PANEL_HEIGHT: f32 = 560.0;
/// A panel of at least this height has larger parts and gaps.
const ROOMY_PANEL_HEIGHT: f32 = 640.0;

/// The stacked layout is this wide even under a smaller board, if it fits.
const PREFERRED_STACK_WIDTH: f32 = 420.0;
/// In a narrower stack, the tabs replace the whole header.
const FULL_HEADER_WIDTH: f32 = 528.0;
/// The height of the strip when the coach speaks in it.
const COACH_STRIP_HEIGHT: f32 = 102.0;
const TOOLBAR_HEIGHT: f32 = 46.0;
/// The stack keeps this much height back, because each of its parts is rounded to whole pixels.
const ROUNDING_RESERVE: f32 = 1.0;

/// Uses whichever layout gives the larger board. A near tie goes to the panel, which shows more.
pub fn view(app: &App, window_width: f32, window_height: f32, cx: &ViewContext) -> Node {
    let margin = margin(window_width.min(window_height));
    let width = window_width - 2.0 * margin;
    let height = window_height - 2.0 * margin;

    let board_beside_panel = height.min(width - margin - MIN_PANEL_WIDTH);
    let board_in_stack = width.min(height_left_for_board(height, STRIP_HEIGHT));

    let content = if board_beside_panel >= 0.95 * board_in_stack {
        side_by_side(app, board_beside_panel, width, height, margin, cx)
    } else {
        stacked(app, board_in_stack, width, height, cx)
    };

    centred_row(content)
}

/// The margin around the content of a window whose shorter side has this length.
pub fn margin(shorter_side: f32) -> f32 {
    (shorter_side / 40.0).clamp(8.0, 22.0).floor()
}

fn side_by_side(
    app: &App,
    board_side: f32,
    width: f32,
    height: f32,
    gap: f32,
    cx: &ViewContext,
) -> Node {
    let panel_width = (width - gap - board_side).min(MAX_PANEL_WIDTH);
    let panel_height = board_side.max(height.min(PREFERRED_PANEL_HEIGHT));
    let is_roomy = panel_height >= ROOMY_PANEL_HEIGHT;

    let parts = match app.tab() {
        Tab::Play => play::panel(app.play(), panel_height, is_roomy, cx),
        Tab::Review => review::panel(app.review(), panel_height, is_roomy, cx),
        Tab::Puzzles => puzzles::panel(app.puzzles(), cx),
        Tab::Library => library::panel(app.library(), panel_height, cx),
    };
    let panel_gap = if is_roomy { 12.0 } else { 8.0 };
    let panel = Node::column(panel_gap, [header::without_tabs(cx), header::tabs(cx)])
        .with_all(parts)
        .width(panel_width)
        .height(panel_height)
        .with_semantics(ids::PANEL, Role::Group, cx.text(header::tab_key(app.tab())));

    // The library's list takes the board's place.
    let left = match app.tab() {
        Tab::Library => library::view(app.library(), cx)
            .width(board_side.max(0.0))
            .height(panel_height),
        _ => board(app, board_side, cx),
    };

    Node::row(gap, [left, panel])
}

fn stacked(app: &App, max_board_side: f32, max_width: f32, height: f32, cx: &ViewContext) -> Node {
    let width = max_board_side.max(max_width.min(PREFERRED_STACK_WIDTH));
    let has_board = app.tab() != Tab::Library;
    let strip_height = match app.tab() {
        Tab::Review if app.review().is_coaching() => COACH_STRIP_HEIGHT,
        Tab::Puzzles => COACH_STRIP_HEIGHT,
        _ => STRIP_HEIGHT,
    };

    let room = height_left_for_board(height, strip_height);
    let board_side = max_board_side.min(room);
    let mut extra = ExtraHeight::new(room - board_side);
    let mut stack = Vec::new();

    // The header is settled first, and all else lies below the board, so that a change such as a
    // game's result never moves the board.
    if extra.try_take(HEADER_HEIGHT + GAP) || !has_board {
        let is_wide = width >= FULL_HEADER_WIDTH;
        stack.push(if is_wide {
            header::with_tabs(cx)
        } else {
            header::tabs(cx)
        });
    }
    if has_board {
        stack.push(board(app, board_side, cx));
    }

    let parts = match app.tab() {
        Tab::Play => play::stacked(app.play(), extra, cx),
        Tab::Review => review::stacked(app.review(), extra, cx),
        Tab::Puzzles => puzzles::stacked(app.puzzles(), extra, cx),
        Tab::Library => library::stacked(app.library(), cx),
    };
    stack.extend(parts.content);
    stack.push(parts.toolbar.height(TOOLBAR_HEIGHT));

    Node::column(GAP, stack).width(width).height(height)
}

fn height_left_for_board(height: f32, strip_height: f32) -> f32 {
    height - strip_height - TOOLBAR_HEIGHT - 2.0 * GAP - ROUNDING_RESERVE
}

/// The node only holds the board's place. `ui::board` paints the board there.
fn board(app: &App, side: f32, cx: &ViewContext) -> Node {
    let name = cx.fill("board", [("lines", cx.board_size.lines().into())]);
    let board = Node::empty()
        .square(side.max(0.0))
        .with_semantics(ids::BOARD, Role::Grid, name);

    // The arrow keys may first be needed for going through the moves, or along a choice's buttons.
    let takes_keys = match app.tab() {
        Tab::Play => !app.play().live().awaits_choice(),
        Tab::Review => app.review().editor().is_some() || app.review().retry().is_some(),
        Tab::Puzzles | Tab::Library => true,
    };

    if takes_keys {
        board.focused_first()
    } else {
        board
    }
}
