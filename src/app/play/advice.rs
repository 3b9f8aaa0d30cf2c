//! The coach during play: hints, the teaching mode's warning after a losing move, and the AI's
//! answer to a draw offer.

use super::LiveGame;
use crate::app::tasks::CoachResult;
use crate::coach::{CoachReply, CoachRequest, Hint, MoveFlaw};
use crate::game::{Decision, Point, Position};

/// The AI accepts a draw early if it stands worse, and late unless it stands clearly better.
const DRAW_THRESHOLDS: [DrawThreshold; 2] = [
    DrawThreshold {
        min_stones: 10,
        max_chances: 0.4,
    },
    DrawThreshold {
        min_stones: 60,
        max_chances: 0.6,
    },
];

struct DrawThreshold {
    min_stones: usize,
    /// The AI's own chances, from 0 to 1.
    max_chances: f32,
}

/// What the coach is saying or working out about the live game.
#[derive(Clone, Debug, PartialEq)]
pub enum Advice {
    /// The coach is looking for a hint.
    HintWanted,
    Hint(Hint),
    /// A hint for a decision that the opening rule asks for.
    OpeningHint(Decision),
    /// The AI is weighing a draw offer.
    DrawOffered,
    DrawDeclined,
    /// The coach is checking the move at this point, made from this position. Nothing is shown.
    Checking(Position, Point),
    /// The move at this point loses, and the player may take it back.
    Losing(Point, MoveFlaw),
}

impl Advice {
    /// Has the stone that was just placed checked, unless it ended the game or is part of the
    /// opening.
    pub(super) fn check_last_move(live: &LiveGame, point: Point) -> Option<Advice> {
        let is_opening = live.seated_game().decision_count() <= live.opening().history().len();
        if is_opening || live.game().outcome().is_some() {
            return None;
        }

        let mut before = live.game().position().passed();
        before.set(point, None);
        Some(Advice::Checking(before, point))
    }

    /// What this advice is waiting for the coach to work out.
    pub(super) fn request(&self, live: &LiveGame) -> Option<CoachRequest> {
        let position = live.game().position();

        match self {
            Advice::HintWanted if live.opening().next_kind().is_some() => {
                Some(CoachRequest::Opening(live.opening().clone()))
            }
            Advice::HintWanted => Some(CoachRequest::Hint(position.clone())),
            Advice::DrawOffered => Some(CoachRequest::DrawOffer(position.clone())),
            Advice::Checking(before, point) => {
                Some(CoachRequest::CheckMove(before.clone(), *point))
            }
            _ => None,
        }
    }

    /// The advice to show once the coach has answered. A draw that was not accepted is declined.
    pub(super) fn from_result(result: CoachResult) -> Option<Advice> {
        match (result.request, result.reply) {
            (CoachRequest::Hint(position), Some(CoachReply::Assessed(assessment))) => {
                Hint::new(&position, &assessment).map(Advice::Hint)
            }
            (CoachRequest::Opening(_), Some(CoachReply::Decided(decision))) => {
                Some(Advice::OpeningHint(decision))
            }
            (CoachRequest::DrawOffer(_), _) => Some(Advice::DrawDeclined),
            (CoachRequest::CheckMove(_, point), Some(CoachReply::MoveLoses(flaw))) => {
                Some(Advice::Losing(point, flaw))
            }
            _ => None,
        }
    }
}

/// Whether this result answers a draw offer, and the AI should accept it.
pub(super) fn accepts_draw(result: &CoachResult) -> bool {
    let CoachRequest::DrawOffer(position) = &result.request else {
        return false;
    };
    let Some(CoachReply::Assessed(assessment)) = &result.reply else {
        return false;
    };

    // A draw is offered on the player's own turn.
    let ai_chances = assessment.chances(position.to_move.opponent());
    let stones = position.placed_points().len();

    DRAW_THRESHOLDS
        .iter()
        .any(|threshold| stones >= threshold.min_stones && ai_chances <= threshold.max_chances)
}
