//! What the coach draws on the board.

use super::exercise::HINTS;
use super::{Advice, App, Diagram, Exercise, ExerciseState, Preview};
use crate::coach::{AttemptResult, CandidateMove, Explanation, Grade, GradeReason, MoveFlaw};
use crate::game::{Color, Decision, Point, Position, Row};

#[derive(Clone, Debug, Default)]
pub struct CoachOverlay {
    pub outlines: Vec<(Row, HighlightKind)>,
    /// A point to look at, with the stone that would go there.
    pub pointer: Option<(Point, Color, HighlightKind)>,
    /// Moves that could follow, by the two sides in turn from the side to move.
    pub ghosts: Vec<Point>,
    /// The best moves, each with its line for when it is pointed at.
    pub candidates: Vec<CandidateMove>,
    pub badge: Option<(Point, Grade)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HighlightKind {
    Chance,
    Danger,
}

impl CoachOverlay {
    /// Whether it shows a stone or a figure there.
    pub fn covers(&self, point: Point) -> bool {
        self.ghosts.contains(&point) || self.candidates.iter().any(|choice| choice.point() == point)
    }

    fn outline(&mut self, rows: impl IntoIterator<Item = Row>, mood: HighlightKind) {
        self.outlines
            .extend(rows.into_iter().map(|row| (row, mood)));
    }

    fn point_out(&mut self, explanation: &Explanation, color: Color) {
        self.outline(explanation.rows.clone(), HighlightKind::Chance);
        self.pointer = Some((explanation.point, color, HighlightKind::Chance));
    }

    fn blame(&mut self, fault: &MoveFlaw, mover: Color) {
        match fault {
            MoveFlaw::Misses(explanation) => self.point_out(explanation, mover),
            _ => self.outline(fault.rows(), HighlightKind::Danger),
        }
        if let MoveFlaw::Allows(explanation) = fault {
            self.pointer = Some((explanation.point, mover.opponent(), HighlightKind::Danger));
        }
    }
}

impl App {
    pub(super) fn overlay_of_play(&self) -> CoachOverlay {
        let (game, mut overlay) = (self.play.game(), CoachOverlay::default());
        match &self.advice {
            Some(Advice::Hint(hint)) => overlay.point_out(hint, game.to_move()),
            Some(Advice::Suggestion(Decision::Point(point))) => {
                overlay.pointer = Some((*point, game.to_move(), HighlightKind::Chance))
            }
            Some(Advice::Losing(point, fault)) => {
                overlay.blame(fault, game.stone(*point).unwrap_or(Color::Black));
                overlay.badge = Some((*point, Grade::Blunder));
            }
            _ if self.settings.teaching && game.outcome().is_none() => {
                let player = self.play.own_color();
                for (color, mood) in [
                    (player, HighlightKind::Chance),
                    (player.opponent(), HighlightKind::Danger),
                ] {
                    overlay.outline(
                        game.position()
                            .threats(color)
                            .into_iter()
                            .map(|threat| threat.stones),
                        mood,
                    );
                }
            }
            _ => {}
        }
        overlay
    }

    /// Adds to the diagram of the position under review, or puts the one before it in its place.
    pub(super) fn coached(&self, mut diagram: Diagram) -> Diagram {
        let (coach, overlay) = (&self.coach, &mut diagram.overlay);
        // A record's own labels would be taken for the coach's.
        diagram.marks.clear();
        if self.is_analysing() {
            let previewed = if let Some(Preview::Candidate(index)) = coach.preview {
                coach.analysis.get(index)
            } else {
                None
            };
            match previewed {
                Some((choice, _)) => overlay.ghosts = choice.line.clone(),
                None => {
                    overlay.candidates = coach
                        .analysis
                        .iter()
                        .map(|(choice, _)| choice.clone())
                        .collect()
                }
            }
            return Diagram {
                branches: Vec::new(),
                ..diagram
            };
        }
        let Some((verdict, study)) = coach.feedback.as_ref().zip(coach.game_review.as_ref()) else {
            return diagram;
        };
        let (before, point) = (
            &study.report.line.positions[verdict.index],
            study.report.line.moves[verdict.index],
        );
        overlay.badge = point
            .filter(|_| verdict.grade.is_faulty())
            .map(|point| (point, verdict.grade));
        let previewed = match coach.preview {
            Some(Preview::Win) => verdict.win.as_ref().map(|win| (&win.line, win.was_missed)),
            Some(Preview::Candidate(index)) => verdict
                .candidates
                .get(index)
                .map(|(choice, _)| (&choice.line, true)),
            None => None,
        };
        match (previewed, &verdict.reason) {
            (Some((line, true)), _) => {
                let overlay = CoachOverlay {
                    ghosts: line.clone(),
                    ..CoachOverlay::default()
                };
                return Diagram {
                    overlay,
                    numbers: diagram.numbers,
                    ..Diagram::bare(before.clone())
                };
            }
            (Some((line, false)), _) => {
                (overlay.ghosts, diagram.branches) = (line.clone(), Vec::new())
            }
            (None, GradeReason::Flaw(fault)) => overlay.blame(fault, before.to_move),
            (None, GradeReason::Purpose(explanation)) if diagram.winning_rows.is_empty() => {
                overlay.outline(explanation.rows.clone(), HighlightKind::Chance)
            }
            _ => {}
        }
        diagram
    }
}

impl Exercise {
    pub(super) fn diagram(&self) -> Diagram {
        let (player, mut overlay) = (self.position.to_move, CoachOverlay::default());
        let tried = match &self.state {
            ExerciseState::Open => {
                // The stones that are there already, so that the outline does not give the point away.
                let without_key = |row: &Row| {
                    row.iter()
                        .copied()
                        .filter(|&stone| stone != self.key.point)
                        .collect::<Row>()
                };
                match self.hints {
                    HINTS => overlay.point_out(&self.key, player),
                    2 if self.key.rows.is_empty() => overlay.outline(
                        [nearest_stone(&self.position, self.key.point)],
                        HighlightKind::Chance,
                    ),
                    2 => overlay
                        .outline(self.key.rows.iter().map(without_key), HighlightKind::Chance),
                    _ => {}
                }
                None
            }
            ExerciseState::Judging(point) => Some(*point),
            ExerciseState::Wrong(point, ruling) => {
                overlay.badge = Some((
                    *point,
                    if matches!(ruling, AttemptResult::Loses { .. }) {
                        Grade::Blunder
                    } else {
                        Grade::Mistake
                    },
                ));
                overlay.ghosts = match ruling {
                    AttemptResult::Loses { line, .. } => line.clone(),
                    AttemptResult::FallsShort { line, .. } => {
                        line.iter().copied().take(1).collect()
                    }
                    _ => Vec::new(),
                };
                Some(*point)
            }
            ExerciseState::Solved(explanation) => {
                overlay.outline(
                    explanation.rows.iter().filter(|row| row.len() < 5).cloned(),
                    HighlightKind::Chance,
                );
                Some(explanation.point)
            }
        };
        let played: Vec<Point> = self.played.iter().copied().chain(tried).collect();
        let mut diagram = Diagram {
            numbers: played.iter().copied().zip(1..).collect(),
            last: played.last().copied(),
            placing: self.takes_moves().then_some(player),
            overlay,
            ..Diagram::bare(
                tried.map_or_else(|| self.position.clone(), |point| self.position.after(point)),
            )
        };
        diagram.judge(diagram.position.outcome());
        diagram
    }
}

fn nearest_stone(position: &Position, point: Point) -> Row {
    let distance = |stone: &Point| {
        u32::from(stone.column().abs_diff(point.column())).pow(2)
            + u32::from(stone.row().abs_diff(point.row())).pow(2)
    };
    position
        .order()
        .iter()
        .copied()
        .min_by_key(distance)
        .into_iter()
        .collect()
}
