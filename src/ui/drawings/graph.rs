//! Paints the graph of winning chances.
//!
//! Black's share rises from the bottom. Each position has an equal part of the width, and its point
//! stands in the middle of that part.

use crate::coach::Grade;
use crate::game::Color;
use crate::scene::{Pos, Rect, Rgba, Shape};
use crate::toolkit::painter::Painter;
use crate::ui::materials::side_color;
use crate::ui::theme::{GRAPH_CURSOR, GRAPH_MIDLINE, GRAPH_WHITE, grade_color};

const CORNER: f32 = 6.0;

pub struct Graph {
    /// There is one for each position.
    pub points: Vec<GraphPoint>,
    /// The index of the position on the board.
    pub current: Option<usize>,
}

pub struct GraphPoint {
    /// This is `None` until the coach has assessed the position.
    pub black_chances: Option<f32>,
    /// The grade of the move that led to the position.
    pub grade: Option<Grade>,
}

/// A graph with its measures in pixels.
struct Plot<'a> {
    points: &'a [GraphPoint],
    rect: Rect,
    /// The width that each position has.
    step: f32,
    line_width: f32,
    dot_radius: f32,
}

pub(super) fn paint(painter: &mut Painter, rect: Rect, graph: &Graph) {
    let theme = painter.theme;
    let line_width = painter.pixels(1.0);
    let plot = Plot {
        points: &graph.points,
        rect,
        step: rect.width / graph.points.len() as f32,
        line_width,
        dot_radius: painter.pixels(3.4),
    };

    painter.add(Shape::rounded(rect, 0.0, theme.well));
    plot.paint_shares(painter);

    let midline = Rect::new(rect.x, rect.centre().y.round(), rect.width, line_width);
    painter.add(Shape::rounded(midline, 0.0, GRAPH_MIDLINE));

    if let Some(index) = graph.current {
        let left = plot.x(index).round() - line_width;
        let cursor = Rect::new(left, rect.y, 2.0 * line_width, rect.height);
        painter.add(Shape::rounded(cursor, 0.0, GRAPH_CURSOR));
    }

    // A frame in the card's colour rounds the corners off.
    let corner = painter.pixels(CORNER);
    let frame = rect.grown(corner);
    painter.add(Shape::bordered(
        frame,
        2.0 * corner,
        Rgba::CLEAR,
        corner,
        theme.card,
    ));
    painter.add(Shape::bordered(
        rect,
        corner,
        Rgba::CLEAR,
        line_width,
        theme.rule,
    ));

    plot.paint_faults(painter);
}

impl Plot<'_> {
    /// Fills in both colours' shares, as thin columns.
    fn paint_shares(&self, painter: &mut Painter) {
        let rect = self.rect;
        let black = side_color(Color::Black).mixed(Rgba::BLACK, 0.5);
        let white = GRAPH_WHITE;

        for column in (0..rect.width as usize).step_by(self.line_width as usize) {
            let left = rect.x + column as f32;
            let right = (left + self.line_width).min(rect.right());
            let Some(curve_y) = self.curve_y(left + self.line_width / 2.0) else {
                continue;
            };

            let strip = |top| Rect::from_edges(left, top, right, rect.bottom());
            painter.add(Shape::rounded(strip(rect.y), 0.0, white));
            painter.add(Shape::rounded(strip(curve_y), 0.0, black));
        }

        // A line along the curve smooths the steps between the columns. It runs level to both ends.
        let ends = [
            (0, rect.x),
            (self.points.len().saturating_sub(1), rect.right()),
        ];
        for (index, x) in ends {
            if let Some(from) = self.pos(index) {
                let to = Pos::new(x, from.y);
                painter.add(Shape::line(from, to, 1.5 * self.line_width, black));
            }
        }
        for index in 1..self.points.len() {
            if let Some(from) = self.pos(index - 1)
                && let Some(to) = self.pos(index)
            {
                painter.add(Shape::line(from, to, 1.5 * self.line_width, black));
            }
        }
    }

    /// Puts a dot on each position that a faulty move led to.
    fn paint_faults(&self, painter: &mut Painter) {
        let radius = self.dot_radius + 0.5 * self.line_width;

        for (index, point) in self.points.iter().enumerate() {
            if let Some(grade) = point.grade
                && grade.is_faulty()
                && let Some(centre) = self.pos(index)
            {
                let dot = Shape::disc(centre, radius, grade_color(grade));
                painter.add(dot.outlined(self.line_width, Rgba::WHITE));
            }
        }
    }

    fn x(&self, index: usize) -> f32 {
        self.rect.x + (index as f32 + 0.5) * self.step
    }

    /// Where a position's point lies, if its chances are known. A dot there stays inside the graph.
    fn pos(&self, index: usize) -> Option<Pos> {
        let chances = self.points.get(index)?.black_chances?;
        let margin = 1.5 * self.dot_radius;
        let bottom = self.rect.bottom() - margin;
        let range = self.rect.height - 2.0 * margin;

        Some(Pos::new(self.x(index), bottom - chances * range))
    }

    /// The height of the curve at `x`, if the points on both sides are known.
    fn curve_y(&self, x: f32) -> Option<f32> {
        let last_index = self.points.len() as f32 - 1.0;
        let index = ((x - self.rect.x) / self.step - 0.5).clamp(0.0, last_index);
        let left = self.pos(index.floor() as usize)?;
        let right = self.pos(index.ceil() as usize)?;

        Some(left.y + (right.y - left.y) * index.fract())
    }
}
