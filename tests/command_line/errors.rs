//! Whatever keeps the program from starting gets one line that names the cause.

use std::fs;

use tempfile::{NamedTempFile, TempDir};

use crate::harness::{NO_OPENGL, NO_VULKAN, wuzi, wuzi_with_env};

const MISSING_DISPLAY: &str = "/no/such/display:0";

#[test]
fn wrong_arguments_are_a_usage_error() {
    for (arguments, cause) in [
        ("--level 9", "from 1 to 8"),
        ("--level -1", "from 1 to 8"),
        ("--size 4", "from 5 to 22"),
        ("--size", "a value is required"),
        ("--mode online", "ai, hotseat"),
        ("--lang fr", "en, zh"),
        ("--seed x", "--seed"),
        ("--levle 2", "'--level'"),
        ("--moves h8h8", "move 2 (h8)"),
        ("--moves h8\n五", "move 2"),
        ("--size 5 --moves h8", "off the board"),
        ("--rule renju --size 20", "odd board"),
        (
            "--rule renju --moves f8a1g8c1h6e1h7g1h8",
            "forbidden to Black (double-three)",
        ),
        ("--opening rif --size 12", "rif needs an odd board"),
        ("--opening sakata", "taraguchi10"),
        ("--opening pro --moves h8h9h10", "move 3 (h10)"),
        ("--clock 0+5", "10+5"),
        ("--clock -1", "10+5"),
        ("a.sgf --moves h8", "cannot be used with"),
        ("render", "--out"),
        ("render --out x.png --width 8193", "from 1 to 8192"),
        ("render --out x.png --height 0", "from 1 to 8192"),
        ("render --out x.png --scale NaN", "from 0.25 to 6"),
        ("bench --rounds 0", "--rounds"),
        ("convert a --to pdf", "sgf, psq, lib, moves"),
        ("solve - --time 0", "seconds"),
    ] {
        wuzi(arguments).assert_usage_error(cause);
    }
}

#[test]
fn a_missing_display_is_reported() {
    wuzi("").assert_failure("check DISPLAY");
    wuzi_with_env("", &[("DISPLAY", MISSING_DISPLAY)]).assert_failure("check DISPLAY");
    wuzi_with_env("", &[("WAYLAND_DISPLAY", "no-such-socket")]).assert_failure("WAYLAND_DISPLAY");
}

#[test]
fn a_missing_graphics_driver_is_reported() {
    let without_drivers = wuzi_with_env("render --out x.png", &[NO_VULKAN, NO_OPENGL]);
    without_drivers.assert_failure("mesa-vulkan-drivers");

    let with_wrong_backend = wuzi_with_env("bench", &[("WGPU_BACKEND", "metal")]);
    with_wrong_backend.assert_failure("WGPU_BACKEND");
}

#[test]
fn a_missing_library_is_named_with_its_package() {
    for (display_variable, library, package) in [
        ("DISPLAY", "libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
        ("DISPLAY", "libXcursor.so.1", "libxcursor1"),
        ("WAYLAND_DISPLAY", "libxkbcommon.so.0", "libxkbcommon0"),
    ] {
        // The loader stops at the first file of that name, and cannot load an empty one.
        let library_folder = TempDir::new().unwrap();
        fs::write(library_folder.path().join(library), "").unwrap();

        let env = [
            (display_variable, MISSING_DISPLAY),
            ("LD_LIBRARY_PATH", library_folder.path().to_str().unwrap()),
        ];
        wuzi_with_env("", &env).assert_failure(&format!("apt install {package}"));
    }
}

#[test]
fn a_missing_file_is_refused_before_any_window_opens() {
    wuzi("no-such.sgf").assert_failure("no-such.sgf");
}

#[test]
fn a_file_past_the_size_limit_is_refused_before_any_window_opens() {
    // The file is sparse, so its terabyte takes no room on the disk.
    let file = NamedTempFile::new().unwrap();
    file.as_file().set_len(1 << 40).unwrap();

    wuzi(file.path().to_str().unwrap()).assert_failure("larger than 192 MB");
}
