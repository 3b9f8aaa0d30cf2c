//! The languages that Wuzi is translated into, and which of them is nearest to a locale.

use encoding_rs::Encoding;
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

/// Each line gives a language's tag, its name in itself, and a short form of that for a button. Its
/// messages are in `assets/locales`, in the file that the tag names.
macro_rules! languages {
    ($($variant:ident: $tag:literal, $name:literal, $short_name:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
        pub enum Language {
            $(#[strum(serialize = $tag)] $variant,)*
        }

        impl Language {
            pub fn name(self) -> &'static str {
                match self {
                    $(Language::$variant => $name,)*
                }
            }

            pub fn short_name(self) -> &'static str {
                match self {
                    $(Language::$variant => $short_name,)*
                }
            }

            /// The contents of the language's Fluent file.
            pub fn messages(self) -> &'static str {
                match self {
                    $(Language::$variant => include_str!(concat!("../../assets/locales/", $tag, ".ftl")),)*
                }
            }
        }
    };
}

languages! {
    English: "en", "English", "EN";
    Chinese: "zh", "简体中文", "中";
    TraditionalChinese: "zh-Hant", "繁體中文", "繁";
    Japanese: "ja", "日本語", "日";
    Russian: "ru", "Русский", "RU";
}

impl Language {
    /// The language of a locale such as `zh-CN` or `zh_TW.UTF-8`, if Wuzi is translated into it.
    pub fn from_locale(locale: &str) -> Option<Language> {
        let locale = locale.to_ascii_lowercase();
        let parts: Vec<&str> = locale.split(['-', '_', '.', '@']).collect();
        let language = Language::iter().find(|language| language.tag() == parts[0])?;

        // A script says more than a region does.
        let has_any = |names: &[&str]| names.iter().any(|name| parts.contains(name));
        let is_traditional = has_any(&["hant", "tw", "hk", "mo"]) && !has_any(&["hans"]);

        Some(match language {
            Language::Chinese if is_traditional => Language::TraditionalChinese,
            other => other,
        })
    }

    /// The encoding in which old Windows programs of this language keep their texts.
    pub fn code_page(self) -> &'static Encoding {
        match self {
            Language::English => encoding_rs::WINDOWS_1252,
            Language::Chinese => encoding_rs::GBK,
            Language::TraditionalChinese => encoding_rs::BIG5,
            Language::Japanese => encoding_rs::SHIFT_JIS,
            Language::Russian => encoding_rs::WINDOWS_1251,
        }
    }

    /// The spelling in flags and files.
    pub fn tag(self) -> &'static str {
        self.into()
    }
}

#[cfg(test)]
mod tests {
    use super::Language;

    #[test]
    fn locales_name_their_language() {
        let cases = [
            ("zh_TW.UTF-8", Some(Language::TraditionalChinese)),
            ("zh-Hant", Some(Language::TraditionalChinese)),
            ("zh-HK", Some(Language::TraditionalChinese)),
            ("zh-Hans-HK", Some(Language::Chinese)),
            ("zh_SG", Some(Language::Chinese)),
            ("ja_JP.eucJP", Some(Language::Japanese)),
            ("ru-KZ", Some(Language::Russian)),
            ("en-HK", Some(Language::English)),
            ("EN", Some(Language::English)),
            ("fr-FR", None),
            ("C", None),
            ("", None),
        ];

        for (locale, expected) in cases {
            assert_eq!(Language::from_locale(locale), expected, "{locale}");
        }
    }
}
