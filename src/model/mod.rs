//! The data that is saved, and the requests that load and save it.
//!
//! `app` and `store` both use these types, so neither has to know the other.

pub mod by_name;
mod document;
mod engine;
mod error;
mod language;
mod library_entry;
mod metadata;
mod progress;
mod request;
mod seating;
mod settings;
mod setup;
mod study;

pub use document::{Document, DocumentId, SourceFile};
pub use engine::{EngineFile, EngineId, Program};
pub use error::{FileError, FormatError};
pub use language::Language;
pub use library_entry::{GameSummary, LibraryEntry, Opponent, PlayerResult};
pub use metadata::SaveMetadata;
pub use progress::{Progress, ProgressUpdate, PuzzleStatus};
pub use request::{ExportFormat, LoadPurpose, SessionState, StoreEvent, StoreRequest};
pub use seating::Seating;
pub use settings::{Material, Settings, ThemeName};
pub use setup::{GameSetup, Mode, Preset, SideChoice};
pub use study::{Origin, StudyPlace};
