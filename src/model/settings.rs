//! The player's preferences.

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};

use super::{Language, by_name};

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
    /// The language that was used before this one.
    #[serde(with = "by_name")]
    pub previous_language: Language,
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
            previous_language: Language::English,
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

    /// The language that the L key leads to. At first it is English, or from there Chinese.
    pub fn other_language(self) -> Language {
        if self.previous_language != self.language {
            self.previous_language
        } else if self.language == Language::English {
            Language::Chinese
        } else {
            Language::English
        }
    }

    pub fn with_language(self, language: Language) -> Settings {
        if language == self.language {
            return self;
        }

        Settings {
            language,
            previous_language: self.language,
            ..self
        }
    }

    pub fn with_other_language(self) -> Settings {
        self.with_language(self.other_language())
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
    use super::*;

    #[test]
    fn the_other_language_is_the_one_used_before() {
        let english = Settings::new(Language::English);
        let russian = english.with_language(Language::Russian);
        let japanese = russian.with_language(Language::Japanese);

        assert_eq!(english.other_language(), Language::Chinese);
        assert_eq!(russian.other_language(), Language::English);
        assert_eq!(japanese.other_language(), Language::Russian);
        assert_eq!(japanese.with_language(Language::Japanese), japanese);
        assert_eq!(
            japanese.with_other_language().with_other_language(),
            japanese
        );
    }
}
