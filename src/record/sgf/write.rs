//! Writes a record as SGF. Nothing recurses, so any depth of nesting is safe.

use super::values::{color_letter, point_letters};
use crate::game::{NodeId, Rule};
use crate::record::Record;

/// A line is broken before the first node that would start beyond this many bytes.
const LINE_BYTES: usize = 100;

/// Appends one game to `text`.
pub fn write(record: &Record, text: &mut String) {
    write_root(record, text);

    let mut line_start = text.len();
    let mut next = record.first_child(NodeId::ROOT);
    while let Some(node) = next {
        if text.len() > line_start + LINE_BYTES {
            text.push('\n');
            line_start = text.len();
        }

        write_node(record, node, text);

        next = match record.first_child(node) {
            Some(child) => Some(child),
            None => close_variations(record, node, text),
        };
    }

    text.push_str(")\n");
}

fn write_root(record: &Record, text: &mut String) {
    let size = record.size.lines();
    let rule = match record.rule {
        Rule::Freestyle => "Freestyle",
        Rule::Standard => "Standard",
        Rule::Renju => "Renju",
        Rule::Caro => "Caro",
    };

    text.push_str(&format!("(;GM[4]FF[4]CA[UTF-8]SZ[{size}]RU[{rule}]"));
    text.push_str(record.properties(NodeId::ROOT).as_sgf());
    text.push('\n');
}

fn write_node(record: &Record, node: NodeId, text: &mut String) {
    if starts_variation(record, node) {
        text.push('(');
    }
    text.push(';');

    if let Some(played) = record.move_at(node) {
        text.push_str(color_letter(played.color));
        text.push('[');
        if let Some(point) = played.point {
            text.extend(point_letters(point, record.size));
        }
        text.push(']');
    }

    text.push_str(record.properties(node).as_sgf());
}

/// Climbs from a leaf, closes each variation that ends with it, and returns the next node to write.
fn close_variations(record: &Record, leaf: NodeId, text: &mut String) -> Option<NodeId> {
    let mut node = leaf;
    while let Some(parent) = record.parent(node) {
        if starts_variation(record, node) {
            text.push(')');
        }
        if let Some(sibling) = record.next_sibling(node) {
            return Some(sibling);
        }

        node = parent;
    }

    None
}

/// Whether a node is written in parentheses. An empty node always is, because the reader drops one
/// that does not start a variation.
fn starts_variation(record: &Record, node: NodeId) -> bool {
    record.has_siblings(node)
        || (record.move_at(node).is_none() && record.properties(node).is_empty())
}
