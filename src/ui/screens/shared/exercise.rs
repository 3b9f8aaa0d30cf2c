//! What the coach says and offers while the player looks for a move.

use std::rc::Rc;

use super::coach_card::CoachCard;
use crate::app::{Action, Exercise, ExerciseState, MAX_HINTS};
use crate::coach::{AttemptResult, Explanation, Goal, Grade, MovePurpose};
use crate::game::Point;
use crate::i18n::join_sentences;
use crate::ui::actions;
use crate::ui::node::Node;
use crate::ui::phrases::game::point_name;
use crate::ui::phrases::{self, coach};
use crate::ui::screens::context::ViewContext;

/// If the exercise is a lesson, `lesson` is its number, counting from 1.
pub fn card(exercise: &Exercise, lesson: Option<usize>, cx: &ViewContext) -> CoachCard {
    let task = task(exercise, lesson, cx);

    let card = match (cx.notice, &exercise.state) {
        (Some(notice), _) => CoachCard::new(task, phrases::game::notice(cx.translations, notice)),
        (_, ExerciseState::Open | ExerciseState::Judging(_)) => {
            CoachCard::new(task, guidance(exercise, lesson, cx))
        }
        (_, ExerciseState::Wrong(point, result)) => {
            let verdict = about_point("drill-wrong", *point, cx);
            let mut sentences = vec![verdict, why_wrong(exercise, *point, result, cx)];

            // A lesson's title alone does not say what to do.
            sentences.extend(lesson.map(|lesson| lesson_text(lesson, "text", cx)));
            CoachCard::new(task, join_sentences(sentences))
        }
        (_, ExerciseState::Solved(explanation)) => solved_card(exercise, explanation, lesson, cx),
    };

    card.for_player(exercise.position.to_move)
}

/// The last button leaves the exercise, and stands out once that is solved.
pub fn buttons(
    exercise: Option<&Exercise>,
    leave_key: &'static str,
    leave: impl Into<Action>,
    cx: &ViewContext,
) -> Node {
    let is_begun = exercise.is_some_and(|exercise| !exercise.is_untouched());
    let hint = cx
        .button("hint", actions::hint(cx.tab))
        .enabled(exercise.is_some_and(has_hint));
    let again = cx.button("again", actions::undo(cx.tab)).enabled(is_begun);
    let leave = if exercise.is_some_and(Exercise::is_solved) {
        cx.primary_button(leave_key, leave)
    } else {
        cx.button(leave_key, leave).enabled(exercise.is_some())
    };

    let buttons = [hint, again, leave].map(|button| button.padded(6.0, 0.0).tall());
    Node::row(6.0, buttons).wide()
}

/// The `part` is "title", "text" or "moral".
pub fn lesson_text(lesson: usize, part: &str, cx: &ViewContext) -> Rc<str> {
    cx.text(&format!("lesson-{lesson}-{part}"))
}

fn has_hint(exercise: &Exercise) -> bool {
    let shows_last_hint = exercise.hints >= MAX_HINTS && exercise.state == ExerciseState::Open;
    exercise.takes_moves() && !shows_last_hint
}

/// The heading that says what the player is to find.
fn task(exercise: &Exercise, lesson: Option<usize>, cx: &ViewContext) -> Rc<str> {
    if let Some(lesson) = lesson {
        return lesson_text(lesson, "title", cx);
    }

    let key = match exercise.goal {
        Goal::Win => "task-win",
        Goal::Hold | Goal::Save => "task-hold",
        Goal::Reach(_) => "task-improve",
    };
    coach::about_color(cx.translations, key, exercise.position.to_move)
}

/// The hint that was asked for, or else the opponent's reply, or else the task in full.
fn guidance(exercise: &Exercise, lesson: Option<usize>, cx: &ViewContext) -> Rc<str> {
    match exercise.hints {
        MAX_HINTS => return coach::explanation(cx.translations, &exercise.answer),
        2 => return join_sentences([idea(exercise, cx), cx.text("hint-stones")]),
        1 => return idea(exercise, cx),
        _ => {}
    }

    if let Some(&reply) = exercise.played.last() {
        let key = match exercise.goal {
            Goal::Win => "drill-goes-on",
            _ => "drill-put-off",
        };
        return about_point(key, reply, cx);
    }

    match lesson {
        Some(lesson) => lesson_text(lesson, "text", cx),
        None if exercise.goal == Goal::Win => cx.text("task-win-text"),
        None => cx.text("task-hold-text"),
    }
}

/// What the right move achieves, without its point.
fn idea(exercise: &Exercise, cx: &ViewContext) -> Rc<str> {
    let purpose = coach::purpose(cx.translations, exercise.answer.purpose);
    cx.fill("hint-idea", [("merit", purpose.into())])
}

fn why_wrong(
    exercise: &Exercise,
    point: Point,
    result: &AttemptResult,
    cx: &ViewContext,
) -> Rc<str> {
    let translations = cx.translations;
    let player = exercise.position.to_move;

    match result {
        AttemptResult::Loses { flaw, line } => {
            let flaw = coach::flaw(translations, flaw, player);
            join_sentences([
                coach::move_sentence(translations, Some(point), flaw),
                coach::forced_win(translations, player.opponent(), line[0]),
            ])
        }
        AttemptResult::FallsShort { .. } if exercise.answer.purpose == MovePurpose::Five => {
            cx.text("no-five")
        }
        AttemptResult::FallsShort { line, chances } if !line.is_empty() => {
            let key = match exercise.goal {
                Goal::Win => "answer-spoils-win",
                _ => "answer-is",
            };
            join_sentences([
                about_point(key, line[0], cx),
                coach::chances(translations, player, *chances),
            ])
        }
        _ => cx.text("game-is-over"),
    }
}

fn solved_card(
    exercise: &Exercise,
    explanation: &Explanation,
    lesson: Option<usize>,
    cx: &ViewContext,
) -> CoachCard {
    let heading = match exercise.goal {
        Goal::Hold | Goal::Save => cx.text("drill-holds"),
        _ => cx.text("drill-solved"),
    };

    let mut sentences = vec![coach::explanation(cx.translations, explanation)];
    if let Some(lesson) = lesson {
        sentences.push(lesson_text(lesson, "moral", cx));
    }

    CoachCard::new(heading, join_sentences(sentences)).with_badge(Grade::Good)
}

fn about_point(key: &str, point: Point, cx: &ViewContext) -> Rc<str> {
    cx.fill(key, [("point", point_name(point).into())])
}
