//! Sends each action to the part of the app that it is for, and keeps the tabs and the dialogs.

use std::mem::discriminant;

use rand::prelude::*;

use super::{Action, Advice, App, CoachAction, Dialog, Effect, Play, Tab, Toast};
use crate::game::Decision;
use crate::model::{GameSetup, Settings, StoreRequest};

impl App {
    pub(super) fn apply(&mut self, action: Action) {
        let setup = self.play.setup();
        if !matches!(
            action,
            Action::Open(_) | Action::Close | Action::Configure(_) | Action::AiMoved(..)
        ) {
            self.close_menus();
        }
        match (action, self.tab) {
            (Action::Begin, _) => self.effects.push(Effect::Store(StoreRequest::LoadProgress)),
            (Action::Place(point), _) if self.exercise().is_some() => self.place_in_drill(point),
            (Action::Undo, _) if let Some(drill) = self.drill_mut() => drill.again(),
            (Action::Hint, _) if let Some(drill) = self.drill_mut() => {
                drill.hint();
                self.score_drill();
            }
            (Action::Hint, Tab::Play) if self.play.awaits_player() => {
                (self.advice, self.notice) = (Some(Advice::Sought), None)
            }
            (Action::Hint, Tab::Review) => self.use_coach(CoachAction::Analyse),
            (Action::Coach(coaching), _) => self.use_coach(coaching),
            (Action::Train(train), _) => self.train(train),
            (Action::Show(tab), _) => self.show(tab),
            (Action::Place(point), Tab::Play) => self.decide(Decision::Point(point)),
            (Action::Decide(decision), Tab::Play) => self.decide(decision),
            (Action::Pause, Tab::Play) if self.play.can_pause() => {
                self.notice = None;
                self.play.toggle_pause();
            }
            (Action::OfferDraw, Tab::Play) => self.offer_draw(),
            (Action::AcceptDraw, _) if self.dialog() == Some(Dialog::Draw) => {
                self.sound_if(Play::agree_to_draw, false)
            }
            (Action::Place(point), Tab::Review) => self.place_in_review(point),
            (Action::Undo, Tab::Play) => self.play.undo(),
            (Action::Undo, Tab::Review) => self.undo_edit(),
            (Action::Undo, Tab::Library) => self.restore(),
            (Action::Redo, Tab::Play) => self.sound_if(Play::redo, true),
            (Action::Resign, _) => self.sound_if(Play::resign, false),
            (Action::AiMoved(job, plan), _) => self.take_reply(job, plan),
            (Action::AiFailed(job), _) => {
                if self.play.abandon(job, self.seeds.random()) {
                    self.open(Dialog::AiFailed);
                }
            }
            (Action::TakeOver, _) => self.play.take_over(),
            (Action::Restart, _) => self.apply(Action::Start(setup.suited())),
            (Action::SwitchMode, _) => self.apply(Action::Start(
                GameSetup {
                    mode: setup.mode.other(),
                    ..setup
                }
                .suited(),
            )),
            (Action::Start(setup), _) => {
                self.start(setup);
                self.show(Tab::Play);
            }
            (Action::PlayOn(setup), _) => {
                self.play_on(setup);
                self.show(Tab::Play);
            }
            (Action::LookBack(moves), _) => {
                let path = self.play.sheet.record().path(self.play.sheet.live());
                self.review_game_in_play(path[moves.min(path.len() - 1)]);
                self.show(Tab::Review);
            }
            (Action::Browse(browse), _) => self.browse(browse),
            (Action::Arrange(arrange), _) => self.arrange(arrange),
            (Action::Shelf(shelf), _) => self.use_shelf(shelf),
            (Action::OpenFile, _) => self.effects.push(Effect::OpenFile),
            (Action::Paste, _) => self.effects.push(Effect::Paste),
            (Action::Export(wanted), _) => self.export(wanted),
            (Action::Open(dialog), _) => self.open(dialog),
            (Action::Close, _) => drop(self.dialogs.pop()),
            (Action::Dismiss, _) => {
                let was_reading = matches!(self.messages.dismiss(), Some(Toast::Reading(_)));
                self.effects
                    .extend(was_reading.then_some(Effect::StopReading));
            }
            (Action::Configure(settings), _) => self.configure(settings),
            (Action::ToggleFullscreen, _) => self.effects.push(Effect::ToggleFullscreen),
            (Action::Quit, _) => self.effects.push(Effect::Quit),
            (
                Action::Place(_) | Action::Decide(_) | Action::Undo | Action::Redo | Action::Hint,
                _,
            ) => {}
            (Action::Pause | Action::OfferDraw | Action::AcceptDraw, _) => {}
        }
    }

    pub(super) fn show(&mut self, tab: Tab) {
        self.tab = tab;
        self.dialogs.retain(|dialog| *dialog == Dialog::AiFailed);
        match tab {
            Tab::Library => self.effects.push(Effect::Store(StoreRequest::ListGames)),
            Tab::Puzzles => self.begin_training(),
            _ => {}
        }
    }

    fn configure(&mut self, after: Settings) {
        let before = std::mem::replace(&mut self.settings, after);
        // A click at the new volume lets the player judge it.
        if after.loudness() != before.loudness() && self.dialog() == Some(Dialog::Settings) {
            self.click();
        }
        self.effects
            .push(Effect::Store(StoreRequest::SaveSettings { before, after }));
    }

    /// No dialog is open twice.
    pub(super) fn open(&mut self, dialog: Dialog) {
        self.close_menus();
        // The dialog below shows the same choices once this one is closed.
        if let (Dialog::GameRules(chosen), Some(Dialog::NewGame(draft))) = (
            dialog,
            self.dialogs
                .iter_mut()
                .find(|it| matches!(it, Dialog::NewGame(_))),
        ) {
            *draft = chosen;
        }
        self.dialogs
            .retain(|open| discriminant(open) != discriminant(&dialog));
        self.dialogs.push(dialog);
    }

    /// A menu gives way to whatever is chosen from it.
    fn close_menus(&mut self) {
        self.dialogs
            .retain(|dialog| !matches!(dialog, Dialog::Menu | Dialog::Files | Dialog::Coach));
    }
}
