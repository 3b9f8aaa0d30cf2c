//! Connects the field that has the focus to its editor, and the editor's text to the app.

use super::node::Node;
use crate::app::Action;
use crate::text::TextSystem;
use crate::toolkit::field::Editor;
use crate::toolkit::node::NodeKind;
use crate::toolkit::semantics::Id;

/// What a field wants of the clipboard. The app has no part in this.
#[derive(Debug, PartialEq)]
pub enum ClipboardRequest {
    Copy(String),
    /// The text is to come back as `Input::Text`.
    Paste,
}

#[derive(Default)]
pub struct Typing {
    editor: Option<Editor>,
    /// Counts the editor's changes, each of which needs a new frame.
    revision: u32,
    /// The revision that the field's node shows.
    shown_revision: u32,
    pub clipboard_request: Option<ClipboardRequest>,
}

impl Typing {
    pub fn editor(&self) -> Option<&Editor> {
        self.editor.as_ref()
    }

    pub fn editor_mut(&mut self) -> Option<&mut Editor> {
        let editor = self.editor.as_mut()?;
        self.revision = self.revision.wrapping_add(1);
        Some(editor)
    }

    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// Gives the editor to the node with the focus, if that is a field which can be edited.
    pub fn follow_focus(&mut self, root: &mut Node, focus: Id, scale: f32, text: &mut TextSystem) {
        if let Some(editor) = self.editor.take_if(|editor| editor.id != focus)
            && let Some(node) = root.find_mut(editor.id)
            && let NodeKind::Field(field) = &mut node.kind
        {
            field.view = None;
        }

        let Some(node) = root.find_mut(focus) else {
            self.editor = None;
            return;
        };
        let is_enabled = node
            .semantics
            .as_ref()
            .is_some_and(|own| own.action.is_some());

        match &mut node.kind {
            NodeKind::Field(field) if is_enabled => {
                let editor = self.editor.get_or_insert_with(|| Editor::new(focus, field));

                if field.view.is_none() || self.shown_revision != self.revision {
                    editor.update(field, node.placed.rect, scale, text);
                    self.shown_revision = self.revision;
                }
            }
            _ => self.editor = None,
        }
    }

    /// The action that hands the editor's text to the app, if that differs from the field's.
    pub fn action(&self, root: &Node) -> Option<Action> {
        let editor = self.editor()?;
        let (node, semantics) = root.find(editor.id)?;

        match (&node.kind, &semantics.action) {
            (NodeKind::Field(field), Some(Action::Write(target, _)))
                if *field.text != *editor.text() =>
            {
                Some(Action::Write(*target, editor.text().to_owned()))
            }
            _ => None,
        }
    }
}
