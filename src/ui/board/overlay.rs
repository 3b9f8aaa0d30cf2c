//! Paints what the coach draws on the board.

use super::canvas::{BoardAnimation, BoardCanvas, ghost_stone, row_outline};
use crate::app::{Diagram, HighlightKind};
use crate::coach::CandidateMove;
use crate::game::{Color, Point};
use crate::scene::{FontFace, Rect, Rgba, Shape};
use crate::toolkit::animation::ease_out;
use crate::ui::drawings::badge;
use crate::ui::phrases::coach::percent;
use crate::ui::theme::{BoardColors, stone_ink};

/// The time from one ghost stone of a line to the next.
const STEP_SECONDS: f32 = 0.3;
/// The same for the line of a candidate that the player points at.
const QUICK_STEP_SECONDS: f32 = 0.1 * STEP_SECONDS;
/// A long line speeds up, so that it takes no longer than this.
const MAX_LINE_SECONDS: f32 = 3.0;

/// Outlines rows. The outlines lie over the stones, which would hide most of a diagonal one.
pub fn paint_outlines(canvas: &mut BoardCanvas, diagram: &Diagram) {
    for (row, kind) in &diagram.overlay.outlines {
        let color = highlight_color(canvas.colors, *kind);
        if let Some(outline) = row_outline(canvas.geometry, row, color, 0.0) {
            canvas.add(outline);
        }
    }
}

/// Shows the move that the coach points at, if its point is empty.
pub fn paint_pointer(canvas: &mut BoardCanvas, diagram: &Diagram) {
    let Some((point, color, kind)) = diagram.overlay.pointer else {
        return;
    };
    if diagram.position.stone(point).is_some() {
        return;
    }

    let geometry = canvas.geometry;
    canvas.add(ghost_stone(geometry, geometry.centre(point), color, 0.75));
    paint_ring(canvas, point, kind);
}

/// Shows the coach's line and the candidate moves. While the player aims at a candidate, its own
/// line replaces both. With a `line_step`, only so many moves of the coach's line are shown.
pub fn paint_candidates_and_line(
    canvas: &mut BoardCanvas,
    diagram: &Diagram,
    aim: Option<Point>,
    line_step: Option<usize>,
) {
    let candidates = &diagram.overlay.candidates;
    let to_move = diagram.position.to_move;

    if let Some(candidate) = candidates
        .iter()
        .find(|candidate| Some(candidate.point()) == aim)
    {
        paint_line(canvas, &candidate.line, to_move, QUICK_STEP_SECONDS);
    } else if let Some(step) = line_step {
        let shown = &diagram.overlay.ghosts[..step];
        paint_ghosts(canvas, shown, to_move, step as f32);
        paint_ring(canvas, shown[step - 1], HighlightKind::Chance);
    } else {
        paint_line(canvas, &diagram.overlay.ghosts, to_move, STEP_SECONDS);
        paint_candidates(canvas, candidates);
    }
}

/// Puts a grade's badge at the upper right of its stone.
pub fn paint_grade_badge(canvas: &mut BoardCanvas, diagram: &Diagram) {
    let Some((point, grade)) = diagram.overlay.badge else {
        return;
    };

    let pitch = canvas.geometry.pitch;
    let centre = canvas
        .geometry
        .centre(point)
        .moved(0.42 * pitch, -0.42 * pitch);
    let radius = (0.23 * pitch).max(6.0 * canvas.painter.scale);

    badge::paint(
        canvas.painter,
        Rect::around(centre, radius),
        grade,
        Rect::EVERYWHERE,
    );
}

fn paint_candidates(canvas: &mut BoardCanvas, candidates: &[CandidateMove]) {
    let geometry = canvas.geometry;
    let colors = canvas.colors;

    for (rank, candidate) in candidates.iter().enumerate() {
        let centre = geometry.centre(candidate.point());
        let fill = if rank == 0 {
            colors.chance
        } else {
            colors.mark
        };
        canvas.add(Shape::disc(centre, geometry.stone_radius(), fill));

        let chances = percent(candidate.chances);
        canvas.write(
            &chances,
            FontFace::Regular,
            0.3 * geometry.pitch,
            centre,
            Rgba::WHITE,
        );
    }
}

/// Shows a line of moves as numbered ghost stones, which appear one after another.
fn paint_line(canvas: &mut BoardCanvas, line: &[Point], first_color: Color, step_seconds: f32) {
    let Some(&first) = line.first() else {
        return;
    };

    let count = line.len() as f32;
    let seconds = (step_seconds * count).min(MAX_LINE_SECONDS);
    let arrived = count
        * canvas
            .animations
            .progress(BoardAnimation::Line(first), seconds);

    paint_ghosts(canvas, line, first_color, arrived);
    paint_ring(canvas, first, HighlightKind::Chance);
}

/// Paints the stones of a line that have `arrived`. A fraction makes the last of them fainter.
fn paint_ghosts(canvas: &mut BoardCanvas, line: &[Point], first_color: Color, arrived: f32) {
    let geometry = canvas.geometry;

    let mut color = first_color;
    for (index, &point) in line.iter().enumerate().take(arrived.ceil() as usize) {
        let centre = geometry.centre(point);
        let opacity = ease_out(2.0 * (arrived - index as f32));
        canvas.add(ghost_stone(geometry, centre, color, 1.17 * opacity));

        let number = (index + 1).to_string();
        let ink = stone_ink(color).faded(opacity);
        canvas.write(&number, FontFace::Bold, 0.39 * geometry.pitch, centre, ink);

        color = color.opponent();
    }
}

fn paint_ring(canvas: &mut BoardCanvas, point: Point, kind: HighlightKind) {
    let geometry = canvas.geometry;
    let radius = geometry.stone_radius() + 1.0;
    let width = (0.07 * geometry.pitch).max(2.0);
    let color = highlight_color(canvas.colors, kind);

    canvas.add(Shape::ring(geometry.centre(point), radius, width, color));
}

fn highlight_color(colors: &BoardColors, kind: HighlightKind) -> Rgba {
    match kind {
        HighlightKind::Chance => colors.chance,
        HighlightKind::Danger => colors.forbidden,
    }
}
