// Quarter-sawn wood. params: one over the width, and how much of the rings and of the fibres the pixels can show.
// color: early wood, color2: late wood. Both in linear light.

fn scatter(n: vec4f) -> vec4f {
    let a = fract(n * 0.1031);
    let b = a * (a + 33.33);
    return fract(b * (b + b));
}

fn ease(t: vec2f) -> vec2f {
    return t * t * (3.0 - 2.0 * t);
}

// Value noise from -0.5 to 0.5.
fn noise(p: vec2f) -> f32 {
    let cell = floor(p);
    let t = ease(p - cell);
    let corners = scatter(cell.x + 131.0 * cell.y + vec4f(0.0, 1.0, 131.0, 132.0));
    let rows = mix(corners.xz, corners.yw, t.x);
    return mix(rows.x, rows.y, t.y) - 0.5;
}

@fragment
fn wood(quad: Quad) -> @location(0) vec4f {
    let p = from_centre(quad) * quad.params.x;
    // The grain runs down the board and wanders a little.
    let x = p.x + 0.020 * noise(p * vec2f(3.1, 1.5) + vec2f(7.3, 2.6)) + 0.012 * p.y * (p.y + 2.0 * p.x);
    let figure = noise(vec2f(x * 13.0 + 20.0, p.y * 0.7 + 4.5));

    // A year's ring darkens slowly and ends sharply. Good years are wide, and each has its own depth.
    let years = x * 74.0 + 2.4 * figure + 60.0;
    let season = fract(years);
    let year = scatter(floor(years) * 7.0 + vec4f(3.0, 11.0, 0.0, 0.0));
    let late = season * season * saturate((1.0 - season) * 4.0);
    let ring = late * (0.25 + year.x * year.x) * (1.0 + 1.2 * (year.y - 0.5) * p.y);

    let fibres = noise(vec2f(x * 520.0 + 400.0, p.y * 17.0 + 9.0 * figure + 20.0));
    let darkness = 0.24 + 0.26 * figure + (0.72 * ring - 0.12) * quad.params.y + 0.20 * fibres * quad.params.z;
    let light = 1.0 - 0.13 * (p.x + 1.2 * p.y) - 0.16 * dot(p, p);
    return vec4f(mix(quad.color.rgb, quad.color2.rgb, darkness) * light, 1.0);
}
