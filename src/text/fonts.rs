//! Loads the embedded fonts and the system's.

use std::sync::Arc;

use glyphon::cosmic_text::fontdb;
use glyphon::{Attrs, Family, FontSystem, Weight};

use crate::scene::FontFace;

const EMBEDDED_FONTS: [&[u8]; 3] = [
    include_bytes!("../../assets/fonts/WuziSans-Regular.otf"),
    include_bytes!("../../assets/fonts/WuziSans-Bold.otf"),
    include_bytes!("../../assets/fonts/WuziSerif-Bold.otf"),
];

/// The embedded fonts, with the system's fonts to fall back on.
pub struct AllFonts {
    pub(super) font_system: FontSystem,
}

impl AllFonts {
    /// Scans the system's fonts. This can take seconds, so a window does it on another thread.
    pub fn load() -> AllFonts {
        let mut database = embedded_database();
        database.load_system_fonts();

        AllFonts {
            font_system: font_system(database),
        }
    }
}

pub fn embedded_fonts() -> FontSystem {
    font_system(embedded_database())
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

fn embedded_database() -> fontdb::Database {
    let mut database = fontdb::Database::new();
    for font in EMBEDDED_FONTS {
        database.load_font_source(fontdb::Source::Binary(Arc::new(font)));
    }
    database
}

fn font_system(database: fontdb::Database) -> FontSystem {
    // The other constructors scan the system's fonts, which would delay the start.
    FontSystem::new_with_locale_and_db("zh-CN".to_owned(), database)
}
