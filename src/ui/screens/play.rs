//! The Play tab.

use super::ViewContext;
use super::frame::{ExtraHeight, GAP, STRIP_HEIGHT};
use crate::ui::Node;

const FULL_RESULT_HEIGHT: f32 = 162.0;
/// In the stacked layout, with no buttons.
const OPENING_HEIGHT: f32 = 140.0;
/// A lower panel has room for the players and one more card.
const MIDDLE_PANEL_HEIGHT: f32 = 550.0;

impl ViewContext<'_> {
    pub(super) fn play_panel(&self, height: f32, roomy: bool) -> Vec<Node> {
        let is_low = height < MIDDLE_PANEL_HEIGHT;
        let buttons = self
            .choice_buttons()
            .map(|buttons| buttons.height(if is_low { 30.0 } else { 38.0 }));
        let cards = || {
            Node::column(
                8.0,
                self.player_cards(false)
                    .map(|card| card.height(if roomy { 70.0 } else { 56.0 })),
            )
        };
        let mut parts = match (
            self.play.game().outcome(),
            self.opening_card(!is_low).map(|card| card.with(buttons)),
        ) {
            (Some(outcome), _) => vec![
                self.result_card(outcome).height(FULL_RESULT_HEIGHT),
                self.moves_card(),
            ],
            (_, Some(opening)) if self.is_large => vec![cards(), opening, self.moves_card()],
            (_, Some(opening)) => return vec![cards(), opening.tall(), self.game_buttons()],
            (_, None) => match self.advice_card(5) {
                Some(advice) if is_low => vec![cards(), advice.tall()],
                advice => vec![cards().with(advice), self.moves_card()],
            },
        };
        parts.extend([self.game_buttons(), self.hint_line()]);
        parts
    }

    /// What lies below the board, and the toolbar.
    pub(super) fn play_strip_and_toolbar(&self, mut spare: ExtraHeight) -> (Vec<Node>, Node) {
        let cards = || {
            let [first, second] = self.player_cards(true).map(|card| card.wide().tall());
            let pause = self.pause_button().map(|button| button.width(30.0).tall());
            Node::row(if pause.is_some() { 4.0 } else { GAP }, [first])
                .with(pause)
                .with(second)
                .height(STRIP_HEIGHT)
        };
        let above = |card: Node, height: f32| {
            Node::column(GAP, [cards(), card.tall()]).height(STRIP_HEIGHT + GAP + height)
        };
        let status = match (self.play.game().outcome(), self.opening_card(true)) {
            (Some(outcome), _) if spare.takes(FULL_RESULT_HEIGHT - STRIP_HEIGHT) => {
                self.result_card(outcome).height(FULL_RESULT_HEIGHT)
            }
            (Some(outcome), _) => self.result_strip(outcome).height(STRIP_HEIGHT),
            (_, Some(opening)) if spare.takes(OPENING_HEIGHT + GAP) => {
                above(opening, OPENING_HEIGHT)
            }
            _ => match self
                .advice_card(2)
                .or_else(|| self.opening_strip())
                .map(|card| card.padded(10.0, 0.0))
            {
                Some(card) if spare.takes(STRIP_HEIGHT + GAP) => above(card, STRIP_HEIGHT),
                Some(card) => self.standing_in_for_players(card).height(STRIP_HEIGHT),
                None => cards(),
            },
        };
        let choices = self
            .choice_buttons()
            .map(|buttons| Node::row(5.0, [buttons.tall(), self.menu_button()]));
        (
            spare.with_list(status, || self.moves_card()),
            choices.unwrap_or_else(|| self.toolbar()),
        )
    }
}
