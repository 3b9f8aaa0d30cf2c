//! The keys of `session.toml`, which says what the next start is to show.

use std::path::Path;

use strum::IntoEnumIterator;
use toml::Table;

use super::toml_file::{Change, get, number, one_of};
use crate::ai::Level;
use crate::game::{Color, OpeningRule, Rule, Size};
use crate::model::{FormatError, GameSetup, Mode};

/// The setup of a game with no moves, and the name in the library of one that has some.
pub fn read(table: &Table) -> Result<(GameSetup, Option<String>), FormatError> {
    let usual = GameSetup::default();
    let setup = GameSetup {
        mode: get(table, "mode", one_of(Mode::iter(), Mode::name))?.unwrap_or(usual.mode),
        side: get(table, "side", one_of(Color::iter(), Color::name))?.unwrap_or(usual.side),
        level: get(table, "level", |value| Level::new(number(value)?))?.unwrap_or(usual.level),
        size: get(table, "size", |value| Size::new(number(value)?))?.unwrap_or(usual.size),
        rule: get(table, "rule", one_of(Rule::iter(), Rule::name))?.unwrap_or(usual.rule),
        opening: get(
            table,
            "opening",
            one_of(OpeningRule::iter(), OpeningRule::name),
        )?
        .unwrap_or(usual.opening),
        clock: get(table, "clock", |value| value.as_str()?.parse().ok())?,
    };
    // A path would reach outside the library.
    let is_bare = |name: &&str| {
        Path::new(name)
            .file_name()
            .is_some_and(|bare| bare == *name)
    };
    let game = get(table, "game", |value| {
        value.as_str().filter(is_bare).map(str::to_owned)
    })?;
    Ok((setup.suited(), game))
}

pub fn values(setup: GameSetup, game: Option<&str>) -> [Change; 8] {
    [
        ("game", game.map(Into::into)),
        ("mode", Some(setup.mode.name().into())),
        ("side", Some(setup.side.name().into())),
        ("level", Some(setup.level.number().into())),
        ("size", Some(setup.size.lines().into())),
        ("rule", Some(setup.rule.name().into())),
        (
            "opening",
            (setup.opening != OpeningRule::Free).then(|| setup.opening.name().into()),
        ),
        ("clock", setup.clock.map(|clock| clock.to_string().into())),
    ]
    .map(|(key, value)| (key.into(), value))
}
