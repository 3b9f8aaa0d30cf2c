//! A file as people really save it gives the same game as a clean one.

use encoding_rs::{BIG5, GBK, SHIFT_JIS, WINDOWS_1252};

use super::*;
use crate::game::{Color, NodeId};

const FILES: [&str; 5] = [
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

#[test]
fn every_text_format_survives_every_spelling_in_every_encoding() {
    let spellings: [fn(&str) -> String; 9] = [
        str::to_owned,
        |text| text.replace('\n', "\r\n"),
        |text| text.replace('\n', "\r"),
        |text| format!("\n \n{}", text.replace('\n', " \n\t\n")),
        str::to_ascii_lowercase,
        str::to_ascii_uppercase,
        |text| text.chars().map(full_width).collect(),
        |text| format!("五子棋 (第 1 局)\n\n{text}"),
        |text| format!("{text}\u{1a}"),
    ];
    for text in FILES
        .into_iter()
        .flat_map(|file| spellings.map(|spell| spell(file)))
    {
        let utf16 = |mark: &str, bytes: fn(u16) -> [u8; 2]| {
            (mark.to_owned() + &text)
                .encode_utf16()
                .flat_map(bytes)
                .collect()
        };
        let mut files: Vec<Vec<u8>> = vec![text.clone().into(), format!("\u{feff}{text}").into()];
        files.extend([
            utf16("\u{feff}", u16::to_le_bytes),
            utf16("\u{feff}", u16::to_be_bytes),
        ]);
        files.extend(
            text.contains('1')
                .then(|| [utf16("", u16::to_le_bytes), utf16("", u16::to_be_bytes)])
                .into_iter()
                .flatten(),
        );
        let legacy = [GBK, BIG5, SHIFT_JIS].map(|encoding| encoding.encode(&text));
        files.extend(
            legacy
                .into_iter()
                .filter(|(.., has_gaps)| !has_gaps)
                .map(|(bytes, ..)| bytes.into_owned()),
        );
        for (index, file) in files.iter().enumerate() {
            let found =
                read(file, ReadOptions::default()).map(|it| (moves(&it.games[0]), it.warnings));
            assert_eq!(
                found,
                Ok(("h8 i9 j10".to_owned(), Vec::new())),
                "encoding {index} of {text:?}"
            );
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
        for declared in [
            "",
            "CA[UTF-8]",
            "CA[ISO-8859-1]",
            &format!("CA[{}]", encoding.name()),
        ] {
            let record = clean(encoding.encode(&format!("(;{declared}PB[{name}];B[hh])")).0);
            assert_eq!(moves(&record), "h8", "{name} {declared}");
            assert_eq!(record.player(Color::Black).unwrap(), name, "{declared}");
        }
    }
    assert_eq!(
        clean("(;CA[gb2312]PB[天元])").player(Color::Black).unwrap(),
        "天元"
    );
}

#[test]
fn zeros_in_a_comment_do_not_pass_for_utf_16() {
    assert_eq!(
        moves(&clean(format!("(;C[{}];B[hh])", "a\0".repeat(50)))),
        "h8"
    );
}

#[test]
fn a_few_bad_bytes_spoil_only_themselves() {
    let ParsedFile { games, warnings } =
        reading(["(;C[黑棋必胜".as_bytes(), b"\xe4];B[hh])"].concat());
    assert_eq!(
        (games[0].comment(NodeId::ROOT).unwrap().as_str(), warnings),
        ("黑棋必胜\u{fffd}", vec![Warning::Garbled])
    );
}

#[test]
fn damaged_files_never_panic_and_what_is_read_of_them_round_trips() {
    use rand::prelude::*;
    let mut rng = StdRng::seed_from_u64(0);
    let binary = library(b"\0\0\x78\x18T\x08x\0\x68\x81\0\x01A\0\x01\x40\xef\x40");
    let nested = "(;SZ[15]AB[aa:cc]PL[W]C[五\\]](;W[hh];B[])(;W[ii]))";
    for sample in FILES
        .into_iter()
        .chain([nested])
        .map(str::as_bytes)
        .chain([&binary[..]])
    {
        let readable = (0..1500).filter(|_| {
            let mut bytes = sample.to_vec();
            (0..2).for_each(|_| {
                bytes[rng.random_range(0..sample.len())] = *sample.choose(&mut rng).unwrap()
            });
            fuzz::check(&bytes)
        });
        assert!((50..1450).contains(&readable.count()));
    }
}
