//! The list of other engines, and what one can be chosen for.

use super::context::Output;
use crate::model::{EngineFile, EngineId, GameSetup, Mode, Program, StoreRequest};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EngineRole {
    /// The player's opponent in a new game.
    Opponent,
    /// The first seat of a new game that is watched.
    First,
    Second,
    Analyst,
}

#[derive(Default)]
pub struct Engines {
    /// They are sorted by name.
    files: Vec<EngineFile>,
    unsaved: Vec<StoreRequest>,
}

impl EngineRole {
    /// The setup with this program in the role.
    pub(super) fn cast(self, program: Program, mut setup: GameSetup) -> GameSetup {
        match self {
            EngineRole::Opponent => {
                setup.mode = Mode::Ai;
                setup.rival = program;
            }
            EngineRole::First => setup.stand_in = program,
            EngineRole::Second => setup.rival = program,
            EngineRole::Analyst => {}
        }

        setup
    }
}

impl Engines {
    pub fn all(&self) -> &[EngineFile] {
        &self.files
    }

    pub fn get(&self, id: EngineId) -> Option<&EngineFile> {
        self.files.iter().find(|file| file.id == id)
    }

    pub(super) fn add(&mut self, file: EngineFile) {
        self.unsaved.push(StoreRequest::AddEngine(file.clone()));
        self.add_stored(file);
    }

    pub(super) fn add_stored(&mut self, file: EngineFile) {
        self.files.retain(|other| other.id != file.id);
        self.files.push(file);
        self.files.sort_by_key(|file| file.name().to_lowercase());
    }

    pub(super) fn remove(&mut self, id: EngineId) {
        self.files.retain(|file| file.id != id);
        self.unsaved.push(StoreRequest::RemoveEngine(id));
    }

    pub(super) fn save(&mut self, out: &mut Output) {
        for request in self.unsaved.drain(..) {
            out.store(request);
        }
    }
}
