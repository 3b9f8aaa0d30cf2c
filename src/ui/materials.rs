//! How a board and its stones look in each material.

use crate::game::Color;
use crate::model::{Material, ThemeName};
use crate::scene::{
    Glaze, Grain, Handwriting, Lens, LensShadow, Pos, PrintedDisc, Rect, Rgba, Shape, ShapeStyle,
    Surface, Symbol,
};

#[derive(Clone, Copy)]
pub struct BoardStyle {
    pub surface: Surface,
    pub grid: Rgba,
    pub coordinates: Rgba,
    pub pieces: Pieces,
    /// Whether lines that are drawn on the surface have to be pale.
    pub is_dark: bool,
}

#[derive(Clone, Copy)]
pub enum Pieces {
    Stones {
        black: Glaze,
        white: Glaze,
        /// The deepest shadow multiplies the board by this colour.
        shadow: Rgba,
    },
    /// Black writes crosses and White noughts, in the cells and not on the lines.
    Handwritten {
        cross: Rgba,
        nought: Rgba,
    },
    Printed,
}

const fn hex(rgb: u32) -> Rgba {
    Rgba::hex(rgb)
}

const KAYA: BoardStyle = BoardStyle {
    surface: Surface {
        grain: Grain::Kaya,
        light: hex(0xf7d391),
        dark: hex(0xc98a3e),
    },
    grid: hex(0x5e421f),
    coordinates: hex(0x4a3010),
    pieces: Pieces::Stones {
        black: Glaze {
            color: hex(0x17191d),
            rim: hex(0x5c4326),
            gloss: 0.31,
            polish: 0.25,
            grain: 0.0,
        },
        white: Glaze {
            color: hex(0xf8f5ee),
            rim: hex(0x6a5630),
            gloss: 0.10,
            polish: 0.4,
            grain: 0.045,
        },
        shadow: hex(0x6a4c38),
    },
    is_dark: false,
};

const WALNUT: BoardStyle = BoardStyle {
    surface: Surface {
        grain: Grain::Walnut,
        light: hex(0x96663f),
        dark: hex(0x4b2c19),
    },
    grid: hex(0xd2b582),
    coordinates: hex(0xfff3dc),
    pieces: Pieces::Stones {
        black: Glaze {
            color: hex(0x111815),
            rim: hex(0x1c5c42),
            gloss: 0.36,
            polish: 0.42,
            grain: 0.0,
        },
        white: Glaze {
            color: hex(0xf3ebd4),
            rim: hex(0x7c6638),
            gloss: 0.13,
            polish: 0.45,
            grain: 0.0,
        },
        shadow: hex(0x4a3830),
    },
    is_dark: true,
};

const BAMBOO: BoardStyle = BoardStyle {
    surface: Surface {
        grain: Grain::Bamboo,
        light: hex(0xf1e1ae),
        dark: hex(0xb99552),
    },
    grid: hex(0x54431f),
    coordinates: hex(0x382a0a),
    pieces: Pieces::Stones {
        black: Glaze {
            color: hex(0x0b0f17),
            rim: hex(0x1f4076),
            gloss: 0.78,
            polish: 0.9,
            grain: 0.0,
        },
        white: Glaze {
            color: hex(0xe3ebec),
            rim: hex(0x587676),
            gloss: 0.3,
            polish: 0.9,
            grain: 0.0,
        },
        shadow: hex(0x76664a),
    },
    is_dark: false,
};

const NOTEBOOK: BoardStyle = BoardStyle {
    surface: Surface {
        grain: Grain::Paper,
        light: hex(0xfefcf4),
        dark: hex(0xebe5d2),
    },
    grid: hex(0xb4cbe2),
    coordinates: hex(0x484a54),
    pieces: Pieces::Handwritten {
        cross: hex(0x1d1f2a),
        nought: hex(0x1f56c4),
    },
    is_dark: false,
};

const PRINT: BoardStyle = BoardStyle {
    surface: Surface {
        grain: Grain::Paper,
        light: Rgba::WHITE,
        dark: Rgba::WHITE,
    },
    grid: Rgba::BLACK,
    coordinates: Rgba::BLACK,
    pieces: Pieces::Printed,
    is_dark: false,
};

impl BoardStyle {
    pub fn new(material: Material, theme: ThemeName) -> BoardStyle {
        let style = match material {
            Material::Kaya => KAYA,
            Material::Walnut => WALNUT,
            Material::Bamboo => BAMBOO,
            Material::Notebook => NOTEBOOK,
            Material::Print => PRINT,
        };

        match theme {
            ThemeName::Contrast => style.with_high_contrast(),
            ThemeName::Dark | ThemeName::Light => style,
        }
    }

    /// The board has no grain, and its stones are flat and outlined.
    fn with_high_contrast(self) -> BoardStyle {
        let plain = self.surface.mean_color();
        let ink = if self.is_dark {
            Rgba::WHITE
        } else {
            Rgba::BLACK
        };
        let (grid, pieces) = match self.pieces {
            Pieces::Handwritten { .. } => (self.grid.mixed(ink, 0.4), self.pieces),
            Pieces::Stones { .. } | Pieces::Printed => (ink, Pieces::Printed),
        };

        BoardStyle {
            surface: Surface {
                light: plain,
                dark: plain,
                ..self.surface
            },
            grid,
            coordinates: ink,
            pieces,
            ..self
        }
    }

    pub fn has_stones(&self) -> bool {
        matches!(self.pieces, Pieces::Stones { .. })
    }

    /// Whether the pieces lie in cells, and not where the lines cross.
    pub fn has_cells(&self) -> bool {
        matches!(self.pieces, Pieces::Handwritten { .. })
    }

    /// A piece at rest. The `seed` varies its grain, or the hand that wrote it.
    pub fn piece(&self, color: Color, centre: Pos, radius: f32, seed: f32) -> Shape {
        let backdrop = self.surface.mean_color();

        let style = match self.pieces {
            Pieces::Stones { black, white, .. } => ShapeStyle::Lens(Lens {
                glaze: by_color(color, black, white),
                seed,
                opacity: 1.0,
                // Most of a stone's edge lies in its own shadow.
                backdrop: backdrop.mixed(Rgba::BLACK, 0.2),
            }),
            Pieces::Handwritten { .. } => ShapeStyle::Handwriting(Handwriting {
                symbol: by_color(color, Symbol::Cross, Symbol::Nought),
                color: self.piece_color(color),
                seed,
                drawn: 1.0,
            }),
            Pieces::Printed => ShapeStyle::PrintedDisc(PrintedDisc {
                fill: self.piece_color(color),
                outline: Rgba::BLACK,
                outline_width: (0.075 * radius).max(1.1),
                opacity: 1.0,
                backdrop,
            }),
        };

        Shape::new(Rect::around(centre, radius), style)
    }

    /// The shadow of a piece, if it casts one. `lift` runs from 0 on the board to 1 above it.
    pub fn shadow(&self, centre: Pos, radius: f32, lift: f32) -> Option<Shape> {
        let Pieces::Stones { shadow: color, .. } = self.pieces else {
            return None;
        };

        let style = ShapeStyle::LensShadow(LensShadow { color, lift });
        Some(Shape::new(Rect::around(centre, radius), style))
    }

    /// The one colour that stands for a piece in a picture that is too small for more.
    pub fn piece_color(&self, color: Color) -> Rgba {
        match self.pieces {
            Pieces::Stones { black, white, .. } => by_color(color, black, white).color,
            Pieces::Handwritten { cross, nought } => by_color(color, cross, nought),
            Pieces::Printed => by_color(color, Rgba::BLACK, Rgba::WHITE),
        }
    }

    /// The colour for writing on a piece.
    pub fn ink_on(&self, color: Color) -> Rgba {
        match self.pieces {
            Pieces::Stones { .. } => side_color(color.opponent()),
            Pieces::Handwritten { .. } => self.piece_color(color),
            Pieces::Printed => self.piece_color(color.opponent()),
        }
    }
}

/// The colour that stands for a side where no piece is shown, as in the graph.
pub fn side_color(color: Color) -> Rgba {
    by_color(color, hex(0x1c1d21), hex(0xf8f5ed))
}

fn by_color<T>(color: Color, black: T, white: T) -> T {
    match color {
        Color::Black => black,
        Color::White => white,
    }
}
