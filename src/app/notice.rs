use crate::game::{Foul, Game, Point, Position, Rule};

/// Something about the rules that the board should point out, until the game next changes.
#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    /// `None` for an overline that did not win.
    pub foul: Option<Foul>,
    /// Where the stone was put, or was not allowed.
    pub point: Point,
    /// The stones that it is about.
    pub rows: Vec<Vec<Point>>,
}

impl Notice {
    /// Why a stone here was refused, if it was for a foul.
    pub(super) fn of_refusal(position: &Position, point: Point) -> Option<Notice> {
        let (foul, rows) =
            position.foul(point).filter(|_| position.rule.has_fouls(position.to_move) && position.five().is_none())?;
        Some(Notice { foul: Some(foul), point, rows })
    }

    /// An overline just made. The AI's answer comes too soon to read it by, so the move before the last counts too.
    pub(super) fn of_overline(game: &Game) -> Option<Notice> {
        let recent =
            game.moves().iter().rev().take(2).filter(|_| game.rule() == Rule::Standard && game.outcome().is_none());
        recent
            .map(|&point| Notice { foul: None, point, rows: game.position().overlines(point) })
            .find(|it| !it.rows.is_empty())
    }
}
