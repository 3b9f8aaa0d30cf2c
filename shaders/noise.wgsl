// Cheap irregularity. A software adapter computes `sin` slowly, so nothing here uses it.

// Rises from 0 to 1 with no slope at either end.
fn ease(t: f32) -> f32 {
    let x = saturate(t);
    return x * x * (3.0 - 2.0 * x);
}

// Close to a cosine, with a period of 1 and a range from -0.5 to 0.5.
fn wave(x: f32) -> f32 {
    let t = abs(2.0 * fract(x) - 1.0);
    return t * t * (3.0 - 2.0 * t) - 0.5;
}

// The same with corners, and a range from -0.25 to 0.25.
fn zigzag(x: f32) -> f32 {
    return abs(fract(x) - 0.5) - 0.25;
}

// A number from 0 to 1 for each whole number up to a few thousand.
fn quick_scatter(n: f32) -> f32 {
    return fract(n * (n * 0.1372583));
}

// A number from 0 to 1 for each whole number.
fn scatter(n: f32) -> f32 {
    let a = fract(n * 0.1031);
    let b = a * (a + 33.33);
    return fract(b * (b + b));
}

// Value noise from -0.5 to 0.5.
fn noise(p: vec2f) -> f32 {
    let cell = floor(p);
    let n = cell.x + 131.0 * cell.y;
    let across = ease(p.x - cell.x);
    let upper = mix(scatter(n), scatter(n + 1.0), across);
    let lower = mix(scatter(n + 131.0), scatter(n + 132.0), across);
    return mix(upper, lower, ease(p.y - cell.y)) - 0.5;
}
