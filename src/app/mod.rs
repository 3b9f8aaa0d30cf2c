//! What the program is doing. It sees no pixels, does no I/O and reads no clock.
//!
//! Each tab owns its state, its actions and its `update`, in a folder of its own. Tabs never use
//! each other: what they share sits directly in this folder, and [`App`] routes between them.

mod action;
mod autosave;
mod context;
mod diagram;
mod effect;
mod engines;
mod exercise;
mod export;
mod handout;
mod library;
mod live_record;
mod navigation;
mod notice;
mod overlay;
mod play;
mod puzzles;
mod review;
mod router;
mod tasks;
#[cfg(test)]
mod tests;
mod text_target;
mod toast;
mod typed_clock;

pub use action::{Action, AppAction};
pub use diagram::Diagram;
pub use effect::{Effect, Event, ImportPurpose, Sound};
pub use engines::{EngineRole, Engines};
pub use exercise::{Exercise, ExerciseState, MAX_HINTS};
pub use export::{ExportRequest, Figure, MAX_FRAMES};
pub use handout::{Handout, HandoutAction, HandoutOptions};
pub use library::{Filter, Library, LibraryAction};
pub use navigation::{Dialog, Tab};
pub use notice::{RuleNotice, RuleNoticeKind};
pub use overlay::{CoachOverlay, HighlightKind};
pub use play::{Advice, LiveGame, Play, PlayAction, Series};
pub use puzzles::{Difficulty, PuzzleAction, PuzzleFilter, PuzzleKind, PuzzleSet, Puzzles};
pub use review::{
    AnalysisAction, AnalysisTool, Brush, CoachAction, Collection, CursorAction, EditorAction,
    Explorer, ExplorerAction, GameReview, GameSource, IndexState, LiveAnalysis, MarkTool,
    MoveFeedback, OpenDocument, PathNode, Pen, PositionEditor, Preview, Review, ReviewAction,
    ReviewPanel, WritingAction,
};
pub use router::App;
pub use tasks::{
    CoachTask, EngineTask, EngineTurn, IndexTask, MoveTask, Task, TaskId, TaskOutput, TaskSlot,
};
pub use text_target::{Detail, TextTarget};
pub use toast::Toast;
#[cfg(test)]
pub use toast::ToastDiscriminants;
pub use typed_clock::TypedClock;
