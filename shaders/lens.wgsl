// A lens-shaped disc under a window at the upper left, and its shadows.
// The chains of steps are kept short: a software adapter waits for each step, but does independent ones at once.

// The side on which light gathers after it has passed through the lens.
const FAR_SIDE = vec2f(0.6, 0.8);

// The growth lines of shell, from 0 to 1. `grain` is their direction times their number.
fn growth_lines(p: vec2f, grain: vec2f) -> f32 {
    let across = dot(p, grain);
    let along = p.x * grain.y - p.y * grain.x;
    let age = 1.25 * across + (0.045 * along) * along + 0.06 * across * across;
    let line = 2.0 * abs(fract(age) - 0.5);
    let vigour = 0.35 + 1.7 * abs(fract(0.23 * age) - 0.5);
    return (line * line) * vigour;
}

// The reflection of the window: a rounded box that bends with the lens, and that a rough surface blurs.
fn window(p: vec2f, r2: f32, polish: f32) -> f32 {
    let across = dot(p, vec2f(0.78, -0.62));
    let across2 = across * across;
    let towards = dot(p, FAR_SIDE) + 0.54 - 0.62 * across2;
    let towards2 = towards * towards;

    let size = across2 * across2 + (15.0 * towards2) * towards2;
    let pane = saturate(1.35 - 120.0 * size);
    let near = saturate(1.0 - 2.3 * across2 - 6.5 * towards2);
    let haze = saturate(0.74 - 0.46 * r2 - 0.66 * dot(p, FAR_SIDE));

    // The sky is brighter at the top of the window.
    let sharpness = polish * polish;
    let sharp = (pane * pane) * (sharpness * (0.72 - 1.3 * towards));
    let blurred = (near * near) * (near * (0.78 - 0.75 * sharpness));
    return sharp + blurred + (haze * haze) * (0.40 - 0.16 * sharpness);
}

// params: opacity, depth of the grain, and the grain's direction times the number of its lines.
// color: the body and the window's brightness. color2: what shows in the rim, and the polish.
@fragment
fn lens(quad: Quad) -> @location(0) vec4f {
    let offset = from_centre(quad);
    let p = offset * quad.per_radius;
    let polish = quad.color2.a;

    // The surface is nearly flat until the last tenth of the radius, where it turns down.
    let r2 = saturate(dot(p, p));
    let r4 = r2 * r2;
    let turned = r4 * r4;
    let away = dot(p, FAR_SIDE);
    let shade = (0.035 + 0.05 * r2 + 0.075 * away) + turned * (0.10 + 0.085 * away);
    let lines = quad.params.y * growth_lines(p, quad.params.zw);

    let far = saturate(1.45 * away - 0.45);
    let gathered = (far * far) * (0.36 + 0.8 * polish * polish * (1.0 - turned));
    let rim = 0.22 * turned + gathered;

    // The board lights a stone's shade, which makes it warm. Pale stones show less of that in their rims.
    let shaded = quad.color.rgb * (1.0 - (shade + 0.5 * lines) * vec3f(0.86, 1.0, 1.3));
    let rim_color = quad.color2.rgb * (1.15 - quad.color.rgb);
    let matte = speckle(quad.pixel.xy) * (0.018 - 0.014 * polish);
    let glint = quad.color.a * window(p, r2, polish);
    let body = shaded + (rim_color * rim + matte);

    let alpha = quad.params.x * even_alpha(disc_coverage(offset, quad.frame.z), quad.edge);
    return vec4f(saturate(body + glint * vec3f(0.92, 0.96, 1.0)), 1.0) * alpha;
}

// A tight shadow where the lens touches, and a wide one that it casts. It is multiplied into the canvas.
// params: the cast shadow's offset in radii, one over its squared reach, and the strength of the tight one.
// color: how much the deepest shadow takes of each channel. `scene/lens.rs` knows how far both reach.
@fragment
fn lens_shadow(quad: Quad) -> @location(0) vec4f {
    let p = from_centre(quad) * quad.per_radius;

    let from_cast = p - quad.params.xy;
    let depth = saturate(1.3 - dot(from_cast, from_cast) * (1.3 * quad.params.z));
    let from_contact = p - vec2f(0.025, 0.055);
    let contact = saturate(3.2 - 2.6 * dot(from_contact, from_contact));

    let cast_shadow = (depth * depth) * (2.1 - 1.38 * depth);
    let shade = cast_shadow + (contact * contact) * (0.75 * quad.params.w);
    return vec4f(1.0 - quad.color.rgb * shade, 1.0);
}
