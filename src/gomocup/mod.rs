//! The Gomocup protocol: Wuzi's side of it as an engine, and a client for running other engines.

mod board;
mod brain;
#[cfg(feature = "gui")]
mod client;
mod command;
mod coordinates;
mod reader;
mod replies;
mod settings;
mod swap2;
#[cfg(test)]
mod tests;

use std::io::{self, BufRead, Write};

pub use brain::Brain;
#[cfg(feature = "gui")]
pub use client::{EngineClient, EngineError, EngineMove};

use reader::CommandReader;

/// Answers the commands on `input` until `END` arrives or the input ends.
pub fn serve(
    mut brain: Brain,
    input: impl BufRead + Send + 'static,
    mut output: impl Write,
) -> io::Result<()> {
    let mut reader = CommandReader::spawn(input)?;

    while let Some(line) = reader.next_line() {
        let Some(reply) = brain.execute(&line, &mut reader) else {
            continue;
        };

        log::debug!("reply {reply:?}");
        output.write_all(format!("{reply}\n").as_bytes())?;
        output.flush()?;
    }

    Ok(())
}
