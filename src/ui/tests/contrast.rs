//! Checks text against the pixels that are really drawn behind it, by WCAG 2.

use strum::IntoEnumIterator;

use crate::app::AppAction;
use crate::model::{Language, Material, Settings, ThemeName};
use crate::render::{Gpu, Renderer};
use crate::scene::{PlacedText, Pos, Rect, Rgba, Scene};
use crate::testing::{Session, every_screen};
use crate::ui::Input;

/// Level AA for text of any size.
const MIN_RATIO: f32 = 4.5;

fn contrast_ratio(one: Rgba, other: Rgba) -> f32 {
    let one = one.luminance() + 0.05;
    let other = other.luminance() + 0.05;

    one.max(other) / one.min(other)
}

/// Points at the default button of a dialog, or else at the last button.
fn hover_last_control(session: &mut Session) {
    let controls = session.ui.screen().top().semantic_nodes();
    let (last, _) = controls
        .filter(|(_, control)| control.action.is_some())
        .last()
        .unwrap();

    session.input(Input::PointerMoved(last.placed.rect.centre()));
}

/// The part of a text's rectangle that its letters cover, without the space between lines.
fn inked_area(placed: &PlacedText) -> Rect {
    let height = placed.rect.height - 0.5 * f32::from(placed.text.size);
    Rect::centred(placed.rect.centre(), placed.rect.width, height).intersection(placed.clip)
}

/// Checks the top layer. A tooltip lies over that, and is checked too.
fn check_contrast(name: &str, session: &mut Session, renderer: &mut Renderer) {
    let mut scene = session.settled_view();
    let screen = session.ui.screen();
    let layers = 1 + usize::from(screen.toast().is_some()) + usize::from(screen.dialog.is_some());

    while scene.layers.len() >= layers {
        check_top_layer(name, scene.clone(), session, renderer);
        scene.layers.pop();
    }
}

/// Draws the scene without the texts of its top layer, and compares each with what is behind it.
fn check_top_layer(name: &str, mut scene: Scene, session: &mut Session, renderer: &mut Renderer) {
    let [width, _] = scene.size;
    let texts = std::mem::take(&mut scene.layers.last_mut().unwrap().texts);
    let bytes = renderer.snapshot(scene, &mut session.ui.text).unwrap();
    let (pixels, _) = bytes.as_chunks();
    let caret = session.ui.caret().unwrap_or_default().outer_pixels();

    // Only disabled controls are translucent, and WCAG exempts them.
    for placed in texts.iter().filter(|placed| placed.color.is_opaque()) {
        let content = &placed.text.content;
        let area = inked_area(placed);

        for y in area.y as u32..area.bottom() as u32 {
            for x in area.x as u32..area.right() as u32 {
                if caret.contains(Pos::new(x as f32 + 0.5, y as f32 + 0.5)) {
                    continue;
                }

                let behind = Rgba(pixels[(y * width + x) as usize]);
                let ratio = contrast_ratio(placed.color, behind);
                assert!(
                    ratio >= MIN_RATIO,
                    "{name}: {content:?} has {ratio} on {behind:?}"
                );
            }
        }
    }
}

#[test]
fn the_ratio_is_that_of_wcag() {
    assert!((contrast_ratio(Rgba::BLACK, Rgba::WHITE) - 21.0).abs() < 0.01);
    assert!(contrast_ratio(Rgba::hex(0x767676), Rgba::WHITE) > MIN_RATIO);
    assert!(contrast_ratio(Rgba::hex(0x777777), Rgba::WHITE) < MIN_RATIO);
}

#[test]
#[ignore = "slow"]
fn all_text_stands_out_from_its_background_in_every_theme() {
    let mut renderer = Renderer::new(&Gpu::headless().unwrap());

    for theme in ThemeName::iter() {
        for size in [[1000, 700], [400, 560]] {
            for (name, mut session) in every_screen(Language::English, size, 1.0) {
                session.act(AppAction::Configure(Settings {
                    theme,
                    ..session.app.settings()
                }));
                hover_last_control(&mut session);

                check_contrast(&format!("{theme:?}, {name}"), &mut session, &mut renderer);
            }
        }
    }
}

#[test]
fn the_writing_on_the_board_stands_out_in_every_material() {
    let mut renderer = Renderer::new(&Gpu::headless().unwrap());

    for material in Material::iter() {
        for moves in ["h8 h9 i9", "h8 a1 h9 a2 h10 a3 h11 a4 h12"] {
            let mut session = Session::hot_seat(moves);
            session.act(AppAction::Configure(Settings {
                material,
                ..session.app.settings()
            }));

            check_contrast(
                &format!("{material:?}, {moves}"),
                &mut session,
                &mut renderer,
            );
        }
    }
}
