//! Tests that a RenLib file has the bytes that RenLib expects, and comes back as it was written.

use encoding_rs::{BIG5, Encoding, GBK, SHIFT_JIS, UTF_8, WINDOWS_1251, WINDOWS_1252};

use super::{main_line, read_game, renlib_file, write_text};
use crate::game::NodeId;
use crate::record::ExportLoss::{CodePage, Details, SetUp, SizeAndRule, Symbols};
use crate::record::{ExportError, ExportLoss, Format, Record, write};

const CHINESE: &str = "黑棋在这里必胜，白棋只能防守。";

fn to_lib(record: Record, code_page: &'static Encoding) -> (Vec<u8>, Vec<ExportLoss>) {
    write(&[record], Format::Lib, code_page).unwrap()
}

fn renju(nodes: &str) -> Record {
    read_game(format!("(;RU[Renju]{nodes})"))
}

fn with_comment(comment: &str) -> Record {
    let mut record = renju(";B[hh]");
    record.set_root_property("C", comment);
    record
}

#[test]
fn the_flags_and_texts_are_laid_out_as_renlib_has_them() {
    let record = renju(";B[hh]C[Title\nOne\nTwo]LB[ig:A][aa:xy](;W[ig]TR[ig])(;W[])");
    let entries = [
        &b"\x00\x00"[..],
        b"\x78\x08Title\x08One\r\nTwo\0\0",
        b"\x69\xd1\x00\x01A\0",
        b"\x00\xc0",
        b"\x01\x43\x00\x01xy\0\0",
    ];

    assert_eq!(
        to_lib(record, UTF_8),
        (renlib_file(&entries.concat()), vec![])
    );
}

#[test]
fn a_tree_comes_back_with_its_comments_labels_and_marks() {
    let long_label = "x".repeat(99);
    let original = renju(&format!(
        "C[Root \\] \\\\]LB[hh:1](;B[hh]TR[hh]C[a\n\nb]LB[ig:{long_label}][cc:c]\
         (;W[ig];B[];W[oo])(;C[No move];W[ao]))(;B[oa])"
    ));

    let (bytes, losses) = to_lib(original.clone(), WINDOWS_1252);
    let copy = read_game(bytes);

    assert_eq!(losses, []);
    assert_eq!(
        write_text(&[copy], Format::Sgf),
        write_text(&[original], Format::Sgf)
    );
}

#[test]
fn texts_are_in_the_code_page_if_they_can_be_read_back_from_it() {
    for (text, code_page) in [
        (CHINESE, GBK),
        ("黑棋在這裡必勝，白棋只能防守。", BIG5),
        ("ここで黒の勝ちになります。", SHIFT_JIS),
        ("Здесь чёрные выигрывают", WINDOWS_1251),
    ] {
        let (bytes, losses) = to_lib(with_comment(text), code_page);
        let (encoded, ..) = code_page.encode(text);

        assert_eq!(losses, [], "{text}");
        assert!(
            bytes.windows(encoded.len()).any(|part| *part == *encoded),
            "{text}"
        );
    }
}

#[test]
fn any_text_comes_back_whatever_the_code_page() {
    for code_page in [GBK, BIG5, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252, UTF_8] {
        for text in [
            CHINESE, "好", "黑胜", "é", "да", "¥5", "😀 好", "ÿþ", "&#x41;",
        ] {
            let (bytes, _) = to_lib(with_comment(text), code_page);
            let comment = read_game(bytes).comment(NodeId::ROOT);

            assert_eq!(comment.as_deref(), Some(text), "{code_page:?}");
        }
    }

    let (_, losses) = to_lib(with_comment(CHINESE), WINDOWS_1252);
    assert_eq!(losses, [CodePage]);
}

#[test]
fn a_library_keeps_the_code_page_that_it_came_in() {
    let (original, _) = to_lib(with_comment(CHINESE), GBK);

    assert_eq!(
        to_lib(read_game(&original), WINDOWS_1252),
        (original, vec![])
    );
}

#[test]
fn a_zero_in_a_comment_makes_no_moves() {
    let (bytes, _) = to_lib(with_comment("a\0\u{11}\u{40}\u{8}b"), UTF_8);
    let copy = read_game(bytes);

    assert_eq!(main_line(&copy), "h8");
    assert_eq!(copy.comment(NodeId::ROOT).unwrap(), "a \u{11}\u{40} b");
}

#[test]
fn set_up_stones_and_moves_out_of_turn_keep_their_colours() {
    for (nodes, moves) in [
        ("AB[hh][ii];B[aa]", "h8 pass i7 pass a15"),
        (";AB[hh]AW[ii];B[aa]", "h8 i7 a15"),
        (";B[hh];B[ig];W[gg]", "h8 pass i9 g9"),
    ] {
        let (bytes, losses) = to_lib(renju(nodes), UTF_8);

        assert_eq!(main_line(&read_game(bytes)), moves);
        assert_eq!(losses, [SetUp]);
    }
}

#[test]
fn what_does_not_fit_is_reported_or_refused() {
    let (_, losses) = to_lib(read_game("(;PB[Somebody];B[hh]CR[aa])"), UTF_8);
    assert_eq!(losses, [Details, SizeAndRule, Symbols]);

    for (sgf, error) in [
        ("(;SZ[19];B[hh])", ExportError::Size),
        ("(;B[hh];AW[ii])", ExportError::LateSetUp),
        ("(;GM[4](;AB[hh])(;AB[ii]))", ExportError::LateSetUp),
    ] {
        assert_eq!(
            write(&[read_game(sgf)], Format::Lib, UTF_8),
            Err(error),
            "{sgf}"
        );
    }
}
