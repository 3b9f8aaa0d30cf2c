use super::point_name;
use crate::game::{Color, NodeId, Rule};
use crate::record::Record;

/// A line is broken before the first node that would start beyond this.
const LINE_BYTES: usize = 100;

pub fn write(record: &Record, text: &mut String) {
    let rule = match record.rule {
        Rule::Freestyle => "Freestyle",
        Rule::Standard => "Standard",
        Rule::Renju => "Renju",
    };
    text.push_str(&format!(
        "(;GM[4]FF[4]CA[UTF-8]SZ[{}]RU[{rule}]",
        record.size.lines()
    ));
    text.extend([record.properties(NodeId::ROOT).as_sgf(), "\n"]);
    // An empty node is read only where it starts a variation.
    let is_bracketed = |node| {
        record.has_siblings(node)
            || record.step(node).is_none() && record.properties(node).is_empty()
    };
    let (mut line_start, mut next) = (text.len(), record.first_child(NodeId::ROOT));
    while let Some(mut node) = next {
        if text.len() > line_start + LINE_BYTES {
            text.push('\n');
            line_start = text.len();
        }
        text.push_str(if is_bracketed(node) { "(;" } else { ";" });
        if let Some(step) = record.step(node) {
            text.push_str(if step.color == Color::Black {
                "B["
            } else {
                "W["
            });
            text.extend(
                step.point
                    .into_iter()
                    .flat_map(|point| point_name(point, record.size)),
            );
            text.push(']');
        }
        text.push_str(record.properties(node).as_sgf());
        next = record.first_child(node);
        while let (None, Some(parent)) = (next, record.parent(node)) {
            text.extend(is_bracketed(node).then_some(')'));
            (next, node) = (record.next_sibling(node), parent);
        }
    }
    text.push_str(")\n");
}
