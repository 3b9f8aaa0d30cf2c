// Drawing one texture into another.

@group(0) @binding(0) var picture: texture_2d<f32>;

// The shapes that were blended in linear light, in sRGB.
fn encoded_picture(quad: Quad) -> vec4f {
    let light = textureLoad(picture, vec2i(from_centre(quad) + quad.frame.zw), 0).rgb;
    return vec4f(encode(light) + dither(quad.pixel.xy), 1.0);
}

// params: corner radius.
@fragment
fn lit_picture(quad: Quad) -> @location(0) vec4f {
    return encoded_picture(quad) * box_coverage(from_centre(quad), quad.frame.zw, quad.params.x);
}

@fragment
fn lit_interior(quad: Quad) -> @location(0) vec4f {
    return encoded_picture(quad);
}

@vertex
fn whole_target(@builtin(vertex_index) vertex: u32) -> @builtin(position) vec4f {
    return vec4f(f32(vertex & 1u) * 4.0 - 1.0, f32(vertex & 2u) * 2.0 - 1.0, 0.0, 1.0);
}

@fragment
fn copy(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
    return textureLoad(picture, vec2i(pixel.xy), 0);
}

// For a target that encodes to sRGB by itself.
@fragment
fn copy_decoded(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
    return vec4f(decode(textureLoad(picture, vec2i(pixel.xy), 0).rgb), 1.0);
}
