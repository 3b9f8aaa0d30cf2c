//! String helpers that the text formats share.
//!
//! A Chinese input method types letters, digits and punctuation at full width, as in `Ｈ８`. Every
//! reader accepts those in place of the ASCII ones.

use std::borrow::Cow;

/// An error or a warning quotes at most this many characters of a file.
const MAX_QUOTED_CHARS: usize = 24;

const IDEOGRAPHIC_SPACE: char = '\u{3000}';

/// The ASCII form of a full-width character. Any other character is returned unchanged.
pub fn half_width(c: char) -> char {
    match c {
        '！'..='～' => char::from_u32(c as u32 - '！' as u32 + '!' as u32).unwrap_or(c),
        IDEOGRAPHIC_SPACE => ' ',
        _ => c,
    }
}

/// Applies [`half_width`] to a whole text. ASCII text is not copied.
pub fn to_half_width(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        Cow::Borrowed(text)
    } else {
        text.chars().map(half_width).collect()
    }
}

/// Like `str::strip_prefix`, but ignores the case and the width of the characters in `text`.
/// `prefix` must be lower-case ASCII.
pub fn strip_prefix_loosely<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let mut chars = text.chars();
    for expected in prefix.chars() {
        if half_width(chars.next()?).to_ascii_lowercase() != expected {
            return None;
        }
    }

    Some(chars.as_str())
}

/// Whether a character shows nothing. That includes the Ctrl-Z with which DOS ends a file.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || c.is_control()
}

/// The byte offset at which `part` starts. It must be a slice of `whole`.
pub fn offset_of(part: &str, whole: &str) -> usize {
    part.as_ptr().addr().saturating_sub(whole.as_ptr().addr())
}

/// The start of the first line of `text`, short enough to quote in a message.
pub fn quote(text: &str) -> String {
    text.chars()
        .take(MAX_QUOTED_CHARS)
        .take_while(|&c| c != '\n')
        .collect()
}
