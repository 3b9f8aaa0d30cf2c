//! Reads a RenLib file.

use encoding_rs::Encoding;

use super::{
    CENTRE, HAS_COMMENT, HAS_EXTRA_FLAGS, HAS_LABEL, HAS_OLD_COMMENT, HEADER_BYTES, MARKED,
    NO_CHILD, NO_POSITION, NOT_A_MOVE, SIBLING_FOLLOWS, SIGNATURE, TITLE_END, TOP_ROW, TextSample,
};
use crate::game::{Color, NodeId, Point, Rule, Size};
use crate::record::properties::escape;
use crate::record::reader::{Reader, fraction_read};
use crate::record::{Location, Move, Record, RecordError, RecordErrorKind, Warning, encoding, sgf};

/// This bit is set in the last character of an old comment.
const LAST_OF_OLD_TEXT: u8 = 0x80;

/// Old comments are in Swedish ASCII, which has these letters in place of these signs.
const SWEDISH_LETTERS: [(char, char); 6] = [
    ('[', 'Ä'),
    ('\\', 'Ö'),
    (']', 'Å'),
    ('{', 'ä'),
    ('|', 'ö'),
    ('}', 'å'),
];

pub fn has_header(bytes: &[u8]) -> bool {
    bytes.starts_with(SIGNATURE)
}

/// Reads a file for which [`has_header`] is true.
pub fn read(bytes: &[u8], reader: &mut Reader) -> Result<(), RecordError> {
    let Some(entries) = bytes.get(HEADER_BYTES..) else {
        return Err(RecordErrorKind::EndsEarly.at(Location::Byte(bytes.len())));
    };

    let (record, ending) = read_tree(entries, bytes.len(), reader)?;
    match ending {
        Ending::Complete | Ending::Open => {}
        Ending::InsideAnEntry => reader.warn(Warning::Truncated),
        Ending::BeforeTheFile { first_unread } => {
            reader.warn(Warning::Unread(Location::Byte(first_unread)))
        }
    }

    reader.add_game(record)
}

/// Reads an old file that has no header. Almost any bytes make some tree, so only a flawless one is
/// accepted.
pub fn read_headerless(bytes: &[u8], reader: &mut Reader) -> Result<(), RecordError> {
    // `CENTRE` is also the letter x, so a text could start with it too.
    let is_binary = bytes.iter().any(|&byte| byte < b'\t');
    if bytes.first() != Some(&CENTRE) || !is_binary {
        return Err(RecordErrorKind::NoRecord.into());
    }

    let (record, ending) = read_tree(bytes, bytes.len(), reader)?;
    if ending != Ending::Complete || has_move_off_board(&record) {
        return Err(RecordErrorKind::NoRecord.into());
    }

    reader.add_game(record)
}

fn has_move_off_board(record: &Record) -> bool {
    record
        .pre_order()
        .filter_map(|node| record.move_at(node)?.point)
        .any(|point| !record.size.contains(point))
}

/// How the tree's end and the file's end go together.
#[derive(PartialEq)]
enum Ending {
    Complete,
    /// The flags announce more nodes. RenLib itself saves a position or a branch in this way.
    Open,
    /// The file stops in the middle of a node's text.
    InsideAnEntry,
    /// The tree is complete, and the file goes on from this byte, counted from 1.
    BeforeTheFile {
        first_unread: usize,
    },
}

/// A place in the tree that an entry later in the file will fill.
#[derive(Clone, Copy)]
struct Slot {
    parent: NodeId,
    to_move: Color,
}

fn read_tree(
    entries: &[u8],
    file_length: usize,
    reader: &mut Reader,
) -> Result<(Record, Ending), RecordError> {
    let mut record = reader.new_record(Some(Size::default()), Some(Rule::Renju));
    let mut notes = Vec::new();

    // The last slot is for the next entry. Those before it wait for siblings of its ancestors.
    let mut slots = vec![Slot {
        parent: NodeId::ROOT,
        to_move: Color::Black,
    }];
    let mut rest = entries;
    let mut is_first = true;

    while let Some(&slot) = slots.last()
        && let Some((entry, after_entry)) = Entry::parse(rest)
    {
        rest = after_entry;
        reader.count_node(|| fraction_read(rest.len(), file_length))?;

        let is_root = is_first && entry.position == NO_POSITION;
        is_first = false;

        let child_slot = if is_root || entry.is_only_a_label() {
            slot
        } else {
            add_node(&mut record, slot, &entry, reader)
        };
        collect_notes(&entry, slot.parent, child_slot.parent, &mut notes);

        if !entry.has(SIBLING_FOLLOWS) {
            slots.pop();
        }
        if !entry.has(NO_CHILD) {
            slots.push(child_slot);
        }
    }

    add_notes(&mut record, notes, reader);

    // One stray byte at the end is common, and means nothing.
    let ending = match (slots.is_empty(), rest.len() > 1) {
        (true, false) => Ending::Complete,
        (false, false) => Ending::Open,
        (false, true) => Ending::InsideAnEntry,
        (true, true) => Ending::BeforeTheFile {
            first_unread: file_length - rest.len() + 1,
        },
    };
    Ok((record, ending))
}

/// Adds an entry's node with its move and its mark, and returns the slot for its first child.
fn add_node(record: &mut Record, slot: Slot, entry: &Entry, reader: &mut Reader) -> Slot {
    let mut played = None;
    let mut to_move = slot.to_move;

    if !entry.has(NOT_A_MOVE) {
        let point = if entry.position == NO_POSITION {
            None
        } else {
            let spelling = || format!("{:#04x}", entry.position);
            Some(reader.point_or_placeholder(record.size, entry.point(), spelling))
        };

        played = Some(Move {
            color: to_move,
            point,
        });
        to_move = to_move.opponent();
    }
    let node = record.add(slot.parent, played);

    if entry.has(MARKED)
        && let Some(point) = entry.point()
    {
        let letters = String::from_iter(sgf::point_letters(point, record.size));
        record.properties_mut(node).push("TR", &letters);
    }

    Slot {
        parent: node,
        to_move,
    }
}

/// A comment or a label that is still undecoded. The encoding can be guessed only when all the
/// texts of the file are known.
struct Note<'a> {
    node: NodeId,
    /// The point of a label. A comment has none.
    point: Option<Point>,
    text: &'a [u8],
    /// It is an old comment, which has an encoding of its own.
    is_old: bool,
}

fn collect_notes<'a>(entry: &Entry<'a>, parent: NodeId, node: NodeId, notes: &mut Vec<Note<'a>>) {
    if !entry.comment.is_empty() {
        notes.push(Note {
            node,
            point: None,
            text: entry.comment,
            is_old: entry.has(HAS_OLD_COMMENT),
        });
    }

    // A label names a move that could come next, so it is shown in the position before that move.
    if !entry.label.is_empty()
        && let Some(point) = entry.point()
    {
        notes.push(Note {
            node: parent,
            point: Some(point),
            text: entry.label,
            is_old: false,
        });
    }
}

/// Decodes the notes, and adds them to their nodes as SGF properties.
fn add_notes(record: &mut Record, mut notes: Vec<Note>, reader: &mut Reader) {
    record.code_page = reader.given_encoding().or_else(|| guess_encoding(&notes));
    let encoding = record.code_page.unwrap_or(encoding_rs::UTF_8);

    // The sort is stable, so a node gets its comment first and then its labels as one property.
    notes.sort_by_key(|note| note.node);

    let size = record.size;
    let mut is_garbled = false;
    let mut last_labelled = None;
    for note in notes {
        let text = if note.is_old {
            decode_old_text(note.text).into()
        } else {
            let decoded = encoding::decode(note.text, encoding);
            is_garbled |= decoded.is_garbled;
            decoded.text
        };

        let text = escape(text.replace(TITLE_END, "\n").trim());
        let properties = record.properties_mut(note.node);
        let Some(point) = note.point else {
            properties.push("C", &text);
            continue;
        };

        let [column, row] = sgf::point_letters(point, size);
        let label = format!("{column}{row}:{text}");
        if last_labelled == Some(note.node) {
            properties.push_value(&label);
        } else {
            properties.push("LB", &label);
        }
        last_labelled = Some(note.node);
    }

    if is_garbled {
        reader.warn(Warning::Garbled);
    }
}

fn guess_encoding(notes: &[Note]) -> Option<&'static Encoding> {
    let mut sample = TextSample::default();
    for note in notes.iter().filter(|note| !note.is_old) {
        sample.add(note.text);
    }

    sample.guess()
}

fn decode_old_text(bytes: &[u8]) -> String {
    let mut text = String::new();

    for byte in bytes {
        let sign = char::from(byte & !LAST_OF_OLD_TEXT);
        match SWEDISH_LETTERS.iter().find(|&&(other, _)| other == sign) {
            Some(&(_, letter)) => text.push(letter),
            None if sign == '\0' || sign == '\r' => {}
            None => text.push(sign),
        }
    }

    text
}

/// One node as the file stores it. A text that is absent is empty.
struct Entry<'a> {
    /// Sixteen times the row from the top, counted from 0, plus the column, counted from 1.
    position: u8,
    flags: u8,
    comment: &'a [u8],
    label: &'a [u8],
}

impl<'a> Entry<'a> {
    /// Returns the first entry and the bytes after it, or `None` if they end inside the entry.
    fn parse(bytes: &'a [u8]) -> Option<(Entry<'a>, &'a [u8])> {
        let (&[position, flags], mut rest) = bytes.split_first_chunk()?;
        let mut entry = Entry {
            position,
            flags,
            comment: &[],
            label: &[],
        };

        let mut has_label = false;
        if entry.has(HAS_EXTRA_FLAGS) {
            let (&[_, extra_flags], after_flags) = rest.split_first_chunk()?;
            has_label = extra_flags & HAS_LABEL != 0;
            rest = after_flags;
        }

        if entry.has(HAS_OLD_COMMENT) {
            (entry.comment, rest) = split_old_text(rest)?;
        } else if entry.has(HAS_COMMENT) {
            (entry.comment, rest) = split_text(rest)?;
        }
        if has_label {
            (entry.label, rest) = split_text(rest)?;
        }

        Some((entry, rest))
    }

    fn has(&self, flag: u8) -> bool {
        self.flags & flag != 0
    }

    fn point(&self) -> Option<Point> {
        let column = (self.position & 0x0f).checked_sub(1)?;
        let row = TOP_ROW.checked_sub(self.position >> 4)?;

        Some(Point::new(column, row))
    }

    /// Whether the entry holds at most a label for its parent, and so needs no node of its own.
    fn is_only_a_label(&self) -> bool {
        self.has(NOT_A_MOVE) && self.has(NO_CHILD) && self.comment.is_empty()
    }
}

/// Returns a text and the bytes after it. A text ends in a zero, and is padded to an even length.
fn split_text(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
    let length = bytes.iter().position(|&byte| byte == 0)?;
    Some((&bytes[..length], skip_padded(bytes, length + 1)))
}

/// Like [`split_text`], for an old comment. It has no zero, and marks its last character instead.
fn split_old_text(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
    let length = bytes
        .iter()
        .position(|&byte| byte & LAST_OF_OLD_TEXT != 0)?
        + 1;
    Some((&bytes[..length], skip_padded(bytes, length)))
}

/// The padding may be missing at the end of the file.
fn skip_padded(bytes: &[u8], length: usize) -> &[u8] {
    bytes.get(length.next_multiple_of(2)..).unwrap_or_default()
}
