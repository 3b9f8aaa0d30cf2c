//! Puts what the coach knows into words.
//!
//! A purpose, a flaw and a reason have no subject and no full stop, so that [`move_sentence`] can
//! put a move before them.

use std::rc::Rc;

use super::game::{color_name, point_name};
use super::punctuation::dotted;
use crate::coach::{
    Assessment, Explanation, ForbiddenBlock, Grade, GradeReason, Hint, Loss, MoveFlaw, MovePurpose,
    Tally,
};
use crate::game::{Color, Point, Threat, ThreatKind};
use crate::i18n::{Translations, join_sentences};

/// A share from 0 to 1 as a whole percentage.
pub fn percent(share: f32) -> String {
    format!("{:.0}%", 100.0 * share)
}

/// What a move achieves.
pub fn purpose(translations: &Translations, purpose: MovePurpose) -> Rc<str> {
    translations.get(match purpose {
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

/// What is wrong with a move of `mover`.
pub fn flaw(translations: &Translations, flaw: &MoveFlaw, mover: Color) -> Rc<str> {
    match flaw {
        MoveFlaw::Forbidden(foul, _) => translations.get(&format!("fault-{}", foul.name())),
        MoveFlaw::Leaves(threat) => unanswered_threat(translations, threat),
        MoveFlaw::Allows(other_move) => about_other_move(translations, "fault-allows", other_move),
        MoveFlaw::Misses(other_move) => about_other_move(translations, "fault-misses", other_move),
        MoveFlaw::Costs { before, after } => {
            let variables = [
                ("color", color_name(translations, mover).into()),
                ("from", percent(*before).into()),
                ("to", percent(*after).into()),
            ];
            translations.fill("fault-costs", variables)
        }
    }
}

/// Why a move of `mover` got its grade.
pub fn reason(translations: &Translations, reason: &GradeReason, mover: Color) -> Rc<str> {
    match reason {
        GradeReason::Purpose(explanation) => purpose(translations, explanation.purpose),
        GradeReason::Flaw(move_flaw) => flaw(translations, move_flaw, mover),
        GradeReason::CannotBlock(block) => about_block(translations, "remark-cannot-block", *block),
        GradeReason::InOpening => translations.get("remark-in-opening"),
        GradeReason::Pass => translations.get("remark-pass"),
        GradeReason::AfterTheEnd => translations.get("remark-after-the-end"),
    }
}

/// Makes a sentence of a move and a phrase about it. A move without a point is a pass.
pub fn move_sentence(
    translations: &Translations,
    point: Option<Point>,
    phrase: Rc<str>,
) -> Rc<str> {
    let subject = match point {
        Some(point) => point_name(point).into(),
        None => translations.get("this-turn"),
    };

    translations.fill(
        "move-does",
        [("point", subject.into()), ("phrase", phrase.into())],
    )
}

/// A move and its purpose, as a sentence.
pub fn explanation(translations: &Translations, explanation: &Explanation) -> Rc<str> {
    let phrase = purpose(translations, explanation.purpose);
    move_sentence(translations, Some(explanation.point), phrase)
}

/// A hint for `mover`. If the position is lost, that comes first.
pub fn hint(translations: &Translations, hint: &Hint, mover: Color) -> Rc<str> {
    let best_move = explanation(translations, &hint.best_move);
    let loss = match hint.loss {
        None => return best_move,
        Some(Loss::ForbiddenBlock(block)) => {
            return about_block(translations, "hint-cannot-block", block);
        }
        Some(Loss::Proven) => about_color(translations, "hint-lost", mover),
        Some(Loss::Likely) => about_color(translations, "hint-likely-lost", mover),
    };

    join_sentences([loss, best_move])
}

/// How a position stands, if it is decided but not over. Only a proven win is called forced.
pub fn outlook(
    translations: &Translations,
    assessment: &Assessment,
    to_move: Color,
) -> Option<Rc<str>> {
    if assessment.candidates.is_empty() {
        return None;
    }

    let winner = assessment.winner?;
    let text = match &assessment.proof {
        Some(line) if winner == to_move => forced_win(translations, winner, line[0]),
        Some(_) => about_color(translations, "wins-whatever", winner),
        None => chances(translations, winner, assessment.chances(winner)),
    };

    Some(text)
}

pub fn forced_win(translations: &Translations, winner: Color, first_move: Point) -> Rc<str> {
    let color = color_name(translations, winner);
    let point = point_name(first_move);

    translations.fill(
        "wins-by-force",
        [("color", color.into()), ("point", point.into())],
    )
}

pub fn chances(translations: &Translations, color: Color, chances: f32) -> Rc<str> {
    let color = color_name(translations, color);
    let chances = percent(chances);

    translations.fill(
        "chances-are",
        [("color", color.into()), ("percent", chances.into())],
    )
}

/// Fills in a message that speaks of a colour.
pub fn about_color(translations: &Translations, key: &str, color: Color) -> Rc<str> {
    translations.fill(key, [("color", color_name(translations, color).into())])
}

pub fn good_moves(translations: &Translations, tally: &Tally) -> Rc<str> {
    let counts = [
        ("count", tally.sound().into()),
        ("all", tally.total().into()),
    ];
    translations.fill("count-good", counts)
}

/// Accounts for every move of one side.
pub fn tally(translations: &Translations, tally: &Tally) -> Rc<str> {
    let mut parts = vec![good_moves(translations, tally)];

    let faults = Grade::FAULTY.map(|grade| (grade.name(), tally.count(grade)));
    let others = [("too-late", tally.too_late), ("ungraded", tally.ungraded)];

    for (name, count) in faults.into_iter().chain(others) {
        if count > 0 {
            let key = format!("count-{name}");
            parts.push(translations.fill(&key, [("count", count.into())]));
        }
    }

    dotted(parts.into_iter().map(Some))
}

/// Fills in a message that speaks of a block that is a foul.
fn about_block(translations: &Translations, key: &str, block: ForbiddenBlock) -> Rc<str> {
    let point = point_name(block.point);
    let foul = translations.get(&format!("fault-{}", block.foul.name()));

    translations.fill(key, [("point", point.into()), ("foul", foul.into())])
}

fn unanswered_threat(translations: &Translations, threat: &Threat) -> Rc<str> {
    let key = match threat.kind {
        ThreatKind::OpenThree => "fault-leaves-three",
        _ => "fault-leaves-four",
    };
    let stones: Vec<String> = threat.stones.iter().copied().map(point_name).collect();

    translations.fill(key, [("stones", stones.join("-").into())])
}

/// Fills in a message that speaks of a move that was allowed or missed.
fn about_other_move(translations: &Translations, key: &str, other_move: &Explanation) -> Rc<str> {
    let point = point_name(other_move.point);
    let purpose = purpose(translations, other_move.purpose);

    translations.fill(key, [("point", point.into()), ("merit", purpose.into())])
}
