//! What the board shows while a record is being browsed.

use super::{CoachPanel, Preview, Review};
use crate::app::Diagram;
use crate::coach::GradeReason;
use crate::explorer::NextMove;
use crate::game::{Color, NodeId, Point};
use crate::record::Record;

/// Any more would hide the position. The list beside the board has them all.
const MAX_EXPLORED_MOVES: usize = 16;

pub fn build(review: &Review, record: &Record) -> Diagram {
    let cursor = review.cursor();
    let node = cursor.node();

    let mut diagram = Diagram::from_record(record, node);
    if cursor.trail().is_empty() {
        diagram.branches = branches(record, node);
    } else {
        diagram = diagram.after(cursor.trail(), cursor.line()[cursor.index()].moves);
    }

    // While the player is writing, the board shows only the marks that a click can remove.
    if review.pen().is_none() {
        review.other_lines().show(record, &mut diagram);
    }

    if diagram.outcome.is_none() && review.pen().is_none() {
        diagram.placing = Some(diagram.position.to_move);
    }

    if review.is_exploring()
        && let Some(findings) = review.explorer().findings()
    {
        show_explored(&mut diagram, &findings.next);
    }

    if review.is_coaching() {
        // The record's own labels would be taken for the coach's.
        diagram.marks.clear();

        if review.is_analysing() {
            review.analysis().show(&mut diagram);
        } else {
            show_feedback(&mut diagram, review.coach());
        }
    }

    diagram
}

/// The next moves, if the record goes on in more than one way.
fn branches(record: &Record, node: NodeId) -> Vec<(Point, Color)> {
    // A file can list any number of children, but the board has room for only so many.
    record
        .children(node)
        .filter(|&child| record.has_siblings(child))
        .filter_map(|child| record.move_at(child))
        .filter_map(|next| Some((next.point?, next.color)))
        .take(record.size.area())
        .collect()
}

/// A count takes the place of whatever the record has on its point.
fn show_explored(diagram: &mut Diagram, moves: &[NextMove]) {
    let shown = &moves[..moves.len().min(MAX_EXPLORED_MOVES)];
    let is_free = |point: Point| shown.iter().all(|next| next.point != Some(point));

    diagram.marks.retain(|&(point, _)| is_free(point));
    diagram.branches.retain(|&(point, _)| is_free(point));
    diagram.explored = shown.to_vec();
}

fn show_feedback(diagram: &mut Diagram, coach: &CoachPanel) {
    let (Some(feedback), Some(review)) = (&coach.feedback, &coach.game_review) else {
        return;
    };
    let position_before = &review.report.line.positions[feedback.index];

    if feedback.grade.is_faulty()
        && let Some(point) = review.report.line.moves[feedback.index]
    {
        diagram.overlay.badge = Some((point, feedback.grade));
    }

    let preview = match coach.preview {
        Some(Preview::Win) => feedback.win.as_ref().map(|win| (&win.line, win.was_missed)),
        Some(Preview::Candidate(index)) => {
            let candidate = feedback.candidates.get(index);
            candidate.map(|(candidate, _)| (&candidate.line, true))
        }
        None => None,
    };

    if let Some((line, replaces_move)) = preview {
        if replaces_move {
            let numbers = std::mem::take(&mut diagram.numbers);
            *diagram = Diagram {
                numbers,
                ..Diagram::new(position_before.clone())
            };
        }

        diagram.branches.clear();
        diagram.overlay.ghosts = line.clone();
        return;
    }

    match &feedback.reason {
        GradeReason::Flaw(flaw) => diagram.overlay.show_flaw(flaw),
        // A five has its own highlight.
        GradeReason::Purpose(explanation) if diagram.winning_rows.is_empty() => {
            diagram
                .overlay
                .outline_purpose(explanation.purpose, explanation.rows.clone());
        }
        _ => {}
    }

    if feedback.grade.is_faulty()
        && let Some((best, _)) = feedback.candidates.first()
    {
        diagram.overlay.show_better(best.point());
    }
}
