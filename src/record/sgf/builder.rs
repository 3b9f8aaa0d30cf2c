//! Builds the tree of one game from SGF's tokens.
//!
//! A node is created only when something is put into it, so the empty nodes that some programs
//! write leave no trace. The exception is an empty node at the start of a variation, which holds
//! the variation's place among its siblings.

use std::borrow::Cow;

use super::ORIGINAL_RULE;
use super::tokens::OFFERS;
use super::values::{
    is_pass, parse_color, parse_letters, parse_offers, parse_point, parse_rectangle, parse_size,
    quote_property,
};
use crate::game::{Color, NodeId, Point};
use crate::record::reader::Reader;
use crate::record::{Move, Record, RecordErrorKind};

/// These are dropped from the first node, because the writer always writes them afresh.
const HEADER_PROPERTIES: [&str; 5] = ["GM", "FF", "CA", "SZ", "RU"];

/// These describe the whole game. They go to the root even if a move precedes them in the file's
/// first node, although that move gets a node of its own.
const GAME_INFO_PROPERTIES: [&str; 12] = [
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

/// How much has been read of the variation that was opened last.
#[derive(Clone, Copy, PartialEq, Eq)]
enum VariationState {
    /// Only its parenthesis has been read.
    Opened,
    /// Its first semicolon has been read, but its first node has not been created.
    FirstNodeEmpty,
    /// Its first node has been created, or the game has had no variation yet.
    HasNode,
}

/// What has become of a value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Taken,
    /// It makes no sense, but the moves are clear without it.
    Ignored,
}

/// A property that has received a value.
struct WrittenProperty<'a> {
    node: NodeId,
    name: Cow<'a, str>,
}

pub struct TreeBuilder<'a> {
    record: Record,
    /// The node that is being filled, or its parent while `is_node_pending` is set.
    node: NodeId,
    /// Whether a node has started in the file that has not been created yet.
    is_node_pending: bool,
    is_in_first_node: bool,
    /// The node from which each open variation branches.
    forks: Vec<NodeId>,
    variation: VariationState,
    /// The name of the property whose values are being read.
    property_name: Option<Cow<'a, str>>,
    /// The property outside the root that got the last value. It lets `LB[..]LB[..]` be merged into
    /// one property.
    last_written: Option<WrittenProperty<'a>>,
    /// The same for the root, which game information can reach in between the properties of another
    /// node.
    last_written_in_root: Option<WrittenProperty<'a>>,
    /// The fifth moves that `5A` lists. It may stand long before the fourth move.
    offers: Vec<Point>,
}

impl<'a> TreeBuilder<'a> {
    /// Starts in the first node. `record` comes from `Header::to_record`.
    pub fn new(record: Record) -> TreeBuilder<'a> {
        // The only property that the header can have put into the root is the original rule.
        let has_original_rule = !record.properties(NodeId::ROOT).is_empty();
        let last_written_in_root = has_original_rule.then(|| WrittenProperty {
            node: NodeId::ROOT,
            name: ORIGINAL_RULE.into(),
        });

        TreeBuilder {
            record,
            node: NodeId::ROOT,
            is_node_pending: false,
            is_in_first_node: true,
            forks: Vec::new(),
            variation: VariationState::HasNode,
            property_name: None,
            last_written: None,
            last_written_in_root,
            offers: Vec::new(),
        }
    }

    pub fn finish(mut self) -> Record {
        self.record.set_offers(&self.offers);
        self.record
    }

    pub fn node_count(&self) -> usize {
        self.record.node_count()
    }

    pub fn is_in_variation(&self) -> bool {
        !self.forks.is_empty()
    }

    pub fn start_node(&mut self) {
        // The parenthesis has already started the first node of a variation.
        if self.variation == VariationState::Opened {
            self.property_name = None;
            self.variation = VariationState::FirstNodeEmpty;
            return;
        }

        self.end_node();
    }

    pub fn open_variation(&mut self) {
        self.end_node();

        self.forks.push(self.node);
        self.variation = VariationState::Opened;
    }

    pub fn close_variation(&mut self) {
        self.end_node();

        if let Some(fork) = self.forks.pop() {
            self.node = fork;
        }
    }

    /// The name of the property whose values are being read.
    pub fn property_name(&self) -> &str {
        self.property_name.as_deref().unwrap_or_default()
    }

    pub fn start_property(&mut self, name: Cow<'a, str>) {
        self.property_name = Some(name);
    }

    /// Adds a raw value to the property that was started last.
    pub fn add_value(
        &mut self,
        value: &str,
        reader: &mut Reader,
    ) -> Result<Outcome, RecordErrorKind> {
        let Some(name) = self.property_name.clone() else {
            return Err(RecordErrorKind::Unexpected(quote_property("", value)));
        };

        match &*name {
            "PL" if parse_color(value).is_none() => return Ok(Outcome::Ignored),
            OFFERS => self.offers.extend(parse_offers(value, self.record.size)),
            "B" => self.add_move(Color::Black, &name, value, reader)?,
            "W" => self.add_move(Color::White, &name, value, reader)?,
            other if self.is_in_first_node && HEADER_PROPERTIES.contains(&other) => {}
            _ => {
                self.check_value(&name, value)?;
                self.store_value(name, value);
            }
        }

        Ok(Outcome::Taken)
    }

    fn add_move(
        &mut self,
        color: Color,
        name: &str,
        value: &str,
        reader: &mut Reader,
    ) -> Result<(), RecordErrorKind> {
        let size = self.record.size;
        let spelling = || quote_property(name, value);

        // Two letters that lie off the board only cut their line, but anything else is an error.
        let point = if value.trim().is_empty() {
            None
        } else {
            let letters =
                parse_letters(value).ok_or_else(|| RecordErrorKind::BadPoint(spelling()))?;
            if is_pass(letters, size) {
                None
            } else {
                Some(reader.point_or_placeholder(size, parse_point(value, size), spelling))
            }
        };

        // The root never holds a move, and some programs leave out the semicolon between moves.
        if self.node == NodeId::ROOT || self.record.move_at(self.node).is_some() {
            self.is_node_pending = true;
        }

        let node = self.current_node();
        self.record.set_move(node, Some(Move { color, point }));

        Ok(())
    }

    /// Rejects a value that would leave the position in doubt.
    fn check_value(&self, name: &str, value: &str) -> Result<(), RecordErrorKind> {
        let size = self.record.size;
        let is_blank = value.trim().is_empty();

        match name {
            "AB" | "AW" | "AE" if !is_blank && parse_rectangle(value, size).is_none() => {
                Err(RecordErrorKind::BadPoint(quote_property(name, value)))
            }
            "SZ" if parse_size(value) != Some(size) => {
                Err(RecordErrorKind::Unexpected(quote_property(name, value)))
            }
            _ => Ok(()),
        }
    }

    fn store_value(&mut self, name: Cow<'a, str>, value: &str) {
        let node = if self.is_in_first_node && GAME_INFO_PROPERTIES.contains(&&*name) {
            NodeId::ROOT
        } else {
            self.current_node()
        };
        let last_written = if node == NodeId::ROOT {
            &mut self.last_written_in_root
        } else {
            &mut self.last_written
        };

        let properties = self.record.properties_mut(node);
        match last_written {
            Some(last) if last.node == node && last.name == name => properties.push_value(value),
            _ => properties.push(&name, value),
        }

        *last_written = Some(WrittenProperty { node, name });
    }

    /// The node that is being filled. It is created first if it is still pending.
    fn current_node(&mut self) -> NodeId {
        if self.is_node_pending {
            self.node = self.record.add(self.node, None);
            self.is_node_pending = false;
        }
        self.variation = VariationState::HasNode;

        self.node
    }

    /// Ends the node that is being read, so that the next value goes into a new one.
    fn end_node(&mut self) {
        // The first node of a variation is created even if it is empty.
        if self.variation != VariationState::HasNode {
            self.current_node();
        }

        self.property_name = None;
        self.is_in_first_node = false;
        self.is_node_pending = true;
    }
}
