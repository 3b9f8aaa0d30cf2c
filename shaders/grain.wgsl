// The grain of each surface, as a darkness from about 0 to 1.
// `p` runs from -0.5 to 0.5 across the slab, and `width` is the slab's width in pixels.

// How much of a pattern with this many periods in a pixel can be shown without shimmer.
fn visibility(periods_per_pixel: f32) -> f32 {
    return saturate(1.6 - 4.4 * periods_per_pixel);
}

// A year's ring darkens slowly and ends sharply, but over no less than a pixel. Its mean is about zero.
fn growth_ring(years: f32, years_per_pixel: f32) -> f32 {
    let season = fract(years);
    let end = saturate((1.0 - season) / (1.3 * years_per_pixel + 0.06));
    return (season * season * season * end - 0.17) * visibility(years_per_pixel);
}

// Short streaks along the grain, from -0.5 to 0.5. They are as fine as the pixels allow, so they keep their
// place in the window and not on the slab, and do not crawl while it is resized.
fn pores(column: f32, row: f32) -> f32 {
    let streak = scatter(floor(column));
    let profile = 1.0 - abs(2.0 * fract(column) - 1.0);
    return profile * wave(row * (0.5 + streak) + 23.0 * streak);
}

// Quarter-sawn kaya has straight, close rings.
fn kaya(p: vec2f, pixel: vec2f, width: f32) -> f32 {
    let bend = 0.013 * wave(0.52 * p.y + 1.1 * p.x + 0.2);
    let x = p.x + bend;
    let climate = wave(3.1 * x + 0.1);
    let weather = wave(8.3 * x + 0.25 * p.y);

    let years = 104.0 * x + 2.7 * climate + 1.1 * weather;
    let year = scatter(floor(years) + 200.0);
    let depth = 0.16 + 0.62 * year * year + 0.5 * (fract(year * 37.0) - 0.5) * p.y;
    let ring = depth * growth_ring(years, 125.0 / width);

    let streaks = pores(0.42 * (pixel.x + bend * width), 0.014 * pixel.y);
    return 0.34 + 0.15 * climate + 0.08 * weather + ring + 0.15 * streaks;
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
    let ring = (0.3 + 0.5 * year) * growth_ring(years, 85.0 / width * (0.25 + 0.75 * abs(x) / radius));

    let streaks = pores(0.45 * (pixel.x + 0.05 * wander * width), 0.035 * pixel.y);
    return 0.40 + 0.34 * heart + 0.14 * wander + ring + 0.26 * streaks;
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
    let fibres = noise(vec2f(across * 11.0, 2.5 * p.y + 9.0)) * visibility(190.0 / width);
    let knot = saturate(1.0 - abs(from_node + 0.012 * fibres) * 75.0);
    let swelling = saturate(1.0 - abs(from_node) * 13.0);
    let node = (0.30 * knot * knot + 0.16 * swelling * swelling) * saturate(from_joint);

    let streaks = pores(0.42 * pixel.x, 0.003 * pixel.y);
    return 0.16 + 0.36 * blended + 0.22 * joint + node + 0.22 * fibres + 0.18 * streaks;
}

fn paper(p: vec2f, pixel: vec2f) -> f32 {
    let clouds = noise(p * 9.0 + 20.0) + noise(pixel * 0.31);
    return 0.35 + 0.16 * clouds + 0.22 * speckle(pixel);
}
