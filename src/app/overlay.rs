//! What the coach draws on the board.

use std::collections::BTreeMap;

use crate::coach::{CandidateMove, Explanation, Grade, Hint, Loss, MoveFlaw, MovePurpose, Verdict};
use crate::game::{Point, Row};

#[derive(Clone, Debug, Default)]
pub struct CoachOverlay {
    /// Rows of stones to outline.
    pub outlines: Vec<(Row, HighlightKind)>,
    /// A point to look at.
    pub pointer: Option<(Point, HighlightKind)>,
    /// Where the graded move should have gone.
    pub better: Option<Point>,
    /// Moves that could follow. The sides take turns, starting with the side to move.
    pub ghosts: Vec<Point>,
    /// The best moves. Each has a line that shows while the mouse is over it.
    pub candidates: Vec<CandidateMove>,
    /// The points that the analysis leaves out.
    pub excluded: Vec<Point>,
    /// How each move fares against the opponent's threat.
    pub defences: BTreeMap<Point, Verdict>,
    /// The grade of the stone at this point.
    pub badge: Option<(Point, Grade)>,
}

/// Whether a highlight is good or bad news for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HighlightKind {
    Chance,
    Danger,
}

impl CoachOverlay {
    /// Whether it shows a stone or a number at this point.
    pub fn covers(&self, point: Point) -> bool {
        let is_candidate = self
            .candidates
            .iter()
            .any(|candidate| candidate.point() == point);
        let is_defence = self
            .defences
            .get(&point)
            .is_some_and(|&verdict| verdict != Verdict::Loses);

        is_candidate || is_defence || self.ghosts.contains(&point)
    }

    pub(super) fn outline(&mut self, rows: impl IntoIterator<Item = Row>, kind: HighlightKind) {
        self.outlines
            .extend(rows.into_iter().map(|row| (row, kind)));
    }

    /// Outlines the rows that a good move is about. Those that it blocks are the opponent's.
    pub(super) fn outline_purpose(&mut self, purpose: MovePurpose, rows: Vec<Row>) {
        let kind = match purpose {
            MovePurpose::BlocksFour
            | MovePurpose::BlocksOneEnd
            | MovePurpose::BlocksThree
            | MovePurpose::StopsWin => HighlightKind::Danger,
            _ => HighlightKind::Chance,
        };

        self.outline(rows, kind);
    }

    /// Shows a good move, and the rows that make it good.
    pub(super) fn show_move(&mut self, explanation: &Explanation) {
        self.outline_purpose(explanation.purpose, explanation.rows.clone());
        self.pointer = Some((explanation.point, HighlightKind::Chance));
    }

    /// Shows a hint's move, or else the forbidden point that makes every move pointless.
    pub(super) fn show_hint(&mut self, hint: &Hint) {
        match hint.loss {
            Some(Loss::ForbiddenBlock(block)) => {
                self.pointer = Some((block.point, HighlightKind::Danger));
            }
            _ => self.show_move(&hint.best_move),
        }
    }

    /// Marks a better move, unless one is pointed at already. It replaces a threat on its point.
    pub(super) fn show_better(&mut self, point: Point) {
        if matches!(self.pointer, Some((.., HighlightKind::Chance))) {
            return;
        }

        self.pointer.take_if(|(pointed, _)| *pointed == point);
        self.better = Some(point);
    }

    /// Each point that is pointed at.
    pub fn pointers(&self) -> impl Iterator<Item = (Point, HighlightKind)> {
        let better = self.better.map(|point| (point, HighlightKind::Chance));
        better.into_iter().chain(self.pointer)
    }

    /// Shows what was wrong with a move.
    pub(super) fn show_flaw(&mut self, flaw: &MoveFlaw) {
        match flaw {
            MoveFlaw::Misses(explanation) => self.show_move(explanation),
            MoveFlaw::Allows(explanation) => {
                self.outline(flaw.rows(), HighlightKind::Danger);
                self.pointer = Some((explanation.point, HighlightKind::Danger));
            }
            _ => self.outline(flaw.rows(), HighlightKind::Danger),
        }
    }
}
