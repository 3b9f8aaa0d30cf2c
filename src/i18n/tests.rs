//! The Fluent files agree with each other, and their messages can be filled in.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use strum::IntoEnumIterator;

use super::{Translations, join_sentences};
use crate::model::Language;

type Variables = BTreeSet<&'static str>;

fn variables(pattern: &Pattern<&'static str>) -> Variables {
    let mut names = Variables::new();

    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else {
            continue;
        };

        let inline = match expression {
            Expression::Inline(inline) => inline,
            Expression::Select { selector, variants } => {
                for variant in variants {
                    names.extend(variables(&variant.value));
                }
                selector
            }
        };
        if let InlineExpression::VariableReference { id } = inline {
            names.insert(id.name);
        }
    }

    names
}

/// The variables of each message, by its key.
fn messages(language: Language) -> BTreeMap<&'static str, Variables> {
    let resource = fluent_syntax::parser::parse(language.messages()).unwrap();

    let mut messages = BTreeMap::new();
    for entry in resource.body {
        if let Entry::Message(message) = entry {
            messages.insert(message.id.name, variables(&message.value.unwrap()));
        }
    }

    messages
}

#[test]
fn every_language_has_the_same_messages_and_no_variable_of_its_own() {
    let english = messages(Language::English);
    assert_eq!(english["level-long"], BTreeSet::from(["level", "name"]));

    for language in Language::iter() {
        let translated = messages(language);
        assert!(translated.keys().eq(english.keys()), "{language:?}");

        for (key, variables) in &translated {
            // Grammar may make it better to leave out who is meant, but never a fact.
            let mut differences = variables.symmetric_difference(&english[key]);
            let is_optional = |name: &&str| ["person", "other", "color"].contains(name);

            assert!(variables.is_subset(&english[key]), "{language:?}: {key}");
            assert!(differences.all(is_optional), "{language:?}: {key}");
        }
    }
}

#[test]
fn russian_has_three_plural_forms() {
    let russian = Translations::new(Language::Russian);
    let counts =
        [1, 3, 11, 21, 25].map(|count| russian.fill("move-count", [("count", count.into())]));

    assert_eq!(
        counts.join(", "),
        "1 ход, 3 хода, 11 ходов, 21 ход, 25 ходов"
    );
}

#[test]
fn a_number_chooses_the_plural_form() {
    let english = Translations::new(Language::English);
    let move_count = |count: usize| english.fill("move-count", [("count", count.into())]);

    assert_eq!(&*move_count(1), "1 move");
    assert_eq!(&*move_count(2), "2 moves");
}

#[test]
fn only_a_western_full_stop_is_followed_by_a_space() {
    assert_eq!(
        &*join_sentences(["One.".into(), "Two.".into()]),
        "One. Two."
    );
    assert_eq!(&*join_sentences(["一。".into(), "二。".into()]), "一。二。");
}
