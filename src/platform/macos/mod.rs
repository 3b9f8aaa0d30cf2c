//! What a Mac expects of a program, beyond what winit does.

pub mod documents;
pub mod menu_bar;
