//! Reads a game from a link to a board on the web.
//!
//! | Site | What follows the host |
//! |---|---|
//! | lfz084 | `#moves&black&white&size&n` |
//! | renju-note | `#g:H8I9,b:A1,w:B2,o:i` |
//! | RenjuPortal | `board?mvs=7786` |
//! | gomocalc and others | Move text somewhere in the address |

use super::move_text::{self, Moves, parse_moves};
use super::reader::Reader;
use super::text::{offset_of, quote, to_half_width};
use super::{Move, Record, RecordError, RecordErrorKind, sgf};
use crate::game::{Color, NodeId, Point, Position, Rule, Size};

/// The ways in which an address spells a space, a comma or a semicolon.
const SEPARATORS: [&str; 4] = ["%20", "%2c", "%3b", "+"];

/// A game as a link describes it.
#[derive(Default)]
struct LinkedGame {
    size: Option<Size>,
    rule: Option<Rule>,
    black: Vec<Point>,
    white: Vec<Point>,
    marks: Vec<Point>,
    moves: Moves,
    white_starts: bool,
}

/// Reads the first link in a text that holds a game. It returns false if none does.
pub fn try_read(text: &str, reader: &mut Reader) -> Result<bool, RecordError> {
    if !text.contains(['/', '／']) {
        return Ok(false);
    }

    let plain = to_half_width(text);
    for word in plain.split(|c: char| !is_address_char(c)) {
        if let Some(game) = parse_link(word, reader)? {
            let title_lines = plain[..offset_of(word, &plain)].matches('\n').count();
            add_game(game, &move_text::title(text, title_lines), reader)?;
            return Ok(true);
        }
    }

    Ok(false)
}

/// Brackets and quotes are left out, because messages put them around a link.
fn is_address_char(c: char) -> bool {
    c.is_ascii_graphic() && !"<>()[]\"'`".contains(c)
}

fn parse_link(word: &str, reader: &Reader) -> Result<Option<LinkedGame>, RecordErrorKind> {
    if !word.contains('/') {
        return Ok(None);
    }

    // A full stop or a comma after a link belongs to the sentence.
    let address = word
        .trim_end_matches(['.', ',', '!', '?', ';'])
        .to_ascii_lowercase();
    let (has_scheme, address) = match address.split_once("://") {
        Some((_, after_scheme)) => (true, after_scheme),
        None => (false, &*address),
    };
    let Some(host_end) = address.find(['/', '?', '#']) else {
        return Ok(None);
    };
    let (host, rest) = address.split_at(host_end);
    let fragment = rest.split_once('#').map(|(_, fragment)| fragment);

    let game = match fragment {
        Some(fragment) if host.contains("lfz084") => parse_lfz084(fragment)?,
        Some(fragment) if host.contains("renju-note") => parse_renju_note(fragment)?,
        _ if host.contains("renjuportal") => parse_renju_portal(rest)?,
        _ if has_scheme || host.contains("gomocalc") => parse_other(rest, reader),
        _ => return Ok(None),
    };

    let is_empty = game.moves.is_empty() && game.black.is_empty() && game.white.is_empty();
    Ok((!is_empty).then_some(game))
}

/// The rows of this site count down from 15 on every size. Old links have `%` for `&`.
fn parse_lfz084(fragment: &str) -> Result<LinkedGame, RecordErrorKind> {
    let mut fields = fragment.split(['&', '%']);
    let [moves, black, white, size] = std::array::from_fn(|_| fields.next().unwrap_or_default());

    let size = if size.is_empty() {
        Size::default()
    } else {
        let parsed = size.parse().ok().and_then(Size::new);
        parsed.ok_or_else(|| RecordErrorKind::BadSize(quote(size)))?
    };

    let on_board = |point: Point| {
        let from_top = (Size::default().lines() - 1).checked_sub(point.row());
        let moved = from_top.and_then(|from_top| size.point_from_top(point.column(), from_top));
        moved.ok_or_else(|| RecordErrorKind::BadPoint(point.to_string()))
    };
    let stones = |field| {
        parse_stones(field)?
            .into_iter()
            .map(on_board)
            .collect::<Result<Vec<_>, _>>()
    };
    let moves = parse_list(moves)?
        .into_iter()
        .map(|point| point.map(on_board).transpose());

    Ok(LinkedGame {
        size: Some(size),
        rule: Rule::Renju.suits(size).then_some(Rule::Renju),
        black: stones(black)?,
        white: stones(white)?,
        moves: moves.collect::<Result<_, _>>()?,
        ..LinkedGame::default()
    })
}

/// Every part is optional. Those that only say what the page shows are ignored.
fn parse_renju_note(fragment: &str) -> Result<LinkedGame, RecordErrorKind> {
    let mut game = LinkedGame::renju();

    let fragment = fragment.replace("%3a", ":").replace("%2c", ",");
    for (key, value) in fragment.split(',').filter_map(|part| part.split_once(':')) {
        match key {
            "g" => game.moves = parse_list(value)?,
            "b" => game.black = parse_stones(value)?,
            "w" => game.white = parse_stones(value)?,
            "p" | "l" => game.marks.extend(parse_stones(value).unwrap_or_default()),
            "o" => game.white_starts = value.contains('i'),
            _ => {}
        }
    }

    Ok(game)
}

/// Each move is two hexadecimal digits: the column, and the row from the top.
fn parse_renju_portal(address: &str) -> Result<LinkedGame, RecordErrorKind> {
    let mut game = LinkedGame::renju();

    let mut parameters = address.split(['?', '&', '#']);
    let digits = parameters.find_map(|part| part.strip_prefix("mvs=").or(part.strip_prefix("mv=")));

    for pair in digits.unwrap_or_default().as_bytes().chunks(2) {
        let pair = String::from_utf8_lossy(pair);
        let byte = u8::from_str_radix(&pair, 16)
            .ok()
            .filter(|_| pair.len() == 2);
        let point = byte.and_then(|byte| Size::default().point_from_top(byte >> 4, byte & 0xf));

        game.moves.push(Some(
            point.ok_or_else(|| RecordErrorKind::BadPoint(pair.into_owned()))?,
        ));
    }

    Ok(game)
}

/// Takes the longest move list in the path, the query or the fragment. A single move does not
/// count, since a part such as `v2` is common in any address.
fn parse_other(address: &str, reader: &Reader) -> LinkedGame {
    let mut decoded = address.to_owned();
    for separator in SEPARATORS {
        decoded = decoded.replace(separator, " ");
    }

    let lists = decoded
        .split(['/', '?', '#', '&', '=', ':'])
        .filter_map(|part| parse_moves(part).ok());
    let moves = lists
        .filter(|moves| moves.len() > 1)
        .max_by_key(Vec::len)
        .unwrap_or_default();

    LinkedGame {
        size: Some(reader.size_holding(moves.iter().flatten().copied())),
        moves,
        ..LinkedGame::default()
    }
}

fn parse_list(text: &str) -> Result<Moves, RecordErrorKind> {
    parse_moves(text).map_err(|bad| RecordErrorKind::BadPoint(bad.word))
}

fn parse_stones(text: &str) -> Result<Vec<Point>, RecordErrorKind> {
    Ok(parse_list(text)?.into_iter().flatten().collect())
}

impl LinkedGame {
    fn renju() -> LinkedGame {
        LinkedGame {
            size: Some(Size::default()),
            rule: Some(Rule::Renju),
            ..LinkedGame::default()
        }
    }
}

fn add_game(game: LinkedGame, title: &str, reader: &mut Reader) -> Result<(), RecordError> {
    let empty = reader.new_record(game.size, game.rule);
    let size = empty.size;

    let mut start = Position::new(size, empty.rule);
    for (points, color) in [(game.black, Color::Black), (game.white, Color::White)] {
        for point in points {
            if !size.contains(point) {
                return Err(RecordErrorKind::BadPoint(point.to_string()).into());
            }
            start.set(point, Some(color));
        }
    }
    if game.white_starts {
        start.to_move = Color::White;
    }

    let mut record = Record::starting_from(&start);
    record.set_root_property("GN", title);

    let mut node = NodeId::ROOT;
    let mut color = start.to_move;
    for point in game.moves {
        reader.count_node(|| 0.0)?;

        let point =
            point.map(|point| reader.point_or_placeholder(size, Some(point), || point.to_string()));
        node = record.add(node, Some(Move { color, point }));
        color = color.opponent();
    }

    let marks = game.marks.into_iter().filter(|&point| size.contains(point));
    let letters: Vec<String> = marks
        .map(|point| String::from_iter(sgf::point_letters(point, size)))
        .collect();
    if !letters.is_empty() {
        record.properties_mut(node).set_texts("CR", letters);
    }

    reader.add_game(record)
}
