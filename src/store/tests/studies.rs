//! The edited copy of a file, and the way back to it.

use super::home::Home;
use super::window::Window;
use crate::app::{AppAction, CursorAction, Event, ReviewAction, Tab, Toast};
use crate::model::{GameSummary, SourceFile};
use crate::record::{self, ReadOptions};
use crate::testing::point;

fn open_file(window: &mut Window, path: &str) {
    window.receive(Event::Imported {
        source: Some(SourceFile::new(path.into())),
        parsed: record::read(b"h8 i9 j10", ReadOptions::default()).unwrap(),
    });
}

/// Adds the variation G7 F6 after the second move, and steps back to G7.
fn study(home: &Home) -> Window {
    let mut window = Window::open(home);
    open_file(&mut window, "/club/kagetsu.lib");

    window.act(CursorAction::Step(-1).into());
    for name in ["g7", "f6"] {
        window.act(ReviewAction::Place(point(name)).into());
    }
    window.act(CursorAction::Step(-1).into());
    window
}

#[test]
fn a_restart_returns_to_the_place_in_a_study_that_has_kept_its_name() {
    let home = Home::new();
    drop(study(&home));

    let window = Window::open(&home);
    let review = window.app.review();
    assert_eq!(window.app.tab(), Tab::Review);
    assert_eq!(
        review.cursor().position().placed_points(),
        ["h8", "i9", "g7"].map(point)
    );
    assert_eq!(
        review.document().unwrap().file_name().unwrap(),
        "kagetsu.lib"
    );

    let record = window.app.reviewed_record();
    assert_eq!(GameSummary::from_record(record).title.unwrap(), "kagetsu");
    assert!(!record::write_sgf(std::slice::from_ref(record)).contains("club"));
}

#[test]
fn a_study_that_was_left_for_another_tab_waits_in_the_review_tab() {
    let home = Home::new();
    study(&home).act(AppAction::Show(Tab::Play).into());

    let window = Window::open(&home);
    assert_eq!(window.app.tab(), Tab::Play);
    assert_eq!(window.app.reviewed_record().leaf_count(), 2);
}

#[test]
fn only_the_same_file_offers_its_edited_copy() {
    let home = Home::new();
    drop(study(&home));
    let mut window = Window::open(&home);

    open_file(&mut window, "/elsewhere/kagetsu.lib");
    assert_eq!(window.app.toast(), None);

    open_file(&mut window, "/club/kagetsu.lib");
    assert_eq!(window.app.reviewed_record().leaf_count(), 1);
    let Some(&Toast::HasEditedCopy(id)) = window.app.toast() else {
        panic!("no copy was offered");
    };

    window.act(AppAction::OpenCopy(id).into());
    assert_eq!(window.app.reviewed_record().leaf_count(), 2);
    assert_eq!(window.app.toast(), None);
}
