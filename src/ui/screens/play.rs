//! The Play tab.

use super::Builder;
use super::frame::{GAP, STRIP_HEIGHT, Spare};
use crate::ui::Node;

const FULL_RESULT_HEIGHT: f32 = 162.0;
const OPENING_HEIGHT: f32 = 190.0;

impl Builder<'_> {
    pub(super) fn play_panel(&self, roomy: bool) -> Vec<Node> {
        let cards =
            || Node::column(8.0, self.player_cards(false).map(|card| card.height(if roomy { 70.0 } else { 56.0 })));
        let mut parts = match (self.play.game().outcome(), self.opening_card(roomy).filter(|_| !self.play.is_paused()))
        {
            (Some(outcome), _) => vec![self.result_card(outcome).height(FULL_RESULT_HEIGHT), self.moves_card()],
            (_, Some(opening)) if self.is_large => vec![cards(), opening, self.moves_card()],
            (_, Some(opening)) => return vec![cards(), opening.tall(), self.game_buttons()],
            (_, None) => match self.advice_card(5) {
                // A low window has no room for all three.
                Some(advice) if !roomy => vec![cards(), advice.tall()],
                advice => vec![cards().with(advice), self.moves_card()],
            },
        };
        parts.extend([self.game_buttons(), self.hint_line()]);
        parts
    }

    /// What lies below the board, and the toolbar.
    pub(super) fn play_strip_and_toolbar(&self, mut spare: Spare) -> (Vec<Node>, Node) {
        let cards = || {
            let [first, second] = self.player_cards(true).map(|card| card.wide().tall());
            let pause = self.pause_button().map(|button| button.width(30.0).tall());
            Node::row(if pause.is_some() { 4.0 } else { GAP }, [first]).with(pause).with(second).height(STRIP_HEIGHT)
        };
        let opening = self.opening_card(true).filter(|_| !self.play.is_paused());
        if let Some(opening) = opening.filter(|_| spare.takes(OPENING_HEIGHT + GAP)) {
            return (vec![cards(), opening.tall()], self.toolbar());
        }
        let status = match self.play.game().outcome() {
            Some(outcome) if spare.takes(FULL_RESULT_HEIGHT - STRIP_HEIGHT) => {
                self.result_card(outcome).height(FULL_RESULT_HEIGHT)
            }
            Some(_) => self.result_strip().height(STRIP_HEIGHT),
            None => match self.advice_card(2).or_else(|| self.opening_strip()) {
                Some(card) if spare.takes(STRIP_HEIGHT + GAP) => {
                    Node::column(GAP, [cards(), card.padded(10.0, 0.0).tall()]).height(2.0 * STRIP_HEIGHT + GAP)
                }
                Some(card) => card.with(self.running_clock()).padded(10.0, 0.0).height(STRIP_HEIGHT),
                None => cards(),
            },
        };
        let choices = self.choice_buttons().map(|buttons| Node::row(5.0, [buttons.tall(), self.menu_button()]));
        (spare.with_list(status, || self.moves_card()), choices.unwrap_or_else(|| self.toolbar()))
    }
}
