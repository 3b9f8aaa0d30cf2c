//! The coach's panel: the graph, the feedback on a move, and the better moves.

use super::{analysis, feedback, opening, summary};
use crate::app::{CoachAction, CursorAction, GameReview, Preview, Review};
use crate::coach::{CandidateMove, Explanation};
use crate::game::{Color, NodeId};
use crate::toolkit::background::Background;
use crate::toolkit::label::{BODY, CAPTION, STRONG};
use crate::toolkit::semantics::{Id, Role};
use crate::toolkit::widgets::{label, paragraph, progress_bar};
use crate::ui::drawings::Drawing;
use crate::ui::drawings::graph::{Graph, GraphPoint};
use crate::ui::node::Node;
use crate::ui::phrases;
use crate::ui::phrases::coach::percent;
use crate::ui::screens::context::ViewContext;

pub fn cards(review: &Review, cx: &ViewContext) -> Vec<Node> {
    if review.is_analysing() {
        return vec![analysis::card(review, cx)];
    }

    let move_cards = move_cards(review, cx);

    let Some(game_review) = &review.coach().game_review else {
        return move_cards;
    };
    if !review.is_reviewing() || review.retry().is_some() || game_review.nodes.is_empty() {
        return move_cards;
    }

    let mut cards = vec![graph_card(review, game_review, cx)];
    cards.extend(move_cards);
    cards.push(summary::view(review, game_review, cx));
    cards.extend(opening::card(game_review, cx));
    cards
}

/// The cards that are about the current move, and not about the whole game.
fn move_cards(review: &Review, cx: &ViewContext) -> Vec<Node> {
    let coach = review.coach();

    let mut cards = vec![feedback::card(review, cx).full(cx)];
    if review.retry().is_some() {
        return cards;
    }

    if let Some(feedback) = &coach.feedback
        && !feedback.candidates.is_empty()
    {
        let key = if feedback.grade.is_faulty() {
            "better-moves"
        } else {
            "best-moves-were"
        };
        let mover = match &coach.game_review {
            Some(game_review) => game_review.mover(feedback.index),
            None => Color::Black,
        };
        cards.push(candidates_card(
            key,
            mover,
            &feedback.candidates,
            coach.preview,
            cx,
        ));
    }

    cards
}

fn graph_card(review: &Review, game_review: &GameReview, cx: &ViewContext) -> Node {
    let graph = graph(game_review, review.cursor().node());

    let [done, total] = game_review.progress();
    let title = if done < total {
        feedback::progress_text(game_review, cx)
    } else {
        cx.text("winning-chances")
    };
    let black_chances = graph
        .current
        .and_then(|index| graph.points[index].black_chances);
    let leader = black_chances.map(|chances| leader_label(chances, cx));
    let heading = Node::row(8.0, [label(title, CAPTION).wide()]).with(leader);

    let mut plot = Node::custom(Drawing::Graph(graph)).with(graph_column(NodeId::ROOT, 0, cx));
    for (&node, number) in game_review.nodes.iter().zip(1..) {
        plot.children.push(graph_column(node, number, cx));
    }

    let height = if cx.is_large { 134.0 } else { 68.0 };
    Node::column(6.0, [heading, plot.height(height)])
        .padded(14.0, 12.0)
        .on(Background::Card)
}

/// The graph has one more point than the game has moves, for the position at the start.
fn graph(game_review: &GameReview, cursor: NodeId) -> Graph {
    let grades = [None].into_iter().chain(game_review.grades.iter().copied());

    let mut points = Vec::new();
    for (assessment, grade) in game_review.report.assessments.iter().zip(grades) {
        let black_chances = assessment
            .as_ref()
            .map(|assessment| assessment.black_chances);
        points.push(GraphPoint {
            black_chances,
            grade,
        });
    }

    let current = match game_review.move_at(cursor) {
        Some(index) => Some(index + 1),
        None => (cursor == NodeId::ROOT).then_some(0),
    };

    Graph { points, current }
}

/// The invisible control over one position of the graph, which leads to that position.
fn graph_column(node: NodeId, number: usize, cx: &ViewContext) -> Node {
    let name = match cx.reviewed_record.move_at(node) {
        Some(played) => phrases::game::numbered_move(cx.translations, number, played),
        None => cx.text("node-start"),
    };

    Node::space()
        .with_semantics(Id("graph", number as u32), Role::ListItem, name)
        .with_action(CursorAction::To(node))
}

/// Names the colour that is ahead, with its chances.
fn leader_label(black_chances: f32, cx: &ViewContext) -> Node {
    let leader = if black_chances >= 0.5 {
        Color::Black
    } else {
        Color::White
    };
    let name = phrases::game::color_name(cx.translations, leader);
    let chances = percent(black_chances.max(1.0 - black_chances));

    label(format!("{name} {chances}"), BODY)
}

fn candidates_card(
    heading_key: &str,
    mover: Color,
    candidates: &[(CandidateMove, Explanation)],
    preview: Option<Preview>,
    cx: &ViewContext,
) -> Node {
    let heading = phrases::coach::about_color(cx.translations, heading_key, mover);
    let mut rows = vec![Node::row(0.0, [label(heading, CAPTION)]).padded(8.0, 2.0)];

    for (index, (candidate, explanation)) in candidates.iter().enumerate() {
        let on = preview == Some(Preview::Candidate(index));
        rows.push(candidate_row(index, candidate, explanation, on, cx));
    }

    Node::column(0.0, rows)
        .padded(6.0, if cx.is_large { 13.0 } else { 8.0 })
        .on(Background::Card)
}

/// Pressing the row switches the candidate's line on the board on or off.
fn candidate_row(
    index: usize,
    candidate: &CandidateMove,
    explanation: &Explanation,
    on: bool,
    cx: &ViewContext,
) -> Node {
    let point = phrases::game::point_name(candidate.point());
    let purpose = phrases::coach::purpose(cx.translations, explanation.purpose);
    let chances = percent(candidate.chances);
    let sentence = phrases::coach::explanation(cx.translations, explanation);
    let name = format!("{sentence} {chances}");

    let texts = [
        label(point, STRONG).width(34.0),
        paragraph(purpose, CAPTION),
        label(chances, BODY),
    ];
    let bar = progress_bar(candidate.chances).height(4.0);

    Node::column(4.0, [Node::row(4.0, texts), bar])
        .padded(8.0, 5.0)
        .on(Background::list_row(on))
        .with_semantics(Id("choice", index as u32), Role::Switch { on }, name.into())
        .with_action(CoachAction::Preview(Preview::Candidate(index)))
}
