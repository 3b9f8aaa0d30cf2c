//! The coach's review of a record's main line, tied to the record's nodes.

use super::findings;
use crate::coach::{
    Assessment, CoachRequest, Decider, GameLine, GameReport, Grade, GradedMove, Offers,
    OpeningLine, OpeningVerdict, Tally,
};
use crate::game::{Color, NodeId, Position};
use crate::record::Record;

/// The offers are for the move with this index.
const FIFTH_MOVE: usize = 4;

pub struct GameReview {
    pub report: GameReport,
    opening: OpeningLine,
    /// It is `None` until the coach has reviewed the opening.
    opening_verdicts: Option<Vec<OpeningVerdict>>,
    /// The grade of each move. It follows from the report, and is kept because the screen asks
    /// often.
    pub grades: Vec<Option<Grade>>,
    /// What decided the game. It is kept for the same reason, and so are the tallies.
    pub decider: Option<Decider>,
    /// Black's tally comes first.
    pub tallies: [Tally; 2],
    /// The node of each move.
    pub nodes: Vec<NodeId>,
    /// For each position of the line, the node in which its assessment is saved.
    position_nodes: Vec<NodeId>,
}

impl GameReview {
    /// Starts with the assessments that are saved in the record. Returns `None` if the main line
    /// is too long to review.
    pub fn new(record: &Record) -> Option<GameReview> {
        let opening = record.opening(record.main_line_end(NodeId::ROOT));
        let mut line = GameLine {
            positions: Vec::new(),
            moves: Vec::new(),
            opening_moves: opening.position().placed_points().len(),
        };
        let mut nodes = Vec::new();
        let mut position_nodes = Vec::new();

        let mut position = Position::new(record.size, record.rule);
        let mut previous = NodeId::ROOT;
        for node in record.main_line_from(NodeId::ROOT) {
            if let Some(played) = record.move_at(node) {
                if line.moves.len() == GameLine::MAX_MOVES {
                    return None;
                }

                // A node may set up stones before its move, and the colours need not alternate.
                let mut before = position.clone();
                record.apply_setup(node, &mut before);
                before.to_move = played.color;

                line.positions.push(before);
                line.moves.push(played.point);
                nodes.push(node);
                position_nodes.push(previous);
            }

            record.apply(node, &mut position);
            previous = node;
        }
        line.positions.push(position);
        position_nodes.push(previous);

        let opening = OpeningLine {
            opening,
            offers: find_offers(record, &line, &nodes),
        };

        let mut report = GameReport::new(line);
        for (index, &node) in position_nodes.iter().enumerate() {
            if let Some(stored) = findings::read(record, node, &report.line.positions[index]) {
                report.restore(index, stored);
            }
        }

        let mut review = GameReview {
            report,
            opening,
            opening_verdicts: None,
            grades: Vec::new(),
            decider: None,
            tallies: Default::default(),
            nodes,
            position_nodes,
        };
        review.regrade();
        Some(review)
    }

    /// The index of the move that is made at this node.
    pub fn move_at(&self, node: NodeId) -> Option<usize> {
        self.nodes.iter().position(|&other| other == node)
    }

    /// Who made the move with this index.
    pub fn mover(&self, index: usize) -> Color {
        self.report.line.positions[index].to_move
    }

    /// How many positions have been assessed, and how many there are.
    pub fn progress(&self) -> [usize; 2] {
        let assessments = &self.report.assessments;
        [assessments.iter().flatten().count(), assessments.len()]
    }

    /// The index of the move that lost the game, or of the stone that goes with the opening's
    /// decision that did.
    pub fn turning_point(&self) -> Option<usize> {
        self.decider?.turning_point()
    }

    pub fn opening_verdicts(&self) -> &[OpeningVerdict] {
        self.opening_verdicts.as_deref().unwrap_or_default()
    }

    pub(super) fn wanted_opening_review(&self) -> Option<CoachRequest> {
        let is_wanted = self.opening_verdicts.is_none() && self.opening.has_decisions();
        is_wanted.then(|| CoachRequest::ReviewOpening(Box::new(self.opening.clone())))
    }

    pub(super) fn set_opening_verdicts(&mut self, verdicts: Vec<OpeningVerdict>) {
        self.opening_verdicts = Some(verdicts);
        self.regrade();
    }

    /// The loser's last faulty decision in the opening, once the whole game has been reviewed.
    fn opening_decider(&self) -> Option<Decider> {
        let [done, total] = self.progress();
        if done < total {
            return None;
        }

        let winner = self.report.assessments.last()?.as_ref()?.winner?;
        let mut verdicts = self.opening_verdicts().iter();
        let fault =
            verdicts.rfind(|verdict| verdict.color != winner && verdict.grade.is_faulty())?;
        Some(Decider::TurningPoint(fault.stone.checked_sub(1)?))
    }

    /// Whether the game was lost before this move, so that the move is not to blame.
    pub fn is_hopeless(&self, index: usize) -> bool {
        self.report
            .graded_move(index)
            .is_some_and(GradedMove::is_hopeless)
    }

    /// Whether the coach cannot tell if any move would have done better than this losing one.
    pub fn is_in_doubt(&self, index: usize) -> bool {
        self.report
            .graded_move(index)
            .is_some_and(GradedMove::is_in_doubt)
    }

    /// Works out the grades and the turning point again, after the report has changed.
    pub fn regrade(&mut self) {
        self.grades = (0..self.nodes.len())
            .map(|index| Some(self.report.graded_move(index)?.grade()))
            .collect();

        // A faulty move after the opening comes later, and so has the last word.
        self.decider = match self.report.decider() {
            by_move @ Some(Decider::TurningPoint(_)) => by_move,
            other => self.opening_decider().or(other),
        };

        self.tallies = Color::BOTH.map(|color| {
            let own = self
                .opening_verdicts()
                .iter()
                .filter(|verdict| verdict.color == color);

            let mut tally = self.report.tally(color);
            tally.grades.extend(own.map(|verdict| verdict.grade));
            tally
        });
    }

    /// Takes over what an older review knows of the positions that both lines start with.
    pub(super) fn inherit(&mut self, old: &GameReview) {
        let pairs = self
            .report
            .line
            .positions
            .iter()
            .zip(&old.report.line.positions);
        let shared = pairs.take_while(|(new, old)| new == old).count();

        for index in 0..shared {
            if self.report.assessments[index].is_none() {
                self.report.assessments[index] = old.report.assessments[index].clone();
            }
        }
        if self.opening == old.opening {
            self.opening_verdicts = old.opening_verdicts.clone();
        }
        self.regrade();
    }

    pub(super) fn set_assessment(&mut self, index: usize, assessment: Assessment) {
        self.report.assessments[index] = Some(assessment);
        self.regrade();
    }

    /// Whether the record holds the assessment of the position with this index already.
    pub(super) fn is_saved(&self, index: usize, record: &Record) -> bool {
        let node = self.position_nodes[index];
        let position = &self.report.line.positions[index];

        self.report.assessments[index]
            .as_ref()
            .is_some_and(|assessment| findings::is_written(record, node, position, assessment))
    }

    /// Writes the assessment of the position with this index into the record.
    pub(super) fn save_assessment(&self, index: usize, record: &mut Record) {
        if let Some(assessment) = &self.report.assessments[index] {
            let position = &self.report.line.positions[index];
            findings::write(record, self.position_nodes[index], position, assessment);
        }
    }
}

/// `nodes` has the node of each of the line's moves.
fn find_offers(record: &Record, line: &GameLine, nodes: &[NodeId]) -> Option<Offers> {
    let position = line.positions.get(FIFTH_MOVE)?.clone();
    if position.placed_points().len() != FIFTH_MOVE || position.to_move != Color::Black {
        return None;
    }

    let mut points = record.offers(nodes[FIFTH_MOVE - 1]);
    points.retain(|&point| position.check(point).is_ok());

    (points.len() > 1).then(|| Offers {
        position,
        points,
        kept: line.moves.get(FIFTH_MOVE).copied().flatten(),
    })
}
