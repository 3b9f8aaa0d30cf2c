//! The game in progress: who plays which colour, and whose turn it is.

use std::time::{Duration, Instant};

use super::{Job, JobId};
use crate::ai::Level;
use crate::game::{Color, Game, Outcome, Point, Rule, Size};

/// An instant answer is hard to follow, and feels rude.
const AI_PAUSE: Duration = Duration::from_millis(320);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Ai,
    HotSeat,
}

impl Mode {
    pub fn other(self) -> Mode {
        match self {
            Mode::Ai => Mode::HotSeat,
            Mode::HotSeat => Mode::Ai,
        }
    }
}

/// `side` and `level` are kept in hot-seat too, for the switch back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub mode: Mode,
    /// The player's colour against the AI.
    pub side: Color,
    pub level: Level,
    pub size: Size,
    pub rule: Rule,
}

impl Setup {
    /// On the usual board, if the rule does not suit this one.
    pub fn with_rule(self, rule: Rule) -> Setup {
        Setup { rule, size: if rule.suits(self.size) { self.size } else { Size::default() }, ..self }
    }
}

impl Default for Setup {
    fn default() -> Setup {
        Setup {
            mode: Mode::Ai,
            side: Color::Black,
            level: Level::default(),
            size: Size::default(),
            rule: Rule::default(),
        }
    }
}

pub struct Play {
    setup: Setup,
    game: Game,
    seed: u64,
    /// The only job whose answer counts.
    job: Option<JobId>,
}

impl Play {
    pub(super) fn new(setup: Setup, game: Game, seed: u64) -> Play {
        Play { setup, game, seed, job: None }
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
        self.can_place(point) && self.game.play(point).is_ok()
    }

    pub(super) fn undo(&mut self) {
        if self.can_undo() {
            self.job = None;
            self.game.undo();
            while self.is_ai_turn() && self.has_human_stone() {
                self.game.undo();
            }
        }
    }

    pub(super) fn redo(&mut self) -> bool {
        let redone = self.can_redo() && self.game.redo();
        if redone && self.is_ai_turn() {
            self.game.redo();
        }
        redone
    }

    pub(super) fn resign(&mut self) -> bool {
        let allowed = self.can_resign();
        if allowed {
            self.job = None;
            self.game.resign(self.resigner());
        }
        allowed
    }

    pub(super) fn take_over(&mut self) {
        self.setup.mode = Mode::HotSeat;
        self.job = None;
    }

    /// A job, if it is the AI's turn and none is running.
    pub(super) fn ask_ai(&mut self, id: JobId, now: Instant) -> Option<Job> {
        (self.is_ai_turn() && self.job.is_none()).then(|| {
            self.job = Some(id);
            Job { id, game: self.game.clone(), level: self.setup.level, seed: self.seed, not_before: now + AI_PAUSE }
        })
    }

    pub(super) fn take_reply(&mut self, job: JobId, point: Point) -> bool {
        self.job.take_if(|running| *running == job).is_some() && self.game.play(point).is_ok()
    }

    /// Gives up on a job that failed. The next has another seed, so that it need not fail alike.
    pub(super) fn abandon(&mut self, job: JobId, seed: u64) -> bool {
        let current = self.job.take_if(|running| *running == job).is_some();
        if current {
            self.seed = seed;
        }
        current
    }

    fn has_human_stone(&self) -> bool {
        self.game.position().stones().any(|(_, color)| !self.is_ai(color))
    }
}
