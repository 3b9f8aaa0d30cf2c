//! `wuzi render` draws a picture into a file.

use std::fs::{self, File};
use std::io::BufReader;

use tempfile::NamedTempFile;

use crate::harness::{NO_OPENGL, NO_VULKAN, wuzi, wuzi_with_env};

/// A small board that fills the picture, with c3 at its centre.
const SMALL_BOARD: &str = "--board-only --width 401 --size 5 --mode hotseat";

#[test]
fn it_draws_the_size_asked_for() {
    for (arguments, size) in [
        ("", [1160, 820]),
        ("--scale 0.5", [580, 410]),
        ("--width 450 --height 601 --scale 1.25", [450, 601]),
        ("--board-only --width 300", [300, 300]),
        ("--width 1 --height 1", [1, 1]),
        ("--width 8192 --height 3", [8192, 3]),
    ] {
        let picture = render(arguments, &[]);
        assert_eq!([picture.width, picture.height], size, "{arguments}");
    }
}

#[test]
fn it_draws_each_stone_in_its_colour() {
    // The pixel lies on the centre stone. Its blue channel tells both stones from the wood.
    let centre_blue = |moves: &str| {
        let picture = render(&format!("{SMALL_BOARD} --moves {moves}"), &[]);
        picture.blue_at(210, 205)
    };

    let under_black = centre_blue("c3a1");
    assert!(under_black < 70, "{under_black}");

    let under_white = centre_blue("a1c3a2");
    assert!(under_white > 170, "{under_white}");
}

#[test]
fn it_draws_alike_on_vulkan_and_when_it_falls_back_to_opengl() {
    let arguments = format!("{SMALL_BOARD} --moves c3a1");
    let vulkan = render(&arguments, &[NO_OPENGL]);
    let opengl = render(&arguments, &[NO_VULKAN]);

    for (on_vulkan, on_opengl) in std::iter::zip(vulkan.rgb, opengl.rgb) {
        assert!(on_vulkan.abs_diff(on_opengl) <= 3);
    }
}

#[test]
fn the_language_comes_from_the_locale_unless_it_is_given() {
    let chinese = render("--scale 0.5 --lang zh", &[("LANG", "C")]);
    let english = render("--scale 0.5 --lang en", &[("LANG", "zh_CN.UTF-8")]);

    assert!(chinese != english);
    assert!(render("--scale 0.5", &[("LANG", "zh_CN.UTF-8")]) == chinese);
    assert!(render("--scale 0.5", &[("LANG", "de_DE.UTF-8")]) == english);
}

#[test]
fn it_shows_a_record_as_it_shows_the_same_moves() {
    let file = NamedTempFile::new().unwrap();
    fs::write(&file, "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,0\n").unwrap();
    let board = |source: &str| render(&format!("--board-only --width 200 --numbers {source}"), &[]);

    let from_record = board(file.path().to_str().unwrap());
    let from_moves = board("--moves h8i9");
    let empty = board("");

    assert!(from_record == from_moves);
    assert!(from_moves != empty);
}

#[test]
fn a_gif_has_a_frame_for_each_position_and_ends_on_the_picture_of_the_last() {
    let arguments = "--width 240 --size 7 --mode hotseat --numbers --moves b2c2b3c3b4c4b5c5b6";
    let run = wuzi(&format!("render --out x.gif {arguments}"));
    run.assert_success();

    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let decoder = options
        .read_info(File::open(run.path("x.gif")).unwrap())
        .unwrap();
    let frames: Vec<gif::Frame> = decoder.into_iter().map(Result::unwrap).collect();
    assert_eq!(frames.len(), 10);
    assert!(frames[9].delay > frames[8].delay);

    let mut shown = vec![0; 3 * 240 * 240];
    for frame in &frames {
        for (rgb, rgba) in shown.chunks_mut(3).zip(frame.buffer.chunks(4)) {
            if rgba[3] > 0 {
                rgb.copy_from_slice(&rgba[..3]);
            }
        }
    }

    // A GIF has few colours, so its pixels are only near the true ones.
    let last = render(&format!("--board-only {arguments}"), &[]);
    let errors =
        std::iter::zip(&shown, &last.rgb).map(|(one, other)| u32::from(one.abs_diff(*other)));
    let mean_error = errors.sum::<u32>() as f32 / shown.len() as f32;
    assert!(mean_error < 2.0, "{mean_error}");
}

#[test]
fn a_game_that_is_too_long_for_a_gif_is_refused() {
    let file = NamedTempFile::new().unwrap();
    fs::write(&file, format!("(;GM[4];B[hh]{})", ";W[];B[]".repeat(500))).unwrap();

    let run = wuzi(&format!("render --out x.gif {}", file.path().display()));
    run.assert_failure("too many for a GIF");
}

#[test]
fn a_file_that_cannot_be_written_is_reported() {
    wuzi("render --out no/such/x.png").assert_failure("cannot write");
}

#[derive(PartialEq)]
struct Picture {
    width: u32,
    height: u32,
    rgb: Vec<u8>,
}

impl Picture {
    fn blue_at(&self, x: u32, y: u32) -> u8 {
        let pixel = (y * self.width + x) as usize;
        self.rgb[3 * pixel + 2]
    }
}

#[track_caller]
fn render(arguments: &str, env: &[(&str, &str)]) -> Picture {
    let run = wuzi_with_env(&format!("render --out x.png {arguments}"), env);
    run.assert_success();

    let file = BufReader::new(File::open(run.path("x.png")).unwrap());
    let mut reader = png::Decoder::new(file).read_info().unwrap();
    let mut rgb = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut rgb).unwrap();

    Picture {
        width: frame.width,
        height: frame.height,
        rgb,
    }
}
