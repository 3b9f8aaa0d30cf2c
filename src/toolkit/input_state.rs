//! Which control the user is pointing at, is pressing, or has focused.

use super::semantics::Id;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct InputState {
    pub hover: Option<Id>,
    pub pressed: Option<Id>,
    pub focus: Id,
    /// The focus is visible from a key press until the next click.
    pub is_focus_visible: bool,
}

impl InputState {
    pub fn new(focus: Id) -> InputState {
        InputState {
            hover: None,
            pressed: None,
            focus,
            is_focus_visible: false,
        }
    }

    pub fn visible_focus(&self) -> Option<Id> {
        self.is_focus_visible.then_some(self.focus)
    }
}
