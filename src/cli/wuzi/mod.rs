//! The command line of `wuzi`.

mod analyse;
mod bench;
mod explore;
mod failure;
mod help_files;
mod locale;
mod options;
mod output;
mod records;
mod render;
mod review;
mod solve;

use std::path::Path;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use serde::Serialize;

use super::{CliError, print, run, warn};
use crate::game::Point;
use crate::platform;
use crate::render::GpuError;
use crate::store::{Folders, Storage, files};
use failure::FailureReporter;
use options::GameOptions;

/// Wuzi (五子棋): five in a row, against the AI or hot-seat. With no command, it opens the game's
/// window.
#[derive(Parser)]
#[command(name = "wuzi", version, args_conflicts_with_subcommands = true)]
struct Args {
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
    /// Describe a game record
    Info(records::InfoOptions),
    /// Write a game record in another format
    Convert(records::ConvertOptions),
    /// Look for a forced win for the side to move at the end of a record
    Solve(solve::Options),
    /// Grade each move of a record, and name the one that lost the game
    Review(review::Options),
    /// List the best moves at the end of a record
    Analyse(analyse::Options),
    /// Count what was played from a position in a file or a folder of games
    Explore(explore::Options),
    #[command(hide = true)]
    WriteHelp(help_files::Options),
}

impl From<GpuError> for CliError {
    fn from(error: GpuError) -> CliError {
        CliError::Other(error.to_string())
    }
}

/// Runs the `wuzi` program with this process's arguments.
///
/// The status is 0 for success, 2 for wrong arguments and 1 for any other failure.
pub fn run_wuzi() -> ExitCode {
    attach_console();

    run("wuzi", |args: Args| match args.command {
        None => open_window(&args.game),
        Some(Command::Render(options)) => render::run(&options),
        Some(Command::Bench(options)) => bench::run(&options),
        Some(Command::Info(options)) => records::info(&options),
        Some(Command::Convert(options)) => records::convert(&options),
        Some(Command::Solve(options)) => solve::run(&options),
        Some(Command::Review(options)) => review::run(&options),
        Some(Command::Analyse(options)) => analyse::run(&options),
        Some(Command::Explore(options)) => explore::run(&options),
        Some(Command::WriteHelp(options)) => help_files::run(&options),
    })
}

fn open_window(options: &GameOptions) -> Result<(), CliError> {
    let folders = Folders::for_user();
    let log_file = folders.log();
    let start = options.start_options(Storage::new(folders))?;
    let reporter = FailureReporter::start(start.app.settings().language, log_file);

    if let Some(source) = &start.file {
        check_can_open(&source.path)
            .inspect_err(|error| reporter.report("failure-file", &error.to_string()))?;
    }

    let saving_reporter = reporter.clone();
    let warn_of_unsaved = move |warning: String| {
        warn(&warning);
        saving_reporter.report("failure-saving", &warning);
    };

    platform::run(start, Box::new(warn_of_unsaved))
        .inspect_err(|error| reporter.report_window_failure(error))
        .map_err(|error| CliError::Other(error.to_string()))
}

/// Reports a mistyped name at once. The content is read later, when the window can show progress.
fn check_can_open(path: &Path) -> Result<(), CliError> {
    // A folder is read as a collection, and opening a pipe would use it up.
    if path.is_file() || !path.exists() {
        files::open(path).map_err(CliError::reading(path))?;
    }

    Ok(())
}

/// Prints one line of JSON. The keys come in the order of the struct's fields.
fn print_json(value: &impl Serialize) -> Result<(), CliError> {
    let json = serde_json::to_string(value).map_err(|error| CliError::Other(error.to_string()))?;
    print(&json)
}

fn point_names(points: &[Point]) -> Vec<String> {
    points.iter().map(Point::to_string).collect()
}

/// On Windows the program has no console of its own, so it borrows that of whatever started it.
fn attach_console() {
    #[cfg(windows)]
    // SAFETY: The call takes no pointer, and fails harmlessly where the parent has no console.
    unsafe {
        use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
        AttachConsole(ATTACH_PARENT_PROCESS);
    }
}
