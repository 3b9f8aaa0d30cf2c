//! Reviews what was decided under an opening rule: each choice of colour, the offers of a fifth
//! move, and the one that was kept.

use super::assess::UNCERTAINTY;
use super::{AnalysisLimits, Grade, assess};
use crate::ai::{self, Limits};
use crate::game::{
    Color, Decision, DecisionKind, Opening, PastDecision, Point, Position, ThirdOption,
};

const EVEN: f32 = 0.5;
/// There may be ten offers, so each gets only this share of the limits.
const OFFER_SHARE: f64 = 0.4;

/// What there is to review of a game's opening.
#[derive(Clone, Debug, PartialEq)]
pub struct OpeningLine {
    pub opening: Opening,
    /// A record from elsewhere may have offers without naming an opening rule.
    pub offers: Option<Offers>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Offers {
    /// The position after the fourth move.
    pub position: Position,
    /// Each is a legal move.
    pub points: Vec<Point>,
    pub kept: Option<Point>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct OpeningVerdict {
    /// The number of the stone that the decision followed or placed.
    pub stone: usize,
    /// The colour that whoever decided has in the rest of the game.
    pub color: Color,
    pub grade: Grade,
    pub finding: OpeningFinding,
}

#[derive(Clone, Debug, PartialEq)]
pub enum OpeningFinding {
    /// A choice of colour that a later one can still undo, so that it settles nothing.
    EarlyChoice(PastDecision),
    /// A choice, and Black's chances after it.
    Choice(PastDecision, f32),
    /// Black's chances after each offer, and after a move that would have been better than the worst.
    Offered {
        values: Vec<(Point, f32)>,
        better: Option<(Point, f32)>,
    },
    /// The offer that was kept, and one that would have been clearly better for White.
    Kept { point: Point, better: Option<Point> },
}

impl OpeningLine {
    pub fn has_decisions(&self) -> bool {
        let is_choice = |past: &PastDecision| matches!(past.kind, DecisionKind::Choose(_));
        self.offers.is_some() || self.opening.history().iter().any(is_choice)
    }

    /// The verdicts, in the order of the game.
    pub fn review(&self, limits: AnalysisLimits) -> Vec<OpeningVerdict> {
        let mut verdicts = Vec::new();

        for (index, &past) in self.opening.history().iter().enumerate() {
            if matches!(past.kind, DecisionKind::Choose(_)) {
                let (cost, finding) = judge_choice(&self.opening, index, limits);
                verdicts.push(OpeningVerdict {
                    stone: past.stones_before,
                    color: self.opening.color_of(past.seat),
                    grade: Grade::from_loss(cost),
                    finding,
                });
            }
        }

        if let Some(offers) = &self.offers {
            verdicts.extend(offers.review(limits.scaled(OFFER_SHARE)));
        }
        verdicts
    }
}

/// Returns what the choice with this index cost, counted from an even game, and the finding.
fn judge_choice(opening: &Opening, index: usize, limits: AnalysisLimits) -> (f32, OpeningFinding) {
    let past = opening.history()[index];
    let before = opening.after_decisions(index);
    let after = opening.after_decisions(index + 1);
    let search = search_limits(limits);

    let black = match (past.kind, past.decision) {
        (_, Decision::Take(_)) if after.has_choice_ahead() => {
            return (0.0, OpeningFinding::EarlyChoice(past));
        }
        (DecisionKind::Choose(Some(ThirdOption::TenOffers)), _) => {
            ai::opening::chances_with_ten_offers(&before, search, limits.stop)
        }
        _ => {
            // The fourth move that was played may be better than any that the search tries.
            let played = after_fourth_move(opening).filter(|_| past.stones_before == 3);
            let chances = |opening| ai::opening::black_chances(opening, search, limits.stop);
            chances(&before).min(played.as_ref().map_or(1.0, chances))
        }
    };
    let black = black.clamp(UNCERTAINTY, 1.0 - UNCERTAINTY);

    let cost = match (past.kind, past.decision) {
        (_, Decision::Take(Color::White)) => black - EVEN,
        // Adding two stones gives up whichever colour stands better.
        (DecisionKind::Choose(Some(ThirdOption::TwoStones)), Decision::ThirdOption) => {
            (black - EVEN).abs()
        }
        _ => EVEN - black,
    };
    (cost, OpeningFinding::Choice(past, black))
}

/// The opening just after White's fourth move, if offers follow it.
fn after_fourth_move(opening: &Opening) -> Option<Opening> {
    let is_fourth_move = |past: &PastDecision| past.places_stone && past.stones_before == 3;
    let index = opening.history().iter().position(is_fourth_move)?;

    opening
        .rule
        .has_offers()
        .then(|| opening.after_decisions(index + 1))
}

impl Offers {
    fn review(&self, limits: AnalysisLimits) -> Vec<OpeningVerdict> {
        let stones = self.position.placed_points().len();
        let value = |point| {
            (
                point,
                assess(&self.position.after(point), limits).black_chances,
            )
        };

        let values: Vec<(Point, f32)> = self.points.iter().copied().map(value).collect();
        let Some(&(worst, least)) = values.iter().min_by(|one, other| one.1.total_cmp(&other.1))
        else {
            return Vec::new();
        };

        // White keeps the worst offer, so the set is as good as that one.
        let other = ai::opening::best_other_offer(
            &self.position,
            &self.points,
            search_limits(limits),
            limits.stop,
        )
        .map(value);
        let grade = Grade::from_loss(other.map_or(0.0, |(_, chances)| chances - least));
        let mut verdicts = vec![OpeningVerdict {
            stone: stones,
            color: Color::Black,
            grade,
            finding: OpeningFinding::Offered {
                values: values.clone(),
                better: if grade.is_faulty() { other } else { None },
            },
        }];

        if let Some(&(point, chances)) = values.iter().find(|(point, _)| Some(*point) == self.kept)
        {
            let grade = Grade::from_loss(chances - least);
            verdicts.push(OpeningVerdict {
                stone: stones + 1,
                color: Color::White,
                grade,
                finding: OpeningFinding::Kept {
                    point,
                    better: grade.is_faulty().then_some(worst),
                },
            });
        }
        verdicts
    }
}

fn search_limits(limits: AnalysisLimits) -> Limits {
    Limits {
        nodes: limits.nodes,
        ..Limits::default()
    }
}
