// Between linear light and sRGB. The canvas holds sRGB values.

fn encode(light: f32) -> f32 {
    // A minimax fit, within a tenth of an 8-bit step. It costs a software adapter far less than the power does.
    let root = sqrt(light);
    let curve = 0.2980781 * sqrt(root) + 0.8337864 * root - 0.0553267 * light - 0.0768967;
    return select(curve, 12.92 * light, light < 0.0031308);
}

fn decode(encoded: vec3f) -> vec3f {
    return select(pow((encoded + 0.055) / 1.055, vec3f(2.4)), encoded / 12.92, encoded < vec3f(0.04045));
}

// The alpha that, blended in sRGB, gives the brightness that `coverage` would give in linear light.
// edge: the luminances of the backdrop and of the shape, and the scale and offset that take their sRGB values to 0 and 1.
fn even_alpha(coverage: f32, edge: vec4f) -> f32 {
    let alpha = encode(mix(edge.x, edge.y, coverage)) * edge.z + edge.w;
    return saturate(alpha);
}

// Noise from -0.5 to 0.5 that differs from each pixel to the next. It hides banding, and makes a surface matte.
fn speckle(pixel: vec2f) -> f32 {
    let spread = fract(dot(pixel, vec2f(0.7548777, 0.5698403)));
    return fract(spread * (spread * 917.3)) - 0.5;
}
