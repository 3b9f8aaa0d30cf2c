//! Turns a file's bytes into text.
//!
//! A wrong encoding spoils names and comments, but not the moves: see `sgf/value_end.rs`.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// The detector is slow, and this many bytes tell it all that more would.
pub const SAMPLE_BYTES: usize = 1 << 18;

/// Many programs write one of these labels whatever encoding they use, so they say nothing.
const STOCK_LABELS: [&[u8]; 2] = [b"UTF-8", b"ISO-8859-1"];

pub struct DecodedText<'a> {
    /// The text, with `\n` for every kind of line end.
    pub text: Cow<'a, str>,
    /// Whether some bytes were invalid, and have been replaced.
    pub is_garbled: bool,
    /// Whether it was valid UTF-8 or UTF-16, in which no byte of a character looks like ASCII.
    pub is_unicode: bool,
}

/// A byte order mark overrides `encoding`.
pub fn decode<'a>(bytes: &'a [u8], encoding: &'static Encoding) -> DecodedText<'a> {
    let (mut text, used, is_garbled) = encoding.decode(bytes);
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n").into();
    }

    DecodedText {
        text,
        is_garbled,
        is_unicode: used.name().starts_with("UTF-") && !is_garbled,
    }
}

/// The encoding that SGF's `CA` property names.
pub fn labelled(bytes: &[u8]) -> Option<&'static Encoding> {
    const PREFIX: &[u8] = b"CA[";

    let mut windows = bytes.windows(PREFIX.len()).take(SAMPLE_BYTES);
    let start = windows.position(|window| window.eq_ignore_ascii_case(PREFIX))?;
    let label = bytes[start + PREFIX.len()..]
        .split(|&byte| byte == b']')
        .next()?;
    if STOCK_LABELS
        .iter()
        .any(|stock| label.eq_ignore_ascii_case(stock))
    {
        return None;
    }

    // The label has just been read as ASCII, so it is wrong if it names something like UTF-16.
    Encoding::for_label(label).filter(|encoding| encoding.is_ascii_compatible())
}

pub fn detected(bytes: &[u8]) -> &'static Encoding {
    let sample_end = bytes
        .len()
        .min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES);

    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..sample_end], sample_end == bytes.len());
    detector.guess(None, Utf8Detection::Allow)
}
