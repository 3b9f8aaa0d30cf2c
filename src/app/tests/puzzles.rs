//! Lessons, hints and the rating.

use super::harness::Harness;
use crate::app::*;
use crate::game::Color;

fn in_puzzles_tab() -> Harness {
    let mut test = Harness::against_ai(Color::Black, "");
    test.act(AppAction::Show(Tab::Puzzles));
    test
}

fn solve(test: &mut Harness) {
    const MAX_MOVES: usize = 30;

    for _ in 0..MAX_MOVES {
        let exercise = test.app.exercise().unwrap();
        if exercise.is_solved() {
            return;
        }
        test.ask_coach(PuzzleAction::Place(exercise.answer.point));
    }
    panic!("the coach's own answers do not solve the puzzle");
}

#[test]
fn a_newcomer_starts_with_the_lessons_which_are_not_rated() {
    let mut test = in_puzzles_tab();
    assert_eq!(test.app.puzzles().set(), PuzzleSet::Lessons);

    solve(&mut test);
    assert!(test.app.puzzles().is_done(0));
    assert_eq!(test.app.puzzles().progress().tries, 0);
}

#[test]
fn the_hints_give_the_idea_then_the_stones_and_then_the_point() {
    let mut test = in_puzzles_tab();
    test.act(PuzzleAction::Enter(PuzzleSet::Rated));

    for (shows_stones, shows_point) in [(false, false), (true, false), (true, true)] {
        test.act(PuzzleAction::Hint);

        let overlay = test.app.diagram().overlay;
        assert_eq!(!overlay.outlines.is_empty(), shows_stones);
        assert_eq!(overlay.pointer.is_some(), shows_point);
    }
}

#[test]
fn the_rating_follows_the_results_and_a_failed_puzzle_comes_back() {
    let mut test = in_puzzles_tab();
    test.act(PuzzleAction::Enter(PuzzleSet::Rated));
    let failed = test.app.puzzles().index();
    let first_rating = test.app.puzzles().progress().rating;

    // Being shown the answer counts as a failure.
    for _ in 0..MAX_HINTS {
        test.act(PuzzleAction::Hint);
    }
    solve(&mut test);
    assert!(test.app.puzzles().progress().rating < first_rating);
    assert!(!test.app.puzzles().is_done(failed));

    for _ in 0..5 {
        test.act(PuzzleAction::Next);
        assert_ne!(test.app.puzzles().index(), failed);

        solve(&mut test);
        assert!(test.app.puzzles().rating_change().unwrap() > 0);
    }

    test.act(PuzzleAction::Next);
    solve(&mut test);
    assert_eq!(test.app.puzzles().index(), failed);
    assert_eq!(test.app.puzzles().rating_change(), Some(0));
    assert_eq!(test.app.puzzles().solved_count(), 6);
}

#[test]
fn a_newcomer_gets_the_starters_in_order_with_the_last_move_marked() {
    let mut test = in_puzzles_tab();
    test.act(PuzzleAction::Enter(PuzzleSet::Rated));

    for index in 0..8 {
        let puzzles = test.app.puzzles();
        assert_eq!(puzzles.index(), index);
        assert_eq!(test.app.diagram().last, puzzles.puzzle().unwrap().last_move);

        solve(&mut test);
        test.act(PuzzleAction::Next);
    }
}

#[test]
fn a_lesson_opens_from_the_play_tab() {
    let mut test = Harness::against_ai(Color::Black, "");
    test.act(PuzzleAction::Open(PuzzleSet::Lessons, 4));

    assert_eq!(test.app.tab(), Tab::Puzzles);
    assert_eq!(test.app.puzzles().index(), 4);
}

#[test]
fn a_filter_narrows_down_the_puzzles_that_come_next() {
    use crate::coach::PuzzleTheme;
    use crate::game::{Color, Rule};

    let mut test = Harness::against_ai(Color::Black, "");
    test.act(PuzzleAction::Open(PuzzleSet::Rated, 0));
    let filter = PuzzleFilter {
        rule: Some(Rule::Renju),
        kind: Some(PuzzleKind::Vct),
        difficulty: Some(Difficulty::Hard),
    };
    test.act(PuzzleAction::Filter(filter));

    for _ in 0..3 {
        let puzzle = test.app.puzzles().puzzle().unwrap();
        assert_eq!(
            (puzzle.position.rule, puzzle.theme),
            (Rule::Renju, PuzzleTheme::Threats)
        );
        assert!(puzzle.difficulty() >= 1400);
        test.act(PuzzleAction::Next);
    }

    let rule = Some(Rule::Caro);
    test.act(PuzzleAction::Filter(PuzzleFilter { rule, ..filter }));
    assert_eq!(test.app.puzzles().filter(), filter);
}
