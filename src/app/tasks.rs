//! Keeps the coach's threads at work on just what the screen needs. So leaving a screen stops its work.

use std::time::{Duration, Instant};

use super::{App, Effect, Tab};
use crate::coach::{CoachReply, CoachRequest};

/// The defence to a puzzle move is easier to follow if it does not land with it.
const REPLY_PAUSE: Duration = Duration::from_millis(300);

/// Each has at most one question at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TaskSlot {
    Review,
    /// What the player is waiting for.
    Quick,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticket {
    pub lane: TaskSlot,
    number: u64,
}

#[derive(Debug)]
pub struct Task {
    pub ticket: Ticket,
    pub question: CoachRequest,
    /// No answer must come sooner.
    pub not_before: Instant,
}

/// By lane. A question stays after it is answered, so that it is not asked again.
#[derive(Default)]
pub(super) struct Tasks([Option<(Ticket, CoachRequest)>; 2]);

impl App {
    pub(super) fn ask_coach(&mut self, now: Instant) {
        for (lane, wanted) in [
            (TaskSlot::Review, self.review_question()),
            (TaskSlot::Quick, self.quick_question()),
        ] {
            let asked = &mut self.asked.0[lane as usize];
            match (&*asked, wanted) {
                (Some((_, CoachRequest::Review(old))), Some(CoachRequest::Review(new)))
                    if old.line == new.line => {}
                (old, new) if old.as_ref().map(|(_, question)| question) == new.as_ref() => {}
                (_, None) => {
                    *asked = None;
                    self.effects.push(Effect::StopAsking(lane));
                }
                (_, Some(question)) => {
                    let ticket = Ticket {
                        lane,
                        number: self.revision,
                    };
                    let not_before = if matches!(question, CoachRequest::Attempt(..)) {
                        now + REPLY_PAUSE
                    } else {
                        now
                    };
                    *asked = Some((ticket, question.clone()));
                    self.effects.push(Effect::Ask(Box::new(Task {
                        ticket,
                        question,
                        not_before,
                    })));
                }
            }
        }
    }

    /// Whatever was asked in this lane is asked afresh.
    pub(super) fn forget_question(&mut self, lane: TaskSlot) {
        self.effects.extend(
            self.asked.0[lane as usize]
                .take()
                .map(|_| Effect::StopAsking(lane)),
        );
    }

    pub(super) fn hear(&mut self, ticket: Ticket, answer: CoachReply) {
        let Some((_, question)) = self.asked.0[ticket.lane as usize]
            .clone()
            .filter(|(current, _)| *current == ticket)
        else {
            return;
        };
        match (question, answer) {
            (CoachRequest::Review(_), CoachReply::Reviewed(index, assessment)) => {
                self.take_assessment(index, assessment)
            }
            (CoachRequest::Review(_), _) => self.finish_review(),
            (CoachRequest::Analyse(position), CoachReply::Assessed(assessment)) => {
                self.take_analysis(position, &assessment)
            }
            (CoachRequest::Analyse(_), _) => {}
            (CoachRequest::Attempt(..), CoachReply::Judged(ruling)) => {
                self.take_ruling(Some(ruling))
            }
            (CoachRequest::Attempt(..), _) => self.take_ruling(None),
            (question, answer) => self.take_advice(question, answer),
        }
    }

    fn quick_question(&self) -> Option<CoachRequest> {
        match (self.exercise(), self.tab) {
            (Some(drill), _) => drill.question(),
            (None, Tab::Play) => self.advice_question(),
            (None, Tab::Review) => self
                .is_analysing()
                .then(|| CoachRequest::Analyse(self.review.cursor.position().clone())),
            _ => None,
        }
    }
}
