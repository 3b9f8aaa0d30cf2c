//! Reads the size, the rule and the kind of game from the first node of an SGF game.
//!
//! This takes a pass of its own. A point cannot be understood until the size is known, and `SZ` may
//! stand after moves or set-up stones.

use std::borrow::Cow;

use strum::IntoEnumIterator;

use super::ORIGINAL_RULE;
use super::rule_names::{is_go_rule, parse_rule};
use super::tokens::{Token, Tokens};
use super::values::{parse_size, quote_property};
use crate::game::{NodeId, Rule, Size};
use crate::record::reader::Reader;
use crate::record::text::{quote, to_half_width};
use crate::record::{Record, RecordError, RecordErrorKind, Warning};

/// The values of `GM` that are accepted. The proper one is 4, but five-in-a-row programs also write
/// others, even Go's 1.
const GOMOKU_GAME_NUMBERS: [u32; 4] = [0, 1, 4, 5];
/// This is also what a file without `GM` claims to be.
const GO_GAME_NUMBER: u32 = 1;
/// The Online Renju Class writes this number, and names the rule at the end of `GN`.
const ORC_GAME_NUMBER: u32 = 5;

/// What the first node says about the game. The texts are raw values.
pub struct Header<'a> {
    game_number: u32,
    size: Option<Size>,
    rule: Option<Cow<'a, str>>,
    game_name: Option<Cow<'a, str>>,
    has_komi: bool,
}

impl<'a> Header<'a> {
    /// `tokens` must stand just before the first property.
    pub fn read(mut tokens: Tokens<'a>) -> Result<Header<'a>, RecordError> {
        let mut header = Header {
            game_number: GO_GAME_NUMBER,
            size: None,
            rule: None,
            game_name: None,
            has_komi: false,
        };
        let mut name = Cow::from("");

        loop {
            let start = tokens.rest.trim_start();
            match tokens.next()? {
                Token::Name(next_name) => name = next_name,
                Token::Value(value) if value.trim().is_empty() => {}
                Token::Value(value) => {
                    header
                        .add(&name, value)
                        .map_err(|kind| kind.at_line_of(start, tokens.text))?;
                }
                Token::Stray(_) => {}
                Token::Open | Token::Close | Token::Semicolon => break,
            }
        }

        let has_go_rule = header.rule.as_deref().is_some_and(is_go_rule);
        if header.may_be_go() && has_go_rule && header.has_komi {
            return Err(RecordErrorKind::Go.into());
        }
        Ok(header)
    }

    pub fn may_be_go(&self) -> bool {
        self.game_number == GO_GAME_NUMBER
    }

    /// Creates the empty record, and warns if the rule's name is unknown.
    pub fn to_record(&self, reader: &mut Reader) -> Record {
        let name = self.rule.as_deref().or_else(|| self.orc_rule());
        let rule = name.and_then(parse_rule);

        if let Some(name) = name
            && rule.is_none()
            && !reader.is_rule_given()
        {
            reader.warn(Warning::UnknownRule(quote(name.trim())));
        }

        let mut record = reader.new_record(self.size, rule);
        if let Some(value) = &self.rule
            && !is_plain_rule(value.trim())
        {
            record
                .properties_mut(NodeId::ROOT)
                .push(ORIGINAL_RULE, value);
        }
        record
    }

    fn add(&mut self, name: &str, value: Cow<'a, str>) -> Result<(), RecordErrorKind> {
        match name {
            "SZ" => {
                let size = parse_size(&value)
                    .ok_or_else(|| RecordErrorKind::BadSize(quote_property(name, &value)))?;
                self.size = Some(size);
            }
            // A value that is no number is ignored.
            "GM" => match to_half_width(&value).trim().parse() {
                Ok(number) if GOMOKU_GAME_NUMBERS.contains(&number) => self.game_number = number,
                Ok(_) => return Err(RecordErrorKind::OtherGame(quote_property(name, &value))),
                Err(_) => {}
            },
            "KM" => self.has_komi = true,
            "RU" => self.rule = Some(value),
            "GN" => self.game_name = Some(value),
            _ => {}
        }

        Ok(())
    }

    /// The rule in a name such as `one-two(B) : RIF rule`.
    fn orc_rule(&self) -> Option<&str> {
        let (_, ending) = self.game_name.as_deref()?.rsplit_once(':')?;
        let names_a_rule = ending.trim_end().to_ascii_lowercase().ends_with(" rule");

        (self.game_number == ORC_GAME_NUMBER && names_a_rule).then_some(ending)
    }
}

/// Whether a value of `RU` says no more than a winning rule, by its name or by a single digit.
fn is_plain_rule(value: &str) -> bool {
    value.len() == 1 || Rule::iter().any(|rule| rule.name().eq_ignore_ascii_case(value))
}
