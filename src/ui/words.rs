//! The translations, from the Fluent files in `assets/locales`.

use std::rc::Rc;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use crate::model::Language;

pub struct Translations {
    language: Language,
    bundle: FluentBundle<FluentResource>,
}

pub fn source(language: Language) -> &'static str {
    match language {
        Language::English => include_str!("../../assets/locales/en.ftl"),
        Language::Chinese => include_str!("../../assets/locales/zh.ftl"),
    }
}

impl Translations {
    pub fn new(language: Language) -> Translations {
        let mut bundle = FluentBundle::new(language.tag().parse().into_iter().collect());
        // Isolation marks are for right-to-left text, and would show in window titles.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(source(language).to_owned());
        bundle.add_resource_overriding(resource.unwrap_or_else(|(readable_part, _)| readable_part));
        Translations { language, bundle }
    }

    pub fn language(&self) -> Language {
        self.language
    }

    pub fn get(&self, key: &str) -> Rc<str> {
        self.fill(key, [])
    }

    /// A fault in a translation fails the tests, but only shows its key to a player.
    pub fn fill<const N: usize>(&self, key: &str, values: [(&str, FluentValue); N]) -> Rc<str> {
        let pattern = self
            .bundle
            .get_message(key)
            .and_then(|message| message.value());
        let (values, mut errors) = (FluentArgs::from_iter(values), Vec::new());
        let text = pattern.map(|pattern| {
            self.bundle
                .format_pattern(pattern, Some(&values), &mut errors)
        });
        debug_assert!(
            text.is_some() && errors.is_empty(),
            "message {key}: {errors:?}"
        );
        text.as_deref().unwrap_or(key).into()
    }
}
