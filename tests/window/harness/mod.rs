//! What the scenarios share: a private desktop, and the program running on it.

mod desktop;
mod process;
mod program;
mod screenshot;
mod state;
mod wait;

pub use desktop::Desktop;
pub use process::Process;
pub use program::Wuzi;
pub use screenshot::{Cell, Screenshot};
pub use state::State;
pub use wait::{wait_for, wait_until};
