//! Reads a record from a file, a folder or the clipboard, on an import's own thread.

use std::time::{Duration, Instant};

use super::clipboard::{self, Clipboard};
use super::file_transfer::toast;
use super::user_event::UserEvent;
use crate::app::{Event, ImportPurpose, Toast};
use crate::model::{FileError, SourceFile};
use crate::record::{self, ParsedFile, ReadOptions, RecordError};
use crate::store::{collection, files};
use crate::task::Reporter;

/// Progress is reported no more often than this, so a quick import shows none.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(80);

pub struct Import<'a> {
    pub purpose: ImportPurpose,
    pub reporter: &'a Reporter<UserEvent>,
}

impl Import<'_> {
    pub fn clipboard(&self, clipboard: &Clipboard) {
        if let Some(path) = clipboard.get_file() {
            return self.file(SourceFile::new(path));
        }

        match clipboard.get() {
            None => toast(self.reporter, Toast::NoClipboard),
            Some(text) if text.trim().is_empty() => toast(self.reporter, Toast::NothingToPaste),
            Some(text) => match clipboard::named_path(&text) {
                Some(path) => self.file(SourceFile::new(path)),
                None => self.text(&text),
            },
        }
    }

    pub fn file(&self, source: SourceFile) {
        let progress = &mut self.progress();
        let read = if source.path.is_dir() {
            collection::read_folder(&source.path, source.options, progress)
        } else {
            files::read(&source.path)
                .map(|bytes| record::read_with_progress(&bytes, source.options, progress))
        };

        match read {
            Ok(parsed) => self.finish(Some(with_real_path(source)), parsed),
            Err(error) => {
                let error = FileError::at(&source.path)(error);
                toast(self.reporter, Toast::CannotOpen(error));
            }
        }
    }

    /// Pasted text has been decoded already, whatever encoding an SGF label in it names.
    fn text(&self, text: &str) {
        let options = ReadOptions {
            encoding: Some(encoding_rs::UTF_8),
            ..ReadOptions::default()
        };

        let parsed = record::read_with_progress(text.as_bytes(), options, &mut self.progress());
        self.finish(None, parsed);
    }

    /// Cancelling ends the reading with an error, which a cancelled task does not report.
    fn progress(&self) -> impl FnMut(f32) -> bool {
        let mut last_report = Instant::now();

        move |share| {
            if last_report.elapsed() > PROGRESS_INTERVAL {
                last_report = Instant::now();
                let percent = (100.0 * share) as u8;
                toast(self.reporter, Toast::Loading { percent });
            }
            !self.reporter.is_cancelled()
        }
    }

    fn finish(&self, source: Option<SourceFile>, parsed: Result<ParsedFile, RecordError>) {
        let event = match (parsed, self.purpose) {
            (Ok(parsed), ImportPurpose::Open) => Event::Imported { source, parsed },
            (Ok(parsed), ImportPurpose::Merge) => Event::ReadForMerging(parsed),
            (Err(error), _) => {
                let file_name = source.as_ref().map(SourceFile::name);
                Event::Toast(Toast::ParseFailed { file_name, error })
            }
        };

        self.reporter.report(UserEvent::App(event));
    }
}

/// A study knows its file by the path, so that must be the same however the file was reached.
fn with_real_path(mut source: SourceFile) -> SourceFile {
    if !source.is_standard_input()
        && let Ok(path) = source.path.canonicalize()
    {
        source.path = path;
    }

    source
}
