//! Reads and writes game records. It works on bytes, and never touches a file.
//!
//! [`read`] recognises a format by its content. Each format has a module, which turns it into
//! [`Record`]s through a shared [`Reader`].
//! [`write()`] produces SGF, RenLib, `.psq` or move text.
//!
//! An opening library can hold ten million moves, so the readers avoid allocating for each move.

mod c5;
mod changes;
mod encoding;
mod error;
mod export;
#[cfg(any(test, fuzzing))]
pub mod fuzz;
mod link;
mod marks;
mod merge;
mod model;
pub mod move_text;
mod opening;
mod opening_list;
mod playok;
mod pos;
mod properties;
mod psq;
mod reader;
mod renlib;
mod result;
mod rif;
mod sav;
mod sgf;
#[cfg(test)]
mod tests;
mod text;
mod text_board;
#[cfg(feature = "gui")]
mod times;
mod transform;

pub use changes::Changes;
pub use error::{Location, RecordError, RecordErrorKind, Warning};
pub use export::{ExportError, ExportLoss, Format, write, write_sgf};
pub use marks::{MAX_LABEL_CHARS, Mark};
pub use merge::MergeError;
pub use model::{Move, Record};
pub use properties::Properties;
pub use reader::{ParsedFile, ReadOptions, charged_nodes};
pub use result::Winner;
#[cfg(feature = "gui")]
pub use text::to_half_width;

use encoding::DecodedText;
use reader::Reader;

/// The size of the largest file that is read. A move takes at most about eight bytes of SGF, so any
/// tree of [`MAX_NODES`] moves fits.
pub const MAX_MEGABYTES: u64 = 192;
pub const MAX_BYTES: u64 = MAX_MEGABYTES << 20;

/// The most nodes that all the games of one file may have. This bounds the memory that is needed,
/// which the size of the file alone does not.
pub const MAX_NODES: usize = 20_000_000;

/// A text format that has a signature by which it can be recognised.
struct TextFormat {
    /// Finds the byte offset of the first signature in a text.
    find_start: fn(&str) -> Option<usize>,
    /// Reads the games of a text, given that offset.
    read: fn(&str, usize, &mut Reader) -> Result<(), RecordError>,
}

const TEXT_FORMATS: [TextFormat; 7] = [
    TextFormat {
        find_start: sgf::find_start,
        read: sgf::read,
    },
    TextFormat {
        find_start: psq::find_start,
        read: psq::read,
    },
    TextFormat {
        find_start: c5::find_start,
        read: c5::read,
    },
    TextFormat {
        find_start: playok::find_start,
        read: playok::read,
    },
    TextFormat {
        find_start: rif::find_start,
        read: rif::read,
    },
    TextFormat {
        find_start: sav::find_start,
        read: sav::read,
    },
    TextFormat {
        find_start: text_board::find_start,
        read: text_board::read,
    },
];

/// Reads every game in a file. The format is recognised by the content alone.
pub fn read(bytes: &[u8], options: ReadOptions) -> Result<ParsedFile, RecordError> {
    read_with_progress(bytes, options, &mut |_| true)
}

/// Like [`read`], but calls `progress` from time to time with the fraction that is done. Reading
/// stops with an error when `progress` returns false.
pub fn read_with_progress(
    bytes: &[u8],
    options: ReadOptions,
    progress: &mut dyn FnMut(f32) -> bool,
) -> Result<ParsedFile, RecordError> {
    if bytes.len() as u64 > MAX_BYTES {
        return Err(RecordErrorKind::TooLarge.into());
    }
    if renlib::has_header(bytes) {
        return Reader::new(options, progress).run(|reader| renlib::read(bytes, reader));
    }

    let pos_moves = pos::parse(bytes);
    if let Some(moves) = &pos_moves
        && pos::starts_unlike_text(bytes)
    {
        return Reader::new(options, progress).run(|reader| pos::read(moves, reader));
    }

    let encoding = options
        .encoding
        .or_else(|| encoding::labelled(bytes))
        .unwrap_or_else(|| encoding::detected(bytes));
    let decoded = encoding::decode(bytes, encoding);

    let text_error = match Reader::new(options, progress).run(|reader| read_text(&decoded, reader))
    {
        Err(error) if error.kind != RecordErrorKind::Stopped => error,
        result => return result,
    };

    // These binary formats have no signature, so they are the last resort.
    let binary = Reader::new(options, progress).run(|reader| match &pos_moves {
        Some(moves) => pos::read(moves, reader),
        None => renlib::read_headerless(bytes, reader),
    });
    binary.or(Err(text_error))
}

fn read_text(decoded: &DecodedText, reader: &mut Reader) -> Result<(), RecordError> {
    if decoded.text.chars().all(text::is_blank) {
        return Err(RecordErrorKind::Empty.into());
    }

    reader.is_unicode = decoded.is_unicode;
    if decoded.is_garbled {
        reader.warn(Warning::Garbled);
    }

    // Names and comments may quote another format, so the signature that comes first decides. Each
    // format therefore searches only the text before the earliest signature found so far.
    let text = &*decoded.text;
    let mut start = text.len();
    let mut earliest = None;
    for format in &TEXT_FORMATS {
        if let Some(offset) = (format.find_start)(&text[..start]) {
            start = offset;
            earliest = Some(format);
        }
    }

    // Any large binary file holds a few bytes that look like moves or a signature.
    let is_binary = text[..start].trim_matches('\0').contains('\0');
    if is_binary {
        return Err(RecordErrorKind::NoRecord.into());
    }

    if let Some(format) = earliest {
        return (format.read)(text, start, reader);
    }

    // The formats that are left have no signature.
    if link::try_read(text, reader)? || opening_list::try_read(text, reader)? {
        return Ok(());
    }
    move_text::read(text, reader)
}
