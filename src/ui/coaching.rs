//! What the coach knows, put into words. A phrase has no subject and no full stop, so that a move can be put before it.

use std::rc::Rc;

use super::phrases::point_name;
use super::words::Words;
use crate::game::{Color, Point, Threat, ThreatKind};
use crate::study::{Assessment, Explanation, Fault, Grade, Merit, Remark};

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

impl Words {
    pub fn merit(&self, merit: Merit) -> Rc<str> {
        self.get(match merit {
            Merit::Five => "merit-five",
            Merit::StraightFour => "merit-straight-four",
            Merit::DoubleFour => "merit-double-four",
            Merit::FoulTrap => "merit-foul-trap",
            Merit::FourThree => "merit-four-three",
            Merit::DoubleThree => "merit-double-three",
            Merit::WinByFours => "merit-vcf",
            Merit::WinByThreats => "merit-vct",
            Merit::BlocksFour => "merit-blocks-four",
            Merit::BlocksOneEnd => "merit-blocks-one-end",
            Merit::BlocksThree => "merit-blocks-three",
            Merit::StopsWin => "merit-stops-win",
            Merit::Four => "merit-four",
            Merit::OpenThree => "merit-three",
            Merit::OpenTwo => "merit-two",
            Merit::Quiet => "merit-quiet",
        })
    }

    pub fn fault(&self, fault: &Fault, mover: Color) -> Rc<str> {
        let about = |key, it: &Explanation| {
            self.fill(
                key,
                [
                    ("point", point_name(it.point).into()),
                    ("merit", (*self.merit(it.merit)).into()),
                ],
            )
        };
        match fault {
            Fault::Forbidden(foul, _) => self.get(&format!("fault-{}", foul.name())),
            Fault::Leaves(Threat { kind, stones, .. }) => {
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
            Fault::Allows(explanation) => about("fault-allows", explanation),
            Fault::Misses(explanation) => about("fault-misses", explanation),
            Fault::Costs([from, to]) => self.fill(
                "fault-costs",
                [
                    ("color", (*self.color(mover)).into()),
                    ("from", percent(*from).into()),
                    ("to", percent(*to).into()),
                ],
            ),
        }
    }

    pub fn remark(&self, remark: &Remark, mover: Color) -> Rc<str> {
        match remark {
            Remark::Merit(explanation) => self.merit(explanation.merit),
            Remark::Fault(fault) => self.fault(fault, mover),
            Remark::InOpening => self.get("remark-in-opening"),
            Remark::Pass => self.get("remark-pass"),
            Remark::AfterTheEnd => self.get("remark-after-the-end"),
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
        self.about(Some(explanation.point), &self.merit(explanation.merit))
    }

    /// How a position stands, if it is decided but not over. Only a proof is called forced.
    pub fn outlook(&self, assessment: &Assessment, to_move: Color) -> Option<Rc<str>> {
        let winner = assessment
            .winner
            .filter(|_| !assessment.choices.is_empty())?;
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
