//! The C5 format of China's computer-games contests: `{[C5][first][second][result][date place][event];B(J,10);…}`.

use super::encoding::{in_half_width, strip_loosely};
use super::error::quote;
use super::reader::Reader;
use super::{Move, Record, RecordError, RecordErrorKind, Winner};
use crate::game::{Color, NodeId, Point};

pub fn start(text: &str) -> Option<usize> {
    text.match_indices(['{', '｛'])
        .map(|(offset, _)| offset)
        .find(|&offset| after_mark(&text[offset..]).is_some())
}

fn after_mark(text: &str) -> Option<&str> {
    strip_loosely(strip_loosely(text, "{")?.trim_start(), "[c5]")
}

pub fn read(text: &str, first: usize, reader: &mut Reader) -> Result<(), RecordError> {
    let mut next = after_mark(&text[first..]);
    while let Some(mut rest) = next {
        let mut record = reader.begin(None, None);
        read_header(&mut rest, &mut record);
        let (moves, after) = rest
            .split_once(['}', '｝'])
            .ok_or_else(|| RecordErrorKind::EndsEarly.at_start_of(&text[text.len()..], text))?;
        let mut node = NodeId::ROOT;
        for item in moves
            .split([';', '；'])
            .map(str::trim)
            .filter(|item| !item.is_empty())
        {
            let plain = in_half_width(item)
                .replace(char::is_whitespace, "")
                .to_ascii_uppercase();
            let (color, point, mark) = read_move(&plain)
                .ok_or_else(|| RecordErrorKind::NoPoint(quote(item)).at_start_of(item, text))?;
            reader.count_node(|| 1.0 - after.len() as f32 / text.len() as f32)?;
            let point = reader.point(record.size, point, || quote(item));
            node = record.add(
                node,
                Some(Move {
                    color,
                    point: Some(point),
                }),
            );
            if let Some(mark) = mark {
                record.properties_mut(node).set_texts("MARK", [mark]);
            }
        }
        reader.finish(record)?;
        next = start(after).and_then(|offset| after_mark(&after[offset..]));
    }
    Ok(())
}

/// Team names may hold anything but a closing bracket.
fn read_header(rest: &mut &str, record: &mut Record) {
    let mut fields = Vec::new();
    while let Some((field, after)) =
        strip_loosely(rest.trim_start(), "[").and_then(|it| it.split_once([']', '］']))
    {
        fields.push(field.trim());
        *rest = after;
    }
    let field = |index: usize| fields.get(index).copied().unwrap_or_default();
    // The date may be followed by a time, and then comes the place.
    let place = field(3).trim_start_matches(|c: char| c.is_ascii_digit() || " .:-/".contains(c));
    let date = field(3)
        .split(' ')
        .next()
        .filter(|_| place != field(3))
        .unwrap_or_default()
        .replace(['.', '/'], "-");
    for (name, text) in [
        ("PB", field(0)),
        ("PW", field(1)),
        ("DT", &date),
        ("PC", place),
        ("EV", field(4)),
    ] {
        record.set_root_property(name, text);
    }
    record.set_winner(match field(2) {
        "先手胜" | "先手勝" => Some(Winner::Color(Color::Black)),
        "后手胜" | "後手勝" => Some(Winner::Color(Color::White)),
        "和棋" | "平局" => Some(Winner::Nobody),
        _ => None,
    });
}

/// `B(J,10)`, and perhaps `MARK[1]`, the writer's opinion of the move. The point is `None` if no board has it.
fn read_move(item: &str) -> Option<(Color, Option<Point>, Option<&str>)> {
    let (color, rest) = item.split_once('(')?;
    let color = Color::BOTH[["B", "W"].iter().position(|&letter| letter == color)?];
    let ((column, row), after) = rest
        .split_once(')')
        .and_then(|(point, after)| Some((point.split_once(',')?, after)))?;
    let mark = if after.is_empty() {
        None
    } else {
        Some(after.strip_prefix("MARK[")?.strip_suffix(']')?)
    };
    let is_point = matches!(column.as_bytes(), [b'A'..=b'Z']) && row.parse::<u32>().is_ok();
    is_point.then(|| (color, format!("{column}{row}").parse().ok(), mark))
}
