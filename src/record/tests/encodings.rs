//! Tests that a file, as people really save it, gives the same game as a clean one.

use encoding_rs::{BIG5, GBK, SHIFT_JIS, WINDOWS_1252};
use rand::prelude::*;

use super::{main_line, read_file, read_game, renlib_file};
use crate::game::{Color, NodeId};
use crate::record::{ReadOptions, Warning, fuzz, read};

/// The game h8 i9 j10 as SGF, `.psq`, C5, PlayOK and move text.
const SAME_GAME: [&str; 5] = [
    "(;GM[4]SZ[15]PB[黒先]\n;B[hh]\n;W[ig]\n;B[jf])\n",
    "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,12\n10,6,3\n黒先\n白\n-1\n",
    "{[C5][黒先][白][先手勝][2020.08.01 某地][某会];\nB(H,8);\nW(I,9);B(J,10)}\n",
    "[Black \"黒先\"]\n[White \"白\"]\n\n1. h8 i9\n2. j10\n",
    "1. h8 i9\n2. j10\n",
];

fn full_width(c: char) -> char {
    if c.is_ascii_graphic() {
        char::from_u32(c as u32 - '!' as u32 + '！' as u32).unwrap()
    } else {
        c
    }
}

/// The text with other line ends, blank lines, other cases, full width, a title and a Ctrl-Z.
fn spellings(text: &str) -> Vec<String> {
    vec![
        text.to_owned(),
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        format!("\n \n{}", text.replace('\n', " \n\t\n")),
        text.to_ascii_lowercase(),
        text.to_ascii_uppercase(),
        text.chars().map(full_width).collect(),
        format!("五子棋 (第 1 局)\n\n{text}"),
        format!("{text}\u{1a}"),
    ]
}

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

/// The text in every encoding that can hold it, each with a name for messages.
fn encodings(text: &str) -> Vec<(&'static str, Vec<u8>)> {
    let with_bom = format!("\u{feff}{text}");
    let mut files = vec![
        ("UTF-8", text.as_bytes().to_vec()),
        ("UTF-8 with a BOM", with_bom.as_bytes().to_vec()),
        ("UTF-16LE with a BOM", utf16(&with_bom, u16::to_le_bytes)),
        ("UTF-16BE with a BOM", utf16(&with_bom, u16::to_be_bytes)),
    ];

    // Without a BOM, UTF-16 is recognised by its ASCII, of which full-width text has too little.
    if text.contains('1') {
        files.push(("UTF-16LE", utf16(text, u16::to_le_bytes)));
        files.push(("UTF-16BE", utf16(text, u16::to_be_bytes)));
    }

    for encoding in [GBK, BIG5, SHIFT_JIS] {
        let (bytes, _, has_unmappable) = encoding.encode(text);
        if !has_unmappable {
            files.push((encoding.name(), bytes.into_owned()));
        }
    }

    files
}

#[test]
fn every_text_format_survives_every_spelling_in_every_encoding() {
    for text in SAME_GAME.into_iter().flat_map(spellings) {
        for (encoding, bytes) in encodings(&text) {
            let context = format!("{text:?} in {encoding}");
            let file = read(&bytes, ReadOptions::default()).expect(&context);

            assert_eq!(main_line(&file.games[0]), "h8 i9 j10", "{context}");
            assert_eq!(file.warnings, [], "{context}");
        }
    }
}

#[test]
fn names_are_decoded_whatever_the_file_declares() {
    // The second byte of 誠 in GBK, of 功 in Big5 and of 表 in Shift-JIS is a backslash.
    for (encoding, name) in [
        (GBK, "天元"),
        (GBK, "黑棋必胜，誠"),
        (GBK, "誠"),
        (BIG5, "黑棋必勝，成功"),
        (BIG5, "花月"),
        (SHIFT_JIS, "連珠の定石表"),
        (SHIFT_JIS, "中村"),
        (WINDOWS_1252, "René Müller"),
    ] {
        let truthful = format!("CA[{}]", encoding.name());

        for declaration in ["", "CA[UTF-8]", "CA[ISO-8859-1]", &truthful] {
            let text = format!("(;{declaration}PB[{name}];B[hh])");
            let (bytes, _, _) = encoding.encode(&text);
            let record = read_game(bytes);

            assert_eq!(main_line(&record), "h8", "{text}");
            assert_eq!(record.player(Color::Black).unwrap(), name, "{text}");
        }
    }
}

#[test]
fn valid_utf8_overrides_the_declared_encoding() {
    let record = read_game("(;CA[gb2312]PB[天元])");

    assert_eq!(record.player(Color::Black).unwrap(), "天元");
}

#[test]
fn zeros_in_a_comment_do_not_pass_for_utf16() {
    let record = read_game(format!("(;C[{}];B[hh])", "a\0".repeat(50)));

    assert_eq!(main_line(&record), "h8");
}

#[test]
fn a_few_bad_bytes_spoil_only_themselves() {
    let file = read_file(["(;C[黑棋必胜".as_bytes(), b"\xe4];B[hh])"].concat());

    assert_eq!(
        file.games[0].comment(NodeId::ROOT).unwrap(),
        "黑棋必胜\u{fffd}"
    );
    assert_eq!(file.warnings, [Warning::Garbled]);
}

/// A copy of `sample` in which two bytes are overwritten by others from the same file.
fn damage(sample: &[u8], rng: &mut StdRng) -> Vec<u8> {
    let mut bytes = sample.to_vec();
    for _ in 0..2 {
        bytes[rng.random_range(0..sample.len())] = *sample.choose(rng).unwrap();
    }

    bytes
}

#[test]
fn damaged_files_never_panic_and_what_is_read_of_them_round_trips() {
    let library = renlib_file(b"\0\0\x78\x18T\x08x\0\x68\x81\0\x01A\0\x01\x40\xef\x40");
    let mut samples = SAME_GAME.map(str::as_bytes).to_vec();
    samples.push("(;SZ[15]AB[aa:cc]PL[W]C[五\\]](;W[hh];B[])(;W[ii]))".as_bytes());
    samples.push(&library);

    let mut rng = StdRng::seed_from_u64(0);
    for sample in samples {
        let mut readable = 0;
        for _ in 0..1500 {
            if fuzz::check(&damage(sample, &mut rng)) {
                readable += 1;
            }
        }

        // The test means little unless some of the files are read and some are refused.
        assert!((50..1450).contains(&readable), "{readable}");
    }
}
