//! Turns laid-out nodes into a scene.

use super::attention::{InputState, Target};
use super::motion::{AnimationKey, Animations, ease_out};
use super::node::{Background, Node, Role, Semantics};
use super::screens::Screen;
use super::scroll;
use super::theme::Theme;
use crate::model::Settings;
use crate::scene::{Layer, LinearLayer, PlacedText, Rect, Rgba, Scene, Shape, ShapeStyle, Text};
use crate::text::TextSystem;

const HOVER_SECONDS: f32 = 0.12;
const PRESS_SECONDS: f32 = 0.06;
const DIALOG_SECONDS: f32 = 0.14;
const DISABLED_OPACITY: f32 = 0.4;

pub struct Painter<'a> {
    pub theme: &'static Theme,
    pub scale: f32,
    pub input_state: InputState,
    pub animations: &'a mut Animations,
    pub text: &'a mut TextSystem,
    pub layer: Layer,
}

/// How the control that a node lies in is drawn. Each is from 0 to 1.
#[derive(Clone, Copy)]
struct ControlState {
    hover: f32,
    press: f32,
    chosen: f32,
    opacity: f32,
}

impl ControlState {
    const NONE: ControlState = ControlState {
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
        let ground = Shape::new(window, ShapeStyle::Gradient { from, to });
        let lit = if screen.has_board() {
            self.around(ground, board.face, board.corner);
            self.drop_shadow(board.slab, board.corner, 6.0, board.face);
            self.board(board, &screen.diagram, screen.caption.as_deref(), settings)
        } else {
            self.layer.shapes.push(ground);
            LinearLayer::default()
        };
        screen
            .main
            .children
            .iter()
            .filter(|it| !it.is_toast())
            .for_each(|node| self.node(node, ControlState::NONE));
        let mut layers = vec![std::mem::take(&mut self.layer)];
        if let Some(toast) = screen.toast() {
            layers.push(self.floating(toast, AnimationKey::Toast, 5.0));
        }
        if let Some(dialog) = &screen.dialog {
            self.layer
                .shapes
                .push(Shape::rounded(window, 0.0, self.theme.scrim));
            layers.push(self.floating(dialog, AnimationKey::Dialog, 14.0));
        }
        Scene {
            size: [window.width as u32, window.height as u32],
            linear: lit,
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
    fn floating(&mut self, node: &Node, key: AnimationKey, height: f32) -> Layer {
        let shown = ease_out(self.animations.arrival(key, DIALOG_SECONDS));
        self.drop_shadow(
            node.placed.rect,
            self.corner(node),
            height,
            node.placed.rect,
        );
        self.node(node, ControlState::NONE);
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

    fn node(&mut self, node: &Node, inherited: ControlState) {
        let (rect, clip) = (node.placed.rect, node.placed.clip);
        if !rect.overlaps(clip) {
            return;
        }
        let control = node
            .semantics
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
            .semantics
            .as_ref()
            .filter(|it| it.role != Role::Board && self.input_state.shown_focus() == Some(it.id));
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

    fn response(&mut self, control: &Semantics) -> ControlState {
        let (id, enabled) = (control.id, control.action.is_some());
        let hovered = enabled && self.input_state.hover == Some(Target::Control(id));
        let pressed = hovered && self.input_state.pressed == Some(id);
        let mut follow = |key, on: bool, seconds| {
            self.animations
                .follow(key, f32::from(u8::from(on)), seconds)
        };
        ControlState {
            hover: follow(AnimationKey::Hover(id), hovered, HOVER_SECONDS),
            press: follow(AnimationKey::Press(id), pressed, PRESS_SECONDS),
            chosen: follow(
                AnimationKey::Chosen(id),
                control.role.is_on(),
                HOVER_SECONDS,
            ),
            opacity: if enabled { 1.0 } else { DISABLED_OPACITY },
        }
    }

    fn surface(
        &mut self,
        node: &Node,
        ControlState {
            hover,
            press,
            chosen,
            ..
        }: ControlState,
    ) {
        let (theme, hairline) = (self.theme, self.scale.floor().max(1.0));
        let is_radio = node
            .semantics
            .as_ref()
            .is_some_and(|meaning| matches!(meaning.role, Role::Radio { .. }));
        let (fill, border, border_color) = match node.background {
            Background::None => return,
            Background::Card => (theme.card, hairline, theme.card_border),
            Background::ActiveCard => (theme.active_card, self.pixels(1.6), theme.accent),
            Background::Warning => (theme.card, self.pixels(1.6), theme.board.last_move),
            Background::Dialog => (theme.card, hairline, theme.button_border),
            Background::Toast { warns } => (
                theme.active_card,
                self.pixels(1.6),
                if warns {
                    theme.board.last_move
                } else {
                    theme.accent
                },
            ),
            Background::Well => (theme.well, hairline, theme.card_border),
            Background::Highlight => (theme.highlight, 0.0, theme.highlight),
            Background::Keycap => (theme.well, hairline, theme.button_border),
            Background::Button => {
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
            Background::Primary => {
                let fill = theme
                    .accent
                    .mixed(Rgba::WHITE, 0.14 * hover * (1.0 - press))
                    .mixed(Rgba::BLACK, 0.12 * press);
                (fill, 0.0, fill)
            }
            Background::Quiet if is_radio && chosen > 0.0 => (
                theme.highlight.faded(chosen.max(0.5 * hover)),
                hairline,
                theme.accent.faded(0.7 * chosen),
            ),
            Background::Quiet => (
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
        self.pixels(match node.background {
            Background::Dialog => 16.0,
            Background::Card
            | Background::ActiveCard
            | Background::Warning
            | Background::Toast { .. } => 12.0,
            Background::Well => 11.0,
            Background::Button | Background::Primary => 9.0,
            Background::Quiet | Background::Highlight | Background::None => 8.0,
            Background::Keycap => 5.0,
        })
    }

    pub(super) fn pixels(&self, units: f32) -> f32 {
        (units * self.scale).round().max(1.0)
    }
}
