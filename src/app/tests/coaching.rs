use std::sync::Mutex;
use std::sync::atomic::AtomicBool;

use super::*;
use crate::coach::{CoachReply, Grade, MovePurpose, PuzzleTheme};
use crate::model::*;
use crate::testing::opened;

/// Black, the player, leaves White's open three at move 7.
const LOST: &str = "h8 h7 i9 g7 g10 i7 a1 j7 k7 f7";

/// Lets the coach answer all that the action asks, and returns the chores that come of it.
fn settle(app: &mut App, action: Action) -> Vec<StoreRequest> {
    let (mut effects, mut chores) = (app.update(action, Instant::now()), Vec::new());
    effects.reverse();
    while let Some(effect) = effects.pop() {
        match effect {
            Effect::Ask(task) => {
                let Task {
                    ticket, question, ..
                } = *task;
                let answers = Mutex::new(Vec::new());
                question.run(&AtomicBool::new(false), &|answer| {
                    answers.lock().unwrap().push(answer)
                });
                for answer in answers
                    .into_inner()
                    .unwrap()
                    .into_iter()
                    .chain([CoachReply::Done])
                {
                    effects.splice(
                        ..0,
                        app.receive(Event::Answered(ticket, answer), Instant::now())
                            .into_iter()
                            .rev(),
                    );
                }
            }
            Effect::Store(chore) => chores.push(chore),
            _ => {}
        }
    }
    chores
}

fn place(app: &mut App, name: &str) -> Vec<StoreRequest> {
    settle(app, Action::Place(point(name)))
}

#[test]
fn a_hint_names_its_reason_and_goes_with_the_next_move() {
    let mut app = against_ai(Color::Black, "h8 h7 i9 g7 g10 i7");
    settle(&mut app, Action::Hint);
    let Some(Advice::Hint(hint)) = app.advice().cloned() else {
        panic!("no hint")
    };
    assert_eq!(
        (hint.purpose, app.diagram().overlay.pointer.map(|it| it.0)),
        (MovePurpose::BlocksThree, Some(hint.point))
    );
    send(&mut app, Action::Place(hint.point));
    assert_eq!(app.advice(), None);
}

#[test]
fn teaching_mode_outlines_threats_and_offers_a_losing_move_back_even_after_the_answer() {
    let mut app = against_ai(Color::Black, "h8 h7 i9 g7 g10 i7");
    assert!(app.diagram().overlay.outlines.is_empty());
    let teaching = Settings {
        teaching: true,
        ..app.settings()
    };
    send(&mut app, Action::Configure(teaching));
    assert_eq!(
        app.diagram().overlay.outlines,
        [(
            ["g7", "h7", "i7"].map(point).to_vec(),
            HighlightKind::Danger
        )]
    );
    place(&mut app, "a1");
    answer(&mut app, "j7");
    assert!(matches!(app.advice(), Some(Advice::Losing(at, _)) if *at == point("a1")));
    send(&mut app, Action::Undo);
    place(&mut app, "j7");
    assert_eq!((app.advice(), app.play().game().moves().len()), (None, 7));
}

#[test]
fn a_review_opens_at_the_turning_point_is_kept_can_be_retried_and_makes_a_puzzle() {
    let mut app = against_ai(Color::Black, LOST);
    let chores = settle(&mut app, Action::Coach(CoachAction::ReviewGame));
    let verdict = app.coach().feedback.as_ref().unwrap();
    assert_eq!(
        (verdict.index, verdict.grade, app.diagram().last),
        (6, Grade::Blunder, Some(point("a1")))
    );
    send(&mut app, Action::Coach(CoachAction::Preview(Preview::Win)));
    assert_eq!(app.diagram().overlay.ghosts.len(), 3);

    send(&mut app, Action::Coach(CoachAction::Retry));
    place(&mut app, "o15");
    assert!(
        matches!(app.exercise().unwrap().state, ExerciseState::Wrong(..))
            && app.diagram().overlay.ghosts.len() == 3
    );
    place(&mut app, "j7");
    assert!(app.exercise().unwrap().is_solved() && app.reviewed().leaves() == 1);

    let own = &app.puzzles().progress.own;
    assert!(
        own.iter().all(|it| it.position.to_move == Color::Black)
            && own.iter().any(|it| it.theme == PuzzleTheme::StopThree)
    );
    let kept = chores.iter().rev().find_map(|chore| {
        if let StoreRequest::Save(document) = chore {
            Some(document)
        } else {
            None
        }
    });
    let mut again = super::saving::resumed(kept.unwrap());
    send(&mut again, Action::Coach(CoachAction::ReviewGame));
    assert_eq!(
        again.coach().game_review.as_ref().unwrap().grades,
        app.coach().game_review.as_ref().unwrap().grades
    );
    assert_eq!(again.diagram().last, Some(point("a1")));
}

#[test]
fn leaving_stops_the_work_and_a_late_answer_is_dropped() {
    let mut app = against_ai(Color::Black, LOST);
    let Some(Effect::Ask(task)) = send(&mut app, Action::Coach(CoachAction::ReviewGame)).pop()
    else {
        panic!("no review")
    };
    assert!(
        send(&mut app, Action::Browse(CursorAction::Step(-1))).is_empty(),
        "it goes on undisturbed"
    );
    assert!(matches!(send(&mut app, Action::Hint)[..], [Effect::Ask(_)]));
    let effects = send(&mut app, Action::Show(Tab::Play));
    assert!(matches!(
        effects[..],
        [
            Effect::StopAsking(TaskSlot::Review),
            Effect::StopAsking(TaskSlot::Quick)
        ]
    ));
    let assessment = crate::coach::Assessment {
        black_chances: 0.5,
        winner: None,
        proof: None,
        candidates: Vec::new(),
    };
    app.prepare(Event::Answered(
        task.ticket,
        CoachReply::Reviewed(0, assessment),
    ));
    assert_eq!(app.coach().game_review.as_ref().unwrap().progress()[0], 0);
}

#[test]
fn reviewing_somebodys_file_stores_nothing_and_believes_no_false_proof() {
    let mut app = against_ai(Color::Black, "");
    let empty = app.play().game().position().fingerprint();
    app.prepare(opened(&format!(
        "(;WUZIA[position:{empty:x}][black:1][winner:black][proof:h8][choice:1 h8];B[hh])"
    )));
    assert_eq!(GameReview::of(app.reviewed()).unwrap().progress(), [0, 2]);
    assert!(settle(&mut app, Action::Coach(CoachAction::Show(true))).is_empty());
    assert_eq!(app.coach().game_review.as_ref().unwrap().progress(), [2, 2]);
}

fn solve_puzzle(app: &mut App) {
    while let Some(key) = app
        .exercise()
        .filter(|drill| !drill.is_solved())
        .map(|drill| drill.key.point)
    {
        settle(app, Action::Place(key));
    }
}

#[test]
fn the_rating_follows_the_results_and_a_failed_puzzle_comes_back() {
    let mut app = against_ai(Color::Black, "");
    send(&mut app, Action::Show(Tab::Puzzles));
    assert_eq!(app.puzzles().set, PuzzleSet::Lessons);
    solve_puzzle(&mut app);
    assert!(app.puzzles().is_done(0) && app.puzzles().progress.tries == 0);

    send(
        &mut app,
        Action::Train(PuzzleAction::Enter(PuzzleSet::Rated)),
    );
    let (failed, first) = (app.puzzles().index, app.puzzles().progress.rating);
    let pointers = [(); 3].map(|()| {
        send(&mut app, Action::Hint);
        let overlay = app.diagram().overlay;
        (overlay.outlines.is_empty(), overlay.pointer.is_some())
    });
    assert_eq!(pointers, [(true, false), (false, false), (false, true)]);
    solve_puzzle(&mut app);
    assert!(app.puzzles().progress.rating < first && !app.puzzles().is_done(failed));
    for _ in 0..5 {
        send(&mut app, Action::Train(PuzzleAction::Next));
        assert_ne!(app.puzzles().index, failed);
        solve_puzzle(&mut app);
        assert!(app.puzzles().rating_change.unwrap() > 0);
    }
    send(&mut app, Action::Train(PuzzleAction::Next));
    solve_puzzle(&mut app);
    assert_eq!(
        (
            app.puzzles().index,
            app.puzzles().rating_change,
            app.puzzles().solved()
        ),
        (failed, Some(0), 6)
    );
}

#[test]
fn the_summary_does_not_count_moves_that_came_when_all_was_lost() {
    let mut app = against_ai(Color::Black, LOST);
    settle(&mut app, Action::Coach(CoachAction::ReviewGame));
    let study = app.coach().game_review.as_ref().unwrap();
    assert_eq!(
        (
            study.grades_of(Color::Black).count(),
            study.grades_of(Color::Black).last()
        ),
        (4, Some(Grade::Blunder))
    );
    assert_eq!(study.grades_of(Color::White).count(), 5);
}
