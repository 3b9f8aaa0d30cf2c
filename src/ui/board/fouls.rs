//! Paints the crosses on forbidden points, and the rows that explain a rule notice.

use super::canvas::{BoardAnimation, BoardCanvas, row_outline, translucent_stone};
use crate::app::{Diagram, RuleNoticeKind};
use crate::game::Color;
use crate::scene::Shape;

/// How long a notice takes to fade in.
const NOTICE_SECONDS: f32 = 0.25;

pub fn paint_forbidden_points(canvas: &mut BoardCanvas, diagram: &Diagram) {
    let arm = 0.17 * canvas.geometry.pitch;
    let width = (0.075 * canvas.geometry.pitch).max(1.8);

    for &point in &diagram.forbidden {
        let centre = canvas.geometry.centre(point);
        for slope in [1.0, -1.0] {
            let from = centre.moved(-arm, -slope * arm);
            let to = centre.moved(arm, slope * arm);
            canvas.add(Shape::line(from, to, width, canvas.colors.forbidden));
        }
    }
}

/// Outlines each of the notice's rows, and puts a faint stone where a foul was refused.
pub fn paint_notice(canvas: &mut BoardCanvas, diagram: &Diagram) {
    let Some(notice) = &diagram.notice else {
        return;
    };

    let geometry = canvas.geometry;
    let key = BoardAnimation::Notice(notice.point);
    let opacity = canvas.animations.eased_progress(key, NOTICE_SECONDS);

    for row in &notice.rows {
        if let Some(outline) = row_outline(geometry, row, canvas.colors.forbidden, 0.14) {
            canvas.add(outline.faded(opacity));
        }
    }

    if matches!(notice.kind, RuleNoticeKind::Foul(_)) {
        let stone = translucent_stone(geometry, geometry.centre(notice.point), Color::Black, 0.45);
        canvas.add(stone.faded(opacity));
    }
}
