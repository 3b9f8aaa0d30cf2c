//! The coach during play: hints, the teaching mode's warning after a losing move, and the AI's answer to a draw offer.

use super::{Action, App, Play};
use crate::coach::{Assessment, CoachReply, CoachRequest, Explanation, MoveFlaw, explain};
use crate::game::{Decision, Point, Position};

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
    Losing(Point, MoveFlaw),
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
                    && self.play.seated_game().decision_count()
                        > self.play.opening().history().len() =>
            {
                let mut before = self.play.game().position().passed();
                before.set(point, None);
                Some(Advice::Checking(before, point))
            }
            _ => None,
        };
    }

    pub(super) fn advice_question(&self) -> Option<CoachRequest> {
        match self.advice.as_ref()? {
            Advice::Sought if self.play.opening().next_kind().is_some() => {
                Some(CoachRequest::Opening(self.play.opening().clone()))
            }
            Advice::DrawOffered => {
                Some(CoachRequest::DrawOffer(self.play.game().position().clone()))
            }
            Advice::Sought => Some(CoachRequest::Hint(self.play.game().position().clone())),
            Advice::Checking(position, point) => {
                Some(CoachRequest::CheckMove(position.clone(), *point))
            }
            _ => None,
        }
    }

    pub(super) fn take_advice(&mut self, question: CoachRequest, answer: CoachReply) {
        self.advice = match (question, answer) {
            (CoachRequest::Hint(position), CoachReply::Assessed(it)) => it
                .best()
                .map(|best| Advice::Hint(explain(&position, best, it.proof_for(position.to_move)))),
            (_, CoachReply::Decided(decision)) => Some(Advice::Suggestion(decision)),
            (CoachRequest::DrawOffer(position), CoachReply::Assessed(it))
                if takes_draw(&position, &it) =>
            {
                self.sound_if(Play::agree_to_draw, false);
                None
            }
            (CoachRequest::DrawOffer(_), _) => Some(Advice::DrawDeclined),
            (CoachRequest::CheckMove(_, point), CoachReply::MoveLoses(fault)) => {
                Some(Advice::Losing(point, fault))
            }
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
