//! The Review tab: browsing and editing a record, setting up a position, and the coach's review.
//!
//! It shows either a document that was opened, or the live game. The live game's record belongs to
//! the Play tab, so `App` lends it to every method that may need it.

mod analysis;
mod coach_panel;
mod coaching;
mod cursor;
mod diagram;
mod editing;
mod editor;
mod explorer;
mod exploring;
mod feedback;
mod findings;
mod game_review;
mod open_document;
mod other_lines;
mod study;
mod writing;

use encoding_rs::Encoding;
use jiff::ZonedDateTime;

pub use analysis::{AnalysisAction, AnalysisTool, LiveAnalysis};
pub use coach_panel::{CoachAction, CoachPanel, Preview};
pub use cursor::{CursorAction, PathNode, TreeCursor};
pub use editor::{Brush, EditorAction, PositionEditor};
pub use explorer::{Collection, Explorer, ExplorerAction, GameSource, IndexState};
pub use feedback::MoveFeedback;
pub use game_review::GameReview;
pub use open_document::OpenDocument;
pub use other_lines::OtherLines;
pub use writing::{MarkTool, Pen, WritingAction};

use super::context::{Context, Output, Request};
use super::export::ExportSource;
use super::live_record::LiveRecord;
use super::{Diagram, Effect, Exercise, Tab};
use crate::game::{NodeId, Point, Rule};
use crate::model::{Document, DocumentId, ExportFormat, GameSetup, Mode, SideChoice, SourceFile};
use crate::record::Record;

#[derive(Clone, Debug, PartialEq)]
pub enum ReviewAction {
    /// Makes a move, excludes a point, sets a mark or a stone or tries an answer, depending on the
    /// mode.
    Place(Point),
    /// Takes back an edit, or a move of a second try.
    Undo,
    /// Gives a hint in a second try, and otherwise switches the analysis on or off.
    Hint,
    /// Starts a live game from the position on the board.
    PlayOn(GameSetup),
    /// Starts a game against the AI from where a second try has succeeded. The setup gives the
    /// level.
    PlayOnFromRetry(GameSetup),
    /// Says under which rule an opened record was played.
    SetRule(Rule),
    /// Reads the opened file again in this encoding, or else in the one that Wuzi would choose.
    SetEncoding(Option<&'static Encoding>),
    Cursor(CursorAction),
    Editor(EditorAction),
    Coach(CoachAction),
    Analysis(AnalysisAction),
    Writing(WritingAction),
    Explorer(ExplorerAction),
}

/// What a click on the board does.
enum ReviewMode {
    Browse,
    /// The player writes comments and marks while going through the moves.
    Write(Pen),
    EditPosition(PositionEditor),
    /// The player looks for a better move than the one under the cursor.
    Retry(Box<Exercise>),
}

/// What is shown beside the board. It is remembered across modes and records.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewPanel {
    Moves,
    Coach,
    Explorer,
}

pub struct Review {
    /// It is `None` while the tab shows the live game.
    document: Option<OpenDocument>,
    cursor: TreeCursor,
    other_lines: OtherLines,
    mode: ReviewMode,
    panel: ReviewPanel,
    coach: CoachPanel,
    analysis: LiveAnalysis,
    explorer: Explorer,
}

impl Review {
    pub(super) fn new(live: &LiveRecord) -> Review {
        let cursor = TreeCursor::new(live.record(), live.node());

        Review {
            document: None,
            analysis: LiveAnalysis::new(cursor.position().clone()),
            cursor,
            other_lines: OtherLines::default(),
            mode: ReviewMode::Browse,
            panel: ReviewPanel::Moves,
            coach: CoachPanel::default(),
            explorer: Explorer::default(),
        }
    }

    /// The opened document, or `None` while the tab shows the live game.
    pub fn document(&self) -> Option<&OpenDocument> {
        self.document.as_ref()
    }

    pub fn record<'a>(&'a self, live: &'a LiveRecord) -> &'a Record {
        shown_record(&self.document, live)
    }

    pub fn cursor(&self) -> &TreeCursor {
        &self.cursor
    }

    pub fn panel(&self) -> ReviewPanel {
        self.panel
    }

    pub fn other_lines(&self) -> &OtherLines {
        &self.other_lines
    }

    pub fn coach(&self) -> &CoachPanel {
        &self.coach
    }

    pub fn analysis(&self) -> &LiveAnalysis {
        &self.analysis
    }

    /// The position that is being set up, if one is.
    pub fn editor(&self) -> Option<&PositionEditor> {
        match &self.mode {
            ReviewMode::EditPosition(editor) => Some(editor),
            _ => None,
        }
    }

    /// The second try that is under way, if one is.
    pub fn retry(&self) -> Option<&Exercise> {
        match &self.mode {
            ReviewMode::Retry(exercise) => Some(exercise),
            _ => None,
        }
    }

    /// Whether the coach's panel is beside the board, for a review or for an analysis.
    pub fn is_coaching(&self) -> bool {
        self.is_reviewing() || self.is_analysing()
    }

    /// Whether the player has asked for the coach's review of the whole game.
    pub fn is_reviewing(&self) -> bool {
        self.panel == ReviewPanel::Coach && self.editor().is_none()
    }

    /// Whether the coach is analysing the position on the board.
    pub fn is_analysing(&self) -> bool {
        self.analysis.is_on() && matches!(self.mode, ReviewMode::Browse)
    }

    /// Any variation may be deleted, but not the moves that lead to the live position.
    pub fn can_delete_line(&self, live: &LiveRecord) -> bool {
        let node = self.cursor.node();
        if node == NodeId::ROOT || !self.cursor.trail().is_empty() {
            return false;
        }

        self.document.is_some() || !live.record().path(live.node()).contains(&node)
    }

    /// The setup to offer for playing on from the board, if there is anything left to play.
    pub fn play_on_setup(&self, last_setup: GameSetup) -> Option<GameSetup> {
        let position = self.cursor.position();
        if position.outcome().is_some() {
            return None;
        }

        Some(GameSetup {
            mode: Mode::Ai,
            side: position.to_move,
            side_choice: SideChoice::Fixed,
            size: position.size,
            rule: position.rule,
            ..last_setup
        })
    }

    pub(super) fn diagram(&self, live: &LiveRecord) -> Diagram {
        match &self.mode {
            ReviewMode::Browse | ReviewMode::Write(_) => diagram::build(self, self.record(live)),
            ReviewMode::EditPosition(editor) => editor.diagram(),
            ReviewMode::Retry(exercise) => exercise.diagram(),
        }
    }

    pub(super) fn export_source(&self, format: ExportFormat, live: &LiveRecord) -> ExportSource {
        if let Some(editor) = self.editor() {
            return ExportSource::from_position(&editor.position);
        }

        // A picture shows the moves that are being tried, but a file holds the record as it is.
        if !self.cursor.trail().is_empty() && !format.is_record_file() {
            let mut record = self.record(live).clone();
            let mut cursor = TreeCursor::new(&record, self.cursor.node());
            for &point in self.cursor.trail() {
                cursor.extend_trail(point);
            }
            cursor.keep_trail(&mut record);
            return ExportSource::from_record(record, cursor.node());
        }

        let (document, game) = self.shown_game(live);
        ExportSource::from_document(document, game, self.cursor.node())
    }

    pub(super) fn update(&mut self, action: ReviewAction, live: &mut LiveRecord, cx: &mut Context) {
        match action {
            ReviewAction::Place(point) => match &mut self.mode {
                ReviewMode::Browse if self.analysis.is_excluding => {
                    self.analysis.toggle_excluded(point);
                }
                ReviewMode::Browse => self.place(point, live, cx),
                ReviewMode::Write(_) => self.mark(point, live),
                ReviewMode::EditPosition(editor) => editor.place(point),
                ReviewMode::Retry(exercise) => exercise.place(point, cx),
            },
            ReviewAction::Undo => match &mut self.mode {
                ReviewMode::EditPosition(editor) => editor.undo(),
                ReviewMode::Retry(exercise) => exercise.undo(),
                _ if self.cursor.can_undo() => self.edit(live, TreeCursor::undo),
                _ => {}
            },
            ReviewAction::Hint => match &mut self.mode {
                ReviewMode::Retry(exercise) => exercise.give_hint(),
                _ => self.update_analysis(AnalysisAction::Toggle),
            },
            ReviewAction::PlayOn(setup) => self.play_on(setup, live, cx.out),
            ReviewAction::PlayOnFromRetry(setup) => self.play_on_from_retry(setup, live, cx.out),
            ReviewAction::SetRule(rule) => self.set_rule(rule),
            ReviewAction::SetEncoding(encoding) => self.read_again(encoding, cx.out),
            ReviewAction::Cursor(action) => self.update_cursor(action, live, cx.out),
            ReviewAction::Editor(action) => self.update_editor(action, cx.out),
            ReviewAction::Coach(action) => self.update_coach(action, live, cx.out),
            ReviewAction::Analysis(action) => self.update_analysis(action),
            ReviewAction::Writing(action) => self.update_writing(action, live, cx.out),
            ReviewAction::Explorer(action) => self.update_explorer(action),
        }
    }

    pub(super) fn open_imported(&mut self, games: Vec<Record>, source: Option<SourceFile>) {
        let open = OpenDocument::imported(games, source);
        let is_collection = open.game_count() > 1;
        if is_collection {
            self.explorer
                .use_collection(open.document().games(), open.file_name());
        }
        self.open(open);

        // The end of the first game is the position of which a collection knows least.
        if is_collection
            && self.panel == ReviewPanel::Explorer
            && let Some(open) = &self.document
        {
            self.cursor.go(open.record(), NodeId::ROOT);
        }
    }

    pub(super) fn open_from_library(&mut self, document: Document) {
        self.open(OpenDocument::from_library(document));
    }

    /// Closes any document, and shows the live game at this node.
    pub(super) fn open_live(&mut self, live: &LiveRecord, node: NodeId) {
        self.document = None;
        self.cursor = TreeCursor::new(live.record(), node);
        self.analysis.stop();
        self.leave_editing();
    }

    pub(super) fn close_if_open(&mut self, id: DocumentId, live: &LiveRecord) {
        if self.document().is_some_and(|open| open.document().id == id) {
            self.open_live(live, live.node());
        }
    }

    /// Catches up with the live game after it has changed or been replaced.
    pub(super) fn follow_live_game(
        &mut self,
        live: &LiveRecord,
        is_new_game: bool,
        is_shown: bool,
    ) {
        if self.document.is_some() {
            return;
        }
        if is_new_game {
            return self.open_live(live, live.node());
        }

        // The AI's move must not carry the player away from the position that they are looking at.
        // The cursor is new either way, since undoing an older edit could cut off the new move.
        let node = if is_shown {
            self.cursor.node()
        } else {
            live.node()
        };
        self.cursor = TreeCursor::new(live.record(), node);
    }

    /// The opened document, if it was edited and has to be saved.
    pub(super) fn take_unsaved(
        &mut self,
        now: &ZonedDateTime,
        out: &mut Output,
    ) -> Option<Document> {
        self.document.as_mut()?.take_unsaved(now, out)
    }

    /// The document on the board, and the index of the game in it.
    fn shown_game<'a>(&'a self, live: &'a LiveRecord) -> (&'a Document, usize) {
        match &self.document {
            Some(open) => (open.document(), open.game()),
            None => (live.document(), 0),
        }
    }

    /// Replaces the document and the cursor. The choice of panel outlives them.
    fn open(&mut self, document: OpenDocument) {
        self.cursor = TreeCursor::at_end(document.record());
        self.document = Some(document);
        self.analysis.stop();
        self.leave_editing();
    }

    fn set_rule(&mut self, rule: Rule) {
        if let Some(open) = &mut self.document
            && open.can_have_rule(rule)
            && open.record().rule != rule
        {
            open.edit().set_rule(rule);
            self.cursor = TreeCursor::new(open.record(), self.cursor.node());
            self.mode = ReviewMode::Browse;
        }
    }

    fn read_again(&self, encoding: Option<&'static Encoding>, out: &mut Output) {
        if let Some(source) = self.document().and_then(OpenDocument::source) {
            let mut source = source.clone();
            source.options.encoding = encoding;
            out.effect(Effect::Import(source));
        }
    }

    fn leave_editing(&mut self) {
        if self.editor().is_some() || self.pen().is_some() {
            self.mode = ReviewMode::Browse;
        }
    }

    fn leave_retry(&mut self) {
        if self.retry().is_some() {
            self.mode = ReviewMode::Browse;
        }
    }

    fn update_analysis(&mut self, action: AnalysisAction) {
        self.coach.step_back();
        self.leave_writing();
        if self.analysis.is_on() || action == AnalysisAction::Toggle {
            self.analysis.update(action);
        }
    }

    fn update_editor(&mut self, action: EditorAction, out: &mut Output) {
        if action == EditorAction::Begin {
            let position = self.cursor.position().clone();
            self.mode = ReviewMode::EditPosition(PositionEditor::new(position));
        }
        let ReviewMode::EditPosition(editor) = &mut self.mode else {
            return;
        };

        match action {
            EditorAction::Begin => {}
            EditorAction::Brush(brush) => editor.brush = brush,
            EditorAction::ToMove(color) => editor.set_to_move(color),
            EditorAction::Clear => editor.clear(),
            EditorAction::Cancel => self.leave_editing(),
            EditorAction::Finish => {
                let document = OpenDocument::from_position(&editor.position);
                self.open(document);
                out.request(Request::ShowTab(Tab::Review));
            }
        }
    }

    fn play_on(&self, setup: GameSetup, live: &LiveRecord, out: &mut Output) {
        let record = self.record(live);
        out.request(Request::PlayFrom(
            Box::new(self.cursor.to_game(record)),
            setup,
        ));
    }
}

/// This borrows only the document, so that the cursor can move meanwhile.
fn shown_record<'a>(document: &'a Option<OpenDocument>, live: &'a LiveRecord) -> &'a Record {
    match document {
        Some(open) => open.record(),
        None => live.record(),
    }
}
