//! The game's window, and its subcommands.

// Opens no console window.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    wuzi::run_wuzi()
}
