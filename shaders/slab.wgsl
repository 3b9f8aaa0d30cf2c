// A slab that is seen from above and a little from the front.
// params: corner radius, thickness, and the width of the bevel. color and color2: its lightest and darkest tones.

// Which grain a pipeline draws, in the order of `Grain` in `scene/slab.rs`. The others are compiled out.
override GRAIN: u32 = 0u;

fn slab_color(quad: Quad, offset: vec2f) -> vec3f {
    let width = 2.0 * quad.frame.z;
    let p = offset * (0.5 * quad.per_radius);

    var darkness: f32;
    var lamp = 1.0;
    switch GRAIN {
        case 0u: { darkness = kaya(p, quad.pixel.xy, width); }
        case 1u: { darkness = walnut(p, quad.pixel.xy, width); }
        case 2u: { darkness = bamboo(p, quad.pixel.xy, width); }
        default: {
            darkness = paper(p, quad.pixel.xy);
            lamp = 0.3;
        }
    }

    // The lamp hangs over the upper left, and its light falls off towards the far corner.
    let from_lamp = p + vec2f(0.16, 0.20);
    let fall_off = lamp * dot(from_lamp, from_lamp);
    let step = quad.color2.rgb - quad.color.rgb;
    let lightest = quad.color.rgb + fall_off * (0.16 * step - 0.075);
    return lightest + step * darkness;
}

// The middle of the face, where every pixel is covered whole.
@fragment
fn slab_face(quad: Quad) -> @location(0) vec4f {
    return vec4f(slab_color(quad, from_centre(quad)), 1.0);
}

@fragment
fn slab_edge(quad: Quad) -> @location(0) vec4f {
    let offset = from_centre(quad);
    let corner = quad.params.x;
    let thickness = quad.params.y;
    let on_face = offset + vec2f(0.0, 0.5 * thickness);
    let face_size = quad.frame.zw - vec2f(0.0, 0.5 * thickness);
    let outside = box_distance(on_face, face_size, corner);
    let color = slab_color(quad, offset);

    // The bevel shines at the top and along the front, and is in shade on the right.
    let bevel = saturate(1.0 + outside / quad.params.z);
    let outwards = normalize(sign(on_face) * max(abs(on_face) - face_size + corner + quad.params.z, vec2f(1e-3)));
    let shine = 0.30 * outwards.y * outwards.y - 0.20 * outwards.x;
    let face = color * (1.0 + 0.6 * bevel * shine) + 0.10 * bevel * max(shine, 0.0);

    // The front is end grain, which drinks the light.
    let down = saturate(outside / max(thickness, 1.0));
    let front = color * mix(color, vec3f(1.0), 0.55) * (0.76 - 0.24 * down);

    let surface = mix(front, face, box_coverage(on_face, face_size, corner));
    return vec4f(min(surface, vec3f(1.0)), 1.0) * box_coverage(offset, quad.frame.zw, corner);
}
