//! The engine, for Gomocup managers.

fn main() -> std::process::ExitCode {
    wuzi::run_pbrain()
}
