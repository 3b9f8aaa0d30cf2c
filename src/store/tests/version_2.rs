//! The files in `tests/stored/v2` open with all that they hold.

use std::fs;
use std::time::Duration;

use super::home::{Home, files_under};
use super::window::Window;
use crate::app::Tab;
use crate::game::{Color, NodeId, OpeningRule, Rule};
use crate::testing::{point, seated_game};

/// The window needs its home for as long as it is used.
fn open_sample() -> (Home, Window) {
    let home = Home::from_sample("v2");
    let window = Window::open(&home);
    (home, window)
}

#[test]
fn the_game_against_an_engine_is_resumed() {
    let (_home, window) = open_sample();
    let setup = window.live().setup();
    let engine = window.app.engines().get(setup.rival.engine().unwrap());

    assert_eq!(window.moves(), ["h8", "g9"].map(point));
    assert_eq!(setup.rule, Rule::Caro);
    assert_eq!(setup.engine_seconds, 1);
    assert_eq!(engine.unwrap().path, "/opt/engines/pbrain-example");
}

#[test]
fn the_study_is_shown_at_its_place() {
    let (_home, window) = open_sample();
    let review = window.app.review();

    assert_eq!(window.app.tab(), Tab::Review);
    assert_eq!(window.app.reviewed_record().leaf_count(), 2);
    assert_eq!(
        review.cursor().position().placed_points(),
        ["h8", "i9", "g7"].map(point)
    );
    assert_eq!(
        review.document().unwrap().file_name().unwrap(),
        "kagetsu.txt"
    );
}

#[test]
fn a_game_is_resumed_with_its_opening_its_pass_its_names_and_its_times() {
    let (_home, mut window) = open_sample();
    let expected = seated_game(OpeningRule::Yamaguchi, "h8 h9 j10 2 black g7 i9 i8 i8");

    window.resume(2);

    let live = window.live();
    assert!(live.opening() == expected.opening());
    assert!(live.is_paused());
    assert_eq!(live.shown_seconds(), Some([977, 927]));

    let record = window.app.play().record().record();
    let names = Color::BOTH.map(|color| record.player(color).unwrap());
    assert_eq!(names, ["Anna", "Bo"]);

    let pass = record.main_line_from(NodeId::ROOT).nth(7).unwrap();
    assert_eq!(record.move_at(pass).unwrap().point, None);
    assert_eq!(record.move_time(pass), Some(Duration::from_millis(2900)));
}

#[test]
fn opening_and_listing_change_no_game() {
    let home = Home::from_sample("v2");
    let before = files_under(&home.folders().games());

    let mut window = Window::open(&home);

    assert_eq!(window.show_library().len(), 3);
    assert_eq!(window.app.toast(), None);
    for (path, bytes) in before {
        assert_eq!(fs::read(&path).unwrap(), bytes, "{path:?}");
    }
}
