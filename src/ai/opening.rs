//! Every role in an opening: even proposals, the better side, good offers, and the worst of them to keep.

use std::sync::atomic::AtomicBool;
use std::time::Instant;

use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;

use super::{Engine, Limits, Variation, chances};
use crate::game::{
    Color, Decision, DecisionKind, Opening, OpeningRule, Point, Position, ThirdOption,
};

/// How many points a stone is picked from. They are drawn at random, so that openings vary.
const CANDIDATES: usize = 36;
/// Each round of searches leaves one in so many candidates.
const THINNING: usize = 3;
/// Chances this close to even give no reason to prefer a colour.
const EVEN: f32 = 0.02;
/// Where the number of offers is still open, positions are judged as if it were this.
const USUAL_OFFERS: usize = 4;
/// How many fourth moves are tried against one of the 26 openings.
const FOURTH_MOVES: usize = 3;
/// What even a slow core searches.
const NODES_PER_MILLISECOND: u64 = 500;
const MOST_TABLE_BYTES: usize = 4 << 20;

struct OpeningPlanner<'a> {
    engine: Engine,
    limits: Limits,
    stop: &'a AtomicBool,
    rng: Xoshiro256PlusPlus,
}

/// With no more nodes than there is time for, since searches cut off by the deadline could not be compared.
pub fn within(limits: Limits, deadline: Option<Instant>) -> Limits {
    let affordable = deadline.map(|end| {
        end.saturating_duration_since(Instant::now()).as_millis() as u64 * NODES_PER_MILLISECOND
    });
    Limits {
        nodes: limits.nodes.min(affordable.unwrap_or(u64::MAX)),
        deadline,
        ..limits
    }
}

/// One decision, or all the offers that are still owed. Empty if the opening is over.
///
/// `limits.nodes` is shared among all the searches that it takes.
pub fn decide(opening: &Opening, limits: Limits, stop: &AtomicBool) -> Vec<Decision> {
    let rng = Xoshiro256PlusPlus::seed_from_u64(limits.seed ^ opening.position().fingerprint());
    let engine = Engine::new(Engine::table_bytes_for(limits.nodes).min(MOST_TABLE_BYTES));
    let planner = &mut OpeningPlanner {
        engine,
        limits,
        stop,
        rng,
    };
    let (position, nodes) = (opening.position(), limits.nodes);
    let decision = match opening.next_kind() {
        None => None,
        Some(DecisionKind::Stone(_)) => planner.stone(opening).map(Decision::Point),
        Some(DecisionKind::Choose(third_option)) => Some(planner.side(opening, third_option)),
        Some(DecisionKind::Count) => {
            let offers = planner.offers(opening, usize::from(*Opening::COUNTS.end()), nodes);
            let unevenness = offers.iter().map(|(_, black)| (black - 0.5).abs());
            unevenness
                .zip(Opening::COUNTS)
                .min_by(|a, b| a.0.total_cmp(&b.0))
                .map(|(_, count)| Decision::Count(count))
        }
        Some(DecisionKind::Offer) => {
            let offers = planner.offers(
                opening,
                opening.offers_wanted() - opening.offers().len(),
                nodes,
            );
            let mut offers: Vec<_> = offers
                .into_iter()
                .map(|(point, _)| Decision::Point(point))
                .collect();
            // Their order would tell White which to keep.
            offers.shuffle(&mut planner.rng);
            return offers;
        }
        Some(DecisionKind::Keep) => {
            let cost = |planner: &mut OpeningPlanner, point, nodes| {
                planner.black_chances(&position.after(point), nodes)
            };
            planner
                .cheapest(opening.offers().to_vec(), 0.0, cost)
                .map(Decision::Point)
        }
    };
    decision.into_iter().collect()
}

impl OpeningPlanner<'_> {
    fn stone(&mut self, opening: &Opening) -> Option<Point> {
        let (position, stones) = (opening.position(), opening.position().order().len());
        let mut points: Vec<Point> = opening.allowed_points().collect();
        let distance = |point: &Point| {
            position
                .order()
                .iter()
                .map(|stone| stone.distance(*point))
                .min()
        };
        points.shuffle(&mut self.rng);
        if opening.stones_to_place() > 1 || opening.rule == OpeningRule::Taraguchi10 && stones < 2 {
            // Any loose cluster will do, since a later stone evens it out.
            let is_inland = |point: &Point| {
                position.size.centre().distance(*point) + 2 < position.size.lines() / 2
            };
            let is_near =
                |point: &&Point| distance(point).map_or(is_inland(point), |distance| distance <= 3);
            return points.iter().find(is_near).or(points.first()).copied();
        }
        let evens = opening.has_choice_ahead();
        if stones > 0 && (!evens || stones == 3) {
            let best = self.search(position, CANDIDATES / THINNING, self.limits.nodes / 8);
            points.sort_by_key(|point| {
                (
                    !best.iter().any(|it| it.moves[0] == *point),
                    distance(point),
                )
            });
            points.truncate(if stones == 3 {
                2 * THINNING
            } else {
                CANDIDATES / THINNING
            });
        } else {
            // Near stones are the lively ones, but it may take a far one to hold Black back.
            points.sort_by_cached_key(|point| {
                distance(point).map(|distance| u32::from(distance) * self.rng.random_range(1..=8))
            });
            points.truncate(CANDIDATES);
        }
        // Of the 26 openings, the most even would otherwise come every time.
        let whim = if stones == 2 && has_offers(opening.rule) {
            0.15
        } else {
            EVEN / 2.0
        };
        self.cheapest(points, whim, |planner, point, nodes| {
            let mut next = opening.clone();
            let black = next
                .decide(Decision::Point(point))
                .map_or(0.5, |()| planner.prospects(&next, nodes));
            match position.to_move {
                _ if evens => (black - 0.5).abs(),
                Color::Black => -black,
                Color::White => black,
            }
        })
    }

    fn side(&mut self, opening: &Opening, third_option: Option<ThirdOption>) -> Decision {
        if third_option == Some(ThirdOption::TenOffers) {
            // Otherwise it is best to let the other player place the fifth stone, and to have the last word.
            let holds =
                self.worst_offer(opening, Opening::MOST_OFFERS, self.limits.nodes) > 0.5 + EVEN;
            return if holds {
                Decision::ThirdOption
            } else {
                Decision::Take(Color::White)
            };
        }
        match self.prospects(opening, self.limits.nodes) {
            black if (black - 0.5).abs() < EVEN && third_option.is_some() => Decision::ThirdOption,
            black => Decision::Take(if black > 0.5 {
                Color::Black
            } else {
                Color::White
            }),
        }
    }

    /// Black's chances, allowing for the offers still to come.
    fn prospects(&mut self, opening: &Opening, nodes: u64) -> f32 {
        let position = opening.position();
        let is_counted = opening.rule == OpeningRule::Rif
            || opening
                .history()
                .iter()
                .any(|past| past.kind == DecisionKind::Count);
        let offers = if is_counted {
            opening.offers_wanted()
        } else {
            USUAL_OFFERS
        };
        match position.order().len() {
            3 if has_offers(opening.rule) => {
                let nodes = nodes / (FOURTH_MOVES as u64 + 1);
                let replies = self.search(position, FOURTH_MOVES, nodes);
                let after = |reply: &Variation| {
                    self.fifth_moves(&position.after(reply.moves[0]), &[], offers, nodes)
                };
                replies
                    .iter()
                    .map(after)
                    .filter_map(|offers| Some(offers.last()?.1))
                    .fold(1.0, f32::min)
            }
            4 if has_offers(opening.rule) => self.worst_offer(opening, offers, nodes),
            _ => self.black_chances(position, nodes),
        }
    }

    fn worst_offer(&mut self, opening: &Opening, count: usize, nodes: u64) -> f32 {
        self.offers(opening, count, nodes)
            .last()
            .map_or(0.0, |&(_, black)| black)
    }

    fn offers(&mut self, opening: &Opening, count: usize, nodes: u64) -> Vec<(Point, f32)> {
        self.fifth_moves(opening.position(), opening.offers(), count, nodes)
    }

    /// So many, best first and with Black's chances. None is symmetric to another, or to one already `offered`.
    fn fifth_moves(
        &mut self,
        position: &Position,
        offered: &[Point],
        count: usize,
        nodes: u64,
    ) -> Vec<(Point, f32)> {
        let best = self.search(
            position,
            (offered.len() + count) * position.symmetries().count(),
            nodes,
        );
        let ranked = best.iter().map(|it| (it.moves[0], chances(it.score)));
        let mut offers: Vec<(Point, f32)> = Vec::new();
        for (point, black) in ranked.chain(position.empty_points().map(|point| (point, 0.0))) {
            if offers.len() == count {
                break;
            }
            if !offered
                .iter()
                .chain(offers.iter().map(|it| &it.0))
                .any(|&other| position.are_symmetric(point, other))
            {
                offers.push((point, black));
            }
        }
        offers
    }

    /// Searches all briefly, and the most promising ever deeper. Each point's cost is misjudged by up to `whim`.
    fn cheapest(
        &mut self,
        points: Vec<Point>,
        whim: f32,
        cost: impl Fn(&mut Self, Point, u64) -> f32,
    ) -> Option<Point> {
        let mut left: Vec<_> = points
            .into_iter()
            .map(|point| (0.0, point, whim * self.rng.random::<f32>()))
            .collect();
        let rounds = left.len().max(2).saturating_sub(1).ilog(THINNING) + 1;
        while left.len() > 1 {
            let nodes = self.limits.nodes / u64::from(rounds) / left.len() as u64;
            left.iter_mut()
                .for_each(|(total, point, bias)| *total = *bias + cost(self, *point, nodes));
            left.sort_by(|one, other| one.0.total_cmp(&other.0));
            left.truncate(left.len().div_ceil(THINNING));
        }
        left.first().map(|&(_, point, _)| point)
    }

    fn black_chances(&mut self, position: &Position, nodes: u64) -> f32 {
        let own = self
            .search(position, 1, nodes)
            .first()
            .map_or(0.5, |best| chances(best.score));
        if position.to_move == Color::Black {
            own
        } else {
            1.0 - own
        }
    }

    fn search(&mut self, position: &Position, lines: usize, nodes: u64) -> Vec<Variation> {
        self.engine
            .analyse(
                position,
                Limits {
                    nodes,
                    lines,
                    ..self.limits
                },
                self.stop,
            )
            .variations
    }
}

fn has_offers(rule: OpeningRule) -> bool {
    matches!(
        rule,
        OpeningRule::Rif | OpeningRule::Soosyrv8 | OpeningRule::Taraguchi10
    )
}
