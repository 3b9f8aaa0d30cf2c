//! Puts the coach's verdicts on an opening into words.

use std::rc::Rc;

use super::coach::{self, percent};
use super::game::point_name;
use super::opening::past_decision;
use crate::coach::{OpeningFinding, OpeningVerdict};
use crate::game::{Color, Decision, Point};
use crate::i18n::{Translations, join_sentences};
use crate::model::Seating;

/// What was decided, and what it was worth.
pub fn verdict(
    translations: &Translations,
    verdict: &OpeningVerdict,
    seating: &Seating,
) -> Rc<str> {
    let about = |key, point: Point| translations.fill(key, [("point", point_name(point).into())]);
    let mut sentences = Vec::new();

    match &verdict.finding {
        OpeningFinding::EarlyChoice(past) => {
            sentences.extend(past_decision(translations, *past, seating));
            sentences.push(translations.get("choice-is-early"));
        }
        OpeningFinding::Choice(past, black) => {
            let (color, chances) = match past.decision {
                Decision::Take(Color::White) => (Color::White, 1.0 - black),
                _ => (Color::Black, *black),
            };
            let key = if verdict.grade.is_faulty() {
                "choice-is-faulty"
            } else {
                "choice-is-sound"
            };

            sentences.extend(past_decision(translations, *past, seating));
            sentences.push(coach::chances(translations, color, chances));
            sentences.push(translations.get(key));
        }
        OpeningFinding::Offered { values, better } => {
            let values: Vec<String> = values.iter().copied().map(with_value).collect();
            sentences.push(translations.fill("offer-values", [("what", values.join(", ").into())]));

            if let Some(better) = better {
                sentences.push(
                    translations.fill("better-offer", [("what", with_value(*better).into())]),
                );
            }
        }
        OpeningFinding::Kept { point, better } => {
            sentences.push(about("white-kept", *point));
            sentences.push(match better {
                Some(better) => about("better-to-keep", *better),
                None => translations.get("choice-is-sound"),
            });
        }
    }

    join_sentences(sentences)
}

/// No line may break between a point and its value.
fn with_value((point, chances): (Point, f32)) -> String {
    format!("{}\u{a0}{}", point_name(point), percent(chances))
}
