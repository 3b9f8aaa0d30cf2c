// Puts the canvas on a target.

@group(0) @binding(0) var canvas: texture_2d<f32>;

@vertex
fn whole_target(@builtin(vertex_index) vertex: u32) -> @builtin(position) vec4f {
    return vec4f(f32(vertex & 1u) * 4.0 - 1.0, f32(vertex & 2u) * 2.0 - 1.0, 0.0, 1.0);
}

@fragment
fn copy(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
    return textureLoad(canvas, vec2i(pixel.xy), 0);
}

// For a target that encodes to sRGB by itself.
@fragment
fn copy_decoded(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
    return vec4f(decode(textureLoad(canvas, vec2i(pixel.xy), 0).rgb), 1.0);
}
