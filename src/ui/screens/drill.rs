//! What the coach says while the player looks for a move.

use super::ViewContext;
use super::speech::CoachCard;
use crate::app::{Action, Exercise, ExerciseState, MAX_HINTS};
use crate::coach::{AttemptResult, Goal, Grade, MovePurpose};
use crate::ui::Node;
use crate::ui::phrases::point_name;

impl ViewContext<'_> {
    /// `lesson` is its number, from 1.
    pub(super) fn drill_speech(&self, drill: &Exercise, lesson: Option<usize>) -> CoachCard {
        let (words, player) = (self.translations, drill.position.to_move);
        let of_lesson =
            |part: &str| lesson.map(|number| words.get(&format!("lesson-{number}-{part}")));
        let task = match drill.goal {
            Goal::Win => "task-win",
            Goal::Hold => "task-hold",
            Goal::Reach(_) => "task-improve",
        };
        let task = of_lesson("title")
            .unwrap_or_else(|| words.fill(task, [("color", (*words.color(player)).into())]));
        let idea = || {
            words.fill(
                "hint-idea",
                [("merit", (*words.merit(drill.answer.purpose)).into())],
            )
        };
        match &drill.state {
            _ if let Some(notice) = self.app.notice() => {
                CoachCard::plain(task, words.notice(notice))
            }
            ExerciseState::Open | ExerciseState::Judging(_) => {
                let text = match (drill.hints, drill.played.last()) {
                    (MAX_HINTS, _) => words.explanation(&drill.answer),
                    (2, _) => words.sentences([idea(), words.get("hint-stones")]),
                    (1, _) => idea(),
                    (_, Some(&reply)) => {
                        words.fill("drill-goes-on", [("point", point_name(reply).into())])
                    }
                    _ => of_lesson("text").unwrap_or_else(|| {
                        words.get(if drill.goal == Goal::Win {
                            "task-win-text"
                        } else {
                            "task-hold-text"
                        })
                    }),
                };
                CoachCard::plain(task, text)
            }
            ExerciseState::Wrong(point, ruling) => {
                let (badge, text) = match ruling {
                    AttemptResult::Loses { flaw, line } => {
                        let blame = words.about(Some(*point), &words.fault(flaw, player));
                        (
                            Grade::Blunder,
                            words.sentences([blame, words.forced_win(player.opponent(), line[0])]),
                        )
                    }
                    AttemptResult::FallsShort { .. }
                        if drill.answer.purpose == MovePurpose::Five =>
                    {
                        (Grade::Mistake, words.get("no-five"))
                    }
                    AttemptResult::FallsShort { line, chances } if !line.is_empty() => {
                        let key = if drill.goal == Goal::Win {
                            "answer-spoils-win"
                        } else {
                            "answer-is"
                        };
                        let answer = words.fill(key, [("point", point_name(line[0]).into())]);
                        (
                            Grade::Mistake,
                            words.sentences([answer, words.chances(player, *chances)]),
                        )
                    }
                    _ => (Grade::Mistake, words.get("game-is-over")),
                };
                CoachCard {
                    badge: Some(badge),
                    ..CoachCard::plain(
                        words.fill("drill-wrong", [("point", point_name(*point).into())]),
                        text,
                    )
                }
            }
            ExerciseState::Solved(explanation) => {
                let heading = words.get(if drill.goal == Goal::Hold {
                    "drill-holds"
                } else {
                    "drill-solved"
                });
                let text = words.sentences(
                    [words.explanation(explanation)]
                        .into_iter()
                        .chain(of_lesson("moral")),
                );
                CoachCard {
                    badge: Some(Grade::Good),
                    ..CoachCard::plain(heading, text)
                }
            }
        }
    }

    /// The last button leaves this drill, and stands out once it is solved.
    pub(super) fn drill_buttons(&self, leave: &'static str, action: Action) -> Node {
        let (words, drill) = (self.translations, self.app.exercise());
        let can = |is_possible: fn(&Exercise) -> bool, action| {
            drill.is_some_and(is_possible).then_some(action)
        };
        let buttons = [
            words.button(
                "hint",
                can(
                    |drill| {
                        drill.takes_moves()
                            && (drill.hints < MAX_HINTS || drill.state != ExerciseState::Open)
                    },
                    crate::ui::actions::hint(self.app.tab()),
                ),
            ),
            words.button(
                "again",
                can(
                    |drill| !drill.is_untouched(),
                    crate::ui::actions::undo(self.app.tab()),
                ),
            ),
            if drill.is_some_and(Exercise::is_solved) {
                words.primary_button(leave, action)
            } else {
                words.button(leave, drill.map(|_| action))
            },
        ];
        Node::row(6.0, buttons.map(|button| button.padded(6.0, 0.0).tall())).wide()
    }
}
