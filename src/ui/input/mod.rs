//! Finds the action that an input asks for.
//!
//! An action comes from one of three places: the control under the pointer or with the focus
//! ([`UiState::action_of`]), a click on the board (`ui::actions::place`), or a key of its own (in
//! `keyboard` and `shortcuts`). Other input only moves the hover, the focus or a scroll offset.

mod keyboard;
pub mod pointer;
mod shortcuts;

use std::time::Instant;

use super::state::UiState;
use crate::app::{Action, App};
use crate::scene::Pos;
use crate::toolkit::key::KeyPress;
use crate::toolkit::semantics::Id;
use pointer::{Clicks, Wheel};

#[derive(Clone, Copy, Debug)]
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
}

impl InputHandler {
    pub fn handle(
        &mut self,
        input: Input,
        state: &mut UiState,
        app: &App,
        now: Instant,
    ) -> Option<Action> {
        match input {
            Input::PointerMoved(pos) => {
                pointer::move_to(state, pos);
                None
            }
            Input::PointerGone => {
                pointer::leave(state);
                None
            }
            Input::Press { touch } => self.clicks.press(state, touch, now),
            Input::Release => self.clicks.release(state, app, now),
            Input::Scroll(pixels) => self.wheel.turn(state, pixels),
            Input::Key(press) => keyboard::press(state, press, app),
            Input::Focus(id) => {
                state.focus(id);
                None
            }
            Input::Activate(id) => state.action_of(id),
        }
    }
}
