//! The console program that Windows gets as `wuzi.com`, beside `wuzi.exe`.
//!
//! `cmd` does not wait for a window program. It prefers a `.com` to an `.exe` of the same name, so
//! typing `wuzi` starts this, which runs the game and waits for it.

use std::process::{Command, ExitCode};
use std::{env, io};

fn main() -> ExitCode {
    run_game().unwrap_or_else(|error| {
        eprintln!("wuzi: cannot start wuzi.exe ({error}); keep it in the same folder as wuzi.com");
        ExitCode::FAILURE
    })
}

fn run_game() -> io::Result<ExitCode> {
    let game = env::current_exe()?.with_file_name("wuzi.exe");
    let status = Command::new(game).args(env::args_os().skip(1)).status()?;

    // The status of a crash does not fit in a byte.
    let code = status.code().and_then(|code| u8::try_from(code).ok());
    Ok(code.map_or(ExitCode::FAILURE, ExitCode::from))
}
