//! The coach's review of a record's main line, tied to the record's nodes.

use super::findings;
use crate::coach::{Assessment, GameLine, GameReport, Grade};
use crate::game::{Color, NodeId, Position};
use crate::record::Record;

pub struct GameReview {
    pub report: GameReport,
    /// The grade of each move. It follows from the report, and is kept because the screen asks
    /// often.
    pub grades: Vec<Option<Grade>>,
    /// The index of the move that lost the game. It is kept for the same reason.
    pub turning_point: Option<usize>,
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

        let assessments = position_nodes
            .iter()
            .zip(&line.positions)
            .map(|(&node, position)| findings::read(record, node, position))
            .collect();

        let mut review = GameReview {
            report: GameReport { line, assessments },
            grades: Vec::new(),
            turning_point: None,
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

    /// The grades of one side so far, without the opening's stones and the hopeless moves.
    pub fn grades_of(&self, color: Color) -> impl Iterator<Item = Grade> + Clone {
        (self.report.line.opening_moves..self.grades.len())
            .filter(move |&index| self.mover(index) == color && !self.is_hopeless(index))
            .filter_map(|index| self.grades[index])
    }

    /// Whether the game was lost before this move, so that the move is not to blame.
    pub fn is_hopeless(&self, index: usize) -> bool {
        let (Some(graded), Some(grade)) = (self.report.graded_move(index), self.grades[index])
        else {
            return false;
        };

        graded.before.winner == Some(graded.mover().opponent()) && !grade.is_faulty()
    }

    /// Works out the grades and the turning point again, after the report has changed.
    pub fn regrade(&mut self) {
        self.grades = (0..self.nodes.len())
            .map(|index| Some(self.report.graded_move(index)?.grade()))
            .collect();
        self.turning_point = self.report.turning_point();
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
        self.regrade();
    }

    pub(super) fn set_assessment(&mut self, index: usize, assessment: Assessment) {
        self.report.assessments[index] = Some(assessment);
        self.regrade();
    }

    /// Writes the assessment of the position with this index into the record.
    pub(super) fn save_assessment(&self, index: usize, record: &mut Record) {
        if let Some(assessment) = &self.report.assessments[index] {
            let position = &self.report.line.positions[index];
            findings::write(record, self.position_nodes[index], position, assessment);
        }
    }
}
