//! The main screen's two shapes: the board with a panel beside it, or with the panel's parts above and below it.

use super::ViewContext;
use crate::app::Tab;
use crate::ui::widgets::TOOL_SIZE;
use crate::ui::{Id, Node, NodeKind, Role};

const PANEL_WIDTHS: [f32; 2] = [264.0, 320.0];

/// In the stacked layout.
pub(super) const GAP: f32 = 8.0;
pub(super) const STRIP_HEIGHT: f32 = 50.0;
/// Where the coach speaks.
const TALL_STRIP_HEIGHT: f32 = 102.0;
const TOOLBAR_HEIGHT: f32 = 46.0;
const LEAST_LIST_HEIGHT: f32 = 100.0;
/// Below this the tabs take the title's place.
const FULL_HEADER_WIDTH: f32 = 540.0;

/// The height that the stacked layout has left, beyond the board, a strip and the toolbar.
pub(super) struct ExtraHeight(f32);

impl ExtraHeight {
    pub fn takes(&mut self, height: f32) -> bool {
        let fits = self.0 >= height;
        self.0 -= if fits { height } else { 0.0 };
        fits
    }

    /// The strip, with the list below it if that fits.
    pub fn with_list(mut self, strip: Node, list: impl FnOnce() -> Node) -> Vec<Node> {
        if self.takes(LEAST_LIST_HEIGHT + GAP) {
            vec![strip, list()]
        } else {
            vec![strip.tall()]
        }
    }
}

/// Around the content of a window whose shorter side is this.
pub(super) fn margin(side: f32) -> f32 {
    (side / 40.0).clamp(8.0, 22.0).floor()
}

impl ViewContext<'_> {
    /// Whichever layout gives the larger board. A near tie goes to the panel, which shows more.
    pub(super) fn main_screen(&self, width: f32, height: f32) -> Node {
        let margin = margin(width.min(height));
        let (width, height) = (width - 2.0 * margin, height - 2.0 * margin);
        let beside = height.min(width - margin - PANEL_WIDTHS[0]);
        // One unit is kept back, because each part is rounded to whole pixels.
        let above = width.min(height - STRIP_HEIGHT - TOOLBAR_HEIGHT - 2.0 * GAP - 1.0);
        let content = if beside >= 0.95 * above {
            self.side_by_side(
                beside,
                (width - margin - beside).min(PANEL_WIDTHS[1]),
                margin,
                height,
            )
        } else {
            self.stacked(above, width, height)
        };
        Node::row(0.0, [Node::space(), content, Node::space()])
    }

    fn side_by_side(&self, board: f32, panel_width: f32, gap: f32, height: f32) -> Node {
        // Beside a board that the width has made small, the panel may be the taller.
        let panel_height = board.max(height.min(560.0));
        let roomy = panel_height >= 640.0;
        let (stage, parts) = match (self.app.tab(), self.app.review().editor()) {
            (Tab::Play, _) => (self.board(board), self.play_panel(panel_height, roomy)),
            (Tab::Review, None) => (self.board(board), self.review_panel(roomy)),
            (Tab::Review, Some(arranging)) => (self.board(board), self.set_up_panel(arranging)),
            (Tab::Puzzles, _) => (self.board(board), self.puzzles_panel()),
            (Tab::Library, _) => (
                self.games_card().width(board.max(0.0)).height(panel_height),
                self.games_panel(panel_height),
            ),
        };
        let panel = Node::column(
            if roomy { 12.0 } else { 8.0 },
            [self.header(None), self.tabs()].into_iter().chain(parts),
        );
        Node::row(gap, [stage, panel.width(panel_width).height(panel_height)])
    }

    fn stacked(&self, board: f32, width: f32, height: f32) -> Node {
        let (width, has_board) = (board.max(width.min(420.0)), self.app.tab() != Tab::Library);
        let strip = if self.app.tab() == Tab::Review && self.app.review().is_coaching()
            || self.app.tab() == Tab::Puzzles
        {
            TALL_STRIP_HEIGHT
        } else {
            STRIP_HEIGHT
        };
        let room = height - strip - TOOLBAR_HEIGHT - 2.0 * GAP - 1.0;
        let (board, mut spare) = (board.min(room), ExtraHeight((room - board).max(0.0)));
        // The header is settled first and the rest lies below the board, so that a result never moves it.
        let header = (spare.takes(TOOL_SIZE + GAP) || !has_board).then(|| {
            if width >= FULL_HEADER_WIDTH {
                self.header(Some(self.tabs()))
            } else {
                self.tabs()
            }
        });
        let (below, toolbar) = match (self.app.tab(), self.app.review().editor()) {
            (Tab::Play, _) => self.play_strip_and_toolbar(spare),
            (Tab::Review, None) => (self.review_strip(spare), self.review_toolbar()),
            (Tab::Review, Some(arranging)) => self.set_up_strip_and_toolbar(arranging),
            (Tab::Puzzles, _) => self.puzzles_strip_and_toolbar(spare),
            (Tab::Library, _) => (vec![self.games_card().tall()], self.games_toolbar()),
        };
        let parts = header
            .into_iter()
            .chain(has_board.then(|| self.board(board)))
            .chain(below);
        Node::column(GAP, parts.chain([toolbar.height(TOOLBAR_HEIGHT)]))
            .width(width)
            .height(height)
    }

    fn board(&self, side: f32) -> Node {
        let name = self
            .translations
            .fill("board", [("lines", self.board_size.lines().into())]);
        let board = Node::new(NodeKind::Board)
            .square(side.max(0.0))
            .with_semantics(Id::BOARD, Role::Board, name, None);
        // In a review the arrows are first for going through the moves.
        let is_browsing = self.app.tab() == Tab::Review
            && self.app.review().editor().is_none()
            && self.app.exercise().is_none();
        if is_browsing || self.app.tab() == Tab::Play && self.play.awaits_choice() {
            board
        } else {
            board.focused_first()
        }
    }
}
