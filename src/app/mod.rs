//! What the program is doing. It sees no pixel, does no I/O and reads no clock.

mod action;
mod notice;
mod play;
mod settings;
mod streak;
#[cfg(test)]
mod tests;

use std::mem::discriminant;
use std::time::Instant;

use rand::prelude::*;

pub use action::{Action, Dialog, Effect, Job, JobId, Sound};
pub use notice::Notice;
pub use play::{Mode, Play, Setup};
pub use settings::{Language, Settings, ThemeName};

use crate::ai::Level;
use crate::game::{Game, Point};
use streak::Streak;

pub struct App {
    play: Play,
    settings: Settings,
    /// The top one last.
    dialogs: Vec<Dialog>,
    notice: Option<Notice>,
    /// Of the games before this one.
    streak: Streak,
    seeds: SmallRng,
    revision: u64,
}

impl App {
    /// `game` must be of the setup's size and rule. Send `Action::Begin` to let the AI start, should it be its turn.
    pub fn new(setup: Setup, game: Game, settings: Settings, seed: u64) -> App {
        let mut seeds = SmallRng::seed_from_u64(seed);
        let notice = Notice::of_overline(&game);
        App {
            play: Play::new(setup, game, seeds.random()),
            notice,
            streak: Streak::default(),
            settings,
            dialogs: Vec::new(),
            seeds,
            revision: 0,
        }
    }

    pub fn play(&self) -> &Play {
        &self.play
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    pub fn dialog(&self) -> Option<Dialog> {
        self.dialogs.last().copied()
    }

    pub fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref()
    }

    /// Another level to try, when this game has ended and completes a run of wins or of losses.
    pub fn suggested_level(&self) -> Option<Level> {
        let has_ended = self.play.game().outcome().is_some() && self.play.setup().mode == Mode::Ai;
        self.streak.after(&self.play).suggestion().filter(|_| has_ended)
    }

    /// Changes whenever anything else may have.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn update(&mut self, action: Action, now: Instant) -> Vec<Effect> {
        self.revision += 1;
        let progress = |app: &App| (app.play.game().moves().len(), app.play.game().outcome());
        let (job_before, progress_before) = (self.play.job(), progress(self));
        let mut effects: Vec<Effect> = self.apply(action).into_iter().collect();
        if progress(self) != progress_before {
            self.notice = Notice::of_overline(self.play.game());
        }
        self.drop_stale_dialogs();
        if job_before.is_some() && self.play.job() != job_before {
            effects.push(Effect::StopThinking);
        }
        if !self.dialogs.contains(&Dialog::AiFailed) {
            effects.extend(self.play.ask_ai(JobId(self.revision), now).map(Effect::Think));
        }
        effects
    }

    fn apply(&mut self, action: Action) -> Option<Effect> {
        let setup = self.play.setup();
        match action {
            Action::Begin => {}
            Action::Place(point) => return self.place(point),
            Action::AiMoved(job, point) => return self.play.take_reply(job, point).then(|| self.sound(true)).flatten(),
            Action::Redo => return self.play.redo().then(|| self.sound(true)).flatten(),
            Action::Resign => return self.play.resign().then(|| self.sound(false)).flatten(),
            Action::Undo => self.play.undo(),
            Action::AiFailed(job) => {
                if self.play.abandon(job, self.seeds.random()) {
                    self.open(Dialog::AiFailed);
                }
            }
            Action::TakeOver => self.play.take_over(),
            Action::Restart => self.start(setup),
            Action::SwitchMode => self.start(Setup { mode: setup.mode.other(), ..setup }),
            Action::Start(setup) => self.start(setup),
            Action::Open(dialog) => self.open(dialog),
            Action::Close => drop(self.dialogs.pop()),
            Action::Configure(settings) => {
                let before = std::mem::replace(&mut self.settings, settings).loudness();
                // A click at the new volume lets the player judge it.
                let audible_change = settings.loudness() != before && self.dialog() == Some(Dialog::Settings);
                return audible_change.then(|| self.effect_of(Sound::Click)).flatten();
            }
            Action::ToggleFullscreen => return Some(Effect::ToggleFullscreen),
            Action::Quit => return Some(Effect::Quit),
        }
        None
    }

    fn place(&mut self, point: Point) -> Option<Effect> {
        if self.play.place(point) {
            return self.sound(true);
        }
        if !self.play.is_ai_turn() {
            self.notice = Notice::of_refusal(self.play.game(), point).or(self.notice.take());
        }
        None
    }

    fn start(&mut self, setup: Setup) {
        let Some(game) = Game::with_rule(setup.size, setup.rule) else { return };
        self.streak = self.streak.after(&self.play);
        self.play = Play::new(setup, game, self.seeds.random());
        self.dialogs.clear();
    }

    /// The menu gives way to what it opens, and no dialog is open twice.
    fn open(&mut self, dialog: Dialog) {
        self.dialogs.retain(|open| *open != Dialog::Menu && discriminant(open) != discriminant(&dialog));
        self.dialogs.push(dialog);
    }

    fn drop_stale_dialogs(&mut self) {
        self.dialogs.retain(|dialog| match dialog {
            Dialog::Resign => self.play.game().outcome().is_none(),
            Dialog::AiFailed => self.play.is_ai_turn(),
            _ => true,
        });
    }

    /// The sound of the position just reached, by a stone or otherwise.
    fn sound(&self, by_stone: bool) -> Option<Effect> {
        self.effect_of(match self.play.game().outcome() {
            None => Sound::Click,
            Some(outcome) => {
                Sound::Ending { by_stone, happy: outcome.winner().is_some_and(|color| !self.play.is_ai(color)) }
            }
        })
    }

    fn effect_of(&self, sound: Sound) -> Option<Effect> {
        let loudness = self.settings.loudness();
        (loudness > 0).then_some(Effect::Sound { sound, loudness })
    }
}
