// Light that falls on what has been drawn. `render/pipelines.rs` says how each is blended.

// Brightens in proportion, so the grain stays visible.
// params: from the centre to one end of the lamp, and one over its reach. color is premultiplied.
@fragment
fn light(quad: Quad) -> @location(0) vec4f {
    let p = from_centre(quad);
    let arm = quad.params.xy;
    let along = clamp(dot(p, arm) / max(dot(arm, arm), 1e-6), -1.0, 1.0);
    let away = (p - along * arm) * quad.params.z;
    let near = saturate(1.0 - dot(away, away));
    return vec4f(quad.color.rgb * (near * near * near * near), 0.0);
}

// Spills from under a disc. params: one over the reach. color: the wide glow, color2: its hot core.
@fragment
fn halo(quad: Quad) -> @location(0) vec4f {
    let outside = length(from_centre(quad)) - quad.frame.z;
    let near = saturate(1.0 - outside * quad.params.x);
    let wide = near * near * near;
    let core = wide * wide * wide;
    return vec4f(mix(quad.color.rgb * wide, quad.color2.rgb, core), 0.0);
}
