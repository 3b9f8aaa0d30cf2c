use rand::prelude::*;

use super::*;
use crate::game::Color;
use crate::testing::point;

fn moves(record: &Record) -> String {
    record.moves.iter().map(|it| it.map_or("pass".to_owned(), |point| point.to_string())).collect::<Vec<_>>().join(" ")
}

fn plain(text: &str) -> Record {
    read(text.as_bytes(), Given::default()).unwrap()
}

#[test]
fn sgf_gives_its_main_line_and_counts_the_rest() {
    let record = plain(
        "title (1)\n( ;GM[4]SZ[19]RU[Soosyrv-8]C[a \\] ( b\\\\];B[aa]W[](;B[jj];W[tt];)(;B[bb](;W[cc])(;W[dd]))) (;B[aa])",
    );
    assert_eq!((record.games, record.lines, record.end.size.lines(), record.end.rule), (2, 3, 19, Rule::Renju));
    assert_eq!((moves(&record).as_str(), record.end.to_move), ("a19 pass j10 pass", Color::Black));
}

#[test]
fn set_up_stones_and_the_side_to_move_are_read() {
    let end = plain("(;AddBlack[hh][aa:bb]AW[ii]PL[W];AE[ab])").end;
    let stones = ["h8", "a15", "b14", "a14", "i7"].map(|name| end.stone(point(name)));
    assert_eq!(stones, [Some(Color::Black), Some(Color::Black), Some(Color::Black), None, Some(Color::White)]);
    assert_eq!(end.to_move, Color::White);
}

#[test]
fn a_given_rule_overrides_and_a_given_size_only_fills_in() {
    let given = Given { rule: Some(Rule::Standard), size: Size::new(20) };
    let [own, none] = ["(;SZ[15]RU[Renju])", "t20"].map(|text| read(text.as_bytes(), given).unwrap().end);
    assert_eq!(
        [(own.size.lines(), own.rule), (none.size.lines(), none.rule)],
        [(15, Rule::Standard), (20, Rule::Standard)]
    );
}

#[test]
fn encodings_give_the_same_game() {
    // In GBK the second byte of 誠 is a backslash.
    let text = "(;C[誠];B[hh])";
    let utf16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [format!("\u{feff}{text}").into_bytes(), utf16, encoding_rs::GBK.encode(text).0.into_owned()] {
        assert_eq!(read(&bytes, Given::default()), Ok(plain(text)));
    }
}

#[test]
fn an_impossible_move_ends_the_line_with_a_warning() {
    for text in ["h8 i9 h8 j10", "(;B[hh];W[ig];B[hh];W[jf])"] {
        let record = plain(text);
        assert_eq!(moves(&record), "h8 i9");
        assert!(record.warning.unwrap().starts_with("move 3 (h8) cannot be played: that point is taken"));
    }
}

#[test]
fn what_cannot_be_read_is_refused_with_its_place() {
    for (text, expected) in [
        ("", "it is not a game record"),
        ("Dear Sir", "it is not a game record"),
        ("h8 i9 oops", "move 3: \"oops\""),
        ("(;B[hh]\n;W[zz])", "line 2: W[zz] is not a point"),
        ("(;SZ[15:19])", "line 1: SZ[15:19] is not a square board"),
        ("(;B[hh]\n\n", "line 3: the file ends"),
        ("(;C[open)", "line 1: a value lacks"),
    ] {
        let error = read(text.as_bytes(), Given::default()).unwrap_err().to_string();
        assert!(error.starts_with(expected), "{error}");
    }
}

#[test]
fn deep_nesting_and_damaged_bytes_never_panic() {
    assert_eq!(plain(&("(;".repeat(100_000) + &")".repeat(100_000))).lines, 1);
    let (sample, mut rng) =
        ("(;SZ[15]AB[aa:cc]PL[W]C[五\\]](;W[hh];B[])(;W[ii]))".as_bytes(), StdRng::seed_from_u64(0));
    let readable = (0..20_000).filter(|_| {
        let mut bytes = sample.to_vec();
        (0..2).for_each(|_| bytes[rng.random_range(0..sample.len())] = *sample.choose(&mut rng).unwrap());
        read(&bytes, Given::default()).is_ok()
    });
    assert!((1_000..19_000).contains(&readable.count()));
}
