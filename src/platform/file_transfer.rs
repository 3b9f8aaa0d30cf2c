//! Imports and exports records through files and the clipboard. A disk, a dialog or another
//! program can be slow, so each transfer has a thread of its own.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use super::clipboard::Clipboard;
use super::file_picker::{self, Destination, FilePicker};
use super::import::Import;
use super::studio::PictureOrder;
use super::user_event::{EventSender, UserEvent};
use crate::app::{Event, ExportRequest, Figure, ImportPurpose, Toast};
use crate::model::{EngineFile, ExportFormat, FileError, Language, SourceFile};
use crate::record::{self, ExportError, ExportLoss, Format};
use crate::store::files;
use crate::task::{self, Reporter, TaskHandle, Update};
use crate::ui::Input;

pub struct FileTransfer {
    pub clipboard: Clipboard,
    sender: EventSender,
    /// The latest import. A newer one cancels it.
    import: Option<TaskHandle>,
    /// Held while a dialog is open, so that a second key press opens no other.
    dialog_lock: Arc<Mutex<()>>,
    /// Held while a file is written, so that quitting can wait for it.
    write_lock: Arc<Mutex<()>>,
}

/// A file's bytes, and what its format could not hold.
type Encoded = (Vec<u8>, Vec<ExportLoss>);

impl FileTransfer {
    pub fn new(sender: EventSender) -> FileTransfer {
        FileTransfer {
            clipboard: Clipboard::default(),
            sender,
            import: None,
            dialog_lock: Arc::default(),
            write_lock: Arc::default(),
        }
    }

    pub fn open(&mut self, source: SourceFile) {
        self.import_file(source, ImportPurpose::Open);
    }

    pub fn import_file(&mut self, source: SourceFile, purpose: ImportPurpose) {
        self.start_import(move |reporter| Import { purpose, reporter }.file(source));
    }

    /// The path that `dialog` returns comes back as `UserEvent::FilePicked`.
    pub fn pick_to_import(
        &self,
        dialog: impl FnOnce() -> Option<PathBuf> + Send + 'static,
        purpose: ImportPurpose,
    ) {
        self.pick(dialog, Toast::NoOpenDialog, move |path| {
            UserEvent::FilePicked(path, purpose)
        });
    }

    pub fn pick_engine(&self, picker: FilePicker) {
        self.pick(
            || picker.pick_file(),
            Toast::NoEngineDialog,
            |path| {
                UserEvent::App(match EngineFile::new(&path) {
                    Some(file) => Event::EnginePicked(file),
                    None => {
                        let error = FileError::at(&path)(io::ErrorKind::InvalidFilename.into());
                        Event::Toast(Toast::CannotOpen(error))
                    }
                })
            },
        );
    }

    fn pick(
        &self,
        dialog: impl FnOnce() -> Option<PathBuf> + Send + 'static,
        if_unavailable: Toast,
        to_event: impl FnOnce(PathBuf) -> UserEvent + Send + 'static,
    ) {
        let dialog_lock = Arc::clone(&self.dialog_lock);

        self.run_to_end(move |reporter| {
            let Ok(_dialog) = dialog_lock.try_lock() else {
                return;
            };

            if !file_picker::is_available() {
                toast(reporter, if_unavailable);
            } else if let Some(path) = show_dialog(reporter, dialog) {
                reporter.report(to_event(path));
            }
        });
    }

    pub fn paste(&mut self, purpose: ImportPurpose) {
        let clipboard = self.clipboard.clone();

        self.start_import(move |reporter| Import { purpose, reporter }.clipboard(&clipboard));
    }

    pub fn cancel_import(&mut self) {
        self.import = None;
    }

    pub fn copy(&self, text: String, losses: Vec<ExportLoss>) {
        let clipboard = self.clipboard.clone();

        self.run_to_end(move |reporter| {
            if clipboard.set(text) {
                toast(reporter, Toast::Copied(losses));
            } else {
                toast(reporter, Toast::NoClipboard);
            }
        });
    }

    /// Copies a field's selection, which needs no toast unless it fails.
    pub fn copy_text(&self, text: String) {
        let clipboard = self.clipboard.clone();

        self.run_to_end(move |reporter| {
            if !clipboard.set(text) {
                toast(reporter, Toast::NoClipboard);
            }
        });
    }

    /// The clipboard's text comes back as input for the focused field.
    pub fn paste_text(&self) {
        let clipboard = self.clipboard.clone();

        self.run_to_end(move |reporter| match clipboard.get() {
            None => toast(reporter, Toast::NoClipboard),
            Some(text) if text.is_empty() => toast(reporter, Toast::NothingToPaste),
            Some(text) => reporter.report(UserEvent::Input(Input::Text(text))),
        });
    }

    pub fn copy_picture(&self, figure: Figure, order: PictureOrder) {
        let clipboard = self.clipboard.clone();

        self.run_to_end(move |reporter| {
            let copied = order
                .draw(&figure)
                .and_then(|picture| clipboard.set_picture(picture));
            match copied {
                Ok(()) => toast(reporter, Toast::PictureCopied),
                Err(error) => {
                    log::warn!("cannot copy a picture: {error}");
                    toast(reporter, Toast::CannotCopyPicture);
                }
            }
        });
    }

    pub fn save_as(&self, picker: FilePicker, request: ExportRequest, order: PictureOrder) {
        let dialog_lock = Arc::clone(&self.dialog_lock);
        let write_lock = Arc::clone(&self.write_lock);

        self.run_to_end(move |reporter| {
            let destination = match dialog_lock.try_lock() {
                Ok(_dialog) => show_dialog(reporter, || {
                    picker.pick_destination(&request.name, request.format)
                }),
                Err(_) => None,
            };
            let Some(destination) = destination else {
                return;
            };

            let _writing = write_lock.lock();
            toast(reporter, save(&request, &order, destination));
        });
    }

    /// Waits for any file that is being written.
    pub fn close(&mut self) {
        self.cancel_import();
        self.clipboard.close();

        #[cfg(target_os = "linux")]
        if self.dialog_lock.try_lock().is_err() {
            file_picker::close_zenity();
        }

        let _finished_writing = self.write_lock.lock();
    }

    fn start_import(&mut self, work: impl FnOnce(&Reporter<UserEvent>) + Send + 'static) {
        self.cancel_import();
        self.import = self.spawn(work);
    }

    fn run_to_end(&self, work: impl FnOnce(&Reporter<UserEvent>) + Send + 'static) {
        if let Some(handle) = self.spawn(work) {
            handle.detach();
        }
    }

    fn spawn(
        &self,
        work: impl FnOnce(&Reporter<UserEvent>) + Send + 'static,
    ) -> Option<TaskHandle> {
        let sender = self.sender.clone();
        let send = move |update| {
            if let Update::Item(event) = update {
                sender.send(event);
            }
        };

        match task::try_spawn("file transfer", send, work) {
            Ok(handle) => Some(handle),
            Err(error) => {
                self.sender
                    .toast(Toast::CannotOpen(FileError::at(Path::new(""))(error)));
                None
            }
        }
    }
}

pub(super) fn toast(reporter: &Reporter<UserEvent>, toast: Toast) {
    reporter.report(UserEvent::App(Event::Toast(toast)));
}

/// Lets the app know for how long a dialog hides the board.
fn show_dialog<T>(reporter: &Reporter<UserEvent>, dialog: impl FnOnce() -> T) -> T {
    reporter.report(UserEvent::App(Event::FileDialog { is_open: true }));
    let answer = dialog();
    reporter.report(UserEvent::App(Event::FileDialog { is_open: false }));

    answer
}

/// Writes the destination's format, and returns what to tell the user.
fn save(request: &ExportRequest, order: &PictureOrder, destination: Destination) -> Toast {
    let without_losses = |bytes| (bytes, Vec::new());

    let encoded = match destination.format {
        ExportFormat::Picture => {
            let png = order
                .draw(&request.figure())
                .and_then(|picture| picture.to_png());
            png.map(without_losses)
        }
        ExportFormat::Animation if request.is_too_long_to_animate() => {
            return Toast::TooLongToAnimate;
        }
        ExportFormat::Animation => order.animate(request).map(without_losses),
        format => match encode_record(request, format, order.settings.language) {
            Ok(encoded) => Ok(encoded),
            Err(error) => return Toast::CannotExport(error),
        },
    };

    write(destination, encoded)
}

/// SGF holds every game of the document, and the other formats only the one on the board.
fn encode_record(
    request: &ExportRequest,
    format: ExportFormat,
    language: Language,
) -> Result<Encoded, ExportError> {
    let shown_game = &request.games[request.shown..=request.shown];
    let (games, format) = match format {
        ExportFormat::Psq => (shown_game, Format::Psq),
        ExportFormat::Lib => (shown_game, Format::Lib),
        _ => (&request.games[..], Format::Sgf),
    };

    let (bytes, mut losses) = record::write(games, format, language.code_page())?;
    if games.len() < request.games.len() {
        losses.push(ExportLoss::OtherGames);
    }
    Ok((bytes, losses))
}

/// Writes the file, and returns what to tell the user.
fn write(destination: Destination, encoded: io::Result<Encoded>) -> Toast {
    let Destination {
        path, had_dialog, ..
    } = destination;

    let (bytes, losses) = match encoded {
        Ok(encoded) => encoded,
        Err(error) => return Toast::CannotWrite(FileError::at(&path)(error)),
    };
    match files::write_creating_folder(&path, &bytes) {
        Ok(()) => Toast::Exported {
            path,
            losses,
            had_dialog,
        },
        Err(error) => Toast::CannotWrite(error),
    }
}
