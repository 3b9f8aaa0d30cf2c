//! The Fluent files agree with each other, and their messages can be filled in.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use super::{Translations, join_sentences, source};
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
    let resource = fluent_syntax::parser::parse(source(language)).unwrap();

    let mut messages = BTreeMap::new();
    for entry in resource.body {
        if let Entry::Message(message) = entry {
            messages.insert(message.id.name, variables(&message.value.unwrap()));
        }
    }

    messages
}

#[test]
fn both_languages_have_the_same_messages_with_the_same_variables() {
    let english = messages(Language::English);

    assert_eq!(english["level-long"], BTreeSet::from(["level", "name"]));
    assert_eq!(english, messages(Language::Chinese));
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
