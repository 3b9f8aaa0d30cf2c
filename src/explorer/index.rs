//! Every position in the main lines of a collection, sorted by its key.
//!
//! A lookup reads two runs of the entries and never a record, so even the empty board, which is in
//! every game, takes only a moment.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::ops::Range;
use std::panic::resume_unwind;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use super::key::StoneHashes;
use super::{GameFilter, Tally, year_of};
use crate::game::{Color, NodeId, Point, Position, Rule};
use crate::record::{Record, Winner};

/// Progress is reported once for this many games.
const GAMES_PER_REPORT: usize = 1 << 12;
/// Walking the games is about this share of the work, and sorting the entries is the rest.
const WALKING_SHARE: f32 = 0.7;

#[derive(Debug, PartialEq)]
pub struct GameIndex {
    /// The latest year comes first, and within a year the order is the collection's.
    games: Vec<GameFacts>,
    /// Each player's name once, in lower case.
    names: Vec<String>,
    /// The entries of the earlier half of `games`, and those of the later. Each half is built by a
    /// thread of its own.
    halves: [Vec<Entry>; 2],
}

#[derive(Debug, PartialEq)]
struct GameFacts {
    /// The game's index in the collection.
    index: usize,
    /// Indices into the names.
    players: [u32; 2],
    year: Option<u16>,
    rule: Rule,
    winner: Option<Winner>,
}

/// One position of one game.
#[derive(Debug, PartialEq)]
struct Entry {
    key: u64,
    /// An index into the facts.
    game: u32,
    sequel: Sequel,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Sequel {
    /// The point is on the canonical board.
    Move(Point),
    Pass,
    End,
}

/// What a collection knows of a position.
#[derive(Debug, Default, PartialEq)]
pub struct Findings {
    pub total: Tally,
    /// The move that was played most often comes first.
    pub next: Vec<NextMove>,
    /// The index in the collection of each game that reached the position, the latest year first.
    pub games: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct NextMove {
    /// It is `None` for a pass.
    pub point: Option<Point>,
    pub tally: Tally,
}

impl GameIndex {
    /// Calls `progress` from time to time with the fraction that is done. If that returns false,
    /// the work stops and there is no index.
    pub fn new(records: &[Record], progress: &mut dyn FnMut(f32) -> bool) -> Option<GameIndex> {
        let (games, names) = collect_facts(records);

        let is_stopped = AtomicBool::new(false);
        let middle = games.len().div_ceil(2);
        let build = |range, progress: &mut dyn FnMut(f32) -> bool| {
            sorted_entries(records, &games, range, progress)
        };

        let halves = thread::scope(|scope| {
            let later = scope.spawn(|| {
                build(middle..games.len(), &mut |_| {
                    !is_stopped.load(Ordering::Relaxed)
                })
            });
            let earlier = build(0..middle, progress);
            is_stopped.store(earlier.is_none(), Ordering::Relaxed);

            let later = later.join().unwrap_or_else(|panic| resume_unwind(panic));
            Some([earlier?, later?])
        })?;

        Some(GameIndex {
            games,
            names,
            halves,
        })
    }

    /// The moves are turned to fit `position`.
    pub fn look_up(&self, position: &Position, filter: &GameFilter) -> Findings {
        let hashes = StoneHashes::new(position);
        let key = hashes.key(position.to_move);
        let entries = self.halves.iter().flat_map(|half| {
            let first = half.partition_point(|entry| entry.key < key);
            half[first..].iter().take_while(|entry| entry.key == key)
        });

        let wanted_players = self.names_matching(&filter.player);
        let mut findings = Findings::default();
        let mut tallies: BTreeMap<Option<Point>, Tally> = BTreeMap::new();

        for entry in entries {
            let game = &self.games[entry.game as usize];
            if !game.passes(filter, &wanted_players) {
                continue;
            }

            findings.total.add(game.winner);
            findings.games.push(game.index);

            let point = match entry.sequel {
                Sequel::Move(point) => Some(point),
                Sequel::Pass => None,
                Sequel::End => continue,
            };
            tallies.entry(point).or_default().add(game.winner);
        }

        for (point, tally) in tallies {
            let point = point.map(|point| hashes.to_own(point));
            findings.next.push(NextMove { point, tally });
        }
        findings
            .next
            .sort_by_key(|next| (Reverse(next.tally.games), next.point));
        findings
    }

    /// Says of each name whether it has all of these words.
    fn names_matching(&self, words: &str) -> Vec<bool> {
        let words = words.to_lowercase();
        let has_all = |name: &String| words.split_whitespace().all(|word| name.contains(word));

        self.names.iter().map(has_all).collect()
    }
}

impl GameFacts {
    fn passes(&self, filter: &GameFilter, wanted_players: &[bool]) -> bool {
        let is_wanted = |&player: &u32| wanted_players[player as usize];
        let is_in_time = filter
            .years
            .is_none_or(|years| self.year.is_some_and(|year| years.contains(year)));

        is_in_time
            && filter.rule.is_none_or(|rule| rule == self.rule)
            && self.players.iter().any(is_wanted)
    }
}

/// Returns the facts of each game, and the names that they refer to.
fn collect_facts(records: &[Record]) -> (Vec<GameFacts>, Vec<String>) {
    let mut names = Vec::new();
    let mut numbers = HashMap::new();
    let mut number_of = |name: String| {
        *numbers.entry(name).or_insert_with_key(|name| {
            names.push(name.to_lowercase());
            names.len() as u32 - 1
        })
    };

    let mut games = Vec::with_capacity(records.len());
    for (index, record) in records.iter().enumerate() {
        games.push(GameFacts {
            index,
            players: Color::BOTH.map(|color| number_of(record.player(color).unwrap_or_default())),
            year: year_of(record),
            rule: record.rule,
            winner: record.winner(),
        });
    }

    games.sort_by_key(|game| Reverse(game.year));
    (games, names)
}

/// The entries of the games in `range`, or `None` once `progress` has returned false.
fn sorted_entries(
    records: &[Record],
    games: &[GameFacts],
    range: Range<usize>,
    progress: &mut dyn FnMut(f32) -> bool,
) -> Option<Vec<Entry>> {
    let record = |game: usize| &records[games[game].index];

    // Growing by doubling could take twice the memory.
    let positions = range
        .clone()
        .map(|game| record(game).main_moves().count() + 1);
    let mut entries = Vec::with_capacity(positions.sum());

    for (done, game) in range.clone().enumerate() {
        let fraction = WALKING_SHARE * done as f32 / range.len() as f32;
        if done.is_multiple_of(GAMES_PER_REPORT) && !progress(fraction) {
            return None;
        }

        entries.extend(entries_of(record(game), game as u32));
    }

    entries.sort_unstable_by_key(|entry| (entry.key, entry.game));
    Some(entries)
}

/// The positions of a record's main line.
fn entries_of(record: &Record, game: u32) -> Vec<Entry> {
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
            entries.push(Entry { key, game, sequel });

            if let Some(point) = played.point {
                hashes.add(point, played.color);
            }
        }
        record.apply(node, &mut position);
    }

    entries.push(Entry {
        key: hashes.key(position.to_move),
        game,
        sequel: Sequel::End,
    });

    // Passes and set-ups can bring a position back, and only its first time counts.
    if has_setup || entries.iter().any(|entry| entry.sequel == Sequel::Pass) {
        entries.sort_by_key(|entry| entry.key);
        entries.dedup_by_key(|entry| entry.key);
    }
    entries
}
