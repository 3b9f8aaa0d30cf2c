//! The built-in puzzles and lessons, and how an attempt at one is judged.

use std::collections::HashSet;

use strum::IntoEnumIterator;

use super::*;
use crate::ai::{self, SolveMethod, SolveResult, SolverLimits};
use crate::game::Symmetry;

/// The weights order the solver's moves, so with other weights a proof can take far longer than
/// it did when the puzzle was mined.
const PROOF_NODES: u64 = 4_000_000;
const MAX_LESSON_MOVES: usize = 20;

fn solve(position: &Position) -> SolveResult {
    let limits = SolverLimits::new(PROOF_NODES, &NEVER_STOP);
    ai::solve(position, SolveMethod::Threats, limits)
}

fn attempt(stones: &str, goal: Goal, point_name: &str) -> AttemptResult {
    judge(&position(stones), goal, point(point_name), limits())
}

/// Returns how the game goes on after a move that must keep the win.
fn line_after_winning_move(stones: &str, point_name: &str) -> Vec<Point> {
    match attempt(stones, Goal::Win, point_name) {
        AttemptResult::GoesOn { line, .. } => line,
        other => panic!("{point_name} does not keep the win: {other:?}"),
    }
}

fn assert_solution_wins(puzzle: &Puzzle) {
    let player = puzzle.position.to_move;

    let end = puzzle.position.after_all(&puzzle.solution).unwrap();
    assert_eq!(end.winner(), Some(player), "{puzzle}");

    let after = puzzle.position.after(puzzle.solution[0]);
    if after.winner() != Some(player) {
        let limits = AnalysisLimits::new(PROOF_NODES, &NEVER_STOP);
        assert!(prove(&after, player, None, limits).is_some(), "{puzzle}");
    }
}

fn assert_solution_holds(puzzle: &Puzzle) {
    let after_pass = solve(&puzzle.position.passed());
    assert!(matches!(after_pass, SolveResult::Win(_)), "{puzzle}");

    let after_defence = solve(&puzzle.position.after(puzzle.solution[0]));
    assert_eq!(after_defence, SolveResult::NoWin, "{puzzle}");
}

fn assert_can_be_played_to_its_end(lesson: &Puzzle) {
    let mut position = lesson.position.clone();
    let mut next_move = lesson.solution[0];

    for _ in 0..MAX_LESSON_MOVES {
        let line = match judge(&position, lesson.theme.goal(), next_move, limits()) {
            AttemptResult::Solved => return,
            AttemptResult::GoesOn { line, is_proof } if is_proof => line,
            other => panic!("{lesson}: {other:?}"),
        };

        position = position.after(next_move).after(line[0]);
        next_move = line[1];
    }

    panic!("{lesson} does not end");
}

#[test]
fn every_line_of_the_puzzles_and_the_lessons_is_read() {
    let puzzle_lines = include_str!("../../../assets/study/puzzles.txt").lines();
    assert_eq!(puzzles().len(), starter_count() + puzzle_lines.count());

    let lesson_lines = include_str!("../../../assets/study/lessons.txt").lines();
    assert_eq!(lessons().len(), lesson_lines.count());
}

#[test]
fn there_are_hundreds_of_puzzles_and_some_of_every_theme() {
    assert!(puzzles().len() >= 500);

    for theme in PuzzleTheme::iter() {
        let with_theme = puzzles().iter().filter(|puzzle| puzzle.theme == theme);
        assert!(with_theme.count() >= 15, "{theme:?}");
    }
}

#[test]
fn no_two_puzzles_have_the_same_id() {
    let ids: HashSet<u64> = puzzles().iter().map(Puzzle::id).collect();

    assert_eq!(ids.len(), puzzles().len());
}

#[test]
fn a_puzzle_keeps_its_id_under_every_symmetry() {
    let puzzle = &puzzles()[0];

    for symmetry in Symmetry::all() {
        let turned = Puzzle {
            position: puzzle.position.transformed(symmetry),
            ..puzzle.clone()
        };
        assert_eq!(turned.id(), puzzle.id());
    }
}

#[test]
fn the_easiest_puzzles_come_first() {
    let (starters, others) = puzzles().split_at(starter_count());

    assert!(starters.iter().map(Puzzle::difficulty).is_sorted());
    assert!(others.iter().map(Puzzle::difficulty).is_sorted());
}

#[test]
fn the_first_puzzles_are_small_freestyle_positions() {
    assert_eq!(starter_count(), 30);

    for Puzzle { position, .. } in &puzzles()[..starter_count()] {
        assert_eq!(position.rule, Rule::Freestyle);
        assert_eq!(position.size.lines(), 9);
        assert!(position.placed_points().len() <= 12);
    }
}

#[test]
fn every_puzzle_and_lesson_has_its_last_move() {
    for puzzle in puzzles().iter().chain(lessons()) {
        assert!(puzzle.last_move.is_some(), "{puzzle}");
    }
}

#[test]
fn no_daily_puzzle_comes_twice_in_three_months() {
    let indices: HashSet<usize> = (20_000..20_092).map(daily_index).collect();

    assert_eq!(indices.len(), 92);
}

#[test]
fn every_puzzle_is_rebuilt_from_its_solution_and_read_back_from_its_text() {
    for puzzle in puzzles() {
        let position = puzzle.position.clone();
        let rebuilt = if puzzle.theme.goal() == Goal::Win {
            Puzzle::from_win(position, puzzle.solution.clone())
        } else {
            Puzzle::from_defence(position, puzzle.solution[0], puzzle.threat.clone())
        };

        assert_eq!(Puzzle::parse(&rebuilt.to_string()).as_ref(), Some(puzzle));
    }
}

#[test]
#[ignore = "slow"]
fn every_puzzle_is_proven_again() {
    for puzzle in puzzles() {
        if puzzle.theme.goal() == Goal::Win {
            assert_solution_wins(puzzle);
        } else {
            assert_solution_holds(puzzle);
        }
    }
}

#[test]
#[ignore = "slow"]
fn the_stored_defence_of_every_puzzle_is_accepted() {
    let limits = AnalysisLimits::new(AnalysisLimits::INTERACTIVE_NODES, &NEVER_STOP);
    let mut refused = Vec::new();

    for puzzle in puzzles() {
        let goal = puzzle.theme.goal();
        if goal == Goal::Win {
            continue;
        }

        let result = judge(&puzzle.position, goal, puzzle.solution[0], limits);
        if result != AttemptResult::Solved {
            refused.push(format!("{puzzle}: {result:?}"));
        }
    }

    assert!(refused.is_empty(), "{}", refused.join("\n"));
}

#[test]
fn every_lesson_can_be_played_to_its_end() {
    for lesson in lessons() {
        assert_can_be_played_to_its_end(lesson);
    }
}

#[test]
fn every_lesson_can_be_failed() {
    for lesson in lessons() {
        let goal = lesson.theme.goal();

        match judge(&lesson.position, goal, point("a15"), limits()) {
            AttemptResult::Loses { .. } | AttemptResult::FallsShort { .. } => {}
            other => panic!("{lesson}: {other:?}"),
        }
    }
}

#[test]
fn any_move_that_keeps_the_win_is_accepted() {
    assert_eq!(line_after_winning_move("g8 h8 i8/g9 h7 i10", "f8").len(), 2);
    assert_eq!(line_after_winning_move("g8 h8 i8/g9 h7 i10", "j8").len(), 2);
}

#[test]
fn a_four_that_changes_nothing_only_puts_the_win_off() {
    let line = line_after_winning_move("g8 h8 i8 a1 a2 a3/g9 h7 i10", "a4");

    assert_eq!(line[0], point("a5"));
}

#[test]
fn a_move_that_lets_the_win_go_is_answered_with_the_block() {
    let result = attempt("g8 h8 i8/g9 h7 i10", Goal::Win, "a1");
    let AttemptResult::FallsShort { line, .. } = result else {
        panic!("a1 does not fall short: {result:?}");
    };

    assert!(points("f8 j8").contains(&line[0]));
}

#[test]
fn any_move_that_holds_is_accepted() {
    for block in ["f7", "j7"] {
        let result = attempt("h8 i9 g10/g7 h7 i7", Goal::Hold, block);
        assert_eq!(result, AttemptResult::Solved, "{block}");
    }
}

#[test]
fn a_move_that_does_not_hold_is_refuted() {
    let result = attempt("h8 i9 g10/g7 h7 i7", Goal::Hold, "k7");
    let AttemptResult::Loses { line, .. } = result else {
        panic!("k7 does not lose: {result:?}");
    };

    assert_eq!(line[0], point("f7"));
}

#[test]
fn the_opponent_defends_without_fours_that_stop_nothing() {
    // White has a four at A4 or A5, which would only make Black take a move longer.
    let line = line_after_winning_move("g8 h8 i9 i10/a1 a2 a3", "i8");

    assert!(!points("a4 a5").contains(&line[0]), "{line:?}");
    assert_eq!(line.len(), 4, "{line:?}");
}
