//! Chooses the shader for each style of shape, and works out its parameters.

use super::pipelines::Shader;
use crate::scene::{Handwriting, Lens, LensShadow, PrintedDisc, Rgba, Shape, ShapeStyle};

/// Even a shadow with no blur fades over this many pixels on each side of its edge.
const MIN_BLUR_REACH: f32 = 0.5;

/// Each step of a seed turns a lens's grain by this many radians. It is the golden angle, so that
/// no two seeds give the same direction.
const GRAIN_TURN_PER_SEED: f32 = 2.4;
/// At least this many growth lines cross a lens's radius, and up to half as many again.
const MIN_GROWTH_LINES: f32 = 4.2;

/// A shape and its backdrop count as differing by at least this much in luminance, because
/// `even_alpha` divides by their difference.
const MIN_EDGE_CONTRAST: f32 = 0.05;

/// A shader and its inputs. The comments in `shaders/` say what each shader takes.
pub struct Shading {
    pub shader: Shader,
    pub params: [f32; 4],
    pub colors: [[f32; 4]; 2],
    pub edge: [f32; 4],
}

impl Shading {
    pub fn new(shape: &Shape) -> Shading {
        let max_corner = shape.rect.width.min(shape.rect.height) / 2.0;

        match shape.style {
            ShapeStyle::Box {
                corner,
                angle,
                fill,
                border,
                border_color,
            } => {
                let is_plain = corner == 0.0 && angle == 0.0 && border == 0.0 && fill.is_opaque();
                let shader = if is_plain && shape.rect == shape.rect.outer_pixels() {
                    Shader::Fill
                } else {
                    Shader::Box
                };

                let params = [corner.min(max_corner), border, angle.cos(), angle.sin()];
                Shading::colored(shader, params, [fill, border_color])
            }
            ShapeStyle::Soft {
                corner,
                reach,
                hole,
                color,
            } => {
                let params = [corner.min(max_corner), reach.max(MIN_BLUR_REACH), hole, 0.0];
                Shading::colored(Shader::Soft, params, [color; 2])
            }
            ShapeStyle::Light { arm, reach, color } => {
                Shading::colored(Shader::Light, [arm.x, arm.y, 1.0 / reach, 0.0], [color; 2])
            }
            ShapeStyle::Halo { reach, color, core } => {
                Shading::colored(Shader::Halo, [1.0 / reach, 0.0, 0.0, 0.0], [color, core])
            }
            ShapeStyle::Slab(slab) => {
                let surface = slab.surface;
                let params = [slab.corner.min(max_corner), slab.thickness, slab.bevel, 0.0];
                let tones = [surface.light, surface.dark];
                Shading::colored(Shader::SlabEdge(surface.grain), params, tones)
            }
            ShapeStyle::Lens(lens) => Shading::lens(lens, max_corner),
            ShapeStyle::LensShadow(shadow) => Shading::lens_shadow(shadow),
            ShapeStyle::PrintedDisc(disc) => Shading::printed_disc(disc),
            ShapeStyle::Handwriting(writing) => Shading::handwriting(writing),
        }
    }

    /// For the shaders that take premultiplied colours, and do not correct their edges.
    fn colored(shader: Shader, params: [f32; 4], colors: [Rgba; 2]) -> Shading {
        Shading {
            shader,
            params,
            colors: colors.map(premultiplied),
            edge: [0.0; 4],
        }
    }

    fn lens(lens: Lens, radius: f32) -> Shading {
        let glaze = lens.glaze;
        let [spacing, boldness] = variations(lens.seed);
        let lines = MIN_GROWTH_LINES * (1.25 + 0.5 * spacing);
        let (sin, cos) = (lens.seed * GRAIN_TURN_PER_SEED).sin_cos();

        // The lines fade out before they are too fine for the pixels.
        let pixels_per_line = radius / lines;
        let visibility = ((pixels_per_line - 2.2) / 2.0).clamp(0.0, 1.0);
        let depth = glaze.grain * (1.0 + 0.7 * boldness) * visibility;

        // The rim is turned away from the light.
        let rim_luminance = 0.7 * glaze.color.luminance() + 0.3 * glaze.rim.luminance();

        Shading {
            shader: Shader::Lens,
            params: [lens.opacity, depth, lines * cos, lines * sin],
            colors: [
                with_fourth(glaze.color, glaze.gloss),
                with_fourth(glaze.rim, glaze.polish),
            ],
            edge: edge(lens.backdrop.luminance(), rim_luminance),
        }
    }

    fn lens_shadow(shadow: LensShadow) -> Shading {
        let offset = shadow.offset();
        let contact = 0.62 * (1.0 - 4.0 * shadow.lift).max(0.0);

        let [red, green, blue, strength] = shadow.color.encoded();
        let taken = [red, green, blue, 1.0].map(|kept| (1.0 - kept) * strength);

        Shading {
            shader: Shader::LensShadow,
            params: [offset.x, offset.y, shadow.reach().powi(-2), contact],
            colors: [taken; 2],
            edge: [0.0; 4],
        }
    }

    fn printed_disc(disc: PrintedDisc) -> Shading {
        let outline = disc.outline.luminance();
        let fill = disc.fill.luminance();

        Shading {
            shader: Shader::PrintedDisc,
            params: [disc.opacity, disc.outline_width, outline, fill],
            colors: [[0.0; 4]; 2],
            edge: edge(disc.backdrop.luminance(), outline),
        }
    }

    fn handwriting(writing: Handwriting) -> Shading {
        let [across, down] = variations(writing.seed);
        let shader = Shader::Handwriting(writing.symbol);

        Shading::colored(
            shader,
            [across, down, writing.drawn, 0.0],
            [writing.color; 2],
        )
    }
}

fn premultiplied(color: Rgba) -> [f32; 4] {
    let [red, green, blue, alpha] = color.encoded();
    [red * alpha, green * alpha, blue * alpha, alpha]
}

/// A colour with another value in the place of its alpha.
fn with_fourth(color: Rgba, fourth: f32) -> [f32; 4] {
    let [red, green, blue, _] = color.encoded();
    [red, green, blue, fourth]
}

/// Two numbers from -0.5 to 0.5, which successive seeds spread evenly.
fn variations(seed: f32) -> [f32; 2] {
    [0.754_877_7, 0.569_840_3].map(|step| (seed * step).fract() - 0.5)
}

/// What `even_alpha` in `shaders/color.wgsl` needs, for a shape and a backdrop of these luminances.
fn edge(backdrop: f32, shape: f32) -> [f32; 4] {
    let shape = if (shape - backdrop).abs() < MIN_EDGE_CONTRAST {
        backdrop + MIN_EDGE_CONTRAST
    } else {
        shape
    };

    let scale = 1.0 / (encode(shape) - encode(backdrop));
    [backdrop, shape, scale, -encode(backdrop) * scale]
}

/// The transfer function of the sRGB standard.
fn encode(light: f32) -> f32 {
    if light <= 0.003_130_8 {
        12.92 * light
    } else {
        1.055 * light.powf(1.0 / 2.4) - 0.055
    }
}
