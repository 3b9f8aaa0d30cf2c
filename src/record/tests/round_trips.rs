//! Seeded games are written and read again.

use rand::prelude::*;
use strum::VariantArray;

use super::*;
use crate::game::{Color, NodeId, Point, Rule, Size};

const AWKWARD: [&str; 12] = [
    "]", "\\", "\n", "[", ":", ";", "(", ")", "五", "］", " x ", "B[aa]",
];

/// A node as the test put it in: its depth, move, comment and a property that Wuzi does not know.
type Described = (usize, Option<Move>, Vec<String>, Vec<String>);

fn awkward(rng: &mut StdRng) -> String {
    (0..rng.random_range(0..6))
        .map(|_| *AWKWARD.choose(rng).unwrap())
        .collect()
}

fn empty_record(rng: &mut StdRng) -> Record {
    Record::new(
        Size::new(rng.random_range(5..=22)).unwrap(),
        *Rule::VARIANTS.choose(rng).unwrap(),
    )
}

fn random_tree(rng: &mut StdRng) -> Record {
    let (mut record, mut nodes) = (empty_record(rng), vec![NodeId::ROOT]);
    if rng.random_bool(0.3) {
        record = Record::starting_from(&crate::testing::strewn(
            rng,
            record.size.lines(),
            record.rule,
            [0.1, 0.1],
        ));
    }
    for _ in 0..rng.random_range(0..40) {
        let parent = if rng.random_bool(0.7) {
            nodes[nodes.len() - 1]
        } else {
            *nodes.choose(rng).unwrap()
        };
        let point = record
            .position(parent)
            .empty_points()
            .choose(rng)
            .filter(|_| rng.random_bool(0.9));
        let step = Some(Move {
            color: *Color::BOTH.choose(rng).unwrap(),
            point,
        })
        .filter(|_| rng.random_bool(0.9));
        nodes.push(record.add(parent, step));
    }
    for &node in nodes
        .iter()
        .filter(|_| rng.random_bool(0.4))
        .collect::<Vec<_>>()
    {
        record.properties_mut(node).set_texts("C", [awkward(rng)]);
        record
            .properties_mut(node)
            .set_texts("QQ", [awkward(rng), awkward(rng)]);
    }
    record.make_main_line(*nodes.choose(rng).unwrap());
    record
}

fn describe(record: &Record) -> (Vec<Described>, Vec<Option<Color>>, Size, Rule) {
    let texts = |node, name| record.properties(node).texts(name).collect();
    let nodes = record.pre_order().map(|it| {
        (
            record.path(it).len(),
            record.step(it),
            texts(it, "C"),
            texts(it, "QQ"),
        )
    });
    let end = record.final_position();
    (
        nodes.collect(),
        record.size.points().map(|point| end.stone(point)).collect(),
        record.size,
        record.rule,
    )
}

#[test]
fn sgf_keeps_every_game_whole() {
    for seed in 0..300 {
        let rng = &mut StdRng::seed_from_u64(seed);
        let games: Vec<Record> = (0..rng.random_range(1..4))
            .map(|_| random_tree(rng))
            .collect();
        let again = reading(write(&games, Format::Sgf).0);
        assert_eq!(again.warnings, [], "seed {seed}");
        assert!(
            again
                .games
                .iter()
                .map(describe)
                .eq(games.iter().map(describe)),
            "seed {seed}"
        );
    }
}

#[test]
fn any_text_stays_text() {
    let rng = &mut StdRng::seed_from_u64(0);
    for _ in 0..500 {
        let (text, mut record) = (awkward(rng), empty_record(rng));
        record.properties_mut(NodeId::ROOT).set_texts("PB", [&text]);
        let again = clean(write(&[record], Format::Sgf).0);
        assert_eq!(
            (
                again
                    .properties(NodeId::ROOT)
                    .texts("PB")
                    .collect::<Vec<_>>(),
                again.node_count()
            ),
            (vec![text], 1)
        );
    }
}

#[test]
fn psq_and_move_text_keep_a_plain_game() {
    for seed in 0..200 {
        let rng = &mut StdRng::seed_from_u64(seed);
        let mut record = empty_record(rng);
        record.set_root_property("PB", &format!("{}8,8\n1,Renju", awkward(rng)));
        let mut points: Vec<Point> = record.size.points().collect();
        points.shuffle(rng);
        for (index, &point) in points[..rng.random_range(1..=points.len())]
            .iter()
            .enumerate()
        {
            record.add(
                record.end(NodeId::ROOT),
                Some(Move {
                    color: Color::of_move(index),
                    point: Some(point),
                }),
            );
        }
        let text = |format| write(std::slice::from_ref(&record), format).0;
        let given = ReadOptions {
            size: Some(record.size),
            rule: Some(record.rule),
        };
        for again in [
            clean(text(Format::Psq)),
            read(text(Format::Moves).as_bytes(), given)
                .unwrap()
                .games
                .remove(0),
        ] {
            assert_eq!(
                (moves(&again), again.size, again.rule),
                (moves(&record), record.size, record.rule),
                "seed {seed}"
            );
        }
    }
}

#[test]
fn a_renlib_tree_reads_as_it_was_written_and_survives_sgf() {
    fn grow(
        rng: &mut StdRng,
        record: &mut Record,
        parent: NodeId,
        bytes: &mut Vec<u8>,
        count: usize,
    ) {
        let position = record.position(parent);
        for (index, point) in position
            .empty_points()
            .sample(rng, count)
            .into_iter()
            .enumerate()
        {
            let node = record.add(
                parent,
                Some(Move {
                    color: position.to_move,
                    point: Some(point),
                }),
            );
            let (children, has_comment) = (
                rng.random_range(0..4) * usize::from(position.order().len() < 4),
                rng.random(),
            );
            let flags = 0x80 * u8::from(index + 1 < count)
                + 0x40 * u8::from(children == 0)
                + 8 * u8::from(has_comment);
            bytes.extend([16 * (14 - point.row()) + point.column() + 1, flags]);
            if has_comment {
                let comment = format!("a{}z", awkward(rng));
                bytes.extend(comment.bytes().chain([0, 0]).take((comment.len() + 2) & !1));
                record.properties_mut(node).set_texts("C", [comment]);
            }
            grow(rng, record, node, bytes, children);
        }
    }
    for seed in 0..60 {
        let (mut record, mut bytes) = (Record::new(Size::default(), Rule::Freestyle), Vec::new());
        grow(
            &mut StdRng::seed_from_u64(seed),
            &mut record,
            NodeId::ROOT,
            &mut bytes,
            2,
        );
        let as_sgf = write(&[clean(library(&bytes))], Format::Sgf).0;
        assert_eq!(describe(&clean(as_sgf)), describe(&record), "seed {seed}");
    }
}
