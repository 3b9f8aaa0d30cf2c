//! Paints the small widgets that show a state: a switch's toggle, busy dots and a progress bar.

use std::time::Duration;

use super::painter::{AnimationKey, Painter};
use crate::scene::{Pos, Rect, Shape};

const BUSY_DOTS: u32 = 3;
/// How long each of the busy dots is lit.
const BUSY_BEAT: Duration = Duration::from_millis(240);

/// `on` runs from 0 to 1 as the knob slides across.
pub fn toggle(painter: &mut Painter, rect: Rect, on: f32) {
    let theme = painter.theme;
    let radius = rect.height / 2.0;

    let fill = theme.well.mixed(theme.accent, on);
    let border_color = theme.muted.mixed(theme.accent, on);
    let track = Shape::bordered(rect, radius, fill, painter.pixels(1.0), border_color);
    painter.add(track);

    let knob_x = rect.x + radius + on * (rect.width - rect.height);
    let knob_centre = Pos::new(knob_x, rect.centre().y);
    let knob_radius = (0.56 + 0.16 * on) * radius;
    let knob_color = theme.muted.mixed(theme.on_accent, on);
    painter.add(Shape::disc(knob_centre, knob_radius, knob_color));
}

/// The dots light up in turn. Without animation all of them are lit.
pub fn busy_dots(painter: &mut Painter, rect: Rect) {
    let beat = painter.animations.beats(AnimationKey::Busy, BUSY_BEAT);

    for dot in 0..BUSY_DOTS {
        let x = rect.x + rect.width * (dot as f32 + 0.5) / BUSY_DOTS as f32;
        let centre = Pos::new(x, rect.centre().y);
        let is_lit = beat.is_none_or(|beat| beat % BUSY_DOTS == dot);
        let color = painter.theme.accent.faded(if is_lit { 1.0 } else { 0.35 });

        painter.add(Shape::disc(centre, rect.width / 10.0, color));
    }
}

pub fn progress_bar(painter: &mut Painter, rect: Rect, filled: f32) {
    let radius = rect.height / 2.0;
    painter.add(Shape::rounded(rect, radius, painter.theme.well));

    if filled > 0.0 {
        let width = rect.height.max(filled * rect.width);
        painter.add(Shape::rounded(
            Rect { width, ..rect },
            radius,
            painter.theme.good,
        ));
    }
}
