//! Nothing is lost when a file is damaged or too new, or the disk cannot be written.

use std::fs;
use std::path::Path;

use super::home::{Home, files_under};
use super::window::Window;
use crate::app::Toast;
use crate::model::FormatError;
use crate::testing::point;

/// The files of the sample that a start reads.
const FILES_READ_AT_START: [&str; 4] = [
    "data/wuzi/games/2026-12-25-103000.sgf",
    "data/wuzi/session.toml",
    "data/wuzi/progress.toml",
    "config/wuzi/settings.toml",
];

fn set_aside_contents(home: &Home) -> Vec<Vec<u8>> {
    let files = files_under(&home.folders().set_aside_folder());
    files.into_values().collect()
}

/// Spoils each file in turn. It must be set aside unchanged, the player must be told why, and
/// saving must go on.
fn assert_set_aside(spoil: fn(&str) -> String, reason: FormatError) {
    for name in FILES_READ_AT_START {
        let home = Home::from_sample("v1");
        let path = home.path().join(name);
        let spoiled = spoil(&fs::read_to_string(&path).unwrap());
        home.write(&path, &spoiled);

        let mut window = Window::hot_seat(&home, "c3");
        window.configure(window.app.settings().with_mute_toggled());

        let toast = Toast::SetAside {
            count: 1,
            folder: home.folders().set_aside_folder(),
            reason,
        };
        assert_eq!(set_aside_contents(&home), [spoiled.as_bytes()], "{name}");
        assert_eq!(window.app.toast(), Some(&toast), "{name}");
        assert_eq!(Window::open(&home).moves(), [point("c3")], "{name}");
    }
}

#[test]
fn an_empty_file_is_set_aside() {
    assert_set_aside(|_| String::new(), FormatError::Damaged);
}

#[test]
fn a_file_that_was_cut_short_is_set_aside() {
    assert_set_aside(|text| format!("{}\0\0", &text[..40]), FormatError::Damaged);
}

#[test]
fn a_file_with_a_value_out_of_range_is_set_aside() {
    let spoil = |text: &str| text.replace("level:5", "level:50").replace("= 5", "= -5");

    assert_set_aside(spoil, FormatError::Damaged);
}

#[test]
fn a_file_from_a_newer_version_is_set_aside() {
    let spoil = |text: &str| {
        text.replace("version = 1", "version = 3")
            .replace("version:1", "version:3")
    };

    assert_set_aside(spoil, FormatError::Newer);
}

#[test]
fn a_file_that_is_spoiled_while_the_window_is_open_is_not_overwritten() {
    let home = Home::new();
    let mut window = Window::hot_seat(&home, "h8");

    home.write(&home.folders().session(), "spoiled");
    for path in files_under(&home.folders().games()).keys() {
        home.write(path, "spoiled");
    }
    window.play("a1");

    assert_eq!(window.show_library(), ["h8a1"]);
    assert_eq!(set_aside_contents(&home), [b"spoiled"; 2]);
}

#[test]
fn play_goes_on_while_nothing_can_be_written_and_all_is_written_later() {
    // A file in the folder's place stops even a user who may write anywhere.
    let home = Home::new();
    let obstacle = home.path().join("data");
    home.write(&obstacle, "");

    let mut window = Window::hot_seat(&home, "a1 b2");
    window.restart();
    window.play("h8");
    assert!(matches!(window.app.toast(), Some(Toast::NotSaved(_))));
    assert!(!window.app.is_saving());

    fs::remove_file(obstacle).unwrap();
    window.play("i9");
    assert_eq!(window.app.toast(), None);
    assert!(window.app.is_saving());
    assert_eq!(Window::open(&home).show_library(), ["a1b2", "h8i9"]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_reported_and_the_game_is_saved_once_there_is_room() {
    // The next draft leads to a device that is always full, and its failure removes the link.
    let home = Home::new();
    let games = home.folders().games();
    let draft = games.join(format!(
        "{}{}",
        crate::store::files::DRAFT_PREFIX,
        std::process::id()
    ));
    fs::create_dir_all(&games).unwrap();
    std::os::unix::fs::symlink("/dev/full", draft).unwrap();

    let mut window = Window::hot_seat(&home, "h8");
    let Some(Toast::NotSaved(error)) = window.app.toast() else {
        panic!("{:?}", window.app.toast());
    };
    assert_eq!(error.kind, std::io::ErrorKind::StorageFull);

    window.restart();
    assert!(window.app.is_saving());
    assert_eq!(Window::open(&home).show_library(), ["h8"]);
}

fn make_read_only(path: &Path) {
    let mut permissions = fs::metadata(path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(path, permissions).unwrap();
}

#[test]
fn a_game_whose_file_is_read_only_goes_on_in_another() {
    let home = Home::new();
    let mut window = Window::hot_seat(&home, "h8");
    let (path, _) = files_under(&home.folders().games()).pop_first().unwrap();
    make_read_only(&path);

    window.play("a1 b1");
    window.restart();

    assert!(window.app.is_saving());
    assert_eq!(Window::open(&home).show_library(), ["h8", "h8a1b1"]);
}

#[test]
fn read_only_settings_are_mentioned_once_and_put_no_move_in_doubt() {
    let home = Home::from_sample("v1");
    make_read_only(&home.folders().settings());
    let mut window = Window::hot_seat(&home, "h8");

    window.configure(window.app.settings().with_mute_toggled());
    assert!(matches!(window.app.toast(), Some(Toast::CannotWrite(_))));
    assert!(window.app.is_saving());

    window.play("a1");
    assert_eq!(window.app.toast(), None);
}
