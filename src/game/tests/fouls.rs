//! Tests of renju's fouls. The oracle follows the wording of the rules, and tries every set of
//! points.

use std::collections::{BTreeSet, HashMap};

use rand::prelude::*;

use crate::game::{Color, Foul, MoveError, Outcome, Point, Position, Rule};
use crate::testing::{DOUBLE_THREE, OVERLINE, game_under, point, strewn};

/// A column and a row, which may lie off the board.
type Cell = (i32, i32);
type Axis = (i32, i32);

const AXES: [Axis; 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

fn cell(point: Point) -> Cell {
    (i32::from(point.column()), i32::from(point.row()))
}

/// Adjacent cells on one line.
struct Window {
    cells: Vec<Cell>,
    /// The cell just beyond each end.
    borders: [Cell; 2],
}

/// Every window of this length that contains `through`.
fn windows(through: Cell, (dx, dy): Axis, length: i32) -> impl Iterator<Item = Window> {
    let (x, y) = through;
    let cell_at = move |step: i32| (x + step * dx, y + step * dy);

    (1 - length..=0).map(move |start| Window {
        cells: (start..start + length).map(cell_at).collect(),
        borders: [cell_at(start - 1), cell_at(start + length)],
    })
}

/// A window that holds only black stones and empty points.
struct Shape {
    stones: Vec<Cell>,
    gaps: Vec<Cell>,
}

#[derive(Clone)]
struct Oracle {
    black: BTreeSet<Cell>,
    empty: BTreeSet<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Ruling {
    foul: Option<Foul>,
    /// The number of levels of further rulings that this one rests on.
    depth: usize,
}

impl Oracle {
    fn new(position: &Position) -> Oracle {
        Oracle {
            black: position.points_of(Color::Black).map(cell).collect(),
            empty: position.empty_points().map(cell).collect(),
        }
    }

    fn with_stone(&self, cell: Cell) -> Oracle {
        let mut next = self.clone();
        assert!(next.empty.remove(&cell));
        assert!(next.black.insert(cell));
        next
    }

    /// The windows that are black except for `gap_count` empty points, and that no black stone
    /// borders.
    fn shapes(&self, through: Cell, axis: Axis, length: i32, gap_count: usize) -> Vec<Shape> {
        let is_black = |cell: &Cell| self.black.contains(cell);

        let mut shapes = Vec::new();
        for window in windows(through, axis, length) {
            if window.borders.iter().any(is_black) {
                continue;
            }

            let (stones, gaps): (Vec<_>, Vec<_>) = window.cells.into_iter().partition(is_black);
            if gaps.len() == gap_count && gaps.iter().all(|gap| self.empty.contains(gap)) {
                shapes.push(Shape { stones, gaps });
            }
        }

        shapes
    }

    fn has_five(&self, through: Cell) -> bool {
        AXES.into_iter()
            .any(|axis| !self.shapes(through, axis, 5, 0).is_empty())
    }

    fn has_overline(&self, through: Cell) -> bool {
        AXES.into_iter()
            .flat_map(|axis| windows(through, axis, 6))
            .any(|window| window.cells.iter().all(|cell| self.black.contains(cell)))
    }

    fn four_count(&self, through: Cell) -> usize {
        let fours: BTreeSet<Vec<Cell>> = AXES
            .into_iter()
            .flat_map(|axis| self.shapes(through, axis, 5, 1))
            .map(|four| four.stones)
            .collect();

        fours.len()
    }

    /// Whether the same four stones can become a five in two ways.
    fn has_straight_four(&self, through: Cell, axis: Axis) -> bool {
        let fours = self.shapes(through, axis, 5, 1);
        fours
            .windows(2)
            .any(|pair| pair[0].stones == pair[1].stones)
    }

    /// The points at which one more stone makes a straight four, legal or not.
    fn straight_four_points(&self, through: Cell, axis: Axis) -> Vec<Cell> {
        self.shapes(through, axis, 4, 1)
            .into_iter()
            .map(|three| three.gaps[0])
            .filter(|&gap| self.with_stone(gap).has_straight_four(through, axis))
            .collect()
    }

    /// Rules on a black move at an empty cell.
    fn judge(&self, cell: Cell) -> Ruling {
        let next = self.with_stone(cell);

        let foul = if next.has_five(cell) {
            None
        } else if next.has_overline(cell) {
            Some(Foul::Overline)
        } else if next.four_count(cell) >= 2 {
            Some(Foul::DoubleFour)
        } else {
            return next.judge_threes(cell);
        };

        Ruling { foul, depth: 0 }
    }

    /// Rules on whether the stone that stands at `cell` makes two real threes.
    fn judge_threes(&self, cell: Cell) -> Ruling {
        let gaps_by_axis = AXES.map(|axis| self.straight_four_points(cell, axis));
        if gaps_by_axis.iter().filter(|gaps| !gaps.is_empty()).count() < 2 {
            return Ruling {
                foul: None,
                depth: 0,
            };
        }

        let mut real_threes = 0;
        let mut depth = 0;
        for gaps in gaps_by_axis {
            for gap in gaps {
                if self.with_stone(gap).has_five(gap) {
                    continue;
                }

                let ruling = self.judge(gap);
                depth = depth.max(ruling.depth + 1);
                if ruling.foul.is_none() {
                    real_threes += 1;
                    break;
                }
            }
        }

        let foul = (real_threes >= 2).then_some(Foul::DoubleThree);
        Ruling { foul, depth }
    }
}

/// Compares every empty point of a random position with the oracle, and returns the rulings.
fn compare_with_oracle(seed: u64) -> Vec<Ruling> {
    let mut rng = StdRng::seed_from_u64(seed);
    let position = strewn(&mut rng, 11, Rule::Renju, [0.27, 0.04]);
    let oracle = Oracle::new(&position);

    let mut rulings = Vec::new();
    for point in position.empty_points() {
        let expected = oracle.judge(cell(point));
        let foul = position.foul(point).map(|(foul, _)| foul);

        assert_eq!(foul, expected.foul, "seed {seed}, {point}");
        rulings.push(expected);
    }

    rulings
}

#[test]
fn a_few_random_positions_agree_with_the_oracle() {
    for seed in 0..25 {
        compare_with_oracle(seed);
    }
}

#[test]
#[ignore = "slow"]
fn many_random_positions_agree_with_the_oracle() {
    let mut counts = HashMap::new();
    for seed in 0..250 {
        for Ruling { foul, depth } in compare_with_oracle(seed) {
            *counts.entry((foul, depth.min(2))).or_insert(0) += 1;
        }
    }

    // The sample must include false threes, and rulings that rest on further rulings.
    for (foul, depth) in [
        (Some(Foul::Overline), 0),
        (Some(Foul::DoubleFour), 0),
        (Some(Foul::DoubleThree), 2),
        (None, 1),
        (None, 2),
    ] {
        let count = counts.get(&(foul, depth)).copied().unwrap_or(0);
        assert!(count > 10, "{counts:?}");
    }
}

#[test]
fn an_overline_wins_does_nothing_or_is_forbidden() {
    for (rule, expected) in [
        (Rule::Freestyle, Ok(Some(Outcome::Five(Color::Black)))),
        (Rule::Standard, Ok(None)),
        (Rule::Renju, Err(MoveError::Forbidden(Foul::Overline))),
    ] {
        let mut game = game_under(rule, OVERLINE);

        let result = game.play(point("d1"));

        assert_eq!(result.map(|()| game.outcome()), expected, "{rule:?}");
    }
}

#[test]
fn in_renju_white_may_make_two_threes() {
    // The extra first move gives the shape to White.
    let mut game = game_under(Rule::Renju, &format!("o15 {DOUBLE_THREE}"));

    assert_eq!(game.play(point("h8")), Ok(()));
}

#[test]
fn in_renju_white_wins_with_an_overline() {
    let game = game_under(Rule::Renju, &format!("o15 {OVERLINE} d1"));

    assert_eq!(game.outcome(), Some(Outcome::Five(Color::White)));
}

#[test]
fn two_fours_on_one_line_are_both_reported() {
    let game = game_under(Rule::Renju, "b8 a1 d8 c1 f8 e1 h8 g1");

    let (foul, rows) = game.position().foul(point("e8")).unwrap();

    assert_eq!(foul, Foul::DoubleFour);
    assert_eq!(rows.len(), 2);
    assert_eq!(rows[0], ["d8", "e8", "f8", "h8"].map(point));
    assert_eq!(rows[1], ["b8", "d8", "e8", "f8"].map(point));
}
