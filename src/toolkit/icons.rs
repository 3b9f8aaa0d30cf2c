//! Icons, built from lines and rings.

use std::f32::consts::TAU;

use crate::scene::{Pos, Rect, Rgba, Shape};

const STROKE_WIDTH: f32 = 1.5;
const THICK_STROKE_WIDTH: f32 = 3.0;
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
    Comment,
    Pause,
    Play,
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
            Icon::Comment => pen.polygon(&[
                [-5.0, -4.0],
                [5.0, -4.0],
                [5.0, 2.5],
                [0.0, 2.5],
                [-3.0, 5.0],
                [-3.0, 2.5],
                [-5.0, 2.5],
            ]),
            Icon::Pause => {
                for x in [-3.2, 3.2] {
                    pen.line([x, -4.8], [x, 4.8], THICK_STROKE_WIDTH);
                }
            }
            Icon::Play => pen.polygon(&[[-4.0, -6.0], [6.0, 0.0], [-4.0, 6.0]]),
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
