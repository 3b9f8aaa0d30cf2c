//! Turns a request to end the process, as at logout or by Ctrl+C, into a quit that saves.

use std::io;

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use super::user_event::{EventSender, UserEvent};
use crate::task;

pub fn listen(sender: EventSender) -> io::Result<()> {
    let mut signals = Signals::new([SIGTERM, SIGINT])?;

    let wait = move |_: &task::Reporter<()>| {
        let mut received = signals.forever();
        received.next();
        sender.send(UserEvent::Terminate);

        // A second signal ends the process at once, in case saving hangs.
        if let Some(signal) = received.next() {
            emulate_default_handler(signal).ok();
        }
    };

    task::try_spawn("signals", |_| {}, wait)?.detach();
    Ok(())
}
