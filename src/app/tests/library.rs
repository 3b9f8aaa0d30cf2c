//! The library's list, its filter and deleting games.

use super::harness::Harness;
use crate::ai::Level;
use crate::app::*;
use crate::game::{Color, Rule};
use crate::model::StoreRequest::{Delete, ListGames, Restore, SaveSession};
use crate::model::{LibraryEntry, Opponent, PlayerResult, StoreEvent};
use crate::testing::entry;

/// A game against the AI on this day of a month, in which the player had White.
fn own_game(day: u8, properties: &str) -> LibraryEntry {
    let metadata =
        format!("WUZI[version:1][played:2026-01-{day:02}T00:00:00Z][mode:ai][side:white]");
    entry(&format!("(;{metadata}{properties};B[hh])"))
}

#[test]
fn the_library_is_sorted_filtered_and_tallied() {
    let mut test = Harness::against_ai(Color::Black, "");
    test.receive(Event::Store(StoreEvent::Listed(vec![
        own_game(2, "[level:3]RE[W+]"),
        own_game(5, "[level:3]RE[B+R]RU[Renju]"),
        own_game(3, "[level:3][start:position]RE[W+]"),
        own_game(4, "[level:4]"),
        // Its file dates from the first of a month.
        entry("(;PB[Someone]RE[W+];B[hh])"),
    ])));

    let level = Level::new(3);
    assert_eq!(test.app.library().tally(level.unwrap()), [1, 0, 1]);

    let all = Filter::default();
    let result = |result| Filter {
        result: Some(result),
        ..all
    };
    let opponent = |opponent| Filter {
        opponent: Some(opponent),
        ..all
    };

    for (filter, expected_days) in [
        (all, vec![5, 4, 3, 2, 1]),
        (Filter { level, ..all }, vec![5, 3, 2]),
        (result(PlayerResult::Won), vec![3, 2]),
        (result(PlayerResult::Unfinished), vec![4]),
        (
            Filter {
                rule: Some(Rule::Renju),
                ..opponent(Opponent::Ai)
            },
            vec![5],
        ),
        (opponent(Opponent::Other), vec![1]),
    ] {
        test.act(LibraryAction::Filter(filter));

        let library = test.app.library();
        let rows = (0..library.row_count()).map(|row| library.row(row).unwrap());
        let days: Vec<i8> = rows.map(|entry| entry.date.day()).collect();
        assert_eq!(days, expected_days, "{filter:?}");
    }
}

#[test]
fn deleting_the_live_game_clears_the_board_and_undo_asks_for_it_back() {
    let mut test = Harness::against_ai(Color::Black, "h8 i9");
    let id = test.app.play().record().id();
    let listed = LibraryEntry {
        id,
        ..entry("h8 i9")
    };
    test.act(AppAction::Show(Tab::Library));
    test.receive(Event::Store(StoreEvent::Listed(vec![listed])));

    let requests = test.act(LibraryAction::Delete { row: 0 }).store;
    assert!(matches!(requests[..], [Delete(deleted), SaveSession(..)] if deleted == id));
    assert_eq!(test.app.library().row_count(), 0);
    assert_eq!(test.move_count(), 0);
    assert_eq!(test.app.tab(), Tab::Library);

    let requests = test.act(LibraryAction::Undo).store;
    assert!(matches!(requests[..], [Restore(restored), ListGames] if restored == id));
}
