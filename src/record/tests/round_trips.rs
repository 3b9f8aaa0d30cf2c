//! Tests in which seeded random games are written and read again.

use rand::prelude::*;
use strum::VariantArray;

use super::{main_line, read_file, read_game, renlib_file, write_text};
use crate::game::{Color, NodeId, Point, Rule, Size};
use crate::record::{Format, Move, ReadOptions, Record, read};
use crate::testing::strewn;

/// Pieces of text that have a meaning in SGF, or that could confuse its reader.
const AWKWARD_PIECES: [&str; 12] = [
    "]", "\\", "\n", "[", ":", ";", "(", ")", "五", "］", " x ", "B[aa]",
];

/// A property that Wuzi does not know.
const UNKNOWN_PROPERTY: &str = "QQ";

/// Everything that these tests put into a record, in a form that can be compared.
#[derive(Debug, PartialEq)]
struct Snapshot {
    size: Size,
    rule: Rule,
    nodes: Vec<NodeSnapshot>,
    final_board: Vec<Option<Color>>,
}

#[derive(Debug, PartialEq)]
struct NodeSnapshot {
    depth: usize,
    played: Option<Move>,
    comments: Vec<String>,
    unknown_values: Vec<String>,
}

fn snapshot(record: &Record) -> Snapshot {
    let mut nodes = Vec::new();
    for node in record.pre_order() {
        let properties = record.properties(node);
        nodes.push(NodeSnapshot {
            depth: record.path(node).len(),
            played: record.move_at(node),
            comments: properties.texts("C").collect(),
            unknown_values: properties.texts(UNKNOWN_PROPERTY).collect(),
        });
    }

    let end = record.final_position();
    Snapshot {
        size: record.size,
        rule: record.rule,
        nodes,
        final_board: record.size.points().map(|point| end.stone(point)).collect(),
    }
}

fn awkward_text(rng: &mut StdRng) -> String {
    (0..rng.random_range(0..6))
        .map(|_| *AWKWARD_PIECES.choose(rng).unwrap())
        .collect()
}

fn empty_record(rng: &mut StdRng) -> Record {
    let size = Size::new(rng.random_range(Size::MIN..=Size::MAX)).unwrap();
    let rule = *Rule::VARIANTS.choose(rng).unwrap();

    Record::new(size, rule)
}

/// A move of either colour that could follow `parent`. Some are passes, and some are no move.
fn random_move(rng: &mut StdRng, record: &Record, parent: NodeId) -> Option<Move> {
    if rng.random_bool(0.1) {
        return None;
    }

    let color = *Color::BOTH.choose(rng).unwrap();
    let point = if rng.random_bool(0.1) {
        None
    } else {
        record.position(parent).empty_points().choose(rng)
    };

    Some(Move { color, point })
}

fn random_tree(rng: &mut StdRng) -> Record {
    let mut record = empty_record(rng);
    if rng.random_bool(0.3) {
        let setup = strewn(rng, record.size.lines(), record.rule, [0.1, 0.1]);
        record = Record::starting_from(&setup);
    }

    let mut nodes = vec![NodeId::ROOT];
    for _ in 0..rng.random_range(0..40) {
        let parent = if rng.random_bool(0.7) {
            *nodes.last().unwrap()
        } else {
            *nodes.choose(rng).unwrap()
        };
        let played = random_move(rng, &record, parent);
        nodes.push(record.add(parent, played));
    }

    for &node in &nodes {
        if rng.random_bool(0.4) {
            let properties = record.properties_mut(node);
            properties.set_texts("C", [awkward_text(rng)]);
            properties.set_texts(UNKNOWN_PROPERTY, [awkward_text(rng), awkward_text(rng)]);
        }
    }

    record.make_main_line(*nodes.choose(rng).unwrap());
    record
}

#[test]
fn sgf_keeps_every_game_whole() {
    for seed in 0..300 {
        let rng = &mut StdRng::seed_from_u64(seed);
        let game_count = rng.random_range(1..4);
        let games: Vec<Record> = (0..game_count).map(|_| random_tree(rng)).collect();

        let reread = read_file(write_text(&games, Format::Sgf));

        assert_eq!(reread.warnings, [], "seed {seed}");
        assert_eq!(reread.games.len(), games.len(), "seed {seed}");
        for (actual, expected) in reread.games.iter().zip(&games) {
            assert_eq!(snapshot(actual), snapshot(expected), "seed {seed}");
        }
    }
}

#[test]
fn no_text_can_escape_from_its_sgf_property() {
    let rng = &mut StdRng::seed_from_u64(0);
    for _ in 0..500 {
        let text = awkward_text(rng);
        let mut record = empty_record(rng);
        record.properties_mut(NodeId::ROOT).set_texts("PB", [&text]);

        let reread = read_game(write_text(&[record], Format::Sgf));

        let names: Vec<String> = reread.properties(NodeId::ROOT).texts("PB").collect();
        assert_eq!(names, [text]);
        assert_eq!(reread.node_count(), 1);
    }
}

/// A game of moves in turn, in which Black's name looks like a move and a rule of a `.psq` file.
fn random_plain_game(rng: &mut StdRng) -> Record {
    let mut record = empty_record(rng);
    record.set_root_property("PB", &format!("{}8,8\n1,Renju", awkward_text(rng)));

    let mut points: Vec<Point> = record.size.points().collect();
    points.shuffle(rng);
    points.truncate(rng.random_range(1..=points.len()));

    let mut node = NodeId::ROOT;
    for (index, point) in points.into_iter().enumerate() {
        let played = Move {
            color: Color::from_move_index(index),
            point: Some(point),
        };
        node = record.add(node, Some(played));
    }

    record
}

#[test]
fn psq_and_move_text_keep_a_plain_game() {
    for seed in 0..200 {
        let games = [random_plain_game(&mut StdRng::seed_from_u64(seed))];
        let record = &games[0];

        // Move text holds neither the size nor the rule, so the reader has to be told.
        let options = ReadOptions {
            size: Some(record.size),
            rule: Some(record.rule),
            encoding: None,
        };
        let move_text = write_text(&games, Format::Moves);
        let from_move_text = read(move_text.as_bytes(), options).unwrap().games.remove(0);
        let from_psq = read_game(write_text(&games, Format::Psq));

        for reread in [from_psq, from_move_text] {
            assert_eq!(main_line(&reread), main_line(record), "seed {seed}");
            assert_eq!(reread.size, record.size, "seed {seed}");
            assert_eq!(reread.rule, record.rule, "seed {seed}");
        }
    }
}

/// Builds a random tree twice: as a record, and as the entries of a RenLib file.
struct RandomLibrary {
    rng: StdRng,
    record: Record,
    entries: Vec<u8>,
}

impl RandomLibrary {
    const SIBLING_FOLLOWS: u8 = 0x80;
    const NO_CHILD: u8 = 0x40;
    const HAS_COMMENT: u8 = 0x08;
    const MAX_DEPTH: usize = 5;

    fn new(seed: u64) -> RandomLibrary {
        let mut library = RandomLibrary {
            rng: StdRng::seed_from_u64(seed),
            record: Record::new(Size::default(), Rule::Renju),
            entries: Vec::new(),
        };
        library.add_children(NodeId::ROOT, 2);

        library
    }

    fn add_children(&mut self, parent: NodeId, count: usize) {
        let position = self.record.position(parent);
        let depth = position.placed_points().len() + 1;
        let points = position.empty_points().sample(&mut self.rng, count);

        for (index, point) in points.into_iter().enumerate() {
            let played = Move {
                color: position.to_move,
                point: Some(point),
            };
            let node = self.record.add(parent, Some(played));
            let has_comment = self.rng.random();
            let child_count = if depth < Self::MAX_DEPTH {
                self.rng.random_range(0..4)
            } else {
                0
            };

            let mut flags = 0;
            if index + 1 < count {
                flags |= Self::SIBLING_FOLLOWS;
            }
            if child_count == 0 {
                flags |= Self::NO_CHILD;
            }
            if has_comment {
                flags |= Self::HAS_COMMENT;
            }

            let position_byte = 16 * (14 - point.row()) + point.column() + 1;
            self.entries.extend([position_byte, flags]);
            if has_comment {
                self.add_comment(node);
            }

            self.add_children(node, child_count);
        }
    }

    fn add_comment(&mut self, node: NodeId) {
        // The letters at both ends keep the reader from trimming anything.
        let comment = format!("a{}z", awkward_text(&mut self.rng));

        self.entries.extend(comment.bytes());
        self.entries.push(0);
        if !self.entries.len().is_multiple_of(2) {
            self.entries.push(0);
        }

        self.record.properties_mut(node).set_texts("C", [comment]);
    }
}

#[test]
fn a_renlib_tree_is_read_as_it_was_written_and_survives_sgf() {
    for seed in 0..60 {
        let library = RandomLibrary::new(seed);

        let from_renlib = read_game(renlib_file(&library.entries));
        let from_sgf = read_game(write_text(&[from_renlib], Format::Sgf));

        assert_eq!(
            snapshot(&from_sgf),
            snapshot(&library.record),
            "seed {seed}"
        );
    }
}
