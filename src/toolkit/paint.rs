//! Paints a laid-out tree of nodes.

use super::background::{Background, ControlState};
use super::node::{Node, NodeKind, Placement};
use super::painter::{AnimationKey, Painter};
use super::semantics::{Role, Semantics};
use super::{field, indicators, scroll};
use crate::scene::{Layer, Rect, Rgba, Shape};

const HOVER_SECONDS: f32 = 0.12;
const PRESS_SECONDS: f32 = 0.06;
const FADE_IN_SECONDS: f32 = 0.14;
const DISABLED_OPACITY: f32 = 0.4;
/// How high a toast floats above the screen, in design units.
const TOAST_ELEVATION: f32 = 5.0;
const DIALOG_ELEVATION: f32 = 14.0;

/// A picture that the program paints itself, in a [`NodeKind::Custom`].
pub trait CustomDrawing {
    /// The colours that the picture needs beyond the toolkit's theme.
    type Colors;

    /// The toolkit clips the added shapes to the node's clip, but not the texts.
    fn paint(&self, painter: &mut Painter, placed: Placement, colors: &Self::Colors);
}

/// Paints a node and all below it into the current layer.
pub fn tree<A, D: CustomDrawing>(painter: &mut Painter, root: &Node<A, D>, colors: &D::Colors) {
    subtree(painter, root, ControlState::NONE, colors);
}

/// Paints a toast as a layer of its own. The layer below must be finished.
pub fn toast<A, D: CustomDrawing>(
    painter: &mut Painter,
    toast: &Node<A, D>,
    colors: &D::Colors,
) -> Layer {
    floating(painter, toast, TOAST_ELEVATION, colors);
    fade_in(painter, AnimationKey::Toast)
}

/// Paints a dialog as a layer of its own, over a `scrim` that dims what it takes the place of. The
/// layer below must be finished.
pub fn dialog<A, D: CustomDrawing>(
    painter: &mut Painter,
    dialog: &Node<A, D>,
    scrim: Shape,
    colors: &D::Colors,
) -> Layer {
    painter.add(scrim);
    floating(painter, dialog, DIALOG_ELEVATION, colors);
    fade_in(painter, AnimationKey::Dialog)
}

fn floating<A, D: CustomDrawing>(
    painter: &mut Painter,
    node: &Node<A, D>,
    elevation: f32,
    colors: &D::Colors,
) {
    let rect = node.placed.rect;
    let corner = painter.pixels(node.background.corner());

    painter.drop_shadow(rect, corner, elevation);
    tree(painter, node, colors);
}

/// Finishes the current layer, and fades it in from when it first appears.
fn fade_in(painter: &mut Painter, key: AnimationKey) -> Layer {
    let opacity = painter.animations.eased_progress(key, FADE_IN_SECONDS);

    let mut layer = painter.finish_layer();
    for shape in &mut layer.shapes {
        *shape = shape.faded(opacity);
    }
    for text in &mut layer.texts {
        text.color = text.color.faded(opacity);
    }

    layer
}

fn subtree<A, D: CustomDrawing>(
    painter: &mut Painter,
    node: &Node<A, D>,
    inherited: ControlState,
    colors: &D::Colors,
) {
    let Placement { rect, clip, .. } = node.placed;
    if !rect.overlaps(clip) {
        return;
    }

    let state = match &node.semantics {
        Some(control) if control.role.is_control() || control.is_clickable() => {
            control_state(painter, control)
        }
        _ => inherited,
    };

    let first_shape = painter.layer.shapes.len();
    background(painter, node, state);
    content(painter, node, state, colors);

    // An icon's strokes overlap, so it fades by its colour instead.
    let opacity = match node.kind {
        NodeKind::Icon(_) => 1.0,
        _ => state.opacity,
    };
    for shape in &mut painter.layer.shapes[first_shape..] {
        *shape = shape.clipped(clip).faded(opacity);
    }

    for child in &node.children {
        subtree(painter, child, state, colors);
    }

    if let Some(thumb) = scroll::thumb(node.placed, painter.scale) {
        let color = painter.theme.muted.faded(0.55);
        painter.add(Shape::rounded(thumb, thumb.width, color));
    }
    focus_ring(painter, node);
}

fn control_state<A>(painter: &mut Painter, control: &Semantics<A>) -> ControlState {
    let id = control.id;
    let is_enabled = control.action.is_some();
    let is_hovered = is_enabled && painter.input_state.hover == Some(id);
    let is_pressed = is_hovered && painter.input_state.pressed == Some(id);
    let is_chosen = control.role.is_on();

    let mut follow =
        |key, is_on, seconds| painter.animations.follow(key, f32::from(is_on), seconds);
    ControlState {
        hover: follow(AnimationKey::Hover(id), is_hovered, HOVER_SECONDS),
        press: follow(AnimationKey::Press(id), is_pressed, PRESS_SECONDS),
        chosen: follow(AnimationKey::Chosen(id), is_chosen, HOVER_SECONDS),
        opacity: if is_enabled { 1.0 } else { DISABLED_OPACITY },
    }
}

fn background<A, D>(painter: &mut Painter, node: &Node<A, D>, state: ControlState) {
    if let Background::Ruled { spacing } = node.background {
        return ruled_lines(painter, node, spacing);
    }

    let semantics = node.semantics.as_ref();
    let is_radio = semantics.is_some_and(|semantics| semantics.role.is_radio());

    if let Some(shape) = node
        .background
        .shape(node.placed.rect, state, is_radio, painter)
    {
        painter.add(shape);
    }
}

fn ruled_lines<A, D>(painter: &mut Painter, node: &Node<A, D>, spacing: f32) {
    let rect = node.placed.rect;
    let spacing = painter.pixels(spacing);
    let inset = (node.padding.horizontal * painter.scale).round();
    let width = painter.scale.floor().max(1.0);

    let first = (-node.placed.scroll_offset).rem_euclid(spacing);
    for offset in (first as u32..rect.height as u32).step_by(spacing as usize) {
        let top = rect.y + offset as f32;
        let line = Rect::from_edges(rect.x + inset, top, rect.right() - inset, top + width);
        painter.add(Shape::rounded(line, 0.0, painter.theme.rule));
    }
}

fn content<A, D: CustomDrawing>(
    painter: &mut Painter,
    node: &Node<A, D>,
    state: ControlState,
    colors: &D::Colors,
) {
    let Placement { rect, clip, .. } = node.placed;

    match &node.kind {
        NodeKind::Row | NodeKind::Column | NodeKind::Scroll(_) | NodeKind::Rows(_) => {}
        NodeKind::Label(label) => {
            let text = label.text(painter.scale, rect.width);
            let color = painter.theme.text_color(label.style.color);
            painter.write(text, rect, label.align, clip, color.faded(state.opacity));
        }
        NodeKind::Field(content) => field::paint(painter, content, node.placed, state.opacity),
        NodeKind::Icon(icon) => {
            let color = painter.theme.card.mixed(painter.theme.text, state.opacity);
            let shapes = icon.shapes(rect.centre(), painter.scale, color);
            painter.layer.shapes.extend(shapes);
        }
        NodeKind::Toggle => indicators::toggle(painter, rect, state.chosen),
        NodeKind::Busy => indicators::busy_dots(painter, rect),
        NodeKind::Bar { filled } => indicators::progress_bar(painter, rect, *filled),
        NodeKind::Custom(drawing) => drawing.paint(painter, node.placed, colors),
    }
}

fn focus_ring<A, D>(painter: &mut Painter, node: &Node<A, D>) {
    let Some(semantics) = &node.semantics else {
        return;
    };
    if painter.input_state.visible_focus() != Some(semantics.id) {
        return;
    }

    let outset = match semantics.role {
        // A grid shows the focus with its own cursor, and a field with its caret.
        Role::Grid | Role::TextField => return,
        Role::ListBox => 0.0,
        _ => painter.pixels(3.0),
    };
    let rect = node.placed.rect.grown(outset);
    let corner = painter.pixels(node.background.corner()) + outset;
    let width = painter.pixels(2.0);

    let ring = Shape::bordered(rect, corner, Rgba::CLEAR, width, painter.theme.text);
    painter.add(ring.clipped(node.placed.clip));
}
