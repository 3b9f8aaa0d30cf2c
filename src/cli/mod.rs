//! The programs' command lines, and what they share: one-line errors, exit statuses and the values of flags.

mod pbrain;
pub mod values;
#[cfg(feature = "gui")]
mod wuzi;

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

pub use pbrain::run_pbrain;
#[cfg(feature = "gui")]
pub use wuzi::run_wuzi;

#[derive(Debug, thiserror::Error)]
pub enum CliError {
    /// The call itself was wrong.
    #[error("{0}")]
    Usage(String),
    #[error("{0}")]
    Other(String),
}

impl CliError {
    #[cfg(feature = "lab")]
    pub fn at(path: &Path) -> impl FnOnce(io::Error) -> CliError {
        move |error| CliError::Other(format!("cannot use {path:?}: {error}"))
    }

    pub fn reading<E: Display>(path: &Path) -> impl FnOnce(E) -> CliError {
        move |error| CliError::Other(format!("cannot read {path:?}: {error}"))
    }

    pub fn writing(path: &Path) -> impl FnOnce(io::Error) -> CliError {
        move |error| {
            CliError::Other(format!(
                "cannot write {path:?}: {error}; give --out a place that you can write to"
            ))
        }
    }
}

/// Parses this process's arguments and does the work. The status is 2 for a wrong call, and 1 for any other failure.
pub fn run<Call: clap::Parser>(
    program: &str,
    work: impl FnOnce(Call) -> Result<(), CliError>,
) -> ExitCode {
    let outcome = match Call::try_parse() {
        Ok(call) => work(call),
        Err(error) if error.use_stderr() => Err(CliError::Usage(format!(
            "{}; see {program} --help",
            in_one_line(&error)
        ))),
        Err(help) => print(help.to_string().trim_end()),
    };
    let Err(failure) = outcome else {
        return ExitCode::SUCCESS;
    };
    // If standard error is closed too, the status still tells.
    writeln!(io::stderr(), "{program}: {failure}").ok();
    ExitCode::from(if matches!(failure, CliError::Usage(_)) {
        2
    } else {
        1
    })
}

/// clap's cause and tips, without its usage block.
fn in_one_line(error: &clap::Error) -> String {
    let text = error.to_string();
    let parts = text.trim_start_matches("error: ").split("\n\n");
    let parts = parts
        .filter(|part| !part.starts_with("Usage:") && !part.starts_with("For more information"));
    parts
        .map(|part| part.split_whitespace().collect::<Vec<_>>().join(" "))
        .collect::<Vec<_>>()
        .join("; ")
}

pub fn print(text: &str) -> Result<(), CliError> {
    written(writeln!(io::stdout(), "{text}"))
}

pub fn warn(warning: impl Display) {
    writeln!(io::stderr(), "wuzi: warning: {warning}").ok();
}

/// A reader that has had enough, as `head` does, is no failure.
fn written(outcome: io::Result<()>) -> Result<(), CliError> {
    match outcome {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(CliError::Other(format!("cannot print: {error}")))
        }
        _ => Ok(()),
    }
}
