//! Properties that must hold for any input at all. Fuzz targets and a seeded test check them.

use std::collections::HashSet;

use encoding_rs::{GBK, UTF_8};

use super::{Format, ParsedFile, ReadOptions, Record, read, write, write_sgf};
use crate::game::{Color, NodeId};

/// Only this many nodes of a game are inspected, to keep each run short.
const MAX_INSPECTED_NODES: usize = 50;
/// Comparing every position of two trees takes quadratic time, so it is done only up to this size.
const MAX_COMPARED_NODES: usize = 200;

/// Reads `bytes` as a game record, and returns whether they are one.
///
/// # Panics
///
/// Panics if the bytes expose a bug: a reader panics, or what it read does not survive being
/// written and read again.
pub fn check(bytes: &[u8]) -> bool {
    let games = match read(bytes, ReadOptions::default()) {
        Ok(file) => file.games,
        Err(error) => {
            assert!(!error.to_string().is_empty());
            return false;
        }
    };

    check_sgf_round_trip(&games);
    check_queries_do_not_panic(&games[0]);
    check_replay_and_undo(&games[0]);
    check_move_text_round_trip(&games);
    check_psq_round_trip(&games);
    check_renlib_round_trip(&games);

    true
}

fn write_and_read(games: &[Record], format: Format) -> ParsedFile {
    let (bytes, _) = write(games, format, GBK).unwrap();
    let options = ReadOptions {
        size: Some(games[0].size),
        rule: None,
        encoding: None,
    };

    match read(&bytes, options) {
        Ok(file) => file,
        Err(error) => panic!("what was written as {format:?} cannot be read: {error}"),
    }
}

fn check_sgf_round_trip(games: &[Record]) {
    let reread = write_and_read(games, Format::Sgf);

    assert_eq!(reread.warnings, []);
    assert_eq!(write_sgf(&reread.games), write_sgf(games));
}

fn check_queries_do_not_panic(record: &Record) {
    for node in record.pre_order().take(MAX_INSPECTED_NODES) {
        record.position(node);
        record.marks(node);
        record.comment(node);
    }

    record.winner();
    record.opening_name(record.main_line_end(NodeId::ROOT));
}

fn check_replay_and_undo(record: &Record) {
    let mut seated = record.replay(record.main_line_from(NodeId::ROOT).skip(1));
    assert_eq!(
        seated.opening(),
        &record.opening(record.main_line_end(NodeId::ROOT))
    );

    for _ in 0..seated.decision_count() {
        assert!(seated.undo());
    }

    assert!(!seated.undo());
    assert!(seated.game().moves().is_empty());
    assert!(seated.opening().history().is_empty());
}

fn check_move_text_round_trip(games: &[Record]) {
    let record = &games[0];
    let Ok((points, _)) = record.moves_in_turn(record.main_line_end(NodeId::ROOT)) else {
        return;
    };

    // A game without moves is written as an empty text, which is not a record.
    if points.is_empty() {
        return;
    }

    let expected = record.final_position();
    let actual = write_and_read(games, Format::Moves).games[0].final_position();

    assert_eq!(actual.size, expected.size);
    assert_eq!(actual.to_move, expected.to_move);
    for point in expected.size.points() {
        assert_eq!(actual.stone(point), expected.stone(point), "{point}");
    }
}

fn check_psq_round_trip(games: &[Record]) {
    let record = &games[0];
    if write(games, Format::Psq, UTF_8).is_err() {
        return;
    }
    let (points, _) = record
        .moves_in_turn(record.main_line_end(NodeId::ROOT))
        .unwrap();

    let reread = &write_and_read(games, Format::Psq).games[0];
    let reread_points: Vec<_> = reread.main_moves().map(|played| played.point).collect();

    assert_eq!(reread_points, points);
    assert_eq!(reread.rule, record.rule);
}

fn check_renlib_round_trip(games: &[Record]) {
    let is_large = games[0].node_count() > MAX_COMPARED_NODES;
    if is_large || write(games, Format::Lib, UTF_8).is_err() {
        return;
    }

    let reread = write_and_read(games, Format::Lib);
    assert_eq!(reread.warnings, []);

    // Nodes that hold nothing are dropped, so only the lines that end in a move are sure to stay.
    let copy = &reread.games[0];
    let copied_boards: HashSet<_> = copy.pre_order().map(|node| board(copy, node)).collect();

    let record = &games[0];
    let with_moves = record
        .pre_order()
        .filter(|&node| record.move_at(node).is_some());
    for node in with_moves {
        assert!(copied_boards.contains(&board(record, node)));
    }
}

fn board(record: &Record, node: NodeId) -> Vec<Option<Color>> {
    let position = record.position(node);
    record
        .size
        .points()
        .map(|point| position.stone(point))
        .collect()
}
