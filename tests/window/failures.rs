//! What a player who has no terminal is told when the program cannot go on.

use std::process::Stdio;

use crate::harness::{Desktop, Process, Wuzi};

/// This stands in for zenity, and records what it was asked to show.
const MESSAGE_BOX: &str = r#"echo "$@" >draft && mv draft message"#;
const LOG: &str = ".local/share/wuzi/wuzi.log";

fn shown_message(desktop: &Desktop) -> String {
    desktop.wait_for_file("message");
    String::from_utf8(desktop.read_file("message")).unwrap()
}

#[test]
fn with_no_graphics_driver_a_message_box_gives_advice_and_names_the_log() {
    let desktop = Desktop::x11("900x700");
    let mut command = desktop.command(env!("CARGO_BIN_EXE_wuzi"));
    command
        .env("PATH", desktop.stand_in_for("zenity", MESSAGE_BOX))
        .env("LANG", "zh_CN.UTF-8")
        .env("VK_ICD_FILENAMES", "/no/such/driver.json")
        .env("__EGL_VENDOR_LIBRARY_FILENAMES", "/no/such/driver.json")
        .stderr(Stdio::null());

    assert_eq!(Process::start(&mut command).wait_for_exit().code(), Some(1));

    let message = shown_message(&desktop);
    for part in ["显卡驱动", "mesa-vulkan-drivers", LOG] {
        assert!(message.contains(part), "{message}");
    }

    let log = String::from_utf8(desktop.read_file(LOG)).unwrap();
    assert!(log.contains("VULKAN") && log.contains("GL"), "{log}");
}

#[test]
fn a_panic_is_logged_and_shown_and_the_game_is_saved() {
    let desktop = Desktop::x11("900x700");
    let path = desktop.stand_in_for("zenity", MESSAGE_BOX);
    let mut wuzi = Wuzi::start_with_env(&desktop, "--mode hotseat", &[("PATH", &path)]);

    wuzi.tap("h8");
    wuzi.send_to_probe("panic");
    assert_eq!(wuzi.process.wait_for_exit().code(), Some(1));

    assert!(shown_message(&desktop).contains("Wuzi had to stop"));
    let log = String::from_utf8(desktop.read_file(LOG)).unwrap();
    assert!(log.contains("the probe asked for it"), "{log}");

    Wuzi::start(&desktop, "").expect("moves", "h8");
}
