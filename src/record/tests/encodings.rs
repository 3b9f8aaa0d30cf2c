//! Tests that a file, as people really save it, gives the same game as a clean one.

use encoding_rs::{
    BIG5, EUC_KR, Encoding, GBK, ISO_8859_2, SHIFT_JIS, UTF_8, UTF_16LE, WINDOWS_1251, WINDOWS_1252,
};
use rand::prelude::*;

use super::{main_line, read_file, renlib_file};
use crate::game::{Color, NodeId};
use crate::record::{ParsedFile, ReadOptions, Warning, fuzz, read};

/// The game h8 i9 j10 as SGF, `.psq`, C5, PlayOK, move text, `.sav`, a text board and a link.
const SAME_GAME: [&str; 8] = [
    "(;GM[4]SZ[15]PB[黒先]\n;B[hh]\n;W[ig]\n;B[jf])\n",
    "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,12\n10,6,3\n黒先\n白\n-1\n",
    "{[C5][黒先][白][先手勝][2020.08.01 某地][某会];\nB(H,8);\nW(I,9);B(J,10)}\n",
    "[Black \"黒先\"]\n[White \"白\"]\n\n1. h8 i9\n2. j10\n",
    "1. h8 i9\n2. j10\n",
    "15\n15\n3\n7 7\n6 8\n5 9\n",
    "----- Text Board -----\n1 H8  2 I9\n3 J10\n",
    "https://gomocalc.com/#/h8i9j10\n",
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

            // A few full-width characters are too little for a guess, so the user names the encoding.
            let mut options = ReadOptions::default();
            if !text.contains(|c: char| c.is_ascii_graphic()) {
                options.encoding = Encoding::for_label(encoding.as_bytes());
            }
            let file = read(&bytes, options).expect(&context);

            assert_eq!(main_line(&file.games[0]), "h8 i9 j10", "{context}");
            assert_eq!(file.warnings, [], "{context}");
        }
    }
}

fn read_as(bytes: &[u8], encoding: &'static Encoding) -> ParsedFile {
    let options = ReadOptions {
        encoding: Some(encoding),
        ..ReadOptions::default()
    };
    read(bytes, options).unwrap()
}

fn black_name(file: &ParsedFile) -> String {
    file.games[0].player(Color::Black).unwrap()
}

#[test]
fn the_users_encoding_comes_before_the_label_and_the_label_before_the_guess() {
    let (bytes, _, _) = ISO_8859_2.encode("(;CA[ISO-8859-2]PB[Ż];B[hh])");

    assert_eq!(black_name(&read_file(&bytes)), "Ż");
    assert_eq!(black_name(&read_as(&bytes, WINDOWS_1251)), "Ї");
}

#[test]
fn the_encoding_is_guessed_without_a_label_or_with_a_stock_one() {
    for (encoding, name) in [
        (UTF_8, "天元"),
        (GBK, "黑棋必胜，白棋认输"),
        (BIG5, "黑棋必勝，白棋認輸"),
        (SHIFT_JIS, "連珠の定石表"),
        (WINDOWS_1251, "Александр Носовский"),
        (WINDOWS_1252, "René Müller"),
    ] {
        for label in ["", "CA[UTF-8]", "CA[ISO-8859-1]"] {
            let text = format!("(;{label}PB[{name}];B[hh])");
            let (bytes, _, _) = encoding.encode(&text);

            assert_eq!(black_name(&read_file(bytes)), name, "{text}");
        }
    }
}

#[test]
fn utf16_without_a_byte_order_mark_is_read_when_the_user_names_it() {
    let bytes = utf16("(;B[hh])", u16::to_le_bytes);

    assert_eq!(main_line(&read_as(&bytes, UTF_16LE).games[0]), "h8");
}

#[test]
fn the_moves_are_right_whatever_encoding_is_used() {
    // In its encoding, each text has a byte like `\` or `]`, or ends in one that starts a pair.
    let texts = [
        (GBK, "誠"),
        (GBK, "誡棋 (1)"),
        (GBK, "好誡"),
        (BIG5, "成功"),
        (BIG5, "也好"),
        (SHIFT_JIS, "定石表"),
        (SHIFT_JIS, "評"),
        (WINDOWS_1252, "90°"),
        (WINDOWS_1251, "Вар. Б"),
        (ISO_8859_2, "też"),
        (UTF_8, "黑"),
    ];
    let template = "(;PB[@]PW[@];B[hh]C[@];W[ig]LB[aa:@][bb:@]C[@](;C[@]B[jf]C[@])(;B[aa]C[@]))\n";

    for (written_in, text) in texts {
        let sgf = template.replace('@', text);
        let (bytes, _, has_unmappable) = written_in.encode(&sgf);
        assert!(!has_unmappable, "{text}");

        for read_in in [
            GBK,
            BIG5,
            SHIFT_JIS,
            EUC_KR,
            WINDOWS_1252,
            WINDOWS_1251,
            UTF_8,
        ] {
            let record = &read_as(&bytes, read_in).games[0];
            let context = format!("{text} read as {}", read_in.name());

            assert_eq!(main_line(record), "h8 i9 j10", "{context}");
            assert_eq!(record.leaf_count(), 2, "{context}");
        }
    }
}

#[test]
fn a_comment_may_quote_sgf_in_any_encoding() {
    for encoding in [UTF_8, GBK] {
        let (bytes, _, _) = encoding.encode(r"(;C[黑[棋\];B[aa\]不好];B[hh])");
        let record = &read_as(&bytes, encoding).games[0];

        assert_eq!(main_line(record), "h8");
        assert_eq!(record.comment(NodeId::ROOT).unwrap(), "黑[棋];B[aa]不好");
    }
}

#[test]
fn bytes_that_do_not_fit_the_encoding_spoil_only_themselves() {
    let file = read_as(
        &["(;C[黑棋必胜".as_bytes(), b"\xe4];B[hh])"].concat(),
        UTF_8,
    );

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

    samples.push(b"<database><game rule='1'><move>h8 i9</move></game></database>");
    samples.push(b"I lost after 1. Black h8 2. White i9 3. Black j10 again");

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
