//! What one window saves is there for the next.

use std::fs;

use super::home::{Home, files_under};
use super::window::Window;
use crate::app::{Action, AppAction, Dialog, PlayAction};
use crate::game::OpeningRule;
use crate::model::{
    GameSetup, Material, Mode, ProgressUpdate, PuzzleStatus, Settings, SideChoice, StoreRequest,
    ThemeName,
};
use crate::testing::game;

#[test]
fn the_settings_come_back() {
    let home = Home::new();
    let mut window = Window::open(&home);
    let settings = Settings {
        theme: ThemeName::Contrast,
        material: Material::Notebook,
        volume: 25,
        ..window.app.settings().with_other_language()
    };

    window.configure(settings);

    assert_eq!(Window::open(&home).app.settings(), settings);
}

#[test]
fn the_game_comes_back_and_an_abandoned_one_stays_in_the_library() {
    let home = Home::new();
    let mut window = Window::hot_seat(&home, "a1 b2");

    window.restart();
    assert_eq!(Window::open(&home).live().setup().mode, Mode::HotSeat);

    window.play("h8");
    let mut reopened = Window::open(&home);
    assert_eq!(reopened.moves(), game("h8").moves());
    assert_eq!(reopened.show_library(), ["a1b2", "h8"]);
}

#[test]
fn the_opening_rule_and_the_clock_of_a_game_with_no_moves_come_back() {
    let home = Home::new();
    let setup = GameSetup {
        opening: OpeningRule::Rif,
        clock: "0.5+2".parse().ok(),
        ..GameSetup::default()
    };

    Window::open(&home).act(Action::Play(PlayAction::Start(setup)));

    assert_eq!(Window::open(&home).live().setup(), setup);
}

#[test]
fn a_head_start_and_alternating_colours_come_back_with_or_without_a_move() {
    let home = Home::new();
    let setup = GameSetup {
        side_choice: SideChoice::Alternate,
        head_start: 3,
        ..GameSetup::default()
    };

    let mut window = Window::open(&home);
    window.act(Action::Play(PlayAction::Start(setup)));
    assert_eq!(Window::open(&home).live().setup(), setup);

    window.play("a1");
    assert_eq!(Window::open(&home).live().setup(), setup);
}

#[test]
fn two_windows_on_one_game_lose_neither_line() {
    let home = Home::new();
    let mut first = Window::hot_seat(&home, "h8");
    let mut second = Window::open(&home);

    first.play("a1");
    second.play("o1");
    first.play("a2");
    second.play("o2");

    let mut third = Window::open(&home);
    assert_eq!(third.moves(), game("h8 o1 o2").moves());
    assert_eq!(third.show_library(), ["h8a1a2", "h8o1o2"]);
}

#[test]
fn two_windows_keep_each_others_settings() {
    let home = Home::new();
    let mut first = Window::open(&home);
    let mut second = Window::open(&home);

    first.configure(first.app.settings().with_mute_toggled());
    second.configure(second.app.settings().with_numbers_toggled());

    let settings = Window::open(&home).app.settings();
    assert!(settings.muted);
    assert!(settings.move_numbers);
}

fn clocked_hot_seat() -> GameSetup {
    GameSetup {
        mode: Mode::HotSeat,
        clock: "10+5".parse().ok(),
        ..GameSetup::default()
    }
}

#[test]
fn findings_that_another_window_has_saved_make_no_second_game() {
    let home = Home::new();
    let mut window = Window::hot_seat(&home, "h8");

    let (path, _) = files_under(&home.folders().games()).pop_first().unwrap();
    let text = fs::read_to_string(&path).unwrap();
    home.write(&path, text.replace(";B[hh]", ";B[hh]WUZIA[black:0.500]"));
    window.play("a1");

    assert_eq!(window.show_library(), ["h8a1"]);
}

#[test]
fn a_comment_that_another_program_has_added_is_not_overwritten() {
    let home = Home::new();
    let mut window = Window::hot_seat(&home, "h8");

    let (path, _) = files_under(&home.folders().games()).pop_first().unwrap();
    let text = fs::read_to_string(&path).unwrap();
    home.write(&path, text.replace(";B[hh]", ";B[hh]C[mine]"));
    window.play("a1");

    assert_eq!(window.show_library(), ["h8", "h8a1"]);
}

#[test]
fn a_clock_that_stops_in_an_idle_window_makes_no_second_game() {
    let home = Home::new();
    let mut first = Window::open(&home);
    first.act(Action::Play(PlayAction::Start(clocked_hot_seat())));
    first.play("h8");

    let mut second = Window::open(&home);
    second.resume(0);
    first.play("a1");
    second.act(Action::App(AppAction::Open(Dialog::Help)));

    assert_eq!(second.show_library(), ["h8a1"]);
}

#[test]
fn a_game_with_a_clock_is_resumed_only_by_a_window_that_is_alone() {
    let home = Home::new();
    let mut first = Window::open(&home);
    first.act(Action::Play(PlayAction::Start(clocked_hot_seat())));
    first.play("h8");

    assert_eq!(Window::open(&home).moves(), []);

    first.play("a1");
    drop(first);
    assert_eq!(Window::open(&home).moves(), game("h8 a1").moves());
}

#[test]
fn two_windows_add_to_one_rating_and_a_puzzle_counts_once() {
    let home = Home::new();
    let mut storages = [home.storage(), home.storage()];

    for (window, id, rating_change) in [(0, 1, 30), (1, 2, 20), (0, 3, -5), (1, 1, 30)] {
        let update = ProgressUpdate::Scored {
            id,
            status: PuzzleStatus::Solved,
            rating_change,
        };
        storages[window].handle_request(StoreRequest::UpdateProgress(update));
        storages[window].flush().unwrap();
    }

    let text = fs::read_to_string(home.folders().progress()).unwrap();
    assert!(text.contains("rating = 545\n"), "{text}");
    assert!(text.contains("tries = 4\n"), "{text}");
}
