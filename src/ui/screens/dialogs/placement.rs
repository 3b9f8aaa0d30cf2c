//! Where a dialog lies. One that asks about the position leaves the whole board in view.

use crate::scene::Rect;
use crate::toolkit::layout::Layouter;
use crate::ui::ids;
use crate::ui::node::Node;

/// The least distance between a dialog and the window's edge, in design units.
const MARGIN: f32 = 8.0;
/// A dialog below the board takes no more than this share of the window's height.
const MAX_SHEET_SHARE: f32 = 0.56;

/// Lays a dialog out in the middle of the window. Its width is in design units.
pub fn in_the_middle(dialog: &mut Node, width: f32, window: Rect, layouter: &mut Layouter) {
    let room = window.grown(-(MARGIN * layouter.scale).round());
    let width = room.width.min((width * layouter.scale).round());
    let height = room.height.min(layouter.natural_height(dialog, width));

    layouter.place(dialog, window.centre_on_pixels(width, height), window);
}

/// Lays a dialog out over the panel, and returns the panel's area. Where there is no panel, the
/// dialog lies at the foot of the window, and `main` keeps only the board, which moves above it.
pub fn beside_the_board(dialog: &mut Node, main: &mut Node, layouter: &mut Layouter) -> Rect {
    let window = main.placed.rect;

    if let Some((panel, _)) = main.find(ids::PANEL) {
        let panel = panel.placed.rect;
        let height = panel
            .height
            .min(layouter.natural_height(dialog, panel.width));

        layouter.place(dialog, panel.centre_on_pixels(panel.width, height), window);
        return panel;
    }

    let margin = (MARGIN * layouter.scale).round();
    let room = window.grown(-margin);
    let board = take_board(main);
    let old_side = board.as_ref().map_or(0.0, |board| board.placed.rect.width);

    let max_height = (room.height - old_side - margin).max(MAX_SHEET_SHARE * room.height);
    let height = layouter
        .natural_height(dialog, room.width)
        .min(max_height.floor());
    let sheet = Rect::new(room.x, room.bottom() - height, room.width, height);
    layouter.place(dialog, sheet, window);

    main.children.clear();
    if let Some(mut board) = board {
        let above = Rect::from_edges(room.x, room.y, room.right(), sheet.y - margin);
        let side = old_side.min(above.height);

        board.placed.rect = above.centre_on_pixels(side, side);
        main.children.push(board);
    }

    Rect::default()
}

fn take_board(node: &mut Node) -> Option<Node> {
    let is_board = |child: &Node| {
        child
            .semantics
            .as_ref()
            .is_some_and(|known| known.id == ids::BOARD)
    };

    match node.children.iter().position(is_board) {
        Some(index) => Some(node.children.remove(index)),
        None => node.children.iter_mut().find_map(take_board),
    }
}
