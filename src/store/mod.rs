//! Reads and writes the player's own files: the library of games, the game to resume, the settings
//! and the progress in puzzles. docs/dev/formats.md describes them.
//!
//! One rule keeps the files safe: a file is only ever replaced whole, and only if all that it holds
//! is understood. Any other file is moved to the set-aside folder first.
//!
//! A save takes this way to the disk:
//!
//! 1. [`StoreWorker::request`] sends the request to the store's thread.
//! 2. There, [`Storage::handle_request`] queues what has to be written.
//! 3. Once no more requests are waiting, [`Storage::flush`] writes the queue. Games go through
//!    [`library::LibraryFolder::save`], and all else through [`toml_file::TomlFile::update`].
//! 4. [`files::write`] replaces each file atomically.

pub mod collection;
mod disk;
mod engines;
mod error;
mod failures;
pub mod files;
mod fingerprint;
mod folders;
mod library;
mod progress;
mod session;
mod settings;
mod storage;
#[cfg(test)]
mod tests;
mod toml_edits;
mod toml_file;
mod trash;
mod worker;

pub use folders::Folders;
pub use settings::WindowGeometry;
pub use storage::Storage;
pub use worker::{CloseError, StoreWorker};
