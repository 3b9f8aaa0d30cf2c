//! Drawing only what changed gives the same pixels as drawing everything.

use std::time::Duration;

use rand::prelude::*;

use super::both_backends;
use crate::app::{AppAction, Dialog};
use crate::render::{Gpu, Renderer};
use crate::scene::Pos;
use crate::testing::{Session, point};
use crate::ui::{Input, Key, Viewport, actions};

const WIDTH: u32 = 700;
const HEIGHT: u32 = 500;
/// At this step Black completes a five, so that the animations of a win are drawn too.
const WINNING_STEP: usize = 5;

#[test]
fn a_frame_drawn_over_the_last_equals_one_drawn_from_nothing() {
    check_random_session(&Gpu::headless().unwrap(), 0, 8);
}

#[test]
#[ignore = "slow"]
fn redrawn_frames_stay_exact_through_a_long_session_on_both_backends() {
    for (gpu, seed) in both_backends().iter().zip(0..) {
        check_random_session(gpu, seed, 120);
    }
}

/// Uses the program at random, and compares the two ways of drawing after each step.
fn check_random_session(gpu: &Gpu, seed: u64, steps: usize) {
    let adapter = gpu.describe();
    let mut partial_renderer = Renderer::new(gpu);
    let mut full_renderer = Renderer::new(gpu);
    let mut rng = StdRng::seed_from_u64(seed);

    let mut session = Session::hot_seat("h8 a1 h9 a2 h10 a3 h11 a4");
    session.ui.resize(Viewport {
        size: [WIDTH, HEIGHT],
        scale: 1.0,
    });

    for step in 0..steps {
        take_random_step(&mut session, &mut rng, step);
        session.now += Duration::from_millis(rng.random_range(10..90));

        let scene = session.view();
        let text = &mut session.ui.text;
        full_renderer.clear_caches();
        let partial = partial_renderer.snapshot(scene.clone(), text).unwrap();
        let full = full_renderer.snapshot(scene, text).unwrap();

        let is_opaque = partial.chunks(4).all(|rgba| rgba[3] == u8::MAX);
        assert!(partial == full, "step {step} differs on {adapter}");
        assert!(is_opaque, "step {step} left a hole on {adapter}");
    }
}

fn take_random_step(session: &mut Session, rng: &mut StdRng, step: usize) {
    let keys = [
        Key::Tab,
        Key::Arrow(1, 0),
        Key::Letter('n'),
        Key::Letter('l'),
    ];
    let choices = [
        actions::undo(session.app.tab()),
        AppAction::Open(Dialog::Settings).into(),
        AppAction::Close.into(),
    ];

    let x = rng.random_range(0.0..WIDTH as f32);
    let y = rng.random_range(0.0..HEIGHT as f32);
    let pos = Pos::new(x, y);

    match rng.random_range(0..16) {
        _ if step == WINNING_STEP => session.act(actions::place(session.app.tab(), point("h12"))),
        0..4 => {
            session.click(pos);
        }
        4 => {
            session.key(*keys.choose(rng).unwrap());
        }
        5 => session.act(choices.choose(rng).unwrap().clone()),
        _ => {
            session.input(Input::PointerMoved(pos));
        }
    }
}
