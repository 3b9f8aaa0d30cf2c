//! Parsers for the values of flags.

use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use encoding_rs::Encoding;
use strum::IntoEnumIterator;

use super::CliError;
use crate::game::{OpeningRule, Rule, SeatedGame, Size};

/// Accepts the name of any variant, in any letter case.
pub fn one_of<T>() -> impl TypedValueParser<Value = T>
where
    T: IntoEnumIterator + Into<&'static str> + Copy + Send + Sync + 'static,
{
    let names = T::iter().map(T::into);

    PossibleValuesParser::new(names).try_map(|name| {
        T::iter()
            .find(|&variant| name.eq_ignore_ascii_case(variant.into()))
            .ok_or("unknown value")
    })
}

pub fn rule() -> impl TypedValueParser<Value = Rule> {
    one_of::<Rule>()
}

pub fn opening() -> impl TypedValueParser<Value = OpeningRule> {
    one_of::<OpeningRule>()
}

pub fn size(text: &str) -> Result<Size, &'static str> {
    let size = text.parse().ok().and_then(Size::new);
    size.ok_or("give a size from 5 to 22")
}

pub fn encoding(text: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(text.as_bytes())
        .ok_or("give an encoding such as utf-8, utf-16, gbk, big5, shift_jis or windows-1251")
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    if let Ok(seconds) = text.parse()
        && let Ok(duration) = Duration::try_from_secs_f64(seconds)
        && !duration.is_zero()
    {
        return Ok(duration);
    }

    Err("give a number of seconds above 0")
}

/// Starts a game from the values of three flags, after checking that they go together.
pub fn new_seated_game(
    opening: OpeningRule,
    size: Size,
    rule: Rule,
) -> Result<SeatedGame, CliError> {
    if !rule.suits(size) {
        return Err(unsuitable_size(rule.name()));
    }
    if !opening.suits(size) {
        return Err(unsuitable_size(opening.name()));
    }

    Ok(SeatedGame::new(opening, size, rule))
}

fn unsuitable_size(rule_name: &str) -> CliError {
    CliError::Usage(format!(
        "{rule_name} needs an odd board of at least 11 lines; change --size"
    ))
}
