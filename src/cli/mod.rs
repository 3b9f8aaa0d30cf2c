//! The programs' command lines, and what they share: one-line errors, exit statuses and the log.

mod pbrain;
#[cfg(feature = "gui")]
pub mod values;
#[cfg(feature = "gui")]
mod wuzi;

#[cfg(feature = "gui")]
use std::fmt::Display;
use std::io::{self, Write};
#[cfg(feature = "gui")]
use std::path::Path;
use std::process::ExitCode;

pub use pbrain::run_pbrain;
#[cfg(feature = "gui")]
pub use wuzi::run_wuzi;

use crate::ai::Level;

/// This environment variable switches the log on and filters it, as in `WUZI_LOG=wuzi=debug`.
const LOG_VARIABLE: &str = "WUZI_LOG";

#[derive(Debug, thiserror::Error)]
pub enum CliError {
    /// The program was called with wrong arguments.
    #[error("{0}")]
    Usage(String),
    #[error("{0}")]
    Other(String),
}

impl CliError {
    /// For `map_err` on a file that may be read or written.
    #[cfg(feature = "lab")]
    pub fn using(path: &Path) -> impl FnOnce(io::Error) -> CliError {
        move |error| CliError::Other(format!("cannot use {path:?}: {error}"))
    }

    /// For `map_err` on an input file.
    #[cfg(feature = "gui")]
    pub fn reading<E: Display>(path: &Path) -> impl FnOnce(E) -> CliError {
        move |error| CliError::Other(format!("cannot read {path:?}: {error}"))
    }

    /// For `map_err` on the file that `--out` names.
    #[cfg(feature = "gui")]
    pub fn writing(path: &Path) -> impl FnOnce(io::Error) -> CliError {
        move |error| {
            CliError::Other(format!(
                "cannot write {path:?}: {error}; give --out a place that you can write to"
            ))
        }
    }

    fn exit_code(&self) -> ExitCode {
        match self {
            CliError::Usage(_) => ExitCode::from(2),
            CliError::Other(_) => ExitCode::from(1),
        }
    }
}

/// Parses this process's arguments and passes them to `work`. The exit status is 2 for wrong
/// arguments, and 1 for any other failure.
pub fn run<Args: clap::Parser>(
    program: &str,
    work: impl FnOnce(Args) -> Result<(), CliError>,
) -> ExitCode {
    init_log();

    let result = match Args::try_parse() {
        Ok(args) => work(args),
        Err(error) if error.use_stderr() => {
            let cause = to_one_line(&error);
            Err(CliError::Usage(format!("{cause}; see {program} --help")))
        }
        // clap returns the text for `--help` and `--version` as an error.
        Err(help) => print(help.to_string().trim_end()),
    };
    let Err(error) = result else {
        return ExitCode::SUCCESS;
    };

    // If standard error is closed, the exit status still reports the failure.
    writeln!(io::stderr(), "{program}: {error}").ok();
    error.exit_code()
}

/// Parses the value of `--level`.
pub fn parse_level(text: &str) -> Result<Level, &'static str> {
    let level = text.parse().ok().and_then(Level::new);
    level.ok_or("give a level from 1 to 8")
}

pub fn print(text: &str) -> Result<(), CliError> {
    check_printed(writeln!(io::stdout(), "{text}"))
}

#[cfg(feature = "gui")]
pub fn print_bytes(bytes: &[u8]) -> Result<(), CliError> {
    let mut stdout = io::stdout();
    check_printed(stdout.write_all(bytes).and_then(|()| stdout.flush()))
}

#[cfg(feature = "gui")]
pub fn warn(warning: impl Display) {
    // If standard error is closed, there is nowhere left to say so.
    writeln!(io::stderr(), "wuzi: warning: {warning}").ok();
}

/// Sends the log to standard error if [`LOG_VARIABLE`] is set. Only what it asks for is logged.
fn init_log() {
    let Ok(filters) = std::env::var(LOG_VARIABLE) else {
        return;
    };

    // Without a level of its own, env_logger would log errors when the variable is empty.
    let result = env_logger::Builder::new()
        .filter_level(log::LevelFilter::Off)
        .parse_filters(&filters)
        .target(env_logger::Target::Stderr)
        .try_init();

    // A program that calls this library may have set a logger already, and it keeps that one.
    if let Err(error) = result {
        log::debug!("{LOG_VARIABLE} is ignored: {error}");
    }
}

/// Joins the cause and the tips of a clap error, and leaves out its usage block.
fn to_one_line(error: &clap::Error) -> String {
    let text = error.to_string();
    let mut parts = Vec::new();

    for paragraph in text.trim_start_matches("error: ").split("\n\n") {
        if paragraph.starts_with("Usage:") || paragraph.starts_with("For more information") {
            continue;
        }

        let words: Vec<&str> = paragraph.split_whitespace().collect();
        parts.push(words.join(" "));
    }

    parts.join("; ")
}

/// Checks the result of writing to standard output. It is no failure if the reader closed the pipe
/// because it had read enough, as `head` does.
fn check_printed(result: io::Result<()>) -> Result<(), CliError> {
    match result {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(CliError::Other(format!("cannot print: {error}")))
        }
        _ => Ok(()),
    }
}
