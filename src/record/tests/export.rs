//! Tests that an export is the same game, and of what is reported lost.

use encoding_rs::UTF_8;

use super::read_file;
use crate::record::ExportLoss::{Comments, Details, OtherGames, SetUp, SizeAndRule, Variations};
use crate::record::{ExportError, ExportLoss, Format, MAX_BYTES, write};

/// Two games, of which the first has a rule, a date, set-up stones, a comment and a variation.
const RICH_SGF: &str = "(;RU[Renju]DT[2020]AB[hh]AW[ii];B[aa]C[x](;W[bb])(;W[cc]))(;)";

fn export(text: &str, format: Format) -> Result<(String, Vec<ExportLoss>), ExportError> {
    let (bytes, losses) = write(&read_file(text).games, format, UTF_8)?;
    Ok((String::from_utf8(bytes).unwrap(), losses))
}

#[test]
fn move_text_keeps_only_the_stones() {
    let (text, losses) = export(RICH_SGF, Format::Moves).unwrap();

    assert_eq!(text, "h8i7a15b14\n");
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
fn psq_keeps_the_size_and_the_rule() {
    let (_, losses) = export(RICH_SGF, Format::Psq).unwrap();

    assert_eq!(losses, [OtherGames, Variations, Comments, Details, SetUp]);
}

#[test]
fn moves_out_of_turn_keep_their_order_as_text_and_are_refused_as_psq() {
    for (sgf, moves) in [
        ("(;GM[4]PL[W];W[hh];B[ig];W[gg])", "pass h8i9g9\n"),
        ("(;B[hh];B[ig];W[gg])", "h8 pass i9g9\n"),
        ("(;B[hh];W[];B[gg])", "h8 pass g9\n"),
        ("(;AB[hh][ii];B[aa];W[bb])", "h8 pass i7 pass a15b14\n"),
        ("(;AB[hh]AW[ii]PL[W])", "h8i7 pass\n"),
    ] {
        assert_eq!(export(sgf, Format::Moves).unwrap().0, moves, "{sgf}");
        assert_eq!(export(sgf, Format::Psq), Err(ExportError::Pass), "{sgf}");
    }
}

#[test]
fn only_sgf_holds_stones_that_are_set_up_after_a_move() {
    let sgf = "(;B[hh];AE[hh]AB[ii];W[hh])";

    assert_eq!(export(sgf, Format::Moves), Err(ExportError::LateSetUp));
    assert_eq!(export(sgf, Format::Psq), Err(ExportError::LateSetUp));
    assert!(export(sgf, Format::Sgf).is_ok());
}

#[test]
fn sgf_loses_nothing() {
    let (_, losses) = export(RICH_SGF, Format::Sgf).unwrap();

    assert_eq!(losses, []);
}

#[test]
fn a_plain_game_loses_nothing_in_the_simple_formats() {
    for format in [Format::Psq, Format::Moves] {
        let (_, losses) = export("h8i9", format).unwrap();

        assert_eq!(losses, [], "{format:?}");
    }
}

#[test]
#[ignore = "slow"]
fn a_file_that_could_not_be_read_again_is_not_written() {
    let mut games = read_file("(;B[hh])").games;
    games[0].set_root_property("C", &"x".repeat(MAX_BYTES as usize));

    assert_eq!(
        write(&games, Format::Sgf, UTF_8).err(),
        Some(ExportError::TooLarge)
    );
}
