//! The game in progress: who plays which colour, and whose turn it is.

use std::time::{Duration, Instant};

use jiff::ZonedDateTime;

use super::scoresheet::Scoresheet;
use super::{Document, Job, JobId, Mode, Setup, Stamp};
use crate::game::{Color, Game, Outcome, Point};

/// An instant answer is hard to follow, and feels rude.
const AI_PAUSE: Duration = Duration::from_millis(320);

pub struct Play {
    setup: Setup,
    game: Game,
    pub sheet: Scoresheet,
    seed: u64,
    /// The only job whose answer counts.
    job: Option<JobId>,
}

impl Play {
    pub(super) fn new(setup: Setup, game: Game, seed: u64) -> Play {
        Play { setup, sheet: Scoresheet::new(&game), game, seed, job: None }
    }

    /// `None` unless the game was played here.
    pub(super) fn resume(document: Document, seed: u64) -> Option<Play> {
        let stamp = Stamp::read(&document.games()[0]).ok()?;
        let (setup, (sheet, game)) = (stamp.setup?, Scoresheet::reopen(document, stamp));
        Some(Play { setup, game, sheet, seed, job: None })
    }

    pub fn setup(&self) -> Setup {
        self.setup
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn job(&self) -> Option<JobId> {
        self.job
    }

    pub fn is_ai(&self, color: Color) -> bool {
        self.setup.mode == Mode::Ai && color != self.setup.side
    }

    pub fn is_ai_turn(&self) -> bool {
        self.game.outcome().is_none() && self.is_ai(self.game.to_move())
    }

    pub fn can_place(&self, point: Point) -> bool {
        !self.is_ai_turn() && self.game.check(point).is_ok()
    }

    pub fn can_undo(&self) -> bool {
        self.has_human_stone() || matches!(self.game.outcome(), Some(Outcome::Resigned(_)))
    }

    pub fn can_redo(&self) -> bool {
        !self.is_ai_turn() && self.game.redo_move().is_some()
    }

    pub fn can_resign(&self) -> bool {
        self.game.outcome().is_none() && !self.game.moves().is_empty()
    }

    /// The colour that `Action::Resign` gives up for.
    pub fn resigner(&self) -> Color {
        if self.setup.mode == Mode::Ai { self.setup.side } else { self.game.to_move() }
    }

    pub(super) fn place(&mut self, point: Point) -> bool {
        self.can_place(point) && self.put(point)
    }

    pub(super) fn undo(&mut self) {
        if self.can_undo() {
            self.job = None;
            self.game.undo();
            while self.is_ai_turn() && self.has_human_stone() {
                self.game.undo();
            }
            self.sheet.follow(&self.game);
        }
    }

    pub(super) fn redo(&mut self) -> bool {
        let redone = self.can_redo() && self.game.redo();
        if redone {
            if self.is_ai_turn() {
                self.game.redo();
            }
            self.sheet.follow(&self.game);
        }
        redone
    }

    pub(super) fn resign(&mut self) -> bool {
        let allowed = self.can_resign();
        if allowed {
            self.job = None;
            self.game.resign(self.resigner());
            self.sheet.follow(&self.game);
        }
        allowed
    }

    pub(super) fn take_over(&mut self) {
        self.setup.mode = Mode::HotSeat;
        self.job = None;
        self.sheet.follow(&self.game);
    }

    /// A job, if it is the AI's turn and none is running.
    pub(super) fn ask_ai(&mut self, id: JobId, now: Instant) -> Option<Job> {
        (self.is_ai_turn() && self.job.is_none()).then(|| {
            self.job = Some(id);
            Job { id, game: self.game.clone(), level: self.setup.level, seed: self.seed, not_before: now + AI_PAUSE }
        })
    }

    pub(super) fn take_reply(&mut self, job: JobId, point: Point) -> bool {
        self.job.take_if(|running| *running == job).is_some() && self.put(point)
    }

    /// Gives up on a job that failed. The next has another seed, so that it need not fail alike.
    pub(super) fn abandon(&mut self, job: JobId, seed: u64) -> bool {
        let current = self.job.take_if(|running| *running == job).is_some();
        if current {
            self.seed = seed;
        }
        current
    }

    pub(super) fn take_unsaved(&mut self, now: &ZonedDateTime) -> Option<Document> {
        self.sheet.take_unsaved(self.setup, now)
    }

    fn put(&mut self, point: Point) -> bool {
        self.game.play(point).inspect(|()| self.sheet.follow(&self.game)).is_ok()
    }

    fn has_human_stone(&self) -> bool {
        self.game.moves().iter().filter_map(|&point| self.game.stone(point)).any(|color| !self.is_ai(color))
    }
}
