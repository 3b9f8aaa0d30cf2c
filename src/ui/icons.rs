//! Icons, built from lines and rings.

use std::f32::consts::TAU;

use crate::scene::{Pos, Rect, Rgba, Shape};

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

const SPEAKER: [[f32; 2]; 7] = [
    [-7.5, -2.5],
    [-4.5, -2.5],
    [-0.5, -6.0],
    [-0.5, 6.0],
    [-4.5, 2.5],
    [-7.5, 2.5],
    [-7.5, -2.5],
];

impl Icon {
    /// It spans about 18 units, each of `unit` pixels.
    pub fn shapes(self, centre: Pos, unit: f32, color: Rgba) -> Vec<Shape> {
        let at = |[x, y]: [f32; 2]| centre.moved(x * unit, y * unit);
        let line = |from, to| Shape::line(at(from), at(to), 1.5 * unit, color);
        let cross = |x: f32, arm: f32| {
            [
                line([x - arm, -arm], [x + arm, arm]),
                line([x - arm, arm], [x + arm, -arm]),
            ]
        };
        let strokes = |strokes: &[&[[f32; 2]]]| -> Vec<Shape> {
            strokes
                .iter()
                .flat_map(|stroke| stroke.windows(2))
                .map(|ends| line(ends[0], ends[1]))
                .collect()
        };
        let speaker = strokes(&[&SPEAKER]).into_iter();
        match self {
            Icon::Sound => {
                let wave = |(radius, from): (f32, f32)| {
                    let beyond = Rect::new(
                        at([from, 0.0]).x.round(),
                        centre.y - 10.0 * unit,
                        10.0 * unit,
                        20.0 * unit,
                    );
                    Shape::ring(centre, radius * unit, 1.5 * unit, color)
                        .clipped(beyond.outer_pixels())
                };
                speaker.chain([(4.6, 2.2), (8.4, 5.0)].map(wave)).collect()
            }
            Icon::Muted => speaker.chain(cross(5.5, 2.4)).collect(),
            Icon::Gear => {
                let tooth = |index: u8| {
                    let (sin, cos) = (f32::from(index) * TAU / 8.0).sin_cos();
                    Shape::line(
                        at([5.6 * cos, 5.6 * sin]),
                        at([6.8 * cos, 6.8 * sin]),
                        3.0 * unit,
                        color,
                    )
                };
                (0..8)
                    .map(tooth)
                    .chain([Shape::ring(centre, 6.2 * unit, 3.2 * unit, color)])
                    .collect()
            }
            Icon::More => [-6.0, 0.0, 6.0]
                .map(|x| Shape::disc(at([x, 0.0]), 1.7 * unit, color))
                .into(),
            Icon::Close => cross(0.0, 5.0).into(),
            Icon::Pause => [-3.2, 3.2]
                .map(|x| Shape::line(at([x, -4.8]), at([x, 4.8]), 3.0 * unit, color))
                .into(),
            Icon::Play => strokes(&[&[[-4.0, -6.0], [6.0, 0.0], [-4.0, 6.0], [-4.0, -6.0]]]),
            Icon::First => strokes(&[
                &[[5.0, -6.0], [-1.0, 0.0], [5.0, 6.0]],
                &[[-5.0, -6.0], [-5.0, 6.0]],
            ]),
            Icon::Back => strokes(&[&[[2.5, -6.0], [-3.5, 0.0], [2.5, 6.0]]]),
            Icon::Forward => strokes(&[&[[-2.5, -6.0], [3.5, 0.0], [-2.5, 6.0]]]),
            Icon::Last => strokes(&[
                &[[-5.0, -6.0], [1.0, 0.0], [-5.0, 6.0]],
                &[[5.0, -6.0], [5.0, 6.0]],
            ]),
            Icon::Folder => strokes(&[&[
                [-7.5, -5.5],
                [-2.5, -5.5],
                [-0.5, -3.0],
                [7.5, -3.0],
                [7.5, 6.0],
                [-7.5, 6.0],
                [-7.5, -5.5],
            ]]),
            Icon::Export => strokes(&[
                &[[0.0, -7.0], [0.0, 2.5]],
                &[[-3.8, -1.2], [0.0, 2.6], [3.8, -1.2]],
                &[[-6.5, 3.0], [-6.5, 6.5], [6.5, 6.5], [6.5, 3.0]],
            ]),
            Icon::Trash => strokes(&[
                &[[-6.5, -4.0], [6.5, -4.0]],
                &[[-2.2, -4.0], [-2.2, -6.8], [2.2, -6.8], [2.2, -4.0]],
                &[[-4.8, -4.0], [-4.0, 6.8], [4.0, 6.8], [4.8, -4.0]],
            ]),
            Icon::Comment => strokes(&[&[
                [-5.0, -4.0],
                [5.0, -4.0],
                [5.0, 2.5],
                [0.0, 2.5],
                [-3.0, 5.0],
                [-3.0, 2.5],
                [-5.0, 2.5],
                [-5.0, -4.0],
            ]]),
        }
    }
}
