//! The colours of the widgets, named by their purpose.

use super::label::TextColor;
use crate::scene::Rgba;

pub struct Theme {
    /// The window's background is a gradient between this colour and the next.
    pub window_top_left: Rgba,
    pub window_bottom_right: Rgba,
    pub card: Rgba,
    pub card_border: Rgba,
    pub active_card: Rgba,
    pub warning_border: Rgba,
    /// The sunken track of a choice or a switch.
    pub well: Rgba,
    /// Lies behind what is chosen or under the pointer.
    pub highlight: Rgba,
    pub button: Rgba,
    pub button_border: Rgba,
    pub text: Rgba,
    pub muted: Rgba,
    pub accent: Rgba,
    pub on_accent: Rgba,
    pub good: Rgba,
    pub bad: Rgba,
    pub shadow: Rgba,
    /// Dims the window behind a dialog.
    pub scrim: Rgba,
}

impl Theme {
    pub fn text_color(&self, color: TextColor) -> Rgba {
        match color {
            TextColor::Normal => self.text,
            TextColor::Muted => self.muted,
            TextColor::Accent => self.accent,
            TextColor::Good => self.good,
            TextColor::Bad => self.bad,
            TextColor::OnAccent => self.on_accent,
        }
    }
}
