//! Turns a laid-out screen into a scene.

use std::time::Instant;

use super::board::canvas::{BoardAnimation, BoardCanvas};
use super::board::input::BoardInput;
use super::screens::Screen;
use super::theme::Theme;
use super::viewport::Viewport;
use super::{board, ids};
use crate::app::Diagram;
use crate::i18n::Translations;
use crate::model::Settings;
use crate::scene::{Layer, LinearLayer, Scene, Shape, ShapeStyle};
use crate::text::TextSystem;
use crate::toolkit::animation::{Animations, NextFrame};
use crate::toolkit::input_state::InputState;
use crate::toolkit::paint;
use crate::toolkit::painter::{AnimationKey, Painter};

/// How high the board stands above the window's background, in design units.
const BOARD_ELEVATION: f32 = 6.0;

/// Paints one scene after another, and keeps the animations that run between them.
pub struct ScenePainter {
    widget_animations: Animations<AnimationKey>,
    board_animations: Animations<BoardAnimation>,
}

/// A board at rest, with no window around it.
pub fn picture(
    diagram: Diagram,
    settings: Settings,
    viewport: Viewport,
    text: &mut TextSystem,
) -> Scene {
    let translations = Translations::new(settings.language);
    let screen = Screen::from_diagram(diagram, viewport, settings.coordinates, &translations);
    let controls = InputState::new(ids::BOARD);
    let board_input = BoardInput::new(screen.board.size.centre());

    ScenePainter::new().paint(&screen, controls, board_input, settings, text)
}

impl ScenePainter {
    pub fn new() -> ScenePainter {
        ScenePainter {
            widget_animations: Animations::new(),
            board_animations: Animations::new(),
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
        let theme = Theme::from_name(settings.theme);
        let mut painter = Painter {
            theme: &theme.widgets,
            scale: screen.scale,
            input_state: controls,
            animations: &mut self.widget_animations,
            text,
            layer: Layer::default(),
        };

        paint_backdrop(&mut painter, screen);

        let mut linear = LinearLayer::default();
        if screen.has_board() {
            let canvas = BoardCanvas {
                painter: &mut painter,
                geometry: &screen.board,
                colors: &theme.board,
                animations: &mut self.board_animations,
                shapes: Vec::new(),
            };
            linear = board::paint(
                canvas,
                &screen.diagram,
                screen.caption.as_deref(),
                board_input,
                settings,
            );
        }

        for node in screen.main.children.iter().filter(|node| !node.is_toast()) {
            paint::tree(&mut painter, node, &theme.board);
        }

        let mut layers = vec![painter.finish_layer()];
        if let Some(toast) = screen.toast() {
            layers.push(paint::toast(&mut painter, toast, &theme.board));
        }
        if let Some(dialog) = &screen.dialog {
            layers.push(paint::dialog(
                &mut painter,
                dialog,
                screen.bounds,
                &theme.board,
            ));
        }

        Scene {
            size: [screen.bounds.width as u32, screen.bounds.height as u32],
            linear,
            layers,
        }
    }
}

/// Paints the window's background, and the board's shadow on it.
fn paint_backdrop(painter: &mut Painter, screen: &Screen) {
    let gradient = ShapeStyle::Gradient {
        from: painter.theme.window_top_left,
        to: painter.theme.window_bottom_right,
    };
    let background = Shape::new(screen.bounds, gradient);

    if screen.has_board() {
        let board = &screen.board;
        painter.add_around(background, board.face, board.corner);
        painter.drop_shadow(board.slab, board.corner, BOARD_ELEVATION, board.face);
    } else {
        painter.add(background);
    }
}
