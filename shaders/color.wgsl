// Between linear light and sRGB.

fn encode(light: vec3f) -> vec3f {
    // A minimax fit, within a tenth of an 8-bit step. It costs a software adapter far less than the power does.
    let root = sqrt(max(light, vec3f(0.0)));
    let curve = 0.2980781 * sqrt(root) + 0.8337864 * root - 0.0553267 * light - 0.0768967;
    return select(curve, 12.92 * light, light < vec3f(0.0031308));
}

fn decode(encoded: vec3f) -> vec3f {
    return select(pow((encoded + 0.055) / 1.055, vec3f(2.4)), encoded / 12.92, encoded < vec3f(0.04045));
}

// Under half an 8-bit step either way, evenly spread, to hide banding.
fn dither(pixel: vec2f) -> f32 {
    return (fract(dot(pixel, vec2f(0.7548777, 0.5698403))) - 0.5) * (0.98 / 255.0);
}

// color and color2: from and to, in sRGB.
@fragment
fn gradient(quad: Quad) -> @location(0) vec4f {
    let along = 0.5 + dot(from_centre(quad), quad.params.xy);
    return vec4f(mix(quad.color.rgb, quad.color2.rgb, along) + dither(quad.pixel.xy), 1.0);
}
