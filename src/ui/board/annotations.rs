//! What a record adds to the board: labels, marks, and the points at which it branches.

use std::f32::consts::TAU;

use super::BoardGeometry;
use crate::app::Diagram;
use crate::game::Point;
use crate::record::Mark;
use crate::scene::{FontFace, Pos, Rect, Rgba, Shape, Text};
use crate::ui::paint::Painter;
use crate::ui::theme::{ink, material};

/// More would be too small to read.
const LABEL_CHARACTERS: usize = 4;

impl Painter<'_> {
    /// Returns the shapes, and writes the labels.
    pub(super) fn annotations(&mut self, board: &BoardGeometry, diagram: &Diagram) -> Vec<Shape> {
        let (colors, pitch, mut shapes) = (&self.theme.board, board.pitch, Vec::new());
        let width = (0.055 * pitch).max(1.5);
        for (index, &(point, color)) in diagram.branches.iter().enumerate() {
            let (centre, is_main) = (board.centre(point), index == 0);
            if diagram.is_marked(point) {
                shapes.push(Shape::ring(
                    centre,
                    0.38 * pitch,
                    if is_main { 1.6 } else { 0.8 } * width,
                    material(color).color,
                ));
            } else {
                shapes.push(
                    Shape::disc(centre, 0.19 * pitch, material(color).color)
                        .outlined(0.5 * width, colors.grid),
                );
                shapes
                    .extend(is_main.then(|| Shape::ring(centre, 0.31 * pitch, width, colors.mark)));
            }
        }
        for (point, mark) in &diagram.marks {
            let (centre, reach, color) = (
                board.centre(*point),
                0.22 * pitch,
                self.mark_color(diagram, *point),
            );
            if diagram.position.stone(*point).is_none() {
                // It hides the lines, which would cross out the mark.
                shapes.push(Shape::disc(
                    centre,
                    0.36 * pitch,
                    colors.wood[0].mixed(Rgba::WHITE, 0.1),
                ));
            }
            let corner = |turn: f32, radius: f32| {
                centre.moved(radius * (turn * TAU).sin(), -radius * (turn * TAU).cos())
            };
            let line = |from, to, radius| {
                Shape::line(corner(from, radius), corner(to, radius), width, color)
            };
            match mark {
                Mark::Label(text) => self.label(text, centre, pitch, color),
                Mark::Circle => shapes.push(Shape::ring(centre, reach, width, color)),
                Mark::Square => shapes.push(Shape::bordered(
                    Rect::around(centre, 0.9 * reach),
                    0.0,
                    Rgba::CLEAR,
                    width,
                    color,
                )),
                Mark::Triangle => shapes.extend(
                    [0.0, 1.0, 2.0].map(|side| line(side / 3.0, (side + 1.0) / 3.0, 1.1 * reach)),
                ),
                Mark::Cross => {
                    shapes.extend([0.125, 0.375].map(|turn| line(turn, turn + 0.5, reach)))
                }
            }
        }
        shapes
    }

    fn mark_color(&self, diagram: &Diagram, point: Point) -> Rgba {
        match diagram.position.stone(point) {
            Some(_) if diagram.last == Some(point) => Rgba::WHITE,
            Some(color) => ink(color),
            None => self.theme.board.mark,
        }
    }

    fn label(&mut self, text: &str, centre: Pos, pitch: f32, color: Rgba) {
        let (text, size): (String, _) = (
            text.trim().chars().take(LABEL_CHARACTERS).collect(),
            0.42 * pitch,
        );
        let [width, _] = self.text.measure(&Text::line(
            text.as_str(),
            FontFace::Regular,
            size.round().max(1.0) as u16,
        ));
        self.lettering(&text, size * (0.62 * pitch / width).min(1.0), centre, color);
    }
}
