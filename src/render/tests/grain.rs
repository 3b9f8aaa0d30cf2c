//! A slab's grain does not shimmer while it is resized.
//!
//! Shimmer is detail that is too fine for the pixels, and so falls on them differently at each
//! size. Without it, the same place on the slab is as bright at one size as at the next.

use super::scene_of;
use crate::render::pipelines::{Pipelines, SHADER_SOURCE};
use crate::render::{CANVAS_FORMAT, Gpu, Renderer};
use crate::scene::{Grain, Rect, Rgba, Shape, ShapeStyle, Slab, Surface};
use crate::text::TextSystem;

/// Each width is compared with the next, which is one pixel more.
const WIDTHS: [u32; 4] = [130, 250, 344, 500];
/// The pictures are compared as this many columns, each of which is a few pixels wide.
const COLUMNS: u32 = 60;
/// The most that a column's brightness may change, in 8-bit steps.
const MAX_CHANGE: f32 = 3.0;

#[test]
fn the_grain_keeps_still_from_one_size_to_the_next() {
    let mut renderer = Renderer::new(&Gpu::headless().unwrap());

    for grain in [Grain::Kaya, Grain::Walnut, Grain::Bamboo, Grain::Paper] {
        let change = largest_change(&mut renderer, grain);
        assert!(change <= MAX_CHANGE, "{grain:?} changes by {change}");
    }
}

#[test]
fn the_same_check_rejects_rings_that_are_never_faded() {
    let fading = "return saturate(0.26 * period - 0.68);";
    let softening = "0.8 * pixels_per_year";
    assert!(SHADER_SOURCE.contains(fading) && SHADER_SOURCE.contains(softening));
    let source = SHADER_SOURCE
        .replace(fading, "return 1.0;")
        .replace(softening, "16.0");

    let gpu = Gpu::headless().unwrap();
    let pipelines = Pipelines::from_source(&gpu, &source);
    let mut renderer = Renderer::with_pipelines(&gpu, pipelines, CANVAS_FORMAT);

    assert!(largest_change(&mut renderer, Grain::Kaya) > MAX_CHANGE);
}

fn largest_change(renderer: &mut Renderer, grain: Grain) -> f32 {
    let mut largest = 0.0f32;

    for width in WIDTHS {
        let before = columns(renderer, grain, width);
        let after = columns(renderer, grain, width + 1);

        // The outermost columns hold the bevel.
        for column in 1..COLUMNS as usize - 1 {
            largest = largest.max((before[column] - after[column]).abs());
        }
    }

    largest
}

/// The mean green of each column, in a band across the middle of a slab.
fn columns(renderer: &mut Renderer, grain: Grain, width: u32) -> Vec<f32> {
    let slab = Slab {
        surface: Surface {
            grain,
            light: Rgba::hex(0xf0d090),
            dark: Rgba::hex(0xc08840),
        },
        corner: 0.0,
        thickness: 0.0,
        bevel: 1.0,
    };
    let rect = Rect::new(0.0, 0.0, width as f32, width as f32);
    let scene = scene_of([width; 2], vec![Shape::new(rect, ShapeStyle::Slab(slab))]);
    let pixels = renderer.snapshot(scene, &mut TextSystem::new()).unwrap();

    let rows = width / 2 - 4..width / 2 + 4;
    let green = |x: u32| {
        let values = rows
            .clone()
            .map(|y| f32::from(pixels[4 * (y * width + x) as usize + 1]));
        values.sum::<f32>() / rows.len() as f32
    };

    // A pixel counts for a column by how near it is to that column's middle.
    let column_width = width as f32 / COLUMNS as f32;
    let column = |index: u32| {
        let middle = (index as f32 + 0.5) * column_width;
        let weight = |x: u32| (1.0 - (x as f32 + 0.5 - middle).abs() / column_width).max(0.0);

        let total: f32 = (0..width).map(|x| weight(x) * green(x)).sum();
        total / (0..width).map(weight).sum::<f32>()
    };
    (0..COLUMNS).map(column).collect()
}
