//! The built-in fonts cover the interface, and the system's fonts cover other text.

use std::collections::BTreeSet;

use strum::IntoEnumIterator;

use super::LARGE_WINDOW;
use crate::i18n;
use crate::model::Language;
use crate::scene::{FontFace, Text};
use crate::testing::every_screen;
use crate::text::{AllFonts, TextSystem};

/// A character that none of the built-in fonts has.
const RARE_CHARACTER: &str = "龘";

fn assert_covered(characters: &BTreeSet<char>) {
    let mut text = TextSystem::new();

    for face in [FontFace::Regular, FontFace::Bold, FontFace::Display] {
        let missing: String = characters
            .iter()
            .filter(|character| !text.covers(face, &character.to_string()))
            .collect();

        assert_eq!(
            missing, "",
            "{face:?} lacks these; run scripts/subset-fonts"
        );
        assert!(!text.covers(face, RARE_CHARACTER));
    }
}

#[test]
fn the_fonts_have_every_character_that_is_translated() {
    let sources = Language::iter().map(i18n::source);
    let mut characters: BTreeSet<char> = sources.flat_map(str::chars).collect();
    characters.remove(&'\n');

    assert_covered(&characters);
}

#[test]
#[ignore = "slow"]
fn the_fonts_have_every_character_that_is_drawn() {
    let mut characters = BTreeSet::new();

    for language in Language::iter() {
        for (_, mut session) in every_screen(language, LARGE_WINDOW, 1.0) {
            let scene = session.view();
            for placed in scene.layers.iter().flat_map(|layer| &layer.texts) {
                characters.extend(placed.text.content.chars());
            }
        }
    }

    assert_covered(&characters);
}

#[test]
fn the_systems_fonts_are_asked_for_once_and_only_by_text_that_needs_them() {
    let mut text = TextSystem::new();
    text.measure(&Text::line("五子棋 Wuzi", FontFace::Regular, 14));
    assert!(!text.take_font_request());

    let name = Text::line("龘 Дмитрий", FontFace::Bold, 14);
    text.measure(&name);
    assert!(text.take_font_request());
    assert!(!text.take_font_request());

    text.use_fonts(AllFonts::load());
    text.measure(&name);
    assert!(
        !text.lacks_glyphs(),
        "no font of this system has them; scripts/test installs one"
    );
}
