//! Where the AI places a stone during an opening.

use rand::prelude::*;

use super::{EVEN, EVEN_MARGIN, OpeningPlanner, THINNING, imbalance};
use crate::game::{Color, Decision, Opening, OpeningRule, Point, Position};

/// How many points are compared when they are drawn at random, which makes openings vary.
const RANDOM_CANDIDATES: usize = 36;
/// How many points are compared when a search has picked them.
const SEARCHED_CANDIDATES: usize = RANDOM_CANDIDATES / THINNING;
const FOURTH_STONE_CANDIDATES: usize = 2 * THINNING;

/// In a loose cluster, each stone is at most this far from another.
const CLUSTER_DISTANCE: u8 = 3;

/// The noise for the third stone under a rule with offers. Without it, the most even of the 26
/// openings would come every time.
const NAMED_OPENING_NOISE: f32 = 0.15;
const USUAL_NOISE: f32 = EVEN_MARGIN / 2.0;

impl OpeningPlanner<'_> {
    pub(super) fn choose_stone(&mut self, opening: &Opening) -> Option<Point> {
        let position = opening.position();
        let stones = position.placed_points().len();

        let mut points: Vec<Point> = opening.allowed_points().collect();
        points.shuffle(&mut self.rng);

        // While a later stone can still even the position out, any loose cluster will do.
        let is_early = opening.stones_to_place() > 1
            || (opening.rule == OpeningRule::Taraguchi10 && stones < 2);
        if is_early {
            let clustered = points.iter().find(|&&point| joins_cluster(position, point));
            return clustered.or(points.first()).copied();
        }

        if stones == 3 {
            self.keep_best_points(position, &mut points, FOURTH_STONE_CANDIDATES);
        } else if stones > 0 && !opening.has_choice_ahead() {
            self.keep_best_points(position, &mut points, SEARCHED_CANDIDATES);
        } else {
            self.keep_random_points(position, &mut points);
        }

        let max_noise = if stones == 2 && opening.rule.has_offers() {
            NAMED_OPENING_NOISE
        } else {
            USUAL_NOISE
        };
        self.cheapest(points, max_noise, |planner, point, nodes| {
            planner.stone_cost(opening, point, nodes)
        })
    }

    /// Keeps `count` points: first those that a brief search likes, and then the nearest.
    fn keep_best_points(&mut self, position: &Position, points: &mut Vec<Point>, count: usize) {
        let best = self.search(position, SEARCHED_CANDIDATES, self.limits.nodes / 8);

        points.sort_by_key(|&point| {
            let is_among_best = best.iter().any(|variation| variation.moves[0] == point);
            (!is_among_best, distance_to_stones(position, point))
        });
        points.truncate(count);
    }

    /// Keeps a random sample that favours near points. Those are the lively ones, but it may take a
    /// far one to hold Black back.
    fn keep_random_points(&mut self, position: &Position, points: &mut Vec<Point>) {
        points.sort_by_cached_key(|&point| {
            let distance = distance_to_stones(position, point)?;
            Some(u32::from(distance) * self.rng.random_range(1..=8))
        });
        points.truncate(RANDOM_CANDIDATES);
    }

    /// How bad a stone at `point` is for the player who places it.
    fn stone_cost(&mut self, opening: &Opening, point: Point, nodes: u64) -> f32 {
        let mut next = opening.clone();
        let black = match next.decide(Decision::Point(point)) {
            Ok(()) => self.black_chances_after_offers(&next, nodes),
            Err(_) => EVEN,
        };

        // Any advantage would go to the opponent, if it can still choose its colour.
        if opening.has_choice_ahead() {
            return imbalance(black);
        }

        match opening.position().to_move {
            Color::Black => -black,
            Color::White => black,
        }
    }
}

/// Whether `point` is near a stone or, on an empty board, well away from the edges.
fn joins_cluster(position: &Position, point: Point) -> bool {
    match distance_to_stones(position, point) {
        Some(distance) => distance <= CLUSTER_DISTANCE,
        None => position.size.centre().distance(point) + 2 < position.size.lines() / 2,
    }
}

/// The distance to the nearest stone, or `None` on an empty board.
fn distance_to_stones(position: &Position, point: Point) -> Option<u8> {
    let stones = position.placed_points().iter();
    stones.map(|stone| stone.distance(point)).min()
}
