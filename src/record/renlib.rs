//! RenLib's `.lib`: a tree of two-byte nodes in pre-order, always on 15x15.

use super::properties::escape;
use super::reader::Reader;
use super::{Location, Move, Record, RecordError, RecordErrorKind, Warning, encoding, sgf};
use crate::game::{Color, NodeId, Point, Size};

const SIGNATURE: &[u8] = b"\xffRenLib\xff";
const HEADER_BYTES: usize = 20;
/// H8, with which files from before the header begin.
const CENTRE: u8 = 0x78;

const SIBLING_FOLLOWS: u8 = 0x80;
const NO_CHILD: u8 = 0x40;
const COMMENT: u8 = 0x20 | 0x08;
const MARK: u8 = 0x10;
const NOT_A_MOVE: u8 = 0x02;
const MORE_FLAGS: u8 = 0x01;
/// In the second of the further flag bytes.
const LABEL: u8 = 0x01;
/// Parts a comment's title from its body.
const TITLE_END: char = '\u{8}';

struct Entry<'a> {
    place: u8,
    flags: u8,
    comment: &'a [u8],
    label: &'a [u8],
}

/// A comment, or a label for a point. It waits until all are known, since the encoding must be guessed from them.
struct Note<'a> {
    node: NodeId,
    point: Option<Point>,
    text: &'a [u8],
}

pub fn has_header(bytes: &[u8]) -> bool {
    bytes.starts_with(SIGNATURE)
}

pub fn read(bytes: &[u8], reader: &mut Reader) -> Result<(), RecordError> {
    let body = bytes
        .get(HEADER_BYTES..)
        .ok_or(RecordErrorKind::EndsEarly.at(Location::Byte(bytes.len())))?;
    let record = read_tree(body, bytes.len(), reader)?;
    reader.finish(record)
}

/// Any bytes make some tree, so only a flawless one passes for a library.
pub fn read_headless(bytes: &[u8], reader: &mut Reader) -> Result<(), RecordError> {
    let is_binary = bytes.iter().any(|&byte| byte < b'\t');
    if bytes.first() == Some(&CENTRE) && is_binary {
        let record = read_tree(bytes, bytes.len(), reader)?;
        let is_on_board = |node| {
            record
                .step(node)
                .and_then(|it| it.point)
                .is_none_or(|it| record.size.contains(it))
        };
        if reader.warnings.is_empty() && record.pre_order().all(is_on_board) {
            return reader.finish(record);
        }
    }
    Err(RecordErrorKind::NoRecord.into())
}

fn read_tree(
    mut rest: &[u8],
    file_bytes: usize,
    reader: &mut Reader,
) -> Result<Record, RecordError> {
    let (mut record, mut notes) = (reader.begin(Some(Size::default()), None), Vec::new());
    // Where the next node hangs and whose move it is; below that, the same for siblings that are still to come.
    let mut open = vec![(NodeId::ROOT, Color::Black)];
    let (mut is_first, is_empty) = (true, rest.is_empty());
    while let Some((&(parent, color), entry)) = open
        .last()
        .and_then(|top| Some((top, Entry::take(&mut rest)?)))
    {
        reader.count_node(|| 1.0 - rest.len() as f32 / file_bytes as f32)?;
        let (is_root, is_move) = (
            std::mem::take(&mut is_first) && entry.place == 0,
            entry.flags & NOT_A_MOVE == 0,
        );
        let (point, is_leaf) = (point(entry.place), entry.flags & NO_CHILD != 0);
        let (node, next_color) = if is_root || !is_move && is_leaf && entry.comment.is_empty() {
            (parent, color)
        } else if is_move {
            let point = (entry.place != 0)
                .then(|| reader.point(record.size, point, || format!("{:#04x}", entry.place)));
            (
                record.add(parent, Some(Move { color, point })),
                color.opponent(),
            )
        } else {
            (record.add(parent, None), color)
        };
        if let Some(point) = point.filter(|_| entry.flags & MARK != 0 && node != parent) {
            let name = String::from_iter(sgf::point_name(point, record.size));
            record.properties_mut(node).push("TR", &name);
        }
        if !entry.comment.is_empty() {
            notes.push(Note {
                node,
                point: None,
                text: entry.comment,
            });
        }
        // A label names a move that could come next.
        if !entry.label.is_empty() && point.is_some() {
            notes.push(Note {
                node: parent,
                point,
                text: entry.label,
            });
        }
        if entry.flags & SIBLING_FOLLOWS == 0 {
            open.pop();
        }
        open.extend((!is_leaf).then_some((node, next_color)));
    }
    // A stray last byte is common.
    if open.is_empty() && rest.len() > 1 {
        reader
            .warnings
            .push(Warning::Unread(Location::Byte(file_bytes - rest.len() + 1)));
    } else if !open.is_empty() && !is_empty {
        reader.warnings.push(Warning::Truncated);
    }
    if !add_notes(&mut record, notes) {
        reader.warnings.push(Warning::Garbled);
    }
    Ok(record)
}

/// Returns whether every text could be decoded.
fn add_notes(record: &mut Record, mut notes: Vec<Note>) -> bool {
    let foreign = notes.iter().filter(|note| !note.text.is_ascii());
    let sample: Vec<u8> = foreign
        .flat_map(|note| b"\n".iter().chain(note.text))
        .take(1 << 20)
        .copied()
        .collect();
    let whole_texts = if sample.len() < 1 << 20 {
        sample.len()
    } else {
        sample.iter().rposition(|&it| it == b'\n').unwrap_or(0)
    };
    let encoding = encoding::candidates(&sample[..whole_texts])[0];
    // A node's comment comes first, and then all its labels as one property.
    notes.sort_by_key(|note| note.node);
    let (mut is_sound, mut labelled) = (true, None);
    for Note { node, point, text } in notes {
        let (text, is_damaged) = encoding::decode(text, encoding);
        is_sound &= !is_damaged;
        let (text, size) = (escape(text.replace(TITLE_END, "\n").trim()), record.size);
        match point.map(|point| sgf::point_name(point, size)) {
            Some([column, row]) => {
                let name = if labelled.replace(node) == Some(node) {
                    ""
                } else {
                    "LB"
                };
                record
                    .properties_mut(node)
                    .push(name, &format!("{column}{row}:{text}"));
            }
            None => record.properties_mut(node).push("C", &text),
        }
    }
    is_sound
}

/// Sixteen times the row from the top, plus the column from 1.
fn point(place: u8) -> Option<Point> {
    Some(Point::new(
        (place & 0x0f).checked_sub(1)?,
        14u8.checked_sub(place >> 4)?,
    ))
}

impl<'a> Entry<'a> {
    /// `None`, with nothing taken, if the file ends inside it.
    fn take(file: &mut &'a [u8]) -> Option<Entry<'a>> {
        let (&[place, flags], mut rest) = file.split_first_chunk()?;
        let mut has_label = false;
        if flags & MORE_FLAGS != 0 {
            let (&[_, more], after) = rest.split_first_chunk()?;
            (has_label, rest) = (more & LABEL != 0, after);
        }
        // A text ends in a zero, and is padded to an even length.
        let mut text = |is_there: bool| {
            let length = if is_there {
                rest.iter().position(|&byte| byte == 0)?
            } else {
                return Some(&[][..]);
            };
            let text = &rest[..length];
            rest = rest.get((length + 2) & !1..).unwrap_or_default();
            Some(text)
        };
        let (comment, label) = (text(flags & COMMENT != 0)?, text(has_label)?);
        *file = rest;
        Some(Entry {
            place,
            flags,
            comment,
            label,
        })
    }
}
