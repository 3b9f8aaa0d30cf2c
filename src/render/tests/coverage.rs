//! The edge of a disc covers each pixel by the area that they really share.
//!
//! Black discs are drawn on white. A stone's pixel must then lack that share of the light. A flat
//! disc is blended in sRGB like text, so its pixel must lack that share of its value.

use wgpu::TextureFormat;

use super::{both_backends, scene_of};
use crate::render::pipelines::{Pipelines, SHADER_SOURCE};
use crate::render::{Gpu, RenderTarget, Renderer};
use crate::scene::{Glaze, Lens, Pos, PrintedDisc, Rect, Rgba, Scene, Shape, ShapeStyle};
use crate::text::TextSystem;

const RADII: [f32; 9] = [4.0, 4.7, 6.3, 8.0, 11.5, 16.0, 23.6, 40.25, 64.0];

/// Discs are drawn at this many sub-pixel offsets along each axis.
const OFFSETS: u32 = 8;
/// The grid's columns hold stones, then printed discs, and then flat discs.
const COLUMNS: u32 = 3 * OFFSETS;

/// Near white, one 8-bit step is more than the error that is allowed.
const FORMAT: TextureFormat = TextureFormat::Rgba16Float;

const STONE: ShapeStyle = ShapeStyle::Lens(Lens {
    glaze: Glaze {
        color: Rgba::BLACK,
        rim: Rgba::BLACK,
        gloss: 0.0,
        polish: 1.0,
        grain: 0.1,
    },
    seed: 1.0,
    opacity: 1.0,
    backdrop: Rgba::WHITE,
});

const PRINTED: ShapeStyle = ShapeStyle::PrintedDisc(PrintedDisc {
    fill: Rgba::BLACK,
    outline: Rgba::BLACK,
    outline_width: 1.0,
    opacity: 1.0,
    backdrop: Rgba::WHITE,
});

#[test]
fn discs_cover_each_pixel_by_its_true_area() {
    for gpu in both_backends() {
        let mut renderer = Renderer::with_pipelines(&gpu, Pipelines::new(&gpu), FORMAT);
        let adapter = gpu.describe();

        for radius in RADII {
            let error = worst_error(&gpu, &mut renderer, radius);
            assert!(
                error <= allowed_error(radius),
                "radius {radius} on {adapter} is off by {error}"
            );
        }
    }
}

#[test]
fn the_same_check_rejects_a_smoothstep_edge() {
    let exact = "return select(1.0 - smaller, smaller, outside > 0.0);";
    let smoothstep =
        "return 1.0 - smoothstep(-fwidth(distance), fwidth(distance), distance - radius);";
    assert!(SHADER_SOURCE.contains(exact));

    let gpu = Gpu::headless().unwrap();
    let pipelines = Pipelines::from_source(&gpu, &SHADER_SOURCE.replace(exact, smoothstep));
    let mut renderer = Renderer::with_pipelines(&gpu, pipelines, FORMAT);

    for radius in RADII {
        let error = worst_error(&gpu, &mut renderer, radius);
        assert!(error > allowed_error(radius), "radius {radius}");
    }
}

/// A grid of equal discs, each at a different sub-pixel offset in its cell.
struct DiscGrid {
    radius: f32,
    cell_size: u32,
}

impl DiscGrid {
    fn new(radius: f32) -> DiscGrid {
        let cell_size = (2.0 * radius).ceil() as u32 + 4;
        DiscGrid { radius, cell_size }
    }

    fn width(&self) -> u32 {
        COLUMNS * self.cell_size
    }

    fn centre(&self, column: u32, row: u32) -> Pos {
        Pos::new(self.centre_along_axis(column), self.centre_along_axis(row))
    }

    fn centre_along_axis(&self, index: u32) -> f32 {
        let middle = index * self.cell_size + self.cell_size / 2;
        let offset = (index % OFFSETS) as f32 / OFFSETS as f32;
        middle as f32 + offset
    }

    fn scene(&self) -> Scene {
        let mut shapes = Vec::new();
        for column in 0..COLUMNS {
            for row in 0..OFFSETS {
                let centre = self.centre(column, row);
                let rect = Rect::around(centre, self.radius);
                shapes.push(match column / OFFSETS {
                    0 => Shape::new(rect, STONE),
                    1 => Shape::new(rect, PRINTED),
                    _ => Shape::disc(centre, self.radius, Rgba::BLACK),
                });
            }
        }

        scene_of([self.width(), OFFSETS * self.cell_size], shapes)
    }

    /// The exact area that the pixel at (x, y) shares with the disc in its cell.
    fn true_coverage(&self, x: u32, y: u32) -> f64 {
        let centre = self.centre(x / self.cell_size, y / self.cell_size);
        let left = f64::from(x) - f64::from(centre.x);
        let top = f64::from(y) - f64::from(centre.y);
        let area_to = |x, y| disc_area_to(x, y, self.radius.into());

        area_to(left + 1.0, top + 1.0) - area_to(left, top + 1.0) - area_to(left + 1.0, top)
            + area_to(left, top)
    }
}

fn allowed_error(radius: f32) -> f64 {
    0.06 / f64::from(radius) + 0.002
}

/// Draws a grid of discs, and returns the largest error in any pixel's coverage.
fn worst_error(gpu: &Gpu, renderer: &mut Renderer, radius: f32) -> f64 {
    let grid = DiscGrid::new(radius);
    let scene = grid.scene();
    let target = RenderTarget::new(gpu, scene.size, FORMAT);
    renderer
        .draw(scene, &mut TextSystem::new(), &target)
        .unwrap();
    let texels = target.read(gpu).unwrap();

    let errors = texels.chunks(8).zip(0..).map(|(texel, index)| {
        let (x, y) = (index % grid.width(), index / grid.width());
        let green = half_to_f64(u16::from_le_bytes([texel[2], texel[3]]));
        let is_flat = x / grid.cell_size >= 2 * OFFSETS;
        let uncovered = if is_flat { green } else { to_linear(green) };

        (1.0 - uncovered - grid.true_coverage(x, y)).abs()
    });
    errors.max_by(f64::total_cmp).unwrap()
}

/// The signed area that a disc about the origin shares with the rectangle from there to (x, y).
fn disc_area_to(x: f64, y: f64, radius: f64) -> f64 {
    let width = x.abs().min(radius);
    let height = y.abs().min(radius);

    // The rectangle's edge bounds the area until it meets the circle, and the arc does from there.
    let crossing = width.min((radius * radius - height * height).sqrt());
    let area = height * crossing + area_under_arc(width, radius) - area_under_arc(crossing, radius);

    x.signum() * y.signum() * area
}

/// The area under the upper half of a circle about the origin, from 0 to `x`.
fn area_under_arc(x: f64, radius: f64) -> f64 {
    let height = (radius * radius - x * x).max(0.0).sqrt();
    (x * height + radius * radius * (x / radius).asin()) / 2.0
}

fn to_linear(value: f64) -> f64 {
    if value <= 0.04045 {
        value / 12.92
    } else {
        ((value + 0.055) / 1.055).powf(2.4)
    }
}

/// Decodes a finite 16-bit float.
fn half_to_f64(bits: u16) -> f64 {
    let sign = if bits >> 15 == 1 { -1.0 } else { 1.0 };
    let exponent = i32::from((bits >> 10) & 0x1f);
    let fraction = f64::from(bits & 0x3ff) / 1024.0;

    if exponent == 0 {
        sign * fraction * 2f64.powi(-14)
    } else {
        sign * (1.0 + fraction) * 2f64.powi(exponent - 15)
    }
}
