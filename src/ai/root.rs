//! Iterative deepening over the moves of the position on the board.

use std::cmp::Reverse;
use std::sync::atomic::AtomicBool;

use rand::prelude::*;

use super::board::Board;
use super::cell::Cell;
use super::level::Skill;
use super::moves;
use super::score::{DECISIVE, INFINITE, is_decisive};
use super::search::Search;

struct Candidate {
    cell: Cell,
    /// A liking for this move, added to its score, which makes games differ.
    whim: i32,
}

pub fn best_move(board: Board, skill: Skill, rng: &mut impl Rng, stop: &AtomicBool) -> Option<Cell> {
    let mut moves = Vec::new();
    moves::generate(&board, &mut moves);
    moves.shuffle(rng);
    moves.sort_by_key(|next| Reverse(next.urgency));
    moves.truncate(skill.width);
    let mut candidates: Vec<Candidate> =
        moves.iter().map(|next| Candidate { cell: next.cell, whim: rng.random_range(0..=skill.whim) }).collect();
    let mut search = Search::new(board, skill, stop);
    for depth in 0..skill.depth {
        if candidates.len() < 2 || is_decisive(bring_best_to_front(&mut search, &mut candidates, depth)) {
            break;
        }
    }
    candidates.first().map(|best| best.cell)
}

/// Returns the best score, or `INFINITE` if the budget ran out.
fn bring_best_to_front(search: &mut Search, candidates: &mut [Candidate], depth: i32) -> i32 {
    let mut best = -INFINITE;
    for index in 0..candidates.len() {
        let Candidate { cell, whim } = candidates[index];
        let alpha = if is_decisive(best) { best } else { best - whim };
        let reduction = (index > 0).then_some(i32::from(index > 8 && depth > 2));
        let score = search.score_move(cell, 0, depth, reduction, (alpha, INFINITE));
        if search.out_of_budget() {
            return INFINITE;
        }
        if score > alpha {
            best = if score.abs() < DECISIVE { score + whim } else { score };
            candidates[..=index].rotate_right(1);
        }
    }
    best
}
