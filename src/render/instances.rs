//! Turns shapes into instanced quads, and groups the quads into draw calls.

use std::ops::Range;

use super::pipelines::Shader;
use super::shading::Shading;
use crate::scene::{Rect, Rgba, Shape, ShapeStyle, Slab};

/// A box's interior that is smaller than this does not repay the change of pipeline.
const MIN_INTERIOR_PIXELS: f32 = 6_000.0;

/// A quad may join one of this many earlier batches.
const BATCH_LOOK_BACK: usize = 4;

/// One quad, laid out as `Instance` in `shaders/quad.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
pub struct Instance {
    /// The left, top, right and bottom of the pixels to shade, in clip space.
    corners: [f32; 4],
    /// The shape's centre and half its size, in the target's pixels.
    frame: [f32; 4],
    params: [f32; 4],
    colors: [[f32; 4]; 2],
    edge: [f32; 4],
}

impl Instance {
    pub const LAYOUT: wgpu::VertexBufferLayout<'static> = wgpu::VertexBufferLayout {
        array_stride: size_of::<Instance>() as u64,
        step_mode: wgpu::VertexStepMode::Instance,
        attributes: &wgpu::vertex_attr_array![
            0 => Float32x4,
            1 => Float32x4,
            2 => Float32x4,
            3 => Float32x4,
            4 => Float32x4,
            5 => Float32x4,
        ],
    };
}

/// Neighbouring instances that one draw call covers.
pub struct Batch {
    pub shader: Shader,
    pub instances: Range<u32>,
}

/// Appends quads to a frame's instances.
pub struct Batcher<'a> {
    pub instances: &'a mut Vec<Instance>,
    /// Only the parts of a shape that lie in these are drawn.
    pub regions: &'a [Rect],
    pub canvas_size: [u32; 2],
}

/// The middle of a large shape. The shape covers every pixel there, so a simpler shader will do.
struct Interior {
    rect: Rect,
    shader: Shader,
}

/// The quads of a batch that is still being collected.
struct OpenBatch {
    shader: Shader,
    instances: Vec<Instance>,
    /// The pixels of each quad, and of all of them.
    rects: Vec<Rect>,
    bounds: Rect,
}

impl Batcher<'_> {
    /// Appends the quads of these shapes, and returns the draw calls for them. A `background` is
    /// drawn first, except under the largest opaque shape.
    pub fn add_shapes(&mut self, background: Option<Rgba>, shapes: &[Shape]) -> Vec<Batch> {
        let mut batches = Vec::new();

        if let Some(color) = background {
            let fill = Shape::rounded(Rect::EVERYWHERE, 0.0, color);
            for strip in fill.rect.without(largest_interior(shapes)) {
                self.add_part(&fill, strip, None, &mut batches);
            }
        }

        for shape in shapes {
            let bounds = shape.bounds();
            let Some(interior) = Interior::find(shape) else {
                self.add_part(shape, bounds, None, &mut batches);
                continue;
            };

            for edge in bounds.without(interior.rect) {
                self.add_part(shape, edge, None, &mut batches);
            }
            let middle = bounds.intersection(interior.rect);
            self.add_part(shape, middle, Some(interior.shader), &mut batches);
        }

        batches.into_iter().map(|batch| self.close(batch)).collect()
    }

    /// Adds a quad for one part of a shape, in each region that the part reaches into.
    fn add_part(
        &self,
        shape: &Shape,
        part: Rect,
        shader_override: Option<Shader>,
        batches: &mut Vec<OpenBatch>,
    ) {
        for region in self.regions {
            let rect = region.intersection(part);
            if rect.is_empty() {
                continue;
            }

            let shading = Shading::new(shape);
            let instance = Instance {
                corners: self.clip_space_corners(rect),
                frame: frame(shape.rect),
                params: shading.params,
                colors: shading.colors,
                edge: shading.edge,
            };
            add_to_batches(
                batches,
                shader_override.unwrap_or(shading.shader),
                rect,
                instance,
            );
        }
    }

    fn close(&mut self, batch: OpenBatch) -> Batch {
        let start = self.instances.len() as u32;
        self.instances.extend(batch.instances);

        Batch {
            shader: batch.shader,
            instances: start..self.instances.len() as u32,
        }
    }

    fn clip_space_corners(&self, rect: Rect) -> [f32; 4] {
        let [width, height] = self.canvas_size.map(|side| side as f32);
        let clip_x = |x: f32| x / width * 2.0 - 1.0;
        let clip_y = |y: f32| 1.0 - y / height * 2.0;

        [
            clip_x(rect.x),
            clip_y(rect.y),
            clip_x(rect.right()),
            clip_y(rect.bottom()),
        ]
    }
}

/// The largest rectangle that one shape hides completely. It is empty if there is none.
fn largest_interior(shapes: &[Shape]) -> Rect {
    shapes
        .iter()
        .filter_map(|shape| Some(Interior::find(shape)?.rect.intersection(shape.clip)))
        .filter(|rect| !rect.is_empty())
        .max_by(|one, other| one.area().total_cmp(&other.area()))
        .unwrap_or_default()
}

fn frame(rect: Rect) -> [f32; 4] {
    let centre = rect.centre();
    [centre.x, centre.y, rect.width / 2.0, rect.height / 2.0]
}

/// Adds a quad to a recent batch of its shader, unless it overlaps something that has been added
/// since. A list of stones on rims thus takes two draw calls, and not two for each stone.
fn add_to_batches(batches: &mut Vec<OpenBatch>, shader: Shader, rect: Rect, instance: Instance) {
    for batch in batches.iter_mut().rev().take(BATCH_LOOK_BACK) {
        if batch.shader == shader {
            batch.instances.push(instance);
            batch.rects.push(rect);
            batch.bounds = batch.bounds.union(rect);
            return;
        }

        if batch.bounds.overlaps(rect) && batch.rects.iter().any(|other| other.overlaps(rect)) {
            break;
        }
    }

    batches.push(OpenBatch {
        shader,
        instances: vec![instance],
        rects: vec![rect],
        bounds: rect,
    });
}

impl Interior {
    fn find(shape: &Shape) -> Option<Interior> {
        match shape.style {
            ShapeStyle::Slab(slab) => Interior::in_slab(shape.rect, slab),
            ShapeStyle::Box {
                corner,
                angle: 0.0,
                border,
                fill,
                ..
            } if fill.is_opaque() => Interior::in_box(shape.rect, corner.max(border)),
            _ => None,
        }
    }

    /// The face without its corners and its bevel.
    fn in_slab(rect: Rect, slab: Slab) -> Option<Interior> {
        let face = Rect {
            height: rect.height - slab.thickness,
            ..rect
        };

        Some(Interior {
            shader: Shader::SlabFace(slab.surface.grain),
            ..Interior::in_box(face, slab.corner.max(slab.bevel))?
        })
    }

    /// What lies clear of the corners and the border, which reach `margin` into the box.
    fn in_box(rect: Rect, margin: f32) -> Option<Interior> {
        let rect = rect.outer_pixels().grown(-margin.ceil() - 1.0);
        let is_worthwhile = !rect.is_empty() && rect.area() >= MIN_INTERIOR_PIXELS;

        is_worthwhile.then_some(Interior {
            rect,
            shader: Shader::Fill,
        })
    }
}
