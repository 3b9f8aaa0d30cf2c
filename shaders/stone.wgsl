// A lens-shaped disc. params: opacity, depth of the grain, and the grain's direction times its frequency.
// color: the body, color2: the highlight and its strength. Both in linear light.

const LIGHT = vec3f(-0.45, -0.56, 0.696);
// Halfway between the light and the eye.
const GLINT = vec3f(-0.244, -0.304, 0.921);
// What the board throws back on the side away from the light.
const BOUNCE = vec3f(0.80, 0.52, 0.24);

fn shade_disc(quad: Quad) -> vec3f {
    let p = from_centre(quad) / quad.frame.z;
    let r2 = min(dot(p, p), 1.0);
    // Shallow on top, and turning down quickly at the rim.
    let slope = p * (0.72 + 0.24 * r2 * r2);
    let normal = vec3f(slope, sqrt(max(1.0 - dot(slope, slope), 0.0)));

    // Growth lines are arcs around a far centre. They fade out before they are too fine for the pixels.
    let across = dot(p, quad.params.zw) + 0.9 * r2;
    let waves = abs(fract(across) - 0.5) + 0.8 * abs(fract(0.43 * across + 0.3) - 0.5) - 0.45;
    let body = quad.color.rgb * (1.0 + waves * quad.params.y * saturate(quad.frame.z / 16.0 - 0.6));

    let facing = 0.5 + 0.5 * dot(normal, LIGHT);
    let rim = (1.0 - normal.z) * (1.0 - normal.z);
    let bounce = BOUNCE * rim * saturate(dot(slope, vec2f(0.6, 0.8))) * (0.022 + 0.16 * body);

    let glint = max(dot(normal, GLINT), 0.0);
    let g4 = glint * glint * glint * glint;
    let g16 = g4 * g4 * g4 * g4;
    let sheen = 0.10 * g4 * g4 + 0.42 * g16 * g4 + 0.48 * g16 * g16 * g16 * g16;
    return body * (0.26 + 0.74 * facing * (0.35 + 0.65 * facing)) + bounce + quad.color2.rgb * quad.color2.a * sheen;
}

fn disc_alpha(quad: Quad) -> f32 {
    return quad.params.x * disc_coverage(from_centre(quad), quad.frame.z);
}

@fragment
fn lit_disc(quad: Quad) -> @location(0) vec4f {
    return vec4f(min(shade_disc(quad), vec3f(1.0)), 1.0) * disc_alpha(quad);
}

@fragment
fn lit_disc_encoded(quad: Quad) -> @location(0) vec4f {
    return vec4f(encode(min(shade_disc(quad), vec3f(1.0))), 1.0) * disc_alpha(quad);
}
