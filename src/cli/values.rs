//! Parsers for the values of flags.

use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use strum::IntoEnumIterator;

use super::CliError;
use crate::ai::Level;
use crate::game::{OpeningRule, Rule, SeatedGame, Size};

/// Accepts the name of any variant, in any letter case.
pub fn one_of<T>() -> impl TypedValueParser<Value = T>
where
    T: IntoEnumIterator + Into<&'static str> + Copy + Send + Sync + 'static,
{
    PossibleValuesParser::new(T::iter().map(T::into)).try_map(|given| {
        T::iter()
            .find(|&value| given.eq_ignore_ascii_case(value.into()))
            .ok_or("unknown value")
    })
}

pub fn rule() -> impl TypedValueParser<Value = Rule> {
    one_of::<Rule>()
}

pub fn level(text: &str) -> Result<Level, &'static str> {
    text.parse()
        .ok()
        .and_then(Level::new)
        .ok_or("give a level from 1 to 8")
}

pub fn size(text: &str) -> Result<Size, &'static str> {
    text.parse()
        .ok()
        .and_then(Size::new)
        .ok_or("give a size from 5 to 22")
}

pub fn opening() -> impl TypedValueParser<Value = OpeningRule> {
    one_of::<OpeningRule>()
}

pub fn new_seated_game(
    opening: OpeningRule,
    size: Size,
    rule: Rule,
) -> Result<SeatedGame, CliError> {
    let unsuited = [
        (rule.suits(size), rule.name()),
        (opening.suits(size), opening.name()),
    ]
    .into_iter()
    .find(|it| !it.0);
    match unsuited {
        Some((_, name)) => Err(CliError::Usage(format!(
            "{name} needs an odd board of at least 11 lines; change --size"
        ))),
        None => Ok(SeatedGame::new(opening, size, rule)),
    }
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text
        .parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero())
        .ok_or("give a number of seconds above 0")
}
