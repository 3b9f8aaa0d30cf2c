//! How the Review tab works with the coach: the tasks that it wants, their results, and second
//! tries.

use super::coach_panel::Subject;
use super::{CoachAction, Review, ReviewMode, ReviewPanel, shown_record};
use crate::app::context::{Context, Output, Request};
use crate::app::live_record::LiveRecord;
use crate::app::tasks::CoachResult;
use crate::app::{EngineTask, Tab};
use crate::coach::{Assessment, CoachReply, CoachRequest};
use crate::game::NodeId;
use crate::gomocup::{EngineError, EngineMove};
use crate::model::{EngineFile, GameSetup, Mode, Program};

impl Review {
    pub(in crate::app) fn receive(
        &mut self,
        result: CoachResult,
        live: &mut LiveRecord,
        cx: &mut Context,
    ) {
        if let CoachRequest::Attempt(..) = result.request {
            if let ReviewMode::Retry(exercise) = &mut self.mode {
                exercise.receive(result, cx);
            }
            return;
        }

        match (result.request, result.reply) {
            (CoachRequest::Review(_), Some(CoachReply::Reviewed(index, assessment))) => {
                self.add_assessment(index, assessment, live);
            }
            (CoachRequest::Review(_), _) => {
                for puzzle in self.coach.finish_review(shown_record(&self.document, live)) {
                    cx.out.request(Request::AddPuzzle(puzzle));
                }
            }
            (CoachRequest::ReviewOpening(_), Some(CoachReply::OpeningReviewed(verdicts))) => {
                if let Some(review) = &mut self.coach.game_review {
                    review.set_opening_verdicts(verdicts);
                }
            }
            (CoachRequest::Analyse(..), Some(CoachReply::Answered(answer))) => {
                self.analysis.receive(Some(answer));
            }
            (CoachRequest::Analyse(..), _) => self.analysis.receive(None),
            _ => {}
        }
    }

    pub(in crate::app) fn wanted_review(&self) -> Option<CoachRequest> {
        if !self.is_reviewing() {
            return None;
        }

        self.coach.wanted_review()
    }

    pub(in crate::app) fn wanted_quick_task(&self) -> Option<CoachRequest> {
        if self.is_analysing() {
            return self.analysis.wanted_task();
        }

        match self.retry() {
            Some(exercise) => exercise.wanted_task(),
            None if self.is_reviewing() => self.coach.game_review.as_ref()?.wanted_opening_review(),
            None => None,
        }
    }

    pub(in crate::app) fn wanted_engine_task(&self) -> Option<EngineTask> {
        if !self.is_analysing() {
            return None;
        }

        self.analysis.wanted_engine_task()
    }

    pub(in crate::app) fn set_analyst(&mut self, engine: Option<EngineFile>) {
        self.analysis.set_engine(engine);
    }

    pub(in crate::app) fn receive_engine_answer(
        &mut self,
        answer: Result<EngineMove, EngineError>,
    ) {
        self.analysis.engine_answer = Some(answer);
    }

    /// Brings the coach up to date with the record and the cursor, after every change. Returns
    /// whether the coach has turned to another record.
    pub(in crate::app) fn sync_coach(&mut self, live: &LiveRecord, is_shown: bool) -> bool {
        let is_active = is_shown && self.is_reviewing();
        let record = shown_record(&self.document, live);
        let (document, game) = self.shown_game(live);
        let end = record.main_line_end(NodeId::ROOT);
        let subject = Subject {
            document: document.id,
            game,
            rule: record.rule,
            end,
            decisions: record.opening(end).history().to_vec(),
            stones: record.final_position().placed_points().to_vec(),
        };

        self.coach.stop_leading_if_moved(self.cursor.node());
        let subject_changed = self.coach.set_subject(subject, record, is_active);

        if is_active && let Some(node) = self.coach.node_to_lead_to() {
            self.cursor.go(record, node);
        }
        if self.coach.set_node(self.cursor.node()) {
            self.leave_retry();
        }
        self.analysis.follow(self.cursor.position());

        subject_changed
    }

    pub(super) fn update_coach(
        &mut self,
        action: CoachAction,
        live: &LiveRecord,
        out: &mut Output,
    ) {
        match action {
            CoachAction::ShowPanel(panel) => self.show_panel(panel),
            CoachAction::ReviewLiveGame => {
                self.open_live(live, live.node());
                self.show_panel(ReviewPanel::Coach);
                self.coach.forget_node();
                out.request(Request::ShowTab(Tab::Review));
            }
            CoachAction::Preview(preview) => self.coach.toggle_preview(preview),
            CoachAction::Retry => match self.coach.start_retry() {
                Some(exercise) => self.mode = ReviewMode::Retry(Box::new(exercise)),
                None => self.leave_retry(),
            },
            CoachAction::EndRetry => self.leave_retry(),
        }
    }

    pub(super) fn show_panel(&mut self, panel: ReviewPanel) {
        self.panel = panel;
        self.analysis.stop();
        self.coach.set_leading(panel == ReviewPanel::Coach);
        self.leave_retry();
        self.leave_writing();
    }

    pub(super) fn play_on_from_retry(
        &mut self,
        setup: GameSetup,
        live: &LiveRecord,
        out: &mut Output,
    ) {
        let game = self.cursor.to_game(self.record(live));
        let Some(exercise) = self.retry() else {
            return;
        };
        let Some(game) = exercise.game_after_solution(game) else {
            return;
        };

        let setup = GameSetup {
            mode: Mode::Ai,
            rival: Program::Wuzi,
            side: exercise.position.to_move,
            ..setup
        };
        out.request(Request::PlayFrom(Box::new(game), setup));
        self.leave_retry();
    }

    /// Takes one result of the review, and keeps it in the record if that is the player's own.
    fn add_assessment(&mut self, index: usize, assessment: Assessment, live: &mut LiveRecord) {
        let Some(review) = self.coach.add_assessment(index, assessment) else {
            return;
        };

        if review.is_saved(index, shown_record(&self.document, live)) {
            return;
        }

        // Merely reviewing somebody's file, or an empty board, adds nothing to the library.
        match &mut self.document {
            Some(open) if open.is_in_library() => review.save_assessment(index, open.edit()),
            None if !review.nodes.is_empty() => review.save_assessment(index, live.edit()),
            _ => {}
        }
    }
}
