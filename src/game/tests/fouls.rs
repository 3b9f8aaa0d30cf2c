//! The judge of fouls against an oracle that follows the rules' own words, trying every set of points.

use std::collections::{BTreeSet, HashMap};

use rand::prelude::*;
use strum::IntoEnumIterator;

use crate::game::*;
use crate::testing::{DOUBLE_THREE, OVERLINE, game_under, point, strewn};

type At = (i32, i32);
const AXES: [At; 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

#[derive(Clone)]
struct Oracle {
    black: BTreeSet<At>,
    empty: BTreeSet<At>,
}

impl Oracle {
    fn with(&self, at: At) -> Oracle {
        let mut next = self.clone();
        assert!(next.empty.remove(&at) && next.black.insert(at));
        next
    }

    /// Each stretch of so many points through `at`, with the point beyond each end.
    fn stretches(at: At, axis: At, length: i32) -> impl Iterator<Item = (Vec<At>, [At; 2])> {
        let along = move |step: i32| (at.0 + step * axis.0, at.1 + step * axis.1);
        (1 - length..=0).map(move |start| {
            (
                (start..start + length).map(along).collect(),
                [along(start - 1), along(start + length)],
            )
        })
    }

    /// The stretches that are black but for so many empty points, and have no black stone at either end.
    fn nearly(&self, at: At, axis: At, length: i32, gaps: usize) -> Vec<(Vec<At>, Vec<At>)> {
        let exact = Oracle::stretches(at, axis, length)
            .filter(|(_, ends)| !ends.iter().any(|end| self.black.contains(end)));
        let parted = exact.map(|(points, _)| {
            points
                .into_iter()
                .partition::<Vec<At>, _>(|it| self.black.contains(it))
        });
        parted
            .filter(|(_, rest)| rest.len() == gaps && rest.iter().all(|it| self.empty.contains(it)))
            .collect()
    }

    fn is_five(&self, at: At) -> bool {
        AXES.into_iter()
            .any(|axis| !self.nearly(at, axis, 5, 0).is_empty())
    }

    fn judge(&self, at: At, depth: &mut usize, level: usize) -> Option<Foul> {
        let next = self.with(at);
        let fours: BTreeSet<_> = AXES
            .into_iter()
            .flat_map(|axis| next.nearly(at, axis, 5, 1))
            .map(|(stones, _)| stones)
            .collect();
        let is_six = |axis| {
            Oracle::stretches(at, axis, 6)
                .any(|(points, _)| points.iter().all(|it| next.black.contains(it)))
        };
        let ways = AXES.map(|axis| {
            let is_straight = |gap: &At| {
                next.with(*gap)
                    .nearly(at, axis, 5, 1)
                    .windows(2)
                    .any(|two| two[0].0 == two[1].0)
            };
            let gaps = next
                .nearly(at, axis, 4, 1)
                .into_iter()
                .map(|(_, gaps)| gaps[0]);
            gaps.filter(is_straight).collect::<Vec<_>>()
        });
        let mut is_sound = |gap: &At| {
            !next.with(*gap).is_five(*gap) && next.judge(*gap, depth, level + 1).is_none()
        };
        let foul = match () {
            () if next.is_five(at) => None,
            () if AXES.into_iter().any(is_six) => Some(Foul::Overline),
            () if fours.len() >= 2 => Some(Foul::DoubleFour),
            () if ways.iter().filter(|gaps| !gaps.is_empty()).count() < 2 => None,
            () => (ways
                .iter()
                .filter(|gaps| gaps.iter().any(&mut is_sound))
                .count()
                >= 2)
                .then_some(Foul::DoubleThree),
        };
        *depth = level.max(*depth);
        foul
    }
}

#[test]
fn random_positions_agree_with_the_oracle() {
    let (mut seen, at) = (HashMap::new(), |point: Point| {
        (i32::from(point.column()), i32::from(point.row()))
    });
    for seed in 0..250 {
        let position = strewn(
            &mut StdRng::seed_from_u64(seed),
            11,
            Rule::Renju,
            [0.27, 0.04],
        );
        let black = position
            .stones()
            .filter(|&(_, color)| color == Color::Black)
            .map(|(point, _)| at(point));
        let oracle = Oracle {
            black: black.collect(),
            empty: position.empty_points().map(at).collect(),
        };
        for point in position.empty_points() {
            let mut depth = 0;
            let expected = oracle.judge(at(point), &mut depth, 0);
            assert_eq!(
                position.foul(point).map(|(foul, _)| foul),
                expected,
                "seed {seed}, {point}"
            );
            *seen.entry((expected, depth.min(2))).or_insert(0) += 1;
        }
    }
    // Among them are false threes, and rulings that rest on further rulings.
    let kinds = [
        (Some(Foul::Overline), 0),
        (Some(Foul::DoubleFour), 0),
        (Some(Foul::DoubleThree), 2),
        (None, 1),
        (None, 2),
    ];
    assert!(
        kinds.iter().all(|kind| seen.get(kind) > Some(&10)),
        "{seen:?}"
    );
}

#[test]
fn an_overline_wins_does_nothing_or_is_forbidden() {
    let outcomes = Rule::iter().map(|rule| {
        let mut game = game_under(rule, OVERLINE);
        game.play(point("d1")).map(|()| game.outcome())
    });
    assert_eq!(
        outcomes.collect::<Vec<_>>(),
        [
            Ok(Some(Outcome::Five(Color::Black))),
            Ok(None),
            Err(MoveError::Forbidden(Foul::Overline))
        ]
    );
}

#[test]
fn in_renju_white_has_no_fouls_and_wins_with_six() {
    game_under(Rule::Renju, &format!("o15 {DOUBLE_THREE} h8"));
    assert_eq!(
        game_under(Rule::Renju, &format!("o15 {OVERLINE} d1")).outcome(),
        Some(Outcome::Five(Color::White))
    );
}

#[test]
fn two_fours_on_one_line_are_both_shown() {
    let game = game_under(Rule::Renju, "b8 a1 d8 c1 f8 e1 h8 g1");
    let rows =
        [["d8", "e8", "f8", "h8"], ["b8", "d8", "e8", "f8"]].map(|row| row.map(point).to_vec());
    assert_eq!(
        game.position().foul(point("e8")),
        Some((Foul::DoubleFour, rows.to_vec()))
    );
}
