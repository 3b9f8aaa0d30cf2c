//! The coach during play: hints, the teaching mode's warning after a losing move, and the AI's answer to a draw offer.

use super::{Action, App, Play};
use crate::game::{Decision, Point, Position};
use crate::study::{Answer, Assessment, Explanation, Fault, Question, explain};

/// The AI takes a draw once so many stones are down, if its chances are no more than this.
const DRAWN: [(usize, f32); 2] = [(10, 0.4), (60, 0.6)];

#[derive(Clone, Debug, PartialEq)]
pub enum Advice {
    /// A hint is being looked for.
    Sought,
    Hint(Explanation),
    /// A hint in the opening.
    Suggestion(Decision),
    /// The AI is weighing it.
    DrawOffered,
    DrawDeclined,
    /// The move from this position is being checked. Nothing is shown.
    Checking(Position, Point),
    /// The move lost, and can be taken back.
    Losing(Point, Fault),
}

impl App {
    pub fn advice(&self) -> Option<&Advice> {
        self.advice.as_ref()
    }

    /// The action has changed the game. A warning outlasts the AI's answer, which comes too soon to read it by.
    pub(super) fn renew_advice(&mut self, action: Action) {
        self.advice = match action {
            Action::AiMoved(..) => self.advice.take(),
            Action::Place(point)
                if self.settings.teaching
                    && self.play.game().outcome().is_none()
                    && self.play.bout().decision_count() > self.play.opening().history().len() =>
            {
                let mut before = self.play.game().position().passed();
                before.set(point, None);
                Some(Advice::Checking(before, point))
            }
            _ => None,
        };
    }

    pub(super) fn advice_question(&self) -> Option<Question> {
        match self.advice.as_ref()? {
            Advice::Sought if self.play.opening().next_kind().is_some() => {
                Some(Question::Opening(self.play.opening().clone()))
            }
            Advice::DrawOffered => Some(Question::Draw(self.play.game().position().clone())),
            Advice::Sought => Some(Question::Hint(self.play.game().position().clone())),
            Advice::Checking(position, point) => Some(Question::Check(position.clone(), *point)),
            _ => None,
        }
    }

    pub(super) fn take_advice(&mut self, question: Question, answer: Answer) {
        self.advice = match (question, answer) {
            (Question::Hint(position), Answer::Assessed(it)) => it
                .best()
                .map(|best| Advice::Hint(explain(&position, best, it.proof_for(position.to_move)))),
            (_, Answer::Decided(decision)) => Some(Advice::Suggestion(decision)),
            (Question::Draw(position), Answer::Assessed(it)) if takes_draw(&position, &it) => {
                self.sound_if(Play::agree_to_draw, false);
                None
            }
            (Question::Draw(_), _) => Some(Advice::DrawDeclined),
            (Question::Check(_, point), Answer::Lost(fault)) => Some(Advice::Losing(point, fault)),
            _ => None,
        };
    }
}

/// The side to move has offered it.
fn takes_draw(position: &Position, assessment: &Assessment) -> bool {
    DRAWN.iter().any(|&(stones, most)| {
        position.order().len() >= stones && assessment.chances(position.to_move.opponent()) <= most
    })
}
