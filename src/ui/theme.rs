//! Every colour of the interface, named by its purpose.

use crate::coach::Grade;
use crate::game::Color;
use crate::model::ThemeName;
use crate::scene::{Material, Rgba};
use crate::toolkit::theme::Theme as WidgetColors;

/// The line across the graph of winning chances at which both sides are even.
pub const GRAPH_MIDLINE: Rgba = hex(0x8c8478).faded(0.6);
/// The line in that graph at the position on the board.
pub const GRAPH_CURSOR: Rgba = hex(0xe0a030);

pub struct Theme {
    pub widgets: WidgetColors,
    pub board: BoardColors,
}

pub struct BoardColors {
    /// The wood's grain runs between this colour and the next.
    pub light_wood: Rgba,
    pub dark_wood: Rgba,
    /// The side of the board, which shows below its face.
    pub edge: Rgba,
    pub grid: Rgba,
    pub coordinates: Rgba,
    /// The shadows of stones.
    pub shadow: Rgba,
    /// The glow around the ghost stone under the pointer.
    pub hover: Rgba,
    pub cursor: Rgba,
    pub last_move: Rgba,
    pub forbidden: Rgba,
    /// Labels and marks on empty points.
    pub mark: Rgba,
    /// The moves that the coach recommends.
    pub chance: Rgba,
    /// The glow around a winning stone.
    pub halo: Rgba,
    pub halo_ring: Rgba,
    /// An outline that sets a white stone off against pale wood.
    pub stone_outline: Option<Rgba>,
}

const fn hex(rgb: u32) -> Rgba {
    Rgba::hex(rgb)
}

const RED: Rgba = hex(0xd62f24);

/// The board of the dark theme. The other themes change a few of its colours.
const HONEY: BoardColors = BoardColors {
    light_wood: hex(0xe9bf7d),
    dark_wood: hex(0xbf8c48),
    edge: hex(0x8a5c28),
    grid: hex(0x46301a),
    coordinates: hex(0x382208),
    shadow: hex(0x1e0f02).faded(0.84),
    hover: hex(0x2fe07c),
    cursor: hex(0x12306e),
    last_move: RED,
    forbidden: hex(0xb81810),
    mark: hex(0x10285e),
    chance: hex(0x0b7a3b),
    halo: hex(0xff2f1c),
    halo_ring: hex(0xffe2a0),
    stone_outline: None,
};

const DARK: Theme = Theme {
    widgets: WidgetColors {
        window_top_left: hex(0x241a10),
        window_bottom_right: hex(0x150f0b),
        card: hex(0x2b2018),
        card_border: hex(0x3a2c21),
        active_card: hex(0x382919),
        warning_border: RED,
        well: hex(0x1d150f),
        highlight: hex(0x4b3927),
        button: hex(0x3b2d22),
        button_border: hex(0x52402f),
        text: hex(0xf3e6cc),
        muted: hex(0xbfac90),
        accent: hex(0xf2c56b),
        on_accent: hex(0x2a1c0a),
        good: hex(0x7fd99a),
        bad: hex(0xffa093),
        shadow: hex(0x000000).faded(0.55),
        scrim: hex(0x0c0805).faded(0.66),
    },
    board: HONEY,
};

const LIGHT: Theme = Theme {
    widgets: WidgetColors {
        window_top_left: hex(0xf7f1e6),
        window_bottom_right: hex(0xebe1d0),
        card: hex(0xfffcf6),
        card_border: hex(0xe0d4bf),
        active_card: hex(0xfff5e0),
        warning_border: RED,
        well: hex(0xf1e9da),
        highlight: hex(0xecd9b4),
        button: hex(0xfffcf6),
        button_border: hex(0xcdbc9f),
        text: hex(0x33261a),
        muted: hex(0x665540),
        accent: hex(0x87480c),
        on_accent: hex(0xfffaf0),
        good: hex(0x166534),
        bad: hex(0xa82318),
        shadow: hex(0x4a3010).faded(0.32),
        scrim: hex(0x33261a).faded(0.45),
    },
    board: BoardColors {
        light_wood: hex(0xefcd92),
        dark_wood: hex(0xcb9f5c),
        edge: hex(0xa5773c),
        ..HONEY
    },
};

const CONTRAST: Theme = Theme {
    widgets: WidgetColors {
        window_top_left: Rgba::BLACK,
        window_bottom_right: Rgba::BLACK,
        card: Rgba::BLACK,
        card_border: hex(0x9a9a9a),
        active_card: Rgba::BLACK,
        warning_border: RED,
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
    },
    board: BoardColors {
        light_wood: hex(0xe6b65c),
        dark_wood: hex(0xe6b65c),
        grid: Rgba::BLACK,
        coordinates: Rgba::BLACK,
        shadow: Rgba::CLEAR,
        hover: hex(0x00c060),
        cursor: hex(0x0020c0),
        halo: hex(0xe00000),
        halo_ring: Rgba::WHITE,
        stone_outline: Some(Rgba::BLACK),
        ..HONEY
    },
};

/// Black stones are of slate, and white ones of shell.
const SLATE: Material = Material {
    color: hex(0x212328),
    sheen: hex(0xcfdcf0).faded(0.20),
    grain: 0.04,
};
const SHELL: Material = Material {
    color: hex(0xf3f0e7),
    sheen: hex(0xffffff).faded(0.24),
    grain: 0.05,
};

impl Theme {
    pub fn from_name(name: ThemeName) -> &'static Theme {
        match name {
            ThemeName::Dark => &DARK,
            ThemeName::Light => &LIGHT,
            ThemeName::Contrast => &CONTRAST,
        }
    }
}

impl BoardColors {
    /// The colour of wood without grain. `darkness` runs from 0 to 1.
    pub fn plain_wood(&self, darkness: f32) -> Rgba {
        self.light_wood.mixed(self.dark_wood, darkness)
    }
}

pub fn stone_material(color: Color) -> Material {
    match color {
        Color::Black => SLATE,
        Color::White => SHELL,
    }
}

/// The colour for writing on a stone.
pub fn stone_ink(color: Color) -> Rgba {
    match color {
        Color::Black => hex(0xf6f3ec),
        Color::White => hex(0x1c1a17),
    }
}

/// Each colour is dark enough for white lettering, and stands out on wood.
pub fn grade_color(grade: Grade) -> Rgba {
    match grade {
        Grade::Best | Grade::Good => hex(0x167a40),
        Grade::Inaccuracy => hex(0x866a00),
        Grade::Mistake => hex(0xb85200),
        Grade::Blunder => hex(0xc9281e),
        Grade::MissedWin => hex(0x8a3cc0),
    }
}
