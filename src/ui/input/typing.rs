//! Handles the input that goes to a text field.

use std::time::Instant;

use super::pointer::DOUBLE_CLICK;
use crate::app::Action;
use crate::scene::Pos;
use crate::text::TextSystem;
use crate::toolkit::field::{Editor, KeyOutcome};
use crate::toolkit::key::KeyPress;
use crate::toolkit::pointer::SLOP;
use crate::toolkit::semantics::Role;
use crate::ui::state::UiState;
use crate::ui::typing::ClipboardRequest;

/// Counts the clicks of a series in a field, and knows whether the button is selecting.
#[derive(Default)]
pub(super) struct FieldPointer {
    pub is_shift_down: bool,
    last_press: Option<(Instant, Pos)>,
    clicks: u8,
    is_selecting: bool,
}

/// Lets the focused field's editor do something, and returns the action for its new text.
pub(super) fn edit(state: &mut UiState, work: impl FnOnce(&mut Editor)) -> Option<Action> {
    work(state.typing.editor_mut()?);
    state.typing.action(state.screen.top())
}

/// Returns false if no field has a use for the key.
pub(super) fn take_key(state: &mut UiState, press: KeyPress) -> bool {
    let Some(editor) = state.typing.editor_mut() else {
        return false;
    };

    state.typing.clipboard_request = match editor.press_key(press) {
        KeyOutcome::Ignored => return false,
        KeyOutcome::Handled => None,
        KeyOutcome::Copy(text) => Some(ClipboardRequest::Copy(text)),
        KeyOutcome::Paste => Some(ClipboardRequest::Paste),
    };
    true
}

/// Returns false unless the pointer is over the focused field, and that can scroll.
pub(super) fn take_scroll(state: &mut UiState, pixels: f32) -> bool {
    let is_over_focus = state.controls.hover == Some(state.controls.focus);
    if !is_over_focus || !pixels.is_finite() {
        return false;
    }

    let editor = state.typing.editor_mut();
    editor.is_some_and(|editor| editor.scroll_by(pixels))
}

impl FieldPointer {
    /// Gives the focus and the caret to a field that has just been pressed.
    pub fn press(
        &mut self,
        state: &mut UiState,
        is_touch: bool,
        now: Instant,
        text: &mut TextSystem,
    ) {
        self.is_selecting = false;

        let (Some(id), Some(pos)) = (state.controls.pressed, state.pointer.pos) else {
            return;
        };
        let pressed = state.screen.top().find(id);
        if pressed.is_none_or(|(_, control)| control.role != Role::TextField) {
            return;
        }

        let goes_on = self.last_press.is_some_and(|(time, place)| {
            now < time + DOUBLE_CLICK && pos.distance(place) < SLOP * state.screen.scale
        });
        self.clicks = if goes_on { self.clicks % 3 + 1 } else { 1 };
        self.last_press = Some((now, pos));

        // A finger that moves scrolls the page instead.
        self.is_selecting = !is_touch && self.clicks == 1;

        let had_focus = state.controls.focus == id;
        state.controls.pressed = None;
        state.controls.focus = id;
        state.update_typing(text);

        if let Some(editor) = state.typing.editor_mut() {
            // A field without the focus shows the start of its text, and that is what was clicked.
            if !had_focus {
                editor.scroll_to_start();
            }
            editor.click(pos, self.clicks, self.is_shift_down && had_focus);
        }
    }

    pub fn move_to(&self, state: &mut UiState, pos: Pos) {
        let is_held = state.pointer.press.is_some();

        if self.is_selecting
            && is_held
            && let Some(editor) = state.typing.editor_mut()
        {
            editor.drag_to(pos);
        }
    }
}
