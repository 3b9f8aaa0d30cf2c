//! The coach in the Review tab: what it says of the move on the board, and what the player can try there.

use super::{App, CoachAction, CursorAction, Exercise, GameReview, Preview, Tab, TaskSlot};
use crate::coach::{
    Assessment, CandidateMove, CoachRequest, Explanation, Goal, Grade, GradeReason, explain,
};
use crate::game::{NodeId, Point, Position};
use crate::model::{DocumentId, GameSummary};

#[derive(Default)]
pub struct CoachPanel {
    /// Instead of the tree of moves.
    pub is_shown: bool,
    /// `None` until the coach is first shown, and for a line too long.
    pub game_review: Option<GameReview>,
    /// Of the move under the cursor.
    pub feedback: Option<MoveFeedback>,
    /// The best moves of the position on the board, while it is being analysed.
    pub analysis: Vec<(CandidateMove, Explanation)>,
    pub preview: Option<Preview>,
    pub retry: Option<Exercise>,
    wants_analysis: bool,
    /// The file, the game and the end of the main line that `study` is of.
    subject: Option<(DocumentId, usize, NodeId)>,
    /// Where the cursor was when all this was last brought up to date.
    cursor: Option<NodeId>,
    /// The cursor goes to the turning point when that is found, unless the player has moved it.
    leads: bool,
    is_done: bool,
}

pub struct MoveFeedback {
    /// Of the move, from 0.
    pub index: usize,
    pub grade: Grade,
    pub reason: GradeReason,
    /// The best moves in its place.
    pub candidates: Vec<(CandidateMove, Explanation)>,
    /// The forced win that it missed, or else the one that follows it.
    pub win: Option<ForcedWin>,
    pub can_retry: bool,
}

pub struct ForcedWin {
    pub line: Vec<Point>,
    /// The line starts in place of the move, and not after it.
    pub was_missed: bool,
}

impl App {
    pub fn coach(&self) -> &CoachPanel {
        &self.coach
    }

    pub fn is_analysing(&self) -> bool {
        self.is_coaching() && self.coach.wants_analysis && self.coach.retry.is_none()
    }

    pub fn is_coaching(&self) -> bool {
        self.tab == Tab::Review && self.coach.is_shown && self.review.arranging.is_none()
    }

    pub(super) fn use_coach(&mut self, coaching: CoachAction) {
        let coach = &mut self.coach;
        match coaching {
            CoachAction::Show(is_shown) => {
                (coach.is_shown, coach.leads, coach.retry) = (is_shown, is_shown, None)
            }
            CoachAction::ReviewGame => {
                self.review_game_in_play(self.play.sheet.live());
                self.show(Tab::Review);
                self.use_coach(CoachAction::Show(true));
                self.coach.cursor = None;
            }
            CoachAction::Analyse => {
                (coach.wants_analysis, coach.is_shown) =
                    (!coach.wants_analysis || !coach.is_shown, true);
                (coach.preview, coach.leads, coach.analysis) = (None, false, Vec::new());
            }
            CoachAction::Preview(preview) => {
                (coach.preview, coach.leads) =
                    (Some(preview).filter(|&it| coach.preview != Some(it)), false)
            }
            CoachAction::Retry => {
                (coach.retry, coach.preview, coach.leads) = (coach.second_try(), None, false)
            }
            CoachAction::EndRetry => coach.retry = None,
        }
    }

    /// Call it after every change.
    pub(super) fn keep_coach_in_step(&mut self) {
        self.coach.leads &= self
            .coach
            .cursor
            .is_none_or(|cursor| cursor == self.review.cursor.node());
        let (record, opened) = (self.reviewed(), self.review.opened.as_ref());
        let (key, game) = opened.map_or((self.play.sheet.id(), 0), |opened| {
            (opened.document.id, opened.game)
        });
        let subject = Some((key, game, record.end(NodeId::ROOT)));
        if self.coach.subject != subject && (self.is_coaching() || self.coach.subject.is_some()) {
            let is_another = self
                .coach
                .subject
                .is_none_or(|old| (old.0, old.1) != (key, game));
            let (mut study, subject) = if self.is_coaching() {
                (GameReview::of(record), subject)
            } else {
                (None, None)
            };
            study
                .iter_mut()
                .zip(&self.coach.game_review)
                .for_each(|(new, old)| new.inherit(old));
            let CoachPanel {
                is_shown,
                wants_analysis,
                leads,
                ..
            } = self.coach;
            self.coach = CoachPanel {
                is_shown,
                wants_analysis,
                game_review: study,
                subject,
                leads: leads || is_another,
                ..CoachPanel::default()
            };
            self.forget_question(TaskSlot::Review);
            if self.tab == Tab::Review {
                self.forget_question(TaskSlot::Quick);
            }
        }

        let turning_point = self
            .coach
            .game_review
            .as_ref()
            .and_then(|study| Some(study.nodes[study.turning_point?]));
        if let Some(node) = turning_point.filter(|_| self.coach.leads && self.is_coaching()) {
            self.browse(CursorAction::To(node));
        }
        let (coach, cursor) = (&mut self.coach, self.review.cursor.node());
        if coach.cursor.replace(cursor) != Some(cursor) {
            (coach.preview, coach.retry, coach.analysis) = (None, None, Vec::new());
            coach.judge_cursor();
        }
    }

    pub(super) fn review_question(&self) -> Option<CoachRequest> {
        self.coach
            .game_review
            .as_ref()
            .filter(|_| self.is_coaching() && !self.coach.is_done)
            .map(|study| CoachRequest::Review(study.report.clone()))
    }

    pub(super) fn take_assessment(&mut self, index: usize, assessment: Assessment) {
        let Some(study) = &mut self.coach.game_review else {
            return;
        };
        study.learn(index, assessment);
        // Merely looking at somebody's file does not put it into the library.
        match &mut self.review.opened {
            Some(opened) if opened.is_in_library => {
                study.keep(index, opened.document.edit(opened.game))
            }
            None if !study.nodes.is_empty() => study.keep(index, self.play.sheet.document.edit(0)),
            _ => {}
        }
        if self
            .coach
            .feedback
            .as_ref()
            .is_none_or(|verdict| (verdict.index..=verdict.index + 1).contains(&index))
        {
            self.coach.judge_cursor();
        }
    }

    /// The player's own missed wins and blunders become puzzles.
    pub(super) fn finish_review(&mut self) {
        self.coach.is_done = true;
        let game = GameSummary::of(self.reviewed());
        let Some(study) = self
            .coach
            .game_review
            .as_ref()
            .filter(|_| game.setup.is_some())
        else {
            return;
        };
        let is_own = |index: &usize| {
            game.against_ai()
                .is_none_or(|(own, _)| study.report.line.positions[*index].to_move == own)
        };
        let puzzles: Vec<_> = (0..study.nodes.len())
            .filter(is_own)
            .filter_map(|index| study.report.puzzle_at(index))
            .collect();
        puzzles
            .into_iter()
            .for_each(|puzzle| self.add_own_puzzle(puzzle));
    }

    pub(super) fn take_analysis(&mut self, position: Position, assessment: &Assessment) {
        self.coach.analysis = explained(&position, assessment);
    }
}

impl CoachPanel {
    fn judge_cursor(&mut self) {
        self.feedback = self
            .game_review
            .as_ref()
            .zip(self.cursor)
            .and_then(|(study, cursor)| {
                let index = study.move_at(cursor)?;
                let graded = study.report.graded(index)?;
                let (grade, mover) = (graded.grade(), graded.mover());
                let missed = graded
                    .before
                    .proof_for(mover)
                    .filter(|_| grade == Grade::MissedWin);
                let missed = missed.map(|line| ForcedWin {
                    line: line.to_vec(),
                    was_missed: true,
                });
                let following = graded.after.proof.clone().filter(|_| graded.leads_on);
                Some(MoveFeedback {
                    index,
                    grade,
                    reason: graded.reason(),
                    candidates: if graded.in_opening {
                        Vec::new()
                    } else {
                        explained(graded.position, graded.before)
                    },
                    win: missed.or(following.map(|line| ForcedWin {
                        line,
                        was_missed: false,
                    })),
                    can_retry: (grade.is_faulty() || study.turning_point == Some(index))
                        && graded.before.winner != Some(mover.opponent()),
                })
            });
    }

    fn second_try(&self) -> Option<Exercise> {
        let graded = self
            .game_review
            .as_ref()?
            .report
            .graded(self.feedback.as_ref().filter(|it| it.can_retry)?.index)?;
        let (mover, best) = (graded.mover(), [graded.before.best()?]);
        let (goal, solution) = match graded.before.proof_for(mover) {
            Some(line) => (Goal::Win, line),
            None if graded.after.winner == Some(mover.opponent()) => (Goal::Hold, &best[..]),
            None => (Goal::Reach(graded.before.chances(mover)), &best[..]),
        };
        Some(Exercise::new(graded.position.clone(), goal, solution))
    }
}

fn explained(position: &Position, assessment: &Assessment) -> Vec<(CandidateMove, Explanation)> {
    let proof = assessment.proof_for(position.to_move);
    assessment
        .candidates
        .iter()
        .map(|choice| (choice.clone(), explain(position, choice.point(), proof)))
        .collect()
}
