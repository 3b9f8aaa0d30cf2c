//! Finds the end of a value in a file that may have been decoded with the wrong encoding.
//!
//! In GBK, Big5 and Shift-JIS the second byte of a character can be the same as `\` or `]`. So next
//! to a character that is not ASCII, a wrong encoding can do three things to a bracket:
//!
//! - It can put a backslash before the closing one.
//! - It can swallow the closing one.
//! - It can make one in the middle of a text.
//!
//! The first two would hide the next move inside a comment. What follows tells them all apart,
//! because a value is always followed by more SGF.

use std::borrow::Cow;

/// Splits the text after an opening bracket into the raw value and what follows the value.
pub fn split_doubtful_value(text: &str) -> Option<(Cow<'_, str>, &str)> {
    let mut false_brackets = Vec::new();
    let mut chars = text.chars();

    let (end, rest) = loop {
        let offset = text.len() - chars.as_str().len();
        let mut c = chars.next()?;

        if c == ']' {
            break (offset, chars.as_str());
        }
        if c == '\\' {
            c = chars.next()?;
        }
        if c.is_ascii() {
            continue;
        }

        let after = chars.as_str();
        let end = text.len() - after.len();
        match after.strip_prefix(']') {
            Some(rest) if continues_as_sgf(rest) || rest.trim_start().starts_with('[') => {
                break (end, rest);
            }
            Some(_) => {
                false_brackets.push(end);
                chars.next();
            }
            None => {
                let rest = after.strip_prefix("\\]").unwrap_or(after);
                if hides_sgf(rest) {
                    break (end, rest);
                }
            }
        }
    };

    Some((escape_at(&text[..end], &false_brackets), rest))
}

/// Whether SGF goes on after a closing bracket, with a property or with the end of the game.
fn continues_as_sgf(rest: &str) -> bool {
    let (punctuation, after) = split_punctuation(rest);
    let ends_line = punctuation.contains(')') && punctuation.contains('\n');

    ends_line
        || after.is_empty()
        || strip_property_name(after, |byte| byte.is_ascii_alphabetic()).is_some()
}

/// Whether what looks like more of a value is really the next property or the end of the game.
fn hides_sgf(rest: &str) -> bool {
    let (punctuation, after) = split_punctuation(rest);
    if after.is_empty() {
        return punctuation.contains(')');
    }

    let Some(value) = strip_property_name(after, |byte| byte.is_ascii_uppercase()) else {
        return false;
    };

    // A comment that quotes SGF has escaped the bracket that closes the quoted value.
    match value.find(['[', ']']) {
        Some(bracket) => !is_escaped(&value[..bracket]),
        None => true,
    }
}

/// Whether a text ends in a backslash that cannot be half of a character.
fn is_escaped(text: &str) -> bool {
    text.strip_suffix('\\')
        .is_some_and(|before| !before.ends_with(|c: char| !c.is_ascii()))
}

fn split_punctuation(text: &str) -> (&str, &str) {
    let after = text.trim_start_matches(|c: char| {
        c.is_ascii_whitespace() || c.is_ascii_control() || "();".contains(c)
    });
    text.split_at(text.len() - after.len())
}

/// Returns what follows a property's name and its opening bracket.
fn strip_property_name(text: &str, is_letter: fn(&u8) -> bool) -> Option<&str> {
    let length = text
        .as_bytes()
        .iter()
        .take_while(|byte| is_letter(byte))
        .count();
    if length == 0 {
        return None;
    }

    text[length..].strip_prefix('[')
}

/// Puts a backslash before each of these offsets.
fn escape_at<'a>(value: &'a str, offsets: &[usize]) -> Cow<'a, str> {
    if offsets.is_empty() {
        return value.into();
    }

    let mut escaped = String::new();
    let mut start = 0;
    for &offset in offsets {
        escaped.push_str(&value[start..offset]);
        escaped.push('\\');
        start = offset;
    }
    escaped.push_str(&value[start..]);

    escaped.into()
}
