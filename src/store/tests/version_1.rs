//! The files in `tests/stored/v1` open with all that they hold.

use std::fs;

use super::home::{Home, files_under};
use super::window::Window;
use crate::app::GameReview;
use crate::coach::Puzzle;
use crate::game::{Color, OpeningRule, Outcome, Rule};
use crate::model::{Language, Material, Mode, PuzzleStatus, Settings, ThemeName};
use crate::store::WindowGeometry;
use crate::testing::{point, seated_game};

/// The window needs its home for as long as it is used.
fn open_sample() -> (Home, Window) {
    let home = Home::from_sample("v1");
    let window = Window::open(&home);
    (home, window)
}

#[test]
fn the_setup_is_restored() {
    let (_home, window) = open_sample();
    let setup = window.live().setup();

    assert_eq!(setup.mode, Mode::Ai);
    assert_eq!(setup.side, Color::White);
    assert_eq!(setup.level.number(), 5);
    assert_eq!(setup.size.lines(), 13);
    assert_eq!(setup.rule, Rule::Renju);
}

#[test]
fn the_game_is_resumed_with_its_variations() {
    let (_home, window) = open_sample();

    assert_eq!(window.moves(), ["g7", "h8", "h6"].map(point));
    assert!(window.live().can_redo());
    assert_eq!(window.app.play().record().record().leaf_count(), 2);
}

#[test]
fn the_analysis_of_the_game_is_kept_until_it_is_worked_out_again() {
    let (_home, window) = open_sample();
    let record = window.app.play().record().record();

    let has_findings = |node| record.properties(node).texts("WUZIA").next().is_some();
    assert!(record.pre_order().any(has_findings));

    let [known, _] = GameReview::new(record).unwrap().progress();
    assert_eq!(known, 0);
}

#[test]
fn the_settings_and_the_window_are_restored() {
    let settings = Settings {
        material: Material::Kaya,
        language: Language::Chinese,
        previous_language: Language::English,
        theme: ThemeName::Light,
        coordinates: false,
        move_numbers: true,
        volume: 50,
        muted: true,
        reduced_motion: true,
        confirm_taps: true,
        teaching: true,
    };
    let geometry = WindowGeometry {
        size: [900, 600],
        maximised: false,
    };

    let (_home, window) = open_sample();

    assert_eq!(window.app.settings(), settings);
    assert_eq!(window.geometry, Some(geometry));
}

#[test]
fn the_progress_is_restored() {
    let (_home, window) = open_sample();

    let progress = window.app.puzzles().progress();
    let statuses: Vec<PuzzleStatus> = progress.results.values().copied().collect();
    let own_ids: Vec<u64> = progress.own_puzzles.iter().map(Puzzle::id).collect();

    assert_eq!(progress.rating, 532);
    assert_eq!(progress.tries, 2);
    assert_eq!(progress.finished_lessons, [0, 2].into());
    assert_eq!(statuses, [PuzzleStatus::Due(7), PuzzleStatus::Solved]);
    assert_eq!(own_ids, [0x49f3e7e5481d8353]);
}

#[test]
fn opening_and_listing_change_no_file() {
    let home = Home::from_sample("v1");
    let before = files_under(home.path());

    let mut window = Window::open(&home);
    let games = window.show_library();

    assert_eq!(games, ["g7h8h6", "h8h9j10g7i8", "h8i8g9j8g8"]);
    assert_eq!(window.app.toast(), None);
    for (path, bytes) in before {
        assert_eq!(fs::read(&path).unwrap(), bytes, "{path:?}");
    }
}

#[test]
fn a_resigned_game_stays_resigned() {
    let (_home, mut window) = open_sample();

    window.resume(1);

    let outcome = window.live().game().outcome();
    assert_eq!(outcome, Some(Outcome::Resigned(Color::White)));
}

#[test]
fn a_game_is_resumed_with_its_opening_and_its_clocks() {
    let (_home, mut window) = open_sample();
    let expected = seated_game(OpeningRule::Soosyrv8, "h8 h9 j10 black g7 2 black i9 i8 i8");

    window.resume(2);

    let live = window.live();
    assert!(live.opening() == expected.opening());
    assert_eq!(live.own_color(), Color::Black);
    assert!(live.is_paused());
    assert_eq!(live.setup().clock, "10+5".parse().ok());
    assert_eq!(live.shown_seconds(), Some([599, 572]));
}
