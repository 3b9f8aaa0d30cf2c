//! The coach's view of the Review tab: the graph, the verdict on a move, the better moves and the summary.

use std::rc::Rc;

use super::ViewContext;
use super::speech::CoachCard;
use crate::app::{Action, CoachAction, CursorAction, GameReview, MoveFeedback, Preview};
use crate::coach::{CandidateMove, Explanation, Grade};
use crate::game::{Color, NodeId};
use crate::model::GameSummary;
use crate::record::Move;
use crate::ui::coaching::percent;
use crate::ui::graph::Graph;
use crate::ui::node::Background;
use crate::ui::phrases::point_name;
use crate::ui::widgets::{BODY, CAPTION, STRONG, label, paragraph};
use crate::ui::{Id, Node, NodeKind, Role};

impl ViewContext<'_> {
    pub(super) fn review_cards(&self) -> Vec<Node> {
        let (coach, speech) = (
            self.app.review().coach(),
            self.speech_card(&self.review_speech()),
        );
        if self.app.review().retry().is_some() {
            return vec![speech];
        }
        let middle = match &coach.feedback {
            _ if self.app.review().is_analysing() && !coach.analysis.is_empty() => {
                vec![self.choices_card(
                    "best-moves",
                    self.app.review().cursor().position().to_move,
                    &coach.analysis,
                )]
            }
            Some(verdict)
                if !self.app.review().is_analysing() && !verdict.candidates.is_empty() =>
            {
                let key = if verdict.grade.is_faulty() {
                    "better-moves"
                } else {
                    "best-moves-were"
                };
                let mover = coach.game_review.as_ref().map_or(Color::Black, |study| {
                    study.report.line.positions[verdict.index].to_move
                });
                vec![speech, self.choices_card(key, mover, &verdict.candidates)]
            }
            _ => vec![speech],
        };
        let study = coach
            .game_review
            .as_ref()
            .filter(|study| !study.nodes.is_empty());
        study
            .map(|study| self.graph_card(study))
            .into_iter()
            .chain(middle)
            .chain(study.map(|it| self.summary_card(it)))
            .collect()
    }

    pub(super) fn review_speech(&self) -> CoachCard {
        let (words, coach, cursor) = (
            self.translations,
            self.app.review().coach(),
            self.app.review().cursor().node(),
        );
        let plain = |heading, text| CoachCard::plain(words.get(heading), words.get(text));
        match (&coach.game_review, &coach.feedback) {
            _ if let Some(drill) = &self.app.review().retry() => self.drill_speech(drill, None),
            _ if self.app.review().is_analysing() => match coach.analysis.first() {
                Some((choice, explanation)) => {
                    let chances = words.chances(
                        self.app.review().cursor().position().to_move,
                        choice.chances,
                    );
                    CoachCard::plain(
                        words.get("analysis"),
                        words.sentences([words.explanation(explanation), chances]),
                    )
                }
                None if self.app.review().cursor().position().outcome().is_some() => {
                    plain("analysis", "game-is-over")
                }
                None => plain("analysis", "thinking"),
            },
            (Some(study), Some(verdict)) => self.verdict_speech(study, verdict),
            (None, _) => plain("coach", "too-long-to-review"),
            (Some(study), None) if study.nodes.is_empty() => plain("coach", "nothing-to-review"),
            (Some(study), None) if study.move_at(cursor).is_some() => {
                CoachCard::plain(self.progress(study), words.get("reviewing-text"))
            }
            _ if cursor == NodeId::ROOT => plain("node-start", "step-to-review"),
            _ => plain("off-the-main-line", "off-the-main-line-text"),
        }
    }

    fn verdict_speech(&self, study: &GameReview, verdict: &MoveFeedback) -> CoachCard {
        let (words, line, index) = (self.translations, &study.report.line, verdict.index);
        let (mover, point, graded) = (
            line.positions[index].to_move,
            line.moves[index],
            study.report.graded_move(index),
        );
        let is_hopeless = study.is_hopeless(index);
        let in_opening = index < line.opening_moves;
        let key = match verdict.grade {
            _ if in_opening => "heading-opening".to_owned(),
            Grade::Blunder if study.turning_point == Some(index) && verdict.win.is_some() => {
                "heading-lost".to_owned()
            }
            _ if study.turning_point == Some(index) => "heading-turning-point".to_owned(),
            _ if is_hopeless => "heading-no-defence".to_owned(),
            grade => format!("heading-{}", grade.name()),
        };
        let heading = words.fill(
            &key,
            [
                ("number", (index + 1).into()),
                (
                    "point",
                    (*words.step(Move {
                        color: mover,
                        point,
                    }))
                    .into(),
                ),
            ],
        );
        let outlook = graded
            .filter(|it| it.reaches_next_position)
            .and_then(|graded| words.outlook(graded.after, mover.opponent()));
        let text = words.sentences(
            [words.about(point, &words.remark(&verdict.reason, mover))]
                .into_iter()
                .chain(self.opening_note(study.nodes[index]))
                .chain(outlook),
        );
        let show = if self.app.review().coach().preview == Some(Preview::Win) {
            "hide-win"
        } else {
            "show-win"
        };
        let show = verdict
            .win
            .as_ref()
            .map(|_| (show, Action::from(CoachAction::Preview(Preview::Win))));
        let buttons = show
            .into_iter()
            .chain(
                verdict
                    .can_retry
                    .then_some(("retry", Action::from(CoachAction::Retry))),
            )
            .collect();
        CoachCard {
            badge: Some(verdict.grade).filter(|_| !is_hopeless && !in_opening),
            heading,
            text,
            buttons,
        }
    }

    fn progress(&self, study: &GameReview) -> Rc<str> {
        let [done, all] = study.progress();
        self.translations.fill(
            "reviewing",
            [("percent", percent(done as f32 / all as f32).into())],
        )
    }

    fn graph_card(&self, study: &GameReview) -> Node {
        let (words, cursor, [done, all]) = (
            self.translations,
            self.app.review().cursor().node(),
            study.progress(),
        );
        let grades = [None].into_iter().chain(study.grades.iter().copied());
        let points: Vec<_> = study
            .report
            .assessments
            .iter()
            .map(|it| it.as_ref().map(|it| it.black_chances))
            .zip(grades)
            .collect();
        let current = study
            .move_at(cursor)
            .map(|index| index + 1)
            .or((cursor == NodeId::ROOT).then_some(0));
        let lead = current.and_then(|index| points[index].0).map(|black| {
            let (color, chances) = if black >= 0.5 {
                (Color::Black, black)
            } else {
                (Color::White, 1.0 - black)
            };
            label(
                format!("{} {}", words.color(color), percent(chances)),
                BODY.sized(13.0),
            )
        });
        let heading = label(
            if done < all {
                self.progress(study)
            } else {
                words.get("winning-chances")
            },
            CAPTION,
        )
        .wide();
        let column = |(node, number): (NodeId, usize)| {
            let name = self.app.reviewed_record().step(node).map_or_else(
                || words.get("node-start"),
                |step| words.played(number, step),
            );
            Node::space().with_semantics(
                Id("graph", number as u32),
                Role::ListItem,
                name,
                Some(Action::from(CursorAction::To(node))),
            )
        };
        let columns = [NodeId::ROOT]
            .into_iter()
            .chain(study.nodes.iter().copied())
            .zip(0..)
            .map(column);
        let graph = Node {
            kind: NodeKind::Graph(Graph { points, current }),
            ..Node::row(0.0, columns)
        }
        .height(if self.is_large { 112.0 } else { 68.0 });
        Node::column(6.0, [Node::row(8.0, [heading]).with(lead), graph])
            .padded(12.0, 10.0)
            .on(Background::Card)
    }

    /// Each shows its line when pressed.
    fn choices_card(
        &self,
        key: &str,
        mover: Color,
        choices: &[(CandidateMove, Explanation)],
    ) -> Node {
        let words = self.translations;
        let row = |(index, (choice, explanation)): (usize, &(CandidateMove, Explanation))| {
            let (preview, chances) = (Preview::Candidate(index), percent(choice.chances));
            let (on, name) = (
                self.app.review().coach().preview == Some(preview),
                format!("{} {chances}", words.explanation(explanation)),
            );
            let parts = [
                label(point_name(choice.point()), STRONG.sized(14.0)).width(34.0),
                paragraph(words.merit(explanation.purpose), CAPTION),
                label(chances, BODY.sized(14.0)),
            ];
            let row = Node::column(
                2.0,
                [
                    Node::row(4.0, parts),
                    Node::new(NodeKind::Bar(choice.chances)).height(4.0),
                ],
            )
            .padded(6.0, 5.0);
            let row = row.on(if on {
                Background::Highlight
            } else {
                Background::Quiet
            });
            row.with_semantics(
                Id("choice", index as u32),
                Role::Switch { on },
                name.into(),
                Some(Action::from(CoachAction::Preview(preview))),
            )
        };
        let heading = Node::row(
            0.0,
            [label(
                words.fill(key, [("color", (*words.color(mover)).into())]),
                CAPTION,
            )],
        )
        .padded(6.0, 2.0);
        Node::column(
            0.0,
            [heading]
                .into_iter()
                .chain(choices.iter().enumerate().map(row)),
        )
        .padded(6.0, 8.0)
        .on(Background::Card)
    }

    fn summary_card(&self, study: &GameReview) -> Node {
        let game = GameSummary::from_record(self.app.reviewed_record());
        let side = |color| {
            let parts = [
                ("who", self.translations.player_of(&game, color)),
                ("what", self.translations.summary(study.grades_of(color))),
            ];
            let text = paragraph(
                self.translations.fill(
                    "summary-of",
                    parts.map(|(key, text)| (key, text.to_string().into())),
                ),
                BODY.sized(13.0),
            );
            Node::row(9.0, [Node::new(NodeKind::Stone(color)).square(17.0), text])
        };
        let turning_point = study
            .turning_point
            .map(|index| study.nodes[index])
            .filter(|&node| node != self.app.review().cursor().node());
        let button = turning_point.map(|node| {
            self.translations
                .small_button("to-turning-point", Action::from(CursorAction::To(node)))
        });
        Node::column(6.0, Color::BOTH.map(side))
            .with(button)
            .padded(12.0, 10.0)
            .on(Background::Card)
    }
}
