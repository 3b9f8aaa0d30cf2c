//! Painting the board: wood, lines, stones and marks into the lit shapes, and its lettering into the layer.

use std::f32::consts::PI;

use super::overlay::ghost_stone;
use super::{BoardGeometry, fouls, opening};
use crate::app::Diagram;
use crate::game::{Color, Point};
use crate::model::Settings;
use crate::scene::{FontFace, LinearLayer, Pos, Rect, Rgba, Shape, ShapeStyle, Text};
use crate::ui::motion::{AnimationKey, ease_out};
use crate::ui::paint::Painter;
use crate::ui::phrases::point_name;
use crate::ui::theme::{BoardColors, ink, material};

const SETTLE_SECONDS: f32 = 0.18;
const NOTICE_SECONDS: f32 = 0.25;
const GHOST_SECONDS: f32 = 0.09;
/// A halo flares and comes to rest in this time. The next along the row starts `HALO_STAGGER` later.
const HALO_SECONDS: f32 = 0.55;
const HALO_STAGGER: f32 = 0.08;

struct Stone {
    point: Point,
    color: Color,
    centre: Pos,
    /// From 1 as it appears above the board to 0 when it has settled.
    lift: f32,
}

impl Painter<'_> {
    pub fn board(
        &mut self,
        board: &BoardGeometry,
        diagram: &Diagram,
        caption: Option<&str>,
        settings: Settings,
    ) -> LinearLayer {
        let colors = &self.theme.board;
        let stones: Vec<Stone> = diagram
            .position
            .stones()
            .map(|(point, color)| self.stone_at(board, point, color))
            .collect();
        let (glows, rings) = self.halos(&diagram.winning_rows, board);
        let ghost = self
            .input_state
            .aim()
            .filter(|&point| diagram.can_place(point) && !diagram.overlay.covers(point))
            .zip(diagram.placing);

        let [light, dark] = colors.wood;
        let mut shapes = vec![Shape::new(board.face, ShapeStyle::Wood { light, dark })];
        shapes.extend(opening::zone(board, diagram.zone(), colors));
        shapes.extend(grid(board, colors.grid));
        shapes.extend(stones.iter().map(|stone| stone.shadow(board, colors)));
        shapes.extend(glows);
        if let Some(notice) = &diagram.notice {
            let shown = ease_out(
                self.animations
                    .arrival(AnimationKey::Notice(notice.point), NOTICE_SECONDS),
            );
            shapes.extend(
                fouls::explanation(board, notice, colors)
                    .into_iter()
                    .map(|shape| shape.faded(shown)),
            );
        }
        shapes.extend(
            diagram
                .forbidden
                .iter()
                .flat_map(|&point| fouls::cross(board, point, colors)),
        );
        shapes.extend(stones.iter().map(|stone| stone.body(board)));
        if let Some(outline) = colors.stone_outline {
            let ring = |stone: &Stone| {
                Shape::ring(
                    stone.centre,
                    stone.radius(board) + 0.5,
                    0.05 * board.pitch,
                    outline,
                )
            };
            shapes.extend(stones.iter().map(ring));
        }
        shapes.extend(rings);
        shapes.extend(self.outlines(board, diagram));
        if let Some(last) = stones
            .iter()
            .rev()
            .find(|stone| Some(stone.point) == diagram.last)
        {
            // The mark is large enough to carry a number or a label.
            let numbered = if diagram.numbers.len() < 100 {
                0.35
            } else {
                0.40
            };
            let is_written_on = settings.move_numbers || diagram.is_marked(last.point);
            let radius = if is_written_on { numbered } else { 0.105 } * board.pitch;
            shapes.push(Shape::disc(
                last.centre,
                radius * (1.0 - last.lift),
                colors.last_move,
            ));
        }
        shapes.extend(self.annotations(board, diagram));
        shapes.extend(self.offers(board, diagram));
        shapes.extend(self.advice(board, diagram));
        if let Some((point, color)) = ghost {
            shapes.extend(self.ghost(board, point, color));
        }
        if let Some(point) = self.input_state.shown_cursor() {
            shapes.extend(cursor(board, point, colors.cursor));
        }

        // A veil of bare wood.
        shapes.extend(
            diagram
                .is_paused
                .then(|| Shape::rounded(board.face, 0.0, light.mixed(dark, 0.3).faded(0.55))),
        );
        self.layer
            .shapes
            .push(Shape::rounded(slab_edge(board), board.corner, colors.edge));
        self.layer.shapes.push(Shape::new(
            board.face,
            ShapeStyle::LinearLayer {
                corner: board.corner,
            },
        ));
        if settings.coordinates {
            self.coordinates(board);
        }
        if let Some(caption) = caption {
            self.caption(board, caption);
        }
        if settings.move_numbers {
            self.move_numbers(board, diagram, &stones);
        }
        self.stone_badge(board, diagram);
        LinearLayer {
            area: board.face,
            shapes,
        }
    }

    fn stone_at(&mut self, board: &BoardGeometry, point: Point, color: Color) -> Stone {
        let lift = 1.0
            - ease_out(
                self.animations
                    .arrival(AnimationKey::Stone(point), SETTLE_SECONDS),
            );
        Stone {
            point,
            color,
            centre: board.centre(point).moved(0.0, -0.10 * lift * board.pitch),
            lift,
        }
    }

    /// The glows that lie under the winning stones, and the rings that lie over them.
    fn halos(&mut self, rows: &[Vec<Point>], board: &BoardGeometry) -> (Vec<Shape>, Vec<Shape>) {
        let Some(longest) = rows.iter().map(Vec::len).max() else {
            return Default::default();
        };
        let total = HALO_SECONDS + HALO_STAGGER * longest as f32;
        let elapsed = self.animations.arrival(AnimationKey::Halos, total) * total;
        let mut winners: Vec<(Point, usize)> = rows
            .iter()
            .flat_map(|row| row.iter().copied().zip(0..))
            .collect();
        // Crossing rows share a stone, which gets one halo.
        winners.sort_unstable();
        winners.dedup_by_key(|(point, _)| *point);
        let (colors, radius) = (&self.theme.board, board.stone_radius());
        let halo = |(point, place): (Point, usize)| {
            let progress = ((elapsed - HALO_STAGGER * place as f32) / HALO_SECONDS).clamp(0.0, 1.0);
            let (centre, strength) = (board.centre(point), ease_out(2.0 * progress));
            let flare = (PI * ease_out(progress)).sin().max(0.0);
            let glow = Shape::glow(
                centre,
                radius,
                (0.34 + 0.30 * flare) * board.pitch,
                colors.halo,
            );
            let width = (0.04 * board.pitch).max(1.2);
            (
                glow.faded(strength),
                Shape::ring(centre, radius + 0.6 * width, width, colors.halo_ring).faded(strength),
            )
        };
        winners.into_iter().map(halo).unzip()
    }

    fn ghost(&mut self, board: &BoardGeometry, point: Point, color: Color) -> [Shape; 2] {
        let column = self.animations.follow(
            AnimationKey::GhostColumn,
            point.column().into(),
            GHOST_SECONDS,
        );
        let row = self
            .animations
            .follow(AnimationKey::GhostRow, point.row().into(), GHOST_SECONDS);
        let shown = ease_out(self.animations.arrival(AnimationKey::Ghost, GHOST_SECONDS));
        let (centre, radius) = (board.between_points(column, row), board.stone_radius());
        let body = ghost_stone(Rect::around(centre, radius), color, 1.0);
        [
            Shape::glow(centre, radius, 0.26 * board.pitch, self.theme.board.hover),
            body,
        ]
        .map(|shape| shape.faded(shown))
    }

    fn coordinates(&mut self, board: &BoardGeometry) {
        let (corner, color) = (board.centre(Point::new(0, 0)), self.theme.board.coordinates);
        let beyond_stones = corner.x - board.face.x - board.stone_radius();
        let offset = board.stone_radius() + (beyond_stones / 2.0).min(1.1 * board.lettering);
        for line in 0..board.size.lines() {
            let (centre, name) = (
                board.centre(Point::new(line, line)),
                point_name(Point::new(line, line)),
            );
            let (letter, number) = name.split_at(1);
            self.lettering(
                letter,
                board.lettering,
                Pos::new(centre.x, corner.y + offset),
                color,
            );
            self.lettering(
                number,
                board.lettering,
                Pos::new(corner.x - offset, centre.y),
                color,
            );
        }
    }

    fn move_numbers(&mut self, board: &BoardGeometry, diagram: &Diagram, stones: &[Stone]) {
        for stone in stones
            .iter()
            .filter(|stone| !diagram.is_marked(stone.point))
        {
            let Some(&number) = diagram.numbers.get(&stone.point) else {
                continue;
            };
            let color = if Some(stone.point) == diagram.last {
                Rgba::WHITE
            } else {
                ink(stone.color)
            };
            // Small stones give more of themselves to the number, to keep it readable.
            let share = if number < 100 { 0.40 } else { 0.34 }
                + (0.12 - board.pitch / self.scale / 300.0).max(0.0);
            self.lettering(
                &number.to_string(),
                share * board.pitch,
                stone.centre,
                color.faded(1.0 - stone.lift),
            );
        }
    }

    pub(super) fn lettering(&mut self, content: &str, size: f32, centre: Pos, color: Rgba) {
        let text = Text::line(content, FontFace::Regular, size.round().max(1.0) as u16);
        self.write(
            text,
            Rect::around(centre, 0.0),
            0.5,
            Rect::EVERYWHERE,
            color,
        );
    }
}

impl Stone {
    fn radius(&self, board: &BoardGeometry) -> f32 {
        board.stone_radius() * (1.0 + 0.16 * self.lift)
    }

    fn body(&self, board: &BoardGeometry) -> Shape {
        let seed = f32::from(self.point.column()) * 7.0 + f32::from(self.point.row()) * 3.0;
        let look = ShapeStyle::LitDisc {
            material: material(self.color),
            seed,
            opacity: 1.0 - 0.35 * self.lift,
        };
        Shape::new(Rect::around(self.centre, self.radius(board)), look)
    }

    fn shadow(&self, board: &BoardGeometry, colors: &BoardColors) -> Shape {
        let (radius, distance) = (
            0.97 * board.stone_radius(),
            (0.085 + 0.22 * self.lift) * board.pitch,
        );
        let rect = Rect::around(self.centre.moved(0.62 * distance, distance), radius);
        Shape::shadow(
            rect,
            radius,
            (0.068 + 0.05 * self.lift) * board.pitch,
            colors.shadow,
        )
        .faded(1.0 - 0.5 * self.lift)
    }
}

/// The side of the slab, which reaches up behind the face's lower corners.
fn slab_edge(board: &BoardGeometry) -> Rect {
    Rect::from_edges(
        board.slab.x,
        board.face.bottom() - 2.0 * board.corner,
        board.slab.right(),
        board.slab.bottom(),
    )
}

fn grid(board: &BoardGeometry, color: Rgba) -> impl Iterator<Item = Shape> {
    let (width, last) = (board.line_width, board.size.lines() - 1);
    let (start, end) = (
        board.centre(Point::new(0, last)),
        board.centre(Point::new(last, 0)),
    );
    let inner = Rect::from_edges(start.x, start.y, end.x, end.y).grown(width / 2.0);
    let lines = (1..last).flat_map(move |line| {
        let along = f32::from(line) * board.pitch;
        [
            Rect {
                x: inner.x + along,
                width,
                ..inner
            },
            Rect {
                y: inner.y + along,
                height: width,
                ..inner
            },
        ]
    });
    let frame = inner
        .grown((width / 2.0).ceil())
        .without(inner.grown(-width));
    let star_radius = (0.085 * board.pitch)
        .min(board.face.height / 160.0)
        .max(2.0 * width);
    let stars = board
        .star_points()
        .map(move |point| Shape::disc(board.centre(point), star_radius, color));
    lines
        .chain(frame)
        .map(move |rect| Shape::rounded(rect, 0.0, color))
        .chain(stars)
}

/// Four corners around the point, which show whether or not a stone stands there.
fn cursor(board: &BoardGeometry, point: Point, color: Rgba) -> [Shape; 4] {
    let (centre, width) = (board.centre(point), (0.06 * board.pitch).round().max(2.0));
    let frame = Rect::around(centre, 0.53 * board.pitch).outer_pixels();
    let outline = Shape::bordered(frame, 0.16 * board.pitch, Rgba::CLEAR, width, color);
    [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)].map(|(right, down)| {
        let corner = centre.moved(right * frame.width / 2.0, down * frame.height / 2.0);
        outline.clipped(Rect::around(corner, 0.3 * board.pitch).outer_pixels())
    })
}
