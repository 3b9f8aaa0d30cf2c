//! Reads C5, the format of China's computer-games contests.
//!
//! ```text
//! {[C5][first team][second team][result][date place][event];B(J,10)MARK[1];W(L,10)}
//! ```
//!
//! A team's name may contain anything but a closing bracket, even something that looks like a move.
//! So the header has to be consumed field by field before the moves are split at their semicolons.

use super::reader::{Reader, fraction_read};
use super::text::{quote, strip_prefix_loosely, to_half_width};
use super::{Move, Record, RecordError, RecordErrorKind, Winner};
use crate::game::{Color, NodeId, Point};

struct ParsedMove<'a> {
    color: Color,
    /// The point, or `None` if its row is one that no board has.
    point: Option<Point>,
    /// The value of `MARK`, which is the writer's opinion of the move.
    mark: Option<&'a str>,
}

/// The byte offset at which the first game starts.
pub fn find_start(text: &str) -> Option<usize> {
    text.match_indices(['{', '｛'])
        .map(|(offset, _)| offset)
        .find(|&offset| strip_signature(&text[offset..]).is_some())
}

fn strip_signature(text: &str) -> Option<&str> {
    let after_brace = strip_prefix_loosely(text, "{")?;
    strip_prefix_loosely(after_brace.trim_start(), "[c5]")
}

/// Reads every game from the offset `start` on. Any other text between games is skipped.
pub fn read(text: &str, start: usize, reader: &mut Reader) -> Result<(), RecordError> {
    let mut rest = &text[start..];
    while let Some(offset) = find_start(rest)
        && let Some(game) = strip_signature(&rest[offset..])
    {
        rest = read_game(game, text, reader)?;
    }

    Ok(())
}

/// Reads one game, and returns what follows it. `game` is the part of `text` after a signature.
fn read_game<'a>(game: &'a str, text: &str, reader: &mut Reader) -> Result<&'a str, RecordError> {
    let mut record = reader.new_record(None, None);
    let after_header = read_header(game, &mut record);

    let Some((moves, rest)) = after_header.split_once(['}', '｝']) else {
        let end_of_file = &text[text.len()..];
        return Err(RecordErrorKind::EndsEarly.at_line_of(end_of_file, text));
    };

    let mut node = NodeId::ROOT;
    for item in moves.split([';', '；']).map(str::trim) {
        if item.is_empty() {
            continue;
        }

        let normalized = to_half_width(item)
            .replace(char::is_whitespace, "")
            .to_ascii_uppercase();
        let Some(ParsedMove { color, point, mark }) = parse_move(&normalized) else {
            return Err(RecordErrorKind::BadPoint(quote(item)).at_line_of(item, text));
        };

        reader.count_node(|| fraction_read(rest.len(), text.len()))?;
        let point = Some(reader.point_or_placeholder(record.size, point, || quote(item)));
        node = record.add(node, Some(Move { color, point }));

        if let Some(mark) = mark {
            record.properties_mut(node).set_texts("MARK", [mark]);
        }
    }

    reader.add_game(record)?;
    Ok(rest)
}

/// Reads the bracketed fields into `record`, and returns what follows them. Fields may be missing
/// from the end, and extra ones are ignored.
fn read_header<'a>(mut rest: &'a str, record: &mut Record) -> &'a str {
    let mut fields = Vec::new();
    while let Some(after_bracket) = strip_prefix_loosely(rest.trim_start(), "[")
        && let Some((field, after_field)) = after_bracket.split_once([']', '］'])
    {
        fields.push(field.trim());
        rest = after_field;
    }

    let [black, white, result, date_and_place, event] =
        std::array::from_fn(|index| fields.get(index).copied().unwrap_or_default());
    let (date, place) = split_date_and_place(date_and_place);

    record.set_player(Color::Black, black);
    record.set_player(Color::White, white);
    record.set_root_property("DT", &date.replace(['.', '/'], "-"));
    record.set_root_property("PC", place);
    record.set_root_property("EV", event);
    record.set_winner(parse_result(result));

    rest
}

/// Splits a field such as `2020.08.01 9:30 Beijing`. The time is dropped, and any part may be
/// missing.
fn split_date_and_place(field: &str) -> (&str, &str) {
    let place = field.trim_start_matches(|c: char| c.is_ascii_digit() || " .:-/".contains(c));
    if place == field {
        return ("", place);
    }

    let date = field.split(' ').next().unwrap_or_default();
    (date, place)
}

/// Parses "the first player wins", "the second player wins" or "draw", in simplified or traditional
/// Chinese.
fn parse_result(field: &str) -> Option<Winner> {
    match field {
        "先手胜" | "先手勝" => Some(Winner::Color(Color::Black)),
        "后手胜" | "後手勝" => Some(Winner::Color(Color::White)),
        "和棋" | "平局" => Some(Winner::Nobody),
        _ => None,
    }
}

/// Parses `B(J,10)` or `B(J,10)MARK[1]`. The text must be in upper case and have no spaces.
fn parse_move(item: &str) -> Option<ParsedMove<'_>> {
    let (letter, after_letter) = item.split_once('(')?;
    let color = match letter {
        "B" => Color::Black,
        "W" => Color::White,
        _ => return None,
    };

    let (coordinates, after_point) = after_letter.split_once(')')?;
    let (column, row) = coordinates.split_once(',')?;
    if !matches!(column.as_bytes(), [b'A'..=b'Z']) || row.parse::<u32>().is_err() {
        return None;
    }
    let point = format!("{column}{row}").parse().ok();

    let mark = if after_point.is_empty() {
        None
    } else {
        Some(after_point.strip_prefix("MARK[")?.strip_suffix(']')?)
    };

    Some(ParsedMove { color, point, mark })
}
