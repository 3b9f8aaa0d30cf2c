//! Finds the action that an input asks for.
//!
//! An action comes from one of three places: the control under the pointer or with the focus
//! ([`UiState::action_of`]), a click on the board (`ui::actions::place`), or a key of its own (in
//! `keyboard` and `shortcuts`). A text field that has the focus comes before all of these, and sends
//! its new text (`typing`). Other input only moves the hover, the focus or a scroll offset.

mod keyboard;
pub mod pointer;
mod shortcuts;
mod typing;

use std::time::Instant;

use super::state::UiState;
use crate::app::{Action, App};
use crate::scene::Pos;
use crate::text::TextSystem;
use crate::toolkit::key::KeyPress;
use crate::toolkit::semantics::Id;
use pointer::{Clicks, Wheel};
use typing::FieldPointer;

#[derive(Clone, Debug)]
pub enum Input {
    PointerMoved(Pos),
    /// The pointer has left the window, or whatever it was doing is cancelled.
    PointerGone,
    /// A button or a finger went down where the pointer last moved to.
    Press {
        touch: bool,
    },
    Release,
    /// Scrolls this many pixels towards the end.
    Scroll(f32),
    Key(KeyPress),
    /// Whether Shift is down from now on.
    Shift(bool),
    /// Text for the focused field, from the keys, an input method or the clipboard.
    Text(String),
    /// An input method's unfinished text, which is empty once it has finished or given up.
    Preedit {
        text: String,
        /// The offset of its caret, if it shows one.
        caret: Option<usize>,
    },
    /// A screen reader moves the focus.
    Focus(Id),
    /// A screen reader presses a control.
    Activate(Id),
}

/// Remembers what one input leaves behind for the next.
#[derive(Default)]
pub struct InputHandler {
    clicks: Clicks,
    wheel: Wheel,
    field_pointer: FieldPointer,
}

impl InputHandler {
    pub fn handle(
        &mut self,
        input: Input,
        state: &mut UiState,
        app: &App,
        now: Instant,
        text: &mut TextSystem,
    ) -> Option<Action> {
        match input {
            Input::PointerMoved(pos) => {
                pointer::move_to(state, pos);
                self.field_pointer.move_to(state, pos);
                None
            }
            Input::PointerGone => {
                pointer::leave(state);
                None
            }
            Input::Press { touch } => {
                let action = self.clicks.press(state, touch, now);
                self.field_pointer.press(state, touch, now, text);
                action
            }
            Input::Release => self.clicks.release(state, app, now),
            Input::Scroll(pixels) if typing::take_scroll(state, pixels) => None,
            Input::Scroll(pixels) => self.wheel.turn(state, pixels),
            Input::Key(press) if typing::take_key(state, press) => {
                state.typing.action(state.screen.top())
            }
            Input::Key(press) => keyboard::press(state, press, app),
            Input::Shift(is_down) => {
                self.field_pointer.is_shift_down = is_down;
                None
            }
            Input::Text(text) => typing::edit(state, |editor| editor.insert(&text)),
            Input::Preedit { text, caret } => {
                typing::edit(state, |editor| editor.set_preedit(&text, caret))
            }
            Input::Focus(id) => {
                state.focus(id);
                None
            }
            Input::Activate(id) => state.action_of(id),
        }
    }
}
