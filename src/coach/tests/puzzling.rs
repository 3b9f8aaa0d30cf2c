use std::collections::HashSet;

use strum::IntoEnumIterator;

use super::*;
use crate::ai::{Method, SolveResult, solve};
use crate::game::Symmetry;

fn verdict(position: &Position) -> SolveResult {
    solve(position, Method::Threats, 400_000, None, &NEVER)
}

#[test]
fn there_are_hundreds_of_puzzles_of_every_theme_distinct_under_symmetry_and_easiest_first() {
    let all = puzzles();
    assert_eq!(
        all.len(),
        include_str!("../../../assets/study/puzzles.txt")
            .lines()
            .count()
    );
    assert!(
        all.len() >= 500 && all.iter().map(Puzzle::id).collect::<HashSet<_>>().len() == all.len()
    );
    assert!(all.iter().map(Puzzle::difficulty).is_sorted());
    assert!(
        PuzzleTheme::iter()
            .all(|theme| all.iter().filter(|puzzle| puzzle.theme == theme).count() >= 15)
    );
    assert!(Symmetry::all().all(|symmetry| {
        Puzzle {
            position: all[0].position.turned(symmetry),
            ..all[0].clone()
        }
        .id()
            == all[0].id()
    }));
}

#[test]
fn every_puzzle_is_proven_again() {
    for puzzle in puzzles() {
        let (position, player) = (&puzzle.position, puzzle.position.to_move);
        let again = if puzzle.theme.goal() == Goal::Win {
            let first = position.after(puzzle.solution[0]);
            assert!(
                first.five() == Some(player)
                    || prove(&first, player, None, AnalysisLimits::new(400_000, &NEVER)).is_some(),
                "{puzzle}"
            );
            assert_eq!(
                position
                    .after_all(&puzzle.solution)
                    .and_then(|end| end.five()),
                Some(player),
                "{puzzle}"
            );
            Puzzle::to_win(position.clone(), puzzle.solution.clone())
        } else {
            assert!(
                matches!(verdict(&position.passed()), SolveResult::Win(_)),
                "{puzzle}"
            );
            assert_eq!(
                verdict(&position.after(puzzle.solution[0])),
                SolveResult::None,
                "{puzzle}"
            );
            Puzzle::to_hold(position.clone(), puzzle.solution[0], puzzle.threat.clone())
        };
        assert_eq!(Puzzle::read(&again.to_string()).as_ref(), Some(puzzle));
    }
}

#[test]
fn every_lesson_can_be_played_to_its_end_and_failed() {
    assert_eq!(
        lessons().len(),
        include_str!("../../../assets/study/lessons.txt")
            .lines()
            .count()
    );
    for lesson in lessons() {
        let (mut position, mut next, goal) = (
            lesson.position.clone(),
            lesson.solution[0],
            lesson.theme.goal(),
        );
        assert!(
            matches!(
                judge(&position, goal, point("a15"), effort()),
                AttemptResult::Loses { .. } | AttemptResult::FallsShort { .. }
            ),
            "{lesson}"
        );
        while let ruling = judge(&position, goal, next, effort())
            && ruling != AttemptResult::Solved
        {
            let AttemptResult::GoesOn {
                line,
                is_proof: true,
            } = ruling
            else {
                panic!("{lesson}: {ruling:?}")
            };
            (position, next) = (position.after(next).after(line[0]), line[1]);
        }
    }
}

#[test]
fn any_move_that_keeps_the_win_is_accepted_and_a_wrong_one_is_refuted() {
    let ruling = |text, goal, name| judge(&position(text), goal, point(name), effort());
    for name in ["f8", "j8"] {
        assert!(
            matches!(ruling("g8 h8 i8/g9 h7 i10", Goal::Win, name), AttemptResult::GoesOn { line, .. } if line.len() == 2)
        );
    }
    // A four that changes nothing only puts the win off.
    assert!(
        matches!(ruling("g8 h8 i8 a1 a2 a3/g9 h7 i10", Goal::Win, "a4"), AttemptResult::GoesOn { line, .. } if line[0] == point("a5"))
    );
    let AttemptResult::FallsShort { line, .. } = ruling("g8 h8 i8/g9 h7 i10", Goal::Win, "a1")
    else {
        panic!("a1 wins")
    };
    assert!(points("f8 j8").contains(&line[0]));
    assert_eq!(
        ["f7", "j7"].map(|name| ruling("h8 i9 g10/g7 h7 i7", Goal::Hold, name)),
        [AttemptResult::Solved, AttemptResult::Solved]
    );
    assert!(
        matches!(ruling("h8 i9 g10/g7 h7 i7", Goal::Hold, "k7"), AttemptResult::Loses { line, .. } if line[0] == point("f7"))
    );
}

#[test]
fn the_defence_is_the_longest() {
    // White's four at a4 or a5 stops nothing, but makes Black take a move longer.
    let AttemptResult::GoesOn { line, .. } = judge(
        &position("g8 h8 i9 i10/a1 a2 a3"),
        Goal::Win,
        point("i8"),
        effort(),
    ) else {
        panic!("i8 fails")
    };
    assert!(
        points("a4 a5").contains(&line[0]) && line.len() == 6,
        "{line:?}"
    );
}
