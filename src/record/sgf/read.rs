//! Reads the games of an SGF file. Nothing recurses, so any depth of nesting is safe.

use super::builder::TreeBuilder;
use super::header::read_header;
use super::tokens::{Token, Tokens, find_start};
use crate::record::reader::{Reader, fraction_read};
use crate::record::{Location, Record, RecordError, Warning};

/// Reads every game from the offset `start` on. Any other text between games is skipped.
pub fn read(text: &str, start: usize, reader: &mut Reader) -> Result<(), RecordError> {
    let mut tokens = Tokens {
        text,
        rest: &text[start..],
    };

    loop {
        let record = read_game(&mut tokens, reader)?;
        reader.add_game(record)?;

        let next_start = find_start(tokens.rest).unwrap_or(tokens.rest.len());
        let (skipped, next_game) = tokens.rest.split_at(next_start);
        warn_of_skipped_moves(skipped, text, reader);

        if next_game.is_empty() {
            return Ok(());
        }
        tokens.rest = next_game;
    }
}

/// One closing parenthesis too many ends a game early, and leaves its other moves outside. Only the
/// first such place in a file gets a warning.
fn warn_of_skipped_moves(skipped: &str, text: &str, reader: &mut Reader) {
    if !skipped.contains("B[") && !skipped.contains("W[") {
        return;
    }

    let has_warned = reader
        .warnings()
        .iter()
        .any(|warning| matches!(warning, Warning::Unread(_)));
    if !has_warned {
        reader.warn(Warning::Unread(Location::line_of(skipped, text)));
    }
}

fn read_game(tokens: &mut Tokens, reader: &mut Reader) -> Result<Record, RecordError> {
    // Skip the parenthesis and the semicolon that `find_start` found.
    tokens.next()?;
    tokens.next()?;

    let mut builder = TreeBuilder::new(read_header(tokens.clone(), reader)?);
    loop {
        let nodes_before = builder.node_count();

        match tokens.next()? {
            Token::Name(name) => builder.start_property(name),
            Token::Value(value) => builder
                .add_value(value, reader)
                .map_err(|kind| kind.at_line_of(value, tokens.text))?,
            Token::Semicolon => builder.start_node(),
            Token::Open => builder.open_variation(),
            Token::Close if builder.is_in_variation() => builder.close_variation(),
            Token::Close => return Ok(builder.finish()),
        }

        if builder.node_count() > nodes_before {
            reader.count_node(|| fraction_read(tokens.rest.len(), tokens.text.len()))?;
        }
    }
}
