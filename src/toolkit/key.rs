//! The keys that the interface tells apart.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// A letter from `a` to `z`.
    Letter(char),
    Digit(u8),
    /// An arrow key, as steps to the right and steps up.
    Arrow(i8, i8),
    /// Enter or Space.
    Confirm,
    Tab,
    Escape,
    Backspace,
    Delete,
    PageUp,
    PageDown,
    Home,
    End,
    F1,
    F11,
}

#[derive(Clone, Copy, Debug)]
pub struct KeyPress {
    pub key: Key,
    /// Whether Ctrl is down, or Cmd on macOS.
    pub command: bool,
    pub shift: bool,
    /// Whether this press comes from holding the key down.
    pub repeat: bool,
}
