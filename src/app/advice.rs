//! The coach during play: hints, and the teaching mode's warning after a losing move.

use super::{Action, App};
use crate::game::{Point, Position};
use crate::study::{Answer, Explanation, Fault, Question, explain};

#[derive(Clone, Debug, PartialEq)]
pub enum Advice {
    /// A hint is being looked for.
    Sought,
    Hint(Explanation),
    /// The move from this position is being checked. Nothing is shown.
    Checking(Position, Point),
    /// The move lost, and can be taken back.
    Losing(Point, Fault),
}

impl App {
    pub fn advice(&self) -> Option<&Advice> {
        self.advice.as_ref()
    }

    pub fn can_hint(&self) -> bool {
        self.play.game().outcome().is_none() && !self.play.is_ai_turn()
    }

    /// The action has changed the game. A warning outlasts the AI's answer, which comes too soon to read it by.
    pub(super) fn renew_advice(&mut self, action: Action) {
        self.advice = match action {
            Action::AiMoved(..) => self.advice.take(),
            Action::Place(point) if self.settings.teaching && self.play.game().outcome().is_none() => {
                let mut before = self.play.game().position().passed();
                before.set(point, None);
                Some(Advice::Checking(before, point))
            }
            _ => None,
        };
    }

    pub(super) fn advice_question(&self) -> Option<Question> {
        match self.advice.as_ref()? {
            Advice::Sought => Some(Question::Hint(self.play.game().position().clone())),
            Advice::Checking(position, point) => Some(Question::Check(position.clone(), *point)),
            _ => None,
        }
    }

    pub(super) fn take_advice(&mut self, question: Question, answer: Answer) {
        self.advice = match (question, answer) {
            (Question::Hint(position), Answer::Assessed(it)) => {
                it.best().map(|best| Advice::Hint(explain(&position, best, it.proof_for(position.to_move))))
            }
            (Question::Check(_, point), Answer::Lost(fault)) => Some(Advice::Losing(point, fault)),
            _ => None,
        };
    }
}
