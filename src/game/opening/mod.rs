//! The first moves under an opening rule: who decides what, and who ends up with which colour.

mod names;
mod rule;

use std::ops::RangeInclusive;

pub use names::NamedOpening;
pub use rule::{DecisionKind, OpeningRule, ThirdOption, Zone};

use super::{Color, MoveError, Point, Position, Rule, Size};
use rule::Step;

/// A player, whatever colour the swaps bring.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    /// Starts with Black.
    First,
    Second,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    /// A stone, an offer, or the offer that is kept.
    Point(Point),
    Take(Color),
    ThirdOption,
    Count(u8),
}

/// A decision that has been made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PastDecision {
    pub seat: Seat,
    pub kind: DecisionKind,
    pub decision: Decision,
    /// How many stood on the board before it.
    pub stones: usize,
    pub places_stone: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DecisionError {
    #[error(transparent)]
    Move(#[from] MoveError),
    #[error("the opening rule does not allow it there")]
    OutOfZone(Zone),
    /// That offer may be the same point.
    #[error("it is symmetric to the offer {0}")]
    SymmetricTo(Point),
    #[error("it was not offered")]
    NotOffered,
    #[error("the opening rule asks for another kind of decision")]
    NotAsked,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Opening {
    pub rule: OpeningRule,
    /// With the opening's stones alone.
    position: Position,
    history: Vec<PastDecision>,
    steps: &'static [Step],
    black: Seat,
    offers: Vec<Point>,
    offers_wanted: usize,
}

impl Seat {
    pub const BOTH: [Seat; 2] = [Seat::First, Seat::Second];

    pub fn starting_with(color: Color) -> Seat {
        Seat::BOTH[color as usize]
    }

    pub fn other(self) -> Seat {
        Seat::BOTH[1 - self as usize]
    }
}

impl Opening {
    pub const COUNTS: RangeInclusive<u8> = 1..=8;
    pub const MOST_OFFERS: usize = 10;
    pub const MOST_STONES: usize = 5;
    /// Stands in for the offers where a game is known only by its stones.
    const NO_OFFERS: Decision = Decision::Count(1);

    /// `rule` must suit the size.
    pub fn new(rule: OpeningRule, size: Size, winning_rule: Rule) -> Opening {
        Opening {
            rule,
            position: Position::new(size, winning_rule),
            history: Vec::new(),
            steps: rule.steps(),
            black: Seat::First,
            offers: Vec::new(),
            offers_wanted: 2,
        }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn history(&self) -> &[PastDecision] {
        &self.history
    }

    /// `None` once the opening is over.
    pub fn next_kind(&self) -> Option<DecisionKind> {
        self.steps.first().map(|&(_, duty)| duty)
    }

    pub fn decider(&self) -> Option<Seat> {
        self.steps.first().map(|&(color, _)| self.seat_of(color))
    }

    pub fn seat_of(&self, color: Color) -> Seat {
        if color == Color::Black {
            self.black
        } else {
            self.black.other()
        }
    }

    pub fn color_of(&self, seat: Seat) -> Color {
        if seat == self.black {
            Color::Black
        } else {
            Color::White
        }
    }

    /// Those that wait for White's choice.
    pub fn offers(&self) -> &[Point] {
        &self.offers
    }

    pub fn offers_wanted(&self) -> usize {
        self.offers_wanted
    }

    /// How many stones in a row the decider has yet to place.
    pub fn stones_to_place(&self) -> usize {
        self.steps
            .iter()
            .take_while(|(color, duty)| {
                *color == self.steps[0].0 && matches!(duty, DecisionKind::Stone(_))
            })
            .count()
    }

    /// Whether anyone will still get to choose a colour.
    pub fn has_choice_ahead(&self) -> bool {
        self.steps
            .iter()
            .any(|(_, duty)| matches!(duty, DecisionKind::Choose(_)))
    }

    /// False until the first choice of colour, under a rule that has one.
    pub fn has_colors(&self) -> bool {
        !self.has_choice_ahead()
            || self
                .history
                .iter()
                .any(|deed| matches!(deed.decision, Decision::Take(_)))
    }

    pub fn check(&self, decision: Decision) -> Result<(), DecisionError> {
        if let Decision::Point(point) = decision {
            self.position.check(point)?;
        }
        match (self.next_kind(), decision) {
            (Some(DecisionKind::Stone(zone)), Decision::Point(point)) => zone
                .allows(self.position.size, point)
                .then_some(())
                .ok_or(DecisionError::OutOfZone(zone)),
            (Some(DecisionKind::Offer), Decision::Point(point)) => {
                let twin = self
                    .offers
                    .iter()
                    .find(|&&offer| self.position.are_symmetric(offer, point));
                twin.map_or(Ok(()), |&twin| Err(DecisionError::SymmetricTo(twin)))
            }
            (Some(DecisionKind::Keep), Decision::Point(point)) => self
                .offers
                .contains(&point)
                .then_some(())
                .ok_or(DecisionError::NotOffered),
            (Some(DecisionKind::Choose(_)), Decision::Take(_))
            | (Some(DecisionKind::Choose(Some(_))), Decision::ThirdOption) => Ok(()),
            (Some(DecisionKind::Count), Decision::Count(count))
                if Opening::COUNTS.contains(&count) =>
            {
                Ok(())
            }
            _ => Err(DecisionError::NotAsked),
        }
    }

    pub fn allowed_points(&self) -> impl Iterator<Item = Point> {
        self.position
            .empty_points()
            .filter(|&point| self.check(Decision::Point(point)).is_ok())
    }

    pub fn decide(&mut self, decision: Decision) -> Result<(), DecisionError> {
        self.check(decision).map(|()| self.apply(decision))
    }

    /// As `decide`, for a decision from a record, which may be what `assumed` gave.
    pub(super) fn recall(&mut self, decision: Decision) -> Result<(), DecisionError> {
        if self.assumed() != Some(decision) {
            self.check(decision)?;
        }
        self.apply(decision);
        Ok(())
    }

    /// What to suppose when a stone comes instead of a decision: that nobody swapped, and nothing else was offered.
    pub(super) fn assumed(&self) -> Option<Decision> {
        match *self.steps.first()? {
            (color, DecisionKind::Choose(_)) => Some(Decision::Take(color)),
            (_, DecisionKind::Count) => Some(Opening::NO_OFFERS),
            (_, DecisionKind::Offer) if self.offers.is_empty() && self.offers_wanted > 1 => {
                Some(Opening::NO_OFFERS)
            }
            _ => None,
        }
    }

    pub(super) fn undo(&mut self) -> Option<PastDecision> {
        let last = self.history.pop()?;
        let earlier = std::mem::replace(
            self,
            Opening::new(self.rule, self.position.size, self.position.rule),
        )
        .history;
        earlier
            .into_iter()
            .for_each(|deed| self.apply(deed.decision));
        Some(last)
    }

    fn apply(&mut self, decision: Decision) {
        let Some((&(color, duty), rest)) = self.steps.split_first() else {
            return;
        };
        let (seat, stones) = (self.seat_of(color), self.position.order().len());
        self.steps = match (duty, decision) {
            (DecisionKind::Offer, Decision::Point(point)) if self.offers_wanted > 1 => {
                self.offers.push(point);
                if self.offers.len() < self.offers_wanted {
                    self.steps
                } else {
                    rest
                }
            }
            (_, Decision::Point(point)) => {
                self.position.place(point);
                self.offers.clear();
                // A lone offer leaves White nothing to choose.
                if duty == DecisionKind::Offer {
                    &[]
                } else {
                    rest
                }
            }
            (_, Decision::Count(count)) => {
                self.offers_wanted = count.into();
                if duty == DecisionKind::Count {
                    rest
                } else {
                    self.steps
                }
            }
            (_, Decision::Take(color)) => {
                self.black = if color == Color::Black {
                    seat
                } else {
                    seat.other()
                };
                rest
            }
            (DecisionKind::Choose(Some(way)), Decision::ThirdOption) => {
                if way == ThirdOption::TenOffers {
                    self.offers_wanted = Opening::MOST_OFFERS;
                }
                way.steps()
            }
            (_, Decision::ThirdOption) => return,
        };
        self.history.push(PastDecision {
            seat,
            kind: duty,
            decision,
            stones,
            places_stone: self.position.order().len() > stones,
        });
    }
}
