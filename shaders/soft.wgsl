// Shadows and glows. params: corner radius, reach of the blur, radius of the hole. color is premultiplied.
@fragment
fn soft(quad: Quad) -> @location(0) vec4f {
    let p = from_centre(quad);
    let outside = box_distance(p, quad.frame.zw, quad.params.x);
    // Close to the normal distribution function, but exactly zero at the quad's edge.
    let t = saturate(0.5 - 0.5 * outside / quad.params.y);
    let blurred = t * t * t * (10.0 + t * (6.0 * t - 15.0));
    // The hole's edge tucks under the disc that sits in it, so that no seam shows.
    return quad.color * blurred * saturate(length(p) - quad.params.z + 1.0);
}
