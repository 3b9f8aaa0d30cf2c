//! The marks on forbidden points, and the rows that explain a notice.

use super::BoardGeometry;
use super::overlay::outline;
use crate::app::{RuleNotice, RuleNoticeKind};
use crate::game::{Color, Point};
use crate::scene::{Rect, Shape, ShapeStyle};
use crate::ui::theme::{BoardColors, material};

pub fn cross(board: &BoardGeometry, point: Point, colors: &BoardColors) -> [Shape; 2] {
    let (centre, arm, width) = (
        board.centre(point),
        0.17 * board.pitch,
        (0.075 * board.pitch).max(1.8),
    );
    [1.0, -1.0].map(|slope| {
        Shape::line(
            centre.moved(-arm, -slope * arm),
            centre.moved(arm, slope * arm),
            width,
            colors.forbidden,
        )
    })
}

/// An outline around each row, with a faint stone where one was refused.
pub fn explanation(board: &BoardGeometry, notice: &RuleNotice, colors: &BoardColors) -> Vec<Shape> {
    let outlines = notice
        .rows
        .iter()
        .filter_map(|row| outline(board, row, colors.forbidden, 0.14));
    let look = ShapeStyle::LitDisc {
        material: material(Color::Black),
        seed: 0.0,
        opacity: 0.45,
    };
    let refused = matches!(notice.kind, RuleNoticeKind::Foul(_)).then(|| {
        Shape::new(
            Rect::around(board.centre(notice.point), board.stone_radius()),
            look,
        )
    });
    outlines.chain(refused).collect()
}
