//! What the scenarios share: a private desktop, and the program running on it.

pub mod desktop;
pub mod program;
