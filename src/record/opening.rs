//! Keeps an opening's rule, swaps and offers in a record, as Wuzi's own SGF property `WUZIO`.
//!
//! The root names the rule, as in `WUZIO[rule:swap2]`. Each node lists the decisions that followed
//! its stone and placed none, as in `WUZIO[take:white]`. `docs/dev/formats.md` describes the
//! values.

use strum::IntoEnumIterator;

use super::{Move, Record};
use crate::game::{
    Color, Decision, Game, NamedOpening, NodeId, Opening, OpeningRule, Point, SeatedGame,
};

pub(super) const PROPERTY: &str = "WUZIO";

/// The name of an opening depends on this many moves.
const NAMED_MOVES: usize = 3;

/// In renju, the offers of a fifth move follow this many stones.
pub(super) const STONES_BEFORE_OFFERS: usize = 4;

impl Record {
    /// The opening rule. One that is unknown, or could not have been played on this record's board,
    /// counts as the free opening.
    pub fn opening_rule(&self) -> OpeningRule {
        // If the record names several rules, the one that `OpeningRule` lists first is taken.
        let named = self
            .properties(NodeId::ROOT)
            .texts(PROPERTY)
            .filter_map(|value| parse_rule(&value))
            .min_by_key(|&rule| rule as u8);

        match named {
            Some(rule) if rule.suits(self.size) && self.starts_on_empty_board() => rule,
            _ => OpeningRule::Free,
        }
    }

    /// The swaps, counts and offers that came after this node's stone.
    pub fn decisions(&self, node: NodeId) -> impl Iterator<Item = Decision> {
        self.properties(node)
            .texts(PROPERTY)
            .filter_map(|value| parse_decision(&value))
    }

    /// The fifth moves that were offered after this node's stone.
    pub fn offers(&self, node: NodeId) -> Vec<Point> {
        let offers = self.decisions(node).filter_map(|decision| match decision {
            Decision::Point(point) => Some(point),
            _ => None,
        });

        offers.take(Opening::MAX_OFFERS).collect()
    }

    /// Notes the fifth moves that were offered after the fourth stone of the main line.
    pub(super) fn set_offers(&mut self, offers: &[Point]) {
        let with_moves = self
            .main_line_from(NodeId::ROOT)
            .filter(|&node| self.move_at(node).is_some());
        let fourth = with_moves.take(STONES_BEFORE_OFFERS).last();

        if let Some(node) = fourth
            && !offers.is_empty()
        {
            let values = offers
                .iter()
                .map(|&point| format_decision(Decision::Point(point)));
            self.properties_mut(node).set_texts(PROPERTY, values);
        }
    }

    /// The traditional opening of the line that leads to a node, if it has one.
    pub fn opening_name(&self, node: NodeId) -> Option<NamedOpening> {
        let path = self.path(node);
        let root_and_moves = path.get(..=NAMED_MOVES)?;
        if root_and_moves.iter().any(|&node| self.sets_up_stones(node)) {
            return None;
        }

        let mut points = Vec::new();
        for (index, &node) in root_and_moves[1..].iter().enumerate() {
            let played = self.move_at(node)?;
            if played.color != Color::from_move_index(index) {
                return None;
            }
            points.push(played.point?);
        }

        NamedOpening::from_moves(self.size, &points)
    }

    /// Writes an opening's rule and decisions into a line. `line` lists its nodes from the root on.
    pub fn set_opening(&mut self, opening: &Opening, line: &[NodeId]) {
        if opening.rule == OpeningRule::Free {
            return;
        }

        for (stones, &node) in line.iter().enumerate().take(Opening::MAX_STONES + 1) {
            let mut values = Vec::new();
            if stones == 0 {
                values.push(format!("rule:{}", opening.rule.name()));
            }
            for past in opening.history() {
                if past.stones_before == stones && !past.places_stone {
                    values.push(format_decision(past.decision));
                }
            }

            self.properties_mut(node).set_texts(PROPERTY, values);
        }
    }

    /// Plays through a line, and stops at the first node that is not a legal move. `nodes` starts
    /// with a child of the root.
    pub fn replay(&self, nodes: impl IntoIterator<Item = NodeId>) -> SeatedGame {
        let mut seated = match self.opening_rule() {
            OpeningRule::Free => Game::starting_from(self.position(NodeId::ROOT)).into(),
            opening => SeatedGame::new(opening, self.size, self.rule),
        };

        for node in nodes {
            let Some(Move { color, point }) = self.move_at(node) else {
                break;
            };
            if color != seated.game().to_move() {
                break;
            }

            let played = match point {
                Some(point) => seated.play_listed_move(point),
                None => seated.decide(Decision::Pass),
            };
            if played.is_err() {
                break;
            }

            for decision in self.decisions(node) {
                if seated.opening().is_over() || seated.replay_decision(decision).is_err() {
                    break;
                }
            }
        }

        seated
    }

    /// The state of the opening at a node.
    pub fn opening(&self, node: NodeId) -> Opening {
        if self.opening_rule() == OpeningRule::Free {
            return Opening::new(OpeningRule::Free, self.size, self.rule);
        }

        // The move after the opening's last stone settles a final choice that was not written down.
        let after_root = self.path(node).into_iter().skip(1);
        let seated = self.replay(after_root.take(Opening::MAX_STONES + 1));

        seated.opening().clone()
    }

    fn starts_on_empty_board(&self) -> bool {
        let start = self.position(NodeId::ROOT);
        start.placed_points().is_empty() && start.to_move == Color::Black
    }
}

fn parse_rule(value: &str) -> Option<OpeningRule> {
    value.strip_prefix("rule:")?.parse().ok()
}

pub(super) fn format_decision(decision: Decision) -> String {
    match decision {
        Decision::Point(point) => format!("offer:{point}"),
        Decision::Take(color) => format!("take:{}", color.name()),
        Decision::ThirdOption => "take:neither".to_owned(),
        Decision::Count(count) => format!("count:{count}"),
        Decision::Pass => unreachable!("no opening has a pass"),
    }
}

pub(super) fn parse_decision(value: &str) -> Option<Decision> {
    match value.split_once(':')? {
        ("offer", point) => point.parse().ok().map(Decision::Point),
        ("take", "neither") => Some(Decision::ThirdOption),
        ("take", name) => {
            let color = Color::iter().find(|color| color.name() == name)?;
            Some(Decision::Take(color))
        }
        ("count", count) => count.parse().ok().map(Decision::Count),
        _ => None,
    }
}
