//! A review never contradicts itself, and what it recommends does hold.

use std::sync::Mutex;

use super::*;
use crate::game::Foul;

/// A public renju game up to move 38. Black has several fours left, and none of them helps.
const SPITE_FOURS: &str = "h8 h9 h6 i8 i7 j7 k6 j8 j9 g8 f7 j5 j4 g7 g9 j6 h5 h4 g6 e8 f6 g10 f11 \
    e6 h11 e11 f5 f4 i11 e7 e5 i5 f9 f8 k7 d10 e9 f10";
/// White has a four, and Black's block at H8 would be a foul.
const FOUL_TRAP: &str = "g8 h9 i8 h10 g7 h11 h13 h12 i9 o1";

const GAMES: [&str; 3] = [
    "h8 g9 i8 g8 h9 g10 j8 g7 k8 g6",
    "h8 i9 i7 g9 h9 h7 j8 k9 i8 g8 k8 l8 h6 g5 j7 g10 j6 j9 j5 f9 k5 l4 j4",
    "h8 h7 i8 i9 g8 o1 a15 j8 g9 g7 g10 o3 g11 g12 a13 h9 a11 j9 a12 o5 a14",
];

fn game_line(rule: Rule, moves: &str) -> GameLine {
    GameLine::from_moves(&Position::new(Size::default(), rule), &points(moves))
}

fn final_position(rule: Rule, moves: &str) -> Position {
    game_line(rule, moves).positions.pop().unwrap()
}

fn graded_moves(report: &GameReport) -> impl Iterator<Item = GradedMove<'_>> {
    (0..report.line.moves.len()).filter_map(|index| report.graded_move(index))
}

fn hint(position: &Position) -> Hint {
    Hint::new(position, &assess_verified(position, limits())).unwrap()
}

/// Makes up the report on a game that Black loses, from Black's chances in each position.
fn made_up_report<const N: usize>(black_chances: [f32; N]) -> GameReport {
    let start = Position::new(Size::default(), Rule::Freestyle);
    let moves = points("a1 c1 e1 g1 i1 k1 a3 c3 e3 g3 i3 k3");
    let mut report = GameReport::new(GameLine::from_moves(&start, &moves[..N - 1]));

    for (index, black_chances) in black_chances.into_iter().enumerate() {
        let mut assessment = Assessment {
            black_chances,
            winner: (index == N - 1).then_some(Color::White),
            proof: None,
            candidates: Vec::new(),
        };
        assessment.candidates.push(CandidateMove {
            chances: assessment.chances(report.line.positions[index].to_move),
            line: points("h8"),
        });
        report.assessments[index] = Some(assessment);
    }

    report
}

fn assert_is_consistent(report: &GameReport) {
    for graded in graded_moves(report) {
        let mover = graded.mover();
        let loss = graded.before.chances(mover) - graded.after.chances(mover);
        let context = format!("{:?} loses {loss}", graded.point);

        assert!(loss > -0.011, "{context}");
        if !graded.grade().is_faulty() {
            assert!(loss < 0.10, "{context}");
            continue;
        }

        assert_ne!(graded.best_move(), graded.point, "{context}");
        assert_ne!(graded.after.winner, Some(mover), "{context}");
        for cure in graded.alternatives() {
            assert!(cure.chances >= 0.05, "{context}");
            assert!(cure.chances > graded.after.chances(mover), "{context}");
        }
    }

    if let Some(Decider::TurningPoint(index)) = report.decider() {
        let graded = report.graded_move(index).unwrap();
        assert!(graded.grade().is_faulty());
        assert!(!graded.alternatives().is_empty());
    }

    let tallied = Color::BOTH.map(|color| report.tally(color).total());
    assert_eq!(tallied[0] + tallied[1], report.line.moves.len());
}

#[test]
#[ignore = "slow"]
fn a_review_is_consistent_at_every_moment_while_it_runs() {
    for moves in GAMES {
        let mut report = GameReport::new(game_line(Rule::Freestyle, moves));
        let shown = Mutex::new(report.clone());

        report.complete(limits(), 2, &|index, assessment| {
            let mut shown = shown.lock().unwrap();
            shown.assessments[index] = Some(assessment.clone());
            assert_is_consistent(&shown);
        });

        assert_eq!(graded_moves(&report).count(), report.line.moves.len());
    }
}

#[test]
#[ignore = "slow"]
fn a_second_try_accepts_every_cure_that_the_review_lists() {
    for moves in GAMES {
        let report = review(game_line(Rule::Freestyle, moves), 2);

        for graded in graded_moves(&report).filter(|graded| graded.grade().is_faulty()) {
            for cure in graded.alternatives() {
                let result = judge(graded.position, graded.goal(), cure.point(), limits());
                let is_refused = matches!(
                    result,
                    AttemptResult::Loses { .. } | AttemptResult::FallsShort { .. }
                );
                assert!(!is_refused, "{cure:?} in {moves}: {result:?}");
            }
        }
    }
}

#[test]
fn a_game_with_no_faulty_move_has_slid_away() {
    let report = made_up_report([0.25, 0.17, 0.17, 0.09, 0.09, 0.02, 0.01]);

    assert_eq!(report.decider(), Some(Decider::SlidAway(Color::Black)));
}

#[test]
fn a_slide_that_began_with_a_mistake_turned_there() {
    let report = made_up_report([0.45, 0.17, 0.17, 0.09, 0.09, 0.02, 0.01]);

    assert_eq!(report.decider(), Some(Decider::TurningPoint(0)));
}

#[test]
#[ignore = "slow"]
fn a_move_with_next_to_no_chances_is_neither_listed_nor_accepted() {
    let start = final_position(Rule::Freestyle, "h8 g9 i8 g8 h9 g10");
    let limits = AnalysisLimits::new(AnalysisLimits::REVIEW_NODES, &NEVER_STOP);

    let mut report = GameReport::new(GameLine::from_moves(&start, &points("j8")));
    report.complete(limits, 2, &|_, _| {});
    let graded = report.graded_move(0).unwrap();
    let listed: Vec<Point> = graded
        .alternatives()
        .iter()
        .map(|cure| cure.point())
        .collect();
    assert_eq!(listed, points("g11"));

    let result = judge(&start, graded.goal(), point("g7"), limits);
    assert!(matches!(
        result,
        AttemptResult::Loses { .. } | AttemptResult::FallsShort { .. }
    ));
}

#[test]
fn no_move_is_blamed_where_every_other_loses_too() {
    // White has two open threes, and Black's fours at A4 and A5 only put the end off.
    let start = position("a1 a2 a3 o15/g8 h8 i8 k3 k4 k5 a6");
    let report = review(GameLine::from_moves(&start, &points("o1")), 1);
    let graded = report.graded_move(0).unwrap();

    assert!(graded.is_hopeless());
    assert!(graded.alternatives().is_empty());
    assert_eq!(report.decider(), None);
}

#[test]
#[ignore = "slow"]
fn in_a_lost_position_the_quickest_loss_is_not_the_best_move() {
    // Both blocks of White's three lose, but only after more than a dozen moves.
    let start = final_position(Rule::Freestyle, "h8 h7 i9 g7 g10 i7");
    let limits = AnalysisLimits::new(AnalysisLimits::REVIEW_NODES, &NEVER_STOP);

    let mut report = GameReport::new(GameLine::from_moves(&start, &points("a1")));
    report.complete(limits, 2, &|_, _| {});
    let graded = report.graded_move(0).unwrap();

    assert_ne!(graded.grade(), Grade::Best);
    assert!(points("f7 j7").contains(&graded.before.best_move().unwrap()));
}

#[test]
fn a_spite_four_is_no_cure() {
    let start = position("h8 i9 g10 a1 a2 a3/g7 h7 i7 a6");
    let report = review(GameLine::from_moves(&start, &points("o1")), 1);
    let cures = report.graded_move(0).unwrap().alternatives();

    assert!(!cures.is_empty());
    for cure in cures {
        assert!(points("f7 j7").contains(&cure.point()), "{cure:?}");
    }
}

#[test]
fn a_second_try_goes_on_after_a_spite_four() {
    let start = position("h8 i9 g10 a1 a2 a3/g7 h7 i7 a6");

    for goal in [Goal::Hold, Goal::Save, Goal::Reach(0.2)] {
        let result = judge(&start, goal, point("a4"), limits());
        let AttemptResult::PutsOff { line } = result else {
            panic!("{goal:?}: {result:?}");
        };

        assert_eq!(line[0], point("a5"));
        assert!(points("f7 j7").contains(&line[1]), "{line:?}");
    }
}

#[test]
fn a_four_that_blocks_the_threat_is_a_real_defence() {
    let start = position("j4 j5 j6 h10/g7 h7 i7 j3");

    let result = judge(&start, Goal::Hold, point("j7"), limits());
    assert_eq!(result, AttemptResult::Solved);
}

#[test]
#[ignore = "slow"]
fn a_four_is_no_cure_where_the_move_after_it_loses() {
    let start = final_position(Rule::Renju, SPITE_FOURS);
    let limits = AnalysisLimits::new(AnalysisLimits::REVIEW_NODES, &NEVER_STOP);

    let mut report = GameReport::new(GameLine::from_moves(&start, &points("e10")));
    report.complete(limits, 2, &|_, _| {});
    let graded = report.graded_move(0).unwrap();
    assert_eq!(graded.alternatives(), Vec::<&CandidateMove>::new());
    assert!(graded.is_hopeless());

    let result = judge(&start, Goal::Save, point("d5"), limits);
    assert!(
        matches!(
            result,
            AttemptResult::Loses { .. } | AttemptResult::FallsShort { .. }
        ),
        "{result:?}"
    );
}

#[test]
fn a_move_that_keeps_a_forced_win_is_not_blamed() {
    // Black could make a straight four, and plays a needless four first.
    let start = position("g8 h8 i8 a1 a2 a3/a6 o1 o15");
    let report = review(GameLine::from_moves(&start, &points("a4 a5 j8")), 1);

    for graded in graded_moves(&report) {
        assert!(!graded.grade().is_faulty(), "{:?}", graded.point);
        assert_eq!(graded.after.black_chances, 1.0);
    }
}

#[test]
fn a_move_from_a_win_into_a_loss_is_told_of_the_win() {
    let start = position("g8 h8 i8/g3 h3 i3");
    let report = review(GameLine::from_moves(&start, &points("a15")), 1);
    let graded = report.graded_move(0).unwrap();

    assert_eq!(graded.grade(), Grade::MissedWin);
    assert!(matches!(
        graded.reason(),
        GradeReason::Flaw(MoveFlaw::Misses(_))
    ));
    assert_eq!(graded.after.winner, Some(Color::White));
    assert_eq!(report.decider(), Some(Decider::TurningPoint(0)));
}

#[test]
fn the_hint_and_the_review_say_that_the_only_block_is_a_foul() {
    let start = final_position(Rule::Renju, FOUL_TRAP);
    let block = ForbiddenBlock {
        point: point("h8"),
        foul: Foul::DoubleThree,
    };
    assert_eq!(hint(&start).loss, Some(Loss::ForbiddenBlock(block)));

    for answer in ["h7", "h8"] {
        let report = review(GameLine::from_moves(&start, &points(answer)), 1);
        let reason = report.graded_move(0).unwrap().reason();

        assert_eq!(reason, GradeReason::CannotBlock(block));
        assert_eq!(report.decider(), None);
    }
}

#[test]
fn a_hint_says_that_the_position_is_lost_only_if_it_is() {
    assert_eq!(hint(&position("h8/f7 g7 h7 i7")).loss, Some(Loss::Proven));
    assert_eq!(
        hint(&position("a1/g8 h8 i8 k3 k4 k5")).loss,
        Some(Loss::Proven)
    );
    assert_eq!(hint(&final_position(Rule::Freestyle, FOUL_TRAP)).loss, None);
}

#[test]
fn a_stored_proof_counts_only_if_the_solver_agrees() {
    let stored_win = |line: &str| Assessment::from_win(Color::Black, points(line), true, &[]);
    let reviewed = |stones: &str, stored: &Assessment| {
        let mut report = GameReport::new(GameLine::from_moves(&position(stones), &[]));
        report.restore(0, stored.clone());
        assert_eq!(report.assessments, [None]);

        report.complete(limits(), 1, &|_, _| {});
        report.assessments[0].clone().unwrap()
    };

    let true_win = stored_win("j8 k8 f8");
    assert_eq!(reviewed("g8 h8 i8/g9 h7", &true_win), true_win);

    // The line is legal and ends in a five, but only because White looks away.
    let false_win = stored_win("j8 a1 k8");
    assert_eq!(
        reviewed("g8 h8 i8/f8 g9 h7 i9", &false_win).proof_for(Color::Black),
        None
    );
}

#[test]
fn stored_chances_are_never_certain_without_a_proof() {
    let stored = Assessment {
        black_chances: 1.0,
        ..Assessment::from_win(Color::Black, points("g9"), false, &[])
    };

    assert!(!stored.fits(&position("h8/i9")));
}

#[test]
fn a_defence_that_loses_only_to_a_deep_win_is_not_accepted() {
    // J9 looks playable to an ordinary search, but White then has a forced win of 23 moves.
    let start = Position::new(Size::new(20).unwrap(), Rule::Freestyle);
    let moves = points("j11 k9 j8 k8 i10 l9 h9 k12");
    let position = start.after_all(&moves).unwrap();
    let limits = AnalysisLimits::new(AnalysisLimits::REVIEW_NODES, &NEVER_STOP);

    let result = judge(&position, Goal::Save, point("j9"), limits);
    assert_ne!(result, AttemptResult::Solved);
}

/// In the middle of a game, Black's chances sink to 18% before its last move.
fn report_of_a_decline() -> GameReport {
    made_up_report([
        0.5, 0.5, 0.5, 0.5, 0.42, 0.4, 0.33, 0.25, 0.24, 0.18, 0.18, 0.01, 0.01,
    ])
}

#[test]
fn a_slow_loss_from_a_bad_position_is_not_blamed() {
    let mut report = report_of_a_decline();
    let expected_win = Assessment::from_win(Color::White, points("h8"), false, &[]);
    report.assessments[11] = Some(expected_win);
    let graded = report.graded_move(10).unwrap();

    assert!(graded.is_in_doubt());
    assert!(!graded.grade().is_faulty());
    assert_eq!(report.decider(), Some(Decider::SlidAway(Color::Black)));
    assert_eq!(report.tally(Color::Black).ungraded, 1);
}

#[test]
fn a_quick_loss_from_a_bad_position_is_blamed() {
    let mut report = report_of_a_decline();
    let win = Assessment::from_win(Color::White, points("h8 h9 i8"), true, &[]);
    report.assessments[11] = Some(win);

    assert_eq!(report.graded_move(10).unwrap().grade(), Grade::Blunder);
}
