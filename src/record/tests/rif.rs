//! Tests of RenjuNet's database.

use super::{assert_refused, main_line, read_file};
use crate::game::{Color, Rule};
use crate::record::{Warning, Winner};

const DATABASE: &str = r#"<?xml version="1.0"?>
<database>
<rules>
<rule id="1" name="Soosyrv-8" category="1"><info>Not a game's note.</info></rule>
<rule id="2" name="Swap2" category="2" />
</rules>
<players><player id="1" name="Ann" surname="Åberg" /><player id="2" name="Bo" /></players>
<tournaments><tournament id="3" name="Cup &amp; Bowl" year="2021" start="2021-04-10" /></tournaments>
<games>
<game tournament="3" rule="1" black="2" white="1" bresult="0" alt="i7,g9">
<move>h8 h9 i9</move><info>Lost on &lt;time&gt;</info></game>
<game rule="1"><move>h8 ?? i9</move></game>
<game rule="2" bresult="0.5"><move /></game>
</games>
</database>"#;

#[test]
fn a_game_is_joined_with_its_players_tournament_and_rule() {
    let file = read_file(DATABASE);
    let record = &file.games[0];

    assert_eq!(main_line(record), "h8 h9 i9");
    assert_eq!(record.rule, Rule::Renju);
    assert_eq!(record.player(Color::Black).unwrap(), "Bo");
    assert_eq!(record.player(Color::White).unwrap(), "Ann Åberg");
    assert_eq!(record.winner(), Some(Winner::Color(Color::White)));

    for (name, value) in [
        ("EV", "Cup & Bowl"),
        ("DT", "2021-04-10"),
        ("GC", "Lost on <time>"),
        ("RIFALT", "i7,g9"),
    ] {
        assert_eq!(record.root_property(name).unwrap(), value);
    }
}

#[test]
fn a_bad_game_is_skipped_and_an_empty_one_is_kept() {
    let file = read_file(DATABASE);

    assert_eq!(file.warnings, [Warning::GamesSkipped(1)]);
    assert_eq!(file.games.len(), 2);
    assert_eq!(file.games[1].rule, Rule::Standard);
    assert_eq!(file.games[1].winner(), Some(Winner::Nobody));
}

#[test]
fn a_download_that_broke_off_gives_the_games_before_that() {
    let (start, _) = DATABASE.split_once("<game rule=\"1\">").unwrap();

    assert_eq!(read_file(start).warnings, [Warning::Truncated]);
    assert_eq!(read_file(format!("{start}<game ru")).games.len(), 1);
    assert_refused("<database><games></rules>", "line 1");
}
