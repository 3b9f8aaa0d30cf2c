//! Icons, built from lines and rings.

use std::f32::consts::TAU;

use crate::scene::{Pos, Rect, Rgba, Shape};

const STROKE_WIDTH: f32 = 1.5;
const THICK_STROKE_WIDTH: f32 = 3.0;
/// A curve is made of straight pieces, each of which turns by no more than this.
const MAX_TURNS_PER_PIECE: f32 = 1.0 / 16.0;
const GEAR_TEETH: u8 = 8;

#[derive(Clone, Copy, PartialEq)]
pub enum Icon {
    Sound,
    Muted,
    Gear,
    More,
    Close,
    First,
    Back,
    Forward,
    Last,
    Folder,
    Export,
    Trash,
    Pause,
    Play,
    Undo,
    Redo,
    Bulb,
    Equals,
    Flag,
    People,
    Robot,
    Plus,
    Minus,
    Question,
    Down,
    Share,
    Top,
    Triangle,
    Circle,
    Square,
}

/// A position in design units, to the right of and below the icon's centre.
type Offset = [f32; 2];

struct Pen {
    centre: Pos,
    scale: f32,
    color: Rgba,
    shapes: Vec<Shape>,
}

impl Icon {
    /// An icon spans about 18 design units, each of `scale` pixels.
    pub fn shapes(self, centre: Pos, scale: f32, color: Rgba) -> Vec<Shape> {
        let mut pen = Pen {
            centre,
            scale,
            color,
            shapes: Vec::new(),
        };

        self.draw(&mut pen);
        pen.shapes
    }

    fn draw(self, pen: &mut Pen) {
        match self {
            Icon::Sound => {
                pen.speaker();
                pen.arc(4.6, 2.2);
                pen.arc(8.4, 5.0);
            }
            Icon::Muted => {
                pen.speaker();
                pen.cross(5.5, 2.4);
            }
            Icon::Gear => pen.gear(),
            Icon::More => {
                for x in [-6.0, 0.0, 6.0] {
                    pen.dot([x, 0.0], 1.7);
                }
            }
            Icon::Close => pen.cross(0.0, 5.0),
            Icon::First => {
                pen.path(&[[5.0, -6.0], [-1.0, 0.0], [5.0, 6.0]]);
                pen.path(&[[-5.0, -6.0], [-5.0, 6.0]]);
            }
            Icon::Back => pen.path(&[[2.5, -6.0], [-3.5, 0.0], [2.5, 6.0]]),
            Icon::Forward => pen.path(&[[-2.5, -6.0], [3.5, 0.0], [-2.5, 6.0]]),
            Icon::Last => {
                pen.path(&[[-5.0, -6.0], [1.0, 0.0], [-5.0, 6.0]]);
                pen.path(&[[5.0, -6.0], [5.0, 6.0]]);
            }
            Icon::Folder => pen.polygon(&[
                [-7.5, -5.5],
                [-2.5, -5.5],
                [-0.5, -3.0],
                [7.5, -3.0],
                [7.5, 6.0],
                [-7.5, 6.0],
            ]),
            Icon::Export => {
                pen.path(&[[0.0, -7.0], [0.0, 2.5]]);
                pen.path(&[[-3.8, -1.2], [0.0, 2.6], [3.8, -1.2]]);
                pen.path(&[[-6.5, 3.0], [-6.5, 6.5], [6.5, 6.5], [6.5, 3.0]]);
            }
            Icon::Trash => {
                pen.path(&[[-6.5, -4.0], [6.5, -4.0]]);
                pen.path(&[[-2.2, -4.0], [-2.2, -6.8], [2.2, -6.8], [2.2, -4.0]]);
                pen.path(&[[-4.8, -4.0], [-4.0, 6.8], [4.0, 6.8], [4.8, -4.0]]);
            }
            Icon::Pause => {
                for x in [-3.2, 3.2] {
                    pen.line([x, -4.8], [x, 4.8], THICK_STROKE_WIDTH);
                }
            }
            Icon::Play => pen.polygon(&[[-4.0, -6.0], [6.0, 0.0], [-4.0, 6.0]]),
            Icon::Undo => pen.hooked_arrow(1.0),
            Icon::Redo => pen.hooked_arrow(-1.0),
            Icon::Bulb => {
                pen.curve([0.0, -2.5], 5.0, -0.4, 0.4);
                pen.path(&[[-2.9, 1.5], [-2.3, 4.2], [2.3, 4.2], [2.9, 1.5]]);
                pen.path(&[[-1.6, 7.2], [1.6, 7.2]]);
            }
            Icon::Equals => {
                for y in [-2.6, 2.6] {
                    pen.path(&[[-6.0, y], [6.0, y]]);
                }
            }
            Icon::Flag => {
                pen.path(&[[-5.0, -7.0], [-5.0, 7.5]]);
                pen.path(&[
                    [-5.0, -6.0],
                    [6.5, -6.0],
                    [3.8, -2.4],
                    [6.5, 1.2],
                    [-5.0, 1.2],
                ]);
            }
            Icon::People => {
                for x in [-4.4, 4.4] {
                    pen.curve([x, -3.2], 2.5, 0.0, 1.0);
                    pen.curve([x, 6.4], 4.2, -0.25, 0.25);
                }
            }
            Icon::Robot => {
                pen.polygon(&[[-6.5, -3.5], [6.5, -3.5], [6.5, 6.5], [-6.5, 6.5]]);
                pen.path(&[[0.0, -3.5], [0.0, -7.0]]);
                pen.dot([-2.6, 1.0], 1.3);
                pen.dot([2.6, 1.0], 1.3);
            }
            Icon::Plus => {
                pen.path(&[[-6.0, 0.0], [6.0, 0.0]]);
                pen.path(&[[0.0, -6.0], [0.0, 6.0]]);
            }
            Icon::Minus => pen.path(&[[-6.0, 0.0], [6.0, 0.0]]),
            Icon::Question => {
                pen.curve([0.0, -3.2], 3.8, -0.25, 0.42);
                pen.path(&[[1.8, 0.1], [0.0, 1.4], [0.0, 2.8]]);
                pen.dot([0.0, 6.4], 1.1);
            }
            Icon::Down => pen.path(&[[-3.5, -1.5], [0.0, 2.0], [3.5, -1.5]]),
            Icon::Top => {
                pen.path(&[[-5.5, -6.0], [5.5, -6.0]]);
                pen.path(&[[0.0, -2.4], [0.0, 6.5]]);
                pen.path(&[[-3.8, 1.2], [0.0, -2.6], [3.8, 1.2]]);
            }
            Icon::Triangle => pen.polygon(&[[0.0, -6.0], [6.4, 5.0], [-6.4, 5.0]]),
            Icon::Circle => pen.shapes.push(pen.ring(5.8, STROKE_WIDTH)),
            Icon::Square => pen.polygon(&[[-5.0, -5.0], [5.0, -5.0], [5.0, 5.0], [-5.0, 5.0]]),
            Icon::Share => {
                pen.path(&[[0.0, -7.0], [0.0, 2.5]]);
                pen.path(&[[-3.6, -3.6], [0.0, -7.2], [3.6, -3.6]]);
                pen.path(&[[-6.5, 1.0], [-6.5, 6.5], [6.5, 6.5], [6.5, 1.0]]);
            }
        }
    }
}

impl Pen {
    fn pos(&self, [x, y]: Offset) -> Pos {
        self.centre.moved(x * self.scale, y * self.scale)
    }

    fn line(&mut self, from: Offset, to: Offset, width: f32) {
        let line = Shape::line(self.pos(from), self.pos(to), width * self.scale, self.color);
        self.shapes.push(line);
    }

    fn path(&mut self, corners: &[Offset]) {
        for ends in corners.windows(2) {
            self.line(ends[0], ends[1], STROKE_WIDTH);
        }
    }

    fn polygon(&mut self, corners: &[Offset]) {
        self.path(corners);
        self.line(corners[corners.len() - 1], corners[0], STROKE_WIDTH);
    }

    fn dot(&mut self, centre: Offset, radius: f32) {
        let dot = Shape::disc(self.pos(centre), radius * self.scale, self.color);
        self.shapes.push(dot);
    }

    fn cross(&mut self, x: f32, arm: f32) {
        self.path(&[[x - arm, -arm], [x + arm, arm]]);
        self.path(&[[x - arm, arm], [x + arm, -arm]]);
    }

    /// Draws the part of a ring around the centre that lies to the right of `min_x`.
    fn arc(&mut self, radius: f32, min_x: f32) {
        let corner = self.pos([min_x, -10.0]);
        let clip = Rect::new(
            corner.x.round(),
            corner.y,
            10.0 * self.scale,
            20.0 * self.scale,
        );

        let ring = self.ring(radius, STROKE_WIDTH);
        self.shapes.push(ring.clipped(clip.outer_pixels()));
    }

    /// Draws a part of a circle. Its ends are given in turns, clockwise from the top.
    fn curve(&mut self, [x, y]: Offset, radius: f32, from: f32, to: f32) {
        let pieces = ((to - from).abs() / MAX_TURNS_PER_PIECE).ceil();

        let corner = |index: u8| {
            let turns = from + (to - from) * f32::from(index) / pieces;
            let (sin, cos) = (turns * TAU).sin_cos();
            [x + radius * sin, y - radius * cos]
        };
        let corners: Vec<Offset> = (0..=pieces as u8).map(corner).collect();
        self.path(&corners);
    }

    /// An arrow that turns back to the left, or to the right if `side` is -1.
    fn hooked_arrow(&mut self, side: f32) {
        self.path(&[[-3.0 * side, -6.6], [-6.6 * side, -3.0], [-3.0 * side, 0.6]]);
        self.path(&[[-6.4 * side, -3.0], [2.0 * side, -3.0]]);
        self.curve([2.0 * side, 1.6], 4.6, 0.0, 0.5 * side);
        self.path(&[[2.0 * side, 6.2], [-2.0 * side, 6.2]]);
    }

    fn speaker(&mut self) {
        self.polygon(&[
            [-7.5, -2.5],
            [-4.5, -2.5],
            [-0.5, -6.0],
            [-0.5, 6.0],
            [-4.5, 2.5],
            [-7.5, 2.5],
        ]);
    }

    fn gear(&mut self) {
        for tooth in 0..GEAR_TEETH {
            let angle = f32::from(tooth) * TAU / f32::from(GEAR_TEETH);
            let (sin, cos) = angle.sin_cos();
            let root = [5.6 * cos, 5.6 * sin];
            let tip = [6.8 * cos, 6.8 * sin];
            self.line(root, tip, THICK_STROKE_WIDTH);
        }

        self.shapes.push(self.ring(6.2, 3.2));
    }

    fn ring(&self, radius: f32, width: f32) -> Shape {
        Shape::ring(
            self.centre,
            radius * self.scale,
            width * self.scale,
            self.color,
        )
    }
}
