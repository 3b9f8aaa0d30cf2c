//! Paints the graph of winning chances, and the badges of grades.

use super::coaching::grade_sign;
use super::paint::Painter;
use super::theme::{grade_color, material};
use crate::coach::Grade;
use crate::game::Color;
use crate::scene::{FontFace, Pos, Rect, Rgba, Shape, Text};

pub struct Graph {
    /// For each position: Black's chances once they are known, and the grade of the move that led to it.
    pub points: Vec<(Option<f32>, Option<Grade>)>,
    pub current: Option<usize>,
}

impl Painter<'_> {
    /// Black's share rises from the bottom. Each position has an equal part of the width, and stands in its middle.
    pub(super) fn graph(&mut self, rect: Rect, graph: &Graph) {
        let (theme, step, line) = (
            self.theme,
            rect.width / graph.points.len() as f32,
            self.pixels(1.0),
        );
        let [black, white] = Color::BOTH.map(|color| material(color).color);
        let (white, dot) = (white.mixed(black, 0.1), self.pixels(4.0));
        let at = |index: usize| {
            let chances = graph.points.get(index)?.0?;
            Some(Pos::new(
                rect.x + (index as f32 + 0.5) * step,
                rect.bottom() - dot - chances * (rect.height - 2.0 * dot),
            ))
        };
        let mut shapes = vec![Shape::rounded(rect, 0.0, theme.well)];
        for x in (0..rect.width as usize)
            .step_by(line as usize)
            .map(|column| rect.x + column as f32)
        {
            let place = ((x + line / 2.0 - rect.x) / step - 0.5)
                .clamp(0.0, graph.points.len() as f32 - 1.0);
            if let Some((left, right)) = at(place.floor() as usize).zip(at(place.ceil() as usize)) {
                let top = left.y + (right.y - left.y) * place.fract();
                let column = |from: f32, color| {
                    Shape::rounded(
                        Rect::from_edges(x, from, (x + line).min(rect.right()), rect.bottom()),
                        0.0,
                        color,
                    )
                };
                shapes.extend([column(rect.y, white), column(top, black)]);
            }
        }
        // It smooths the steps between the columns.
        shapes.extend(
            (1..graph.points.len()).filter_map(|index| {
                Some(Shape::line(at(index - 1)?, at(index)?, 1.5 * line, black))
            }),
        );
        shapes.push(Shape::rounded(
            Rect::new(rect.x, rect.centre().y.round(), rect.width, line),
            0.0,
            Rgba::hex(0x8c8478).faded(0.6),
        ));
        shapes.push(Shape::bordered(
            rect,
            0.0,
            Rgba::CLEAR,
            line,
            theme.button_border,
        ));
        if let Some(x) = graph
            .current
            .map(|index| rect.x + (index as f32 + 0.5) * step)
        {
            shapes.push(Shape::rounded(
                Rect::new(x.round() - line, rect.y, 2.0 * line, rect.height),
                0.0,
                Rgba::hex(0xe0a030),
            ));
        }
        let faults = graph
            .points
            .iter()
            .enumerate()
            .filter_map(|(index, it)| at(index).zip(it.1.filter(|grade| grade.is_faulty())));
        shapes.extend(faults.map(|(centre, grade)| {
            Shape::disc(centre, dot + 0.5 * line, grade_color(grade)).outlined(line, Rgba::WHITE)
        }));
        self.layer.shapes.extend(shapes);
    }

    pub(super) fn badge(&mut self, rect: Rect, grade: Grade, clip: Rect) {
        self.layer.shapes.push(Shape::disc(
            rect.centre(),
            rect.height / 2.0,
            grade_color(grade),
        ));
        let sign = Text::line(
            grade_sign(grade),
            FontFace::Bold,
            (0.58 * rect.height).round().max(1.0) as u16,
        );
        self.write(sign, rect, 0.5, clip, Rgba::WHITE);
    }
}
