//! Reads the size, the rule and the kind of game from the first node of an SGF game.
//!
//! This takes a pass of its own. A point cannot be understood until the size is known, and `SZ` may
//! stand after moves or set-up stones.

use std::borrow::Cow;

use strum::IntoEnumIterator;

use super::ORIGINAL_RULE;
use super::tokens::{Token, Tokens};
use super::values::{parse_rule, parse_size, quote_property};
use crate::game::{NodeId, Rule};
use crate::record::reader::Reader;
use crate::record::text::to_half_width;
use crate::record::{Record, RecordError, RecordErrorKind};

/// The values of `GM` that are accepted. The proper one is 4, but five-in-a-row programs also write
/// others, even Go's 1.
const GOMOKU_GAME_NUMBERS: [u32; 4] = [0, 1, 4, 5];

/// Creates an empty record from the first node. `tokens` must stand just after its semicolon.
pub fn read_header(mut tokens: Tokens, reader: &Reader) -> Result<Record, RecordError> {
    let mut name = Cow::from("");
    let mut size = None;
    let mut rule_value = None;

    loop {
        let value = match tokens.next()? {
            Token::Name(next_name) => {
                name = next_name;
                continue;
            }
            Token::Value(value) if value.trim().is_empty() => continue,
            Token::Value(value) => value,
            Token::Open | Token::Close | Token::Semicolon => break,
        };

        match &*name {
            "SZ" => {
                size = parse_size(value);
                if size.is_none() {
                    let kind = RecordErrorKind::BadSize(quote_property(&name, value));
                    return Err(kind.at_line_of(value, tokens.text));
                }
            }
            "GM" if is_other_game(value) => {
                let kind = RecordErrorKind::OtherGame(quote_property(&name, value));
                return Err(kind.at_line_of(value, tokens.text));
            }
            "RU" => rule_value = Some(value),
            _ => {}
        }
    }

    let mut record = reader.new_record(size, rule_value.map(parse_rule));
    if let Some(value) = rule_value
        && !is_plain_rule(value.trim())
    {
        record
            .properties_mut(NodeId::ROOT)
            .push(ORIGINAL_RULE, value);
    }

    Ok(record)
}

/// Whether a value of `GM` is the number of another game. A value that is no number is ignored.
fn is_other_game(value: &str) -> bool {
    let number = to_half_width(value).trim().parse();
    number.is_ok_and(|number| !GOMOKU_GAME_NUMBERS.contains(&number))
}

/// Whether a value of `RU` says no more than a winning rule, by its name or by a single digit.
fn is_plain_rule(value: &str) -> bool {
    value.len() == 1 || Rule::iter().any(|rule| rule.name().eq_ignore_ascii_case(value))
}
