//! Turns a laid-out screen into a scene.

use std::time::Instant;

use super::board::canvas::{BoardAnimation, BoardCanvas};
use super::board::handout::Sheet;
use super::board::input::BoardInput;
use super::board::stones::StoneMemory;
use super::materials::BoardStyle;
use super::screens::Screen;
use super::viewport::Viewport;
use super::{board, ids, theme};
use crate::app::{Diagram, Handout};
use crate::i18n::Translations;
use crate::model::Settings;
use crate::scene::{Layer, Rect, Rgba, Scene, Shape};
use crate::text::TextSystem;
use crate::toolkit::animation::{Animations, NextFrame};
use crate::toolkit::input_state::InputState;
use crate::toolkit::painter::{AnimationKey, Painter};
use crate::toolkit::{paint, tooltip};

/// Paints one scene after another, and keeps the animations that run between them.
pub struct ScenePainter {
    widget_animations: Animations<AnimationKey>,
    board_animations: Animations<BoardAnimation>,
    stone_memory: StoneMemory,
}

/// A board at rest, with no window around it.
pub fn picture(
    diagram: Diagram,
    settings: Settings,
    viewport: Viewport,
    text: &mut TextSystem,
) -> Scene {
    text.set_language(settings.language.tag());
    let translations = Translations::new(settings.language);
    let screen = Screen::from_diagram(diagram, viewport, settings.coordinates, &translations);
    let controls = InputState::new(ids::BOARD);
    let board_input = BoardInput::new(screen.board.size.centre());

    ScenePainter::new().paint(&screen, controls, board_input, settings, text)
}

/// A handout's sheet, at a size that prints sharply.
pub fn handout(handout: Handout, settings: Settings, text: &mut TextSystem) -> Scene {
    const PITCH: f32 = 100.0;

    text.set_language(settings.language.tag());
    let sheet = Sheet::new(handout, &Translations::new(settings.language));
    let [width, height] = sheet.size(PITCH, text);

    let mut painter = Painter {
        theme: theme::from_name(settings.theme),
        scale: 2.0,
        input_state: InputState::new(ids::BOARD),
        animations: &mut Animations::new(),
        text,
        layer: Layer::default(),
    };
    sheet.paint(&mut painter, Rect::new(0.0, 0.0, width, height), PITCH);

    Scene {
        size: [width as u32, height as u32],
        background: Rgba::WHITE,
        layers: vec![painter.finish_layer()],
    }
}

impl ScenePainter {
    pub fn new() -> ScenePainter {
        ScenePainter {
            widget_animations: Animations::new(),
            board_animations: Animations::new(),
            stone_memory: StoneMemory::default(),
        }
    }

    /// Starts a frame. Without a time, everything is painted at rest.
    pub fn begin_frame(&mut self, now: Option<Instant>) {
        self.widget_animations.begin_frame(now);
        self.board_animations.begin_frame(now);
    }

    pub fn next_frame(&self) -> NextFrame {
        let widgets = self.widget_animations.next_frame();
        widgets.min(self.board_animations.next_frame())
    }

    pub fn paint(
        &mut self,
        screen: &Screen,
        controls: InputState,
        board_input: BoardInput,
        settings: Settings,
        text: &mut TextSystem,
    ) -> Scene {
        let theme = theme::from_name(settings.theme);
        let style = BoardStyle::new(settings.material, settings.theme);
        let mut painter = Painter {
            theme,
            scale: screen.scale,
            input_state: controls,
            animations: &mut self.widget_animations,
            text,
            layer: Layer::default(),
        };

        if screen.has_board() {
            let mut canvas = BoardCanvas {
                painter: &mut painter,
                geometry: &screen.board,
                style: &style,
                animations: &mut self.board_animations,
            };
            let stones = self.stone_memory.animate(&mut canvas, &screen.diagram);
            let texts = &screen.board_texts;
            board::paint(
                &mut canvas,
                &screen.diagram,
                &stones,
                texts,
                board_input,
                settings,
            );
        }

        for node in screen.main.children.iter().filter(|node| !node.is_toast()) {
            paint::tree(&mut painter, node, &style);
        }

        let mut layers = vec![painter.finish_layer()];
        if let Some(toast) = screen.toast() {
            layers.push(paint::toast(&mut painter, toast, &style));
        }
        if let Some(dialog) = &screen.dialog {
            // Beside a dialog that needs the board, only the panel fades.
            let scrim = match screen.replaced_area {
                Some(area) => Shape::rounded(area, 0.0, theme.window.faded(0.88)),
                None => Shape::rounded(screen.bounds, 0.0, theme.scrim),
            };
            layers.push(paint::dialog(&mut painter, dialog, scrim, &style));
        }
        layers.extend(tooltip::paint(&mut painter, screen.top(), screen.bounds));

        Scene {
            size: [screen.bounds.width as u32, screen.bounds.height as u32],
            background: theme.window,
            layers,
        }
    }
}
