//! Finds the games of a collection whose main lines reach a position.
//!
//! A lookup reads one run of entries in each shard and never a record, so even the empty board,
//! which is in every game, takes only a moment.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::panic::resume_unwind;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use super::key::StoneHashes;
use super::shard::{Sequel, Shard};
use super::{GameFilter, Tally, year_of};
use crate::game::{Color, Point, Position, Rule};
use crate::record::{Record, Winner};

/// Progress is reported once for this many shards.
const SHARDS_PER_REPORT: usize = 16;

#[derive(Debug, PartialEq)]
pub struct GameIndex {
    /// The latest year comes first, and within a year the order is the collection's.
    games: Vec<GameFacts>,
    /// Each player's name once, in lower case.
    names: Vec<String>,
    /// Each has the positions of the next [`Shard::MAX_GAMES`] of `games`.
    shards: Vec<Shard>,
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

        let groups: Vec<&[GameFacts]> = games.chunks(Shard::MAX_GAMES).collect();
        let (earlier, later) = groups.split_at(groups.len().div_ceil(2));
        let is_stopped = AtomicBool::new(false);

        let shards = thread::scope(|scope| {
            let later = scope.spawn(|| {
                build_shards(records, later, &mut |_| !is_stopped.load(Ordering::Relaxed))
            });
            let earlier = build_shards(records, earlier, progress);
            is_stopped.store(earlier.is_none(), Ordering::Relaxed);

            let later = later.join().unwrap_or_else(|panic| resume_unwind(panic));
            let mut shards = earlier?;
            shards.extend(later?);
            Some(shards)
        })?;

        Some(GameIndex {
            games,
            names,
            shards,
        })
    }

    /// The moves are turned to fit `position`.
    pub fn look_up(&self, position: &Position, filter: &GameFilter) -> Findings {
        let hashes = StoneHashes::new(position);
        let key = hashes.key(position.to_move);
        let groups = self.games.chunks(Shard::MAX_GAMES);
        let visits = groups.zip(&self.shards).flat_map(|(games, shard)| {
            shard
                .visits(key)
                .map(|(game, sequel)| (&games[game], sequel))
        });

        let wanted_players = self.names_matching(&filter.player);
        let mut findings = Findings::default();
        let mut tallies: BTreeMap<Option<Point>, Tally> = BTreeMap::new();

        for (game, sequel) in visits {
            if !game.passes(filter, &wanted_players) {
                continue;
            }

            findings.total.add(game.winner);
            findings.games.push(game.index);

            let point = match sequel {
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

/// A shard for each group of games, or `None` once `progress` has returned false.
fn build_shards(
    records: &[Record],
    groups: &[&[GameFacts]],
    progress: &mut dyn FnMut(f32) -> bool,
) -> Option<Vec<Shard>> {
    let mut shards = Vec::with_capacity(groups.len());

    for (done, games) in groups.iter().enumerate() {
        let fraction = done as f32 / groups.len() as f32;
        if done.is_multiple_of(SHARDS_PER_REPORT) && !progress(fraction) {
            return None;
        }

        shards.push(Shard::new(games.iter().map(|game| &records[game.index])));
    }

    Some(shards)
}
