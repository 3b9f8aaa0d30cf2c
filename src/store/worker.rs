//! The thread that the clerk works on, so that the window never waits for a disk.

use std::io;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::games::{self, Listing};
use super::{Clerk, WindowShape};
use crate::app::{Chore, Event, Trouble};

/// A window's size is written once its edge has rested this long.
const RESIZE_REST: Duration = Duration::from_millis(400);

pub struct Store {
    orders: Sender<Order>,
    thread: JoinHandle<Result<(), Trouble>>,
}

enum Order {
    Chore(Chore),
    Window(WindowShape),
    /// With the number of the request, since a later listing may finish first.
    Listed(u64, Result<Listing, Trouble>),
    Close,
}

impl Store {
    pub fn start(clerk: Clerk, tell: impl Fn(Event) + Send + 'static) -> io::Result<Store> {
        let (orders, inbox) = mpsc::channel();
        let own = orders.clone();
        let thread = thread::Builder::new()
            .name("store".to_owned())
            .spawn(move || work(clerk, &inbox, &own, tell))?;
        Ok(Store { orders, thread })
    }

    pub fn order(&self, chore: Chore) {
        self.orders.send(Order::Chore(chore)).ok();
    }

    pub fn keep_window(&self, shape: WindowShape) {
        self.orders.send(Order::Window(shape)).ok();
    }

    /// Waits until all that was ordered is written, or cannot be.
    pub fn close(self) -> Result<(), Trouble> {
        self.orders.send(Order::Close).ok();
        self.thread
            .join()
            .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}

fn work(
    mut clerk: Clerk,
    inbox: &Receiver<Order>,
    own: &Sender<Order>,
    tell: impl Fn(Event),
) -> Result<(), Trouble> {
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
                Order::Chore(Chore::List) => {
                    clerk.take(Chore::List);
                    listings += 1;
                    let (folder, own) = (clerk.folders.games(), own.clone());
                    let list = move || {
                        own.send(Order::Listed(
                            listings,
                            games::list(&folder).map_err(Trouble::at(&folder)),
                        ))
                    };
                    if let Err(error) = thread::Builder::new().spawn(list) {
                        clerk.take_listing(Err(Trouble::at(&clerk.folders.games())(error)));
                    }
                }
                Order::Chore(chore) => clerk.take(chore),
                Order::Window(shape) => window = Some(shape),
                Order::Listed(number, listing) if number == listings => {
                    clerk.take_listing(listing);
                    clerk.folders.lock().inspect(|_| clerk.folders.sweep());
                }
                Order::Listed(..) => {}
                Order::Close => is_closing = true,
            }
        }
        if let Some(shape) = window.take_if(|_| is_at_rest || is_closing) {
            clerk.keep_window(shape);
        }
        let written = clerk.flush();
        clerk.take_events().into_iter().for_each(&tell);
        if is_closing {
            return written;
        }
    }
}
