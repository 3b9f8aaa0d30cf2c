//! Turns laid-out nodes into a scene.

use super::attention::{Attention, Target};
use super::motion::{Key, Motion, ease_out};
use super::node::{Meaning, Node, Role, Surface};
use super::screens::Screen;
use super::scroll;
use super::theme::Theme;
use crate::app::Settings;
use crate::scene::{Layer, Lit, Look, PlacedText, Rect, Rgba, Scene, Shape, Text};
use crate::text::TextSystem;

const HOVER_SECONDS: f32 = 0.12;
const PRESS_SECONDS: f32 = 0.06;
const DIALOG_SECONDS: f32 = 0.14;
const DISABLED_OPACITY: f32 = 0.4;

pub struct Painter<'a> {
    pub theme: &'static Theme,
    pub scale: f32,
    pub attention: Attention,
    pub motion: &'a mut Motion,
    pub text: &'a mut TextSystem,
    pub layer: Layer,
}

/// How the control that a node lies in is drawn. Each is from 0 to 1.
#[derive(Clone, Copy)]
struct Response {
    hover: f32,
    press: f32,
    chosen: f32,
    opacity: f32,
}

impl Response {
    const NONE: Response = Response {
        hover: 0.0,
        press: 0.0,
        chosen: 0.0,
        opacity: 1.0,
    };
}

impl Painter<'_> {
    pub fn scene(mut self, settings: Settings, screen: &Screen) -> Scene {
        let (window, board) = (screen.bounds, &screen.board);
        let [from, to] = self.theme.ground;
        let ground = Shape::new(window, Look::Gradient { from, to });
        let lit = if screen.has_board() {
            self.around(ground, board.face, board.corner);
            self.drop_shadow(board.slab, board.corner, 6.0, board.face);
            self.board(board, &screen.diagram, screen.caption.as_deref(), settings)
        } else {
            self.layer.shapes.push(ground);
            Lit::default()
        };
        screen
            .main
            .children
            .iter()
            .filter(|it| !it.is_toast())
            .for_each(|node| self.node(node, Response::NONE));
        let mut layers = vec![std::mem::take(&mut self.layer)];
        if let Some(toast) = screen.toast() {
            layers.push(self.floating(toast, Key::Toast, 5.0));
        }
        if let Some(dialog) = &screen.dialog {
            self.layer
                .shapes
                .push(Shape::rounded(window, 0.0, self.theme.scrim));
            layers.push(self.floating(dialog, Key::Dialog, 14.0));
        }
        Scene {
            size: [window.width as u32, window.height as u32],
            lit,
            layers,
        }
    }

    /// Writes `text` halfway down `room`, and `align` of the way across it.
    pub fn write(&mut self, text: Text, room: Rect, align: f32, clip: Rect, color: Rgba) {
        let [width, height] = self.text.measure(&text);
        let (x, y) = (
            room.x + align * (room.width - width),
            room.y + (room.height - height) / 2.0,
        );
        let rect = Rect::new(x.round(), y.round(), width, height);
        if rect.overlaps(clip) {
            self.layer.texts.push(PlacedText {
                text,
                rect,
                clip,
                color,
            });
        }
    }

    /// Finishes a layer with a node that fades in, so high above the rest.
    fn floating(&mut self, node: &Node, key: Key, height: f32) -> Layer {
        let shown = ease_out(self.motion.arrival(key, DIALOG_SECONDS));
        self.drop_shadow(
            node.placed.rect,
            self.corner(node),
            height,
            node.placed.rect,
        );
        self.node(node, Response::NONE);
        self.layer
            .shapes
            .iter_mut()
            .for_each(|shape| *shape = shape.faded(shown));
        self.layer
            .texts
            .iter_mut()
            .for_each(|text| text.color = text.color.faded(shown));
        std::mem::take(&mut self.layer)
    }

    /// Paints a shape except where `cover` will hide it, which spares a software adapter most of its pixels.
    fn around(&mut self, shape: Shape, cover: Rect, corner: f32) {
        let strips = shape.bounds().without(cover.grown(-(corner / 2.0).ceil()));
        self.layer
            .shapes
            .extend(strips.map(|strip| shape.clipped(strip)));
    }

    fn drop_shadow(&mut self, rect: Rect, corner: f32, height: f32, cover: Rect) {
        let height = height * self.scale;
        self.around(
            Shape::shadow(
                rect.moved(0.0, 0.7 * height),
                corner,
                height,
                self.theme.shadow,
            ),
            cover,
            corner,
        );
    }

    fn node(&mut self, node: &Node, inherited: Response) {
        let (rect, clip) = (node.placed.rect, node.placed.clip);
        if !rect.overlaps(clip) {
            return;
        }
        let control = node
            .meaning
            .as_ref()
            .filter(|meaning| meaning.role.is_control() || meaning.is_clickable());
        let response = control.map_or(inherited, |control| self.response(control));
        let first = self.layer.shapes.len();
        self.surface(node, response);
        self.figure(node, response.chosen, response.opacity);
        self.layer.shapes[first..]
            .iter_mut()
            .for_each(|shape| *shape = shape.clipped(clip).faded(response.opacity));
        for child in &node.children {
            self.node(child, response);
        }
        if let Some(thumb) = scroll::thumb(node, self.scale) {
            self.layer.shapes.push(Shape::rounded(
                thumb,
                thumb.width,
                self.theme.muted.faded(0.55),
            ));
        }
        let focused = node
            .meaning
            .as_ref()
            .filter(|it| it.role != Role::Board && self.attention.shown_focus() == Some(it.id));
        if let Some(meaning) = focused {
            let (width, reach) = (
                self.pixels(2.0),
                if meaning.role == Role::ListBox {
                    0.0
                } else {
                    self.pixels(3.0)
                },
            );
            let corner = self.corner(node) + reach;
            self.layer.shapes.push(
                Shape::bordered(
                    rect.grown(reach),
                    corner,
                    Rgba::CLEAR,
                    width,
                    self.theme.text,
                )
                .clipped(clip),
            );
        }
    }

    fn response(&mut self, control: &Meaning) -> Response {
        let (id, enabled) = (control.id, control.action.is_some());
        let hovered = enabled && self.attention.hover == Some(Target::Control(id));
        let pressed = hovered && self.attention.pressed == Some(id);
        let mut follow =
            |key, on: bool, seconds| self.motion.follow(key, f32::from(u8::from(on)), seconds);
        Response {
            hover: follow(Key::Hover(id), hovered, HOVER_SECONDS),
            press: follow(Key::Press(id), pressed, PRESS_SECONDS),
            chosen: follow(Key::Chosen(id), control.role.is_on(), HOVER_SECONDS),
            opacity: if enabled { 1.0 } else { DISABLED_OPACITY },
        }
    }

    fn surface(
        &mut self,
        node: &Node,
        Response {
            hover,
            press,
            chosen,
            ..
        }: Response,
    ) {
        let (theme, hairline) = (self.theme, self.scale.floor().max(1.0));
        let is_radio = node
            .meaning
            .as_ref()
            .is_some_and(|meaning| matches!(meaning.role, Role::Radio { .. }));
        let (fill, border, border_color) = match node.surface {
            Surface::None => return,
            Surface::Card => (theme.card, hairline, theme.card_border),
            Surface::ActiveCard => (theme.active_card, self.pixels(1.6), theme.accent),
            Surface::Warning => (theme.card, self.pixels(1.6), theme.board.last_move),
            Surface::Dialog => (theme.card, hairline, theme.button_border),
            Surface::Toast { warns } => (
                theme.active_card,
                self.pixels(1.6),
                if warns {
                    theme.board.last_move
                } else {
                    theme.accent
                },
            ),
            Surface::Well => (theme.well, hairline, theme.card_border),
            Surface::Highlight => (theme.highlight, 0.0, theme.highlight),
            Surface::Keycap => (theme.well, hairline, theme.button_border),
            Surface::Button => {
                let fill = theme
                    .button
                    .mixed(theme.highlight, hover)
                    .mixed(theme.well, 0.7 * press);
                (
                    fill,
                    hairline,
                    theme.button_border.mixed(theme.accent, 0.55 * hover),
                )
            }
            Surface::Primary => {
                let fill = theme
                    .accent
                    .mixed(Rgba::WHITE, 0.14 * hover * (1.0 - press))
                    .mixed(Rgba::BLACK, 0.12 * press);
                (fill, 0.0, fill)
            }
            Surface::Quiet if is_radio && chosen > 0.0 => (
                theme.highlight.faded(chosen.max(0.5 * hover)),
                hairline,
                theme.accent.faded(0.7 * chosen),
            ),
            Surface::Quiet => (
                theme.highlight.faded(0.5 * hover + 0.3 * press),
                0.0,
                Rgba::CLEAR,
            ),
        };
        let rect = node.placed.rect.grown(-press * self.scale);
        self.layer.shapes.push(Shape::bordered(
            rect,
            self.corner(node),
            fill,
            border,
            border_color,
        ));
    }

    fn corner(&self, node: &Node) -> f32 {
        self.pixels(match node.surface {
            Surface::Dialog => 16.0,
            Surface::Card | Surface::ActiveCard | Surface::Warning | Surface::Toast { .. } => 12.0,
            Surface::Well => 11.0,
            Surface::Button | Surface::Primary => 9.0,
            Surface::Quiet | Surface::Highlight | Surface::None => 8.0,
            Surface::Keycap => 5.0,
        })
    }

    pub(super) fn pixels(&self, units: f32) -> f32 {
        (units * self.scale).round().max(1.0)
    }
}
