//! The exact text of the TOML files that Wuzi writes.

use std::fs;

use super::home::Home;
use crate::coach::Puzzle;
use crate::game::OpeningRule;
use crate::model::{
    GameSetup, Language, ProgressUpdate, PuzzleStatus, SessionState, Settings, StoreRequest,
    ThemeName,
};
use crate::store::WindowGeometry;

#[test]
fn a_fresh_settings_file_holds_only_what_changed() {
    let text = Home::new().save_settings(|settings| {
        settings.volume = 25;
        settings.language = Language::Chinese;
    });

    assert_eq!(text, "language = \"zh\"\nversion = 2\nvolume = 25\n");
}

#[test]
fn settings_that_did_not_change_make_no_file() {
    let home = Home::new();
    let before = Settings::new(Language::English);
    let after = before;

    home.run(StoreRequest::SaveSettings { before, after });

    assert!(!home.folders().settings().exists());
}

#[test]
fn settings_saved_in_any_order_come_out_as_in_version_1() {
    let home = Home::new();
    let mut storage = home.storage();
    storage.save_window(WindowGeometry {
        size: [900, 600],
        maximised: false,
    });
    storage.flush().unwrap();

    home.save_settings(|settings| settings.theme = ThemeName::Contrast);
    home.save_settings(|settings| settings.muted = true);
    let text = home.save_settings(|settings| {
        settings.language = Language::Chinese;
        settings.theme = ThemeName::Light;
        settings.coordinates = false;
        settings.move_numbers = true;
        settings.volume = 50;
        settings.reduced_motion = true;
        settings.confirm_taps = true;
        settings.teaching = true;
    });

    let sample = Home::from_sample("v1");
    let expected = fs::read_to_string(sample.folders().settings()).unwrap();
    assert_eq!(text, expected.replace("version = 1", "version = 2"));
}

#[test]
fn progress_saved_in_any_order_comes_out_as_in_version_1() {
    let puzzle = "stop-three freestyle 15 black h8,i9,g10 g7,h7,i7 j7 f7,e7,j7";
    let updates = [
        ProgressUpdate::Scored {
            id: 0x1123456789abcdef,
            status: PuzzleStatus::Solved,
            rating_change: 50,
        },
        ProgressUpdate::LessonDone(2),
        ProgressUpdate::Scored {
            id: 0x0123456789abcdef,
            status: PuzzleStatus::Due(7),
            rating_change: -18,
        },
        ProgressUpdate::OwnPuzzle(Puzzle::parse(puzzle).unwrap()),
        ProgressUpdate::LessonDone(0),
    ];

    let home = Home::new();
    for update in updates {
        home.run(StoreRequest::UpdateProgress(update));
    }

    let sample = Home::from_sample("v1");
    let expected = fs::read_to_string(sample.folders().progress()).unwrap();
    let text = fs::read_to_string(home.folders().progress()).unwrap();
    assert_eq!(text, expected.replace("version = 1", "version = 2"));
}

#[test]
fn a_session_names_an_opening_and_a_clock_only_while_it_has_them() {
    let plain = r#"level = 3
mode = "ai"
rule = "freestyle"
side = "black"
size = 15
version = 2
"#;
    let with_both = r#"clock = "0.5+2"
level = 3
mode = "ai"
opening = "rif"
rule = "freestyle"
side = "black"
size = 15
version = 2
"#;
    let setup = GameSetup {
        opening: OpeningRule::Rif,
        clock: "0.5+2".parse().ok(),
        ..GameSetup::default()
    };
    let home = Home::new();

    assert_eq!(home.save_session(GameSetup::default()), plain);
    assert_eq!(home.save_session(setup), with_both);
    assert_eq!(home.save_session(GameSetup::default()), plain);
}

#[cfg(unix)]
#[test]
fn the_name_of_a_game_is_quoted_as_it_needs() {
    let cases = [
        ("五子.sgf", r#"game = "五子.sgf""#),
        ("it's.sgf", r#"game = "it's.sgf""#),
        (r#"a"b\.sgf"#, r#"game = 'a"b\.sgf'"#),
    ];

    for (name, expected) in cases {
        let home = Home::new();
        home.write(&home.folders().games().join(name), "(;GM[4]SZ[15];B[hh])");
        let session = format!("game = '''{name}'''\nversion = 2\n");
        home.write(&home.folders().session(), session);

        let mut storage = home.storage();
        let saved = storage.load(Language::English);
        let id = saved.game.unwrap().id;
        fs::remove_file(home.folders().session()).unwrap();
        storage.handle_request(StoreRequest::SaveSession(SessionState {
            game: id,
            setup: saved.setup,
            study: None,
        }));
        storage.flush().unwrap();

        let text = fs::read_to_string(home.folders().session()).unwrap();
        assert_eq!(text.lines().next(), Some(expected));
    }
}

#[test]
fn a_file_that_already_holds_the_values_is_not_written() {
    let home = Home::new();
    let original = "\u{feff}volume=0x19\r\ntheme='light'\r\nversion=1";
    home.write(&home.folders().settings(), original);

    let text = home.save_settings(|settings| {
        settings.volume = 25;
        settings.theme = ThemeName::Light;
    });

    assert_eq!(text, original);
}

#[test]
fn unknown_keys_are_kept() {
    let home = Home::new();
    let original = "future = [1, 2]\nversion = 2\n\n[table]\nmuted = 3\n";
    home.write(&home.folders().settings(), original);

    let text = home.save_settings(|settings| settings.volume = 25);

    let expected = "future = [1, 2]\nversion = 2\nvolume = 25\n\n[table]\nmuted = 3\n";
    assert_eq!(text, expected);
}
