use crate::game::{Decision, DecisionError, Foul, Game, Point, Position, Rule, SeatedGame, Zone};

/// Something about the rules that the board should point out, until the game next changes.
#[derive(Clone, Debug, PartialEq)]
pub struct RuleNotice {
    pub kind: RuleNoticeKind,
    /// Where the stone was put, or was not allowed.
    pub point: Point,
    /// The points that it is about.
    pub rows: Vec<Vec<Point>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RuleNoticeKind {
    Foul(Foul),
    /// It did not win.
    Overline,
    OutOfZone(Zone),
    /// To this offer, which may be the same point.
    SymmetricTo(Point),
    NotOffered,
    /// A colour or a number is asked for, and not a point.
    ChoiceFirst,
}

impl RuleNotice {
    /// Why a stone here was refused, if it was for a foul.
    pub(super) fn of_refusal(position: &Position, point: Point) -> Option<RuleNotice> {
        let (foul, rows) = position
            .foul(point)
            .filter(|_| position.rule.has_fouls(position.to_move) && position.five().is_none())?;
        Some(RuleNotice {
            kind: RuleNoticeKind::Foul(foul),
            point,
            rows,
        })
    }

    /// The same, or for the opening rule.
    pub(super) fn of_refusal_in(bout: &SeatedGame, point: Point) -> Option<RuleNotice> {
        let (topic, twin) = match bout.check(Decision::Point(point)).err()? {
            DecisionError::Move(_) => return RuleNotice::of_refusal(bout.game().position(), point),
            DecisionError::NotAsked => {
                return Some(RuleNotice {
                    kind: RuleNoticeKind::ChoiceFirst,
                    point,
                    rows: Vec::new(),
                });
            }
            DecisionError::OutOfZone(zone) => (RuleNoticeKind::OutOfZone(zone), None),
            DecisionError::SymmetricTo(twin) => (
                RuleNoticeKind::SymmetricTo(twin),
                Some(twin).filter(|&twin| twin != point),
            ),
            DecisionError::NotOffered => (RuleNoticeKind::NotOffered, None),
        };
        Some(RuleNotice {
            kind: topic,
            point,
            rows: [point]
                .into_iter()
                .chain(twin)
                .map(|point| vec![point])
                .collect(),
        })
    }

    /// An overline just made. The AI's answer comes too soon to read it by, so the move before the last counts too.
    pub(super) fn of_overline(game: &Game) -> Option<RuleNotice> {
        let recent = game
            .moves()
            .iter()
            .rev()
            .take(2)
            .filter(|_| game.rule() == Rule::Standard && game.outcome().is_none());
        recent
            .map(|&point| RuleNotice {
                kind: RuleNoticeKind::Overline,
                point,
                rows: game.position().overlines(point),
            })
            .find(|it| !it.rows.is_empty())
    }
}
