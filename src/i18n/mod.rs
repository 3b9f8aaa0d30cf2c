//! Looks up translated messages in the Fluent files of `assets/locales`.

use std::borrow::Cow;
use std::rc::Rc;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use crate::model::Language;

/// The messages of one language.
pub struct Translations {
    language: Language,
    bundle: FluentBundle<FluentResource>,
}

/// The value of a variable in a message. Make one with `.into()`.
pub enum Value<'a> {
    Text(Cow<'a, str>),
    /// Usually another translated message.
    Shared(Rc<str>),
    /// A message can choose its plural form by a number.
    Number(f64),
}

impl Translations {
    pub fn new(language: Language) -> Translations {
        let locales = language.tag().parse().into_iter().collect();
        let mut bundle = FluentBundle::new(locales);

        // Isolation marks are for right-to-left text, and would show in window titles.
        bundle.set_use_isolating(false);

        let resource = match FluentResource::try_new(language.messages().to_owned()) {
            Ok(resource) => resource,
            Err((readable_part, errors)) => {
                log::warn!("cannot parse all messages of {language:?}: {errors:?}");
                readable_part
            }
        };
        bundle.add_resource_overriding(resource);

        Translations { language, bundle }
    }

    pub fn language(&self) -> Language {
        self.language
    }

    /// A message that has no variables.
    pub fn get(&self, key: &str) -> Rc<str> {
        self.fill(key, [])
    }

    /// A message with its variables filled in.
    ///
    /// A missing or faulty message fails the tests, but does not stop a release build, which shows
    /// the key in place of a missing one.
    pub fn fill<const N: usize>(&self, key: &str, variables: [(&str, Value); N]) -> Rc<str> {
        let message = self.bundle.get_message(key);
        let pattern = message.and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "message {key} is missing");
        let Some(pattern) = pattern else {
            return key.into();
        };

        let args: FluentArgs = variables
            .iter()
            .map(|(name, value)| (*name, value.to_fluent()))
            .collect();
        let mut errors = Vec::new();
        let text = self
            .bundle
            .format_pattern(pattern, Some(&args), &mut errors);
        debug_assert!(errors.is_empty(), "message {key}: {errors:?}");

        text.as_ref().into()
    }
}

/// Joins sentences that already end in a full stop. Chinese and Japanese put no space after one.
pub fn join_sentences(sentences: impl IntoIterator<Item = Rc<str>>) -> Rc<str> {
    let sentences: Vec<Rc<str>> = sentences.into_iter().collect();
    sentences.join(" ").replace("。 ", "。").into()
}

impl Value<'_> {
    fn to_fluent(&self) -> FluentValue<'_> {
        match self {
            Value::Text(text) => FluentValue::from(&**text),
            Value::Shared(text) => FluentValue::from(&**text),
            Value::Number(number) => FluentValue::from(*number),
        }
    }
}

impl<'a> From<&'a str> for Value<'a> {
    fn from(text: &'a str) -> Self {
        Value::Text(text.into())
    }
}

impl From<String> for Value<'_> {
    fn from(text: String) -> Self {
        Value::Text(text.into())
    }
}

impl From<Rc<str>> for Value<'_> {
    fn from(text: Rc<str>) -> Self {
        Value::Shared(text)
    }
}

macro_rules! value_from_integer {
    ($($integer:ty),*) => {$(
        impl From<$integer> for Value<'_> {
            fn from(number: $integer) -> Self {
                Value::Number(number as f64)
            }
        }
    )*};
}

value_from_integer!(u8, u16, u32, u64, usize, i32, i64);

#[cfg(test)]
mod tests;
