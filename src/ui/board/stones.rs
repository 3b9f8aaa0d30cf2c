//! Paints the stones on the board, with their shadows and numbers.

use super::canvas::{BoardAnimation, BoardCanvas};
use super::win::Win;
use crate::app::Diagram;
use crate::game::{Color, Point, Size};
use crate::scene::{FontFace, Pos, Rect, Rgba, Shape, ShapeStyle};

/// How long a stone takes to come down on the board.
const LANDING_SECONDS: f32 = 0.16;
/// How long a cross or a nought takes to write.
const WRITING_SECONDS: f32 = 0.26;
/// How long a stone takes to be lifted off.
const LIFTING_SECONDS: f32 = 0.22;
/// A stone lies up to this share of a cell off its point, as if a hand had put it there.
const MAX_OFFSET: f32 = 0.01;
/// A cross that has something written on it is this faint.
const OVERWRITTEN_OPACITY: f32 = 0.2;
/// Marks the last move's cell on paper.
const HIGHLIGHTER: Rgba = Rgba::hex(0xffd83a).faded(0.34);

/// A stone as it stands in this frame.
pub struct Stone {
    pub point: Point,
    pub centre: Pos,
    color: Color,
    radius: f32,
    /// Runs from 0, on the board, to 1, in the hand.
    lift: f32,
    opacity: f32,
}

/// The stones of earlier frames. Those that have left the position are seen to be lifted off.
#[derive(Default)]
pub struct StoneMemory {
    size: Size,
    shown: Vec<(Point, Color)>,
}

impl StoneMemory {
    /// Returns the stones of this frame. Those in the air come last.
    pub fn animate(&mut self, canvas: &mut BoardCanvas, diagram: &Diagram) -> Vec<Stone> {
        let position = &diagram.position;
        if self.size != position.size {
            self.size = position.size;
            self.shown.clear();
        }

        let seconds = if canvas.style.has_cells() {
            WRITING_SECONDS
        } else {
            LANDING_SECONDS
        };

        let mut stones = Vec::new();
        for (point, color) in position.stones() {
            let key = BoardAnimation::Landing(point);
            let lift = 1.0 - canvas.animations.progress(key, seconds);
            stones.push(Stone::new(
                canvas,
                point,
                color,
                lift,
                1.0 - 0.5 * lift * lift,
            ));
        }

        for &(point, color) in &self.shown {
            if position.stone(point).is_some() {
                continue;
            }

            let key = BoardAnimation::Lifting(point);
            let lift = canvas.animations.progress(key, LIFTING_SECONDS);
            if lift < 1.0 {
                stones.push(Stone::new(canvas, point, color, lift, 1.0 - lift * lift));
            }
        }

        stones.sort_by_key(|stone| stone.lift > 0.0);
        self.shown = stones
            .iter()
            .map(|stone| (stone.point, stone.color))
            .collect();
        stones
    }
}

impl Stone {
    fn new(canvas: &BoardCanvas, point: Point, color: Color, lift: f32, opacity: f32) -> Stone {
        let geometry = canvas.geometry;
        let mut stone = Stone {
            point,
            centre: geometry.centre(point),
            color,
            radius: geometry.stone_radius(),
            lift,
            opacity,
        };

        // Ink neither rises nor slips.
        if canvas.style.has_stones() {
            let [right, down] = [0.618_034, 0.414_214].map(|step| {
                let share = 2.0 * (stone.seed() * step).fract() - 1.0;
                share * MAX_OFFSET * geometry.pitch
            });
            let rise = 0.16 * lift * geometry.pitch;

            stone.centre = stone.centre.moved(right - 0.3 * rise, down - rise);
            stone.radius *= 1.0 + 0.18 * lift;
        }
        stone
    }

    /// Varies the grain from one stone to the next.
    fn seed(&self) -> f32 {
        f32::from(self.point.column()) * 23.0 + f32::from(self.point.row())
    }

    fn is_written_on(&self, diagram: &Diagram, shows_numbers: bool) -> bool {
        let has_number = shows_numbers && diagram.numbers.contains_key(&self.point);
        has_number || diagram.is_marked(self.point)
    }
}

pub fn paint_shadows(canvas: &mut BoardCanvas, stones: &[Stone], win: &Win) {
    for stone in stones {
        if let Some(shadow) = canvas.style.shadow(stone.centre, stone.radius, stone.lift) {
            let strength = (1.0 - 0.35 * stone.lift) * win.shadow_strength(stone.point);
            canvas.add(shadow.faded(stone.opacity * strength));
        }
    }
}

pub fn paint_bodies(
    canvas: &mut BoardCanvas,
    diagram: &Diagram,
    stones: &[Stone],
    win: &Win,
    shows_numbers: bool,
) {
    for stone in stones {
        let style = canvas.style;
        let mut piece = style.piece(stone.color, stone.centre, stone.radius, stone.seed());

        if let ShapeStyle::Handwriting(writing) = &mut piece.style {
            writing.drawn = 1.0 - stone.lift;
            if stone.color == Color::Black && stone.is_written_on(diagram, shows_numbers) {
                piece = piece.faded(OVERWRITTEN_OPACITY);
            }
        }

        canvas.add(win.lit(piece, stone.point).faded(stone.opacity));
    }
}

/// On squared paper, highlights the last move's cell.
pub fn paint_last_cell(canvas: &mut BoardCanvas, diagram: &Diagram, stones: &[Stone]) {
    if canvas.style.has_cells()
        && let Some(last) = last_stone(diagram, stones)
    {
        let cell = Rect::around(last.centre, 0.5 * canvas.geometry.pitch);
        canvas.add(Shape::rounded(cell, 0.0, HIGHLIGHTER).faded(1.0 - last.lift));
    }
}

/// Puts a ring on the last stone, around its number or mark if it has one.
pub fn paint_last_ring(
    canvas: &mut BoardCanvas,
    diagram: &Diagram,
    stones: &[Stone],
    shows_numbers: bool,
) {
    let Some(last) = last_stone(diagram, stones).filter(|_| !canvas.style.has_cells()) else {
        return;
    };

    let pitch = canvas.geometry.pitch;
    let ink = canvas.style.ink_on(last.color).faded(0.78);

    let ring = if last.is_written_on(diagram, shows_numbers) {
        Shape::ring(last.centre, 0.42 * pitch, (0.04 * pitch).max(1.0), ink)
    } else {
        Shape::ring(last.centre, 0.19 * pitch, (0.036 * pitch).max(1.4), ink)
    };
    canvas.add(ring.faded(1.0 - last.lift));
}

/// A winning move has its own light and a graded one its own ring, so neither needs a mark.
fn last_stone<'a>(diagram: &Diagram, stones: &'a [Stone]) -> Option<&'a Stone> {
    let last = diagram.last.filter(|_| diagram.winning_rows.is_empty())?;
    if diagram
        .overlay
        .badge
        .is_some_and(|(graded, _)| graded == last)
    {
        return None;
    }

    stones.iter().find(|stone| stone.point == last)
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
        let color = canvas.style.ink_on(stone.color).faded(1.0 - stone.lift);
        canvas.write(
            &number.to_string(),
            FontFace::Regular,
            size,
            stone.centre,
            color,
        );
    }
}
