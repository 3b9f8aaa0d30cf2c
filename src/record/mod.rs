//! Game records: bytes in, and bytes out.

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
mod sgf;
#[cfg(test)]
mod tests;

pub use error::{Location, RecordError, RecordErrorKind, Warning};
pub use export::{ExportLoss, Format, write};
pub use marks::Mark;
pub use model::{Move, Record, Winner};
pub use properties::Properties;
pub use reader::{ParsedFile, ReadOptions};

use reader::Reader;

/// The largest file that is read. The largest library of openings still fits when it is written as SGF.
pub const MAX_MEGABYTES: u64 = 128;
/// Of all the games in a file. It bounds memory, which the size of the file alone does not.
pub const MAX_NODES: usize = 20_000_000;

/// The format is told by the content alone.
pub fn read(bytes: &[u8], given: ReadOptions) -> Result<ParsedFile, RecordError> {
    read_with_progress(bytes, given, &mut |_| true)
}

/// `progress` is told the share that is done, now and then, and answers whether to go on.
pub fn read_with_progress(
    bytes: &[u8],
    given: ReadOptions,
    progress: &mut dyn FnMut(f32) -> bool,
) -> Result<ParsedFile, RecordError> {
    if bytes.len() as u64 > MAX_MEGABYTES << 20 {
        return Err(RecordErrorKind::TooLarge.into());
    }
    if renlib::has_header(bytes) {
        return Reader::new(given, progress).run(|reader| renlib::read(bytes, reader));
    }
    let mut first_error = None;
    // A wrong encoding can swallow a bracket, so a failure is a reason to try the next.
    for encoding in encoding::candidates(bytes) {
        let (text, is_damaged) = encoding::decode(bytes, encoding);
        let reading = Reader::new(given, progress).run(|reader| {
            reader
                .warnings
                .extend(is_damaged.then_some(Warning::Garbled));
            read_text(&text, reader)
        });
        match reading {
            Err(error) if error.kind != RecordErrorKind::Stopped => {
                _ = first_error.get_or_insert(error)
            }
            settled => return settled,
        }
    }
    let old_library =
        Reader::new(given, progress).run(|reader| renlib::read_headless(bytes, reader));
    old_library.map_err(|error| first_error.unwrap_or(error))
}

/// Names and comments may quote another format, so the one whose mark comes first is taken.
fn read_text(text: &str, reader: &mut Reader) -> Result<(), RecordError> {
    type Read = fn(&str, usize, &mut Reader) -> Result<(), RecordError>;
    let (mut head, mut found) = (text, None);
    for (start, read) in [
        (sgf::start as fn(&str) -> Option<usize>, sgf::read as Read),
        (psq::start, psq::read),
        (c5::start, c5::read),
        (playok::start, playok::read),
    ] {
        if let Some(offset) = start(head) {
            (head, found) = (&text[..offset], Some(read));
        }
    }
    match found {
        Some(read) => read(text, head.len(), reader),
        None => move_text::read_record(text, reader),
    }
}
