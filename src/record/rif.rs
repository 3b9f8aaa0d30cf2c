//! Reads `.rif`, the XML database that players download from RenjuNet.
//!
//! Tables of rules, players and tournaments come first, and each game refers to them by `id`. The
//! file holds over 150,000 games, so it is read as a stream, and a bad game is skipped.

use std::collections::HashMap;

use quick_xml::XmlVersion;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::move_text::parse_moves;
use super::reader::Reader;
use super::text::{quote, strip_prefix_loosely};
use super::{Location, Record, RecordError, RecordErrorKind, Warning, Winner, sgf};
use crate::game::{Color, Rule, Size};

/// The `category` of the rules of gomoku. The others are renju, or a mix that counts as renju.
const GOMOKU_CATEGORY: &str = "2";

/// These attributes of a game are kept as text, in these properties of its root.
const KEPT_AS_TEXT: [(&str, &str); 3] = [("round", "RO"), ("swap", "RIFSWAP"), ("alt", "RIFALT")];

/// The attributes of an element, with their names in lower case.
#[derive(Default)]
struct Attributes(Vec<(String, String)>);

/// The rows of each table, by `id`.
#[derive(Default)]
struct Tables {
    rules: HashMap<String, Attributes>,
    players: HashMap<String, Attributes>,
    tournaments: HashMap<String, Attributes>,
}

/// A `game` element that is being read.
struct Game {
    attributes: Attributes,
    moves: String,
    info: String,
}

/// The byte offset of the root element.
pub fn find_start(text: &str) -> Option<usize> {
    let mut offsets = text.match_indices('<').map(|(offset, _)| offset);
    offsets.find(|&offset| strip_prefix_loosely(&text[offset..], "<database").is_some())
}

/// Reads every game from the offset `start` on.
pub fn read(text: &str, start: usize, reader: &mut Reader) -> Result<(), RecordError> {
    let mut xml = quick_xml::Reader::from_str(&text[start..]);
    xml.config_mut().expand_empty_elements = true;

    let mut tables = Tables::default();
    let mut game = None;
    let mut skipped = 0;

    loop {
        let offset = start + xml.buffer_position() as usize;
        reader.set_fraction_done(offset as f32 / text.len() as f32);

        match read_element(&mut xml, &mut tables, &mut game) {
            Ok(Step::GoOn) => {}
            Ok(Step::GameEnded) => match game.take() {
                Some(game) if !add_game(&game, &tables, reader)? => skipped += 1,
                _ => {}
            },
            Ok(Step::DatabaseEnded) => break,
            Ok(Step::FileEnded) => {
                reader.warn(Warning::Truncated);
                break;
            }
            Err(error) => {
                log::debug!("the XML is damaged: {error}");
                let rest = &text[text.floor_char_boundary(offset)..];
                if !reader.has_games() {
                    return Err(RecordErrorKind::Unexpected(quote(rest)).at_line_of(rest, text));
                }

                reader.warn(Warning::Unread(Location::line_of(rest, text)));
                break;
            }
        }
    }

    if skipped > 0 {
        reader.warn(Warning::GamesSkipped(skipped));
    }
    Ok(())
}

/// What one XML event has led to.
enum Step {
    GoOn,
    GameEnded,
    DatabaseEnded,
    /// The text ends before the database does.
    FileEnded,
}

fn read_element(
    xml: &mut quick_xml::Reader<&[u8]>,
    tables: &mut Tables,
    game: &mut Option<Game>,
) -> quick_xml::Result<Step> {
    let element = match xml.read_event()? {
        Event::Start(element) => element,
        Event::End(end) if end.name().0.eq_ignore_ascii_case(b"game") => {
            return Ok(Step::GameEnded);
        }
        Event::End(end) if end.name().0.eq_ignore_ascii_case(b"database") => {
            return Ok(Step::DatabaseEnded);
        }
        Event::Eof => return Ok(Step::FileEnded),
        _ => return Ok(Step::GoOn),
    };

    match (&element.name().0.to_ascii_lowercase()[..], game) {
        (b"rule", _) => add_row(&mut tables.rules, &element),
        (b"player", _) => add_row(&mut tables.players, &element),
        (b"tournament", _) => add_row(&mut tables.tournaments, &element),
        (b"game", game) => {
            let attributes = Attributes::new(&element);
            *game = Some(Game {
                attributes,
                moves: String::new(),
                info: String::new(),
            });
        }
        (b"move", Some(game)) => game.moves = read_text(xml, &element)?,
        (b"info", Some(game)) => game.info = read_text(xml, &element)?,
        _ => {}
    }

    Ok(Step::GoOn)
}

fn add_row(table: &mut HashMap<String, Attributes>, element: &BytesStart) {
    let row = Attributes::new(element);
    table.insert(row.get("id").to_owned(), row);
}

/// The text inside an element. A stray `&` in it is kept as it is.
fn read_text(
    xml: &mut quick_xml::Reader<&[u8]>,
    element: &BytesStart,
) -> quick_xml::Result<String> {
    let raw = xml.read_text(element.name())?.decode()?;

    Ok(match unescape(&raw) {
        Ok(text) => text.into_owned(),
        Err(_) => raw.into_owned(),
    })
}

/// Returns false if the game's moves cannot be read.
fn add_game(game: &Game, tables: &Tables, reader: &mut Reader) -> Result<bool, RecordError> {
    let Ok(moves) = parse_moves(&game.moves) else {
        return Ok(false);
    };

    let rule_row = tables.rules.get(game.attributes.get("rule"));
    let rule = match rule_row {
        Some(row) if row.get("category") == GOMOKU_CATEGORY => Rule::Standard,
        _ => Rule::Renju,
    };

    let mut record = reader.new_record(Some(Size::default()), Some(rule));
    if let Some(row) = rule_row {
        record.set_root_property(sgf::ORIGINAL_RULE, row.get("name"));
    }
    write_details(game, tables, &mut record);

    reader.add_game_from_moves(record, &moves)?;
    Ok(true)
}

fn write_details(game: &Game, tables: &Tables, record: &mut Record) {
    for color in Color::BOTH {
        if let Some(player) = tables.players.get(game.attributes.get(color.name())) {
            record.set_player(
                color,
                &format!("{} {}", player.get("name"), player.get("surname")),
            );
        }
    }

    if let Some(tournament) = tables.tournaments.get(game.attributes.get("tournament")) {
        let start = tournament.get("start");
        let date = if start.is_empty() {
            tournament.get("year")
        } else {
            start
        };

        record.set_root_property("EV", tournament.get("name"));
        record.set_root_property("DT", date);
    }

    record.set_winner(match game.attributes.get("bresult") {
        "1" => Some(Winner::Color(Color::Black)),
        "0" => Some(Winner::Color(Color::White)),
        "0.5" => Some(Winner::Nobody),
        _ => None,
    });

    record.set_root_property("GC", &game.info);
    for (attribute, property) in KEPT_AS_TEXT {
        record.set_root_property(property, game.attributes.get(attribute));
    }
}

impl Attributes {
    /// Attributes that are malformed are left out.
    fn new(element: &BytesStart) -> Attributes {
        let mut attributes = Attributes::default();

        // The check for repeated names takes quadratic time, and the first one wins anyway.
        for attribute in element.attributes().with_checks(false).flatten() {
            let name = String::from_utf8_lossy(attribute.key.0).to_ascii_lowercase();
            let value = match attribute.normalized_value(XmlVersion::Implicit1_0) {
                Ok(value) => value,
                Err(_) => String::from_utf8_lossy(&attribute.value),
            };
            attributes.0.push((name, value.into_owned()));
        }

        attributes
    }

    /// A missing attribute is empty.
    fn get(&self, name: &str) -> &str {
        let found = self.0.iter().find(|(other, _)| other == name);
        found.map_or("", |(_, value)| value)
    }
}
