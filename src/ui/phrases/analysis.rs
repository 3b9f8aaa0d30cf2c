//! What the live analysis has found, in words.

use std::rc::Rc;

use super::coach::{self, about_color, percent};
use super::game::{color_name, point_name};
use crate::ai::SolveResult;
use crate::app::{AnalysisTool, LiveAnalysis};
use crate::coach::{Answer, BestLines, DefenceMap, Ending, EngineLine, Verdict, explain};
use crate::game::{Color, Point, Position};
use crate::i18n::{Translations, join_sentences};

/// More defences than this are counted, and not named.
const MAX_NAMED_DEFENCES: usize = 6;

pub fn tool_title_key(tool: AnalysisTool) -> &'static str {
    match tool {
        AnalysisTool::Vcf => "vcf-title",
        AnalysisTool::Vct => "vct-title",
        AnalysisTool::Defences => "defences-title",
    }
}

/// The depth and the speed of the search.
pub fn effort(translations: &Translations, best: &BestLines) -> Rc<str> {
    let speed = match best.nodes_per_second() {
        speed @ ..1_000_000 => format!("{}k", speed / 1000),
        speed => format!("{:.1}M", speed as f64 / 1e6),
    };

    translations.fill(
        "depth-and-speed",
        [
            ("depth", (best.depth as usize).into()),
            ("speed", speed.into()),
        ],
    )
}

/// The mover's chances, or how soon the game ends.
pub fn outlook(translations: &Translations, line: &EngineLine) -> Rc<str> {
    match line.ending {
        Some(Ending::WinIn(count)) => translations.fill("win-in", [("count", count.into())]),
        Some(Ending::LossIn(count)) => translations.fill("loss-in", [("count", count.into())]),
        None => percent(line.candidate.chances).into(),
    }
}

pub fn points(points: impl Iterator<Item = Point>) -> String {
    let names: Vec<String> = points.map(|point| point_name(point).to_string()).collect();
    names.join(" ")
}

pub fn summary(
    translations: &Translations,
    position: &Position,
    analysis: &LiveAnalysis,
) -> Rc<str> {
    let mover = position.to_move;

    match &analysis.answer {
        _ if position.outcome().is_some() => translations.get("game-is-over"),
        None if let Some(answer) = &analysis.engine_answer => {
            super::engines::answer(translations, answer)
        }
        None if analysis.is_finished => translations.get("analysis-failed"),
        None => translations.get("thinking"),
        Some(Answer::BestLines(best)) => match best.lines.first() {
            Some(line) => best_line(translations, position, line),
            None => translations.get("all-excluded"),
        },
        Some(Answer::Win(SolveResult::Win(line))) => {
            let sentence = about_win(translations, "wins-in", mover, line.len().div_ceil(2));
            join_sentences([sentence, points(line.iter().copied()).into()])
        }
        Some(Answer::Win(SolveResult::NoWin)) if analysis.tool == Some(AnalysisTool::Vcf) => {
            about_color(translations, "no-vcf", mover)
        }
        Some(Answer::Win(SolveResult::NoWin)) => about_color(translations, "no-vct", mover),
        Some(Answer::Win(SolveResult::Unknown)) => translations.get("solver-gave-up"),
        Some(Answer::Defences(map)) => defences(translations, mover.opponent(), map),
    }
}

fn best_line(translations: &Translations, position: &Position, line: &EngineLine) -> Rc<str> {
    let mover = position.to_move;
    let explanation = explain(position, line.candidate.point(), None);

    let outlook = match line.ending {
        Some(Ending::WinIn(count)) => about_win(translations, "wins-in", mover, count),
        Some(Ending::LossIn(count)) => about_win(translations, "wins-in", mover.opponent(), count),
        None => coach::chances(translations, mover, line.candidate.chances),
    };
    join_sentences([coach::explanation(translations, &explanation), outlook])
}

fn defences(translations: &Translations, attacker: Color, map: &DefenceMap) -> Rc<str> {
    let threat = match &map.threat {
        SolveResult::Win(line) => line,
        SolveResult::NoWin => return about_color(translations, "no-threat", attacker),
        SolveResult::Unknown => return translations.get("solver-gave-up"),
    };
    let moves = threat.len().div_ceil(2);
    let mut sentences = vec![about_win(translations, "threatens-win-in", attacker, moves)];

    for (verdict, key) in [
        (Verdict::Holds, "defences-holding"),
        (Verdict::Open, "defences-open"),
    ] {
        let named = match map.points(verdict).count() {
            0 => continue,
            1..=MAX_NAMED_DEFENCES => points(map.points(verdict)).into(),
            count => translations.fill("move-count", [("count", count.into())]),
        };
        sentences.push(translations.fill(key, [("moves", named.into())]));
    }

    if sentences.len() == 1 && !map.verdicts.is_empty() {
        sentences.push(translations.get("no-defence-holds"));
    }
    join_sentences(sentences)
}

fn about_win(translations: &Translations, key: &str, winner: Color, moves: usize) -> Rc<str> {
    let color = color_name(translations, winner);
    translations.fill(key, [("color", color.into()), ("count", moves.into())])
}
