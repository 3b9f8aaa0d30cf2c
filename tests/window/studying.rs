//! Typing into a record, and exploring a folder of games.

use std::fs;

use crate::harness::{Desktop, Wuzi};

#[test]
fn a_typed_comment_goes_through_the_clipboard_and_into_a_renlib_file() {
    let desktop = Desktop::x11("1400x1000");
    desktop.write_file("study.sgf", "(;GN[study]RU[Renju];B[hh];W[ig])");
    let mut wuzi = Wuzi::start(&desktop, "study.sgf");
    wuzi.expect("shown", "h8 i9");

    // Outside a field, R and A would start a new game.
    wuzi.press("w shift+r a t x BackSpace ctrl+a ctrl+c");
    desktop.expect_output("xclip -selection clipboard -out", "Rat");

    wuzi.press("Home ctrl+v");
    wuzi.expect_text("RatRat");
    wuzi.click_each(&["done-0", "files-0", "save-lib-0"]);
    desktop.wait_for_file("Wuzi/study.lib");

    wuzi.click("close-record-0");
    wuzi.probe("drop Wuzi/study.lib");
    wuzi.expect("shown", "h8 i9");
    wuzi.expect_text("RatRat");
}

#[test]
fn a_folder_is_explored_by_another_order_of_moves() {
    let desktop = Desktop::x11("1400x1000");
    fs::create_dir(desktop.path("club")).unwrap();
    desktop.write_file("club/a.txt", "h8 i9 g7");
    desktop.write_file("club/b.sgf", "(;B[hh];W[hg];B[jf];W[gi])");

    let mut wuzi = Wuzi::start(&desktop, "club");
    wuzi.expect("shown", "h8 i9 g7");
    wuzi.click_each(&["view-3", "first-move-0", "f6", "h7", "h8"]);
    wuzi.expect_text("1 game");

    wuzi.click("explored-game-1");
    wuzi.expect("shown", "h8 h7 f6");
}

#[test]
fn the_players_own_games_are_explored_without_the_moves_taken_back() {
    let desktop = Desktop::x11("1400x1000");
    let mut wuzi = Wuzi::start(&desktop, "--mode hotseat --moves h8i9g7");
    wuzi.press("ctrl+z 2");

    wuzi.click("view-3");
    let state = wuzi.expect_text("1 game");
    assert_eq!(state.position("explored-move-1"), None);

    wuzi.click_each(&["back-0", "explored-move-1"]);
    wuzi.expect("shown", "h8 i9");
}
