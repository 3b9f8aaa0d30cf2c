//! Runs a [`Storage`] on a thread of its own, so that the window never waits for a disk.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use super::library::{self, Listing};
use super::{Storage, WindowGeometry};
use crate::model::{Document, FileError, StoreEvent, StoreRequest};
use crate::task::{self, TaskHandle, Update};

/// The window's geometry is written once no message has come for this long, so that dragging an
/// edge does not write a file for every pixel.
const WINDOW_SAVE_DELAY: Duration = Duration::from_millis(400);

/// The window's end of the store's thread.
pub struct StoreWorker {
    messages: Sender<WorkerMessage>,
    task: TaskHandle,
    /// Receives the result of the last write when the thread ends.
    outcome: Receiver<Update<Result<(), CloseError>>>,
}

/// The last write has failed.
#[derive(Debug)]
pub struct CloseError {
    pub cause: FileError,
    pub unsaved_games: Option<Document>,
}

enum WorkerMessage {
    Request(StoreRequest),
    SaveWindow(WindowGeometry),
    /// Listings are numbered, since a later one may finish first.
    Listed {
        number: u64,
        listing: Listing,
    },
    Close,
}

/// The state of the store's thread.
struct WorkerThread {
    storage: Storage,
    messages: Receiver<WorkerMessage>,
    /// The threads that list the library send their results through clones of this.
    listing_sender: Sender<WorkerMessage>,
    /// The number of the only listing that is still wanted.
    latest_listing: u64,
    /// The geometry that waits for [`WINDOW_SAVE_DELAY`].
    unsaved_window: Option<WindowGeometry>,
    is_closing: bool,
}

impl StoreWorker {
    /// `send_event` is called on the store's thread.
    pub fn start(
        storage: Storage,
        send_event: impl Fn(StoreEvent) + Send + 'static,
    ) -> io::Result<StoreWorker> {
        let (sender, receiver) = mpsc::channel();
        let thread = WorkerThread {
            storage,
            messages: receiver,
            listing_sender: sender.clone(),
            latest_listing: 0,
            unsaved_window: None,
            is_closing: false,
        };

        let (outcome_sender, outcome) = mpsc::channel();
        let task = task::try_spawn(
            "store",
            move |update| send(&outcome_sender, update),
            move |reporter| reporter.report(thread.run(send_event)),
        )?;

        Ok(StoreWorker {
            messages: sender,
            task,
            outcome,
        })
    }

    /// Returns at once. The request arrives in [`WorkerThread::handle_message`].
    pub fn request(&self, request: StoreRequest) {
        send(&self.messages, WorkerMessage::Request(request));
    }

    /// Saves the window's geometry, once it has stopped changing.
    pub fn save_window_geometry(&self, geometry: WindowGeometry) {
        send(&self.messages, WorkerMessage::SaveWindow(geometry));
    }

    /// Waits until all that was requested is written, or has failed to be.
    ///
    /// # Panics
    ///
    /// If the store's thread panicked, since nothing is known to be saved then.
    pub fn close(self) -> Result<(), CloseError> {
        send(&self.messages, WorkerMessage::Close);
        self.task.join();

        match self.outcome.try_recv() {
            Ok(Update::Item(result)) => result,
            _ => panic!("the store's thread panicked, so changes may not be saved"),
        }
    }
}

impl WorkerThread {
    /// Runs until it is told to close, and returns the result of the last write.
    fn run(mut self, send_event: impl Fn(StoreEvent)) -> Result<(), CloseError> {
        loop {
            match self.wait_for_message() {
                Some(message) => self.handle_message(message),
                None => self.save_window(),
            }

            // Of several saves of one file that have piled up, only the last is written.
            while let Ok(message) = self.messages.try_recv() {
                self.handle_message(message);
            }
            if self.is_closing {
                self.save_window();
            }

            let result = self.storage.flush();
            for event in self.storage.take_events() {
                send_event(event);
            }

            if self.is_closing {
                return result.map_err(|cause| CloseError {
                    cause,
                    unsaved_games: self.storage.unsaved_games(),
                });
            }
        }
    }

    /// Returns `None` when it is time to save the window's geometry. The channel never closes, as
    /// this thread holds a sender itself.
    fn wait_for_message(&self) -> Option<WorkerMessage> {
        if self.unsaved_window.is_some() {
            self.messages.recv_timeout(WINDOW_SAVE_DELAY).ok()
        } else {
            self.messages.recv().ok()
        }
    }

    fn handle_message(&mut self, message: WorkerMessage) {
        match message {
            WorkerMessage::Request(request) => {
                let wants_listing = matches!(request, StoreRequest::ListGames);
                self.storage.handle_request(request);

                if wants_listing {
                    self.start_listing();
                }
            }
            WorkerMessage::SaveWindow(geometry) => self.unsaved_window = Some(geometry),
            WorkerMessage::Listed { number, listing } => {
                if number == self.latest_listing {
                    self.storage.receive_listing(listing);
                    self.storage.folders.remove_drafts();
                }
            }
            WorkerMessage::Close => self.is_closing = true,
        }
    }

    fn save_window(&mut self) {
        if let Some(geometry) = self.unsaved_window.take() {
            self.storage.save_window(geometry);
        }
    }

    /// Lists the library on another thread, so that neither saving nor closing waits for it.
    fn start_listing(&mut self) {
        self.latest_listing += 1;

        let number = self.latest_listing;
        let sender = self.listing_sender.clone();
        let send_listing = move |update| match update {
            Update::Item(listing) => send(&sender, WorkerMessage::Listed { number, listing }),
            Update::Failed => log::error!("listing the library failed"),
            Update::Finished => {}
        };

        let folder = self.storage.folders.games();
        let started = task::try_spawn("library", send_listing, move |reporter| {
            reporter.report(library::list(&folder));
        });

        match started {
            Ok(task) => task.detach(),
            Err(error) => {
                let error = FileError::at(&self.storage.folders.games())(error);
                self.storage.receive_listing(Err(error));
            }
        }
    }
}

/// Sending fails only if the store has closed or panicked, and `StoreWorker::close` reports a
/// panic.
fn send<T>(sender: &Sender<T>, message: T) {
    if sender.send(message).is_err() {
        log::debug!("a message was dropped, because the store has stopped");
    }
}
