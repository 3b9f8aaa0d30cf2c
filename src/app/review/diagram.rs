//! What the board shows while a record is being browsed.

use super::{CoachPanel, Preview, Review};
use crate::app::Diagram;
use crate::coach::GradeReason;
use crate::game::{Color, NodeId, Point};
use crate::record::Record;

pub fn build(review: &Review, record: &Record) -> Diagram {
    let node = review.cursor().node();

    let mut diagram = Diagram::from_record(record, node);
    diagram.branches = branches(record, node);
    if diagram.outcome.is_none() && review.pen().is_none() {
        diagram.placing = Some(diagram.position.to_move);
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
