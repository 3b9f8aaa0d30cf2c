//! No sequence of inputs leaves the interface in a state that cannot be used.

use std::time::Duration;

use rand::prelude::*;

use crate::model::Language;
use crate::scene::Pos;
use crate::testing::{Session, every_screen};
use crate::ui::{Input, Key, KeyPress, Viewport};

const STEPS_PER_SCREEN: usize = 250;
/// The pointer also strays this many pixels outside the window.
const OVERSHOOT: f32 = 20.0;

fn keys() -> Vec<Key> {
    let mut keys = vec![
        Key::Tab,
        Key::Confirm,
        Key::Escape,
        Key::F1,
        Key::End,
        Key::PageUp,
        Key::Arrow(1, 0),
        Key::Arrow(0, -1),
    ];
    keys.extend("ralnmzyh".chars().map(Key::Letter));
    keys.extend((1..=4).map(Key::Digit));
    keys.push(Key::Delete);

    keys
}

fn random_step(session: &mut Session, keys: &[Key], rng: &mut StdRng) {
    let [width, height] = session.ui.viewport().size;
    let x = rng.random_range(-OVERSHOOT..width as f32 + OVERSHOOT);
    let y = rng.random_range(-OVERSHOOT..height as f32 + OVERSHOOT);
    let pos = Pos::new(x, y);
    let press = KeyPress {
        key: *keys.choose(rng).unwrap(),
        command: rng.random_bool(0.2),
        shift: rng.random_bool(0.2),
        repeat: false,
    };

    match rng.random_range(0..20) {
        0 => {
            let size = [rng.random_range(1..1400), rng.random_range(1..1000)];
            session.ui.resize(Viewport { size, scale: 1.25 });
            None
        }
        1 => session.input(Input::Scroll(x - y)),
        2 => session.input(Input::Press { touch: press.shift }),
        3 => session.input(Input::PointerMoved(pos)),
        4..9 => session.click(pos),
        9..12 => session.tap(pos),
        _ => session.input(Input::Key(press)),
    };
}

#[test]
#[ignore = "slow"]
fn the_focus_stays_on_screen_and_the_cursor_on_the_board() {
    let keys = keys();
    let screens = every_screen(Language::English, [700, 500], 1.0);

    for ((name, mut session), seed) in screens.zip(0..) {
        let mut rng = StdRng::seed_from_u64(seed);

        for _ in 0..STEPS_PER_SCREEN {
            random_step(&mut session, &keys, &mut rng);
            session.now += Duration::from_millis(100);
            session.view();

            let screen = session.ui.screen();
            let focus = session.ui.input_state().focus;
            let cursor = session.ui.board_input().cursor;
            assert!(screen.top().has(focus), "{name}");
            assert!(screen.board.size.contains(cursor), "{name}");
        }
    }
}
