//! Finds the pixels that later shapes will hide, so that a software adapter need not shade them.

use std::f32::consts::FRAC_1_SQRT_2;

use crate::scene::{Rect, Shape, ShapeStyle};

/// A software adapter shades blocks of this many pixels a side, so it saves only on whole ones.
const BLOCK: f32 = 4.0;
/// A smaller hole costs more in quads than it saves in pixels.
const MIN_HOLE_PIXELS: f32 = 400.0;

/// A rectangle of whole pixels that the shape covers completely, if it has one worth knowing.
pub fn opaque_core(shape: &Shape) -> Option<Rect> {
    let rect = shape.rect;

    let core = match shape.style {
        ShapeStyle::Slab(slab) => rect.grown(-slab.corner),
        ShapeStyle::Lens(lens) if lens.opacity == 1.0 => {
            let half_side = FRAC_1_SQRT_2 * (rect.width / 2.0 - 0.5);
            Rect::around(rect.centre(), half_side)
        }
        ShapeStyle::Box {
            corner,
            angle: 0.0,
            fill,
            border,
            ..
        } if fill.is_opaque() => rect.grown(-corner.max(border)),
        _ => return None,
    };

    let core = inner_blocks(core.intersection(shape.clip));
    (core.area() >= MIN_HOLE_PIXELS).then_some(core)
}

/// Cuts the holes out of a rectangle, and returns the rest as rectangles that do not overlap.
pub fn without_holes(rect: Rect, holes: &[Rect]) -> Vec<Rect> {
    let mut holes: Vec<Rect> = holes
        .iter()
        .map(|hole| hole.intersection(rect))
        .filter(|hole| !hole.is_empty())
        .collect();
    holes.sort_by(|one, other| one.x.total_cmp(&other.x));

    // Between two of these heights, no hole begins or ends.
    let mut edges = vec![rect.y, rect.bottom()];
    edges.extend(holes.iter().flat_map(|hole| [hole.y, hole.bottom()]));
    edges.sort_by(f32::total_cmp);
    edges.dedup();

    let mut parts = Vec::new();
    for band in edges.windows(2) {
        let (top, bottom) = (band[0], band[1]);

        let mut left = rect.x;
        for hole in holes
            .iter()
            .filter(|hole| hole.y <= top && bottom <= hole.bottom())
        {
            parts.push(Rect::from_edges(left, top, hole.x, bottom));
            left = left.max(hole.right());
        }
        parts.push(Rect::from_edges(left, top, rect.right(), bottom));
    }

    parts.retain(|part| !part.is_empty());
    parts
}

fn inner_blocks(rect: Rect) -> Rect {
    let up = |edge: f32| (edge / BLOCK).ceil() * BLOCK;
    let down = |edge: f32| (edge / BLOCK).floor() * BLOCK;

    Rect::from_edges(
        up(rect.x),
        up(rect.y),
        down(rect.right()),
        down(rect.bottom()),
    )
}

#[cfg(test)]
mod tests {
    use rand::prelude::*;

    use super::*;
    use crate::scene::Pos;

    #[test]
    fn each_pixel_is_in_a_hole_or_in_exactly_one_part() {
        let mut rng = SmallRng::seed_from_u64(1);
        let mut random_rect = || {
            let [x, y, width, height] = [(); 4].map(|()| f32::from(rng.random_range(0..16u8)));
            Rect::new(x, y, width, height)
        };

        for _ in 0..200 {
            let rect = random_rect();
            let holes = [(); 4].map(|()| random_rect());
            let parts = without_holes(rect, &holes);

            for index in 0..32u16 * 32 {
                let pixel = Pos::new(f32::from(index % 32), f32::from(index / 32));
                let is_left =
                    rect.contains(pixel) && !holes.iter().any(|hole| hole.contains(pixel));
                let count = parts.iter().filter(|part| part.contains(pixel)).count();
                assert_eq!(count, usize::from(is_left));
            }
        }
    }
}
