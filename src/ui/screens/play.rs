//! The main screen: the board with a panel beside it, or with its parts stacked above and below.

use super::Builder;
use crate::ui::widgets::TOOL_SIZE;
use crate::ui::{Id, Kind, Node, Role};

const PANEL_WIDTHS: [f32; 2] = [264.0, 320.0];

/// In the stacked layout.
const GAP: f32 = 8.0;
const STRIP_HEIGHT: f32 = 50.0;
const TOOLBAR_HEIGHT: f32 = 46.0;
const FULL_RESULT_HEIGHT: f32 = 162.0;
const LEAST_LIST_HEIGHT: f32 = 100.0;

impl Builder<'_> {
    /// Whichever layout gives the larger board. A near tie goes to the panel, which shows more.
    pub(super) fn main_screen(&self, width: f32, height: f32, board_only: bool) -> Node {
        let margin = (width.min(height) / 40.0).clamp(8.0, 22.0).floor();
        let (width, height) = (width - 2.0 * margin, height - 2.0 * margin);
        let beside = height.min(width - margin - PANEL_WIDTHS[0]);
        // One unit is kept back, because each part is rounded to whole pixels.
        let above = width.min(height - STRIP_HEIGHT - TOOLBAR_HEIGHT - 2.0 * GAP - 1.0);
        let content = if board_only {
            self.board(width.min(height))
        } else if beside >= 0.95 * above {
            self.side_by_side(beside, (width - margin - beside).min(PANEL_WIDTHS[1]), margin, height)
        } else {
            self.stacked(above, width, height)
        };
        Node::row(0.0, [Node::space(), content, Node::space()])
    }

    fn side_by_side(&self, board: f32, panel_width: f32, gap: f32, height: f32) -> Node {
        let roomy = height >= 600.0;
        let status = match self.play.game().outcome() {
            Some(outcome) => self.result_card(outcome).height(FULL_RESULT_HEIGHT),
            None => {
                let cards = self.player_cards(false).map(|card| card.height(if roomy { 70.0 } else { 58.0 }));
                match self.notice_card() {
                    // A low window has no room for both.
                    Some(notice) if !roomy => notice.height(124.0),
                    notice => Node::column(8.0, cards.into_iter().chain(notice)),
                }
            }
        };
        let parts = [self.header(), status, self.moves_card(), self.game_buttons(), self.hint_line()];
        // Beside a board that the width has made small, the panel may be the taller.
        let panel =
            Node::column(if roomy { 14.0 } else { 8.0 }, parts).width(panel_width).height(board.max(height.min(560.0)));
        Node::row(gap, [self.board(board), panel])
    }

    fn stacked(&self, board: f32, width: f32, height: f32) -> Node {
        let mut spare = height - board - STRIP_HEIGHT - TOOLBAR_HEIGHT - 2.0 * GAP - 1.0;
        let mut takes = |height: f32| {
            let fits = spare >= height;
            spare -= if fits { height } else { 0.0 };
            fits
        };
        // The header is settled first and the rest lies below the board, so that a result never moves it.
        let header = takes(TOOL_SIZE + GAP).then(|| self.header());
        let status = match self.play.game().outcome() {
            Some(outcome) if takes(FULL_RESULT_HEIGHT - STRIP_HEIGHT) => {
                self.result_card(outcome).height(FULL_RESULT_HEIGHT)
            }
            Some(_) => self.result_strip().height(STRIP_HEIGHT),
            None => {
                let cards = || Node::row(GAP, self.player_cards(true).map(|card| card.wide().tall()));
                self.notice_card().map_or_else(cards, |notice| notice.padded(10.0, 0.0)).height(STRIP_HEIGHT)
            }
        };
        let below = if takes(LEAST_LIST_HEIGHT + GAP) { vec![status, self.moves_card()] } else { vec![status.tall()] };
        let toolbar = self.toolbar().height(TOOLBAR_HEIGHT);
        let parts = header.into_iter().chain([self.board(board)]).chain(below).chain([toolbar]);
        Node::column(GAP, parts).width(board.max(width.min(420.0))).height(height)
    }

    fn board(&self, side: f32) -> Node {
        let name = self.words.fill("board", [("lines", self.play.game().size().lines().into())]);
        Node::new(Kind::Board).square(side.max(0.0)).meaning(Id::BOARD, Role::Board, name, None)
    }
}
