//! Records on their way in and out.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Stdio;

use crate::harness::desktop::{Desktop, Process, wait_for};
use crate::harness::program::Wuzi;

/// A `PATH` with no file dialog on it.
const NO_DIALOG: [(&str, &str); 1] = [("PATH", "/no/such/folder")];

#[test]
fn a_record_arrives_by_argument_and_by_drop_and_a_bad_one_changes_nothing() {
    let desktop = Desktop::x11("1400x1000");
    let study = encoding_rs::GBK
        .encode("(;PB[吴镝]PW[曹冬];B[hh](;W[ig]C[浦月])(;W[hg]))")
        .0;
    let files: [(_, &[u8]); 3] = [
        ("棋谱.txt", &study),
        ("bad.sgf", b"(;B[hh]\n;W[h8])"),
        ("part.psq", b"c3 d4 c3"),
    ];
    files
        .iter()
        .for_each(|(name, bytes)| fs::write(desktop.home().join(name), bytes).unwrap());
    let mut wuzi = Wuzi::on_x11(&desktop, "棋谱.txt", &[]);
    wuzi.expect("shown", "h8 i9");
    wuzi.expect("lacks_glyphs", false);
    wuzi.drive("key Down");
    wuzi.expect_to_see("h8 h9 i9", "XO.");

    wuzi.ask("drop bad.sgf");
    assert_eq!(
        wuzi.expect_message("bad.sgf cannot be opened: at line 2")["shown"],
        "h8 h9"
    );
    wuzi.ask("drop part.psq");
    assert_eq!(
        wuzi.expect_message("Move 3 (C3) is on a stone")["shown"],
        "c3 d4"
    );
    ["play-on-0", "side-2", "start-0"]
        .into_iter()
        .for_each(|control| wuzi.click(control));
    wuzi.wait("the AI's move as Black", |state| {
        crate::harness::program::moves(state).len() == 3
    });
    assert_eq!(fs::read(desktop.home().join("棋谱.txt")).unwrap(), *study);
}

#[test]
fn moves_are_copied_to_and_pasted_from_another_program() {
    let desktop = Desktop::x11("1400x1000");
    let mut wuzi = Wuzi::on_x11(&desktop, "--mode hotseat --moves h8i9", &[]);
    wuzi.drive("key ctrl+c");
    wuzi.expect_message("The moves were copied");
    assert_eq!(desktop.run("xclip -selection clipboard -out"), "h8i9");

    fs::write(desktop.home().join("a b.txt"), "Ａ１，ｂ２").unwrap();
    for (text, shown) in [
        ("1. c3 d4 2. e5".to_owned(), "c3 d4 e5"),
        (
            format!("file://{}/a%20b.txt", desktop.home().display()),
            "a1 b2",
        ),
    ] {
        fs::write(desktop.home().join("copied"), &text).unwrap();
        let _owner = Process::start(
            desktop
                .command("xclip")
                .args(["-quiet", "-selection", "clipboard", "copied"])
                .stderr(Stdio::null()),
        );
        wait_for("the copy", || {
            desktop
                .try_run("xclip -selection clipboard -out")
                .filter(|held| *held == text)
        });
        wuzi.drive("key ctrl+v");
        assert_eq!(wuzi.expect("shown", shown)["moves"], "h8 i9");
    }
}

#[test]
fn the_file_dialog_names_what_to_save_and_to_open() {
    let desktop = Desktop::x11("1400x1000");
    // It stands in for the dialog, and answers with what the test has chosen.
    let zenity = desktop.home().join("zenity");
    fs::write(&zenity, "#!/bin/sh\n/bin/cat chosen\n").unwrap();
    fs::set_permissions(&zenity, fs::Permissions::from_mode(0o755)).unwrap();
    let mut wuzi = Wuzi::on_x11(
        &desktop,
        "--mode hotseat --moves h8i9",
        &[("PATH", desktop.home().to_str().unwrap())],
    );
    for (typed, name, start) in [
        ("一局", "一局.sgf", &b"(;GM[4]"[..]),
        ("a.png", "a.png", b"\x89PNG"),
        ("a.PSQ", "a.PSQ", b"Piskvorky"),
    ] {
        fs::write(
            desktop.home().join("chosen"),
            desktop.home().join(typed).to_str().unwrap(),
        )
        .unwrap();
        wuzi.drive("key ctrl+s");
        wuzi.expect_message(name);
        assert!(
            fs::read(desktop.home().join(name))
                .unwrap()
                .starts_with(start),
            "{name}"
        );
    }
    wuzi.drive("key r ctrl+o");
    wuzi.expect("tab", "Review");
    assert_eq!(wuzi.expect("shown", "h8 i9")["moves"], "");
}

#[test]
fn with_no_file_dialog_it_says_so_and_saves_to_a_named_folder() {
    let desktop = Desktop::x11("1400x1000");
    let mut wuzi = Wuzi::on_x11(&desktop, "--mode hotseat --moves h8i9", &NO_DIALOG);
    wuzi.drive("key ctrl+o");
    wuzi.expect_message("no file dialog. Drop");
    let folder = desktop.home().join("Wuzi");
    for (count, item) in (1..).zip(["save-sgf-0", "save-sgf-0", "save-picture-0"]) {
        wuzi.tap("files-0");
        wuzi.tap(item);
        wuzi.expect_message(&format!(
            "no file dialog, so it was saved as {}",
            folder.display()
        ));
        assert_eq!(fs::read_dir(&folder).unwrap().count(), count);
    }
}
