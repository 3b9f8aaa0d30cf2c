//! The property `WUZIO`, which holds an opening's swaps and offers. docs/records.md describes it.

use strum::IntoEnumIterator;

use super::{Move, Record};
use crate::game::{
    Color, Decision, Game, NamedOpening, NodeId, Opening, OpeningRule, Point, SeatedGame,
};

const PROPERTY: &str = "WUZIO";

impl Record {
    /// A rule that is unknown, or could not have been played here, counts as none.
    pub fn opening_rule(&self) -> OpeningRule {
        let values: Vec<String> = self.properties(NodeId::ROOT).texts(PROPERTY).collect();
        let is_named = |rule: &OpeningRule| {
            values
                .iter()
                .any(|value| value.strip_prefix("rule:") == Some(rule.name()))
        };
        let starts_empty = || {
            self.position(NodeId::ROOT).order().is_empty()
                && self.position(NodeId::ROOT).to_move == Color::Black
        };
        OpeningRule::iter()
            .find(is_named)
            .filter(|rule| rule.suits(self.size) && starts_empty())
            .unwrap_or_default()
    }

    /// The swaps and offers that came after this node's stone.
    pub fn decisions(&self, node: NodeId) -> impl Iterator<Item = Decision> {
        self.properties(node)
            .texts(PROPERTY)
            .filter_map(|value| read(&value))
    }

    pub fn offers(&self, node: NodeId) -> Vec<Point> {
        let points = self.decisions(node).filter_map(|it| {
            if let Decision::Point(point) = it {
                Some(point)
            } else {
                None
            }
        });
        points.take(Opening::MOST_OFFERS).collect()
    }

    /// Of the line that leads to a node.
    pub fn opening_name(&self, node: NodeId) -> Option<NamedOpening> {
        let path = self.path(node);
        let start = path
            .get(..4)
            .filter(|start| !start.iter().any(|&node| self.sets_up_stones(node)))?;
        let point = |(&node, index)| {
            self.step(node)
                .filter(|step| step.color == Color::of_move(index))?
                .point
        };
        NamedOpening::of(
            self.size,
            &start[1..]
                .iter()
                .zip(0..)
                .map_while(point)
                .collect::<Vec<_>>(),
        )
    }

    /// Writes an opening onto the line whose nodes these are, from the root.
    pub fn set_opening(&mut self, opening: &Opening, line: &[NodeId]) {
        if opening.rule == OpeningRule::Free {
            return;
        }
        for (stones, &node) in line.iter().enumerate().take(Opening::MOST_STONES + 1) {
            let deeds = opening
                .history()
                .iter()
                .filter(|deed| deed.stones == stones && !deed.places_stone);
            let rule = (stones == 0).then(|| format!("rule:{}", opening.rule.name()));
            self.properties_mut(node).set_texts(
                PROPERTY,
                rule.into_iter()
                    .chain(deeds.map(|deed| write(deed.decision))),
            );
        }
    }

    /// The game along these nodes, which follow the root, for as long as each is a legal move.
    pub fn replay(&self, nodes: impl IntoIterator<Item = NodeId>) -> SeatedGame {
        let mut bout = match self.opening_rule() {
            OpeningRule::Free => Game::starting_from(self.position(NodeId::ROOT)).into(),
            opening => SeatedGame::new(opening, self.size, self.rule),
        };
        for node in nodes {
            let Some(Move {
                color,
                point: Some(point),
            }) = self.step(node)
            else {
                break;
            };
            if color != bout.game().to_move() || bout.play_listed_move(point).is_err() {
                break;
            }
            for decision in self.decisions(node) {
                if bout.opening().next_kind().is_none() || bout.replay_decision(decision).is_err() {
                    break;
                }
            }
        }
        bout
    }

    /// As it stood at a node.
    pub fn opening(&self, node: NodeId) -> Opening {
        if self.opening_rule() == OpeningRule::Free {
            return Opening::new(OpeningRule::Free, self.size, self.rule);
        }
        // The stone after the last settles a choice that was not written down.
        self.replay(
            self.path(node)
                .into_iter()
                .skip(1)
                .take(Opening::MOST_STONES + 1),
        )
        .opening()
        .clone()
    }
}

fn write(decision: Decision) -> String {
    match decision {
        Decision::Point(point) => format!("offer:{point}"),
        Decision::Take(color) => format!("take:{}", color.name()),
        Decision::ThirdOption => "take:neither".to_owned(),
        Decision::Count(count) => format!("count:{count}"),
    }
}

fn read(value: &str) -> Option<Decision> {
    match value.split_once(':')? {
        ("offer", point) => point.parse().ok().map(Decision::Point),
        ("take", "neither") => Some(Decision::ThirdOption),
        ("take", name) => Color::BOTH
            .into_iter()
            .find(|color| color.name() == name)
            .map(Decision::Take),
        ("count", count) => count.parse().ok().map(Decision::Count),
        _ => None,
    }
}
