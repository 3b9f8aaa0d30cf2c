//! Paints what the leaves of the tree show: text, icons, stones and small drawings.

use std::time::Duration;

use super::motion::AnimationKey;
use super::node::{Node, NodeKind, TextColor};
use super::paint::Painter;
use super::theme::material;
use crate::game::{Color, Point, Size};
use crate::scene::{Pos, Rect, Shape, ShapeStyle};

const BUSY_BEAT: Duration = Duration::from_millis(240);

impl Painter<'_> {
    /// `chosen` and `opacity` are those of the control that the node lies in.
    pub(super) fn figure(&mut self, node: &Node, chosen: f32, opacity: f32) {
        let (rect, theme) = (node.placed.rect, self.theme);
        let (centre, radius) = (rect.centre(), rect.height / 2.0);
        match &node.kind {
            NodeKind::Label(label) => {
                let color = match label.style.color {
                    TextColor::Normal => theme.text,
                    TextColor::Muted => theme.muted,
                    TextColor::Accent => theme.accent,
                    TextColor::Good => theme.good,
                    TextColor::Bad => theme.bad,
                    TextColor::OnAccent => theme.on_accent,
                };
                let text = label.text(self.scale, rect.width);
                self.write(
                    text,
                    rect,
                    label.align,
                    node.placed.clip,
                    color.faded(opacity),
                );
            }
            NodeKind::Icon(icon) => self
                .layer
                .shapes
                .extend(icon.shapes(centre, self.scale, theme.text)),
            NodeKind::Stone(color) => self.rimmed_stone(centre, radius, *color),
            NodeKind::Avatar(color) => {
                let [light, dark] = theme.board.wood;
                self.layer
                    .shapes
                    .push(Shape::disc(centre, radius, light.mixed(dark, 0.45)));
                let (size, aside) = if color.is_some() {
                    (0.74 * radius, 0.0)
                } else {
                    (0.52 * radius, 0.26 * radius)
                };
                for (own, offset) in [(Color::Black, -aside), (Color::White, aside)] {
                    if color.is_none_or(|color| color == own) {
                        let shadow = Rect::around(
                            centre.moved(offset + 0.04 * radius, offset + 0.07 * radius),
                            size,
                        );
                        self.layer.shapes.push(Shape::shadow(
                            shadow,
                            size,
                            0.07 * radius,
                            theme.board.shadow.faded(0.7),
                        ));
                        self.stone(centre.moved(offset, offset), size, own);
                    }
                }
            }
            NodeKind::Toggle => self.toggle(rect, chosen),
            NodeKind::Busy => self.busy(rect),
            NodeKind::Thumbnail(size, stones) => self.thumbnail(rect, *size, stones),
            NodeKind::Joint { stone, joins } => self.joint(rect, *stone, *joins),
            NodeKind::Badge(grade) => self.badge(rect, *grade, node.placed.clip),
            NodeKind::Graph(graph) => self.graph(rect, graph),
            NodeKind::Branch => {
                let line = Rect::centred(centre, rect.width, self.pixels(1.0)).outer_pixels();
                self.layer
                    .shapes
                    .push(Shape::rounded(line, 0.0, theme.button_border));
            }
            NodeKind::Bar(share) => {
                self.layer
                    .shapes
                    .push(Shape::rounded(rect, radius, theme.well));
                let filled = Rect {
                    width: rect.height.max(share * rect.width),
                    ..rect
                };
                self.layer
                    .shapes
                    .extend((*share > 0.0).then(|| Shape::rounded(filled, radius, theme.good)));
            }
            NodeKind::Row
            | NodeKind::Column
            | NodeKind::Scroll { .. }
            | NodeKind::Rows(_)
            | NodeKind::Board => {}
        }
    }

    fn stone(&mut self, centre: Pos, radius: f32, color: Color) {
        let look = ShapeStyle::LitDisc {
            material: material(color),
            seed: 1.0,
            opacity: 1.0,
        };
        self.layer
            .shapes
            .push(Shape::new(Rect::around(centre, radius), look));
    }

    fn toggle(&mut self, rect: Rect, on: f32) {
        let (theme, radius) = (self.theme, rect.height / 2.0);
        let (track, border) = (
            theme.well.mixed(theme.accent, on),
            theme.muted.mixed(theme.accent, on),
        );
        let knob = Pos::new(
            rect.x + radius + on * (rect.width - rect.height),
            rect.centre().y,
        );
        self.layer.shapes.push(Shape::bordered(
            rect,
            radius,
            track,
            self.pixels(1.0),
            border,
        ));
        self.layer.shapes.push(Shape::disc(
            knob,
            (0.56 + 0.16 * on) * radius,
            theme.muted.mixed(theme.on_accent, on),
        ));
    }

    fn busy(&mut self, rect: Rect) {
        let beat = self.animations.beats(AnimationKey::Busy, BUSY_BEAT);
        for dot in 0..3 {
            let centre = Pos::new(
                rect.x + rect.width * (dot as f32 + 0.5) / 3.0,
                rect.centre().y,
            );
            let opacity = if beat.is_none_or(|beat| beat % 3 == dot) {
                1.0
            } else {
                0.35
            };
            self.layer.shapes.push(Shape::disc(
                centre,
                rect.width / 10.0,
                self.theme.accent.faded(opacity),
            ));
        }
    }

    fn rimmed_stone(&mut self, centre: Pos, radius: f32, color: Color) {
        // The rim keeps a black stone visible on a dark card, and a white one on a light card.
        self.layer
            .shapes
            .push(Shape::disc(centre, radius, self.theme.muted.faded(0.55)));
        self.stone(centre, radius - self.scale, color);
    }

    fn joint(&mut self, rect: Rect, stone: Option<Color>, joins: [bool; 2]) {
        let (centre, radius) = (rect.centre(), rect.width / 2.0);
        for (end, _) in [rect.y, rect.bottom()]
            .into_iter()
            .zip(joins)
            .filter(|(_, joins)| *joins)
        {
            let line = Rect::centred(
                Pos::new(centre.x, centre.y.midpoint(end)),
                self.pixels(1.0),
                rect.height / 2.0,
            );
            self.layer.shapes.push(Shape::rounded(
                line.outer_pixels(),
                0.0,
                self.theme.button_border,
            ));
        }
        match stone {
            Some(color) => self.rimmed_stone(centre, radius, color),
            None => self
                .layer
                .shapes
                .push(Shape::disc(centre, 0.45 * radius, self.theme.muted)),
        }
    }

    /// It closes in on the stones, which mostly crowd the centre.
    fn thumbnail(&mut self, rect: Rect, size: Size, stones: &[(Point, Color)]) {
        let colors = &self.theme.board;
        self.layer.shapes.push(Shape::rounded(
            rect,
            self.pixels(6.0),
            colors.wood[0].mixed(colors.wood[1], 0.3),
        ));
        let spans = [Point::column, Point::row].map(|along| {
            let lines = || stones.iter().map(|&(point, _)| along(point));
            lines()
                .min()
                .zip(lines().max())
                .unwrap_or((size.lines() / 2, size.lines() / 2))
        });
        let lines = spans
            .map(|(low, high)| high - low + 1)
            .into_iter()
            .fold(9, u8::max)
            .min(size.lines());
        let [left, bottom] = spans.map(|(low, high)| {
            ((low + high + 1).saturating_sub(lines) / 2).min(size.lines() - lines)
        });
        let pitch = rect.width / (f32::from(lines) + 0.5);
        let at = |column: u8, row: u8| {
            Pos::new(
                rect.x + (f32::from(column) + 0.75) * pitch,
                rect.bottom() - (f32::from(row) + 0.75) * pitch,
            )
        };
        let grid = (0..lines).flat_map(|line| {
            [
                (at(line, 0), at(line, lines - 1)),
                (at(0, line), at(lines - 1, line)),
            ]
        });
        self.layer.shapes.extend(
            grid.map(|(from, to)| Shape::line(from, to, 0.8 * self.scale, colors.grid.faded(0.2))),
        );
        let disc = |&(point, color): &(Point, Color)| {
            Shape::disc(
                at(
                    point.column().saturating_sub(left),
                    point.row().saturating_sub(bottom),
                ),
                0.48 * pitch,
                material(color).color,
            )
        };
        self.layer.shapes.extend(stones.iter().map(disc));
    }
}
