//! Tells whether somebody else has changed a game's file, and whether that change matters.

use std::hash::{DefaultHasher, Hash, Hasher};

use crate::model::{GameSetup, SaveMetadata};
use crate::record::Record;

/// These properties change while a window only looks at a game: they hold its clocks and the
/// coach's findings.
const BOOKKEEPING: [&str; 2] = ["WUZI", "WUZIA"];

/// What a file held when this window last read or wrote it.
#[derive(Clone, Copy)]
pub struct Fingerprint {
    bytes: u64,
    pub content: Content,
}

/// What the player has made of a game. Two versions with equal content need only one file.
#[derive(Clone, Copy, PartialEq)]
pub struct Content {
    records: u64,
    setup: Option<GameSetup>,
    node_index: usize,
}

impl Fingerprint {
    /// `games` are what `bytes` hold.
    pub fn new(bytes: &[u8], games: &[Record]) -> Fingerprint {
        Fingerprint {
            bytes: hash_bytes(bytes),
            content: Content::new(games),
        }
    }

    pub fn is_of(&self, bytes: &[u8]) -> bool {
        self.bytes == hash_bytes(bytes)
    }
}

impl Content {
    pub fn new(games: &[Record]) -> Content {
        let mut hasher = DefaultHasher::new();
        for record in games {
            record.hash_without(&BOOKKEEPING, &mut hasher);
        }

        let metadata = SaveMetadata::read(&games[0]).unwrap_or_default();
        Content {
            records: hasher.finish(),
            setup: metadata.setup,
            node_index: metadata.node_index,
        }
    }
}

fn hash_bytes(bytes: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    bytes.hash(&mut hasher);
    hasher.finish()
}
