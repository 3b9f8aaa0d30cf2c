//! What the board is to show, whichever tab it belongs to.

use std::collections::BTreeMap;

use super::{App, CoachOverlay, RuleNotice, Tab};
use crate::game::{
    Color, Decision, DecisionKind, NamedOpening, NodeId, Opening, Outcome, Point, Position, Rule,
    Size, Zone,
};
use crate::record::{Mark, Record};

/// The opening's name stays on the board up to this move.
const LAST_NAMED_MOVE: usize = 10;

#[derive(Clone, Debug)]
pub struct Diagram {
    pub position: Position,
    /// Of the stones that were played, and not set up.
    pub numbers: BTreeMap<Point, usize>,
    pub last: Option<Point>,
    pub outcome: Option<Outcome>,
    pub winning_rows: Vec<Vec<Point>>,
    /// To Black, while it is Black's turn.
    pub forbidden: Vec<Point>,
    pub marks: Vec<(Point, Mark)>,
    /// Where the record goes on, if it does in more than one way. The main line comes first.
    pub branches: Vec<(Point, Color)>,
    /// The stone that a click would put down.
    pub placing: Option<Color>,
    /// While its rule has something to ask.
    pub opening: Option<Opening>,
    /// Fifth moves, in the order of their letters.
    pub offers: Vec<Point>,
    pub opening_name: Option<NamedOpening>,
    pub is_paused: bool,
    pub notice: Option<RuleNotice>,
    pub overlay: CoachOverlay,
}

impl Diagram {
    /// The stones alone.
    pub(super) fn bare(position: Position) -> Diagram {
        Diagram {
            position,
            numbers: BTreeMap::new(),
            last: None,
            outcome: None,
            winning_rows: Vec::new(),
            forbidden: Vec::new(),
            marks: Vec::new(),
            branches: Vec::new(),
            placing: None,
            opening: None,
            offers: Vec::new(),
            opening_name: None,
            is_paused: false,
            notice: None,
            overlay: CoachOverlay::default(),
        }
    }

    pub fn of_record(record: &Record, node: NodeId) -> Diagram {
        let position = record.position(node);
        let steps = record
            .path(node)
            .into_iter()
            .filter_map(|node| record.step(node));
        let played = steps
            .zip(1..)
            .filter_map(|(step, number)| Some((step.point?, step.color, number)));
        let standing = played.filter(|&(point, color, _)| position.stone(point) == Some(color));
        let mut diagram = Diagram {
            numbers: standing.map(|(point, _, number)| (point, number)).collect(),
            last: record.step(node).and_then(|step| step.point),
            marks: record.marks(node),
            offers: record
                .offers(node)
                .into_iter()
                .filter(|&point| position.check_room(point).is_ok())
                .collect(),
            opening_name: record
                .opening_name(node)
                .filter(|_| position.order().len() <= LAST_NAMED_MOVE),
            ..Diagram::bare(position)
        };
        diagram.judge(diagram.position.outcome());
        diagram
    }

    pub fn can_place(&self, point: Point) -> bool {
        let suits_opening = self
            .opening
            .as_ref()
            .is_none_or(|opening| opening.check(Decision::Point(point)).is_ok());
        self.placing.is_some()
            && self.position.check_room(point).is_ok()
            && !self.forbidden.contains(&point)
            && suits_opening
    }

    /// Where the next stone must go.
    pub fn zone(&self) -> Zone {
        match self.opening.as_ref().and_then(Opening::next_kind) {
            Some(DecisionKind::Stone(zone)) => zone,
            _ => Zone::Anywhere,
        }
    }

    pub fn is_marked(&self, point: Point) -> bool {
        self.marks.iter().any(|(marked, _)| *marked == point)
    }

    pub(super) fn judge(&mut self, outcome: Option<Outcome>) {
        let position = &self.position;
        self.outcome = outcome;
        let mut rows = position
            .order()
            .iter()
            .rev()
            .map(|&point| position.winning_rows(point));
        self.winning_rows = outcome
            .and_then(|_| rows.find(|rows| !rows.is_empty()))
            .unwrap_or_default();
        let fouls = (outcome.is_none() && position.rule.has_fouls(position.to_move))
            .then(|| position.forbidden_points());
        self.forbidden = fouls
            .into_iter()
            .flatten()
            .map(|(point, _)| point)
            .collect();
    }
}

impl App {
    /// The Games tab has no board, and gets that of the game in play.
    pub fn diagram(&self) -> Diagram {
        let diagram = match (self.tab, &self.review.arranging) {
            _ if let Some(drill) = self.exercise() => drill.diagram(),
            (Tab::Puzzles, _) => Diagram::bare(Position::new(Size::default(), Rule::default())),
            (Tab::Review, None) if self.is_coaching() => self.coached(self.diagram_of_review()),
            (Tab::Play | Tab::Library, _) => self.diagram_of_play(),
            (Tab::Review, Some(arranging)) => Diagram {
                placing: arranging.brush,
                ..Diagram::bare(arranging.position.clone())
            },
            (Tab::Review, None) => self.diagram_of_review(),
        };
        Diagram {
            notice: self.notice.clone(),
            placing: diagram.placing.filter(|_| self.dialog().is_none()),
            ..diagram
        }
    }

    fn diagram_of_play(&self) -> Diagram {
        let (game, opening) = (self.play.game(), self.play.opening());
        let mut diagram = Diagram {
            numbers: game.moves().iter().copied().zip(1..).collect(),
            last: game.moves().last().copied(),
            placing: self.play.awaits_player().then(|| game.to_move()),
            opening: (opening.next_kind().is_some() && game.outcome().is_none())
                .then(|| opening.clone()),
            offers: opening.offers().to_vec(),
            is_paused: self.play.is_paused(),
            opening_name: self
                .play
                .opening_name()
                .filter(|_| game.moves().len() <= LAST_NAMED_MOVE),
            overlay: self.overlay_of_play(),
            ..Diagram::bare(game.position().clone())
        };
        diagram.judge(game.outcome());
        // Lettering would stand out from the veil.
        if diagram.is_paused {
            (diagram.numbers, diagram.offers) = Default::default();
        }
        diagram
    }

    fn diagram_of_review(&self) -> Diagram {
        let (record, cursor) = (self.reviewed(), self.review.cursor.node());
        let mut diagram = Diagram::of_record(record, cursor);
        let steps = record
            .children(cursor)
            .filter(|&child| record.has_siblings(child))
            .filter_map(|it| record.step(it));
        diagram.branches = steps
            .filter_map(|step| Some((step.point?, step.color)))
            .take(record.size.area())
            .collect();
        diagram.placing = diagram
            .outcome
            .is_none()
            .then_some(diagram.position.to_move);
        diagram
    }
}
