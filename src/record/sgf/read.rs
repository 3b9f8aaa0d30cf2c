//! Reads the games of an SGF file. Nothing recurses, so any depth of nesting is safe.

use super::builder::{Outcome, TreeBuilder};
use super::go;
use super::header::Header;
use super::tokens::{Token, Tokens, find_start};
use super::values::quote_property;
use crate::record::reader::{Reader, fraction_read};
use crate::record::text::quote;
use crate::record::{Record, RecordError, RecordErrorKind, Warning};

/// Reads every game from the offset `start` on. Any other text between games is skipped.
pub fn read(text: &str, start: usize, reader: &mut Reader) -> Result<(), RecordError> {
    let mut tokens = Tokens {
        text,
        rest: &text[start..],
        is_unicode: reader.is_unicode,
    };

    loop {
        let record = read_game(&mut tokens, reader)?;
        reader.add_game(record)?;

        let next_start = find_start(tokens.rest).unwrap_or(tokens.rest.len());
        let (skipped, next_game) = tokens.rest.split_at(next_start);

        // One closing parenthesis too many ends a game early, and leaves its other moves outside.
        if skipped.contains("B[") || skipped.contains("W[") {
            reader.warn_at(skipped, text, Warning::Unread);
        }

        if next_game.is_empty() {
            return Ok(());
        }
        tokens.rest = next_game;
    }
}

fn read_game(tokens: &mut Tokens, reader: &mut Reader) -> Result<Record, RecordError> {
    skip_to_first_property(tokens, reader)?;

    let header = Header::read(tokens.clone())?;
    let mut builder = TreeBuilder::new(header.to_record(reader));

    loop {
        let nodes_before = builder.node_count();
        let text = tokens.text;
        let start = tokens.rest.trim_start();
        let skipped = |quotation| {
            move |location| Warning::Skipped {
                location,
                quotation,
            }
        };

        match tokens.next()? {
            Token::Name(name) => builder.start_property(name),
            Token::Value(value) => {
                let outcome = builder
                    .add_value(&value, reader)
                    .map_err(|kind| kind.at_line_of(start, text))?;
                if outcome == Outcome::Ignored {
                    let quotation = quote_property(builder.property_name(), &value);
                    reader.warn_at(start, text, skipped(quotation));
                }
            }
            Token::Stray(stray) => reader.warn_at(start, text, skipped(quote(stray))),
            Token::Semicolon => builder.start_node(),
            Token::Open => builder.open_variation(),
            Token::Close if builder.is_in_variation() => builder.close_variation(),
            Token::Close => break,
        }

        if builder.node_count() > nodes_before {
            reader.count_node(|| fraction_read(tokens.rest.len(), text.len()))?;
        }
    }

    let record = builder.finish();
    if header.may_be_go() && go::plays_onto_a_captured_stone(&record) {
        return Err(RecordErrorKind::Go.into());
    }
    Ok(record)
}

/// Skips the parenthesis that `find_start` found, and the semicolon that should follow it.
fn skip_to_first_property(tokens: &mut Tokens, reader: &mut Reader) -> Result<(), RecordError> {
    tokens.next()?;

    let mut after_semicolon = tokens.clone();
    if let Token::Semicolon = after_semicolon.next()? {
        *tokens = after_semicolon;
    } else {
        reader.warn_at(tokens.rest, tokens.text, Warning::NoSemicolon);
    }
    Ok(())
}
