//! The Play tab.

use super::Builder;
use super::frame::{GAP, STRIP_HEIGHT, Spare};
use crate::ui::Node;

const FULL_RESULT_HEIGHT: f32 = 162.0;

impl Builder<'_> {
    pub(super) fn play_panel(&self, roomy: bool) -> Vec<Node> {
        let status = match self.play.game().outcome() {
            Some(outcome) => self.result_card(outcome).height(FULL_RESULT_HEIGHT),
            None => {
                let cards = self.player_cards(false).map(|card| card.height(if roomy { 70.0 } else { 56.0 }));
                match self.advice_card(5) {
                    // A low window has no room for both.
                    Some(notice) if !roomy => notice.height(120.0),
                    notice => Node::column(8.0, cards.into_iter().chain(notice)),
                }
            }
        };
        vec![status, self.moves_card(), self.game_buttons(), self.hint_line()]
    }

    pub(super) fn play_strip(&self, mut spare: Spare) -> Vec<Node> {
        let status = match self.play.game().outcome() {
            Some(outcome) if spare.takes(FULL_RESULT_HEIGHT - STRIP_HEIGHT) => {
                self.result_card(outcome).height(FULL_RESULT_HEIGHT)
            }
            Some(_) => self.result_strip().height(STRIP_HEIGHT),
            None => {
                let cards = || Node::row(GAP, self.player_cards(true).map(|card| card.wide().tall()));
                self.advice_card(2).map_or_else(cards, |notice| notice.padded(10.0, 0.0)).height(STRIP_HEIGHT)
            }
        };
        spare.with_list(status, || self.moves_card())
    }
}
