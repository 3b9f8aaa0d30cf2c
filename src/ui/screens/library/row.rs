//! One game in the library's list.

use crate::app::{Library, LibraryAction};
use crate::model::{ExportFormat, LibraryEntry, LoadPurpose, PlayerResult};
use crate::toolkit::background::Background;
use crate::toolkit::icons::Icon;
use crate::toolkit::label::{CAPTION, STRONG, TextColor};
use crate::toolkit::semantics::{Id, Role};
use crate::toolkit::widgets::{elided, label};
use crate::ui::drawings::Drawing;
use crate::ui::node::Node;
use crate::ui::phrases;
use crate::ui::phrases::punctuation::dotted;
use crate::ui::screens::context::ViewContext;

/// A narrower row gives only the rule, and leaves out the board's size and the number of moves.
const WIDE_ROW_WIDTH: f32 = 480.0;

pub fn view(library: &Library, row: usize, width: f32, cx: &ViewContext) -> Node {
    let Some(entry) = library.row(row) else {
        return Node::empty();
    };

    let is_wide = width >= WIDE_ROW_WIDTH;
    let is_selected = row == library.selected();
    let thumbnail = Drawing::Thumbnail {
        size: entry.summary.size,
        stones: entry.stones.clone(),
    };
    let parts = [
        Node::custom(thumbnail).square(if is_wide { 68.0 } else { 60.0 }),
        description(entry, is_wide, cx),
        buttons(entry, row, is_selected, is_wide, cx),
    ];

    let name = phrases::record::library_entry(cx.translations, entry);
    let item = Node::row(if is_wide { 14.0 } else { 9.0 }, parts)
        .padded(8.0, 0.0)
        .tall()
        .on(Background::list_row(is_selected))
        .with_semantics(Id("game", row as u32), Role::ListItem, name)
        .with_action(load(row, LoadPurpose::Review));

    Node::column(0.0, [item]).padded(0.0, 1.0)
}

/// Three lines: the players, the result with the kind of game, and the date.
fn description(entry: &LibraryEntry, is_wide: bool, cx: &ViewContext) -> Node {
    let summary = &entry.summary;
    let title =
        phrases::record::title(cx.translations, summary).unwrap_or_else(|| cx.text("untitled"));

    let result_style = CAPTION.colored(result_color(summary.result()));
    let result =
        phrases::record::result(cx.translations, summary).map(|text| label(text, result_style));
    let facts = if is_wide {
        dotted([
            Some(phrases::record::kind(cx.translations, summary)),
            Some(cx.fill("move-count", [("count", entry.moves.into())])),
            phrases::record::declared_ending(cx.translations, summary),
        ])
    } else {
        phrases::game::rule_name(cx.translations, summary.rule)
    };

    let lines = [
        elided(&title, STRONG, 1),
        Node::row(8.0, result).with(elided(&facts, CAPTION, 1)),
        elided(&phrases::record::date(entry), CAPTION, 1),
    ];
    Node::column(3.0, lines).wide()
}

fn buttons(
    entry: &LibraryEntry,
    row: usize,
    is_selected: bool,
    is_wide: bool,
    cx: &ViewContext,
) -> Node {
    // Each row's buttons have ids of their own, and Tab stops only at those of the selected row.
    let in_row = |button: Node, key| {
        button
            .with_id(Id(key, row as u32))
            .skipped_by_tab(!is_selected)
    };
    let icon_button = |key, icon, action| in_row(cx.icon_button(key, icon, action), key);

    let export = load(row, LoadPurpose::Export(ExportFormat::Sgf));
    let icons = [
        icon_button("export", Icon::Export, export),
        icon_button("delete-game", Icon::Trash, LibraryAction::Delete { row }),
    ];

    let mut buttons = Vec::new();
    if entry.summary.result() == Some(PlayerResult::Unfinished) {
        let resume = cx.small_button("resume", load(row, LoadPurpose::Resume));
        buttons.push(in_row(resume, "resume"));
    }
    buttons.push(Node::row(2.0, icons));

    if is_wide {
        Node::row(8.0, buttons)
    } else {
        Node::column(4.0, buttons)
    }
}

fn load(row: usize, purpose: LoadPurpose) -> LibraryAction {
    LibraryAction::Load { row, purpose }
}

fn result_color(result: Option<PlayerResult>) -> TextColor {
    match result {
        Some(PlayerResult::Won) => TextColor::Good,
        Some(PlayerResult::Lost) => TextColor::Bad,
        Some(PlayerResult::Unfinished) => TextColor::Accent,
        Some(PlayerResult::Drawn) | None => TextColor::Normal,
    }
}
