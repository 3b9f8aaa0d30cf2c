//! The first moves under an opening rule: who decides what, and who ends up with which colour.
//!
//! Opening rules offset Black's advantage. They restrict where the first stones go, let a player
//! swap colours, or have Black offer several fifth moves of which White keeps one.

mod decision;
#[cfg(any(feature = "gui", fuzzing))]
mod names;
mod rule;

use std::ops::RangeInclusive;

pub use decision::{Decision, DecisionError, PastDecision, Seat};
#[cfg(any(feature = "gui", fuzzing))]
pub use names::NamedOpening;
pub use rule::{DecisionKind, OpeningRule, ThirdOption, Zone};

use super::{Color, Point, Position, Rule, Size};
use rule::Step;

/// Black offers this many fifth moves unless a decision sets another number.
const DEFAULT_OFFERS: usize = 2;

/// Stands in for the offers when a game is known only by its stones. A single offer is simply the
/// fifth move.
#[cfg(any(feature = "gui", fuzzing))]
const SINGLE_OFFER: Decision = Decision::Count(1);

/// The progress of one game through the steps of its opening rule.
#[derive(Clone, Debug, PartialEq)]
pub struct Opening {
    pub rule: OpeningRule,
    /// The board with only the opening's stones on it.
    position: Position,
    history: Vec<PastDecision>,
    remaining_steps: &'static [Step],
    black_seat: Seat,
    offers: Vec<Point>,
    offers_wanted: usize,
}

impl Opening {
    /// The numbers of offers that a player may ask for.
    pub const OFFER_COUNTS: RangeInclusive<u8> = 1..=8;
    /// No opening rule has more offers than this.
    pub const MAX_OFFERS: usize = 10;
    /// Starts an opening on an empty board. `rule` must suit the size.
    pub fn new(rule: OpeningRule, size: Size, winning_rule: Rule) -> Opening {
        Opening {
            rule,
            position: Position::new(size, winning_rule),
            history: Vec::new(),
            remaining_steps: rule.steps(),
            black_seat: Seat::First,
            offers: Vec::new(),
            offers_wanted: DEFAULT_OFFERS,
        }
    }

    /// The board with only the opening's stones on it.
    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn history(&self) -> &[PastDecision] {
        &self.history
    }

    /// What is to be decided next, or `None` once the opening is over.
    pub fn next_kind(&self) -> Option<DecisionKind> {
        self.remaining_steps.first().map(|step| step.kind)
    }

    /// The seat that decides next, or `None` once the opening is over.
    pub fn decider(&self) -> Option<Seat> {
        let step = self.remaining_steps.first()?;
        Some(self.seat_of(step.decider))
    }

    pub fn seat_of(&self, color: Color) -> Seat {
        match color {
            Color::Black => self.black_seat,
            Color::White => self.black_seat.other(),
        }
    }

    /// The offered fifth moves that wait for White's choice.
    pub fn offers(&self) -> &[Point] {
        &self.offers
    }

    /// The number of fifth moves that Black has to offer in all.
    pub fn offers_wanted(&self) -> usize {
        self.offers_wanted
    }

    /// The number of stones that the decider has yet to place before anything else happens.
    pub fn stones_to_place(&self) -> usize {
        let Some(next) = self.remaining_steps.first() else {
            return 0;
        };

        self.remaining_steps
            .iter()
            .take_while(|step| step.decider == next.decider && step.is_stone())
            .count()
    }

    /// Whether anyone will still get to choose a colour.
    pub fn has_choice_ahead(&self) -> bool {
        self.remaining_steps.iter().any(Step::is_color_choice)
    }

    /// Checks that the next step allows this decision.
    pub fn check(&self, decision: Decision) -> Result<(), DecisionError> {
        let is_asked = match (self.next_kind(), decision) {
            (_, Decision::Point(point)) => return self.check_point(point),
            (Some(DecisionKind::Choose(_)), Decision::Take(_)) => true,
            (Some(DecisionKind::Choose(option)), Decision::ThirdOption) => option.is_some(),
            (Some(DecisionKind::Count), Decision::Count(count)) => {
                Opening::OFFER_COUNTS.contains(&count)
            }
            _ => false,
        };

        if !is_asked {
            return Err(DecisionError::NotAsked);
        }

        Ok(())
    }

    /// The points that the next step accepts as a stone, an offer or the offer to keep.
    pub fn allowed_points(&self) -> impl Iterator<Item = Point> {
        self.position
            .empty_points()
            .filter(|&point| self.check_point(point).is_ok())
    }

    /// Makes the next decision, or changes nothing if it is not allowed.
    pub fn decide(&mut self, decision: Decision) -> Result<(), DecisionError> {
        self.check(decision)?;
        self.apply(decision);

        Ok(())
    }

    fn check_point(&self, point: Point) -> Result<(), DecisionError> {
        self.position.check(point)?;

        match self.next_kind() {
            Some(DecisionKind::Stone(zone)) => {
                if !zone.allows(self.position.size, point) {
                    return Err(DecisionError::OutOfZone(zone));
                }
            }
            Some(DecisionKind::Offer) => {
                for &offer in &self.offers {
                    if self.position.are_symmetric(offer, point) {
                        return Err(DecisionError::SymmetricTo(offer));
                    }
                }
            }
            Some(DecisionKind::Keep) => {
                if !self.offers.contains(&point) {
                    return Err(DecisionError::NotOffered);
                }
            }
            _ => return Err(DecisionError::NotAsked),
        }

        Ok(())
    }

    /// Carries out a decision that has been checked, and adds it to the history.
    fn apply(&mut self, decision: Decision) {
        let Some(&Step { decider, kind }) = self.remaining_steps.first() else {
            return;
        };
        let seat = self.seat_of(decider);
        let stones_before = self.position.placed_points().len();

        match (kind, decision) {
            (DecisionKind::Offer, Decision::Point(point)) => self.offer(point),
            (_, Decision::Point(point)) => {
                self.place_stone(point);
                self.finish_step();
            }
            (_, Decision::Count(count)) => {
                self.offers_wanted = count.into();

                // `SINGLE_OFFER` can also come at the offer step, which then still needs its point.
                if kind == DecisionKind::Count {
                    self.finish_step();
                }
            }
            (_, Decision::Take(color)) => {
                self.black_seat = match color {
                    Color::Black => seat,
                    Color::White => seat.other(),
                };
                self.finish_step();
            }
            (DecisionKind::Choose(Some(option)), Decision::ThirdOption) => {
                if option == ThirdOption::TenOffers {
                    self.offers_wanted = Opening::MAX_OFFERS;
                }
                self.remaining_steps = option.steps();
            }
            (_, Decision::ThirdOption | Decision::Pass) => return,
        }

        self.history.push(PastDecision {
            seat,
            kind,
            decision,
            stones_before,
            places_stone: self.position.placed_points().len() > stones_before,
        });
    }

    fn offer(&mut self, point: Point) {
        // A lone offer leaves White nothing to choose, so it is played and the opening ends.
        if self.offers_wanted <= 1 {
            self.place_stone(point);
            self.remaining_steps = &[];
            return;
        }

        self.offers.push(point);
        if self.offers.len() >= self.offers_wanted {
            self.finish_step();
        }
    }

    fn place_stone(&mut self, point: Point) {
        self.position.place(point);
        self.offers.clear();
    }

    fn finish_step(&mut self) {
        self.remaining_steps = &self.remaining_steps[1..];
    }
}

/// What a whole game and its record need, beyond the decisions that the engine makes.
#[cfg(any(feature = "gui", fuzzing))]
impl Opening {
    /// No opening rule places more stones than this.
    pub const MAX_STONES: usize = 5;

    pub fn is_over(&self) -> bool {
        self.remaining_steps.is_empty()
    }

    pub fn color_of(&self, seat: Seat) -> Color {
        if seat == self.black_seat {
            Color::Black
        } else {
            Color::White
        }
    }

    /// Whether the seats have colours yet. Under a rule with swaps, they have none until a player
    /// first chooses one.
    pub fn has_colors(&self) -> bool {
        let is_color_choice = |past: &PastDecision| matches!(past.decision, Decision::Take(_));

        !self.has_choice_ahead() || self.history.iter().any(is_color_choice)
    }

    /// Like [`Self::decide`], but for a decision from a record. It also accepts
    /// [`Self::default_decision`], which a player is not always allowed to make.
    pub(super) fn replay(&mut self, decision: Decision) -> Result<(), DecisionError> {
        if self.default_decision() != Some(decision) {
            self.check(decision)?;
        }
        self.apply(decision);

        Ok(())
    }

    /// The decision to assume when a record goes straight on to the next stone: nobody swapped, and
    /// no other fifth move was offered.
    pub(super) fn default_decision(&self) -> Option<Decision> {
        let step = self.remaining_steps.first()?;

        match step.kind {
            DecisionKind::Choose(_) => Some(Decision::Take(step.decider)),
            DecisionKind::Count => Some(SINGLE_OFFER),
            DecisionKind::Offer if self.offers.is_empty() && self.offers_wanted > 1 => {
                Some(SINGLE_OFFER)
            }
            _ => None,
        }
    }

    /// Takes back the last decision.
    pub(super) fn undo(&mut self) -> Option<PastDecision> {
        let last = *self.history.last()?;
        *self = self.after_decisions(self.history.len() - 1);

        Some(last)
    }

    /// The opening as it stood after so many of its decisions.
    pub fn after_decisions(&self, count: usize) -> Opening {
        let mut earlier = Opening::new(self.rule, self.position.size, self.position.rule);
        for past in self.history.iter().take(count) {
            earlier.apply(past.decision);
        }

        earlier
    }
}
