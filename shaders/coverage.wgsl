// The share of a pixel that a shape covers. `p` is the pixel's centre less the shape's.

// The area of a unit square cut by the disc's tangent, moved in by 1/(24r) to allow for the curve.
fn disc_coverage(p: vec2f, radius: f32) -> f32 {
    let distance = length(p);
    let normal = abs(p) / max(distance, 1e-6);
    let a = max(normal.x, normal.y);
    let b = min(normal.x, normal.y);
    let outside = distance - radius + 1.0 / (24.0 * max(radius, 0.1));
    let depth = abs(outside);
    let tip = max(0.5 * (a + b) - depth, 0.0);
    let triangle = tip * tip / max(2.0 * a * b, 1e-6);
    let trapezium = 0.5 - depth / max(a, 1e-6);
    let smaller = select(triangle, trapezium, depth <= 0.5 * (a - b));
    return select(1.0 - smaller, smaller, outside > 0.0);
}

fn box_coverage(p: vec2f, half_size: vec2f, corner: f32) -> f32 {
    let spans = saturate(p + half_size + 0.5) - saturate(p - half_size + 0.5);
    let in_corner = abs(p) - half_size + corner;
    let rounded = corner > 0.25 && min(in_corner.x, in_corner.y) >= 0.0;
    return select(spans.x * spans.y, disc_coverage(in_corner, corner), rounded);
}

// How far `p` lies outside a rounded box. It is negative inside.
fn box_distance(p: vec2f, half_size: vec2f, corner: f32) -> f32 {
    let q = abs(p) - half_size + corner;
    return length(max(q, vec2f(0.0))) + min(max(q.x, q.y), 0.0) - corner;
}
