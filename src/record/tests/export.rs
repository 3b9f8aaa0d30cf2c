//! Tests of what is reported lost when a game is written.

use super::read_file;
use crate::record::ExportLoss::{
    Comments, Details, OtherGames, Pass, SetUp, SizeAndRule, Variations,
};
use crate::record::{Format, write};

/// Two games, of which the first has a rule, a date, set-up stones, a comment and a variation.
const RICH_SGF: &str = "(;RU[Renju]DT[2020]AB[hh][ii];B[aa]C[x](;W[bb])(;W[cc]))(;)";

#[test]
fn move_text_keeps_only_the_stones() {
    let (text, losses) = write(&read_file(RICH_SGF).games, Format::Moves);

    assert_eq!(text, "h8b14i7 pass a15 pass\n");
    assert_eq!(
        losses,
        [
            OtherGames,
            Variations,
            Comments,
            Details,
            SizeAndRule,
            SetUp
        ]
    );
}

#[test]
fn psq_keeps_the_size_and_the_rule_but_no_pass() {
    let (_, losses) = write(&read_file(RICH_SGF).games, Format::Psq);

    assert_eq!(
        losses,
        [OtherGames, Variations, Comments, Details, SetUp, Pass]
    );
}

#[test]
fn sgf_loses_nothing() {
    let (_, losses) = write(&read_file(RICH_SGF).games, Format::Sgf);

    assert_eq!(losses, []);
}

#[test]
fn a_plain_game_loses_nothing_in_the_simple_formats() {
    for format in [Format::Psq, Format::Moves] {
        let (_, losses) = write(&read_file("h8i9").games, format);

        assert_eq!(losses, [], "{format:?}");
    }
}
