//! Reads and writes game records. It works on bytes, and never touches a file.
//!
//! [`read`] recognises SGF, Piskvork's `.psq`, RenLib's `.lib`, C5, PlayOK and plain move text.
//! Each format has a module, which turns it into [`Record`]s through a shared [`Reader`].
//! [`write()`] produces SGF, `.psq` or move text.
//!
//! An opening library can hold ten million moves, so the readers avoid allocating for each move.

mod c5;
mod encoding;
mod error;
mod export;
#[cfg(any(test, fuzzing))]
pub mod fuzz;
mod marks;
mod model;
pub mod move_text;
mod opening;
mod playok;
mod properties;
mod psq;
mod reader;
mod renlib;
mod result;
mod sgf;
#[cfg(test)]
mod tests;
mod text;

pub use error::{Location, RecordError, RecordErrorKind, Warning};
pub use export::{ExportLoss, Format, write};
pub use marks::Mark;
pub use model::{Move, Record};
pub use properties::Properties;
pub use reader::{ParsedFile, ReadOptions};
pub use result::Winner;

use encoding::DecodedText;
use reader::Reader;

/// The size of the largest file that is read. The largest known opening library still fits when it
/// is written as SGF.
pub const MAX_MEGABYTES: u64 = 128;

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

const TEXT_FORMATS: [TextFormat; 4] = [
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
    if bytes.len() as u64 > MAX_MEGABYTES * 1024 * 1024 {
        return Err(RecordErrorKind::TooLarge.into());
    }
    if renlib::has_header(bytes) {
        return Reader::new(options, progress).run(|reader| renlib::read(bytes, reader));
    }

    // A wrong encoding can swallow a bracket, so a syntax error is a reason to try the next one.
    let mut first_error = None;
    for encoding in encoding::candidates(bytes) {
        let decoded = encoding::decode(bytes, encoding);

        match Reader::new(options, progress).run(|reader| read_text(&decoded, reader)) {
            Ok(file) => return Ok(file),
            Err(error) if error.kind == RecordErrorKind::Stopped => return Err(error),
            Err(error) => {
                log::debug!("cannot read the record as {}: {error}", encoding.name());
                first_error.get_or_insert(error);
            }
        }
    }

    // Old RenLib files have no signature, so they are the last resort.
    Reader::new(options, progress)
        .run(|reader| renlib::read_headerless(bytes, reader))
        .map_err(|error| first_error.unwrap_or(error))
}

fn read_text(decoded: &DecodedText, reader: &mut Reader) -> Result<(), RecordError> {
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

    match earliest {
        Some(format) => (format.read)(text, start, reader),
        None => move_text::read(text, reader),
    }
}
