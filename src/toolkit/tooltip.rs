//! Names the control under the pointer, if that does not say all there is to say itself.

use std::time::Duration;

use super::label::{Align, SMALL, font_size};
use super::node::{Node, NodeKind};
use super::painter::{AnimationKey, Painter};
use crate::scene::{Layer, Rect, Shape, Text};

/// A pointer that only passes over a control brings up nothing.
const DELAY: Duration = Duration::from_millis(450);

// These are in design units.
const HEIGHT: f32 = 24.0;
const PADDING: f32 = 8.0;
const CORNER: f32 = 5.0;
const GAP: f32 = 5.0;

/// Paints the tooltip as a layer of its own, if one is due. The layer below must be finished.
pub fn paint<A, D>(painter: &mut Painter, root: &Node<A, D>, window: Rect) -> Option<Layer> {
    let id = painter.input_state.hover?;
    let (control, _) = root.find(id)?;
    let content = text(control)?;

    let is_pressed = painter.input_state.pressed.is_some();
    if is_pressed
        || !painter
            .animations
            .has_waited(AnimationKey::Tooltip(id), DELAY)
    {
        return None;
    }

    let text = Text::line(content, SMALL.face, font_size(SMALL.size * painter.scale));
    let [text_width, _] = painter.text.measure(&text);
    let size = [
        text_width.ceil() + 2.0 * painter.pixels(PADDING),
        painter.pixels(HEIGHT),
    ];
    let rect = place(control.placed.rect, size, painter.pixels(GAP), window);

    let corner = painter.pixels(CORNER);
    painter.add(Shape::rounded(rect, corner, painter.theme.text));
    painter.write(text, rect, Align::Centre, window, painter.theme.window);
    Some(painter.finish_layer())
}

/// A control has a tooltip if it has a shortcut, or if it shows an icon or a sign and no word.
pub fn text<A, D>(control: &Node<A, D>) -> Option<String> {
    let semantics = control.semantics.as_ref()?;
    if let Some(keys) = &semantics.shortcut {
        return Some(format!("{}  ·  {keys}", semantics.name));
    }

    let shows_word = control.walk().any(|node| match &node.kind {
        NodeKind::Label(label) => label.content.chars().any(char::is_alphabetic),
        NodeKind::Field(_) => true,
        _ => false,
    });
    (!shows_word).then(|| semantics.name.to_string())
}

/// Under the control if there is room, and otherwise over it.
fn place(control: Rect, [width, height]: [f32; 2], gap: f32, window: Rect) -> Rect {
    let centred = control.centre().x - width / 2.0;
    let left = centred
        .min(window.right() - gap - width)
        .max(window.x + gap);

    let below = control.bottom() + gap;
    let top = if below + height <= window.bottom() {
        below
    } else {
        control.y - gap - height
    };

    Rect::new(left.round(), top, width, height)
}
