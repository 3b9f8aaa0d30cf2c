use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use strum::IntoEnumIterator;

use crate::model::Language;
use crate::scene::FontFace;
use crate::testing::{Session, every_screen};
use crate::text::TextSystem;
use crate::ui::{Key, words};

fn variables(pattern: &Pattern<&'static str>) -> BTreeSet<&'static str> {
    let of_inline = |inline: &InlineExpression<&'static str>| match inline {
        InlineExpression::VariableReference { id } => Some(id.name),
        _ => None,
    };
    let of_element = |element: &PatternElement<&'static str>| match element {
        PatternElement::TextElement { .. } => Vec::new(),
        PatternElement::Placeable {
            expression: Expression::Inline(inline),
        } => of_inline(inline).into_iter().collect(),
        PatternElement::Placeable {
            expression: Expression::Select { selector, variants },
        } => variants
            .iter()
            .flat_map(|variant| variables(&variant.value))
            .chain(of_inline(selector))
            .collect(),
    };
    pattern.elements.iter().flat_map(of_element).collect()
}

fn messages(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let entries = fluent_syntax::parser::parse(words::source(language))
        .unwrap()
        .body
        .into_iter();
    let messages = entries.filter_map(|entry| {
        if let Entry::Message(message) = entry {
            Some(message)
        } else {
            None
        }
    });
    messages
        .map(|message| (message.id.name, variables(&message.value.unwrap())))
        .collect()
}

#[test]
fn both_languages_have_the_same_messages_with_the_same_variables() {
    let english = messages(Language::English);
    assert_eq!(english["level-long"], BTreeSet::from(["level", "name"]));
    assert_eq!(english, messages(Language::Chinese));
}

#[test]
fn the_fonts_have_every_character_that_is_translated_or_drawn() {
    let mut characters = BTreeSet::new();
    for language in Language::iter() {
        characters.extend(
            words::source(language)
                .chars()
                .filter(|&character| character != '\n'),
        );
        for (_, mut session) in every_screen(language, [1160, 820], 1.0) {
            let scene = session.view();
            characters.extend(
                scene
                    .layers
                    .iter()
                    .flat_map(|layer| &layer.texts)
                    .flat_map(|it| it.text.content.chars()),
            );
        }
    }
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
        assert!(!text.covers(face, "龘"));
    }
}

#[test]
fn the_title_follows_the_game_and_the_language() {
    let title = |session: &Session| {
        session
            .ui
            .translations()
            .window_title(&session.ui.screen().diagram)
            .to_string()
    };
    let mut session = Session::hot_seat("h8 a1 h9 a2 h10 a3 h11 a4");
    assert_eq!(title(&session), "Wuzi — Black to move");
    session.click(session.on_board("h12"));
    assert_eq!(title(&session), "Wuzi — Black wins");
    session.key(Key::Letter('l'));
    assert_eq!(title(&session), "五子棋 — 黑方胜");
}

#[test]
fn the_result_card_speaks_to_the_player() {
    let verdicts = every_screen(Language::English, [1160, 820], 1.0)
        .filter(|(_, it)| it.app.tab() == crate::app::Tab::Play)
        .filter_map(|(_, session)| {
            session.app.play().live().game().outcome().map(|_| {
                session
                    .ui
                    .translations()
                    .verdict(session.app.play().live())
                    .to_string()
            })
        });
    assert_eq!(
        verdicts.collect::<Vec<_>>(),
        [
            "You win!",
            "The AI wins",
            "The AI wins",
            "Black wins",
            "Draw",
            "Player 2 wins"
        ]
    );
}

#[test]
fn the_26_openings_have_their_names() {
    let direct = "h10 寒星 i10 溪月 j10 疏星 i9 花月 j9 残月 i8 雨月 j8 金星 h7 松月 i7 丘月 j7 新月 h6 瑞星 i6 山月 j6 游星";
    let indirect = "j10 长星 j9 峡月 j8 恒星 j7 水月 j6 流星 i8 云月 i7 浦月 i6 岚月 h7 银月 h6 明星 g7 斜月 g6 名月 f6 彗星";
    for (second, names) in [("h9", direct), ("i9", indirect)] {
        for pair in names.split(' ').collect::<Vec<_>>().chunks(2) {
            let mut session = Session::hot_seat(&format!("h8 {second} {}", pair[0]));
            session.key(Key::Letter('l'));
            assert!(
                session
                    .ui
                    .screen()
                    .caption
                    .as_ref()
                    .unwrap()
                    .starts_with(pair[1]),
                "{pair:?}"
            );
        }
    }
    assert_eq!(
        Session::hot_seat("h8 g7 g9").ui.screen().caption.as_deref(),
        Some("Hogetsu 浦月 · indirect opening 7")
    );
}
