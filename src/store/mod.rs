//! The player's own files: the library of games, the game to resume, the settings and the progress in puzzles.
//!
//! One rule keeps them safe: a file is replaced only whole, and only if all that it holds is understood.

pub mod files;
mod folders;
mod library;
mod progress;
mod session;
mod settings;
mod storage;
#[cfg(test)]
mod tests;
mod toml_file;
mod worker;

pub use folders::Folders;
pub use settings::WindowGeometry;
pub use storage::Storage;
pub use worker::StoreWorker;
