//! What the board is to show, whichever tab it belongs to.

use std::collections::BTreeMap;

use super::{CoachOverlay, RuleNotice};
use crate::explorer::NextMove;
use crate::game::{
    Color, Decision, DecisionKind, NamedOpening, NodeId, Opening, Outcome, Point, Position, Row,
    ThreatKind, Zone,
};
use crate::record::{Mark, Record};

/// The opening's name stays on the board up to this move.
pub(super) const LAST_NAMED_MOVE: usize = 10;

/// A position and everything that is marked on it. Each tab makes one, and `ui::board` paints it.
#[derive(Clone, Debug)]
pub struct Diagram {
    pub position: Position,
    /// The move number of each stone that was played. Set-up stones have none.
    pub numbers: BTreeMap<Point, usize>,
    pub last: Option<Point>,
    pub outcome: Option<Outcome>,
    pub winning_rows: Vec<Row>,
    /// The player at the screen has lost to the AI.
    pub is_defeat: bool,
    /// The points that are forbidden to Black. It is empty unless Black is to move.
    pub forbidden: Vec<Point>,
    /// The record's own labels and symbols.
    pub marks: Vec<(Point, Mark)>,
    /// The record's next moves, if there are several. The main line comes first.
    pub branches: Vec<(Point, Color)>,
    /// What the explorer's games played next, the commonest move first.
    pub explored: Vec<NextMove>,
    /// The colour of the stone that a click would put down.
    pub placing: Option<Color>,
    /// The opening, for as long as its rule has something to ask.
    pub opening: Option<Opening>,
    /// The fifth moves on offer, in the order of their letters.
    pub offers: Vec<Point>,
    pub opening_name: Option<NamedOpening>,
    pub is_paused: bool,
    pub notice: Option<RuleNotice>,
    pub overlay: CoachOverlay,
}

impl Diagram {
    /// The stones alone.
    pub(super) fn new(position: Position) -> Diagram {
        Diagram {
            position,
            numbers: BTreeMap::new(),
            last: None,
            outcome: None,
            winning_rows: Vec::new(),
            is_defeat: false,
            forbidden: Vec::new(),
            marks: Vec::new(),
            branches: Vec::new(),
            explored: Vec::new(),
            placing: None,
            opening: None,
            offers: Vec::new(),
            opening_name: None,
            is_paused: false,
            notice: None,
            overlay: CoachOverlay::default(),
        }
    }

    /// The position at a node of a record, with the record's numbers and marks.
    pub fn from_record(record: &Record, node: NodeId) -> Diagram {
        let mut diagram = Diagram::new(record.position(node));
        let position = &diagram.position;

        // A pass takes a number too, and a later set-up may have removed a stone.
        let moves = record
            .path(node)
            .into_iter()
            .filter_map(|node| record.move_at(node));
        for (played, number) in moves.zip(1..) {
            if let Some(point) = played.point
                && position.stone(point) == Some(played.color)
            {
                diagram.numbers.insert(point, number);
            }
        }

        diagram.last = record.move_at(node).and_then(|played| played.point);
        diagram.marks = record.marks(node);
        diagram.offers = record.offers(node);
        diagram
            .offers
            .retain(|&point| position.check_empty(point).is_ok());

        if position.placed_points().len() <= LAST_NAMED_MOVE {
            diagram.opening_name = record.opening_name(node);
        }

        diagram.set_outcome(position.outcome());
        diagram
    }

    /// Goes on by moves that are not in the record. What the record marks does not apply to them.
    pub(super) fn after(self, moves: &[Point], moves_before: usize) -> Diagram {
        let mut diagram = Diagram {
            numbers: self.numbers,
            last: moves.last().copied(),
            ..Diagram::new(self.position)
        };

        for (&point, number) in moves.iter().zip(moves_before + 1..) {
            diagram.position.place(point);
            diagram.numbers.insert(point, number);
        }

        let points = diagram.position.placed_points();
        let is_plain_game = points.len() == moves_before + moves.len();
        if is_plain_game && points.len() <= LAST_NAMED_MOVE {
            diagram.opening_name = NamedOpening::from_moves(diagram.position.size, points);
        }

        diagram.set_outcome(diagram.position.outcome());
        diagram
    }

    /// Whether a click on this point would put down a stone, or keep or withdraw an offer.
    pub fn can_place(&self, point: Point) -> bool {
        let opening = self.opening.as_ref();
        let suits_opening = opening.is_none_or(|opening| {
            let has_room = self.offers.len() < opening.offers_wanted();
            let is_allowed = has_room && opening.check(Decision::Point(point)).is_ok();
            is_allowed || self.offers.contains(&point)
        });

        self.placing.is_some()
            && self.position.check_empty(point).is_ok()
            && !self.forbidden.contains(&point)
            && suits_opening
    }

    /// Where the opening rule wants the next stone.
    pub fn zone(&self) -> Zone {
        match self.opening.as_ref().and_then(Opening::next_kind) {
            Some(DecisionKind::Stone(zone)) => zone,
            _ => Zone::Anywhere,
        }
    }

    /// The kind of threat that these stones make, if they make one.
    pub fn threat_kind(&self, row: &[Point]) -> Option<ThreatKind> {
        let threats = self.position.threats_through(*row.first()?);
        let threat = threats.into_iter().find(|threat| threat.stones == row)?;
        Some(threat.kind)
    }

    pub fn is_marked(&self, point: Point) -> bool {
        self.marks.iter().any(|(marked, _)| *marked == point)
    }

    /// Numbers these moves from 1, and marks the last. A pass is `None`, and takes a number too.
    pub(super) fn set_moves(&mut self, moves: impl Iterator<Item = Option<Point>>) {
        for (point, number) in moves.zip(1..) {
            self.numbers.extend(point.map(|point| (point, number)));
            self.last = point;
        }
    }

    /// Marks the winning rows of a game that has ended, or the forbidden points of one that goes
    /// on.
    pub(super) fn set_outcome(&mut self, outcome: Option<Outcome>) {
        let position = &self.position;
        self.outcome = outcome;

        if outcome.is_some() {
            let newest_first = position.placed_points().iter().rev();
            self.winning_rows = newest_first
                .map(|&point| position.winning_rows(point))
                .find(|rows| !rows.is_empty())
                .unwrap_or_default();
        } else if position.rule.has_fouls(position.to_move) {
            let fouls = position.forbidden_points();
            self.forbidden = fouls.map(|(point, _)| point).collect();
        }
    }
}
