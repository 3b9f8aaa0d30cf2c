//! The player's preferences.

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

use super::by_name;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
pub enum Language {
    #[strum(serialize = "en")]
    English,
    #[strum(serialize = "zh")]
    Chinese,
}

impl Language {
    /// The language of a locale such as `zh-CN` or `zh_TW.UTF-8`, if Wuzi is translated into it.
    pub fn from_locale(locale: &str) -> Option<Language> {
        let tag = locale.split(['-', '_', '.']).next()?;
        Language::iter().find(|language| language.tag().eq_ignore_ascii_case(tag))
    }

    /// The spelling in flags and files.
    pub fn tag(self) -> &'static str {
        self.into()
    }

    pub fn other(self) -> Language {
        match self {
            Language::English => Language::Chinese,
            Language::Chinese => Language::English,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum ThemeName {
    Dark,
    Light,
    Contrast,
}

impl ThemeName {
    /// The spelling in flags and files.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// What the board and its stones are made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Material {
    /// Kaya wood, with stones of slate and shell.
    Kaya,
    /// Walnut, with Yunzi stones.
    Walnut,
    /// Bamboo, with stones of glass.
    Bamboo,
    /// Squared paper, with crosses for Black and noughts for White.
    Notebook,
    /// Black on white, for diagrams.
    Print,
}

impl Material {
    /// The spelling in flags and files.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// Each field is stored in `settings.toml` under its own name, so renaming one changes the format.
/// To add a setting, add a field here and its default in [`Settings::new`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    #[serde(with = "by_name")]
    pub language: Language,
    #[serde(with = "by_name")]
    pub theme: ThemeName,
    #[serde(with = "by_name")]
    pub material: Material,
    /// The board shows its letters and numbers.
    pub coordinates: bool,
    pub move_numbers: bool,
    /// The volume in percent. Muting does not change it.
    pub volume: u8,
    pub muted: bool,
    pub reduced_motion: bool,
    /// On a touch screen, a first tap only selects the point.
    pub confirm_taps: bool,
    /// Threats are outlined, and a losing move can be taken back.
    pub teaching: bool,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings::new(Language::English)
    }
}

impl Settings {
    /// The default settings. The default language depends on the system, so the caller names it.
    pub fn new(language: Language) -> Settings {
        Settings {
            language,
            theme: ThemeName::Dark,
            material: Material::Kaya,
            coordinates: true,
            move_numbers: false,
            volume: 75,
            muted: false,
            reduced_motion: false,
            confirm_taps: false,
            teaching: false,
        }
    }

    /// The volume that is heard, which is 0 while muted.
    pub fn loudness(self) -> u8 {
        if self.muted { 0 } else { self.volume }
    }

    pub fn with_other_language(self) -> Settings {
        Settings {
            language: self.language.other(),
            ..self
        }
    }

    pub fn with_mute_toggled(self) -> Settings {
        Settings {
            muted: !self.muted,
            ..self
        }
    }

    pub fn with_numbers_toggled(self) -> Settings {
        Settings {
            move_numbers: !self.move_numbers,
            ..self
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Language;

    #[test]
    fn locales_name_their_language() {
        let cases = [
            ("zh_TW.UTF-8", Some(Language::Chinese)),
            ("zh-Hans-CN", Some(Language::Chinese)),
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
