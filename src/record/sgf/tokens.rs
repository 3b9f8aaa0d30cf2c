//! SGF's brackets, with no regard to what they mean.

use std::borrow::Cow;

use crate::record::encoding::{half_width, in_half_width, strip_loosely};
use crate::record::error::quote;
use crate::record::properties::split_unescaped;
use crate::record::{RecordError, RecordErrorKind};

pub enum Token<'a> {
    Open,
    Close,
    Node,
    /// In upper case. At least one value follows.
    Name(Cow<'a, str>),
    /// With its escapes still in.
    Value(&'a str),
}

#[derive(Clone)]
pub struct Tokens<'a> {
    pub text: &'a str,
    pub rest: &'a str,
}

/// Where the first game starts. Anything may stand before it, but what follows must begin like SGF.
pub fn start(text: &str) -> Option<usize> {
    let blanks = text.len() - text.trim_start().len();
    let begins_a_game = |&offset: &usize| {
        let after_bracket = strip_loosely(&text[offset..], "(").unwrap_or_default();
        let Some(node) = strip_loosely(after_bracket.trim_start(), ";") else {
            return false;
        };
        // A game with no property in sight is taken only at the very start, since C's endless loop looks like one.
        let rest = node.trim_start_matches(|c: char| c.is_whitespace() || half_width(c) == ';');
        let after_name = rest.trim_start_matches(is_in_name).trim_start();
        let expected = if after_name.len() < rest.len() {
            "["
        } else if offset == blanks {
            "()"
        } else {
            "("
        };
        after_name
            .chars()
            .next()
            .is_none_or(|c| expected.contains(half_width(c)))
    };
    text.match_indices(['(', '（'])
        .map(|(offset, _)| offset)
        .find(begins_a_game)
}

fn is_in_name(c: char) -> bool {
    half_width(c).is_ascii_alphanumeric()
}

impl<'a> Tokens<'a> {
    pub fn next(&mut self) -> Result<Token<'a>, RecordError> {
        let here = self.rest.trim_start();
        let mut characters = here.chars();
        let first = characters
            .next()
            .ok_or_else(|| RecordErrorKind::EndsEarly.at_start_of(here, self.text))?;
        self.rest = characters.as_str();
        match half_width(first) {
            '(' => Ok(Token::Open),
            ')' => Ok(Token::Close),
            ';' => Ok(Token::Node),
            '[' => {
                let closers: &[char] = if first == '[' { &[']'] } else { &[']', '］'] };
                let (value, rest) = split_unescaped(self.rest, closers)
                    .ok_or_else(|| RecordErrorKind::EndsEarly.at_start_of(here, self.text))?;
                self.rest = rest;
                Ok(Token::Value(value))
            }
            letter => {
                self.rest = here.trim_start_matches(is_in_name);
                let has_value = strip_loosely(self.rest.trim_start(), "[").is_some();
                if !letter.is_ascii_alphabetic() || !has_value {
                    let cause = if self.rest.is_empty() {
                        RecordErrorKind::EndsEarly
                    } else {
                        RecordErrorKind::Unexpected(quote(here))
                    };
                    return Err(cause.at_start_of(here, self.text));
                }
                Ok(Token::Name(name(&here[..here.len() - self.rest.len()])))
            }
        }
    }
}

fn name(word: &str) -> Cow<'_, str> {
    if word.bytes().all(|byte| byte.is_ascii_uppercase()) {
        return word.into();
    }
    // Old files spell names out, as in AddBlack. In two letters, lower case is only careless.
    let word = in_half_width(word);
    let is_spelled_out = word.len() > 2 && word.starts_with(|c: char| c.is_ascii_uppercase());
    if is_spelled_out {
        word.chars().filter(|c| !c.is_ascii_lowercase()).collect()
    } else {
        word.to_ascii_uppercase().into()
    }
}
