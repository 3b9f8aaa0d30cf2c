// Marks in ink on paper.

const TAU = 6.2831853;
// A nought's stroke goes this many times around, so that its ends overlap.
const NOUGHT_TURNS = 1.09;

// params: opacity, the outline's width, and the luminances of the outline and the fill.
@fragment
fn printed_disc(quad: Quad) -> @location(0) vec4f {
    let p = from_centre(quad);
    let inner = disc_coverage(p, quad.frame.z - quad.params.y);
    let grey = encode(mix(quad.params.z, quad.params.w, inner));
    let alpha = quad.params.x * even_alpha(disc_coverage(p, quad.frame.z), quad.edge);
    return vec4f(vec3f(grey), 1.0) * alpha;
}

// How far inside a pen's stroke a position lies, in radii. The pen presses hardest early in the stroke.
fn pen(distance: f32, progress: f32) -> f32 {
    let pressure = 0.062 + 0.20 * progress * (1.0 - progress) * (1.0 - progress);
    return pressure - distance;
}

// A slightly bowed stroke, of which the share `drawn` is on the paper.
fn bowed_stroke(p: vec2f, start: vec2f, end: vec2f, bow: f32, drawn: f32) -> f32 {
    let run = end - start;
    let t = clamp(dot(p - start, run) / dot(run, run), 0.0, saturate(drawn));
    let nearest = start + t * run + bow * t * (1.0 - t) * vec2f(-run.y, run.x);
    return select(pen(distance(p, nearest), t), -1.0, drawn <= 0.0);
}

// The part of a nought's stroke that lies `turns` from its start.
fn nought_stroke(p: vec2f, turns: f32, start: f32, hand: vec2f, drawn: f32) -> f32 {
    let t = clamp(turns, 0.0, NOUGHT_TURNS * drawn);
    let radius = 0.72 - 0.09 * t + 0.06 * wave(2.0 * t + hand.x) + 0.02 * wave(3.0 * t + hand.y);
    let angle = TAU * (start - t);
    return pen(distance(p, radius * vec2f(cos(angle), sin(angle))), t / NOUGHT_TURNS);
}

fn inked(quad: Quad, depth: f32) -> vec4f {
    // A stroke keeps a width of about a pixel in the smallest cell.
    let coverage = saturate(depth * quad.frame.z + 0.5 + saturate(0.6 - 0.04 * quad.frame.z));
    return quad.color * coverage * (0.94 + 0.10 * speckle(quad.pixel.xy));
}

// params: two numbers from -0.5 to 0.5 that vary the hand, and the share that is drawn. color is premultiplied.
@fragment
fn handwritten_cross(quad: Quad) -> @location(0) vec4f {
    let p = from_centre(quad) / quad.frame.z;
    let hand = 0.22 * quad.params.xy;
    let drawn = 2.0 * quad.params.z;

    let first = bowed_stroke(p, vec2f(-0.58, -0.62) + hand, vec2f(0.62, 0.60) - hand.yx, 0.10 + hand.x, drawn);
    let second = bowed_stroke(p, vec2f(0.60, -0.62) + hand.yx, vec2f(-0.60, 0.64) + hand, 0.08 - hand.y, drawn - 1.0);
    return inked(quad, max(first, second));
}

@fragment
fn handwritten_nought(quad: Quad) -> @location(0) vec4f {
    let p = from_centre(quad) / quad.frame.z;
    let hand = quad.params.xy;
    let start = -0.2 + 0.2 * hand.x;
    let turns = fract(start - atan2(p.y, p.x + 1e-6) / TAU);

    var depth = -1.0;
    for (var lap = -1.0; lap <= 1.0; lap += 1.0) {
        depth = max(depth, nought_stroke(p, turns + lap, start, hand, quad.params.z));
    }
    return inked(quad, depth);
}
