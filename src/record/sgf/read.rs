//! From SGF's tokens to trees. The stack is a vector, so any depth of nesting is safe.

use std::borrow::Cow;

use strum::IntoEnumIterator;

use super::tokens::{Token, Tokens, start};
use super::{ORIGINAL_RULE, values};
use crate::game::{Color, NodeId, Rule};
use crate::record::encoding::in_half_width;
use crate::record::error::quote;
use crate::record::reader::Reader;
use crate::record::{Location, Move, Record, RecordError, RecordErrorKind, Warning};

/// The writer makes these afresh.
const HEADER: [&str; 5] = ["GM", "FF", "CA", "SZ", "RU"];
/// They are about the whole game, even where a move stands before them in the first node.
const FACTS: [&str; 12] = [
    "AP",
    "DT",
    "EV",
    "GC",
    "GN",
    "PB",
    "PC",
    "PW",
    "RE",
    "RO",
    "WUZI",
    ORIGINAL_RULE,
];

struct Builder<'a> {
    record: Record,
    node: NodeId,
    /// Where each open variation branched off.
    forks: Vec<NodeId>,
    /// A node has begun, and is made when something is put in it. So an empty node leaves no trace.
    is_pending: bool,
    /// While a variation has no node yet: whether its first semicolon has come.
    fresh_variation: Option<bool>,
    in_first_node: bool,
    /// Of the property whose values are being read.
    name: Option<Cow<'a, str>>,
    /// The property that got the last value, so that `LB[..]LB[..]` becomes one. The root has the second to itself,
    /// since facts can reach it from between another node's properties.
    last_written: [Option<(NodeId, Cow<'a, str>)>; 2],
}

pub fn read(text: &str, first: usize, reader: &mut Reader) -> Result<(), RecordError> {
    let mut tokens = Tokens {
        text,
        rest: &text[first..],
    };
    loop {
        let record = read_game(&mut tokens, reader)?;
        reader.finish(record)?;
        let (between, next) = tokens
            .rest
            .split_at(start(tokens.rest).unwrap_or(tokens.rest.len()));
        // One closing bracket too many ends a game early.
        if between.contains("B[") || between.contains("W[") {
            let is_first = !reader
                .warnings
                .iter()
                .any(|warning| matches!(warning, Warning::Unread(_)));
            reader
                .warnings
                .extend(is_first.then(|| Warning::Unread(Location::start_of(between, text))));
        }
        if next.is_empty() {
            return Ok(());
        }
        tokens.rest = next;
    }
}

fn read_game<'a>(tokens: &mut Tokens<'a>, reader: &mut Reader) -> Result<Record, RecordError> {
    // The bracket and the semicolon that `start` found.
    (0..2).try_for_each(|_| tokens.next().map(drop))?;
    let record = read_header(tokens.clone(), reader)?;
    let from_header = (!record.properties(NodeId::ROOT).is_empty())
        .then_some((NodeId::ROOT, ORIGINAL_RULE.into()));
    let mut builder = Builder {
        record,
        node: NodeId::ROOT,
        forks: Vec::new(),
        is_pending: false,
        fresh_variation: None,
        in_first_node: true,
        name: None,
        last_written: [None, from_header],
    };
    loop {
        let (token, nodes) = (tokens.next()?, builder.record.node_count());
        if matches!(token, Token::Open | Token::Close | Token::Node) {
            (builder.name, builder.in_first_node) = (None, false);
        }
        match token {
            Token::Name(name) => builder.name = Some(name),
            Token::Value(value) => builder
                .value(value, reader)
                .map_err(|cause| cause.at_start_of(value, tokens.text))?,
            Token::Node if builder.fresh_variation == Some(false) => {
                builder.fresh_variation = Some(true)
            }
            Token::Node => {
                builder.keep_fresh_variation();
                builder.is_pending = true;
            }
            Token::Open => {
                builder.keep_fresh_variation();
                builder.forks.push(builder.node);
                (builder.is_pending, builder.fresh_variation) = (true, Some(false));
            }
            Token::Close => {
                builder.keep_fresh_variation();
                let Some(fork) = builder.forks.pop() else {
                    return Ok(builder.record);
                };
                (builder.node, builder.is_pending) = (fork, true);
            }
        }
        if builder.record.node_count() > nodes {
            reader.count_node(|| 1.0 - tokens.rest.len() as f32 / tokens.text.len() as f32)?;
        }
    }
}

/// The size must be known before any point is read, wherever it stands in the first node.
fn read_header(mut tokens: Tokens, reader: &Reader) -> Result<Record, RecordError> {
    let (mut name, mut size, mut rule) = (Cow::from(""), None, None);
    loop {
        match tokens.next()? {
            Token::Name(next) => name = next,
            Token::Value(value) if value.trim().is_empty() => {}
            Token::Value(value) => {
                let wrong = |cause: fn(String) -> RecordErrorKind| {
                    cause(format!("{name}[{}]", quote(value))).at_start_of(value, tokens.text)
                };
                match &*name {
                    "SZ" => {
                        size = Some(
                            values::size(value).ok_or_else(|| wrong(RecordErrorKind::NoSize))?,
                        )
                    }
                    "RU" => rule = Some(value),
                    // Five-in-a-row programs write 1 (Go) and 5 as well as the proper 4.
                    "GM" if in_half_width(value)
                        .trim()
                        .parse()
                        .is_ok_and(|game: u32| ![0, 1, 4, 5].contains(&game)) =>
                    {
                        return Err(wrong(RecordErrorKind::OtherGame));
                    }
                    _ => {}
                }
            }
            _ => break,
        }
    }
    let mut record = reader.begin(size, rule.map(values::rule));
    let is_plain = |value: &str| {
        Rule::iter().any(|rule| rule.name().eq_ignore_ascii_case(value)) || value.len() == 1
    };
    if let Some(rule) = rule.filter(|rule| !is_plain(rule.trim())) {
        record
            .properties_mut(NodeId::ROOT)
            .push(ORIGINAL_RULE, rule);
    }
    Ok(record)
}

impl Builder<'_> {
    fn value(&mut self, value: &str, reader: &mut Reader) -> Result<(), RecordErrorKind> {
        let name = self
            .name
            .clone()
            .ok_or_else(|| RecordErrorKind::Unexpected(format!("[{}]", quote(value))))?;
        let (size, is_blank) = (self.record.size, value.trim().is_empty());
        let spelled = || format!("{name}[{}]", quote(value));
        match &*name {
            "B" | "W" => {
                let letters = (!is_blank).then(|| {
                    values::letters(value).ok_or_else(|| RecordErrorKind::NoPoint(spelled()))
                });
                let is_point = letters
                    .transpose()?
                    .is_some_and(|letters| letters != [19, 19] || size.lines() > 19);
                let point =
                    is_point.then(|| reader.point(size, values::point(value, size), spelled));
                // Some programs leave out the semicolon between moves.
                self.is_pending |=
                    self.node == NodeId::ROOT || self.record.step(self.node).is_some();
                let node = self.current();
                let color = if name == "B" {
                    Color::Black
                } else {
                    Color::White
                };
                self.record.set_step(node, Some(Move { color, point }));
                return Ok(());
            }
            "AB" | "AW" | "AE" if !is_blank && values::rectangle(value, size).is_none() => {
                return Err(RecordErrorKind::NoPoint(spelled()));
            }
            "PL" if values::color(value).is_none() => {
                return Err(RecordErrorKind::Unexpected(spelled()));
            }
            header if self.in_first_node && HEADER.contains(&header) => return Ok(()),
            "SZ" if values::size(value) != Some(size) => {
                return Err(RecordErrorKind::Unexpected(spelled()));
            }
            _ => {}
        }
        let node = if self.in_first_node && FACTS.contains(&&*name) {
            NodeId::ROOT
        } else {
            self.current()
        };
        let last_written = &mut self.last_written[usize::from(node == NodeId::ROOT)];
        let goes_on = last_written
            .as_ref()
            .is_some_and(|last| last.0 == node && last.1 == name);
        self.record
            .properties_mut(node)
            .push(if goes_on { "" } else { &name }, value);
        *last_written = Some((node, name));
        Ok(())
    }

    fn current(&mut self) -> NodeId {
        if std::mem::take(&mut self.is_pending) {
            self.node = self.record.add(self.node, None);
        }
        self.fresh_variation = None;
        self.node
    }

    /// An empty variation still holds its place among its siblings.
    fn keep_fresh_variation(&mut self) {
        if self.fresh_variation.is_some() {
            self.current();
        }
    }
}
