//! Turns laid-out nodes into a scene.

use std::time::Duration;

use super::attention::{Attention, Target};
use super::motion::{Key, Motion, ease_out};
use super::node::{Kind, Meaning, Node, Role, Surface, Tone};
use super::screens::Screen;
use super::scroll;
use super::theme::{Theme, material};
use crate::app::App;
use crate::game::Color;
use crate::scene::{Layer, Look, PlacedText, Pos, Rect, Rgba, Scene, Shape, Text};
use crate::text::TextSystem;

const HOVER_SECONDS: f32 = 0.12;
const PRESS_SECONDS: f32 = 0.06;
const DIALOG_SECONDS: f32 = 0.14;
const BUSY_BEAT: Duration = Duration::from_millis(240);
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
    const NONE: Response = Response { hover: 0.0, press: 0.0, chosen: 0.0, opacity: 1.0 };
}

impl Painter<'_> {
    pub fn scene(mut self, app: &App, screen: &Screen) -> Scene {
        let (window, board) = (screen.bounds, &screen.board);
        let [from, to] = self.theme.ground;
        self.around(Shape::new(window, Look::Gradient { from, to }), board.face, board.corner);
        self.drop_shadow(board.slab, board.corner, 6.0, board.face);
        let lit = self.board(app, screen);
        self.node(&screen.main, Response::NONE);
        let mut layers = vec![std::mem::take(&mut self.layer)];
        if let Some(dialog) = &screen.dialog {
            let shown = ease_out(self.motion.arrival(Key::Dialog, DIALOG_SECONDS));
            self.layer.shapes.push(Shape::rounded(window, 0.0, self.theme.scrim));
            self.drop_shadow(dialog.placed.rect, 16.0 * self.scale, 14.0, dialog.placed.rect);
            self.node(dialog, Response::NONE);
            self.layer.shapes.iter_mut().for_each(|shape| *shape = shape.faded(shown));
            self.layer.texts.iter_mut().for_each(|text| text.color = text.color.faded(shown));
            layers.push(self.layer);
        }
        Scene { size: [window.width as u32, window.height as u32], lit, layers }
    }

    /// Writes `text` halfway down `room`, and `align` of the way across it.
    pub fn write(&mut self, text: Text, room: Rect, align: f32, clip: Rect, color: Rgba) {
        let [width, height] = self.text.measure(&text);
        let (x, y) = (room.x + align * (room.width - width), room.y + (room.height - height) / 2.0);
        let rect = Rect::new(x.round(), y.round(), width, height);
        if rect.overlaps(clip) {
            self.layer.texts.push(PlacedText { text, rect, clip, color });
        }
    }

    /// Paints a shape except where `cover` will hide it, which spares a software adapter most of its pixels.
    fn around(&mut self, shape: Shape, cover: Rect, corner: f32) {
        let strips = shape.bounds().without(cover.grown(-(corner / 2.0).ceil()));
        self.layer.shapes.extend(strips.map(|strip| shape.clipped(strip)));
    }

    fn drop_shadow(&mut self, rect: Rect, corner: f32, height: f32, cover: Rect) {
        let height = height * self.scale;
        self.around(Shape::shadow(rect.moved(0.0, 0.7 * height), corner, height, self.theme.shadow), cover, corner);
    }

    fn node(&mut self, node: &Node, inherited: Response) {
        let (rect, clip) = (node.placed.rect, node.placed.clip);
        if !rect.overlaps(clip) {
            return;
        }
        let control = node.meaning.as_ref().filter(|meaning| meaning.role.is_control());
        let response = control.map_or(inherited, |control| self.response(control));
        let first = self.layer.shapes.len();
        self.surface(node, response);
        self.content(node, response);
        self.layer.shapes[first..].iter_mut().for_each(|shape| *shape = shape.clipped(clip).faded(response.opacity));
        for child in &node.children {
            self.node(child, response);
        }
        if let Some(thumb) = scroll::thumb(node, self.scale) {
            self.layer.shapes.push(Shape::rounded(thumb, thumb.width, self.theme.muted.faded(0.55)));
        }
        if control.is_some_and(|control| self.attention.shown_focus() == Some(control.id)) {
            let (width, reach) = (self.pixels(2.0), self.pixels(3.0));
            let corner = self.corner(node) + reach;
            self.layer
                .shapes
                .push(Shape::bordered(rect.grown(reach), corner, Rgba::CLEAR, width, self.theme.text).clipped(clip));
        }
    }

    fn response(&mut self, control: &Meaning) -> Response {
        let (id, enabled) = (control.id, control.action.is_some());
        let hovered = enabled && self.attention.hover == Some(Target::Control(id));
        let pressed = hovered && self.attention.pressed == Some(id);
        let mut follow = |key, on: bool, seconds| self.motion.follow(key, f32::from(u8::from(on)), seconds);
        Response {
            hover: follow(Key::Hover(id), hovered, HOVER_SECONDS),
            press: follow(Key::Press(id), pressed, PRESS_SECONDS),
            chosen: follow(Key::Chosen(id), control.role.is_on(), HOVER_SECONDS),
            opacity: if enabled { 1.0 } else { DISABLED_OPACITY },
        }
    }

    fn surface(&mut self, node: &Node, Response { hover, press, chosen, .. }: Response) {
        let (theme, hairline) = (self.theme, self.scale.floor().max(1.0));
        let is_radio = node.meaning.as_ref().is_some_and(|meaning| matches!(meaning.role, Role::Radio { .. }));
        let (fill, border, border_color) = match node.surface {
            Surface::None => return,
            Surface::Card => (theme.card, hairline, theme.card_border),
            Surface::ActiveCard => (theme.active_card, self.pixels(1.6), theme.accent),
            Surface::Warning => (theme.card, self.pixels(1.6), theme.board.last_move),
            Surface::Dialog => (theme.card, hairline, theme.button_border),
            Surface::Well => (theme.well, hairline, theme.card_border),
            Surface::Highlight => (theme.highlight, 0.0, theme.highlight),
            Surface::Keycap => (theme.well, hairline, theme.button_border),
            Surface::Button => {
                let fill = theme.button.mixed(theme.highlight, hover).mixed(theme.well, 0.7 * press);
                (fill, hairline, theme.button_border.mixed(theme.accent, 0.55 * hover))
            }
            Surface::Primary => {
                let fill =
                    theme.accent.mixed(Rgba::WHITE, 0.14 * hover * (1.0 - press)).mixed(Rgba::BLACK, 0.12 * press);
                (fill, 0.0, fill)
            }
            Surface::Quiet if is_radio && chosen > 0.0 => {
                (theme.highlight.faded(chosen.max(0.5 * hover)), hairline, theme.accent.faded(0.7 * chosen))
            }
            Surface::Quiet => (theme.highlight.faded(0.5 * hover + 0.3 * press), 0.0, Rgba::CLEAR),
        };
        let rect = node.placed.rect.grown(-press * self.scale);
        self.layer.shapes.push(Shape::bordered(rect, self.corner(node), fill, border, border_color));
    }

    fn corner(&self, node: &Node) -> f32 {
        self.pixels(match node.surface {
            Surface::Dialog => 16.0,
            Surface::Card | Surface::ActiveCard | Surface::Warning => 12.0,
            Surface::Well => 11.0,
            Surface::Button | Surface::Primary => 9.0,
            Surface::Quiet | Surface::Highlight | Surface::None => 8.0,
            Surface::Keycap => 5.0,
        })
    }

    fn content(&mut self, node: &Node, response: Response) {
        let (rect, theme) = (node.placed.rect, self.theme);
        let (centre, radius) = (rect.centre(), rect.height / 2.0);
        match &node.kind {
            Kind::Label(label) => {
                let color = match label.style.tone {
                    Tone::Normal => theme.text,
                    Tone::Muted => theme.muted,
                    Tone::Accent => theme.accent,
                    Tone::OnAccent => theme.on_accent,
                };
                let text = label.text(self.scale, rect.width);
                self.write(text, rect, label.align, node.placed.clip, color.faded(response.opacity));
            }
            Kind::Icon(icon) => self.layer.shapes.extend(icon.shapes(centre, self.scale, theme.text)),
            Kind::Stone(color) => {
                // The rim keeps a black stone visible on a dark card, and a white one on a light card.
                self.layer.shapes.push(Shape::disc(centre, radius, theme.muted.faded(0.55)));
                self.stone(centre, radius - self.scale, *color);
            }
            Kind::Avatar(color) => {
                let [light, dark] = theme.board.wood;
                let stone = 0.74 * radius;
                let shadow = Rect::around(centre.moved(0.04 * radius, 0.07 * radius), stone);
                self.layer.shapes.push(Shape::disc(centre, radius, light.mixed(dark, 0.45)));
                self.layer.shapes.push(Shape::shadow(shadow, stone, 0.07 * radius, theme.board.shadow.faded(0.7)));
                self.stone(centre, stone, *color);
            }
            Kind::Toggle => self.toggle(rect, response.chosen),
            Kind::Busy => self.busy(rect),
            Kind::Row | Kind::Column | Kind::Scroll { .. } | Kind::Board => {}
        }
    }

    fn stone(&mut self, centre: Pos, radius: f32, color: Color) {
        let look = Look::LitDisc { material: material(color), seed: 1.0, opacity: 1.0 };
        self.layer.shapes.push(Shape::new(Rect::around(centre, radius), look));
    }

    fn toggle(&mut self, rect: Rect, on: f32) {
        let (theme, radius) = (self.theme, rect.height / 2.0);
        let (track, border) = (theme.well.mixed(theme.accent, on), theme.muted.mixed(theme.accent, on));
        let knob = Pos::new(rect.x + radius + on * (rect.width - rect.height), rect.centre().y);
        self.layer.shapes.push(Shape::bordered(rect, radius, track, self.pixels(1.0), border));
        self.layer.shapes.push(Shape::disc(knob, (0.56 + 0.16 * on) * radius, theme.muted.mixed(theme.on_accent, on)));
    }

    fn busy(&mut self, rect: Rect) {
        let beat = self.motion.beats(Key::Busy, BUSY_BEAT);
        for dot in 0..3 {
            let centre = Pos::new(rect.x + rect.width * (dot as f32 + 0.5) / 3.0, rect.centre().y);
            let opacity = if beat.is_none_or(|beat| beat % 3 == dot) { 1.0 } else { 0.35 };
            self.layer.shapes.push(Shape::disc(centre, rect.width / 10.0, self.theme.accent.faded(opacity)));
        }
    }

    fn pixels(&self, units: f32) -> f32 {
        (units * self.scale).round().max(1.0)
    }
}
