//! Which TOML files count as valid, damaged or newer, and what a valid one means.

use std::path::PathBuf;

use super::home::Home;
use crate::coach::Puzzle;
use crate::game::{OpeningRule, Rule, Size};
use crate::model::{
    FormatError, GameSetup, Language, Progress, PuzzleStatus, Settings, StoreEvent, StoreRequest,
};
use crate::store::{Folders, WindowGeometry};

type Locate = fn(&Folders) -> PathBuf;

const EVERY_FILE: [Locate; 3] = [Folders::settings, Folders::session, Folders::progress];

/// Why a file with this content is set aside, if it is.
fn rejection(locate: Locate, content: impl AsRef<[u8]>) -> Option<FormatError> {
    let home = Home::new();
    home.write(&locate(&home.folders()), content);

    let mut storage = home.storage();
    storage.load(Language::English);
    storage.handle_request(StoreRequest::LoadProgress);

    let events = storage.take_events();
    events.into_iter().find_map(|event| match event {
        StoreEvent::SetAside { reason, .. } => Some(reason),
        _ => None,
    })
}

fn with_version(lines: &str) -> String {
    format!("version = 1\n{lines}\n")
}

#[track_caller]
fn assert_valid(locate: Locate, cases: &[&str]) {
    for lines in cases {
        assert_eq!(rejection(locate, with_version(lines)), None, "{lines}");
    }
}

#[track_caller]
fn assert_damaged(locate: Locate, cases: &[&str]) {
    for lines in cases {
        let reason = rejection(locate, with_version(lines));
        assert_eq!(reason, Some(FormatError::Damaged), "{lines}");
    }
}

fn load_progress(home: &Home) -> Option<Progress> {
    let mut storage = home.storage();
    storage.handle_request(StoreRequest::LoadProgress);

    match storage.take_events().pop()? {
        StoreEvent::ProgressLoaded(progress) => Some(progress),
        event => panic!("{event:?}"),
    }
}

#[test]
fn the_version_is_checked_before_any_other_key() {
    let damaged = Some(FormatError::Damaged);
    let newer = Some(FormatError::Newer);
    let cases = [
        ("version = 1", None),
        ("version = 2", None),
        ("'version' = 0x1", None),
        ("\u{feff}\u{feff}version = 1\r\n", None),
        ("", damaged),
        ("# Only a comment.", damaged),
        ("version = 0", damaged),
        ("version = -1", damaged),
        ("version = 1.0", damaged),
        ("version = '2'", damaged),
        ("version = 1\nversion = 1", damaged),
        ("version = 3\nnot toml", damaged),
        ("version = 9223372036854775808", damaged),
        ("version = 3", newer),
        ("version = 9223372036854775807", newer),
        ("version = 3\nvolume = []\nlevel = []\ntries = []", newer),
    ];

    for locate in EVERY_FILE {
        for (text, expected) in cases {
            assert_eq!(rejection(locate, text), expected, "{text}");
        }
    }
}

#[test]
fn a_file_that_is_not_utf8_is_damaged() {
    for locate in EVERY_FILE {
        let reason = rejection(locate, b"version = 1 # \xff");
        assert_eq!(reason, Some(FormatError::Damaged));
    }
}

#[test]
fn an_unknown_key_may_hold_any_toml_value() {
    let valid = [
        "x = 1.5\ny = nan\nz = 2026-01-02T03:04:05Z",
        "x = [1, 'a', { b = 07:30 }]",
        "x = {\n  a = 1,\n}",
        "x.y = 1\n[table]\nvolume = 500\n[[list]]\nlevel = 50",
    ];
    let damaged = ["x = 9223372036854775808", "x = 1e999", "x = 2026-13-01"];

    for locate in EVERY_FILE {
        assert_valid(locate, &valid);
        assert_damaged(locate, &damaged);
    }
}

#[test]
fn settings_must_have_their_exact_type_spelling_and_range() {
    let valid = [
        "volume = 0",
        "volume = 100",
        "language = 'zh'\ntheme = 'contrast'",
        "window_width = 0",
        "window_height = 4294967295",
        "settings = 1\nwindow = 1",
    ];
    let damaged = [
        "volume = 101",
        "volume = -1",
        "volume = 50.0",
        "volume = '50'",
        "language = 'EN'",
        "language = 'English'",
        "language = 0",
        "language = { en = {} }",
        "theme = 'Dark'",
        "theme = ['dark']",
        "[theme.dark]",
        "muted = 1",
        "coordinates = 'true'",
        "move_numbers = 1",
        "reduced_motion = 1",
        "confirm_taps = 1",
        "teaching = 1",
        "window_width = -1",
        "window_height = 4294967296",
        "window_maximised = 1",
    ];

    assert_valid(Folders::settings, &valid);
    assert_damaged(Folders::settings, &damaged);
}

#[test]
fn a_session_must_have_its_exact_types_spellings_and_ranges() {
    let valid = [
        "mode = 'hotseat'\nside = 'white'\nrule = 'standard'",
        "level = 1\nsize = 5",
        "level = 8\nsize = 22",
        "opening = 'free'",
        "clock = '30/move'",
        "game = 'missing'",
    ];
    let damaged = [
        "mode = 'AI'",
        "mode = { ai = {} }",
        "side = 'Black'",
        "rule = 0",
        "opening = 'RIF'",
        "level = 0",
        "level = 9",
        "level = 257",
        "level = '3'",
        "size = 4",
        "size = 23",
        "clock = 10",
        "clock = ''",
        "game = 1",
        "game = 2026-01-02",
        "game = ''",
        "game = '..'",
        "game = 'a/'",
        "game = '../a.sgf'",
    ];

    assert_valid(Folders::session, &valid);
    assert_damaged(Folders::session, &damaged);
}

#[test]
fn progress_keys_are_checked_by_their_prefix() {
    let valid = [
        "lesson_999 = true",
        "'lesson_+1' = true",
        "lesson_0 = false\nlesson_x = false",
        "lesson = 1\nown = 1\npuzzle = []\nlessons_1 = 1\nentries = 1",
        "puzzle_A = 0\npuzzle_b = 4294967295\npuzzle_c = 'solved'",
    ];
    let damaged = [
        "rating = -1",
        "rating = 500.0",
        "tries = 4294967296",
        "lesson_0 = true",
        "lesson_x = true",
        "lesson_1_2 = true",
        "lesson_1 = 1",
        "[lesson_1]",
        "own_1 = 'nonsense'",
        "own_ = 1",
        "puzzle_ = 1",
        "puzzle_g = 1",
        "puzzle_10000000000000000 = 1",
        "puzzle_1 = -1",
        "puzzle_1 = 4294967296",
        "puzzle_1 = 1.0",
        "puzzle_1 = true",
        "puzzle_1 = 'Solved'",
    ];

    assert_valid(Folders::progress, &valid);
    assert_damaged(Folders::progress, &damaged);
}

#[test]
fn missing_keys_have_their_defaults() {
    let home = Home::new();
    for locate in EVERY_FILE {
        home.write(&locate(&home.folders()), "version = 1");
    }

    let saved = home.storage().load(Language::Chinese);

    assert_eq!(saved.settings, Settings::new(Language::Chinese));
    assert_eq!(saved.window, None);
    assert_eq!(saved.setup, GameSetup::default());
    assert_eq!(load_progress(&home), Some(Progress::default()));
}

#[test]
fn no_progress_is_reported_without_a_file() {
    assert_eq!(load_progress(&Home::new()), None);
}

#[test]
fn a_stored_language_overrides_the_default() {
    let home = Home::new();
    home.write(&home.folders().settings(), with_version("language = 'en'"));

    let saved = home.storage().load(Language::Chinese);

    assert_eq!(saved.settings.language, Language::English);
}

#[test]
fn a_window_needs_both_its_sides() {
    let window = WindowGeometry {
        size: [9, 6],
        maximised: false,
    };
    let cases = [
        ("window_width = 9\nwindow_maximised = true", None),
        ("window_width = 9\nwindow_height = 6", Some(window)),
    ];

    for (lines, expected) in cases {
        let home = Home::new();
        home.write(&home.folders().settings(), with_version(lines));

        let saved = home.storage().load(Language::English);
        assert_eq!(saved.window, expected, "{lines}");
    }
}

#[test]
fn a_board_that_the_rules_do_not_allow_becomes_the_default_one() {
    let home = Home::new();
    let text = with_version("rule = 'renju'\nopening = 'rif'\nsize = 6");
    home.write(&home.folders().session(), text);

    let setup = home.storage().load(Language::English).setup;

    assert_eq!(setup.rule, Rule::Renju);
    assert_eq!(setup.opening, OpeningRule::Rif);
    assert_eq!(setup.size, Size::default());
}

#[test]
fn the_order_of_the_lines_does_not_affect_the_progress() {
    let first = "stop-three freestyle 15 black h8,i9,g10 g7,h7,i7 j7 f7,e7,j7";
    let second = "stop-three freestyle 15 black h8,i9,g11 g7,h7,i7 j7 f7,e7,j7";
    let smallest = "stop-three freestyle 15 black h8,i9 g7,h7,i7 j7 f7,e7,j7";
    let own = format!("own_b = '{second}'\nown_c = '{smallest}'\nown_a = '{first}'");
    let text = with_version(&format!("{own}\npuzzle_a = 2\npuzzle_0a = 1"));

    let home = Home::new();
    home.write(&home.folders().progress(), text);
    let progress = load_progress(&home).unwrap();

    let expected = [smallest, first, second].map(|text| Puzzle::parse(text).unwrap());
    assert_eq!(progress.own_puzzles, expected);
    assert_eq!(progress.results[&0xa], PuzzleStatus::Due(2));
}
