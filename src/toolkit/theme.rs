//! The colours of the widgets, named by their purpose.

use super::label::TextColor;
use crate::scene::Rgba;

pub struct Theme {
    pub window: Rgba,
    pub card: Rgba,
    /// This and `button_border` are clear, unless the theme relies on outlines.
    pub card_border: Rgba,
    pub active_card: Rgba,
    /// The thin lines that divide a list or a panel.
    pub rule: Rgba,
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
