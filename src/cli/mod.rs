//! The command line of `wuzi`.

mod bench;
mod options;
mod render;

use std::io::Write;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::platform::{self, PlatformError};
use crate::render::GpuError;
use options::GameOptions;

/// Wuzi (五子棋): five in a row, against the AI or hot-seat. With no command, it opens the game's window.
#[derive(Parser)]
#[command(name = "wuzi", version, args_conflicts_with_subcommands = true)]
struct Call {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    game: GameOptions,
}

#[derive(Subcommand)]
enum Command {
    /// Draw what the window would show into a PNG file, with no display
    Render(render::Options),
    /// Measure frame times on this machine's graphics adapter
    Bench(bench::Options),
}

#[derive(Debug, thiserror::Error)]
enum Failure {
    /// The call itself was wrong.
    #[error("{0}")]
    Usage(String),
    #[error("{0}")]
    Io(String),
    #[error(transparent)]
    Gpu(#[from] GpuError),
    #[error(transparent)]
    Platform(#[from] PlatformError),
}

/// Runs the `wuzi` program with this process's arguments.
///
/// The status is 0 for success, 2 for a wrong call and 1 for any other failure.
pub fn run_wuzi() -> ExitCode {
    attach_console();
    let Err(failure) = run() else { return ExitCode::SUCCESS };
    // If standard error is closed too, the status still tells.
    writeln!(std::io::stderr(), "wuzi: {failure}").ok();
    ExitCode::from(if matches!(failure, Failure::Usage(_)) { 2 } else { 1 })
}

fn run() -> Result<(), Failure> {
    let call = match Call::try_parse() {
        Ok(call) => call,
        Err(error) if error.use_stderr() => return Err(Failure::Usage(in_one_line(&error))),
        Err(help) => return print(help.to_string().trim_end()),
    };
    match call.command {
        None => Ok(platform::run(call.game.app()?)?),
        Some(Command::Render(options)) => render::run(&options),
        Some(Command::Bench(options)) => bench::run(&options),
    }
}

/// clap's cause and tips, without its usage block.
fn in_one_line(error: &clap::Error) -> String {
    let text = error.to_string();
    let parts = text.trim_start_matches("error: ").split("\n\n");
    let parts = parts.filter(|part| !part.starts_with("Usage:") && !part.starts_with("For more information"));
    let parts = parts.map(|part| part.split_whitespace().collect::<Vec<_>>().join(" "));
    parts.chain(["see wuzi --help".to_owned()]).collect::<Vec<_>>().join("; ")
}

/// A reader that has had enough, as `head` does, is no failure.
fn print(text: &str) -> Result<(), Failure> {
    match writeln!(std::io::stdout(), "{text}") {
        Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => {
            Err(Failure::Io(format!("cannot print: {error}")))
        }
        _ => Ok(()),
    }
}

/// On Windows the program has no console of its own, and borrows that of whatever started it.
fn attach_console() {
    #[cfg(windows)]
    // SAFETY: it takes no pointer, and fails harmlessly where the parent has no console.
    unsafe {
        use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
        AttachConsole(ATTACH_PARENT_PROCESS);
    }
}
