//! The library's files: deleting them, bringing them back, and those that Wuzi did not save.

use std::fs;

use super::home::{Home, files_under};
use super::window::Window;
use crate::app::{Action, AppAction, LibraryAction, ReviewAction, Tab, Toast};
use crate::model::LoadPurpose;
use crate::testing::point;

const DELETE_FIRST_ROW: Action = Action::Library(LibraryAction::Delete { row: 0 });

#[test]
fn a_deleted_game_comes_back_byte_for_byte() {
    let home = Home::from_sample("v1");
    let folder = home.folders().games();
    let before = files_under(&folder);
    let mut window = Window::open(&home);
    window.show_library();

    for _ in 0..3 {
        window.act(DELETE_FIRST_ROW);
    }
    assert!(window.show_library().is_empty());
    assert!(files_under(&folder).is_empty());

    for _ in 0..3 {
        window.act(Action::Library(LibraryAction::Undo));
    }
    assert_eq!(files_under(&folder), before);
    assert_eq!(window.app.library().row_count(), 3);
}

#[test]
fn a_game_that_cannot_be_deleted_comes_back_into_the_list() {
    let home = Home::new();
    let mut window = Window::hot_seat(&home, "a1 b2");
    window.restart();
    assert_eq!(window.show_library(), ["a1b2"]);

    // A file in the trash folder's place stops even a user who may write anywhere.
    home.write(&home.folders().trash(), "");

    window.act(DELETE_FIRST_ROW);
    assert!(matches!(window.app.toast(), Some(Toast::CannotWrite(_))));
    assert_eq!(window.show_library(), ["a1b2"]);
}

#[test]
fn a_file_from_elsewhere_opens_with_its_warning_and_is_never_changed() {
    let text = "(;GM[4]C[mine];B[hh](;W[ig])(;W[hh]))";
    let home = Home::new();
    let path = home.folders().games().join("mine.sgf");
    home.write(&path, text);

    let mut window = Window::open(&home);
    assert_eq!(window.show_library(), ["h8i9"]);

    let purpose = LoadPurpose::Review;
    window.act(Action::Library(LibraryAction::Load { row: 0, purpose }));
    assert!(matches!(window.app.toast(), Some(Toast::ReadInPart(_))));

    window.act(Action::Review(ReviewAction::Place(point("a1"))));
    assert_eq!(window.app.toast(), Some(&Toast::KeptInLibrary));
    assert_eq!(window.show_library().len(), 2);
    assert_eq!(fs::read_to_string(path).unwrap(), text);
}

#[test]
fn deleted_games_come_back_after_a_restart_with_the_latest_first() {
    let home = Home::new();
    let mut window = Window::hot_seat(&home, "a1");
    window.show_library();
    window.act(DELETE_FIRST_ROW);

    window.act(Action::App(AppAction::Show(Tab::Play)));
    window.play("b2");
    window.show_library();
    window.act(DELETE_FIRST_ROW);
    drop(window);

    let mut window = Window::open(&home);
    assert!(window.show_library().is_empty());

    window.act(Action::Library(LibraryAction::Undo));
    assert_eq!(window.show_library(), ["b2"]);
    window.act(Action::Library(LibraryAction::Undo));
    assert_eq!(window.show_library(), ["a1", "b2"]);
    assert!(files_under(&home.folders().trash()).is_empty());
}

#[test]
fn a_record_of_another_game_stays_where_the_player_put_it() {
    let home = Home::new();
    let path = home.folders().games().join("chess.sgf");
    home.write(&path, "(;GM[3];B[aa])");

    let mut window = Window::open(&home);

    assert!(window.show_library().is_empty());
    assert!(matches!(window.app.toast(), Some(Toast::CannotOpen(_))));
    assert!(path.exists());
}
