//! The review of a record's main line, and how its results are kept in the record.

use crate::coach::{Assessment, CandidateMove, GameLine, GameReport, Grade};
use crate::game::{Color, NodeId, Point, Position};
use crate::record::Record;

/// On the node whose position was assessed. docs/records.md describes it.
const PROPERTY: &str = "WUZIA";

pub struct GameReview {
    pub report: GameReport,
    /// For each move. These two follow from the report, and are kept because the screen asks often.
    pub grades: Vec<Option<Grade>>,
    pub turning_point: Option<usize>,
    /// The node of each move.
    pub nodes: Vec<NodeId>,
    /// The node of each position.
    holders: Vec<NodeId>,
}

impl GameReview {
    /// With the results that the record has kept. `None` if its main line is too long.
    pub fn of(record: &Record) -> Option<GameReview> {
        let opening = record
            .opening(record.end(NodeId::ROOT))
            .position()
            .order()
            .len();
        let (mut position, mut line) = (
            Position::new(record.size, record.rule),
            GameLine {
                positions: Vec::new(),
                moves: Vec::new(),
                opening,
            },
        );
        let (mut nodes, mut holders, mut previous) = (Vec::new(), Vec::new(), NodeId::ROOT);
        for node in record.onward(NodeId::ROOT) {
            if let Some(step) = record.step(node) {
                if line.moves.len() == GameLine::MAX_MOVES {
                    return None;
                }
                let mut before = position.clone();
                record.set_up(node, &mut before);
                before.to_move = step.color;
                line.positions.push(before);
                line.moves.push(step.point);
                nodes.push(node);
                holders.push(previous);
            }
            record.apply(node, &mut position);
            previous = node;
        }
        line.positions.push(position);
        holders.push(previous);
        let assessments = holders
            .iter()
            .zip(&line.positions)
            .map(|(&node, position)| read(record, node, position))
            .collect();
        let mut study = GameReview {
            report: GameReport { line, assessments },
            grades: Vec::new(),
            turning_point: None,
            nodes,
            holders,
        };
        study.regrade();
        Some(study)
    }

    /// The index of the move made at this node.
    pub fn move_at(&self, node: NodeId) -> Option<usize> {
        self.nodes.iter().position(|&other| other == node)
    }

    /// How many positions have been assessed, and how many there are.
    pub fn progress(&self) -> [usize; 2] {
        [
            self.report.assessments.iter().flatten().count(),
            self.report.assessments.len(),
        ]
    }

    /// The moves of one side that have been graded, but for the opening's and those that came when all was lost.
    pub fn grades_of(&self, color: Color) -> impl Iterator<Item = Grade> + Clone {
        let counts = move |&index: &usize| {
            self.report.line.positions[index].to_move == color && !self.is_hopeless(index)
        };
        (self.report.line.opening..self.grades.len())
            .filter(counts)
            .filter_map(|index| self.grades[index])
    }

    /// The move is not to blame, since the game was lost before it.
    pub fn is_hopeless(&self, index: usize) -> bool {
        let was_lost = self
            .report
            .graded(index)
            .is_some_and(|it| it.before.winner == Some(it.mover().opponent()));
        was_lost && self.grades[index].is_some_and(|grade| !grade.is_faulty())
    }

    /// Takes over what is known of the moves that both lines start with.
    pub(super) fn inherit(&mut self, old: &GameReview) {
        let pairs = self
            .report
            .line
            .positions
            .iter()
            .zip(&old.report.line.positions)
            .take_while(|(new, old)| new == old);
        for (index, _) in pairs.enumerate() {
            self.report.assessments[index] = self.report.assessments[index]
                .take()
                .or(old.report.assessments[index].clone());
        }
        self.regrade();
    }

    pub(super) fn learn(&mut self, index: usize, assessment: Assessment) {
        self.report.assessments[index] = Some(assessment);
        self.regrade();
    }

    pub(super) fn keep(&self, index: usize, record: &mut Record) {
        let Some(assessment) = &self.report.assessments[index] else {
            return;
        };
        let names = |line: &[Point]| {
            line.iter()
                .map(Point::to_string)
                .collect::<Vec<_>>()
                .join(" ")
        };
        let mut values = vec![format!(
            "position:{:016x}",
            self.report.line.positions[index].fingerprint()
        )];
        values.push(format!("black:{:.3}", assessment.black_chances));
        values.extend(
            assessment
                .winner
                .map(|winner| format!("winner:{}", winner.name())),
        );
        values.extend(
            assessment
                .proof
                .as_ref()
                .map(|line| format!("proof:{}", names(line))),
        );
        values.extend(
            assessment
                .candidates
                .iter()
                .map(|it| format!("choice:{:.3} {}", it.chances, names(&it.line))),
        );
        record
            .properties_mut(self.holders[index])
            .set_texts(PROPERTY, values);
    }

    pub fn regrade(&mut self) {
        self.grades = (0..self.nodes.len())
            .map(|index| self.report.graded(index).map(|it| it.grade()))
            .collect();
        self.turning_point = self.report.turning_point();
    }
}

/// What does not fit the position, as after a change of rule, is simply worked out again.
fn read(record: &Record, node: NodeId, position: &Position) -> Option<Assessment> {
    let values: Vec<String> = record.properties(node).texts(PROPERTY).collect();
    let all = |key: &'static str| {
        values
            .iter()
            .filter_map(move |value| value.strip_prefix(key)?.strip_prefix(':'))
    };
    let points = |names: &str| {
        names
            .split(' ')
            .map(|name| name.parse().ok())
            .collect::<Option<Vec<Point>>>()
    };
    let choice = |text: &str| {
        text.split_once(' ').and_then(|(chances, line)| {
            Some(CandidateMove {
                chances: chances.parse().ok()?,
                line: points(line)?,
            })
        })
    };
    u64::from_str_radix(all("position").next()?, 16)
        .ok()
        .filter(|&kept| kept == position.fingerprint())?;
    let assessment = Assessment {
        black_chances: all("black").next()?.parse().ok()?,
        winner: Color::BOTH
            .into_iter()
            .find(|color| all("winner").next() == Some(color.name())),
        proof: all("proof")
            .next()
            .map_or(Some(None), |line| points(line).map(Some))?,
        candidates: all("choice").take(3).map(choice).collect::<Option<_>>()?,
    };
    assessment.fits(position).then_some(assessment)
}
