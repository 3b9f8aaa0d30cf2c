//! Guesses the encoding of a file, and decodes it.
//!
//! Decoding has to come before parsing. In GBK, Big5 and Shift-JIS the second byte of a character
//! can be the same as an ASCII `\` or `]`, which both have a meaning in SGF.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::ops::RangeInclusive;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{BIG5, Encoding, GBK, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE};

/// This many bytes are enough to recognise an encoding.
const SAMPLE_BYTES: usize = 1 << 16;

/// An encoding is likely if it turns at least this percentage of a sample into common characters.
const MIN_COMMON_PERCENT: usize = 60;

/// The byte pairs with which a two-byte encoding spells punctuation, kana and the commoner
/// ideographs.
struct CommonPairs {
    first_bytes: &'static [RangeInclusive<u8>],
    second_bytes: RangeInclusive<u8>,
}

const COMMON_IN_GBK: CommonPairs = CommonPairs {
    first_bytes: &[0xa1..=0xa1, 0xa3..=0xa3, 0xb0..=0xd7],
    second_bytes: 0xa1..=0xfe,
};

const COMMON_IN_BIG5: CommonPairs = CommonPairs {
    first_bytes: &[0xa1..=0xa2, 0xa4..=0xc6],
    second_bytes: 0x40..=0xfe,
};

const COMMON_IN_SHIFT_JIS: CommonPairs = CommonPairs {
    first_bytes: &[0x81..=0x83, 0x88..=0x98],
    second_bytes: 0x40..=0xfc,
};

pub struct DecodedText<'a> {
    /// The text, with `\n` for every kind of line end.
    pub text: Cow<'a, str>,
    /// Whether some bytes were invalid, and have been replaced.
    pub is_garbled: bool,
}

pub fn decode<'a>(bytes: &'a [u8], encoding: &'static Encoding) -> DecodedText<'a> {
    let (mut text, is_garbled) = encoding.decode_with_bom_removal(bytes);
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n").into();
    }

    DecodedText { text, is_garbled }
}

/// The encodings that are worth trying, the likeliest first. There is always at least one.
pub fn candidates(bytes: &[u8]) -> Vec<&'static Encoding> {
    if let Some(encoding) = unicode_encoding(bytes) {
        return vec![encoding];
    }

    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let general_guess = detector.guess(None, Utf8Detection::Deny);
    let chinese_guess = detector.guess(Some(b"cn"), Utf8Detection::Deny);
    let multi_byte = likely_multi_byte_encoding(bytes, chinese_guess);

    let mut candidates = Vec::new();
    if let Some(declared) = declared_encoding(bytes) {
        // Old programs declare Latin-1 whatever they write, and any bytes are valid Latin-1.
        let is_doubtful = declared.is_single_byte() && multi_byte.is_some();
        if !is_doubtful && is_valid(bytes, declared) {
            candidates.push(declared);
        }
    }

    for encoding in multi_byte.into_iter().chain([general_guess, GBK]) {
        if !candidates.contains(&encoding) {
            candidates.push(encoding);
        }
    }

    candidates
}

/// UTF-8 or UTF-16, if the bytes leave no doubt.
fn unicode_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    if let Some((encoding, _)) = Encoding::for_bom(bytes) {
        return Some(encoding);
    }
    if let Some(encoding) = utf16_without_bom(bytes) {
        return Some(encoding);
    }

    str::from_utf8(bytes).is_ok().then_some(UTF_8)
}

/// Recognises UTF-16 by the zero byte that it pairs with each ASCII character.
fn utf16_without_bom(bytes: &[u8]) -> Option<&'static Encoding> {
    // UTF-16 cannot start like this, so any zeros belong to the comments of an ordinary SGF file.
    if bytes.starts_with(b"(;") {
        return None;
    }

    let pairs = sample(bytes).chunks_exact(2);
    let is_often_zero = |index: usize| {
        let zeros = pairs.clone().filter(|pair| pair[index] == 0).count();
        4 * zeros > pairs.len()
    };

    match (is_often_zero(0), is_often_zero(1)) {
        (false, true) => Some(UTF_16LE),
        (true, false) => Some(UTF_16BE),
        _ => None,
    }
}

/// The East Asian encoding, or damaged UTF-8, that the bytes seem to be in.
///
/// Names and comments are mostly too short for the detector, so its `chinese_guess` only settles
/// ties and serves as a fallback.
fn likely_multi_byte_encoding(
    bytes: &[u8],
    chinese_guess: &'static Encoding,
) -> Option<&'static Encoding> {
    let sample = sample(&bytes[Encoding::ascii_valid_up_to(bytes)..]);
    let mut scores = [
        (GBK, COMMON_IN_GBK.percent_of(sample)),
        (BIG5, COMMON_IN_BIG5.percent_of(sample)),
        (SHIFT_JIS, COMMON_IN_SHIFT_JIS.percent_of(sample)),
        (UTF_8, valid_utf8_percent(sample)),
    ];
    scores.sort_by_key(|&(encoding, percent)| Reverse((percent, encoding == chinese_guess)));

    let (best, percent) = scores[0];
    if percent >= MIN_COMMON_PERCENT {
        return Some(best);
    }

    // A backslash after a non-ASCII byte is probably the second half of a character. In a one-byte
    // encoding it would escape a closing bracket, and the next move would silently be swallowed.
    let may_hide_backslash = bytes
        .windows(2)
        .any(|pair| !pair[0].is_ascii() && pair[1] == b'\\');

    if !may_hide_backslash {
        None
    } else if chinese_guess.is_single_byte() {
        Some(GBK)
    } else {
        Some(chinese_guess)
    }
}

/// The encoding that SGF's `CA` property names.
fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    const PREFIX: &[u8] = b"CA[";

    let start = bytes
        .windows(PREFIX.len())
        .take(SAMPLE_BYTES)
        .position(|window| window.eq_ignore_ascii_case(PREFIX))?;
    let after_prefix = &bytes[start + PREFIX.len()..];
    let label = after_prefix.split(|&byte| byte == b']').next()?;

    // The label has just been read as ASCII, so it is wrong if it names something like UTF-16.
    Encoding::for_label(label).filter(|encoding| encoding.is_ascii_compatible())
}

fn is_valid(bytes: &[u8], encoding: &'static Encoding) -> bool {
    encoding
        .decode_without_bom_handling_and_without_replacement(bytes)
        .is_some()
}

fn sample(bytes: &[u8]) -> &[u8] {
    &bytes[..bytes.len().min(SAMPLE_BYTES)]
}

impl CommonPairs {
    /// The percentage of the non-ASCII characters in `sample` that are among these pairs.
    fn percent_of(&self, sample: &[u8]) -> usize {
        let mut common = 0;
        let mut total = 0;

        let mut bytes = sample.iter();
        while let Some(first) = bytes.find(|byte| !byte.is_ascii()) {
            total += 1;

            if let Some(second) = bytes.next()
                && self.second_bytes.contains(second)
                && self.first_bytes.iter().any(|range| range.contains(first))
            {
                common += 1;
            }
        }

        100 * common / total.max(1)
    }
}

/// The percentage of the non-ASCII bytes in `sample` that are part of a valid UTF-8 character.
fn valid_utf8_percent(sample: &[u8]) -> usize {
    let count_non_ascii = |bytes: &[u8]| bytes.iter().filter(|byte| !byte.is_ascii()).count();
    let valid: usize = sample
        .utf8_chunks()
        .map(|chunk| count_non_ascii(chunk.valid().as_bytes()))
        .sum();

    100 * valid / count_non_ascii(sample).max(1)
}
