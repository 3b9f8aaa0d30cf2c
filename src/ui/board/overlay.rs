//! Paints what the coach draws on the board.

use super::canvas::{BoardAnimation, BoardCanvas, diamond, row_band, row_outline, tile};
use super::geometry::BoardGeometry;
use crate::app::{Diagram, HighlightKind};
use crate::coach::{CandidateMove, Verdict};
use crate::game::{Color, Point};
use crate::scene::{FontFace, Rect, Rgba, Shape};
use crate::toolkit::animation::ease_out;
use crate::ui::drawings::badge;
use crate::ui::materials::side_color;
use crate::ui::phrases::coach::percent;
use crate::ui::theme::{Meaning, grade_color};

/// The time from one move of a line to the next.
const STEP_SECONDS: f32 = 0.3;
/// The same for the line of a candidate that the player points at.
const QUICK_STEP_SECONDS: f32 = 0.1 * STEP_SECONDS;
/// A long line speeds up, so that it takes no longer than this.
const MAX_LINE_SECONDS: f32 = 3.0;

const BAND_OPACITY: f32 = 0.3;
/// Between stones, the band is this many cells wide. It joins their rings like beads on a string.
const LINK_WIDTH: f32 = 0.06;

pub fn meaning(kind: HighlightKind) -> Meaning {
    match kind {
        HighlightKind::Chance => Meaning::Good,
        HighlightKind::Danger => Meaning::Threat,
    }
}

/// Joins the stones of each outlined row with a band, which lies under them.
pub fn paint_bands(canvas: &mut BoardCanvas, diagram: &Diagram) {
    for (row, kind) in &diagram.overlay.outlines {
        let color = canvas.line_color(meaning(*kind));
        let band = if canvas.style.has_stones() {
            row_band(canvas.geometry, row, LINK_WIDTH, color)
        } else {
            row_outline(canvas.geometry, row, color, BAND_OPACITY)
        };

        if let Some(band) = band {
            canvas.add(band);
        }
    }
}

fn ring_width(pitch: f32) -> f32 {
    (0.036 * pitch).max(1.6)
}

/// Rings each stone of an outlined row, because the stones hide most of the band.
pub fn paint_outlines(canvas: &mut BoardCanvas, diagram: &Diagram) {
    let geometry = canvas.geometry;
    let width = ring_width(geometry.pitch);
    let radius = geometry.stone_radius() + 0.8 * width;
    if canvas.style.has_cells() {
        return;
    }

    for (row, kind) in &diagram.overlay.outlines {
        let meaning = meaning(*kind);
        let color = canvas.line_color(meaning);

        for &point in row {
            let color = match diagram.position.stone(point) {
                Some(Color::White) => color,
                // A dark ring would merge with a black stone.
                Some(Color::Black) => color.mixed(meaning.pale_color(), 0.4),
                None => continue,
            };
            canvas.add(Shape::ring(geometry.centre(point), radius, width, color));
        }
    }
}

/// Shows the moves that the coach points at, where their points are empty.
pub fn paint_pointers(canvas: &mut BoardCanvas, diagram: &Diagram) {
    let pitch = canvas.geometry.pitch;

    for (point, kind) in diagram.overlay.pointers() {
        if diagram.position.stone(point).is_some() {
            continue;
        }

        let centre = canvas.geometry.centre(point);
        let marker = diamond(centre, 0.38 * pitch, meaning(kind).color());
        canvas.add(marker.outlined((0.03 * pitch).max(1.2), Rgba::WHITE));

        let sign = match kind {
            HighlightKind::Chance => "✓",
            HighlightKind::Danger => "!",
        };
        canvas.write(sign, FontFace::Bold, 0.3 * pitch, centre, Rgba::WHITE);
    }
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
        paint_tiles(canvas, shown, to_move, step as f32);
        paint_frame(canvas, shown[step - 1]);
    } else {
        paint_line(canvas, &diagram.overlay.ghosts, to_move, STEP_SECONDS);
        paint_candidates(canvas, candidates);
    }
}

/// Marks each move that has been tried against a threat. Most lose, so those get only a dot.
pub fn paint_defences(canvas: &mut BoardCanvas, diagram: &Diagram) {
    let geometry = canvas.geometry;

    for (&point, verdict) in &diagram.overlay.defences {
        let centre = geometry.centre(point);
        let (sign, fill, ink) = match verdict {
            Verdict::Holds => ("✓", Meaning::Good.color(), Rgba::WHITE),
            Verdict::Open => ("?", Rgba::WHITE, Meaning::Note.color()),
            Verdict::Loses => {
                let color = canvas.line_color(Meaning::Fault).faded(0.75);
                canvas.add(Shape::disc(centre, 0.075 * geometry.pitch, color));
                continue;
            }
        };

        let border = if fill == Rgba::WHITE { ink } else { fill };
        canvas.add(tile(geometry, point, fill, border));
        canvas.write(sign, FontFace::Bold, 0.42 * geometry.pitch, centre, ink);
    }
}

/// Puts a ring with a stroke through it on each point that the analysis leaves out.
pub fn paint_excluded(canvas: &mut BoardCanvas, diagram: &Diagram) {
    let radius = 0.3 * canvas.geometry.pitch;
    let width = 2.0 * ring_width(canvas.geometry.pitch);
    let reach = 0.6 * radius;
    let color = Meaning::Note.color();

    for &point in &diagram.overlay.excluded {
        let centre = canvas.geometry.centre(point);
        let from = centre.moved(-reach, -reach);
        let to = centre.moved(reach, reach);

        canvas.add(Shape::disc(centre, radius, Rgba::WHITE).outlined(width, color));
        canvas.add(Shape::line(from, to, width, color));
    }
}

/// Rings a graded stone, and gives it the badge that the coach's card has.
pub fn paint_grade(canvas: &mut BoardCanvas, diagram: &Diagram) {
    let Some((point, grade)) = diagram.overlay.badge else {
        return;
    };

    let geometry = canvas.geometry;
    let width = ring_width(geometry.pitch);
    let radius = geometry.stone_radius() + 0.8 * width;
    canvas.add(Shape::ring(
        geometry.centre(point),
        radius,
        width,
        grade_color(grade),
    ));

    badge::paint(
        canvas.painter,
        badge_rect(geometry, point),
        grade,
        Rect::EVERYWHERE,
    );
}

/// A badge lies at its stone's upper right, in the gap between four points.
pub fn badge_rect(geometry: &BoardGeometry, point: Point) -> Rect {
    let pitch = geometry.pitch;
    let corner = geometry.centre(point).moved(0.4 * pitch, -0.4 * pitch);

    Rect::around(corner, (0.2 * pitch).max(6.0))
}

/// The best move has a green tile, and the others are only framed in green.
fn paint_candidates(canvas: &mut BoardCanvas, candidates: &[CandidateMove]) {
    let geometry = canvas.geometry;
    let green = Meaning::Good.color();

    for (rank, candidate) in candidates.iter().enumerate() {
        let (fill, ink) = if rank == 0 {
            (green, Rgba::WHITE)
        } else {
            (Rgba::WHITE, green)
        };
        canvas.add(tile(geometry, candidate.point(), fill, green));

        let chances = percent(candidate.chances);
        let centre = geometry.centre(candidate.point());
        canvas.write(&chances, FontFace::Bold, 0.26 * geometry.pitch, centre, ink);
    }
}

/// Shows a line of moves as numbered tiles, which appear one after another.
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

    paint_tiles(canvas, line, first_color, arrived);
    paint_frame(canvas, first);
}

/// Paints the moves of a line that have `arrived`. A fraction makes the last of them fainter.
fn paint_tiles(canvas: &mut BoardCanvas, line: &[Point], first_color: Color, arrived: f32) {
    let geometry = canvas.geometry;

    let mut color = first_color;
    for (index, &point) in line.iter().enumerate().take(arrived.ceil() as usize) {
        let opacity = ease_out(2.0 * (arrived - index as f32));
        let border = side_color(Color::Black).mixed(side_color(color), 0.4);
        canvas.add(tile(geometry, point, side_color(color), border).faded(opacity));

        let number = (index + 1).to_string();
        let ink = side_color(color.opponent()).faded(opacity);
        let centre = geometry.centre(point);
        canvas.write(&number, FontFace::Bold, 0.39 * geometry.pitch, centre, ink);

        color = color.opponent();
    }
}

/// Picks out one tile of a line.
fn paint_frame(canvas: &mut BoardCanvas, point: Point) {
    let pitch = canvas.geometry.pitch;
    let rect = Rect::around(canvas.geometry.centre(point), 0.46 * pitch).outer_pixels();
    let width = (0.08 * pitch).round().max(2.0);
    let color = canvas.line_color(Meaning::Note);

    canvas.add(Shape::bordered(
        rect,
        0.21 * pitch,
        Rgba::CLEAR,
        width,
        color,
    ));
}
