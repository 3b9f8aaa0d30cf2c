// params: corner radius, border width, cosine and sine of the turn. color: fill. color2: border. Both premultiplied.
@fragment
fn rounded_box(quad: Quad) -> @location(0) vec4f {
    let offset = from_centre(quad);
    let turn = quad.params.zw;
    let p = vec2f(dot(offset, turn), offset.y * turn.x - offset.x * turn.y);
    let border = quad.params.y;
    let outer = box_coverage(p, quad.frame.zw, quad.params.x);
    let inner = box_coverage(p, max(quad.frame.zw - border, vec2f(0.0)), quad.params.x - border);
    return quad.color * inner + quad.color2 * (outer - inner);
}

// The middle of an opaque box, where every pixel is covered whole.
@fragment
fn fill(quad: Quad) -> @location(0) vec4f {
    return quad.color;
}
