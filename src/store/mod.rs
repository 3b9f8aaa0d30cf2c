//! The player's own files: the library of games, the game to resume, the settings and the progress in puzzles.
//!
//! One rule keeps them safe: a file is replaced only whole, and only if all that it holds is understood.

mod clerk;
pub mod files;
mod folders;
mod games;
mod progress;
mod session;
mod settings;
mod table;
#[cfg(test)]
mod tests;
mod worker;

pub use clerk::Storage;
pub use folders::Folders;
pub use settings::WindowGeometry;
pub use worker::StoreWorker;
