//! `wuzi` with no display.

use std::fs::{self, File};
use std::io::BufReader;
use std::process::{Command, Output};

use tempfile::TempDir;

const NO_VULKAN: (&str, &str) = ("VK_ICD_FILENAMES", "/no/such/driver.json");
const NO_OPENGL: (&str, &str) = ("__EGL_VENDOR_LIBRARY_FILENAMES", "/no/such/driver.json");

/// Runs it in an empty folder, which is returned too.
fn wuzi(arguments: &str, environment: &[(&str, &str)]) -> (Output, TempDir) {
    let folder = TempDir::new().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_wuzi"));
    command
        .args(arguments.split(' ').filter(|word| !word.is_empty()))
        .current_dir(&folder)
        .env_clear();
    command
        .env("HOME", folder.path())
        .env("XDG_RUNTIME_DIR", folder.path())
        .envs(environment.iter().copied());
    (command.output().unwrap(), folder)
}

fn assert_fails(arguments: &str, environment: &[(&str, &str)], status: i32, names: &str) {
    let (output, folder) = wuzi(arguments, environment);
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(status), "{arguments}: {message}");
    assert!(
        message.starts_with("wuzi: ") && message.lines().count() == 1 && message.contains(names),
        "{arguments}: {message}"
    );
    assert!(
        output.stdout.is_empty() && !folder.path().join("x.png").exists(),
        "{arguments}"
    );
}

/// The size, and the RGB bytes.
fn render(arguments: &str, environment: &[(&str, &str)]) -> ([u32; 2], Vec<u8>) {
    let (output, folder) = wuzi(&format!("render --out x.png {arguments}"), environment);
    assert!(output.status.success(), "{arguments}: {output:?}");
    let mut reader = png::Decoder::new(BufReader::new(
        File::open(folder.path().join("x.png")).unwrap(),
    ))
    .read_info()
    .unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut pixels).unwrap();
    ([frame.width, frame.height], pixels)
}

#[test]
fn a_wrong_call_gets_one_line_and_status_2() {
    for (arguments, names) in [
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
        ("--opening yamaguchi", "taraguchi10"),
        ("--opening pro --moves h8h9h10", "move 3 (h10)"),
        ("--clock 0+5", "10+5"),
        ("--clock -1", "10+5"),
        ("render", "--out"),
        ("render --out x.png --width 8193", "from 1 to 8192"),
        ("render --out x.png --height 0", "from 1 to 8192"),
        ("render --out x.png --scale NaN", "from 0.25 to 6"),
        ("bench --rounds 0", "--rounds"),
    ] {
        assert_fails(arguments, &[], 2, names);
    }
}

#[test]
fn what_the_machine_lacks_gets_one_line_and_status_1() {
    assert_fails("", &[], 1, "check DISPLAY");
    assert_fails("", &[("DISPLAY", "/no/such/display:0")], 1, "check DISPLAY");
    assert_fails(
        "",
        &[("WAYLAND_DISPLAY", "no-such-socket")],
        1,
        "WAYLAND_DISPLAY",
    );
    assert_fails(
        "render --out x.png",
        &[NO_VULKAN, NO_OPENGL],
        1,
        "mesa-vulkan-drivers",
    );
    assert_fails("bench", &[("WGPU_BACKEND", "metal")], 1, "WGPU_BACKEND");
    assert_fails("render --out no/such/x.png", &[], 1, "cannot write");
}

#[test]
fn a_missing_library_is_named_with_its_package() {
    for (display, library, package) in [
        ("DISPLAY", "libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
        ("DISPLAY", "libXcursor.so.1", "libxcursor1"),
        ("WAYLAND_DISPLAY", "libxkbcommon.so.0", "libxkbcommon0"),
    ] {
        // The loader stops at the first file of that name, and cannot load an empty one.
        let shadow = TempDir::new().unwrap();
        fs::write(shadow.path().join(library), "").unwrap();
        let environment = [
            (display, "/no/such/display:0"),
            ("LD_LIBRARY_PATH", shadow.path().to_str().unwrap()),
        ];
        assert_fails("", &environment, 1, &format!("apt install {package}"));
    }
}

#[test]
fn render_draws_the_size_asked_for() {
    for (arguments, size) in [
        ("", [1160, 820]),
        ("--scale 0.5", [580, 410]),
        ("--width 450 --height 601 --scale 1.25", [450, 601]),
        ("--board-only --width 300", [300, 300]),
        ("--width 1 --height 1", [1, 1]),
        ("--width 8192 --height 3", [8192, 3]),
    ] {
        assert_eq!(render(arguments, &[]).0, size, "{arguments}");
    }
}

#[test]
fn render_shows_the_moves_alike_on_vulkan_and_when_it_falls_back_to_opengl() {
    let centre = |moves: &str, environment| {
        let (_, pixels) = render(
            &format!("--board-only --width 401 --size 5 --mode hotseat --moves {moves}"),
            environment,
        );
        (pixels[3 * (205 * 401 + 210) + 2], pixels)
    };
    let [(black, vulkan), (white, _), (_, opengl)] = [
        centre("c3a1", &[NO_OPENGL]),
        centre("a1c3a2", &[]),
        centre("c3a1", &[NO_VULKAN]),
    ];
    assert!(
        black < 70 && white > 170,
        "the centre's blue is {black} under Black and {white} under White"
    );
    assert!(
        vulkan
            .iter()
            .zip(&opengl)
            .all(|(one, other)| one.abs_diff(*other) <= 3)
    );
}

#[test]
fn the_language_comes_from_the_locale_unless_it_is_given() {
    let picture = |arguments: &str, locale| {
        render(&format!("--scale 0.5 {arguments}"), &[("LANG", locale)]).1
    };
    let (chinese, english) = (
        picture("--lang zh", "C"),
        picture("--lang en", "zh_CN.UTF-8"),
    );
    assert!(
        chinese != english
            && chinese == picture("", "zh_CN.UTF-8")
            && english == picture("", "de_DE.UTF-8")
    );
}

#[test]
fn bench_reports_each_size_and_a_hover_frame_shapes_and_creates_nothing() {
    let report: serde_json::Value =
        serde_json::from_slice(&wuzi("bench --json --rounds 2", &[]).0.stdout).unwrap();
    let frames = report["frames"].as_array().unwrap();
    assert!(report["adapter"].is_string());
    assert_eq!(
        frames
            .iter()
            .map(|frame| &frame["size"])
            .collect::<Vec<_>>(),
        ["1280x720", "1920x1080", "3840x2160"]
    );
    for frame in frames {
        let figure = |name: &str| frame[name].as_f64().unwrap();
        assert!(
            [
                "floor_ms",
                "hover_ms",
                "worst_ms",
                "hover_p99_ms",
                "hover_build_ms"
            ]
            .iter()
            .all(|name| figure(name) > 0.0)
        );
        assert_eq!(
            [
                figure("hover_texts_shaped"),
                figure("hover_gpu_objects_created")
            ],
            [0.0; 2]
        );
        assert!(
            figure("hover_draw_calls") > 1.0,
            "the pointer must have changed the picture"
        );
        assert!(
            figure("worst_texts_shaped") > 225.0 && figure("worst_gpu_objects_created") > 0.0,
            "nothing may be cached"
        );
    }
}

fn ask(arguments: &str, record: &str) -> serde_json::Value {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, record).unwrap();
    serde_json::from_slice(
        &wuzi(
            &format!("{arguments} {} --json", file.path().display()),
            &[],
        )
        .0
        .stdout,
    )
    .unwrap()
}

#[test]
fn info_describes_a_record() {
    let expected = serde_json::json!({
        "games": 1, "size": 15, "rule": "renju", "moves": ["h7", "pass"], "lines": 2, "five": null,
        "forbidden": {"h8": "double-three"},
    });
    assert_eq!(
        ask("info", "(;RU[Renju]AB[fh][gh][hj];B[hi](;W[])(;W[aa]))"),
        expected
    );
    assert_eq!(ask("info", "a1b1a2b2a3b3a4b4a5")["five"], "black");
    assert_fails("info no-such-file", &[], 1, "no-such-file");
    assert_fails("info /dev/zero", &[], 1, "larger than 128 MB");
}

#[test]
fn a_file_past_the_limit_or_not_there_is_refused_before_any_window_opens() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len(1 << 40).unwrap();
    assert_fails(file.path().to_str().unwrap(), &[], 1, "larger than 128 MB");
    assert_fails("no-such.sgf", &[], 1, "no-such.sgf");
    assert_fails("a.sgf --moves h8", &[], 2, "cannot be used with");
}

#[test]
fn convert_writes_to_standard_output_or_a_file_and_warns_of_what_is_lost() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "(;B[hh](;W[ig])(;W[aa]))").unwrap();
    let convert = |flags: &str| wuzi(&format!("convert {} {flags}", file.path().display()), &[]);
    let (output, _) = convert("--to moves");
    assert_eq!(
        (&output.stdout[..], &output.stderr[..]),
        (
            &b"h8i9\n"[..],
            &b"wuzi: warning: variations are left out\n"[..]
        )
    );
    let (output, folder) = convert("--to sgf --rule renju --out 棋谱.sgf");
    assert!(output.status.success() && output.stdout.is_empty() && output.stderr.is_empty());
    let written = fs::read_to_string(folder.path().join("棋谱.sgf")).unwrap();
    assert_eq!(
        written,
        "(;GM[4]FF[4]CA[UTF-8]SZ[15]RU[Renju]\n;B[hh](;W[ig])(;W[aa]))\n"
    );
    assert_fails(
        &format!("convert {} --to sgf --out no/x.png", file.path().display()),
        &[],
        1,
        "cannot write",
    );
    assert_fails("convert a --to lib", &[], 2, "sgf, psq, moves");
}

#[test]
fn render_shows_a_record_as_it_shows_the_same_moves() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,0\n").unwrap();
    let board =
        |source: &str| render(&format!("--board-only --width 200 --numbers {source}"), &[]).1;
    assert!(
        board(file.path().to_str().unwrap()) == board("--moves h8i9")
            && board("--moves h8i9") != board("")
    );
}

#[test]
fn solve_tells_a_win_from_none_and_from_too_little_time() {
    let two_twos = "f8 a1 g8 c1 h6 e1 h7 o15";
    assert_eq!(ask("solve", two_twos)["verdict"], "win");
    assert_eq!(
        ask("solve --vcf", two_twos),
        serde_json::json!({"verdict": "none", "line": []})
    );
    assert_eq!(ask("solve --time 0.000001", two_twos)["verdict"], "unknown");
    assert_fails("solve - --time 0", &[], 2, "seconds");
}

#[test]
fn review_grades_each_move_and_names_the_turning_point() {
    for flags in ["", " --time 2"] {
        let review = ask(&format!("review{flags}"), "h8 h7 i9 g7 g10 i7 a1 j7 k7 f7");
        let (moves, blunder) = (review["moves"].as_array().unwrap(), &review["moves"][6]);
        assert_eq!((&review["turning_point"], moves.len()), (&7.into(), 10));
        assert!(
            blunder["move"] == "a1"
                && blunder["grade"] == "blunder"
                && blunder["black_chances"] == 0.0,
            "{blunder}"
        );
        assert!(blunder["best"] == "j7" || blunder["best"] == "f7");
        assert_eq!(
            blunder["reason"],
            "Leaves the open three G7-H7-I7 unanswered"
        );
    }
    assert_eq!(
        ask("review", "(;AB[hh])"),
        serde_json::json!({"turning_point": null, "moves": []})
    );
    assert_eq!(
        ask("review --time 0.001", "(;B[hh];W[];B[ii];B[jj])")["moves"][1]["move"],
        "pass"
    );
}
