//! The `lab` program: tools for making and measuring the engine.

fn main() -> std::process::ExitCode {
    wuzi::run_lab()
}
