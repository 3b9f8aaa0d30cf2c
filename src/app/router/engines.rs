//! Adding, choosing and removing other engines, which concerns the forms and two tabs.

use super::App;
use crate::app::{Dialog, EngineRole, Engines};
use crate::model::{EngineFile, EngineId, Program};

impl App {
    pub fn engines(&self) -> &Engines {
        &self.engines
    }

    /// The program that has this role so far.
    pub fn program_as(&self, role: EngineRole) -> Option<Program> {
        let analyst = self.review.analysis().engine.as_ref();

        match role {
            EngineRole::Analyst => Some(analyst.map(|file| file.id).into()),
            EngineRole::First => Some(self.navigation.draft()?.stand_in),
            EngineRole::Opponent | EngineRole::Second => Some(self.navigation.draft()?.rival),
        }
    }

    /// Adds an engine to the player's list. If a dialog is asking for one, this is the answer.
    pub fn add_engine(&mut self, file: EngineFile) {
        let id = file.id;

        self.engines.add(file);
        self.play.name_engines(&self.engines);
        self.choose(Program::Engine(id));
    }

    pub(super) fn choose(&mut self, program: Program) {
        let Some(Dialog::Engines(role)) = self.dialog() else {
            return;
        };

        self.navigation.close_dialog();
        if role == EngineRole::Analyst {
            let file = program.engine().and_then(|id| self.engines.get(id));
            self.review.set_analyst(file.cloned());
        } else {
            self.navigation.cast(role, program);
        }
    }

    /// Wuzi's own AI takes any role that the engine was chosen for.
    pub(super) fn remove_engine(&mut self, id: EngineId) {
        self.engines.remove(id);

        let removed = Some(Program::Engine(id));
        for role in [EngineRole::First, EngineRole::Second] {
            if self.program_as(role) == removed {
                self.navigation.cast(role, Program::Wuzi);
            }
        }
        if self.program_as(EngineRole::Analyst) == removed {
            self.review.set_analyst(None);
        }
    }
}
