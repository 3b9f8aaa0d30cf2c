//! Exports what the current tab shows.

use super::App;
use crate::app::context::Output;
use crate::app::export::ExportSource;
use crate::app::{Dialog, Handout, HandoutAction, HandoutOptions, Tab};
use crate::model::{ExportFormat, LoadPurpose};

impl App {
    pub fn handout_options(&self) -> &HandoutOptions {
        &self.handout_options
    }

    pub fn handout(&self) -> Handout {
        self.handout_options.handout(self.diagram())
    }

    pub(super) fn export(&mut self, format: ExportFormat, out: &mut Output) {
        if self.tab() == Tab::Library {
            return self.library.load_selected(LoadPurpose::Export(format), out);
        }

        if let Some(source) = self.export_source(format) {
            source.export(format, &self.autosave.date, out);
        }
    }

    pub(super) fn update_handout(&mut self, action: HandoutAction, out: &mut Output) {
        match action {
            HandoutAction::CountFromOne(on) => self.handout_options.counts_from_one = on,
            HandoutAction::Crop(on) => self.handout_options.is_cropped = on,
            HandoutAction::Save => self.export_handout(ExportFormat::Picture, out),
            HandoutAction::Copy => self.export_handout(ExportFormat::CopyPicture, out),
        }
    }

    fn export_handout(&mut self, format: ExportFormat, out: &mut Output) {
        // The dialog would hide the toast that tells where the picture went.
        self.navigation.close(Dialog::Handout);

        if let Some(source) = self.export_source(format) {
            source.export_with(format, Some(self.handout()), &self.autosave.date, out);
        }
    }

    fn export_source(&self, format: ExportFormat) -> Option<ExportSource> {
        match self.tab() {
            Tab::Play => Some(self.play.export_source()),
            Tab::Review => Some(self.review.export_source(format, self.play.record())),
            Tab::Puzzles => self.puzzles.export_source(),
            Tab::Library => None,
        }
    }
}
