//! The AI's decisions under an opening rule.
//!
//! It proposes even positions, takes the better colour, offers its best fifth moves, and keeps the
//! opponent's worst. Positions are compared by Black's chances, which run from 0 to 1.

mod offers;
mod stones;
#[cfg(all(test, feature = "gui"))]
mod tests;

use std::sync::atomic::AtomicBool;
use std::time::Instant;

use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;

use super::{Engine, Limits, Variation, chances};
use crate::game::{Color, Decision, DecisionKind, Opening, Point, Position, ThirdOption};

/// The chances of each colour in an even position.
const EVEN: f32 = 0.5;
/// Chances this close to even give no reason to prefer a colour.
const EVEN_MARGIN: f32 = 0.02;
/// Each round of searches leaves one in so many candidates.
const THINNING: usize = 3;
/// Even a slow core searches this fast.
const NODES_PER_MILLISECOND: u64 = 500;
const MAX_TABLE_BYTES: usize = 4 << 20;

/// Adds a deadline to `limits`, and allows no more nodes than there is time for. Searches that the
/// deadline cut off could not be compared with the others.
pub fn limits_for_deadline(mut limits: Limits, deadline: Option<Instant>) -> Limits {
    if let Some(deadline) = deadline {
        let time_left = deadline.saturating_duration_since(Instant::now());
        let affordable_nodes = time_left.as_millis() as u64 * NODES_PER_MILLISECOND;
        limits.nodes = limits.nodes.min(affordable_nodes);
    }

    Limits { deadline, ..limits }
}

/// The next decision, or all the offers that are still owed. It is empty if the opening is over.
///
/// All the searches that this takes share `limits.nodes`.
pub fn decide(opening: &Opening, limits: Limits, stop: &AtomicBool) -> Vec<Decision> {
    let Some(kind) = opening.next_kind() else {
        return Vec::new();
    };

    let mut planner = OpeningPlanner::new(opening.position(), limits, stop);
    let decision = match kind {
        DecisionKind::Stone(_) => planner.choose_stone(opening).map(Decision::Point),
        DecisionKind::Choose(third_option) => Some(planner.choose_color(opening, third_option)),
        DecisionKind::Count => planner.choose_offer_count(opening).map(Decision::Count),
        DecisionKind::Offer => return planner.choose_offers(opening),
        DecisionKind::Keep => planner.choose_offer_to_keep(opening).map(Decision::Point),
    };
    decision.into_iter().collect()
}

/// Black's chances, allowing for any offers that are still to come but for no swap.
#[cfg(feature = "gui")]
pub fn black_chances(opening: &Opening, limits: Limits, stop: &AtomicBool) -> f32 {
    OpeningPlanner::new(opening.position(), limits, stop)
        .black_chances_after_offers(opening, limits.nodes)
}

/// Black's chances after the worst of the ten best fifth moves.
#[cfg(feature = "gui")]
pub fn chances_with_ten_offers(opening: &Opening, limits: Limits, stop: &AtomicBool) -> f32 {
    OpeningPlanner::new(opening.position(), limits, stop).worst_offer_chances(
        opening,
        Opening::MAX_OFFERS,
        limits.nodes,
    )
}

/// The best fifth move that could have been offered beside these.
#[cfg(feature = "gui")]
pub fn best_other_offer(
    position: &Position,
    offered: &[Point],
    limits: Limits,
    stop: &AtomicBool,
) -> Option<Point> {
    let offers =
        OpeningPlanner::new(position, limits, stop).best_offers(position, offered, 1, limits.nodes);
    offers.first().map(|offer| offer.point)
}

/// Runs the searches behind one decision.
struct OpeningPlanner<'a> {
    engine: Engine,
    limits: Limits,
    stop: &'a AtomicBool,
    rng: Xoshiro256PlusPlus,
}

/// A point that is still in the running in `OpeningPlanner::cheapest`.
struct Contender {
    point: Point,
    /// The random error that is added to its cost in every round.
    noise: f32,
    cost: f32,
}

impl<'a> OpeningPlanner<'a> {
    fn new(position: &Position, limits: Limits, stop: &'a AtomicBool) -> OpeningPlanner<'a> {
        let table_bytes = Engine::table_bytes_for(limits.nodes).min(MAX_TABLE_BYTES);
        OpeningPlanner {
            engine: Engine::new(table_bytes),
            limits,
            stop,
            rng: Xoshiro256PlusPlus::seed_from_u64(limits.seed ^ position.fingerprint()),
        }
    }

    fn choose_color(&mut self, opening: &Opening, third_option: Option<ThirdOption>) -> Decision {
        let nodes = self.limits.nodes;

        // Ten offers pay only if even the tenth favours Black. Otherwise it is best to let the
        // other player place the fifth stone, and to have the last word.
        if third_option == Some(ThirdOption::TenOffers) {
            let black = self.worst_offer_chances(opening, Opening::MAX_OFFERS, nodes);
            return if black > EVEN + EVEN_MARGIN {
                Decision::ThirdOption
            } else {
                Decision::Take(Color::White)
            };
        }

        let black = self.black_chances_after_offers(opening, nodes);
        if third_option.is_some() && imbalance(black) < EVEN_MARGIN {
            Decision::ThirdOption
        } else if black > EVEN {
            Decision::Take(Color::Black)
        } else {
            Decision::Take(Color::White)
        }
    }

    /// Finds the point of the lowest cost by successive halving: it searches all points briefly,
    /// and the most promising ones ever more deeply.
    ///
    /// `cost` is given a point and the nodes that it may spend. Each point's cost is misjudged by
    /// up to `max_noise`.
    fn cheapest(
        &mut self,
        points: Vec<Point>,
        max_noise: f32,
        cost: impl Fn(&mut Self, Point, u64) -> f32,
    ) -> Option<Point> {
        let mut contenders = Vec::new();
        for point in points {
            contenders.push(Contender {
                point,
                noise: max_noise * self.rng.random::<f32>(),
                cost: 0.0,
            });
        }

        let rounds = (contenders.len().max(2) - 1).ilog(THINNING) + 1;
        let nodes_per_round = self.limits.nodes / u64::from(rounds);

        while contenders.len() > 1 {
            let nodes = nodes_per_round / contenders.len() as u64;
            for contender in &mut contenders {
                contender.cost = contender.noise + cost(self, contender.point, nodes);
            }

            contenders.sort_by(|a, b| a.cost.total_cmp(&b.cost));
            contenders.truncate(contenders.len().div_ceil(THINNING));
        }

        contenders.first().map(|winner| winner.point)
    }

    /// Black's chances if play goes on freely from here.
    fn black_chances(&mut self, position: &Position, nodes: u64) -> f32 {
        let variations = self.search(position, 1, nodes);
        let mover = variations.first().map_or(EVEN, |best| chances(best.score));

        match position.to_move {
            Color::Black => mover,
            Color::White => 1.0 - mover,
        }
    }

    fn search(&mut self, position: &Position, lines: usize, nodes: u64) -> Vec<Variation> {
        let limits = Limits {
            nodes,
            lines,
            ..self.limits
        };
        self.engine.analyse(position, limits, self.stop).variations
    }
}

/// How far these chances are from even.
fn imbalance(chances: f32) -> f32 {
    (chances - EVEN).abs()
}
