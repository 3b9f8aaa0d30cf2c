//! Ways of writing that are the same in every language.

use std::rc::Rc;

/// What the keyboard calls the modifier of shortcuts.
const COMMAND_KEY: &str = if cfg!(target_os = "macos") {
    "Cmd"
} else {
    "Ctrl"
};

/// The name of a shortcut, such as "Ctrl+Z".
pub fn shortcut(letter: char) -> String {
    format!("{COMMAND_KEY}+{letter}")
}

/// Joins the parts that are present, with dots between them.
pub fn dotted(parts: impl IntoIterator<Item = Option<Rc<str>>>) -> Rc<str> {
    let parts: Vec<Rc<str>> = parts.into_iter().flatten().collect();
    parts.join(" · ").into()
}
