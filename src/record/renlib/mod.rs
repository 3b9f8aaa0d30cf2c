//! RenLib's `.lib`, the binary format of opening libraries. The board is always 15x15, and the
//! rule is renju by convention.
//!
//! After the header, the nodes of a tree follow in pre-order. Each entry is a position byte and
//! a flag byte, and then whatever the flags announce. The shape of the tree is given only by two
//! flags, which say whether a node has a child and whether a sibling comes later. Colours are not
//! stored, but alternate. Texts are in the writer's local encoding, which the file does not name.

mod read;
mod write;

use encoding_rs::Encoding;

pub use read::{has_header, read, read_headerless};
pub use write::write;

use super::encoding;

const SIGNATURE: &[u8] = b"\xffRenLib\xff";
const HEADER_BYTES: usize = 20;

/// The position byte of the root if it comes first in the file, and otherwise that of a pass.
const NO_POSITION: u8 = 0;
/// The position byte of h8, with which the old files that have no header start.
const CENTRE: u8 = 0x78;
const TOP_ROW: u8 = 14;

const SIBLING_FOLLOWS: u8 = 0x80;
const NO_CHILD: u8 = 0x40;
const HAS_OLD_COMMENT: u8 = 0x20;
const HAS_COMMENT: u8 = 0x08;
const MARKED: u8 = 0x10;
const NOT_A_MOVE: u8 = 0x02;
/// Two more flag bytes follow.
const HAS_EXTRA_FLAGS: u8 = 0x01;
/// This flag is in the second of the extra bytes.
const HAS_LABEL: u8 = 0x01;

/// Separates the title of a comment from its body.
const TITLE_END: char = '\u{8}';

/// Enough of a file's texts that are not plain ASCII to guess their encoding.
#[derive(Default)]
struct TextSample(Vec<u8>);

impl TextSample {
    fn add(&mut self, text: &[u8]) {
        if self.0.len() <= encoding::SAMPLE_BYTES && !text.is_ascii() {
            self.0.push(b'\n');
            self.0.extend_from_slice(text);
        }
    }

    /// Returns `None` if every text was plain ASCII, which any encoding reads.
    fn guess(&self) -> Option<&'static Encoding> {
        (!self.0.is_empty()).then(|| encoding::detected(&self.0))
    }
}
