//! The card that shows a toast.

use crate::app::{AppAction, Toast};
use crate::scene::Rect;
use crate::toolkit::background::Background;
use crate::toolkit::icons::Icon;
use crate::toolkit::label::SMALL;
use crate::toolkit::layout::Layouter;
use crate::toolkit::widgets::{paragraph, progress_bar};
use crate::ui::node::Node;
use crate::ui::screens::context::ViewContext;
use crate::ui::{actions, ids, phrases};

const MAX_WIDTH: f32 = 440.0;
/// The least distance to the top of the window, and to the sides of what the toast lies over.
const MARGIN: f32 = 6.0;

pub fn view(toast: &Toast, cx: &ViewContext) -> Node {
    let text = phrases::toasts::text(cx.translations, toast);
    let mut body = Node::column(6.0, [paragraph(text, SMALL)]);
    if let Toast::Loading { percent } = toast {
        body = body.with(progress_bar(f32::from(*percent) / 100.0).height(6.0));
    }

    let undo = match toast {
        Toast::GameDeleted | Toast::LineDeleted => {
            Some(cx.small_button("undo-deletion", actions::undo(cx.tab)))
        }
        Toast::PutAway(id) => Some(cx.small_button("bring-back", AppAction::Resume(*id))),
        Toast::HasEditedCopy(id) => Some(cx.small_button("open-copy", AppAction::OpenCopy(*id))),
        _ => None,
    };
    let dismiss = cx.icon_button("dismiss", Icon::Close, AppAction::Dismiss);
    let warns = !is_good_news(toast);

    Node::row(4.0, [body.padded(6.0, 4.0).wide()])
        .with(undo)
        .with(dismiss)
        .padded(6.0, 6.0)
        .on(Background::Toast { warns })
}

/// Lays a toast out over the foot of the screen's list, where it hides no stone and no button. On a
/// screen without a list it goes at the foot of the panel, or below the board.
pub fn place(toast: &mut Node, main: &Node, layouter: &mut Layouter) {
    let window = main.placed.rect;
    let list = main.find(ids::LIST).map(|(list, _)| list.placed.rect);
    let panel = main.find(ids::PANEL).map(|(panel, _)| panel.placed.rect);
    let board = main.find(ids::BOARD).map(|(board, _)| board.placed.rect);
    let room = list.or(panel).unwrap_or(window);
    let margin = (MARGIN * layouter.scale).round();
    let max_width = (MAX_WIDTH * layouter.scale).round();

    let width = (room.width - 2.0 * margin).clamp(0.0, max_width);
    let height = layouter.natural_height(toast, width);
    let left = (room.centre().x - width / 2.0).floor();
    let top = match (list.or(panel), board) {
        (None, Some(board)) => (board.bottom() + margin).min(window.bottom() - height),
        _ => room.bottom() - height,
    };
    let top = top.max(margin);

    layouter.place(toast, Rect::new(left, top, width, height), window);
}

fn is_good_news(toast: &Toast) -> bool {
    matches!(
        toast,
        Toast::Loading { .. }
            | Toast::Exported { .. }
            | Toast::Copied(_)
            | Toast::PictureCopied
            | Toast::KeptInLibrary
            | Toast::HasEditedCopy(_)
            | Toast::Merged { .. }
            | Toast::PutAway(_)
            | Toast::GameDeleted
            | Toast::LineDeleted
    )
}
