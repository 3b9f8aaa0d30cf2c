//! The coach in the Review tab: its review of the record, and what it says of the move on the
//! board.

use super::{GameReview, MoveFeedback, ReviewPanel};
use crate::app::Exercise;
use crate::coach::{Assessment, CoachRequest, Puzzle};
use crate::game::{NodeId, PastDecision, Point, Rule};
use crate::model::{DocumentId, GameSummary, Opponent};
use crate::record::Record;

#[derive(Clone, Debug, PartialEq)]
pub enum CoachAction {
    ShowPanel(ReviewPanel),
    /// Shows the review of the live game, at its turning point.
    ReviewLiveGame,
    /// Shows a line as ghost stones, or hides it if it is shown.
    Preview(Preview),
    /// Lets the player try the move under the cursor again.
    Retry,
    EndRetry,
}

/// A line to show as ghost stones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preview {
    /// The forced win that the move missed or allowed.
    Win,
    /// The line of the candidate move with this index.
    Candidate(usize),
}

/// Identifies the moves that a review is of.
#[derive(PartialEq)]
pub(super) struct Subject {
    pub document: DocumentId,
    /// The game's index in the document.
    pub game: usize,
    pub rule: Rule,
    /// The end of the main line, which changes whenever that line does.
    pub end: NodeId,
    pub decisions: Vec<PastDecision>,
    /// The stones at that end, which change when the record is turned.
    pub stones: Vec<Point>,
}

#[derive(Default)]
pub struct CoachPanel {
    /// It is `None` until the coach is first shown, and for a line that is too long.
    pub game_review: Option<GameReview>,
    /// What the coach says of the move under the cursor.
    pub feedback: Option<MoveFeedback>,
    pub preview: Option<Preview>,
    subject: Option<Subject>,
    /// The node that the feedback and the preview belong to.
    node: Option<NodeId>,
    /// The coach moves the cursor to the turning point, until the player does anything else.
    is_leading: bool,
    is_review_finished: bool,
}

impl CoachPanel {
    /// Hides any line, and stops leading, because the player has turned to something else.
    pub(super) fn step_back(&mut self) {
        self.preview = None;
        self.is_leading = false;
    }

    pub(super) fn toggle_preview(&mut self, preview: Preview) {
        self.preview = (self.preview != Some(preview)).then_some(preview);
        self.is_leading = false;
    }

    /// A second try at the move under the cursor, if it deserves one.
    pub(super) fn start_retry(&mut self) -> Option<Exercise> {
        self.step_back();

        self.feedback.as_ref()?.retry(self.game_review.as_ref()?)
    }

    pub(super) fn set_leading(&mut self, is_leading: bool) {
        self.is_leading = is_leading;
    }

    /// Stops leading if the cursor is no longer where the coach last saw it.
    pub(super) fn stop_leading_if_moved(&mut self, cursor: NodeId) {
        if self.node.is_some_and(|node| node != cursor) {
            self.is_leading = false;
        }
    }

    /// The turning point, once it is known and as long as the coach is leading.
    pub(super) fn node_to_lead_to(&self) -> Option<NodeId> {
        if !self.is_leading {
            return None;
        }

        let review = self.game_review.as_ref()?;
        Some(review.nodes[review.turning_point()?])
    }

    /// Makes the next position count as new, and not as one that the player has moved to.
    pub(super) fn forget_node(&mut self) {
        self.node = None;
    }

    /// Turns to the move at this node. Returns false if the coach was there already.
    pub(super) fn set_node(&mut self, node: NodeId) -> bool {
        if self.node == Some(node) {
            return false;
        }

        self.node = Some(node);
        self.preview = None;
        self.refresh_feedback();
        true
    }

    /// Starts afresh if the moves are no longer those under review, and returns whether it did.
    /// A coach that is not active only drops its review, and starts the next when it is shown.
    pub(super) fn set_subject(
        &mut self,
        subject: Subject,
        record: &Record,
        is_active: bool,
    ) -> bool {
        let stays_idle = !is_active && self.subject.is_none();
        if stays_idle || self.subject.as_ref() == Some(&subject) {
            return false;
        }

        let is_same_game = self
            .subject
            .as_ref()
            .is_some_and(|old| old.document == subject.document && old.game == subject.game);
        let old_review = self.game_review.take();

        *self = CoachPanel {
            is_leading: self.is_leading || !is_same_game,
            ..CoachPanel::default()
        };

        if is_active {
            self.subject = Some(subject);
            self.game_review = GameReview::new(record);

            if let (Some(new), Some(old)) = (&mut self.game_review, &old_review) {
                new.inherit(old);
            }
        }
        true
    }

    pub(super) fn wanted_review(&self) -> Option<CoachRequest> {
        if self.is_review_finished {
            return None;
        }

        Some(CoachRequest::Review(
            self.game_review.as_ref()?.report.clone(),
        ))
    }

    /// Takes the assessment of the position with this index, and returns the review that has it.
    pub(super) fn add_assessment(
        &mut self,
        index: usize,
        assessment: Assessment,
    ) -> Option<&GameReview> {
        self.game_review.as_mut()?.set_assessment(index, assessment);

        // A move is graded by the positions before and after it.
        let feedback = self.feedback.as_ref();
        if feedback.is_none_or(|feedback| index == feedback.index || index == feedback.index + 1) {
            self.refresh_feedback();
        }

        self.game_review.as_ref()
    }

    /// Returns the player's own missed wins and blunders, as puzzles.
    pub(super) fn finish_review(&mut self, record: &Record) -> Vec<Puzzle> {
        self.is_review_finished = true;

        let game = GameSummary::from_record(record);
        let Some(review) = &self.game_review else {
            return Vec::new();
        };
        if game.opponent() == Opponent::Other {
            return Vec::new();
        }

        // In hot-seat both colours are the player's own.
        let own_color = game.own_color();
        (0..review.nodes.len())
            .filter(|&index| own_color.is_none_or(|color| review.mover(index) == color))
            .filter_map(|index| review.report.puzzle_at(index))
            .collect()
    }

    fn refresh_feedback(&mut self) {
        self.feedback = match (&self.game_review, self.node) {
            (Some(review), Some(node)) => MoveFeedback::new(review, node),
            _ => None,
        };
    }
}
