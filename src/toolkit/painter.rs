//! Collects the shapes and texts of one layer of a scene.

use super::animation::Animations;
use super::input_state::InputState;
use super::label::Align;
use super::semantics::Id;
use super::theme::Theme;
use crate::scene::{Layer, PlacedText, Rect, Rgba, Shape, Text};
use crate::text::TextSystem;

/// The keys of the toolkit's own animations.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum AnimationKey {
    Hover(Id),
    Press(Id),
    Chosen(Id),
    Dialog,
    Toast,
    Tooltip(Id),
    Busy,
}

pub struct Painter<'a> {
    pub theme: &'a Theme,
    /// Pixels per design unit.
    pub scale: f32,
    pub input_state: InputState,
    pub animations: &'a mut Animations<AnimationKey>,
    pub text: &'a mut TextSystem,
    /// What has been painted since the last [`Painter::finish_layer`].
    pub layer: Layer,
}

impl Painter<'_> {
    pub fn add(&mut self, shape: Shape) {
        self.layer.shapes.push(shape);
    }

    /// Adds the shadow of `rect`, which floats `elevation` design units high. The part that `rect`
    /// hides is left out, which spares a software adapter most of the pixels.
    pub fn drop_shadow(&mut self, rect: Rect, corner: f32, elevation: f32) {
        let blur = elevation * self.scale;
        let shadow = Shape::shadow(rect.moved(0.0, 0.7 * blur), corner, blur, self.theme.shadow);
        let hidden = rect.grown(-(corner / 2.0).ceil());

        for strip in shadow.bounds().without(hidden) {
            self.add(shadow.clipped(strip));
        }
    }

    /// Writes a text halfway down `room`.
    pub fn write(&mut self, text: Text, room: Rect, align: Align, clip: Rect, color: Rgba) {
        let [width, height] = self.text.measure(&text);
        let x = match align {
            Align::Left => room.x,
            Align::Centre => room.x + (room.width - width) / 2.0,
            Align::Right => room.x + (room.width - width),
        };
        let y = room.y + (room.height - height) / 2.0;

        let rect = Rect::new(x.round(), y.round(), width, height);
        if rect.overlaps(clip) {
            self.layer.texts.push(PlacedText {
                text,
                rect,
                clip,
                color,
            });
        }
    }

    /// Returns what has been painted, and starts a new layer on top of it.
    pub fn finish_layer(&mut self) -> Layer {
        std::mem::take(&mut self.layer)
    }

    /// Converts design units to whole pixels, of which there is at least one.
    pub fn pixels(&self, units: f32) -> f32 {
        (units * self.scale).round().max(1.0)
    }
}
