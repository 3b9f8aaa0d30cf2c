// The grain of each surface, as a darkness from about 0 to 1.
// `p` runs from -0.5 to 0.5 across the slab, and `width` is the slab's width in pixels.

// How much of a pattern that repeats after this many pixels can be shown without shimmer.
fn visibility(period: f32) -> f32 {
    return saturate(0.26 * period - 0.68);
}

// A year's ring darkens slowly and ends sharply, but over no less than a pixel. Its mean is about zero.
fn growth_ring(years: f32, pixels_per_year: f32) -> f32 {
    let season = fract(years);
    let end = saturate((1.0 - season) * (0.8 * pixels_per_year));
    return (season * season) * (season * season * end) - 0.14;
}

// Short streaks along the grain, from -0.25 to 0.25. They are as fine as the pixels allow, so they keep their
// place in the window and not on the slab, and do not crawl while it is resized.
fn pores(column: f32, row: f32) -> f32 {
    return zigzag(row + quick_scatter(floor(column)));
}

// Quarter-sawn kaya has straight, close rings. It is the default, so its chains of steps are kept short:
// a software adapter waits for each step, but does independent ones at once.
fn kaya(p: vec2f, pixel: vec2f, width: f32) -> f32 {
    let bend = p.y * (2.6 * p.x + 2.2 * p.y + 0.4);
    let climate = zigzag(3.1 * p.x + 0.1);
    let years = (112.0 * p.x + 90.0 + bend) + 7.0 * climate + 2.8 * zigzag(8.3 * p.x);

    let pixels_per_year = 0.0078 * width;
    let year = quick_scatter(floor(years));
    let strength = visibility(pixels_per_year);
    let figure = wave(2.3 * p.x + 0.22 * p.y + 0.3);
    let depth = (0.15 + 0.56 * (year * year)) * (strength * (0.9 - 0.45 * figure));

    let tone = 0.34 + 0.15 * figure + 0.17 * climate;
    let streaks = pores(pixel.x, 0.017 * pixel.y);
    return (tone + 0.13 * streaks) + depth * growth_ring(years, pixels_per_year);
}

// Flat-sawn walnut cuts its rings at a slant, which makes arches.
fn walnut(p: vec2f, pixel: vec2f, width: f32) -> f32 {
    let wander = noise(p * vec2f(4.0, 2.2) + vec2f(9.3, 4.1));
    let ripple = noise(p * vec2f(31.0, 5.0) + vec2f(40.0, 7.7));
    let x = p.x + 0.09 + 0.07 * wander;
    let depth = 0.15 + 0.13 * p.y + 0.03 * wander;
    let radius = length(vec2f(x, depth)) + 0.0042 * ripple;

    let heart = noise(vec2f(radius * 17.0, 0.8 * p.y + 3.0));
    let years = 74.0 * radius + 1.6 * heart;
    let year = scatter(floor(years) + 50.0);
    let pixels_per_year = width / (85.0 * (0.25 + 0.75 * abs(x) / radius));
    let ring = (0.3 + 0.5 * year) * visibility(pixels_per_year) * growth_ring(years, pixels_per_year);

    let streaks = pores(0.5 * pixel.x, 0.035 * pixel.y);
    return 0.40 + 0.34 * heart + 0.14 * wander + ring + 0.34 * streaks;
}

// Strips of bamboo are glued side by side. Each has its own tone, and a node here and there.
fn bamboo(p: vec2f, pixel: vec2f, width: f32) -> f32 {
    let across = 17.0 * p.x + 20.31;
    let strip = floor(across);
    let within = across - strip - 0.5;
    let tone = scatter(strip + 3.0);

    // Tones meet over a pixel, so that a joint is smooth at any size.
    let from_joint = (0.5 - abs(within)) * width / 17.0;
    let neighbour = scatter(strip + 3.0 + sign(within));
    let blended = mix(neighbour, tone, saturate(0.5 + from_joint));
    let joint = saturate(1.0 - from_joint / (1.0 + width / 1400.0));

    let from_node = (fract(1.45 * p.y + 7.0 * scatter(strip + 61.0)) - 0.5) + 0.018 * within * within;
    let fibres = noise(vec2f(across * 11.0, 2.5 * p.y + 9.0)) * visibility(width / 190.0);
    let knot = saturate(1.0 - abs(from_node + 0.012 * fibres) * 75.0);
    let swelling = saturate(1.0 - abs(from_node) * 13.0);
    let node = (0.30 * knot * knot + 0.16 * swelling * swelling) * saturate(from_joint);

    let streaks = pores(0.5 * pixel.x, 0.003 * pixel.y);
    return 0.16 + 0.36 * blended + 0.22 * joint + node + 0.22 * fibres + 0.22 * streaks;
}

fn paper(p: vec2f, pixel: vec2f) -> f32 {
    let clouds = noise(p * 9.0 + 20.0) + noise(pixel * 0.31);
    return 0.35 + 0.16 * clouds + 0.22 * speckle(pixel);
}
