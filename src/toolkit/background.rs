//! The rounded rectangles that lie behind the content of nodes.

use super::painter::Painter;
use crate::scene::{Rect, Rgba, Shape};

#[derive(Clone, Copy, PartialEq)]
pub enum Background {
    None,
    Card,
    ActiveCard,
    /// A card with good news.
    Celebration,
    Warning,
    Dialog,
    /// A node with this background lies over its siblings.
    Toast {
        warns: bool,
    },
    /// A sunken area, such as the track of a choice.
    Well,
    /// A sunken area with a rim, for text that can be edited.
    Field,
    Highlight,
    /// The current one among buttons.
    Chosen,
    Keycap,
    Button,
    Primary,
    /// Shows only under the pointer, or when a radio button is chosen.
    Quiet,
    /// Lines as on a scoresheet, this many design units apart. They scroll with the content.
    Ruled {
        spacing: f32,
    },
    /// A line under a row of tabs.
    TabBar,
    /// The chosen tab thickens its part of that line.
    Tab,
}

/// The animated state of the control that contains a node. Each value runs from 0 to 1.
#[derive(Clone, Copy)]
pub(super) struct ControlState {
    pub hover: f32,
    pub press: f32,
    pub chosen: f32,
    pub opacity: f32,
}

impl ControlState {
    /// The state of a node that is in no control.
    pub const NONE: ControlState = ControlState {
        hover: 0.0,
        press: 0.0,
        chosen: 0.0,
        opacity: 1.0,
    };
}

impl Background {
    /// The background of a row in a list.
    pub fn list_row(is_current: bool) -> Background {
        if is_current {
            Background::Highlight
        } else {
            Background::Quiet
        }
    }

    /// The background of a button that may stand out.
    pub fn button(is_primary: bool) -> Background {
        if is_primary {
            Background::Primary
        } else {
            Background::Button
        }
    }

    /// The radius of the corners, in design units.
    pub(super) fn corner(self) -> f32 {
        match self {
            Background::Dialog => 16.0,
            Background::Card
            | Background::ActiveCard
            | Background::Celebration
            | Background::Warning
            | Background::Toast { .. } => 12.0,
            Background::Well => 11.0,
            Background::Button | Background::Chosen | Background::Primary => 9.0,
            Background::Field | Background::Quiet | Background::Highlight | Background::None => 8.0,
            Background::Keycap | Background::Tab => 5.0,
            Background::TabBar | Background::Ruled { .. } => 0.0,
        }
    }

    pub(super) fn shape(
        self,
        rect: Rect,
        state: ControlState,
        is_radio: bool,
        painter: &Painter,
    ) -> Option<Shape> {
        let ControlState {
            hover,
            press,
            chosen,
            ..
        } = state;
        let theme = painter.theme;
        let thin = painter.scale.floor().max(1.0);
        let thick = painter.pixels(1.6);

        let (fill, border_width, border_color) = match self {
            Background::None | Background::Ruled { .. } => return None,
            Background::TabBar => return Some(underline(rect, thin, theme.rule)),
            Background::Tab => {
                let color = theme.muted.mixed(theme.accent, chosen);
                let color = color.faded(chosen.max(0.6 * hover));
                return Some(underline(rect, painter.pixels(2.0), color));
            }
            Background::Card => {
                let fill = theme.card.mixed(theme.highlight, 0.4 * hover);
                (fill, thin, theme.card_border)
            }
            Background::ActiveCard => {
                let border = theme.accent.mixed(theme.active_card, 0.4);
                (theme.active_card, thin, border)
            }
            Background::Celebration => (theme.active_card, thick, theme.accent),
            Background::Warning => {
                let border = theme.warning_border.mixed(theme.card, 0.4);
                (theme.card, thin, border)
            }
            Background::Dialog => (theme.card, thin, theme.rule),
            Background::Toast { warns: true } => (theme.active_card, thick, theme.warning_border),
            Background::Toast { warns: false } => (theme.highlight, thin, theme.button_border),
            Background::Well => (theme.well, thin, theme.card_border),
            Background::Field => {
                let border = theme.muted.mixed(theme.well, 0.65 - 0.3 * hover);
                (theme.well, thin, border)
            }
            Background::Highlight => (theme.highlight, 0.0, theme.highlight),
            Background::Chosen => (theme.highlight, thick, theme.accent),
            Background::Keycap => (theme.well, thin, theme.rule),
            Background::Button => {
                let hovered = theme.button.mixed(theme.highlight, hover);
                let fill = hovered.mixed(theme.well, 0.7 * press);
                (fill, thin, theme.button_border)
            }
            Background::Primary => {
                let hovered = theme
                    .accent
                    .mixed(Rgba::WHITE, 0.14 * hover * (1.0 - press));
                let fill = hovered.mixed(Rgba::BLACK, 0.12 * press);
                (fill, 0.0, fill)
            }
            Background::Quiet if is_radio && chosen > 0.0 => {
                let fill = theme.highlight.faded(chosen.max(0.5 * hover));
                (fill, thin, theme.button_border.faded(chosen))
            }
            Background::Quiet => {
                let fill = theme.highlight.faded(0.5 * hover + 0.3 * press);
                (fill, 0.0, Rgba::CLEAR)
            }
        };

        // A clear border would leave a gap around the fill.
        let border_width = if border_color == Rgba::CLEAR {
            0.0
        } else {
            border_width
        };

        // A control shrinks a little while it is pressed.
        let rect = rect.grown(-press * painter.scale);
        let corner = painter.pixels(self.corner());
        Some(Shape::bordered(
            rect,
            corner,
            fill,
            border_width,
            border_color,
        ))
    }
}

fn underline(rect: Rect, width: f32, color: Rgba) -> Shape {
    let line = Rect::new(rect.x, rect.bottom() - width, rect.width, width);
    Shape::rounded(line, 0.0, color)
}
