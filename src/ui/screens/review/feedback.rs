//! What the coach says about the move or the position under review.

use std::rc::Rc;

use super::{analysis, comments};
use crate::app::{CoachAction, GameReview, MoveFeedback, Preview, Review};
use crate::coach::{Decider, Grade, OpeningVerdict};
use crate::game::NodeId;
use crate::i18n::join_sentences;
use crate::model::Seating;
use crate::ui::phrases::{self, coach};
use crate::ui::screens::context::ViewContext;
use crate::ui::screens::shared::coach_card::CoachCard;
use crate::ui::screens::shared::exercise;

pub fn card(review: &Review, cx: &ViewContext) -> CoachCard {
    if let Some(exercise) = review.retry() {
        return exercise::card(exercise, None, cx);
    }
    if review.is_analysing() {
        return CoachCard::new(cx.text("analysis"), analysis::summary(review, cx));
    }

    let plain = |heading_key, text_key| CoachCard::new(cx.text(heading_key), cx.text(text_key));
    let Some(game_review) = &review.coach().game_review else {
        return plain("coach", "too-long-to-review");
    };

    let node = review.cursor().node();
    if let Some(feedback) = &review.coach().feedback {
        move_card(review, game_review, feedback, cx)
    } else if game_review.nodes.is_empty() {
        plain("coach", "nothing-to-review")
    } else if game_review.move_at(node).is_some() {
        CoachCard::new(progress_text(game_review, cx), cx.text("reviewing-text"))
    } else if node == NodeId::ROOT {
        plain("node-start", "step-to-review")
    } else {
        plain("off-the-main-line", "off-the-main-line-text")
    }
}

/// How far the coach has got with the game.
pub fn progress_text(game_review: &GameReview, cx: &ViewContext) -> Rc<str> {
    let [done, total] = game_review.progress();
    let percent = coach::percent(done as f32 / total as f32);

    cx.fill("reviewing", [("percent", percent.into())])
}

fn move_card(
    review: &Review,
    game_review: &GameReview,
    feedback: &MoveFeedback,
    cx: &ViewContext,
) -> CoachCard {
    let heading = move_heading(game_review, feedback, cx);
    let mut card = CoachCard::new(heading, move_text(review, game_review, feedback, cx));

    let is_excused =
        game_review.is_hopeless(feedback.index) || game_review.is_in_doubt(feedback.index);
    if let Some(fault) =
        verdicts_at(game_review, feedback).find(|verdict| verdict.grade.is_faulty())
    {
        card = card.with_badge(fault.grade);
    } else if !is_in_opening(game_review, feedback) && !is_excused {
        card = card.with_badge(feedback.grade);
    }
    if feedback.win.is_some() {
        let is_shown = review.coach().preview == Some(Preview::Win);
        let key = if is_shown { "hide-win" } else { "show-win" };
        card = card.with_button(key, CoachAction::Preview(Preview::Win));
    }
    if feedback.can_retry {
        card = card.with_button("retry", CoachAction::Retry);
    }

    card
}

fn move_heading(game_review: &GameReview, feedback: &MoveFeedback, cx: &ViewContext) -> Rc<str> {
    let index = feedback.index;
    let is_turning_point = game_review.turning_point() == Some(index);

    let has_verdict = verdicts_at(game_review, feedback).next().is_some();

    let key = if is_turning_point && has_verdict && !feedback.grade.is_faulty() {
        "heading-lost-in-opening"
    } else if has_verdict && !feedback.grade.is_faulty() {
        "heading-choice"
    } else if is_in_opening(game_review, feedback) {
        "heading-opening"
    } else if feedback.grade == Grade::MissedWin {
        "heading-missed-win"
    } else if is_turning_point && feedback.grade == Grade::Blunder && feedback.win.is_some() {
        "heading-lost"
    } else if is_turning_point {
        "heading-turning-point"
    } else if game_review.is_hopeless(index) {
        "heading-no-defence"
    } else if game_review.is_in_doubt(index) {
        "heading-in-doubt"
    } else {
        &format!("heading-{}", feedback.grade.name())
    };

    let point = phrases::game::move_name(cx.translations, game_review.report.line.moves[index]);
    cx.fill(
        key,
        [("number", (index + 1).into()), ("point", point.into())],
    )
}

/// The reason for the grade, any note on the opening, and how the game stands after the move.
fn move_text(
    review: &Review,
    game_review: &GameReview,
    feedback: &MoveFeedback,
    cx: &ViewContext,
) -> Rc<str> {
    let index = feedback.index;
    let mover = game_review.mover(index);
    let point = game_review.report.line.moves[index];

    // The verdicts on an opening's decisions say more than its stones can.
    let seating = Seating::read(cx.reviewed_record);
    let verdicts: Vec<Rc<str>> = verdicts_at(game_review, feedback)
        .map(|verdict| phrases::opening_review::verdict(cx.translations, verdict, &seating))
        .collect();
    if !verdicts.is_empty() && !feedback.grade.is_faulty() {
        return join_sentences(verdicts);
    }

    let reason = coach::reason(cx.translations, &feedback.reason, mover);
    let mut sentences = vec![coach::move_sentence(cx.translations, point, reason)];
    sentences.extend(comments::opening_note(review, game_review.nodes[index], cx));

    if let Some(graded) = game_review.report.graded_move(index)
        && graded.reaches_next_position
    {
        sentences.extend(coach::outlook(
            cx.translations,
            graded.after,
            mover.opponent(),
        ));
    }

    // The narrow layout has no summary, and with no turning point the review opens at the end.
    if let Some(Decider::SlidAway(loser)) = game_review.decider
        && index + 1 == game_review.nodes.len()
    {
        sentences.push(coach::about_color(cx.translations, "slid-away", loser));
    }

    join_sentences(sentences)
}

/// The verdicts on what was decided with this move, or right after it.
fn verdicts_at<'a>(
    game_review: &'a GameReview,
    feedback: &MoveFeedback,
) -> impl Iterator<Item = &'a OpeningVerdict> {
    let stone = feedback.index + 1;
    game_review
        .opening_verdicts()
        .iter()
        .filter(move |verdict| verdict.stone == stone)
}

fn is_in_opening(game_review: &GameReview, feedback: &MoveFeedback) -> bool {
    feedback.index < game_review.report.line.opening_moves
}
