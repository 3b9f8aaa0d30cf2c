//! Chooses the shader for each style of shape, and works out its parameters.

use std::ops::Range;

use super::pipelines::Shader;
use crate::scene::{Material, Rect, Rgba, Shape, ShapeStyle};

/// Even a shadow with no blur fades over this many pixels on each side of its edge.
const MIN_BLUR_REACH: f32 = 0.5;

/// Each step of a disc's seed turns its grain by this many radians. It is the golden angle, so
/// that no two seeds give the same direction.
const GRAIN_TURN_PER_SEED: f32 = 2.4;
/// Each step of a disc's seed moves this far through `GRAIN_FREQUENCIES`, and wraps around.
const GRAIN_FREQUENCY_STEP: f32 = 0.618;
/// How many growth lines cross a disc's radius.
const GRAIN_FREQUENCIES: Range<f32> = 4.0..6.0;

/// The wood's rings fade in over these widths in pixels. Narrower wood cannot show them.
const RING_FADE_WIDTHS: Range<f32> = 100.0..560.0;
/// The wood's fibres are finer still, and fade in over these widths.
const FIBRE_FADE_WIDTHS: Range<f32> = 400.0..1000.0;

/// What the numbers in a target mean.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ColorSpace {
    /// They are proportional to light.
    Linear,
    /// They are sRGB values.
    Encoded,
}

impl ColorSpace {
    fn premultiplied(self, color: Rgba) -> [f32; 4] {
        let [red, green, blue, alpha] = match self {
            ColorSpace::Linear => color.linear(),
            ColorSpace::Encoded => color.encoded(),
        };

        [red * alpha, green * alpha, blue * alpha, alpha]
    }
}

/// A shader and its inputs. The comments in `shaders/` say what each shader takes.
pub struct Shading {
    pub shader: Shader,
    pub params: [f32; 4],
    pub colors: [[f32; 4]; 2],
}

impl Shading {
    pub fn new(shape: &Shape, space: ColorSpace) -> Shading {
        let Rect { width, height, .. } = shape.rect;
        let max_corner = width.min(height) / 2.0;

        match shape.style {
            ShapeStyle::Box {
                corner,
                angle,
                fill,
                border,
                border_color,
            } => Shading {
                shader: Shader::Box,
                params: [corner.min(max_corner), border, angle.cos(), angle.sin()],
                colors: [space.premultiplied(fill), space.premultiplied(border_color)],
            },
            ShapeStyle::Soft {
                corner,
                reach,
                hole,
                color,
            } => Shading {
                shader: Shader::Soft,
                params: [corner.min(max_corner), reach.max(MIN_BLUR_REACH), hole, 0.0],
                colors: [space.premultiplied(color); 2],
            },
            ShapeStyle::LitDisc {
                material,
                seed,
                opacity,
            } => Shading::lit_disc(material, seed, opacity, space),
            ShapeStyle::Wood { light, dark } => Shading::wood(width, light, dark, space),
            ShapeStyle::Gradient { from, to } => Shading {
                shader: Shader::Gradient,
                params: [0.5 / width, 0.5 / height, 0.0, 0.0],
                colors: [space.premultiplied(from), space.premultiplied(to)],
            },
            ShapeStyle::LinearLayer { corner } => Shading {
                shader: Shader::LinearLayer,
                params: [corner.min(max_corner), 0.0, 0.0, 0.0],
                colors: [[0.0; 4]; 2],
            },
        }
    }

    fn lit_disc(material: Material, seed: f32, opacity: f32, space: ColorSpace) -> Shading {
        let shader = match space {
            ColorSpace::Linear => Shader::LitDisc,
            ColorSpace::Encoded => Shader::LitDiscEncoded,
        };

        let angle = seed * GRAIN_TURN_PER_SEED;
        let frequency = lerp(GRAIN_FREQUENCIES, (seed * GRAIN_FREQUENCY_STEP).fract());
        let grain_x = frequency * angle.cos();
        let grain_y = frequency * angle.sin();

        Shading {
            shader,
            params: [opacity, material.grain, grain_x, grain_y],
            colors: [material.color.linear(), material.sheen.linear()],
        }
    }

    fn wood(width: f32, light: Rgba, dark: Rgba, space: ColorSpace) -> Shading {
        let rings = ramp(RING_FADE_WIDTHS, width);
        let fibres = ramp(FIBRE_FADE_WIDTHS, width);

        Shading {
            shader: Shader::Wood,
            params: [1.0 / width, rings, fibres, 0.0],
            colors: [space.premultiplied(light), space.premultiplied(dark)],
        }
    }
}

fn lerp(range: Range<f32>, share: f32) -> f32 {
    range.start + (range.end - range.start) * share
}

/// Rises from 0 to 1 as `value` crosses the range.
fn ramp(range: Range<f32>, value: f32) -> f32 {
    ((value - range.start) / (range.end - range.start)).clamp(0.0, 1.0)
}
