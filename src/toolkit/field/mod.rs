//! The text field.
//!
//! The program owns the text, and puts it into a [`Field`] node. The one field that has the focus
//! also has an [`Editor`], which holds the caret, the selection, an input method's unfinished text
//! and the undo history. After an edit, the program takes the editor's text or leaves it, and the
//! editor follows whatever the next node says.

mod buffer;
mod editor;
mod layout;
mod paint;
#[cfg(test)]
mod tests;

use std::rc::Rc;

pub use editor::{Editor, FieldView, KeyOutcome};
pub(super) use paint::paint;

use super::background::Background;
use super::node::{Node, NodeKind};
use super::semantics::{Id, Role};
use crate::scene::Rect;

pub const HEIGHT: f32 = 34.0;

// These are in design units.
const SIDE_PADDING: f32 = 10.0;
const TOP_PADDING: f32 = 6.0;

pub struct Field {
    pub text: Rc<str>,
    /// What an empty field shows in grey.
    pub placeholder: Option<Rc<str>>,
    pub is_multiline: bool,
    /// It is set after the layout, while the field has the focus.
    pub view: Option<FieldView>,
}

impl Field {
    pub fn single_line(text: &str) -> Field {
        Field::new(text, false)
    }

    pub fn multiline(text: &str) -> Field {
        Field::new(text, true)
    }

    pub fn with_placeholder(mut self, placeholder: Rc<str>) -> Field {
        self.placeholder = Some(placeholder);
        self
    }

    /// The field is disabled until the node gets an action.
    pub fn into_node<A, D>(self, id: Id, name: Rc<str>) -> Node<A, D> {
        Node::new(NodeKind::Field(self))
            .wide()
            .height(HEIGHT)
            .on(Background::Field)
            .with_semantics(id, Role::TextField, name)
    }

    fn new(text: &str, is_multiline: bool) -> Field {
        Field {
            text: without_controls(text, is_multiline).into(),
            placeholder: None,
            is_multiline,
            view: None,
        }
    }
}

/// Text from a file or the clipboard can hold anything. Its line ends become newlines, or spaces in
/// a single line, and so does any other control character.
fn without_controls(text: &str, is_multiline: bool) -> String {
    let is_replaced = |character: char| match character {
        '\n' => !is_multiline,
        '\t' => false,
        '\u{2028}' | '\u{2029}' => true,
        _ => character.is_control(),
    };

    text.replace("\r\n", "\n").replace(is_replaced, " ")
}

/// The part of a field's rectangle that holds the text.
fn text_area(rect: Rect, scale: f32) -> Rect {
    let side = (SIDE_PADDING * scale).round();
    let top = (TOP_PADDING * scale).round();

    Rect::from_edges(
        rect.x + side,
        rect.y + top,
        rect.right() - side,
        rect.bottom() - top,
    )
}
