//! The positions of a few games, sorted by their keys.
//!
//! Within so few games an entry fits in eight bytes, and they are sorted in the processor's cache.

use super::key::StoneHashes;
use crate::game::{NodeId, Point, Position, Size};
use crate::record::Record;

const SEQUEL_BITS: u32 = 9;
const GAME_BITS: u32 = 8;
/// Among six million positions, one lookup in twenty million meets another with the same key.
const KEY_BITS: u32 = u64::BITS - GAME_BITS - SEQUEL_BITS;

const LINES: u64 = Size::MAX as u64;
/// The codes below this one are points.
const PASS_CODE: u64 = LINES * LINES;
const END_CODE: u64 = PASS_CODE + 1;
const _: () = assert!(END_CODE < 1 << SEQUEL_BITS);

#[derive(Debug, PartialEq)]
pub struct Shard {
    entries: Box<[Entry]>,
}

/// How a game went on from a position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sequel {
    /// The point is on the canonical board.
    Move(Point),
    Pass,
    End,
}

impl Shard {
    pub const MAX_GAMES: usize = 1 << GAME_BITS;

    pub fn new<'a>(records: impl Iterator<Item = &'a Record>) -> Shard {
        let mut entries: Box<[Entry]> = records
            .enumerate()
            .flat_map(|(game, record)| entries_of(record, game))
            .collect();

        entries.sort_unstable();
        Shard { entries }
    }

    /// The index of each game that reached the position with this key, in order, and its sequel.
    pub fn visits(&self, key: u64) -> impl Iterator<Item = (usize, Sequel)> {
        let key = low_bits(key, KEY_BITS);
        let first = self.entries.partition_point(|entry| entry.key() < key);

        self.entries[first..]
            .iter()
            .take_while(move |entry| entry.key() == key)
            .map(|entry| (entry.game(), entry.sequel()))
    }
}

/// One position of one game. From the top, its bits are the key, the game and the sequel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Entry(u64);

impl Entry {
    fn new(key: u64, game: usize, sequel: Sequel) -> Entry {
        let code = match sequel {
            Sequel::Move(point) => u64::from(point.column()) * LINES + u64::from(point.row()),
            Sequel::Pass => PASS_CODE,
            Sequel::End => END_CODE,
        };

        // A key comes from the smallest of eight hashes, so its high bits vary less than its low.
        let key = low_bits(key, KEY_BITS);
        Entry((key << GAME_BITS | game as u64) << SEQUEL_BITS | code)
    }

    fn key(self) -> u64 {
        self.0 >> (GAME_BITS + SEQUEL_BITS)
    }

    fn game(self) -> usize {
        low_bits(self.0 >> SEQUEL_BITS, GAME_BITS) as usize
    }

    fn sequel(self) -> Sequel {
        match low_bits(self.0, SEQUEL_BITS) {
            PASS_CODE => Sequel::Pass,
            END_CODE => Sequel::End,
            code => Sequel::Move(Point::new((code / LINES) as u8, (code % LINES) as u8)),
        }
    }
}

fn low_bits(value: u64, count: u32) -> u64 {
    value & ((1 << count) - 1)
}

/// The positions of a record's main line.
fn entries_of(record: &Record, game: usize) -> Vec<Entry> {
    let mut position = Position::new(record.size, record.rule);
    let mut hashes = StoneHashes::new(&position);
    let mut entries = Vec::new();
    let mut has_setup = false;

    for node in record.main_line_from(NodeId::ROOT) {
        if record.sets_up_stones(node) {
            has_setup = true;
            record.apply_setup(node, &mut position);
            hashes = StoneHashes::new(&position);
        }

        if let Some(played) = record.move_at(node) {
            let key = hashes.key(played.color);
            let sequel = match played.point {
                Some(point) => Sequel::Move(hashes.to_canonical(point)),
                None => Sequel::Pass,
            };
            entries.push(Entry::new(key, game, sequel));

            if let Some(point) = played.point {
                hashes.add(point, played.color);
            }
        }
        record.apply(node, &mut position);
    }

    entries.push(Entry::new(hashes.key(position.to_move), game, Sequel::End));

    // Passes and set-ups can bring a position back, and only its first time counts.
    if has_setup || entries.iter().any(|entry| entry.sequel() == Sequel::Pass) {
        entries.sort_by_key(|entry| entry.key());
        entries.dedup_by_key(|entry| entry.key());
    }
    entries
}
