//! Reads the text that RenLib's "Text Board" copies.
//!
//! It has a diagram, the line `----- Text Board -----`, perhaps a title, and then numbered moves.
//! The diagram cannot give their order, so only the list is read.

use super::reader::Reader;
use super::text::{offset_of, strip_prefix_loosely, to_half_width};
use super::{Location, RecordError, RecordErrorKind, move_text};
use crate::game::{Rule, Size};

/// The byte offset of the line below the diagram.
pub fn find_start(text: &str) -> Option<usize> {
    let line = text.lines().find(|line| is_divider(line))?;
    Some(offset_of(line, text))
}

fn is_divider(line: &str) -> bool {
    let line = line.trim_start();
    let after_dashes = line.trim_start_matches(['-', '－']);

    after_dashes.len() < line.len()
        && strip_prefix_loosely(after_dashes.trim_start(), "text board").is_some()
}

/// Reads the one game whose divider is at the offset `start`.
pub fn read(text: &str, start: usize, reader: &mut Reader) -> Result<(), RecordError> {
    let below = text[start..]
        .split_once('\n')
        .map_or("", |(_, below)| below);
    let plain = to_half_width(below);

    // The title may hold anything, so the list starts at the first line that is move 1.
    let mut lines = plain.lines().enumerate();
    let (title_lines, first_line) = lines
        .find(|(_, line)| starts_list(line))
        .ok_or(RecordErrorKind::NoRecord)?;

    let moves = move_text::parse_moves(&plain[offset_of(first_line, &plain)..])
        .map_err(|bad| RecordErrorKind::BadPoint(bad.word).at(Location::Move(bad.number)))?;

    let mut record = reader.new_record(Some(Size::default()), Some(Rule::Renju));
    record.set_root_property("GN", &move_text::title(below, title_lines));
    reader.add_game_from_moves(record, &moves)
}

fn starts_list(line: &str) -> bool {
    line.trim_start().starts_with('1')
        && move_text::parse_moves(line).is_ok_and(|moves| !moves.is_empty())
}
