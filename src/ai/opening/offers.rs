//! Decisions under the rules where Black offers several fifth moves, and White keeps one.

use rand::prelude::*;

use super::{OpeningPlanner, imbalance};
use crate::ai::chances;
use crate::game::{Decision, DecisionKind, Opening, OpeningRule, Point, Position};

/// While the number of offers is still open, positions are judged as if it were this.
const USUAL_OFFER_COUNT: usize = 4;
/// How many fourth moves are tried against one of the 26 openings.
const FOURTH_MOVES: usize = 3;

pub(super) struct Offer {
    pub point: Point,
    black_chances: f32,
}

impl OpeningPlanner<'_> {
    /// The number of offers whose worst is closest to even.
    pub(super) fn choose_offer_count(&mut self, opening: &Opening) -> Option<u8> {
        let max_count = usize::from(*Opening::OFFER_COUNTS.end());
        let nodes = self.limits.nodes;

        // Under Yamaguchi the number is named before the fourth move.
        let chances = if opening.position().placed_points().len() == 3 {
            self.chances_before_fourth_move(opening.position(), max_count, nodes)
        } else {
            let offers = self.next_offers(opening, max_count, nodes);
            offers.iter().map(|offer| offer.black_chances).collect()
        };

        let imbalances = chances.into_iter().map(imbalance);
        let (_, count) = imbalances
            .zip(Opening::OFFER_COUNTS)
            .min_by(|(a, _), (b, _)| a.total_cmp(b))?;
        Some(count)
    }

    /// All the offers that are still owed.
    pub(super) fn choose_offers(&mut self, opening: &Opening) -> Vec<Decision> {
        let owed = opening.offers_wanted() - opening.offers().len();
        let mut offers = self.next_offers(opening, owed, self.limits.nodes);

        // Their order would tell White which one to keep.
        offers.shuffle(&mut self.rng);

        offers
            .iter()
            .map(|offer| Decision::Point(offer.point))
            .collect()
    }

    /// The offer that is worst for Black.
    pub(super) fn choose_offer_to_keep(&mut self, opening: &Opening) -> Option<Point> {
        self.cheapest(opening.offers().to_vec(), 0.0, |planner, point, nodes| {
            planner.black_chances(&opening.position().after(point), nodes)
        })
    }

    /// Black's chances, allowing for any offers that are still to come.
    pub(super) fn black_chances_after_offers(&mut self, opening: &Opening, nodes: u64) -> f32 {
        let position = opening.position();
        let count = expected_offer_count(opening);

        match position.placed_points().len() {
            3 if opening.rule.has_offers() => {
                self.chances_before_fourth_move(position, count, nodes)[count - 1]
            }
            4 if opening.rule.has_offers() => self.worst_offer_chances(opening, count, nodes),
            _ => self.black_chances(position, nodes),
        }
    }

    /// For each number of offers from 1 to `count`, Black's chances if White plays its best fourth
    /// move and keeps the worst offer.
    fn chances_before_fourth_move(
        &mut self,
        position: &Position,
        count: usize,
        nodes: u64,
    ) -> Vec<f32> {
        // One search finds the fourth moves, and one more for each of them finds the offers.
        let nodes = nodes / (1 + FOURTH_MOVES as u64);

        let mut black = vec![1.0f32; count];
        for fourth in self.search(position, FOURTH_MOVES, nodes) {
            let offers = self.best_offers(&position.after(fourth.moves[0]), &[], count, nodes);
            for (chances, worst) in black.iter_mut().zip(offers) {
                *chances = chances.min(worst.black_chances);
            }
        }
        black
    }

    /// Black's chances after the worst of `count` more offers.
    pub(super) fn worst_offer_chances(
        &mut self,
        opening: &Opening,
        count: usize,
        nodes: u64,
    ) -> f32 {
        let offers = self.next_offers(opening, count, nodes);
        offers.last().map_or(0.0, |worst| worst.black_chances)
    }

    fn next_offers(&mut self, opening: &Opening, count: usize, nodes: u64) -> Vec<Offer> {
        self.best_offers(opening.position(), opening.offers(), count, nodes)
    }

    /// The `count` best fifth moves, best first. None is symmetric to another, or to one that has
    /// been `offered` already.
    pub(super) fn best_offers(
        &mut self,
        position: &Position,
        offered: &[Point],
        count: usize,
        nodes: u64,
    ) -> Vec<Offer> {
        // Each move may turn up once for every symmetry of the position.
        let lines = (offered.len() + count) * position.symmetries().count();
        let variations = self.search(position, lines, nodes);
        let searched = variations.iter().map(|variation| Offer {
            point: variation.moves[0],
            black_chances: chances(variation.score),
        });

        // If the search finds too few, any point makes up the number and counts as lost.
        let fillers = position.empty_points().map(|point| Offer {
            point,
            black_chances: 0.0,
        });

        let mut taken = offered.to_vec();
        let mut offers = Vec::new();
        for offer in searched.chain(fillers) {
            if offers.len() == count {
                break;
            }
            if taken
                .iter()
                .any(|&other| position.are_symmetric(offer.point, other))
            {
                continue;
            }

            taken.push(offer.point);
            offers.push(offer);
        }
        offers
    }
}

fn expected_offer_count(opening: &Opening) -> usize {
    let mut history = opening.history().iter();
    let is_declared = history.any(|past| past.kind == DecisionKind::Count);

    if is_declared || opening.rule == OpeningRule::Rif {
        opening.offers_wanted()
    } else {
        USUAL_OFFER_COUNT
    }
}
