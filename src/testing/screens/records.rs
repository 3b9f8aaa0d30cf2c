//! The screens of the Review tab without the coach, and those of the library.

use super::Case;
use crate::app::{
    AppAction, CursorAction, Dialog, EditorAction, Event, LibraryAction, Tab, WritingAction,
};
use crate::model::{GameSetup, StoreEvent};
use crate::testing::{entry, opened};

/// Two games with long names, a pass, set-up stones, marks, a long comment and many variations.
pub const ANNOTATED_RECORD: &str =
    "(;RU[Renju]PB[A player with a very long name indeed]PW[Another whose name is long too]RE[W+R]EV[Cup]
    ;B[hh]C[First](;W[ig];B[];AB[aa];C[Note]LB[ff:A][hh:12][gf:long label]TR[ig]SQ[cc]CR[dd]MA[ee]
    C[A comment that runs on and on, over more lines than any card has room for, so that it must be cut short.
    It has a second paragraph too, which only the details show in full, and which is no shorter than the first.])
    (;W[hg]C[x])(;W[gg])(;W[aa])(;W[bb])(;W[cc])(;W[dd])(;W[oa]))(;SZ[5])";

pub fn review_cases() -> Vec<Case> {
    let reviewing = |name| Case::new(name).receive(opened(ANNOTATED_RECORD));

    let mut cases = vec![
        reviewing("study"),
        reviewing("fork").act(CursorAction::Step(-4)),
        reviewing("setting up").act(EditorAction::Begin),
        reviewing("writing").act(WritingAction::Begin),
    ];
    for dialog in [
        Dialog::Details,
        Dialog::Comment,
        Dialog::Edit,
        Dialog::Moves,
        Dialog::Menu,
        Dialog::PlayOn(GameSetup::default()),
    ] {
        cases.push(reviewing("study's dialog").open(dialog));
    }

    cases
}

pub fn library_cases() -> Vec<Case> {
    let show = || AppAction::Show(Tab::Library);
    let library = |name, count| Case::new(name).receive(listing(count)).act(show());

    vec![
        Case::new("library being read").act(show()),
        library("empty library", 0),
        library("library", 40),
        library("library's filter", 40).open(Dialog::Filter),
        library("library with a deletion", 40).act(LibraryAction::Delete { row: 0 }),
    ]
}

/// A library with this many games: the player's own with every result, and one from elsewhere.
fn listing(count: usize) -> Event {
    let root = "WUZI[version:1][mode:ai][side:black][level:5][at:3]RU[Standard]";

    let mut kinds = Vec::new();
    for result in ["", "RE[B+]", "RE[W+]", "RE[0]"] {
        kinds.push(entry(&format!("(;{root}{result};B[hh];W[ig];B[aa])")));
    }
    kinds.push(entry(ANNOTATED_RECORD));

    let entries = kinds.into_iter().cycle().take(count).collect();
    Event::Store(StoreEvent::Listed(entries))
}
