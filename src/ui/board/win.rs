//! A win is light. The five are lit from beneath, one after another, while the room dims.
//!
//! On paper, and in high contrast, a highlighter's stroke runs through them instead.

use std::f32::consts::PI;

use super::canvas::{BoardAnimation, BoardCanvas};
use super::stones::Stone;
use crate::app::Diagram;
use crate::game::Point;
use crate::scene::{Pos, Rect, Rgba, Shape, ShapeStyle};
use crate::toolkit::animation::ease_out;
use crate::ui::materials::BoardStyle;

const WIN_SECONDS: f32 = 0.95;
/// The shares of that time in which the room dims, and in which one stone lights up.
const DIMMING_SHARE: f32 = 0.5;
const LIGHTING_SHARE: f32 = 0.42;

/// The colours of the light.
struct Lamp {
    /// What is left of the room's light.
    room: Rgba,
    /// How much brighter the board is along the row.
    beam: Rgba,
    halo: Rgba,
    core: Rgba,
    /// What a winning stone shows of the light, in its rim.
    rim: Rgba,
    highlighter: Rgba,
}

const GOLD: Lamp = Lamp {
    room: Rgba::hex(0xd0c7b8),
    beam: Rgba::hex(0x5c5434),
    halo: Rgba::hex(0xffac40),
    core: Rgba::hex(0xfff6d8),
    rim: Rgba::hex(0xc87a1c),
    highlighter: Rgba::hex(0xffd21f).faded(0.6),
};

/// The AI's five gets a cold light, so that a loss does not look like a celebration.
const MOONLIGHT: Lamp = Lamp {
    room: Rgba::hex(0xc6c2c8),
    beam: Rgba::hex(0x2c3c68),
    halo: Rgba::hex(0x3c64b4),
    core: Rgba::hex(0xb4ccf0),
    rim: Rgba::hex(0x3c5c9c),
    highlighter: Rgba::hex(0x8fa6c8).faded(0.5),
};

/// The light of a win, as it stands in this frame. Without a win it changes nothing.
pub struct Win {
    lamp: &'static Lamp,
    /// How far the room has dimmed, from 0 to 1.
    dimness: f32,
    /// Each winning stone, and how far it has lit up.
    winners: Vec<(Point, f32)>,
    /// The part of each row that the light has reached.
    beams: Vec<[Pos; 2]>,
    is_on_wood: bool,
}

impl Win {
    pub fn animate(canvas: &mut BoardCanvas, diagram: &Diagram) -> Win {
        let mut win = Win {
            lamp: if diagram.is_defeat { &MOONLIGHT } else { &GOLD },
            dimness: 0.0,
            winners: Vec::new(),
            beams: Vec::new(),
            is_on_wood: canvas.style.has_stones(),
        };
        if diagram.winning_rows.is_empty() {
            return win;
        }

        let progress = canvas.animations.progress(BoardAnimation::Win, WIN_SECONDS);
        win.dimness = ease_out(progress / DIMMING_SHARE);

        for row in &diagram.winning_rows {
            let steps = (row.len() - 1) as f32;
            for (index, &point) in row.iter().enumerate() {
                let start = (1.0 - LIGHTING_SHARE) * index as f32 / steps;
                let lit = ((progress - start) / LIGHTING_SHARE).clamp(0.0, 1.0);

                // Crossing rows share a stone, which is lit once.
                if win.lighting(point).is_none() {
                    win.winners.push((point, lit));
                }
            }

            let from = canvas.geometry.centre(row[0]);
            let end = canvas.geometry.centre(row[row.len() - 1]);
            let reached = (progress / (1.0 - 0.8 * LIGHTING_SHARE)).min(1.0);
            let to = from.moved((end.x - from.x) * reached, (end.y - from.y) * reached);
            win.beams.push([from, to]);
        }

        win
    }

    /// The light that falls on the board away from the five.
    pub fn room_light(&self) -> Rgba {
        if self.is_on_wood {
            Rgba::WHITE.mixed(self.lamp.room, self.dimness)
        } else {
            Rgba::WHITE
        }
    }

    /// The colour of the coordinates. Dark ones darken with the board, to stay readable.
    pub fn writing_color(&self, style: &BoardStyle) -> Rgba {
        if style.is_dark {
            style.coordinates
        } else {
            style.coordinates.mixed(Rgba::BLACK, self.dimness)
        }
    }

    /// A piece as it looks in this light.
    pub fn lit(&self, mut piece: Shape, point: Point) -> Shape {
        match (&mut piece.style, self.lighting(point)) {
            (ShapeStyle::Lens(lens), Some(lighting)) => {
                let strength = ease_out(lighting);
                let rim = self.lamp.rim;
                lens.glaze.rim = lens.glaze.rim.mixed(rim, strength);
                lens.backdrop = lens.backdrop.mixed(self.lamp.core, strength);
                piece
            }
            (ShapeStyle::Lens(lens), None) => {
                // Stones dim less than the wood, so that the position can still be read.
                let light = Rgba::WHITE.mixed(self.room_light(), 0.25);
                lens.glaze = lens.glaze.lit_by(light);
                lens.backdrop = lens.backdrop.lit_by(self.room_light());
                piece
            }
            (ShapeStyle::Handwriting(_), None) => piece.faded(1.0 - 0.45 * self.dimness),
            _ => piece,
        }
    }

    /// How much of its shadow a stone keeps. One that is lit from beneath has none.
    pub fn shadow_strength(&self, point: Point) -> f32 {
        1.0 - self.lighting(point).map_or(0.0, ease_out)
    }

    pub fn paint_beams(&self, canvas: &mut BoardCanvas) {
        let pitch = canvas.geometry.pitch;
        let face = canvas.geometry.face;

        for &[from, to] in &self.beams {
            let beam = if self.is_on_wood {
                // Two beams that cross must not burn the wood white.
                let share = 1.0 / (self.beams.len() as f32).sqrt();
                Shape::light(from, to, 2.6 * pitch, self.lamp.beam.faded(share))
            } else {
                Shape::line(from, to, 1.2 * pitch, self.lamp.highlighter)
            };
            canvas.add(beam.faded(self.dimness).clipped(face));
        }
    }

    pub fn paint_halos(&self, canvas: &mut BoardCanvas, stones: &[Stone]) {
        if !self.is_on_wood {
            return;
        }

        let geometry = canvas.geometry;
        for stone in stones {
            let Some(lighting) = self.lighting(stone.point) else {
                continue;
            };

            // The light flares as it comes on, and then settles.
            let flare = (PI * ease_out(lighting)).sin().max(0.0);
            let style = ShapeStyle::Halo {
                reach: (0.62 + 0.45 * flare) * geometry.pitch,
                color: self.lamp.halo.faded(0.9),
                core: self.lamp.core,
            };
            let halo = Shape::new(Rect::around(stone.centre, geometry.stone_radius()), style);
            canvas.add(halo.faded(ease_out(2.0 * lighting)).clipped(geometry.face));
        }
    }

    /// How far the stone on this point has lit up, if it is one of the winners.
    fn lighting(&self, point: Point) -> Option<f32> {
        let winner = self.winners.iter().find(|(winner, _)| *winner == point);
        winner.map(|&(_, lighting)| lighting)
    }
}
