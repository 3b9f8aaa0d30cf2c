//! Tells a game of Go from five in a row by its captures.
//!
//! Five-in-a-row programs also write Go's `GM[1]`, so that alone proves nothing.

use crate::game::{NodeId, Point, Position, Size};
use crate::record::Record;

/// Whether the first move of the main line onto a stone would be legal in Go, because that stone
/// had been captured.
pub fn plays_onto_a_captured_stone(record: &Record) -> bool {
    let mut with_all_stones = Position::new(record.size, record.rule);
    let mut after_captures = with_all_stones.clone();

    for node in record.main_line_from(NodeId::ROOT) {
        record.apply_setup(node, &mut with_all_stones);
        record.apply_setup(node, &mut after_captures);

        let Some(played) = record.move_at(node) else {
            continue;
        };
        let Some(point) = played.point else {
            continue;
        };

        if !record.size.contains(point) {
            return false;
        }
        if with_all_stones.stone(point).is_some() {
            return after_captures.stone(point).is_none();
        }

        with_all_stones.set(point, Some(played.color));
        after_captures.set(point, Some(played.color));
        for neighbour in neighbours(point, record.size) {
            if after_captures.stone(neighbour) == Some(played.color.opponent()) {
                remove_if_surrounded(neighbour, &mut after_captures);
            }
        }
    }

    false
}

/// Removes the group of stones at `start` if no empty point touches it.
fn remove_if_surrounded(start: Point, position: &mut Position) {
    let color = position.stone(start);
    let mut group = vec![start];

    let mut next = 0;
    while let Some(&stone) = group.get(next) {
        for neighbour in neighbours(stone, position.size) {
            match position.stone(neighbour) {
                None => return,
                other if other == color && !group.contains(&neighbour) => group.push(neighbour),
                _ => {}
            }
        }
        next += 1;
    }

    for stone in group {
        position.set(stone, None);
    }
}

fn neighbours(point: Point, size: Size) -> impl Iterator<Item = Point> {
    [(1, 0), (-1, 0), (0, 1), (0, -1)]
        .into_iter()
        .filter_map(move |step| size.step(point, step))
}
