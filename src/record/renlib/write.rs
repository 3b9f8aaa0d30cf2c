//! Writes a record as a RenLib file. Nothing recurses, so any depth of nesting is safe.

use std::collections::BTreeMap;

use encoding_rs::{Encoding, UTF_8};

use super::{
    HAS_COMMENT, HAS_EXTRA_FLAGS, HAS_LABEL, HEADER_BYTES, MARKED, NO_CHILD, NO_POSITION,
    NOT_A_MOVE, SIBLING_FOLLOWS, SIGNATURE, TITLE_END, TOP_ROW, TextSample,
};
use crate::game::{Color, NodeId, Point, Size};
use crate::record::move_text::Moves;
use crate::record::{ExportError, ExportLoss, Mark, Record};

/// RenLib refuses a file of any higher version.
const VERSION: [u8; 2] = [3, 4];
const HEADER_PADDING: u8 = 0xff;

/// An entry that is still to be written.
struct Pending {
    /// It is `None` for an entry that only holds a label.
    node: Option<NodeId>,
    position: u8,
    /// The flags that do not depend on the node's comment and children.
    flags: u8,
    /// What the position before this entry shows on the entry's point.
    label: Option<String>,
    /// The side whose turn it is before the entry.
    to_move: Color,
}

struct Writer<'a> {
    record: &'a Record,
    encoding: &'static Encoding,
    bytes: Vec<u8>,
    /// The entry to write next comes last.
    pending: Vec<Pending>,
    sample: TextSample,
    /// Some text has a character that the encoding lacks.
    has_lost_text: bool,
    has_lost_symbols: bool,
    has_added_moves: bool,
}

/// Returns the file, and what became of the record's symbols, set-up stones and texts.
///
/// RenLib shows texts in the code page of the system that it runs on. That is taken to be the one
/// which the record was read in, or else `code_page`. The file cannot name it, so it is used only
/// if Wuzi would read the texts back as they are. Otherwise they are written in UTF-8.
pub fn write(
    record: &Record,
    code_page: &'static Encoding,
) -> Result<(Vec<u8>, Vec<ExportLoss>), ExportError> {
    if record.size != Size::default() {
        return Err(ExportError::Size);
    }
    let setup_moves = setup_moves(record)?;

    let code_page = record.code_page.unwrap_or(code_page);
    let mut file = Writer::run(record, &setup_moves, code_page);
    let mut losses = Vec::new();

    if code_page != UTF_8 && !file.reads_back() {
        file = Writer::run(record, &setup_moves, UTF_8);
        losses.push(ExportLoss::CodePage);
    }
    if file.has_lost_symbols {
        losses.push(ExportLoss::Symbols);
    }
    if file.has_added_moves {
        losses.push(ExportLoss::SetUp);
    }

    Ok((file.bytes, losses))
}

/// The moves that put down the set-up stones. Those must come before the first move or fork.
fn setup_moves(record: &Record) -> Result<Moves, ExportError> {
    let is_before_play =
        |&node: &NodeId| record.move_at(node).is_none() && !record.has_siblings(node);
    let start = record.main_line_from(NodeId::ROOT);
    let start: Vec<NodeId> = start.take_while(is_before_play).collect();

    let mut later_nodes = record.pre_order().skip(start.len());
    if later_nodes.any(|node| record.sets_up_stones(node)) {
        return Err(ExportError::LateSetUp);
    }

    let last = start.last().copied().unwrap_or(NodeId::ROOT);
    let (moves, _) = record.moves_in_turn(last)?;
    Ok(moves)
}

impl<'a> Writer<'a> {
    fn run(record: &'a Record, setup_moves: &Moves, encoding: &'static Encoding) -> Writer<'a> {
        let mut bytes = [SIGNATURE, &VERSION].concat();
        bytes.resize(HEADER_BYTES, HEADER_PADDING);

        let mut writer = Writer {
            record,
            encoding,
            bytes,
            pending: Vec::new(),
            sample: TextSample::default(),
            has_lost_text: false,
            has_lost_symbols: false,
            has_added_moves: !setup_moves.is_empty(),
        };

        writer.write_root(setup_moves);
        while let Some(entry) = writer.pending.pop() {
            writer.write_pending(entry);
        }
        writer
    }

    fn reads_back(&self) -> bool {
        let guess = self.sample.guess();
        !self.has_lost_text && guess.is_none_or(|guess| guess == self.encoding)
    }

    /// The root's comment and labels go with the last of the set-up moves, which shows its position.
    fn write_root(&mut self, setup_moves: &Moves) {
        let mut position = NO_POSITION;
        for &point in setup_moves {
            self.write_entry(position, 0, None, None);
            position = position_byte(point);
        }

        self.write_pending(Pending {
            node: Some(NodeId::ROOT),
            position,
            flags: 0,
            label: None,
            to_move: Color::from_move_index(setup_moves.len()),
        });
    }

    /// Writes an entry, and queues its children.
    fn write_pending(&mut self, entry: Pending) {
        let mut flags = entry.flags;
        let label = entry.label.as_deref();
        let Some(node) = entry.node else {
            return self.write_entry(entry.position, flags | NO_CHILD, None, label);
        };

        let played = self.record.move_at(node);
        let to_move = played.map_or(entry.to_move, |played| played.color.opponent());

        // Colours are not stored, so a side that does not take its turn has to pass.
        if played.is_some_and(|played| played.color != entry.to_move) {
            self.write_entry(NO_POSITION, flags & SIBLING_FOLLOWS, None, None);
            self.has_added_moves = true;
            flags &= !SIBLING_FOLLOWS;
        }

        // RenLib has one symbol, which marks a node's own move.
        for (point, symbol) in self.record.symbols(node) {
            if *symbol == Mark::Triangle && position_byte(Some(point)) == entry.position {
                flags |= MARKED;
            } else {
                self.has_lost_symbols = true;
            }
        }

        if !self.queue_children(node, to_move) {
            flags |= NO_CHILD;
        }

        let comment = self.record.properties(node).text("C");
        self.write_entry(entry.position, flags, comment.as_deref(), label);
    }

    /// Returns false if the node has neither children nor labels.
    fn queue_children(&mut self, node: NodeId, to_move: Color) -> bool {
        let first = self.pending.len();
        let mut labels = self.record.labels(node);

        for child in self.record.children(node) {
            let entry = self.entry_for(child, to_move, &mut labels);
            self.pending.push(entry);
        }
        for (point, text) in labels {
            self.pending.push(Pending {
                node: None,
                position: position_byte(Some(point)),
                flags: NOT_A_MOVE | SIBLING_FOLLOWS,
                label: Some(text),
                to_move,
            });
        }

        let children = &mut self.pending[first..];
        let Some(last) = children.last_mut() else {
            return false;
        };

        last.flags &= !SIBLING_FOLLOWS;
        children.reverse();
        true
    }

    /// The entry takes over the label on its point, from among its parent's `labels`.
    fn entry_for(
        &self,
        node: NodeId,
        to_move: Color,
        labels: &mut BTreeMap<Point, String>,
    ) -> Pending {
        let mut flags = SIBLING_FOLLOWS;
        let mut label = None;

        let point = match self.record.move_at(node) {
            Some(played) => {
                if played.color == to_move {
                    label = played.point.and_then(|point| labels.remove(&point));
                }
                played.point
            }
            None => {
                flags |= NOT_A_MOVE;
                self.record.symbols(node).next().map(|(point, _)| point)
            }
        };

        Pending {
            node: Some(node),
            position: position_byte(point),
            flags,
            label,
            to_move,
        }
    }

    fn write_entry(
        &mut self,
        position: u8,
        mut flags: u8,
        comment: Option<&str>,
        label: Option<&str>,
    ) {
        if comment.is_some() {
            flags |= HAS_COMMENT;
        }
        if label.is_some() {
            flags |= HAS_EXTRA_FLAGS;
        }

        self.bytes.extend([position, flags]);
        if label.is_some() {
            self.bytes.extend([0, HAS_LABEL]);
        }

        if let Some(comment) = comment {
            self.write_text(&title_and_body(comment));
        }
        if let Some(label) = label {
            self.write_text(&without_separators(label));
        }
    }

    fn write_text(&mut self, text: &str) {
        // Some encoders put a similar character in place of one that they lack, and report nothing.
        let (bytes, ..) = self.encoding.encode(text);
        let (decoded, _) = self.encoding.decode_without_bom_handling(&bytes);
        self.has_lost_text |= decoded != text;

        self.sample.add(&bytes);
        self.bytes.extend_from_slice(&bytes);
        self.bytes.push(0);
        self.bytes.resize(self.bytes.len().next_multiple_of(2), 0);
    }
}

fn position_byte(point: Option<Point>) -> u8 {
    match point {
        Some(point) => ((TOP_ROW - point.row()) << 4) | (point.column() + 1),
        None => NO_POSITION,
    }
}

/// RenLib shows a comment's first line apart from the others, which end as they do on Windows.
fn title_and_body(comment: &str) -> String {
    let comment = without_separators(comment);

    match comment.split_once('\n') {
        Some((title, body)) => format!("{title}{TITLE_END}{}", body.replace('\n', "\r\n")),
        None => comment,
    }
}

/// A zero would end the text, and what follows it would be read as moves.
fn without_separators(text: &str) -> String {
    text.replace(['\0', TITLE_END], " ")
}
