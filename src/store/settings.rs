//! The keys of `settings.toml`.

use strum::IntoEnumIterator;
use toml::{Table, Value};

use super::toml_file::{Change, get, number, one_of};
use crate::model::{FormatError, Language, Settings, ThemeName};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WindowGeometry {
    /// In logical pixels, as it is when not maximised.
    pub size: [u32; 2],
    pub maximised: bool,
}

/// What is missing stays as in `usual`.
pub fn read(
    table: &Table,
    usual: Settings,
) -> Result<(Settings, Option<WindowGeometry>), FormatError> {
    let switch = |key, usual| get(table, key, Value::as_bool).map(|on| on.unwrap_or(usual));
    let settings = Settings {
        language: get(table, "language", one_of(Language::iter(), Language::tag))?
            .unwrap_or(usual.language),
        theme: get(table, "theme", one_of(ThemeName::iter(), ThemeName::name))?
            .unwrap_or(usual.theme),
        volume: get(table, "volume", |value| {
            number(value).filter(|&volume| volume <= 100)
        })?
        .unwrap_or(usual.volume),
        muted: switch("muted", usual.muted)?,
        coordinates: switch("coordinates", usual.coordinates)?,
        move_numbers: switch("move_numbers", usual.move_numbers)?,
        reduced_motion: switch("reduced_motion", usual.reduced_motion)?,
        confirm_taps: switch("confirm_taps", usual.confirm_taps)?,
        teaching: switch("teaching", usual.teaching)?,
    };
    let (size, maximised) = (
        get(table, "window_width", number)?.zip(get(table, "window_height", number)?),
        switch("window_maximised", false)?,
    );
    Ok((
        settings,
        size.map(|size| WindowGeometry {
            size: size.into(),
            maximised,
        }),
    ))
}

pub fn changes(before: Settings, after: Settings) -> impl Iterator<Item = Change> {
    values(after)
        .into_iter()
        .zip(values(before))
        .filter(|(new, old)| new != old)
        .map(|((key, value), _)| (key.into(), Some(value)))
}

pub fn of_window(
    WindowGeometry {
        size: [width, height],
        maximised,
    }: WindowGeometry,
) -> [Change; 3] {
    [
        ("window_width", Some(width.into())),
        ("window_height", Some(height.into())),
        ("window_maximised", Some(maximised.into())),
    ]
    .map(|(key, value)| (key.into(), value))
}

fn values(settings: Settings) -> Vec<(&'static str, Value)> {
    // Taken apart, so that a new setting cannot be forgotten here.
    let Settings {
        language,
        theme,
        volume,
        muted,
        coordinates,
        move_numbers,
        reduced_motion,
        confirm_taps,
        teaching,
    } = settings;
    vec![
        ("language", language.tag().into()),
        ("theme", theme.name().into()),
        ("volume", volume.into()),
        ("muted", muted.into()),
        ("coordinates", coordinates.into()),
        ("move_numbers", move_numbers.into()),
        ("reduced_motion", reduced_motion.into()),
        ("confirm_taps", confirm_taps.into()),
        ("teaching", teaching.into()),
    ]
}
