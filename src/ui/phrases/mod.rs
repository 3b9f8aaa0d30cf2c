//! Puts the app's state into words.
//!
//! A phrase is a function that takes the `Translations`, picks a message and fills it in. The
//! messages themselves are in `assets/locales`.

pub mod analysis;
pub mod announcement;
pub mod clock;
pub mod coach;
pub mod engines;
pub mod explorer;
pub mod game;
pub mod opening;
pub mod opening_review;
pub mod play;
pub mod players;
pub mod punctuation;
pub mod record;
pub mod toasts;
