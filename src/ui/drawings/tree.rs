//! Paints the joints and lines of a tree of moves.

use super::stones;
use crate::game::Color;
use crate::scene::{Pos, Rect, Shape};
use crate::toolkit::painter::Painter;
use crate::ui::materials::BoardStyle;

/// A node of a tree of moves, with the lines that join it to the rows above and below.
pub struct Joint {
    /// A node without a move is drawn as a dot.
    pub stone: Option<Color>,
    pub joins_above: bool,
    pub joins_below: bool,
}

pub(super) fn paint_joint(painter: &mut Painter, rect: Rect, joint: &Joint, style: &BoardStyle) {
    if joint.joins_above {
        paint_stem(painter, rect, rect.y);
    }
    if joint.joins_below {
        paint_stem(painter, rect, rect.bottom());
    }

    let radius = rect.width / 2.0;
    match joint.stone {
        Some(color) => stones::paint_rimmed(painter, rect.centre(), radius, color, style),
        None => painter.add(Shape::disc(
            rect.centre(),
            0.45 * radius,
            painter.theme.muted,
        )),
    }
}

pub(super) fn paint_branch(painter: &mut Painter, rect: Rect) {
    let line = Rect::centred(rect.centre(), rect.width, painter.pixels(1.0));
    paint_line(painter, line);
}

/// Paints the line from a joint's centre to its top or bottom edge.
fn paint_stem(painter: &mut Painter, rect: Rect, edge_y: f32) {
    let centre = rect.centre();
    let middle = Pos::new(centre.x, centre.y.midpoint(edge_y));

    let line = Rect::centred(middle, painter.pixels(1.0), rect.height / 2.0);
    paint_line(painter, line);
}

fn paint_line(painter: &mut Painter, line: Rect) {
    painter.add(Shape::rounded(
        line.outer_pixels(),
        0.0,
        painter.theme.muted.faded(0.4),
    ));
}
