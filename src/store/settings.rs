//! The content of `settings.toml`: the player's settings and the size of the window.

use serde::{Deserialize, Deserializer, Serialize};

use super::toml_edits::TomlEdits;
use crate::model::{Language, Settings, by_name};

const MAX_VOLUME: u8 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WindowGeometry {
    /// The width and height in logical pixels that the window has when it is not maximised.
    pub size: [u32; 2],
    pub maximised: bool,
}

#[derive(Default, Deserialize)]
pub struct SettingsFile {
    /// This takes the place of `Settings::language`, whose default is known only at run time.
    #[serde(default, deserialize_with = "deserialize_language")]
    language: Option<Language>,
    #[serde(flatten, deserialize_with = "deserialize_settings")]
    settings: Settings,
    #[serde(flatten)]
    window: WindowKeys,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct WindowKeys {
    window_width: Option<u32>,
    window_height: Option<u32>,
    window_maximised: bool,
}

impl SettingsFile {
    pub fn settings(&self, default_language: Language) -> Settings {
        Settings {
            language: self.language.unwrap_or(default_language),
            ..self.settings
        }
    }

    /// `None` unless the file has both the width and the height.
    pub fn window(&self) -> Option<WindowGeometry> {
        Some(WindowGeometry {
            size: [self.window.window_width?, self.window.window_height?],
            maximised: self.window.window_maximised,
        })
    }
}

pub fn window_edits(geometry: WindowGeometry) -> TomlEdits {
    let [width, height] = geometry.size;

    TomlEdits::from_struct(&WindowKeys {
        window_width: Some(width),
        window_height: Some(height),
        window_maximised: geometry.maximised,
    })
}

fn deserialize_language<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Option<Language>, D::Error> {
    by_name::deserialize(deserializer).map(Some)
}

/// Also checks the limits that the fields' types do not express.
fn deserialize_settings<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Settings, D::Error> {
    let settings = Settings::deserialize(deserializer)?;
    if settings.volume > MAX_VOLUME {
        return Err(serde::de::Error::custom("the volume is too high"));
    }

    Ok(settings)
}
