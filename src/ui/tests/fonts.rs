//! The built-in fonts cover the interface, and the system's fonts cover other text.

use std::collections::BTreeSet;

use glyphon::SwashCache;
use strum::IntoEnumIterator;

use super::LARGE_WINDOW;
use crate::model::Language;
use crate::scene::{FontFace, Text};
use crate::testing::every_screen;
use crate::text::{SystemFonts, TextSystem};

/// A character that none of the built-in fonts has.
const RARE_CHARACTER: &str = "龘";

fn assert_covered(language: Language, characters: &BTreeSet<char>) {
    let mut text = TextSystem::new();
    text.set_language(language.tag());

    for face in [FontFace::Regular, FontFace::Bold, FontFace::Display] {
        let missing: String = characters
            .iter()
            .filter(|character| !text.covers(face, &character.to_string()))
            .collect();

        assert_eq!(
            missing, "",
            "{face:?} lacks these in {language:?}; run scripts/subset-fonts"
        );
        assert!(!text.covers(face, RARE_CHARACTER));
    }
}

#[test]
fn the_fonts_have_every_character_that_is_translated() {
    for language in Language::iter() {
        let names = Language::iter().flat_map(|other| [other.name(), other.short_name()]);
        let texts = names.chain(language.messages().lines());

        assert_covered(language, &texts.flat_map(str::chars).collect());
    }
}

#[test]
fn a_han_character_takes_the_shape_of_the_language() {
    let draw = |language: Language| {
        let mut text = TextSystem::new();
        text.set_language(language.tag());

        let content = Text::line("空", FontFace::Regular, 48);
        let (fonts, buffers) = text.glyphs([&content].into_iter());
        let glyph = &buffers[0].layout_runs().next().unwrap().glyphs[0];
        let key = glyph.physical((0.0, 0.0), 1.0).cache_key;
        SwashCache::new()
            .get_image_uncached(fonts, key)
            .unwrap()
            .data
    };

    assert_eq!(draw(Language::Chinese), draw(Language::English));
    assert_ne!(draw(Language::Chinese), draw(Language::Japanese));
    assert_ne!(draw(Language::Chinese), draw(Language::TraditionalChinese));
}

#[test]
#[ignore = "slow"]
fn the_fonts_have_every_character_that_is_drawn() {
    for language in Language::iter() {
        let mut characters = BTreeSet::new();
        for (_, mut session) in every_screen(language, LARGE_WINDOW, 1.0) {
            let scene = session.view();
            for placed in scene.layers.iter().flat_map(|layer| &layer.texts) {
                characters.extend(placed.text.content.chars());
            }
        }

        assert_covered(language, &characters);
    }
}

#[test]
fn the_systems_fonts_are_asked_for_once_and_only_by_text_that_needs_them() {
    let mut text = TextSystem::new();
    text.measure(&Text::line("五子棋 Wuzi", FontFace::Regular, 14));
    assert!(!text.take_font_request());

    let name = Text::line("龘 Ελένη", FontFace::Bold, 14);
    text.measure(&name);
    assert!(text.take_font_request());
    assert!(!text.take_font_request());

    text.use_fonts(SystemFonts::load());
    text.measure(&name);
    assert!(
        !text.lacks_glyphs(),
        "no font of this system has them; scripts/test installs one"
    );
}
