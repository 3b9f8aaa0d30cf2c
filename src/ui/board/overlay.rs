//! Paints what the coach draws on the board.

use super::BoardGeometry;
use crate::app::{Diagram, HighlightKind};
use crate::game::{Color, Point};
use crate::scene::{FontFace, Rect, Rgba, Shape, ShapeStyle, Text};
use crate::ui::coaching::percent;
use crate::ui::motion::{AnimationKey, ease_out};
use crate::ui::paint::Painter;
use crate::ui::theme::{ink, material};

/// From one ghost stone of a line to the next, unless the whole would then take longer than `LINE_SECONDS`.
const STEP_SECONDS: f32 = 0.3;
const LINE_SECONDS: f32 = 3.0;

/// The same shape marks a row for the rules and for the coach.
pub fn outline(board: &BoardGeometry, row: &[Point], color: Rgba, tint: f32) -> Option<Shape> {
    let (from, to) = (board.centre(*row.first()?), board.centre(*row.last()?));
    Some(
        Shape::line(from, to, 1.08 * board.pitch, color.faded(tint))
            .outlined((0.055 * board.pitch).max(1.8), color),
    )
}

/// `opacity` is from 0 to 1 of what a ghost has.
pub fn ghost_stone(rect: Rect, color: Color, opacity: f32) -> Shape {
    // In linear light a dark veil needs more opacity than a pale one to look as solid.
    let opacity = opacity * if color == Color::Black { 0.80 } else { 0.55 };
    Shape::new(
        rect,
        ShapeStyle::LitDisc {
            material: material(color),
            seed: 0.0,
            opacity,
        },
    )
}

impl Painter<'_> {
    /// They lie over the stones, which would hide most of a diagonal one.
    pub(super) fn outlines(&self, board: &BoardGeometry, diagram: &Diagram) -> Vec<Shape> {
        diagram
            .overlay
            .outlines
            .iter()
            .filter_map(|(row, mood)| outline(board, row, self.mood(*mood), 0.0))
            .collect()
    }

    /// Returns the shapes that lie over the stones, and writes on them.
    pub(super) fn advice(&mut self, board: &BoardGeometry, diagram: &Diagram) -> Vec<Shape> {
        let (overlay, radius, mut shapes) = (&diagram.overlay, board.stone_radius(), Vec::new());
        let ring = |point, color| {
            Shape::ring(
                board.centre(point),
                radius + 1.0,
                (0.07 * board.pitch).max(2.0),
                color,
            )
        };
        if let Some((point, color, mood)) = overlay
            .pointer
            .filter(|it| diagram.position.stone(it.0).is_none())
        {
            shapes.extend([
                ghost_stone(Rect::around(board.centre(point), radius), color, 0.75),
                ring(point, self.mood(mood)),
            ]);
        }
        let pointed_at = overlay
            .candidates
            .iter()
            .find(|choice| Some(choice.point()) == self.input_state.aim());
        let (line, seconds) = pointed_at.map_or((&overlay.ghosts, STEP_SECONDS), |choice| {
            (&choice.line, 0.1 * STEP_SECONDS)
        });
        if let Some(&first) = line.first() {
            shapes.extend(self.ghost_line(board, line, diagram.position.to_move, seconds));
            shapes.push(ring(first, self.mood(HighlightKind::Chance)));
        }
        for (rank, choice) in overlay
            .candidates
            .iter()
            .enumerate()
            .filter(|_| pointed_at.is_none())
        {
            let (centre, colors) = (board.centre(choice.point()), &self.theme.board);
            shapes.push(Shape::disc(
                centre,
                radius,
                if rank == 0 {
                    colors.chance
                } else {
                    colors.mark
                },
            ));
            self.lettering(
                &percent(choice.chances),
                0.3 * board.pitch,
                centre,
                Rgba::WHITE,
            );
        }
        shapes
    }

    /// It lies over the board and its lettering, at the upper right of the stone.
    pub(super) fn stone_badge(&mut self, board: &BoardGeometry, diagram: &Diagram) {
        if let Some((point, grade)) = diagram.overlay.badge {
            let centre = board
                .centre(point)
                .moved(0.42 * board.pitch, -0.42 * board.pitch);
            self.badge(
                Rect::around(centre, (0.23 * board.pitch).max(6.0 * self.scale)),
                grade,
                Rect::EVERYWHERE,
            );
        }
    }

    fn ghost_line(
        &mut self,
        board: &BoardGeometry,
        line: &[Point],
        first: Color,
        step_seconds: f32,
    ) -> Vec<Shape> {
        let (count, mut shapes) = (line.len() as f32, Vec::new());
        let arrived = count
            * self.animations.arrival(
                AnimationKey::Line(line[0]),
                (step_seconds * count).min(LINE_SECONDS),
            );
        for (index, &point) in line.iter().enumerate().take(arrived.ceil() as usize) {
            let (centre, shown) = (
                board.centre(point),
                ease_out(2.0 * (arrived - index as f32)),
            );
            let color = if index % 2 == 0 {
                first
            } else {
                first.opponent()
            };
            shapes.push(ghost_stone(
                Rect::around(centre, board.stone_radius()),
                color,
                1.17 * shown,
            ));
            let number = Text::line(
                (index + 1).to_string(),
                FontFace::Bold,
                (0.39 * board.pitch).round().max(1.0) as u16,
            );
            self.write(
                number,
                Rect::around(centre, 0.0),
                0.5,
                Rect::EVERYWHERE,
                ink(color).faded(shown),
            );
        }
        shapes
    }

    fn mood(&self, mood: HighlightKind) -> Rgba {
        if mood == HighlightKind::Chance {
            self.theme.board.chance
        } else {
            self.theme.board.forbidden
        }
    }
}
