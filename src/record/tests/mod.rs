//! Tests of reading and writing records, and the helpers that they share.

mod editing;
mod encodings;
mod export;
mod formats;
mod move_text;
mod pasted;
mod reader;
mod renlib_writing;
mod rif;
mod round_trips;
mod sgf;

use crate::record::{Format, ParsedFile, ReadOptions, Record, read, write};

#[track_caller]
fn read_file(bytes: impl AsRef<[u8]>) -> ParsedFile {
    read(bytes.as_ref(), ReadOptions::default()).unwrap()
}

/// The first game of a file, which must give no warning.
#[track_caller]
fn read_game(bytes: impl AsRef<[u8]>) -> Record {
    let mut file = read_file(bytes);
    assert_eq!(file.warnings, []);

    file.games.swap_remove(0)
}

/// Asserts that a file is refused with a message that starts as given.
#[track_caller]
fn assert_refused(bytes: impl AsRef<[u8]>, expected_start: &str) {
    let error = read(bytes.as_ref(), ReadOptions::default()).unwrap_err();
    let message = error.to_string();

    assert!(
        message.starts_with(expected_start),
        "{:?} gave: {message}",
        String::from_utf8_lossy(bytes.as_ref())
    );
}

/// The moves of the main line, separated by spaces.
fn main_line(record: &Record) -> String {
    let moves: Vec<String> = record
        .main_moves()
        .map(|played| played.to_string())
        .collect();
    moves.join(" ")
}

fn write_text(games: &[Record], format: Format) -> String {
    let (bytes, _) = write(games, format, encoding_rs::UTF_8).unwrap();
    String::from_utf8(bytes).unwrap()
}

/// A RenLib file of version 3.4 with these entries after its header.
fn renlib_file(entries: &[u8]) -> Vec<u8> {
    [b"\xffRenLib\xff\x03\x04", &[0xff; 10][..], entries].concat()
}
