//! Writes what is queued, and keeps what cannot be written until it can be.

use std::mem;

use super::Storage;
use crate::model::FileError;
use crate::store::engines::EnginesFile;
use crate::store::progress::{self, ProgressFile};
use crate::store::session::SessionFile;
use crate::store::settings::SettingsFile;
use crate::store::toml_edits::TomlEdits;

impl Storage {
    /// Writes all that is queued. The app is told when this starts to fail, and when it works
    /// again.
    pub(in crate::store) fn flush(&mut self) -> Result<(), FileError> {
        if self.unsaved.is_empty() {
            return Ok(());
        }

        // One failure does not keep the other files from being written.
        let _lock = self.folders.lock();
        let games = self.write_games();
        let others = [
            self.write_session(),
            self.write_settings(),
            self.write_engines(),
            self.write_progress(),
        ];

        self.events
            .extend(self.failures.news_of_other_files(&others));
        self.events.extend(self.failures.news_of_games(&games));

        let result = others.into_iter().fold(games, Result::and);
        if let Err(error) = &result {
            log::warn!("cannot save to {:?}: {}", error.path, error.text);
        }
        result
    }

    /// Flushes, for a caller that goes on either way. `flush` has logged and reported any error.
    pub(super) fn try_flush(&mut self) {
        self.flush().ok();
    }

    fn write_games(&mut self) -> Result<(), FileError> {
        let mut result = Ok(());

        for (id, document) in mem::take(&mut self.unsaved.games) {
            if let Err(error) = self.library.save(&document) {
                self.unsaved.games.insert(id, document);
                result = Err(error);
            }
        }

        result
    }

    fn write_session(&mut self) -> Result<(), FileError> {
        let Some(session) = self.unsaved.session.clone() else {
            return Ok(());
        };

        // Until the game itself is written, the previous one is the better one to come back to.
        if self.unsaved.games.contains_key(&session.game) {
            return Ok(());
        }

        let file_name = |id| self.library.file_name(id).map(str::to_owned);
        let content = SessionFile {
            setup: session.setup,
            game: file_name(session.game),
            study: session
                .study
                .and_then(|place| Some((file_name(place.document)?, place))),
        };
        let edits = content.into_edits();

        let (file, _) = self.read_toml::<SessionFile>(&self.folders.session())?;
        file.update(&edits)?;

        self.unsaved.session = None;
        Ok(())
    }

    fn write_settings(&mut self) -> Result<(), FileError> {
        if self.unsaved.settings.is_empty() {
            return Ok(());
        }

        let (file, _) = self.read_toml::<SettingsFile>(&self.folders.settings())?;
        file.update(&self.unsaved.settings)?;

        self.unsaved.settings = TomlEdits::default();
        Ok(())
    }

    fn write_engines(&mut self) -> Result<(), FileError> {
        if self.unsaved.engines.is_empty() {
            return Ok(());
        }

        let (file, _) = self.read_toml::<EnginesFile>(&self.folders.engines())?;
        file.update(&self.unsaved.engines)?;

        self.unsaved.engines = TomlEdits::default();
        Ok(())
    }

    fn write_progress(&mut self) -> Result<(), FileError> {
        if self.unsaved.progress.is_empty() {
            return Ok(());
        }

        let (file, ProgressFile(mut progress)) = self.read_toml(&self.folders.progress())?;
        if !file.exists() {
            progress = self.last_progress.clone();
        }

        let mut edits = TomlEdits::default();
        for update in &self.unsaved.progress {
            edits.merge(progress::apply(update, &mut progress));
        }
        file.update(&edits)?;

        self.last_progress = progress;
        self.unsaved.progress.clear();
        Ok(())
    }
}
