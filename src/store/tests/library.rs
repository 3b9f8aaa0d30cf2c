//! Deleting games from the library, and bringing them back.

use std::fs;

use super::home::{Home, files_under};
use super::window::Window;
use crate::app::{Action, LibraryAction, Toast};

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

    // Even root cannot remove a folder as if it were a file.
    let (path, bytes) = files_under(&home.folders().games()).pop_first().unwrap();
    fs::remove_file(&path).unwrap();
    fs::create_dir(&path).unwrap();

    window.act(DELETE_FIRST_ROW);
    assert!(matches!(window.app.toast(), Some(Toast::CannotWrite(_))));

    fs::remove_dir(&path).unwrap();
    home.write(&path, bytes);
    assert_eq!(window.show_library(), ["a1b2"]);
}
