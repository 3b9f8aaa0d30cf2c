//! What the coach knows, put into words. A phrase has no subject and no full stop, so that a move can be put before it.

use std::rc::Rc;

use super::phrases::point_name;
use super::words::Translations;
use crate::coach::{Assessment, Explanation, Grade, GradeReason, MoveFlaw, MovePurpose};
use crate::game::{Color, Point, Threat, ThreatKind};

pub fn percent(chances: f32) -> String {
    format!("{:.0}%", 100.0 * chances)
}

/// As chess players write it.
pub fn grade_sign(grade: Grade) -> &'static str {
    match grade {
        Grade::Best => "!",
        Grade::Good => "✓",
        Grade::Inaccuracy => "?!",
        Grade::Mistake => "?",
        Grade::Blunder => "??",
        Grade::MissedWin => "×",
    }
}

impl Translations {
    pub fn merit(&self, merit: MovePurpose) -> Rc<str> {
        self.get(match merit {
            MovePurpose::Five => "merit-five",
            MovePurpose::StraightFour => "merit-straight-four",
            MovePurpose::DoubleFour => "merit-double-four",
            MovePurpose::FoulTrap => "merit-foul-trap",
            MovePurpose::FourThree => "merit-four-three",
            MovePurpose::DoubleThree => "merit-double-three",
            MovePurpose::WinByFours => "merit-vcf",
            MovePurpose::WinByThreats => "merit-vct",
            MovePurpose::BlocksFour => "merit-blocks-four",
            MovePurpose::BlocksOneEnd => "merit-blocks-one-end",
            MovePurpose::BlocksThree => "merit-blocks-three",
            MovePurpose::StopsWin => "merit-stops-win",
            MovePurpose::Four => "merit-four",
            MovePurpose::OpenThree => "merit-three",
            MovePurpose::OpenTwo => "merit-two",
            MovePurpose::Quiet => "merit-quiet",
        })
    }

    pub fn fault(&self, fault: &MoveFlaw, mover: Color) -> Rc<str> {
        let about = |key, it: &Explanation| {
            self.fill(
                key,
                [
                    ("point", point_name(it.point).into()),
                    ("merit", (*self.merit(it.purpose)).into()),
                ],
            )
        };
        match fault {
            MoveFlaw::Forbidden(foul, _) => self.get(&format!("fault-{}", foul.name())),
            MoveFlaw::Leaves(Threat { kind, stones, .. }) => {
                let key = if *kind == ThreatKind::OpenThree {
                    "fault-leaves-three"
                } else {
                    "fault-leaves-four"
                };
                self.fill(
                    key,
                    [(
                        "stones",
                        stones
                            .iter()
                            .map(|&stone| point_name(stone))
                            .collect::<Vec<_>>()
                            .join("-")
                            .into(),
                    )],
                )
            }
            MoveFlaw::Allows(explanation) => about("fault-allows", explanation),
            MoveFlaw::Misses(explanation) => about("fault-misses", explanation),
            MoveFlaw::Costs {
                before: from,
                after: to,
            } => self.fill(
                "fault-costs",
                [
                    ("color", (*self.color(mover)).into()),
                    ("from", percent(*from).into()),
                    ("to", percent(*to).into()),
                ],
            ),
        }
    }

    pub fn remark(&self, remark: &GradeReason, mover: Color) -> Rc<str> {
        match remark {
            GradeReason::Purpose(explanation) => self.merit(explanation.purpose),
            GradeReason::Flaw(fault) => self.fault(fault, mover),
            GradeReason::InOpening => self.get("remark-in-opening"),
            GradeReason::Pass => self.get("remark-pass"),
            GradeReason::AfterTheEnd => self.get("remark-after-the-end"),
        }
    }

    /// A move and its phrase, as a sentence. `None` is a pass.
    pub fn about(&self, point: Option<Point>, phrase: &str) -> Rc<str> {
        let subject = point.map_or_else(|| self.get("this-turn").to_string(), point_name);
        self.fill(
            "move-does",
            [("point", subject.into()), ("phrase", phrase.into())],
        )
    }

    pub fn explanation(&self, explanation: &Explanation) -> Rc<str> {
        self.about(Some(explanation.point), &self.merit(explanation.purpose))
    }

    /// How a position stands, if it is decided but not over. Only a proof is called forced.
    pub fn outlook(&self, assessment: &Assessment, to_move: Color) -> Option<Rc<str>> {
        let winner = assessment
            .winner
            .filter(|_| !assessment.candidates.is_empty())?;
        Some(match &assessment.proof {
            Some(line) if winner == to_move => self.forced_win(winner, line[0]),
            Some(_) => self.fill("wins-whatever", [("color", (*self.color(winner)).into())]),
            None => self.chances(winner, assessment.chances(winner)),
        })
    }

    pub fn forced_win(&self, winner: Color, first: Point) -> Rc<str> {
        self.fill(
            "wins-by-force",
            [
                ("color", (*self.color(winner)).into()),
                ("point", point_name(first).into()),
            ],
        )
    }

    pub fn chances(&self, color: Color, chances: f32) -> Rc<str> {
        self.fill(
            "chances-are",
            [
                ("color", (*self.color(color)).into()),
                ("percent", percent(chances).into()),
            ],
        )
    }

    /// One side's grades, counted.
    pub fn summary(&self, grades: impl Iterator<Item = Grade> + Clone) -> Rc<str> {
        let (all, sound) = (
            grades.clone().count(),
            grades.clone().filter(|grade| !grade.is_faulty()).count(),
        );
        let faults = Grade::FAULTY.map(|faulty| {
            let count = grades.clone().filter(|&grade| grade == faulty).count();
            (count > 0).then(|| {
                self.fill(
                    &format!("count-{}", faulty.name()),
                    [("count", count.into())],
                )
            })
        });
        let good = self.fill("count-good", [("count", sound.into()), ("all", all.into())]);
        super::phrases::dotted([Some(good)].into_iter().chain(faults)).into()
    }
}
