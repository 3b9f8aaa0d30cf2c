//! Typing into a record, exploring a folder of games, and making a handout.

use std::fs;
use std::io::Cursor;

use crate::harness::{Desktop, Process, Wuzi};

#[test]
fn a_typed_comment_goes_through_the_clipboard_and_into_a_renlib_file() {
    let desktop = Desktop::x11("1400x1000");
    desktop.write_file("study.sgf", "(;GN[study]RU[Renju];B[hh];W[ig])");
    let path = desktop.stand_in_for("zenity", "echo $HOME/study.lib");
    let mut wuzi = Wuzi::start_with_env(&desktop, "study.sgf", &[("PATH", &path)]);
    wuzi.expect("shown", "h8 i9");

    // Outside a field, R and A would start a new game.
    wuzi.press("w shift+r a t x BackSpace ctrl+a ctrl+c");
    desktop.expect_output("xclip -selection clipboard -out", "Rat");

    wuzi.press("Home ctrl+v");
    wuzi.expect_text("RatRat");
    wuzi.click_each(&["done-0", "files-0", "save-lib-0"]);
    desktop.wait_for_file("study.lib");

    wuzi.click("close-record-0");
    wuzi.probe("drop study.lib");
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

#[test]
fn a_handout_is_copied_without_any_colour() {
    let desktop = Desktop::x11("1400x1000");
    desktop.write_file("study.txt", "h8 i9 j10");
    let mut wuzi = Wuzi::start(&desktop, "study.txt");
    wuzi.expect("shown", "h8 i9 j10");

    wuzi.click_each(&["files-0", "make-handout-0"]);
    wuzi.press("l o s t space w i n");
    wuzi.expect_text("lost win");
    wuzi.click("copy-handout-0");
    wuzi.expect_toast("The picture was copied");

    let mut xclip = desktop.command("xclip");
    xclip.args(["-selection", "clipboard", "-target", "image/png", "-out"]);
    let file = Cursor::new(Process::run(&mut xclip).unwrap());
    let mut reader = png::Decoder::new(file).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut bytes).unwrap();

    let mut pixels = bytes.chunks(frame.color_type.samples());
    assert_eq!(bytes[..3], [255; 3], "the paper is white");
    assert!(pixels.clone().any(|pixel| pixel[..3] == [0; 3]));
    assert!(pixels.all(|pixel| pixel[..3] == [pixel[0]; 3]));
}
