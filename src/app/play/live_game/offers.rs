//! The player's offers of a fifth move, which can be changed until the set is confirmed.

use super::LiveGame;
use crate::app::{RuleNotice, RuleNoticeKind};
use crate::game::{Decision, DecisionKind, Point};

impl LiveGame {
    /// Whether a click on the board makes or withdraws an offer. A lone offer is a plain move.
    pub fn is_offering(&self) -> bool {
        let opening = self.opening();
        let wants_offers = opening.next_kind() == Some(DecisionKind::Offer);

        self.awaits_player() && wants_offers && opening.offers_wanted() > 1
    }

    pub fn awaits_confirmation(&self) -> bool {
        self.is_offering() && self.last_offer.is_some()
    }

    /// The offer that completes the set, while that waits to be confirmed.
    pub fn last_offer(&self) -> Option<Point> {
        self.last_offer
    }

    /// The offers on the board, confirmed or not.
    pub fn offers(&self) -> Vec<Point> {
        let made = self.opening().offers().iter().copied();
        made.chain(self.last_offer).collect()
    }

    /// Offers the point, or withdraws it if it is on offer. A refusal may come with its reason.
    pub(in crate::app::play) fn toggle_offer(
        &mut self,
        point: Point,
    ) -> Result<(), Option<RuleNotice>> {
        if self.offers().contains(&point) {
            self.withdraw_offer(point);
            return Ok(());
        }

        if self.last_offer.is_some() {
            return Err(Some(RuleNotice {
                kind: RuleNoticeKind::EnoughOffers,
                point,
                rows: Vec::new(),
            }));
        }
        if self.game.check(Decision::Point(point)).is_err() {
            return Err(RuleNotice::for_refused_point(&self.game, point));
        }

        if self.offers().len() + 1 == self.opening().offers_wanted() {
            self.last_offer = Some(point);
        } else {
            self.make_decisions(&[Decision::Point(point)]);
        }
        Ok(())
    }

    fn withdraw_offer(&mut self, point: Point) {
        let last_offer = self.last_offer.take();
        if last_offer == Some(point) {
            return;
        }

        self.game.withdraw_offer(point);
        self.on_game_changed();
        if let Some(offer) = last_offer {
            self.make_decisions(&[Decision::Point(offer)]);
        }
    }
}
