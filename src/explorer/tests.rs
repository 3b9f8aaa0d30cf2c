//! The index and the search for transpositions agree with plainly comparing positions.

use rand::prelude::*;

use super::*;
use crate::game::{Color, NodeId, Point, Position, Rule, Size, Symmetry};
use crate::record::{self, Move, ReadOptions, Record};
use crate::testing::{game, point};

const COLLECTION: &str = "
    (;PB[Anna Lind]PW[Bo Wang]DT[2019-05-01]RU[Renju]RE[B+];B[hh];W[hg];B[jf];W[gi])
    (;PB[Bo Wang]PW[Иван Орлов]DT[1.3.2021]RU[Renju]RE[W+R];B[hh];W[gh];B[ff])
    (;PB[Carl Lind]DT[20150708]RE[0];B[jf];W[hg];B[hh];W[gi])
    (;B[hh];W[ig];B[];W[];B[aa])
    (;SZ[19];B[hh])";

fn games(text: &str) -> Vec<Record> {
    record::read(text.as_bytes(), ReadOptions::default())
        .unwrap()
        .games
}

fn index_of(records: &[Record]) -> GameIndex {
    GameIndex::new(records, &mut |_| true).unwrap()
}

fn look_up(moves: &str, filter: GameFilter) -> Findings {
    index_of(&games(COLLECTION)).look_up(game(moves).position(), &filter)
}

fn next_moves(findings: &Findings) -> Vec<(Option<Point>, usize)> {
    let moves = findings.next.iter();
    moves.map(|next| (next.point, next.tally.games)).collect()
}

/// The symmetries that turn one position into the other.
fn symmetries_between(from: &Position, to: &Position) -> Vec<Symmetry> {
    Symmetry::all()
        .filter(|&symmetry| from.transformed(symmetry).fingerprint() == to.fingerprint())
        .collect()
}

/// Adds a line in the middle of the board, where lines often meet again.
fn add_random_line(record: &mut Record, rng: &mut SmallRng) {
    let mut points: Vec<Point> = record.size.points().collect();
    points.retain(|point| point.distance(record.size.centre()) <= 1);
    points.shuffle(rng);

    let mut node = NodeId::ROOT;
    for (index, &point) in points[..rng.random_range(1..6)].iter().enumerate() {
        let played = Move {
            color: Color::from_move_index(index),
            point: Some(point),
        };
        node = record.add(node, Some(played));
    }
}

#[test]
fn a_position_is_found_in_any_order_and_turned_any_way() {
    let findings = look_up("f6 h7 h8", GameFilter::default());
    let total = Tally {
        games: 3,
        black_wins: 1,
        white_wins: 1,
        draws: 1,
    };

    assert_eq!(findings.total, total);
    assert_eq!(findings.games, [1, 0, 2], "the latest comes first");
    assert_eq!(next_moves(&findings), [(Some(point("i9")), 2)]);
}

#[test]
fn moves_that_symmetry_makes_equal_are_one_entry() {
    let findings = look_up("h8", GameFilter::default());

    assert_eq!(
        next_moves(&findings),
        [(Some(point("h9")), 2), (Some(point("i9")), 1)]
    );
}

#[test]
fn a_position_that_comes_back_counts_once() {
    let findings = look_up("h8 i9", GameFilter::default());

    assert_eq!(findings.total.games, 1);
    assert_eq!(next_moves(&findings), [(None, 1)]);
}

#[test]
fn the_filter_chooses_by_player_rule_and_year() {
    let passing = |player: &str, rule, years: &str| {
        let filter = GameFilter {
            player: player.to_owned(),
            rule,
            years: years.parse().ok(),
        };
        look_up("", filter).games
    };

    assert_eq!(passing("", None, ""), [1, 0, 2, 3]);
    assert_eq!(passing(" LIND ", None, ""), [0, 2]);
    assert_eq!(passing("lind anna", None, ""), [0]);
    assert_eq!(passing("орлов", None, ""), [1]);
    assert_eq!(passing("", Some(Rule::Freestyle), ""), [2, 3]);
    assert_eq!(passing("", None, "2015"), [2]);
    assert_eq!(passing("", None, "2019 – 2015"), [0, 2]);
    assert_eq!(passing("", None, "2016-"), [1, 0]);
    assert_eq!(passing("wang", None, "-2020"), [0]);
}

#[test]
fn a_year_has_four_digits() {
    for text in ["", "-", "20", "2015-20", "year", "2015-2016-2017"] {
        assert!(text.parse::<Years>().is_err(), "{text}");
    }
}

#[test]
fn games_keep_their_places_and_moves_across_many_shards() {
    let three_games = "(;SZ[22];B[kk];W[kj];B[va])(;B[hh])(;SZ[22];B[kk];W[kj];B[])";
    let records = games(&three_games.repeat(400));
    let mut position = Position::new(records[0].size, Rule::Freestyle);
    for name in ["k12", "k13"] {
        position = position.after(point(name));
    }

    let findings = index_of(&records).look_up(&position, &GameFilter::default());

    let expected: Vec<usize> = (0..1200).filter(|game| game % 3 != 1).collect();
    assert_eq!(findings.games, expected);
    assert_eq!(
        next_moves(&findings),
        [(None, 400), (Some(point("v22")), 400)]
    );
}

#[test]
fn indexing_can_be_stopped() {
    assert_eq!(GameIndex::new(&games(COLLECTION), &mut |_| false), None);
}

#[test]
fn the_index_counts_what_comparing_every_position_counts() {
    let rng = &mut SmallRng::seed_from_u64(1);
    let mut records = vec![Record::new(Size::new(7).unwrap(), Rule::Freestyle); 60];
    for record in &mut records {
        add_random_line(record, rng);
    }
    let index = index_of(&records);

    for record in &records[..20] {
        let node = record.pre_order().choose(rng).unwrap();
        let target = record.position(node);
        let reaching = |wanted: &Position, other: &Record| {
            let is_wanted =
                |&node: &NodeId| !symmetries_between(&other.position(node), wanted).is_empty();
            other.pre_order().find(is_wanted)
        };

        let findings = index.look_up(&target, &GameFilter::default());
        let expected: Vec<usize> = (0..records.len())
            .filter(|&game| reaching(&target, &records[game]).is_some())
            .collect();
        assert_eq!(findings.games, expected);

        for next in findings.next {
            let after = target.after(next.point.unwrap());
            let plays_it = |&&game: &&usize| {
                let other = &records[game];
                let node = reaching(&target, other).unwrap();
                let Some(child) = other.first_child(node) else {
                    return false;
                };

                let turns = symmetries_between(&other.position(node), &target);
                let later_turns = symmetries_between(&other.position(child), &after);
                turns.iter().any(|turn| later_turns.contains(turn))
            };
            assert_eq!(next.tally.games, expected.iter().filter(plays_it).count());
        }
    }
}

#[test]
fn the_search_finds_what_comparing_every_node_finds() {
    let rng = &mut SmallRng::seed_from_u64(2);
    let mut record = Record::new(Size::new(7).unwrap(), Rule::Freestyle);
    for _ in 0..50 {
        add_random_line(&mut record, rng);
    }

    for node in record.pre_order().step_by(4) {
        let target = record.position(node);
        let mut expected = Vec::new();
        for node in record.pre_order() {
            if let Some(&symmetry) = symmetries_between(&record.position(node), &target).first() {
                expected.push(Transposition { node, symmetry });
            }
        }

        assert_eq!(transpositions(&record, &target), expected);
    }
}

#[test]
fn set_up_stones_count_like_moves() {
    let records = games("(;AB[hh]AW[hg]PL[B];B[aa])");
    let target = game("h8 g8");

    let findings = index_of(&records).look_up(target.position(), &GameFilter::default());
    assert_eq!(findings.games, [0]);
    assert_eq!(
        transpositions(&records[0], target.position())[0].node,
        NodeId::ROOT
    );
}
