//! Finds the language that the system asks for.

use crate::model::Language;

/// The first of the user's preferred languages that Wuzi is translated into, or else English.
pub fn system_language() -> Language {
    let locales = if cfg!(all(unix, not(target_os = "macos"))) {
        posix_locales(|name| std::env::var(name).ok())
    } else {
        sys_locale::get_locales().collect()
    };

    first_translated(&locales)
}

fn first_translated(locales: &[String]) -> Language {
    let mut languages = locales
        .iter()
        .filter_map(|name| Language::from_locale(name));
    languages.next().unwrap_or(Language::English)
}

/// Follows gettext, where the first variable that is set hides the later ones. `sys_locale` would
/// list them all.
fn posix_locales(variable: impl Fn(&str) -> Option<String>) -> Vec<String> {
    let value = |name| variable(name).filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"]
        .into_iter()
        .find_map(value);

    let Some(locale) = locale.filter(|locale| locale != "C" && locale != "POSIX") else {
        return Vec::new();
    };

    let preferences = value("LANGUAGE").unwrap_or_default();
    let locales = preferences.split(':').chain([locale.as_str()]);
    locales.map(str::to_owned).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_variables_count_in_the_usual_order() {
        let cases = [
            ("", Language::English),
            ("LANG=zh_TW.UTF-8", Language::TraditionalChinese),
            ("LC_ALL=C LANG=zh_CN", Language::English),
            ("LC_ALL=fr_FR LANG=zh_CN", Language::English),
            ("LC_ALL= LC_MESSAGES=ja_JP LANG=ru_RU", Language::Japanese),
            ("LANGUAGE=cs:ru:en LANG=cs_CZ", Language::Russian),
            ("LANGUAGE=fr LANG=ja_JP", Language::Japanese),
            ("LANGUAGE=ru LANG=C", Language::English),
        ];

        for (environment, expected) in cases {
            let variable = |name: &str| {
                let mut pairs = environment
                    .split(' ')
                    .filter_map(|pair| pair.split_once('='));
                let (_, value) = pairs.find(|&(key, _)| key == name)?;
                Some(value.to_owned())
            };

            let language = first_translated(&posix_locales(variable));
            assert_eq!(language, expected, "{environment}");
        }
    }
}
