//! Digests of what every screen shows, and of what random walks show and save.
//!
//! They prove that a refactoring changed nothing. After an intended change, record them again with
//! `UPDATE_EXPECT=1`.

use std::fmt::{Debug, Write};

use expect_test::expect_file;

use crate::model::Language;
use crate::testing::{Session, every_screen, random_walk};
use crate::ui::Id;

const WALKS: u64 = 48;
const STEPS_PER_WALK: usize = 400;

/// Sizes in physical pixels, each with a scale.
const WINDOWS: [([u32; 2], f32); 3] = [([1160, 820], 1.0), ([720, 960], 2.0), ([800, 600], 1.25)];

/// 64-bit FNV-1a. The standard library's hasher may change from one Rust version to the next.
struct Digest(u64);

impl Digest {
    fn new() -> Digest {
        Digest(0xcbf2_9ce4_8422_2325)
    }

    fn add(&mut self, bytes: impl IntoIterator<Item = u8>) {
        for byte in bytes {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        }
    }

    /// Adds a value's numbers and structure but not its names, so that renaming a type or a
    /// field changes nothing.
    fn add_numbers(&mut self, value: &impl Debug) {
        let text = format!("{value:.2?}");
        let is_kept = |byte: &u8| byte.is_ascii_digit() || b"-.,[]".contains(byte);

        self.add(text.bytes().filter(is_kept));
    }

    /// Adds the picture, and all that the keyboard and a screen reader get to know.
    fn add_screen(&mut self, session: &mut Session) {
        let scene = session.view();
        self.add_numbers(&scene);
        for placed in scene.layers.iter().flat_map(|layer| &layer.texts) {
            self.add(placed.text.content.bytes());
        }

        let focus = session.ui.input_state().focus;
        for control in session.ui.screen().top().all_semantics() {
            let flags = [
                control.is_tab_stop(),
                control.is_clickable(),
                control.role.is_on(),
                control.id == focus,
            ];
            let Id(group, number) = control.id;
            self.add(format!("{group} {number} {} {flags:?}", control.name).bytes());
        }
    }
}

/// A screen's name without its end, which describes the dialog and the window.
fn short_name(name: &str) -> &str {
    let (start, _) = name
        .split_once(" Some(")
        .or(name.split_once(" None"))
        .unwrap();
    start
}

#[test]
#[ignore = "slow"]
fn every_screen_is_drawn_as_recorded() {
    let mut screens: Vec<(String, Digest)> = Vec::new();

    for language in [Language::English, Language::Chinese] {
        for (size, scale) in WINDOWS {
            for (index, (name, mut session)) in every_screen(language, size, scale).enumerate() {
                if index == screens.len() {
                    screens.push((short_name(&name).to_owned(), Digest::new()));
                }

                let (_, digest) = &mut screens[index];
                digest.add_screen(&mut session);
            }
        }
    }

    let mut lines = String::new();
    for (name, digest) in screens {
        writeln!(lines, "{:016x} {name}", digest.0).unwrap();
    }
    expect_file![concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/tests/pinned/screens.txt"
    )]
    .assert_eq(&lines);
}

#[test]
#[ignore = "slow"]
fn random_walks_show_and_save_what_was_recorded() {
    let mut lines = String::new();

    for seed in 0..WALKS {
        let mut digest = Digest::new();
        random_walk(seed, STEPS_PER_WALK, |session, output| {
            digest.add_screen(session);
            digest.add(output.concat().bytes());

            // Compare this trace between two commits to find the first step that differs.
            let tab = session.app.tab();
            let kinds: Vec<&str> = output.iter().map(|line| &line[..4]).collect();
            println!("{seed} {:016x} {tab:?} {kinds:.60?}", digest.0);
        });
        writeln!(lines, "{:016x} walk {seed}", digest.0).unwrap();
    }

    expect_file![concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/tests/pinned/walks.txt"
    )]
    .assert_eq(&lines);
}
