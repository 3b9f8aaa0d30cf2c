//! What a tab may use during an update, and how it asks for anything outside itself.

use std::collections::VecDeque;

use rand::prelude::*;

use super::{Dialog, Effect, RuleNotice, Sound, Tab, Toast};
use crate::coach::Puzzle;
use crate::game::{Game, NodeId};
use crate::model::{DocumentId, GameSetup, LoadPurpose, Settings, StoreRequest};

/// Lent to a tab for one update.
pub struct Context<'a> {
    pub settings: &'a Settings,
    pub out: &'a mut Output,
    rng: &'a mut SmallRng,
}

/// All that one update has asked for so far.
#[derive(Default)]
pub struct Output {
    /// For the platform.
    pub effects: Vec<Effect>,
    pub toasts: Vec<Toast>,
    /// For `App`, which handles them in order once the tab has returned.
    pub requests: VecDeque<Request>,
}

/// What a tab asks `App` to do outside that tab.
pub enum Request {
    ShowTab(Tab),
    OpenDialog(Dialog),
    CloseDialog(Dialog),
    /// Shows a notice on the board, or clears it.
    SetNotice(Option<RuleNotice>),
    /// Shows the live game in the Review tab, at this node.
    ReviewLiveGame(NodeId),
    /// Makes this the live game, and shows it.
    PlayFrom(Box<Game>, GameSetup),
    AddPuzzle(Puzzle),
    LoadGame(DocumentId, LoadPurpose),
    /// Makes every tab let go of a deleted game, which it would otherwise save again.
    ReleaseGame(DocumentId),
}

impl<'a> Context<'a> {
    pub fn new(settings: &'a Settings, rng: &'a mut SmallRng, out: &'a mut Output) -> Context<'a> {
        Context { settings, out, rng }
    }

    /// A fresh seed for the AI.
    pub fn next_seed(&mut self) -> u64 {
        self.rng.random()
    }

    pub fn sound(&mut self, sound: Sound) {
        self.out.sound(sound, self.settings);
    }
}

impl Output {
    pub fn effect(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn store(&mut self, request: StoreRequest) {
        self.effect(Effect::Store(request));
    }

    /// Plays a sound, unless the settings ask for silence.
    pub fn sound(&mut self, sound: Sound, settings: &Settings) {
        let loudness = settings.loudness();
        if loudness > 0 {
            self.effect(Effect::Sound {
                sound,
                material: settings.material,
                loudness,
            });
        }
    }

    pub fn toast(&mut self, toast: Toast) {
        self.toasts.push(toast);
    }

    pub fn request(&mut self, request: Request) {
        self.requests.push_back(request);
    }
}
