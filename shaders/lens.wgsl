// A lens-shaped disc under a window at the upper left, and its shadows.
// The light is added up in squared sRGB, which is close to linear and takes only a root to leave.

const TO_WINDOW = vec3f(-0.38, -0.50, 0.78);
// The side on which light gathers after it has passed through the lens.
const FAR_SIDE = vec2f(0.6, 0.8);

// The growth lines of shell, from 0 to 1. `grain` is their direction times their number.
fn growth_lines(p: vec2f, grain: vec2f) -> f32 {
    let across = dot(p, grain);
    let along = p.x * grain.y - p.y * grain.x;
    let age = across + 0.036 * along * along;
    let line = wave(age + 0.9 * abs(fract(0.23 * age + grain.x) - 0.5)) + 0.5;
    return line * line;
}

// The reflection of the window: a rounded box, which a rough surface blurs.
fn window(slope: vec2f, height: f32, polish: f32) -> f32 {
    let mirrored = 2.0 * height * slope + vec2f(0.44, 0.56);
    let u = dot(mirrored, vec2f(0.78, -0.62));
    let v = dot(mirrored, vec2f(0.62, 0.78));

    let box = vec2f(u * u, 2.9 * v * v);
    let size = sqrt(sqrt(dot(box, box)));
    let pane = ease(0.5 + (0.33 - size) * (1.35 + 9.0 * polish * polish));
    let haze = saturate(1.0 - 0.62 * (u * u + v * v));

    // The sky is brighter at the top of the window.
    return pane * (0.9 - 1.1 * v * polish) + 0.24 * haze * haze * haze * (1.0 - 0.7 * polish);
}

// params: opacity, depth of the grain, and the grain's direction times the number of its lines.
// color: the body and the window's brightness. color2: what shows in the rim, and the polish.
@fragment
fn lens(quad: Quad) -> @location(0) vec4f {
    let offset = from_centre(quad);
    let p = offset / quad.frame.z;
    let polish = quad.color2.a;

    // The slope stays low until the last tenth of the radius.
    let r2 = min(dot(p, p), 1.0);
    let r4 = r2 * r2;
    let slope = p * (0.58 + 0.40 * r4 * r4);
    let height = sqrt(max(1.0 - dot(slope, slope), 0.03));

    let lines = quad.params.y * growth_lines(p, quad.params.zw);
    let body = quad.color.rgb * (1.0 - lines * vec3f(0.8, 1.0, 1.5));
    let diffuse = 0.66 + 0.385 * dot(vec3f(slope, height), TO_WINDOW);

    let grazing = (1.0 - height) * (1.0 - height);
    let far = saturate(1.4 * dot(p, FAR_SIDE) - 0.4);
    let gathered = far * far * (0.14 + 1.5 * polish * polish * (1.0 - r4 * r4));
    let rim = quad.color2.rgb * (0.42 * grazing + gathered);

    let light = body * diffuse + rim + quad.color.a * window(slope, height, polish) * vec3f(0.90, 0.95, 1.0);
    let matte = speckle(quad.pixel.xy) * (0.016 - 0.012 * polish);
    let alpha = quad.params.x * even_alpha(disc_coverage(offset, quad.frame.z), quad.edge);
    return vec4f(min(sqrt(light) + matte, vec3f(1.0)), 1.0) * alpha;
}

// A tight shadow where the lens touches, and a wide one that it casts. It is multiplied into the canvas.
// params: the cast shadow's offset in radii, one over its squared reach, and the strength of the tight one.
// color: how much the deepest shadow takes of each channel. `scene/lens.rs` knows how far both reach.
@fragment
fn lens_shadow(quad: Quad) -> @location(0) vec4f {
    let p = from_centre(quad) / quad.frame.z;

    let from_cast = p - quad.params.xy;
    let cast_shadow = ease(1.35 * (1.0 - dot(from_cast, from_cast) * quad.params.z));
    let from_contact = p - vec2f(0.025, 0.05);
    let contact = saturate(2.6 - 2.15 * dot(from_contact, from_contact));

    let lit = (1.0 - 0.66 * cast_shadow) * (1.0 - quad.params.w * contact * contact);
    return vec4f(1.0 - quad.color.rgb * (1.0 - lit), 1.0);
}
