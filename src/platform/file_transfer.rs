//! Carries records in and out, each on a thread of its own: files, the clipboard, and the dialogs that name them.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use winit::event_loop::EventLoopProxy;

use super::UserEvent;
use super::clipboard::Clipboard;
use super::file_picker::{self, Destination, FilePicker};
use crate::app::{Event, ExportRequest, Toast};
use crate::model::{ExportFormat, FileError};
use crate::record::{self, ExportLoss, Format, ReadOptions, RecordErrorKind};
use crate::store::files;

/// A reading that is over sooner shows no progress, and none is told more often.
const PROGRESS_PAUSE: Duration = Duration::from_millis(80);

#[derive(Clone)]
pub struct FileTransfer {
    pub clipboard: Clipboard,
    proxy: EventLoopProxy<UserEvent>,
    /// Of the latest reading.
    stop: Arc<AtomicBool>,
    /// Held while a dialog is open, so that a second key press opens no other.
    asking: Arc<Mutex<()>>,
    /// Held while a file is written, so that quitting can wait for it.
    writing: Arc<Mutex<()>>,
}

impl FileTransfer {
    pub fn new(proxy: EventLoopProxy<UserEvent>) -> FileTransfer {
        FileTransfer {
            clipboard: Clipboard::default(),
            proxy,
            stop: Arc::default(),
            asking: Arc::default(),
            writing: Arc::default(),
        }
    }

    pub fn open(&mut self, path: PathBuf, given: ReadOptions) {
        self.stop_reading();
        self.send(move |courier| courier.read_file(&path, given));
    }

    pub fn choose_and_open(&self, chooser: FilePicker) {
        self.send(move |courier| {
            let Ok(_asking) = courier.asking.try_lock() else {
                return;
            };
            if !file_picker::is_available() {
                return courier.tell(Toast::NoOpenDialog);
            }
            chooser
                .pick()
                .into_iter()
                .for_each(|path| courier.signal(UserEvent::Open(path)));
        });
    }

    /// A file manager copies a file as its path, which opens it.
    pub fn paste(&mut self) {
        self.stop_reading();
        self.send(|courier| match courier.clipboard.get() {
            None => courier.tell(Toast::NoClipboard),
            Some(text) if text.trim().is_empty() => courier.tell(Toast::NothingToPaste),
            Some(text) => match named_file(text.trim()) {
                Some(path) => courier.read_file(&path, ReadOptions::default()),
                None => courier.read(None, text.as_bytes(), ReadOptions::default()),
            },
        });
    }

    pub fn stop_reading(&mut self) {
        std::mem::take(&mut self.stop).store(true, Ordering::Relaxed);
    }

    pub fn copy(&self, text: String, losses: Vec<ExportLoss>) {
        self.send(|courier| {
            courier.tell(if courier.clipboard.set(text) {
                Toast::Copied(losses)
            } else {
                Toast::NoClipboard
            })
        });
    }

    pub fn save_as(&self, chooser: FilePicker, parcel: ExportRequest) {
        self.send(move |courier| {
            let chosen = courier
                .asking
                .try_lock()
                .ok()
                .and_then(|_asking| chooser.destination(&parcel.name, parcel.format));
            let Some(destination) = chosen else { return };
            let (games, format) = match destination.format {
                ExportFormat::Picture => {
                    return courier.signal(UserEvent::Draw(destination, Box::new(parcel.diagram)));
                }
                ExportFormat::Psq => (&parcel.games[parcel.shown..=parcel.shown], Format::Psq),
                _ => (&parcel.games[..], Format::Sgf),
            };
            courier.write(destination, || {
                let (text, mut losses) = record::write(games, format);
                losses.extend((games.len() < parcel.games.len()).then_some(ExportLoss::OtherGames));
                Ok((text.into_bytes(), losses))
            });
        });
    }

    pub fn save_picture(
        &self,
        destination: Destination,
        size: [u32; 2],
        pixels: io::Result<Vec<u8>>,
    ) {
        self.send(move |courier| {
            courier.write(destination, || {
                Ok((crate::render::encode_png(&pixels?, size)?, Vec::new()))
            })
        });
    }

    /// Waits for a file that is being written.
    pub fn close(&mut self) {
        self.stop_reading();
        self.clipboard.close();
        drop(self.writing.lock());
    }

    fn read_file(&self, path: &Path, given: ReadOptions) {
        match files::read(path) {
            Ok(bytes) => self.read(
                Some(
                    path.file_name()
                        .unwrap_or_default()
                        .to_string_lossy()
                        .into_owned(),
                ),
                &bytes,
                given,
            ),
            Err(error) => self.tell(Toast::CannotOpen(FileError::at(path)(error))),
        }
    }

    fn read(&self, name: Option<String>, bytes: &[u8], given: ReadOptions) {
        let (mut told, is_wanted) = (Instant::now(), || !self.stop.load(Ordering::Relaxed));
        let mut progress = |share: f32| {
            if told.elapsed() > PROGRESS_PAUSE && is_wanted() {
                told = Instant::now();
                self.tell(Toast::Loading {
                    percent: (100.0 * share) as u8,
                });
            }
            is_wanted()
        };
        match record::read_with_progress(bytes, given, &mut progress) {
            Ok(reading) if is_wanted() => self.signal(UserEvent::Event(Event::Imported {
                file_name: name,
                parsed: reading,
            })),
            Err(error) if error.kind != RecordErrorKind::Stopped => self.tell(Toast::ParseFailed {
                file_name: name,
                error,
            }),
            _ => {}
        }
    }

    fn write(
        &self,
        Destination {
            path, had_dialog, ..
        }: Destination,
        make: impl FnOnce() -> io::Result<(Vec<u8>, Vec<ExportLoss>)>,
    ) {
        let _writing = self.writing.lock();
        let written = make()
            .map_err(FileError::at(&path))
            .and_then(|(bytes, losses)| files::write_in_folder(&path, &bytes).map(|()| losses));
        self.tell(
            written.map_or_else(Toast::CannotWrite, |losses| Toast::Exported {
                path,
                losses,
                had_dialog,
            }),
        );
    }

    fn send(&self, errand: impl FnOnce(&FileTransfer) + Send + 'static) {
        let courier = self.clone();
        if let Err(error) = std::thread::Builder::new()
            .name("courier".to_owned())
            .spawn(move || errand(&courier))
        {
            self.tell(Toast::CannotOpen(FileError::at(Path::new(""))(error)));
        }
    }

    fn tell(&self, message: Toast) {
        self.signal(UserEvent::Event(Event::Toast(message)));
    }

    /// Sending fails only once the loop has ended.
    fn signal(&self, signal: UserEvent) {
        self.proxy.send_event(signal).ok();
    }
}

/// From an absolute path or a `file://` address.
fn named_file(text: &str) -> Option<PathBuf> {
    let path = match text.strip_prefix("file://") {
        Some(address) => percent_encoding::percent_decode_str(address)
            .decode_utf8()
            .ok()?
            .into_owned(),
        None => text.trim_matches('"').to_owned(),
    };
    Some(PathBuf::from(path)).filter(|path| path.is_absolute() && path.is_file())
}
