//! Records come in and go out as files, by dropping, and through the clipboard.

use std::fs;
use std::process::Stdio;

use crate::harness::Cell::{Black, Empty, White};
use crate::harness::{Desktop, Process, Wuzi};

const SHORT_GAME: &str = "--mode hotseat --moves h8i9";
const READ_CLIPBOARD: &str = "xclip -selection clipboard -out";

#[test]
fn a_record_arrives_by_argument_and_by_drop_and_a_bad_one_changes_nothing() {
    let sgf = "(;PB[吴镝]PW[曹冬];B[hh](;W[ig]C[浦月])(;W[hg]))";
    let (gbk_record, _, _) = encoding_rs::GBK.encode(sgf);

    let desktop = Desktop::x11("1400x1000");
    desktop.write_file("棋谱.txt", &gbk_record);
    desktop.write_file("bad.sgf", "(;B[hh]\n;W[h8])");
    desktop.write_file("part.psq", "c3 d4 c3");

    let mut wuzi = Wuzi::start(&desktop, "棋谱.txt");
    wuzi.expect("shown", "h8 i9");
    wuzi.expect("lacks_glyphs", false);

    // Down leads to the other variation.
    wuzi.press("Down");
    wuzi.expect_on_screen(&[("h8", Black), ("h9", White), ("i9", Empty)]);

    wuzi.probe("drop bad.sgf");
    let state = wuzi.expect_toast("bad.sgf cannot be opened: at line 2");
    assert_eq!(state["shown"], "h8 h9");

    wuzi.probe("drop part.psq");
    let state = wuzi.expect_toast("Move 3 (C3) is on a stone");
    assert_eq!(state["shown"], "c3 d4");

    // The user plays on from there as White, so the AI makes the third move.
    wuzi.click_each(&["play-on-0", "side-2", "start-0"]);
    wuzi.expect_move_count(3);

    assert_eq!(desktop.read_file("棋谱.txt"), *gbk_record);
}

#[test]
fn moves_are_copied_to_and_pasted_from_another_program() {
    let desktop = Desktop::x11("1400x1000");
    let mut wuzi = Wuzi::start(&desktop, SHORT_GAME);

    wuzi.press("ctrl+c");
    wuzi.expect_toast("The moves were copied");
    assert_eq!(desktop.run(READ_CLIPBOARD), "h8i9");

    // What is pasted is shown for review, and leaves the live game alone.
    let clipboard_owner = copy_to_clipboard(&desktop, "1. c3 d4 2. e5");
    wuzi.press("ctrl+v");
    let state = wuzi.expect("shown", "c3 d4 e5");
    assert_eq!(state["moves"], "h8 i9");
    drop(clipboard_owner);

    // A file manager copies a file as its URL.
    desktop.write_file("a b.txt", "Ａ１，ｂ２");
    let url = format!("file://{}/a%20b.txt", desktop.home().display());
    let _clipboard_owner = copy_to_clipboard(&desktop, &url);
    wuzi.press("ctrl+v");
    let state = wuzi.expect("shown", "a1 b2");
    assert_eq!(state["moves"], "h8 i9");
}

#[test]
fn the_board_is_copied_as_a_picture_with_or_without_numbers() {
    let desktop = Desktop::x11("1400x1000");
    let mut wuzi = Wuzi::start(&desktop, SHORT_GAME);

    let mut copy = |controls: &[&str]| {
        wuzi.click_each(controls);
        wuzi.expect_toast("The picture was copied");

        let mut xclip = desktop.command("xclip");
        xclip.args(["-selection", "clipboard", "-target", "image/png", "-out"]);
        Process::run(&mut xclip).unwrap()
    };
    let plain = copy(&["files-0", "copy-picture-0"]);
    let numbered = copy(&["files-0", "move-numbers-0", "copy-picture-0"]);

    assert!(plain.starts_with(b"\x89PNG") && numbered.starts_with(b"\x89PNG"));
    assert!(plain != numbered);
}

#[test]
fn the_file_dialog_closes_with_the_game() {
    let desktop = Desktop::x11("900x700");
    let dialog =
        "trap 'touch closed; exit' TERM; touch opened; for _ in $(seq 600); do sleep 0.1; done";
    let path = desktop.stand_in_for("zenity", dialog);
    let wuzi = Wuzi::start_with_env(&desktop, "", &[("PATH", &path)]);

    wuzi.press("ctrl+o");
    desktop.wait_for_file("opened");
    wuzi.quit();
    desktop.wait_for_file("closed");
}

#[test]
fn the_file_dialog_names_what_to_save_and_to_open() {
    // This script stands in for the dialog. It answers with the path in the file `chosen`.
    let desktop = Desktop::x11("1400x1000");
    let path = desktop.stand_in_for("zenity", "cat chosen");
    let env = [("PATH", path.as_str())];
    let mut wuzi = Wuzi::start_with_env(&desktop, SHORT_GAME, &env);

    let cases: [(&str, &str, &[u8]); 4] = [
        ("a.gif", "a.gif", b"GIF89a"),
        ("一局", "一局.sgf", b"(;GM[4]"),
        ("a.png", "a.png", b"\x89PNG"),
        ("a.PSQ", "a.PSQ", b"Piskvorky"),
    ];
    for (chosen_name, saved_name, signature) in cases {
        desktop.write_file("chosen", desktop.path(chosen_name).to_str().unwrap());

        wuzi.press("ctrl+s");
        wuzi.expect_toast(saved_name);

        let contents = desktop.read_file(saved_name);
        assert!(contents.starts_with(signature), "{saved_name}");
    }

    // The game is restarted, and the file that was saved last is opened.
    wuzi.press("r ctrl+o");
    wuzi.expect("tab", "Review");
    let state = wuzi.expect("shown", "h8 i9");
    assert_eq!(state["moves"], "");
}

#[test]
fn the_details_read_a_file_again_in_another_encoding() {
    let (record, _, _) = encoding_rs::GBK.encode("(;CA[windows-1252]GN[黑方];B[hh])");
    let desktop = Desktop::x11("1400x1000");
    desktop.write_file("mislabelled.sgf", &record);

    let mut wuzi = Wuzi::start(&desktop, "mislabelled.sgf");
    wuzi.expect_text("ºÚ·½");

    // GBK is the third choice.
    wuzi.click_each(&["details-0", "encoding-3"]);
    wuzi.expect_text("黑方");
}

#[test]
fn with_no_file_dialog_it_says_so_and_saves_to_a_named_folder() {
    let desktop = Desktop::x11("1400x1000");
    let path_without_a_dialog = ("PATH", "/no/such/folder");
    let mut wuzi = Wuzi::start_with_env(&desktop, SHORT_GAME, &[path_without_a_dialog]);

    wuzi.press("ctrl+o");
    wuzi.expect_toast("no file dialog. Drop");

    // Each save makes a new file, even if it is of the same kind as the last.
    let folder = desktop.path("Wuzi");
    let toast = format!("no file dialog, so it was saved as {}", folder.display());
    for (menu_item, file_count) in [("save-sgf-0", 1), ("save-sgf-0", 2), ("save-picture-0", 3)] {
        wuzi.tap("files-0");
        wuzi.tap(menu_item);

        wuzi.expect_toast(&toast);
        assert_eq!(fs::read_dir(&folder).unwrap().count(), file_count);
    }
}

/// Copies text in another program. The clipboard holds it for as long as that process lives.
fn copy_to_clipboard(desktop: &Desktop, text: &str) -> Process {
    desktop.write_file("copied", text);

    let mut xclip = desktop.command("xclip");
    xclip.args(["-quiet", "-selection", "clipboard", "copied"]);
    let owner = Process::start(xclip.stderr(Stdio::null()));

    desktop.expect_output(READ_CLIPBOARD, text);
    owner
}
