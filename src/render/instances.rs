//! Shapes as the shaders take them.

use std::ops::Range;

use super::pipelines::Shader;
use crate::scene::{Rect, Rgba, Shape, ShapeStyle};

/// A smaller middle does not repay the change of pipeline.
const MIN_INTERIOR_PIXELS: f32 = 6_000.0;

#[repr(C)]
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
pub struct Instance {
    corners: [f32; 4],
    frame: [f32; 4],
    params: [f32; 4],
    colors: [[f32; 4]; 2],
}

impl Instance {
    pub const LAYOUT: wgpu::VertexBufferLayout<'static> = wgpu::VertexBufferLayout {
        array_stride: size_of::<Instance>() as u64,
        step_mode: wgpu::VertexStepMode::Instance,
        attributes: &wgpu::vertex_attr_array![0 => Float32x4, 1 => Float32x4, 2 => Float32x4, 3 => Float32x4, 4 => Float32x4],
    };
}

/// What the numbers in a target mean.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ColorSpace {
    Linear,
    Encoded,
}

/// Neighbouring instances that one draw call covers.
pub struct Batch {
    pub shader: Shader,
    pub instances: Range<u32>,
}

/// Appends the parts of `shapes` that lie in `regions`, for a target that shows `area` of the scene.
pub fn append(
    instances: &mut Vec<Instance>,
    shapes: &[Shape],
    regions: &[Rect],
    area: Rect,
    space: ColorSpace,
) -> Vec<Batch> {
    let clip_space = |x: f32, y: f32| {
        [
            (x - area.x) / area.width * 2.0 - 1.0,
            1.0 - (y - area.y) / area.height * 2.0,
        ]
    };
    let mut batches: Vec<Batch> = Vec::new();
    for (shape, simpler) in shapes.iter().flat_map(pieces) {
        let bounds = shape.bounds().intersection(area);
        for part in regions
            .iter()
            .map(|region| region.intersection(bounds))
            .filter(|part| !part.is_empty())
        {
            let (shader, params, colors) = describe(&shape, space);
            let shader = simpler.unwrap_or(shader);
            let ([left, top], [right, bottom]) = (
                clip_space(part.x, part.y),
                clip_space(part.right(), part.bottom()),
            );
            let centre = shape.rect.centre().moved(-area.x, -area.y);
            let frame = [
                centre.x,
                centre.y,
                shape.rect.width / 2.0,
                shape.rect.height / 2.0,
            ];
            instances.push(Instance {
                corners: [left, top, right, bottom],
                frame,
                params,
                colors,
            });
            let end = instances.len() as u32;
            match batches.last_mut() {
                Some(batch) if batch.shader == shader => batch.instances.end = end,
                _ => batches.push(Batch {
                    shader,
                    instances: end - 1..end,
                }),
            }
        }
    }
    batches
}

/// Cuts a large shape into its edges and its middle, which needs no coverage and gets the simpler shader that comes with it.
fn pieces(shape: &Shape) -> impl Iterator<Item = (Shape, Option<Shader>)> {
    let Rect {
        x,
        y,
        width,
        height,
    } = shape.rect;
    let middle = match shape.style {
        ShapeStyle::LinearLayer { corner } => {
            let inset = corner.ceil().min((height / 2.0).floor());
            Some((
                Rect::new(x, y + inset, width, height - 2.0 * inset),
                Shader::LinearLayerInterior,
            ))
        }
        ShapeStyle::Box {
            corner,
            angle: 0.0,
            border,
            fill,
            ..
        } if fill.0[3] == u8::MAX => {
            let middle = shape
                .rect
                .outer_pixels()
                .grown(-corner.max(border).ceil() - 1.0);
            (!middle.is_empty() && middle.width * middle.height >= MIN_INTERIOR_PIXELS)
                .then_some((middle, Shader::Fill))
        }
        _ => None,
    };
    let edges = middle
        .into_iter()
        .flat_map(|(middle, _)| shape.bounds().without(middle));
    let last = middle.map_or((*shape, None), |(middle, shader)| {
        (shape.clipped(middle), Some(shader))
    });
    edges.map(|edge| (shape.clipped(edge), None)).chain([last])
}

/// The shader for a shape, with the parameters and colours that its header comment names.
fn describe(shape: &Shape, space: ColorSpace) -> (Shader, [f32; 4], [[f32; 4]; 2]) {
    let Rect { width, height, .. } = shape.rect;
    let fitted = |corner: f32| corner.min(width.min(height) / 2.0);
    let premultiplied = |color: Rgba| {
        let [red, green, blue, alpha] = if space == ColorSpace::Linear {
            color.linear()
        } else {
            color.encoded()
        };
        [red * alpha, green * alpha, blue * alpha, alpha]
    };
    match shape.style {
        ShapeStyle::Box {
            corner,
            angle,
            fill,
            border,
            border_color,
        } => (
            Shader::Box,
            [fitted(corner), border, angle.cos(), angle.sin()],
            [fill, border_color].map(premultiplied),
        ),
        ShapeStyle::Soft {
            corner,
            reach,
            hole,
            color,
        } => (
            Shader::Soft,
            [fitted(corner), reach.max(0.5), hole, 0.0],
            [premultiplied(color); 2],
        ),
        ShapeStyle::LitDisc {
            material,
            seed,
            opacity,
        } => {
            let shader = if space == ColorSpace::Linear {
                Shader::LitDisc
            } else {
                Shader::LitDiscEncoded
            };
            let (angle, frequency) = (seed * 2.4, 4.0 + 2.0 * (seed * 0.618).fract());
            let params = [
                opacity,
                material.grain,
                frequency * angle.cos(),
                frequency * angle.sin(),
            ];
            (
                shader,
                params,
                [material.color, material.sheen].map(Rgba::linear),
            )
        }
        ShapeStyle::Wood { light, dark } => {
            let shown = |from: f32, to: f32| ((width - from) / (to - from)).clamp(0.0, 1.0);
            (
                Shader::Wood,
                [1.0 / width, shown(100.0, 560.0), shown(400.0, 1000.0), 0.0],
                [light, dark].map(premultiplied),
            )
        }
        ShapeStyle::Gradient { from, to } => (
            Shader::Gradient,
            [0.5 / width, 0.5 / height, 0.0, 0.0],
            [from, to].map(premultiplied),
        ),
        ShapeStyle::LinearLayer { corner } => (
            Shader::LinearLayer,
            [fitted(corner), 0.0, 0.0, 0.0],
            [[0.0; 4]; 2],
        ),
    }
}
