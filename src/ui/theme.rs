//! The colours of the interface, named by their purpose. Those of the board are in `materials`.

use crate::coach::Grade;
use crate::model::ThemeName;
use crate::scene::Rgba;
use crate::toolkit::theme::Theme;

/// The line across the graph of winning chances at which both sides are even.
pub const GRAPH_MIDLINE: Rgba = hex(0x8c8478).faded(0.6);
/// White's share of that graph.
pub const GRAPH_WHITE: Rgba = hex(0xe4d9c3);
/// The line in that graph at the position on the board.
pub const GRAPH_CURSOR: Rgba = hex(0xe0a030);

/// The drawn games in a bar of results, between Black's wins and White's.
pub const DRAWN_GAMES: Rgba = hex(0x8c8478);

/// What a mark says. Each meaning has one colour, on the board and off it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Meaning {
    /// Green is for a good move, and for the player's own threats.
    Good,
    /// Violet is for what the opponent threatens.
    Threat,
    /// Red is for fouls and mistakes.
    Fault,
    /// Blue passes no judgement. It is for the cursor, a record's marks and an opening's offers.
    Note,
}

const fn hex(rgb: u32) -> Rgba {
    Rgba::hex(rgb)
}

const DARK: Theme = Theme {
    window: hex(0x171411),
    card: hex(0x221e1a),
    card_border: Rgba::CLEAR,
    active_card: hex(0x2d261d),
    rule: hex(0x332d26),
    warning_border: hex(0xe0554a),
    well: hex(0x171411),
    highlight: hex(0x483e30),
    button: hex(0x3d352b),
    button_border: Rgba::CLEAR,
    text: hex(0xf4ecdc),
    muted: hex(0xbfb29c),
    accent: hex(0xf0c26a),
    on_accent: hex(0x271a08),
    good: hex(0x7fd99a),
    bad: hex(0xffa093),
    shadow: hex(0x000000).faded(0.6),
    scrim: hex(0x0c0805).faded(0.66),
};

const LIGHT: Theme = Theme {
    window: hex(0xf2ece0),
    card: hex(0xfffcf6),
    card_border: Rgba::CLEAR,
    active_card: hex(0xfff6e2),
    rule: hex(0xe4dac7),
    warning_border: hex(0xc9281e),
    well: hex(0xece4d4),
    highlight: hex(0xeedcb8),
    button: hex(0xe7dcc6),
    button_border: Rgba::CLEAR,
    text: hex(0x2e2318),
    muted: hex(0x62533f),
    accent: hex(0x82450b),
    on_accent: hex(0xfffaf0),
    good: hex(0x166534),
    bad: hex(0xa82318),
    shadow: hex(0x4a3010).faded(0.36),
    scrim: hex(0x33261a).faded(0.45),
};

const CONTRAST: Theme = Theme {
    window: Rgba::BLACK,
    card: Rgba::BLACK,
    card_border: hex(0x9a9a9a),
    active_card: Rgba::BLACK,
    rule: hex(0x6a6a6a),
    warning_border: hex(0xff5a4e),
    well: hex(0x1c1c1c),
    highlight: hex(0x3d3d3d),
    button: Rgba::BLACK,
    button_border: Rgba::WHITE,
    text: Rgba::WHITE,
    muted: hex(0xe2e2e2),
    accent: hex(0xffe14a),
    on_accent: Rgba::BLACK,
    good: hex(0x6dff9c),
    bad: hex(0xffa8a0),
    shadow: Rgba::CLEAR,
    scrim: Rgba::BLACK.faded(0.8),
};

pub fn from_name(name: ThemeName) -> &'static Theme {
    match name {
        ThemeName::Dark => &DARK,
        ThemeName::Light => &LIGHT,
        ThemeName::Contrast => &CONTRAST,
    }
}

impl Meaning {
    /// The colour is dark enough for white lettering, and stands out on a pale board.
    pub const fn color(self) -> Rgba {
        match self {
            Meaning::Good => hex(0x127a3e),
            Meaning::Threat => hex(0x5e3c8c),
            Meaning::Fault => hex(0xc9281e),
            Meaning::Note => hex(0x12347a),
        }
    }

    /// The same hue, for lines on a dark board.
    pub const fn pale_color(self) -> Rgba {
        match self {
            Meaning::Good => hex(0x6fe89a),
            Meaning::Threat => hex(0xd0aeff),
            Meaning::Fault => hex(0xff8474),
            Meaning::Note => hex(0xa6ccff),
        }
    }
}

/// A lesser fault has a yellower red. Each colour is dark enough for white lettering.
pub fn grade_color(grade: Grade) -> Rgba {
    match grade {
        Grade::Best | Grade::Good => Meaning::Good.color(),
        Grade::Inaccuracy => hex(0x966400),
        Grade::Mistake => hex(0xbc4c00),
        Grade::Blunder | Grade::MissedWin => Meaning::Fault.color(),
    }
}
