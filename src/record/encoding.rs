//! From bytes to text. It comes before parsing, since the second byte of a Chinese character may be `\` or `]`.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{BIG5, Encoding, GBK, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE};

/// So many bytes, from the first that is not ASCII, are enough to tell an encoding by.
const SAMPLE: usize = 1 << 16;

/// The encodings worth trying, likeliest first. There is at least one.
pub fn candidates(bytes: &[u8]) -> Vec<&'static Encoding> {
    if let Some(encoding) = Encoding::for_bom(bytes)
        .map(|(encoding, _)| encoding)
        .or_else(|| utf16(bytes))
    {
        return vec![encoding];
    }
    if str::from_utf8(bytes).is_ok() {
        return vec![UTF_8];
    }
    let rest = &bytes[Encoding::ascii_valid_up_to(bytes)..];
    let sample = &rest[..rest.len().min(SAMPLE)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let [guess, chinese_guess] =
        [None, Some(&b"cn"[..])].map(|hint| detector.guess(hint, Utf8Detection::Deny));
    // Comments are mostly too short for the detector, so it only settles ties.
    let mut ranked =
        [GBK, BIG5, SHIFT_JIS, UTF_8].map(|encoding| (everyday_share(sample, encoding), encoding));
    ranked.sort_by_key(|&(share, encoding)| std::cmp::Reverse((share, encoding == chinese_guess)));
    let likeliest = Some(ranked[0])
        .filter(|&(share, _)| share >= 60)
        .map(|(_, encoding)| encoding);
    // In a one-byte encoding such a backslash would escape a bracket, and swallow the next move unseen.
    let hides_backslash = bytes
        .windows(2)
        .any(|pair| !pair[0].is_ascii() && pair[1] == b'\\');
    let likeliest = likeliest.or(Some(chinese_guess)
        .filter(|it| !it.is_single_byte())
        .or(Some(GBK))
        .filter(|_| hides_backslash));
    // Old programs declare Latin-1 whatever they write, and any bytes pass for it.
    let declared = declared(bytes).filter(|it| !it.is_single_byte() || likeliest.is_none());
    let declared = declared.filter(|it| {
        it.decode_without_bom_handling_and_without_replacement(bytes)
            .is_some()
    });
    let mut candidates = Vec::new();
    for encoding in declared.into_iter().chain(likeliest).chain([guess, GBK]) {
        candidates.extend((!candidates.contains(&encoding)).then_some(encoding));
    }
    candidates
}

/// With `\n` for every line end. Also says whether some bytes made no sense.
pub fn decode<'a>(bytes: &'a [u8], encoding: &'static Encoding) -> (Cow<'a, str>, bool) {
    let (text, is_damaged) = encoding.decode_with_bom_removal(bytes);
    (
        if text.contains('\r') {
            text.replace("\r\n", "\n").replace('\r', "\n").into()
        } else {
            text
        },
        is_damaged,
    )
}

/// A Chinese input method types letters, digits and punctuation at full width.
pub fn half_width(c: char) -> char {
    match c {
        '！'..='～' => char::from_u32(c as u32 - '！' as u32 + '!' as u32).unwrap_or(c),
        '\u{3000}' => ' ',
        _ => c,
    }
}

pub fn in_half_width(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        text.into()
    } else {
        text.chars().map(half_width).collect()
    }
}

/// What follows `prefix`, which is lower-case ASCII, whatever the case and the width in `text`.
pub fn strip_loosely<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let mut characters = text.chars();
    let matches = prefix.chars().all(|c| {
        characters
            .next()
            .is_some_and(|it| half_width(it).to_ascii_lowercase() == c)
    });
    matches.then_some(characters.as_str())
}

/// With no byte-order mark, it shows by the zeros in its ASCII.
fn utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let pairs = bytes[..bytes.len().min(SAMPLE)].chunks_exact(2);
    let mostly_zero =
        |side: usize| 4 * pairs.clone().filter(|pair| pair[side] == 0).count() > pairs.len();
    match [0, 1].map(mostly_zero) {
        // SGF whose comments are full of zeros.
        _ if bytes.starts_with(b"(;") => None,
        [false, true] => Some(UTF_16LE),
        [true, false] => Some(UTF_16BE),
        _ => None,
    }
}

/// By SGF's `CA`.
fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = bytes
        .windows(3)
        .take(SAMPLE)
        .position(|window| window.eq_ignore_ascii_case(b"CA["))?;
    let label = bytes[start + 3..].split(|&byte| byte == b']').next()?;
    Encoding::for_label(label).filter(|encoding| encoding.is_ascii_compatible())
}

/// The percentage of the bytes beyond ASCII that make punctuation, kana or the commoner characters in this encoding.
fn everyday_share(sample: &[u8], encoding: &'static Encoding) -> usize {
    let (leads, trails): (&[RangeInclusive<u8>], _) = match encoding {
        _ if encoding == GBK => (&[0xa1..=0xa1, 0xa3..=0xa3, 0xb0..=0xd7], 0xa1..=0xfe),
        _ if encoding == BIG5 => (&[0xa1..=0xa2, 0xa4..=0xc6], 0x40..=0xfe),
        _ if encoding == SHIFT_JIS => (&[0x81..=0x83, 0x88..=0x98], 0x40..=0xfc),
        _ => {
            let beyond_ascii = |bytes: &[u8]| bytes.iter().filter(|byte| !byte.is_ascii()).count();
            let sound: usize = sample
                .utf8_chunks()
                .map(|chunk| beyond_ascii(chunk.valid().as_bytes()))
                .sum();
            return 100 * sound / beyond_ascii(sample).max(1);
        }
    };
    let (mut bytes, mut everyday, mut all) = (sample.iter(), 0, 0);
    while let Some(lead) = bytes.find(|byte| !byte.is_ascii()) {
        let has_trail = bytes.next().is_some_and(|trail| trails.contains(trail));
        everyday += usize::from(has_trail && leads.iter().any(|range| range.contains(lead)));
        all += 1;
    }
    100 * everyday / all.max(1)
}
