// One instanced quad. Positions are physical pixels in the target; `render/instances.rs` fills the fields.

struct Instance {
    // The pixels to shade, in clip space: left, top, right, bottom.
    @location(0) corners: vec4f,
    // The shape's centre, and half its size.
    @location(1) frame: vec4f,
    @location(2) params: vec4f,
    @location(3) color: vec4f,
    @location(4) color2: vec4f,
    // What `even_alpha` needs to know of the shape and of what lies behind it.
    @location(5) edge: vec4f,
}

struct Quad {
    @builtin(position) pixel: vec4f,
    @location(0) @interpolate(flat, either) frame: vec4f,
    @location(1) @interpolate(flat, either) params: vec4f,
    @location(2) @interpolate(flat, either) color: vec4f,
    @location(3) @interpolate(flat, either) color2: vec4f,
    @location(4) @interpolate(flat, either) edge: vec4f,
    // One over half the width. A software adapter would otherwise divide for every pixel.
    @location(5) @interpolate(flat, either) per_radius: f32,
}

@vertex
fn quad(@builtin(vertex_index) vertex: u32, instance: Instance) -> Quad {
    let far = vec2<bool>((vertex & 1u) != 0u, (vertex & 2u) != 0u);
    let corner = select(instance.corners.xy, instance.corners.zw, far);
    let position = vec4f(corner, 0.0, 1.0);
    let per_radius = 1.0 / max(instance.frame.z, 1e-3);
    return Quad(position, instance.frame, instance.params, instance.color, instance.color2, instance.edge, per_radius);
}

fn from_centre(quad: Quad) -> vec2f {
    return quad.pixel.xy - quad.frame.xy;
}
