//! Splits SGF into tokens, with no regard to what they mean.

use std::borrow::Cow;

use super::value_end::split_doubtful_value;
use crate::record::properties::split_unescaped;
use crate::record::text::{half_width, quote, strip_prefix_loosely, to_half_width};
use crate::record::{RecordError, RecordErrorKind};

/// The Online Renju Class lists the fifth moves on offer under this name, which SGF does not allow.
pub const OFFERS: &str = "5A";

/// A stray word with fewer letters than this may be a move that has lost its brackets.
const MIN_WORD_LETTERS: usize = 4;

/// A game that lacks its first semicolon is recognised by starting with one of these.
const FIRST_PROPERTIES: [&str; 6] = ["gm[", "ff[", "sz[", "ca[", "ap[", "ru["];

pub enum Token<'a> {
    /// The `(` that opens a game or a variation.
    Open,
    /// The `)` that closes a game or a variation.
    Close,
    /// The `;` that starts a node.
    Semicolon,
    /// A property's name, in upper case. At least one value follows it.
    Name(Cow<'a, str>),
    /// What stands between a pair of brackets, with its escapes still in.
    Value(Cow<'a, str>),
    /// Text between the properties that cannot be a part of a move, such as `---`.
    Stray(&'a str),
}

#[derive(Clone)]
pub struct Tokens<'a> {
    /// The whole file, from which errors get their line numbers.
    pub text: &'a str,
    /// The part of `text` that has not been read yet.
    pub rest: &'a str,
    /// False if a wrong encoding may have added or removed brackets.
    pub is_unicode: bool,
}

impl<'a> Tokens<'a> {
    /// Reads the next token. It is called only inside a game, so the end of the file is an error.
    pub fn next(&mut self) -> Result<Token<'a>, RecordError> {
        let start = self.rest.trim_start();
        let mut chars = start.chars();
        let Some(first) = chars.next() else {
            return Err(RecordErrorKind::EndsEarly.at_line_of(start, self.text));
        };
        self.rest = chars.as_str();

        match half_width(first) {
            '(' => Ok(Token::Open),
            ')' => Ok(Token::Close),
            ';' => Ok(Token::Semicolon),
            '[' => self.read_value(start, first),
            _ => self.read_name(start, first),
        }
    }

    /// Reads a value. `start` begins with its opening `bracket`, which has been consumed.
    fn read_value(&mut self, start: &str, bracket: char) -> Result<Token<'a>, RecordError> {
        // In an ordinary value, a full-width bracket is just part of the text.
        let closers: &[char] = if bracket == '[' {
            &[']']
        } else {
            &[']', '］']
        };

        let split = if self.is_unicode || bracket != '[' {
            split_unescaped(self.rest, closers).map(|(value, rest)| (value.into(), rest))
        } else {
            split_doubtful_value(self.rest)
        };
        let Some((value, rest)) = split else {
            return Err(RecordErrorKind::EndsEarly.at_line_of(start, self.text));
        };
        self.rest = rest;

        Ok(Token::Value(value))
    }

    /// Reads the name with which `start` begins. Its first character is `first`.
    fn read_name(&mut self, start: &'a str, first: char) -> Result<Token<'a>, RecordError> {
        self.rest = start.trim_start_matches(is_name_char);
        let word = &start[..start.len() - self.rest.len()];

        let has_value = strip_prefix_loosely(self.rest.trim_start(), "[").is_some();
        let is_name = half_width(first).is_ascii_alphabetic()
            || to_half_width(word).eq_ignore_ascii_case(OFFERS);
        if is_name && has_value {
            return Ok(Token::Name(normalize_name(word)));
        }

        let stray = start.split(ends_stray_text).next().unwrap_or_default();
        let after_stray = &start[stray.len()..];
        if is_harmless(stray, after_stray) {
            self.rest = after_stray;
            return Ok(Token::Stray(stray));
        }

        let kind = if self.rest.is_empty() {
            RecordErrorKind::EndsEarly
        } else {
            RecordErrorKind::Unexpected(quote(start))
        };
        Err(kind.at_line_of(start, self.text))
    }
}

fn ends_stray_text(c: char) -> bool {
    c.is_whitespace() || "();[]".contains(half_width(c))
}

/// Whether stray text can be skipped with no doubt about the moves. Anything like `Wig` or `W(ig)`
/// may be a damaged move, so only punctuation is, or a plain word before the next node.
fn is_harmless(stray: &str, after: &str) -> bool {
    let next = after.trim_start().chars().next().map(half_width);
    if stray.is_empty() || matches!(next, None | Some('[' | ']')) {
        return false;
    }

    let letters = stray.chars().filter(|c| c.is_alphanumeric()).count();
    let is_word = letters >= MIN_WORD_LETTERS && !stray.contains(char::is_numeric);
    letters == 0 || (is_word && next == Some(';'))
}

/// The byte offset at which the first game starts. Any text may stand before it.
pub fn find_start(text: &str) -> Option<usize> {
    let first_non_blank = text.len() - text.trim_start().len();

    text.match_indices(['(', '（'])
        .map(|(offset, _)| offset)
        .find(|&offset| looks_like_game(&text[offset..], offset == first_non_blank))
}

/// Whether a text that starts with a parenthesis goes on like SGF.
fn looks_like_game(text: &str, is_start_of_file: bool) -> bool {
    let after_parenthesis = strip_prefix_loosely(text, "(").unwrap_or_default();
    let content = after_parenthesis.trim_start();
    let Some(nodes) = strip_prefix_loosely(content, ";") else {
        return FIRST_PROPERTIES
            .iter()
            .any(|name| strip_prefix_loosely(content, name).is_some());
    };

    let content = nodes.trim_start_matches(|c: char| c.is_whitespace() || half_width(c) == ';');
    let after_name = content.trim_start_matches(is_name_char).trim_start();
    let has_name = after_name.len() < content.len();

    // A file that ends here is accepted, so that the error can say that it ends early.
    let Some(next) = after_name.chars().next() else {
        return true;
    };

    match half_width(next) {
        '[' => has_name,
        '(' => !has_name,
        // C's `for (;;)` looks like an empty game, so one is accepted only at the very start.
        ')' => !has_name && is_start_of_file,
        _ => false,
    }
}

fn is_name_char(c: char) -> bool {
    half_width(c).is_ascii_alphanumeric()
}

/// Turns a property's name into its standard form. One that is standard already is not copied.
fn normalize_name(word: &str) -> Cow<'_, str> {
    if word.bytes().all(|byte| byte.is_ascii_uppercase()) {
        return word.into();
    }

    // Old files spell names out, and only the capitals count: `AddBlack` means `AB`. In a name of
    // two letters, or one that starts in lower case, the case is merely careless.
    let word = to_half_width(word);
    let is_spelled_out = word.len() > 2 && word.starts_with(|c: char| c.is_ascii_uppercase());

    if is_spelled_out {
        word.chars().filter(|c| !c.is_ascii_lowercase()).collect()
    } else {
        word.to_ascii_uppercase().into()
    }
}
