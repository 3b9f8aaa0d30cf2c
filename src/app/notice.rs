//! Points of the rules that the board explains, such as why a stone was refused.

use crate::game::{Decision, DecisionError, Foul, Game, Point, Position, Row, SeatedGame, Zone};

/// A notice stays until the board shows another position.
#[derive(Clone, Debug, PartialEq)]
pub struct RuleNotice {
    pub kind: RuleNoticeKind,
    /// Where the stone was put, or was not allowed.
    pub point: Point,
    /// The points to outline.
    pub rows: Vec<Row>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RuleNoticeKind {
    Foul(Foul),
    /// Six or more in a row did not win.
    Overline,
    /// A five did not win, because both of its ends are closed.
    ClosedFive,
    /// The opening rule wants the stone in this zone.
    OutOfZone(Zone),
    /// The offer is symmetric to this earlier one.
    SymmetricTo(Point),
    /// The set of offers is complete.
    EnoughOffers,
    /// The point is not among the fifth moves that were offered.
    NotOffered,
    /// The opening rule asks for a colour or a number, and not for a point.
    ChoiceFirst,
}

impl RuleNotice {
    /// Explains a stone that is refused because it would be a foul.
    pub(super) fn for_foul(position: &Position, point: Point) -> Option<RuleNotice> {
        if !position.rule.has_fouls(position.to_move) || position.winner().is_some() {
            return None;
        }

        let (foul, rows) = position.foul(point)?;
        Some(RuleNotice {
            kind: RuleNoticeKind::Foul(foul),
            point,
            rows,
        })
    }

    /// Explains a stone that is refused because of a foul or the opening rule.
    pub(super) fn for_refused_point(game: &SeatedGame, point: Point) -> Option<RuleNotice> {
        let mut rows = vec![vec![point]];

        let kind = match game.check(Decision::Point(point)).err()? {
            DecisionError::Move(_) => return RuleNotice::for_foul(game.game().position(), point),
            DecisionError::NotAsked => {
                rows.clear();
                RuleNoticeKind::ChoiceFirst
            }
            DecisionError::OutOfZone(zone) => RuleNoticeKind::OutOfZone(zone),
            DecisionError::SymmetricTo(twin) => {
                rows.push(vec![twin]);
                RuleNoticeKind::SymmetricTo(twin)
            }
            DecisionError::NotOffered => RuleNoticeKind::NotOffered,
        };

        Some(RuleNotice { kind, point, rows })
    }

    /// Explains a row of five or more that was just made, and did not win.
    pub(super) fn for_idle_row(game: &Game) -> Option<RuleNotice> {
        if game.outcome().is_some() {
            return None;
        }

        // The AI replies before the notice can be read, so the move before the last counts too.
        for &point in game.moves().iter().rev().take(2) {
            let rows = game.position().idle_rows(point);
            let kind = match rows.first().map(Vec::len) {
                None => continue,
                Some(5) => RuleNoticeKind::ClosedFive,
                Some(_) => RuleNoticeKind::Overline,
            };
            return Some(RuleNotice { kind, point, rows });
        }
        None
    }
}
