//! Text against the pixels that are really drawn behind it, by WCAG 2.

use strum::IntoEnumIterator;

use crate::app::{Action, AppAction};
use crate::model::{Language, Settings, ThemeName};
use crate::render::{Gpu, Renderer};
use crate::scene::{Rect, Rgba};
use crate::testing::every_screen;
use crate::ui::Input;

/// Level AA for text of any size.
const LEAST_RATIO: f32 = 4.5;

fn ratio(one: Rgba, other: Rgba) -> f32 {
    let [one, other] = [one, other]
        .map(Rgba::linear)
        .map(|[r, g, b, _]| 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05);
    one.max(other) / one.min(other)
}

#[test]
fn the_ratio_is_wcags() {
    assert!((ratio(Rgba::BLACK, Rgba::WHITE) - 21.0).abs() < 0.01);
    assert!(
        ratio(Rgba::hex(0x767676), Rgba::WHITE) > LEAST_RATIO
            && ratio(Rgba::hex(0x777777), Rgba::WHITE) < LEAST_RATIO
    );
}

#[test]
fn all_text_stands_out_from_its_background_in_every_theme() {
    let mut renderer = Renderer::new(&Gpu::headless().unwrap());
    for (theme, size) in
        ThemeName::iter().flat_map(|theme| [(theme, [1000, 700]), (theme, [400, 560])])
    {
        for (name, mut session) in every_screen(Language::English, size, 1.0) {
            session.act(Action::App(AppAction::Configure(Settings {
                theme,
                ..session.app.settings()
            })));
            // The default button of a dialog, or else the last button, is shown under the pointer.
            let controls = session
                .ui
                .screen()
                .top()
                .semantic_nodes()
                .filter(|(_, meaning)| meaning.action.is_some());
            let pos = controls.last().unwrap().0.placed.rect.centre();
            session.input(Input::PointerMoved(pos));
            let mut scene = session.settled_view();
            let texts = std::mem::take(&mut scene.layers.last_mut().unwrap().texts);
            let pixels = renderer.snapshot(scene, &mut session.ui.text).unwrap();
            // Only disabled controls are translucent, and WCAG exempts them.
            for placed in texts.iter().filter(|placed| placed.color.0[3] == 255) {
                let inked = Rect::centred(
                    placed.rect.centre(),
                    placed.rect.width,
                    placed.rect.height - 0.5 * f32::from(placed.text.size),
                );
                let area = inked.intersection(placed.clip);
                for (x, y) in (area.y as u32..area.bottom() as u32)
                    .flat_map(|y| (area.x as u32..area.right() as u32).map(move |x| (x, y)))
                {
                    let behind = Rgba(
                        pixels[4 * (y * size[0] + x) as usize..][..4]
                            .try_into()
                            .unwrap(),
                    );
                    let ratio = ratio(placed.color, behind);
                    assert!(
                        ratio >= LEAST_RATIO,
                        "{theme:?}, {name}: {:?} has {ratio} on {behind:?}",
                        placed.text.content
                    );
                }
            }
        }
    }
}
