//! Paints the stones on the board, with their shadows, numbers and the halos of a win.

use std::f32::consts::PI;

use super::canvas::{BoardAnimation, BoardCanvas};
use super::geometry::BoardGeometry;
use crate::app::Diagram;
use crate::game::{Color, Point};
use crate::scene::{FontFace, Pos, Rect, Rgba, Shape, ShapeStyle};
use crate::toolkit::animation::ease_out;
use crate::ui::theme::{stone_ink, stone_material};

/// How long a new stone takes to come down on the board.
const SETTLE_SECONDS: f32 = 0.18;
/// How long a halo takes to flare up and come to rest.
const HALO_SECONDS: f32 = 0.55;
/// Each halo along a row starts this many seconds after the one before.
const HALO_STAGGER: f32 = 0.08;

/// A stone as it stands in this frame.
pub struct Stone {
    point: Point,
    color: Color,
    centre: Pos,
    /// Runs from 1, as the stone appears above the board, to 0, when it has settled.
    lift: f32,
}

/// The halo of a winning stone as it stands in this frame.
pub struct Halo {
    centre: Pos,
    opacity: f32,
    /// Rises from 0 to 1 and falls back, as the halo flares.
    flare: f32,
}

impl Stone {
    fn radius(&self, geometry: &BoardGeometry) -> f32 {
        geometry.stone_radius() * (1.0 + 0.16 * self.lift)
    }
}

pub fn animate(canvas: &mut BoardCanvas, diagram: &Diagram) -> Vec<Stone> {
    let geometry = canvas.geometry;

    let mut stones = Vec::new();
    for (point, color) in diagram.position.stones() {
        let key = BoardAnimation::Stone(point);
        let lift = 1.0 - canvas.animations.eased_progress(key, SETTLE_SECONDS);
        let centre = geometry
            .centre(point)
            .moved(0.0, -0.10 * lift * geometry.pitch);
        stones.push(Stone {
            point,
            color,
            centre,
            lift,
        });
    }

    stones
}

pub fn animate_halos(canvas: &mut BoardCanvas, diagram: &Diagram) -> Vec<Halo> {
    let rows = &diagram.winning_rows;
    let Some(longest) = rows.iter().map(Vec::len).max() else {
        return Vec::new();
    };

    let duration = HALO_SECONDS + HALO_STAGGER * longest as f32;
    let elapsed = canvas.animations.progress(BoardAnimation::Halos, duration) * duration;

    // Crossing rows share a stone, which gets one halo.
    let mut winners: Vec<(Point, usize)> = rows
        .iter()
        .flat_map(|row| row.iter().copied().zip(0..))
        .collect();
    winners.sort_unstable();
    winners.dedup_by_key(|(point, _)| *point);

    let mut halos = Vec::new();
    for (point, index_in_row) in winners {
        let start = HALO_STAGGER * index_in_row as f32;
        let progress = ((elapsed - start) / HALO_SECONDS).clamp(0.0, 1.0);
        halos.push(Halo {
            centre: canvas.geometry.centre(point),
            opacity: ease_out(2.0 * progress),
            flare: (PI * ease_out(progress)).sin().max(0.0),
        });
    }

    halos
}

pub fn paint_shadows(canvas: &mut BoardCanvas, stones: &[Stone]) {
    let pitch = canvas.geometry.pitch;
    let radius = 0.97 * canvas.geometry.stone_radius();

    for stone in stones {
        let distance = (0.085 + 0.22 * stone.lift) * pitch;
        let blur = (0.068 + 0.05 * stone.lift) * pitch;
        let rect = Rect::around(stone.centre.moved(0.62 * distance, distance), radius);

        let shadow = Shape::shadow(rect, radius, blur, canvas.colors.shadow);
        canvas.add(shadow.faded(1.0 - 0.5 * stone.lift));
    }
}

pub fn paint_bodies(canvas: &mut BoardCanvas, stones: &[Stone]) {
    let geometry = canvas.geometry;

    for stone in stones {
        // The seed varies the grain from one stone to the next.
        let seed = f32::from(stone.point.column()) * 7.0 + f32::from(stone.point.row()) * 3.0;
        let style = ShapeStyle::LitDisc {
            material: stone_material(stone.color),
            seed,
            opacity: 1.0 - 0.35 * stone.lift,
        };
        canvas.add(Shape::new(
            Rect::around(stone.centre, stone.radius(geometry)),
            style,
        ));
    }

    if let Some(color) = canvas.colors.stone_outline {
        for stone in stones {
            let radius = stone.radius(geometry) + 0.5;
            canvas.add(Shape::ring(
                stone.centre,
                radius,
                0.05 * geometry.pitch,
                color,
            ));
        }
    }
}

pub fn paint_halo_glows(canvas: &mut BoardCanvas, halos: &[Halo]) {
    let radius = canvas.geometry.stone_radius();

    for halo in halos {
        let spread = (0.34 + 0.30 * halo.flare) * canvas.geometry.pitch;
        let glow = Shape::glow(halo.centre, radius, spread, canvas.colors.halo);
        canvas.add(glow.faded(halo.opacity));
    }
}

pub fn paint_halo_rings(canvas: &mut BoardCanvas, halos: &[Halo]) {
    let width = (0.04 * canvas.geometry.pitch).max(1.2);
    let radius = canvas.geometry.stone_radius() + 0.6 * width;

    for halo in halos {
        let ring = Shape::ring(halo.centre, radius, width, canvas.colors.halo_ring);
        canvas.add(ring.faded(halo.opacity));
    }
}

/// Puts a dot on the last stone. It is large enough to carry the stone's number or mark, if any.
pub fn paint_last_move(
    canvas: &mut BoardCanvas,
    diagram: &Diagram,
    stones: &[Stone],
    shows_numbers: bool,
) {
    let Some(last) = stones
        .iter()
        .rfind(|stone| Some(stone.point) == diagram.last)
    else {
        return;
    };

    let is_written_on = shows_numbers || diagram.is_marked(last.point);
    let share_of_pitch = if !is_written_on {
        0.105
    } else if diagram.numbers.len() < 100 {
        0.35
    } else {
        0.40
    };

    let radius = share_of_pitch * canvas.geometry.pitch * (1.0 - last.lift);
    canvas.add(Shape::disc(last.centre, radius, canvas.colors.last_move));
}

pub fn write_move_numbers(canvas: &mut BoardCanvas, diagram: &Diagram, stones: &[Stone]) {
    let pitch = canvas.geometry.pitch;

    // Small stones give more of themselves to the number, to keep it readable.
    let extra_share = (0.12 - pitch / canvas.painter.scale / 300.0).max(0.0);

    for stone in stones {
        if diagram.is_marked(stone.point) {
            continue;
        }
        let Some(&number) = diagram.numbers.get(&stone.point) else {
            continue;
        };

        let share = if number < 100 { 0.40 } else { 0.34 };
        let size = (share + extra_share) * pitch;
        let color = ink_on_stone(diagram, stone.point, stone.color).faded(1.0 - stone.lift);
        canvas.write(
            &number.to_string(),
            FontFace::Regular,
            size,
            stone.centre,
            color,
        );
    }
}

/// The colour for writing on a stone. On the last stone, the writing lies on the last move's dot.
pub fn ink_on_stone(diagram: &Diagram, point: Point, color: Color) -> Rgba {
    if diagram.last == Some(point) {
        Rgba::WHITE
    } else {
        stone_ink(color)
    }
}
