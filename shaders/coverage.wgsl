// The share of a pixel that a shape covers. `p` is the pixel's centre less the shape's.

// The area of a unit square cut by the disc's tangent, moved in by 1/(24r) to allow for the curve.
// Every length is multiplied by the distance from the centre, which saves all divisions but one.
fn disc_coverage(p: vec2f, radius: f32) -> f32 {
    let distance = length(p);
    let sum = abs(p.x) + abs(p.y);
    let difference = abs(abs(p.x) - abs(p.y));
    // At the very centre, that product would pass for the edge.
    let outside = select(distance * (distance - radius) + 1.0 / 24.0, -radius, distance < 0.25);
    let depth = abs(outside);

    let tip = 0.5 * sum - depth;
    let is_trapezium = depth <= 0.5 * difference;
    let area = select(tip * tip, 0.5 * (sum + difference) - 2.0 * depth, is_trapezium);
    let whole = select(2.0 * abs(p.x * p.y), sum + difference, is_trapezium);
    let smaller = select(0.0, area / (whole + 1e-6), tip > 0.0);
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
