//! The tab of saved games, which the screen calls "Games".

pub mod filter;
pub mod row;

use super::context::ViewContext;
use super::shared::buttons;
use super::shared::stacked::StackedParts;
use crate::app::{AppAction, Dialog, Filter, Library, LibraryAction, TextTarget};
use crate::model::LoadPurpose;
use crate::toolkit::background::Background;
use crate::toolkit::field::Field;
use crate::toolkit::label::{Align, BODY, CAPTION, TextColor};
use crate::toolkit::node::{NodeKind, Rows};
use crate::toolkit::semantics::Role;
use crate::toolkit::widgets::{label, paragraph};
use crate::ui::ids;
use crate::ui::node::Node;

const ROW_HEIGHT: f32 = 84.0;
/// A lower panel keeps the filter in a dialog.
const FULL_PANEL_HEIGHT: f32 = 660.0;
const LOW_PANEL_HEIGHT: f32 = 420.0;

/// The card with the list of games, which takes the place of the board.
pub fn view(library: &Library, cx: &ViewContext) -> Node {
    let parts = match (library.total(), library.row_count()) {
        (None | Some(0), _) => vec![empty_list(library, cx)],
        (_, 0) => vec![heading(library, cx), empty_list(library, cx)],
        _ => vec![heading(library, cx), list(library, cx)],
    };

    Node::column(8.0, parts)
        .padded(0.0, 12.0)
        .on(Background::Card)
}

/// The parts of the panel beside the list.
pub fn panel(library: &Library, height: f32, cx: &ViewContext) -> Vec<Node> {
    // The eight rows of the tally share what the panel has beyond the least that it needs.
    let least_height = if height < FULL_PANEL_HEIGHT {
        LOW_PANEL_HEIGHT
    } else {
        FULL_PANEL_HEIGHT
    };
    let row_height =
        filter::MIN_TALLY_ROW_HEIGHT + ((height - least_height) / 8.0).max(0.0).floor();

    let tally = filter::level_tally(library, row_height, cx)
        .padded(6.0, 10.0)
        .tall()
        .on(Background::Card);
    if height < FULL_PANEL_HEIGHT {
        return vec![tally, Node::row(8.0, [filter_button(cx), files_button(cx)])];
    }

    let choices = filter::choices(library, cx)
        .padded(10.0, 10.0)
        .on(Background::Card);
    vec![choices, tally, Node::row(8.0, [files_button(cx)])]
}

pub fn stacked(library: &Library, cx: &ViewContext) -> StackedParts {
    let tools = [
        filter_button(cx).tall(),
        files_button(cx).tall(),
        buttons::menu(cx),
    ];

    StackedParts {
        content: vec![view(library, cx).tall()],
        toolbar: Node::row(5.0, tools),
    }
}

fn heading(library: &Library, cx: &ViewContext) -> Node {
    let is_filtered = library.filter() != Filter::default() || !library.search().is_empty();
    let key = if is_filtered {
        "game-count-filtered"
    } else {
        "game-count"
    };
    let total = library.total().unwrap_or_default();
    let text = cx.fill(
        key,
        [
            ("count", total.into()),
            ("shown", library.row_count().into()),
        ],
    );

    let search = cx.text_field(
        "search",
        TextTarget::LibrarySearch,
        library.search(),
        |text| Field::single_line(text).with_placeholder(cx.text("search")),
    );

    Node::row(12.0, [label(text, CAPTION).wide(), search]).padded(18.0, 0.0)
}

/// The list, still without rows. The layout calls [`row::view`] for those that are in view.
fn list(library: &Library, cx: &ViewContext) -> Node {
    let rows = Rows {
        count: library.row_count(),
        height: ROW_HEIGHT,
        current: library.selected(),
    };
    let open_selected = LibraryAction::Load {
        row: library.selected(),
        purpose: LoadPurpose::Review,
    };

    Node::new(NodeKind::Rows(rows))
        .padded(10.0, 0.0)
        .tall()
        .with_semantics(ids::LIST, Role::ListBox, cx.text("tab-games"))
        .with_action(open_selected)
        .focused_first()
}

/// Says why no games are listed.
fn empty_list(library: &Library, cx: &ViewContext) -> Node {
    let key = match library.total() {
        None => "reading",
        Some(0) => "no-games",
        Some(_) => "no-games-match",
    };
    let sentence = paragraph(cx.text(key), BODY.colored(TextColor::Muted)).aligned(Align::Centre);

    Node::row(0.0, [sentence])
        .padded(24.0, 0.0)
        .tall()
        .with_semantics(ids::LIST, Role::List, cx.text("tab-games"))
}

fn filter_button(cx: &ViewContext) -> Node {
    cx.button("filter", AppAction::Open(Dialog::Filter))
}

fn files_button(cx: &ViewContext) -> Node {
    cx.button("files", AppAction::Open(Dialog::Files))
}
