//! The thread that the clerk works on, so that the window never waits for a disk.

use std::io;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::library::{self, Listing};
use super::{Storage, WindowGeometry};
use crate::model::{FileError, StoreEvent, StoreRequest};

/// A window's size is written once its edge has rested this long.
const RESIZE_REST: Duration = Duration::from_millis(400);

pub struct StoreWorker {
    orders: Sender<WorkerMessage>,
    thread: JoinHandle<Result<(), FileError>>,
}

enum WorkerMessage {
    Chore(StoreRequest),
    Window(WindowGeometry),
    /// With the number of the request, since a later listing may finish first.
    Listed(u64, Result<Listing, FileError>),
    Close,
}

impl StoreWorker {
    pub fn start(
        clerk: Storage,
        tell: impl Fn(StoreEvent) + Send + 'static,
    ) -> io::Result<StoreWorker> {
        let (orders, inbox) = mpsc::channel();
        let own = orders.clone();
        let thread = thread::Builder::new()
            .name("store".to_owned())
            .spawn(move || work(clerk, &inbox, &own, tell))?;
        Ok(StoreWorker { orders, thread })
    }

    pub fn order(&self, chore: StoreRequest) {
        self.orders.send(WorkerMessage::Chore(chore)).ok();
    }

    pub fn keep_window(&self, shape: WindowGeometry) {
        self.orders.send(WorkerMessage::Window(shape)).ok();
    }

    /// Waits until all that was ordered is written, or cannot be.
    pub fn close(self) -> Result<(), FileError> {
        self.orders.send(WorkerMessage::Close).ok();
        self.thread
            .join()
            .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}

fn work(
    mut clerk: Storage,
    inbox: &Receiver<WorkerMessage>,
    own: &Sender<WorkerMessage>,
    tell: impl Fn(StoreEvent),
) -> Result<(), FileError> {
    let (mut window, mut listings) = (None, 0);
    loop {
        let first = if window.is_some() {
            inbox.recv_timeout(RESIZE_REST)
        } else {
            inbox.recv().map_err(RecvTimeoutError::from)
        };
        let (mut is_closing, is_at_rest) = (false, first.is_err());
        // Of several saves that have piled up, only the last is written.
        for order in first.into_iter().chain(inbox.try_iter()) {
            match order {
                WorkerMessage::Chore(StoreRequest::ListGames) => {
                    clerk.handle_request(StoreRequest::ListGames);
                    listings += 1;
                    let (folder, own) = (clerk.folders.games(), own.clone());
                    let list = move || {
                        own.send(WorkerMessage::Listed(
                            listings,
                            library::list(&folder).map_err(FileError::at(&folder)),
                        ))
                    };
                    if let Err(error) = thread::Builder::new().spawn(list) {
                        clerk.receive_listing(Err(FileError::at(&clerk.folders.games())(error)));
                    }
                }
                WorkerMessage::Chore(chore) => clerk.handle_request(chore),
                WorkerMessage::Window(shape) => window = Some(shape),
                WorkerMessage::Listed(number, listing) if number == listings => {
                    clerk.receive_listing(listing);
                    clerk
                        .folders
                        .lock()
                        .inspect(|_| clerk.folders.remove_drafts());
                }
                WorkerMessage::Listed(..) => {}
                WorkerMessage::Close => is_closing = true,
            }
        }
        if let Some(shape) = window.take_if(|_| is_at_rest || is_closing) {
            clerk.save_window(shape);
        }
        let written = clerk.flush();
        clerk.take_events().into_iter().for_each(&tell);
        if is_closing {
            return written;
        }
    }
}
