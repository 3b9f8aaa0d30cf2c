//! The `pbrain-wuzi` program: the engine, for managers that speak the Gomocup protocol.

fn main() -> std::process::ExitCode {
    wuzi::run_pbrain()
}
