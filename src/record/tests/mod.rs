mod encodings;
mod formats;
mod round_trips;
mod sgf;

use super::*;

fn reading(bytes: impl AsRef<[u8]>) -> ParsedFile {
    read(bytes.as_ref(), ReadOptions::default()).unwrap()
}

/// The first game of a file that gives no warning.
#[track_caller]
fn clean(bytes: impl AsRef<[u8]>) -> Record {
    let mut reading = reading(bytes);
    assert_eq!(reading.warnings, []);
    reading.games.swap_remove(0)
}

fn moves(record: &Record) -> String {
    record
        .main_moves()
        .map(|step| step.to_string())
        .collect::<Vec<_>>()
        .join(" ")
}

#[track_caller]
fn refusal(bytes: impl AsRef<[u8]>) -> String {
    read(bytes.as_ref(), ReadOptions::default())
        .unwrap_err()
        .to_string()
}

fn library(nodes: &[u8]) -> Vec<u8> {
    [b"\xffRenLib\xff\x03\x04", &[0xff; 10][..], nodes].concat()
}
