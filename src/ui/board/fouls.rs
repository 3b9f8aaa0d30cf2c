//! Paints the crosses on forbidden points, and the rows that explain a rule notice.

use super::canvas::{BoardAnimation, BoardCanvas, row_outline};
use crate::app::{Diagram, RuleNoticeKind};
use crate::game::Color;
use crate::scene::Shape;
use crate::ui::theme::Meaning;

/// How long a notice takes to fade in.
const NOTICE_SECONDS: f32 = 0.25;

pub fn paint_forbidden_points(canvas: &mut BoardCanvas, diagram: &Diagram) {
    let arm = 0.17 * canvas.geometry.pitch;
    let width = (0.075 * canvas.geometry.pitch).max(1.8);
    let color = canvas.line_color(Meaning::Fault);

    for &point in &diagram.forbidden {
        let centre = canvas.geometry.centre(point);

        // Where Black writes crosses, a ring around this one tells them apart.
        if canvas.style.has_cells() {
            canvas.add(Shape::ring(centre, 2.1 * arm, 0.7 * width, color));
        }
        for slope in [1.0, -1.0] {
            let from = centre.moved(-arm, -slope * arm);
            let to = centre.moved(arm, slope * arm);
            canvas.add(Shape::line(from, to, width, color));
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

    let color = canvas.line_color(Meaning::Fault);
    for row in &notice.rows {
        if let Some(outline) = row_outline(geometry, row, color, 0.14) {
            canvas.add(outline.faded(opacity));
        }
    }

    if matches!(notice.kind, RuleNoticeKind::Foul(_)) {
        let centre = geometry.centre(notice.point);
        let stone = canvas
            .style
            .piece(Color::Black, centre, geometry.stone_radius(), 0.0);
        canvas.add(stone.faded(0.3 * opacity));
    }
}
