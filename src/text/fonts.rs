//! Loads the embedded fonts and the system's.

use std::sync::Arc;

use glyphon::cosmic_text::fontdb;
use glyphon::{Attrs, Family, FontSystem, Weight};

use crate::scene::FontFace;

macro_rules! fonts_for_region {
    ($region:literal) => {
        [
            include_bytes!(concat!(
                "../../assets/fonts/WuziSans",
                $region,
                "-Regular.otf"
            )),
            include_bytes!(concat!("../../assets/fonts/WuziSans", $region, "-Bold.otf")),
            include_bytes!(concat!(
                "../../assets/fonts/WuziSerif",
                $region,
                "-Bold.otf"
            )),
        ]
    };
}

/// One Han character has different shapes in different places, so each has fonts of its own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum HanShapes {
    Simplified,
    Traditional,
    Japanese,
}

/// The fonts that are installed. Text falls back on them for characters that Wuzi's own lack.
#[derive(Default)]
pub struct SystemFonts {
    database: fontdb::Database,
}

impl HanShapes {
    pub fn for_language(tag: &str) -> HanShapes {
        match tag {
            "zh-Hant" => HanShapes::Traditional,
            "ja" => HanShapes::Japanese,
            _ => HanShapes::Simplified,
        }
    }

    fn embedded_fonts(self) -> [&'static [u8]; 3] {
        match self {
            HanShapes::Simplified => fonts_for_region!("SC"),
            HanShapes::Traditional => fonts_for_region!("TC"),
            HanShapes::Japanese => fonts_for_region!("JP"),
        }
    }

    /// cosmic-text chooses among the system's Han fonts by exactly these names.
    fn locale(self) -> &'static str {
        match self {
            HanShapes::Simplified => "zh-CN",
            HanShapes::Traditional => "zh-TW",
            HanShapes::Japanese => "ja",
        }
    }
}

impl SystemFonts {
    /// Scans the system's fonts. This can take seconds, so a window does it on another thread.
    pub fn load() -> SystemFonts {
        let mut database = fontdb::Database::new();
        database.load_system_fonts();

        SystemFonts { database }
    }
}

pub fn font_system(shapes: HanShapes, system_fonts: &SystemFonts) -> FontSystem {
    let mut database = system_fonts.database.clone();
    for font in shapes.embedded_fonts() {
        database.load_font_source(fontdb::Source::Binary(Arc::new(font)));
    }

    // The other constructors scan the system's fonts, which would delay the start.
    FontSystem::new_with_locale_and_db(shapes.locale().to_owned(), database)
}

/// The attributes that select this face among the embedded fonts.
pub fn face_attributes(face: FontFace) -> Attrs<'static> {
    let (family, weight) = match face {
        FontFace::Regular => ("Wuzi Sans", Weight::NORMAL),
        FontFace::Bold => ("Wuzi Sans", Weight::BOLD),
        FontFace::Display => ("Wuzi Serif", Weight::BOLD),
    };

    Attrs::new().family(Family::Name(family)).weight(weight)
}
