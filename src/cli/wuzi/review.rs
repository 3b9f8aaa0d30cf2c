//! `wuzi review`

use std::io::{self, IsTerminal, Write};
use std::sync::Mutex;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::records::RecordArgs;
use crate::app::GameReview;
use crate::cli::{CliError, print, values};
use crate::coach::{AnalysisLimits, GameLine, GameReport, GradedMove};
use crate::game::{Color, Point};
use crate::i18n::{Translations, join_sentences};
use crate::model::Language;
use crate::record::Move;
use crate::ui::phrases;

const BAR_WIDTH: usize = 30;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    source: RecordArgs,
    /// Take at most this long in all [default: as long as the window's review, about a quarter of a second a move]
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds, allow_negative_numbers = true)]
    time: Option<Duration>,
    /// The language of the reasons
    #[arg(long, default_value = "en", value_parser = values::one_of::<Language>(), ignore_case = true)]
    lang: Language,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(options: &Options) -> Result<(), CliError> {
    let (deadline, stop) = (
        options
            .time
            .and_then(|time| Instant::now().checked_add(time)),
        AtomicBool::new(false),
    );
    let too_long = || {
        CliError::Other(format!(
            "cannot review a line of more than {} moves",
            GameLine::MAX_MOVES
        ))
    };
    let mut study = GameReview::new(&options.source.read()?[0]).ok_or_else(too_long)?;
    // What the record has kept may have had less time than is given now.
    study.report = GameReport::new(study.report.line);
    let nodes = if deadline.is_some() {
        40 * AnalysisLimits::REVIEW_NODES
    } else {
        AnalysisLimits::REVIEW_NODES
    };
    let (all, done) = (study.report.assessments.len(), Mutex::new(0));
    study.report.complete(
        AnalysisLimits {
            deadline,
            ..AnalysisLimits::new(nodes, &stop)
        },
        GameReport::thread_count(),
        &|_, _| {
            if let Ok(mut done) = done.lock() {
                *done = all.min(*done + 1);
                let filled = BAR_WIDTH * *done / all;
                on_terminal(&format!(
                    "\r[{}{}] {done}/{all}",
                    "#".repeat(filled),
                    "-".repeat(BAR_WIDTH - filled)
                ));
            }
        },
    );
    on_terminal(&format!("\r{}\r", " ".repeat(BAR_WIDTH + 14)));
    study.regrade();
    let words = Translations::new(options.lang);
    print(&if options.json {
        as_json(&study, &words).to_string()
    } else {
        as_text(&study, &words)
    })
}

fn on_terminal(text: &str) {
    if io::stderr().is_terminal() {
        write!(io::stderr(), "{text}").ok();
    }
}

fn moves(study: &GameReview) -> impl Iterator<Item = GradedMove<'_>> {
    (0..).map_while(|index| study.report.graded_move(index))
}

fn as_json(study: &GameReview, words: &Translations) -> Value {
    let describe = |graded: GradedMove| {
        let names = |line: &Vec<_>| line.iter().map(ToString::to_string).collect::<Vec<_>>();
        let proof = graded
            .after
            .proof
            .as_ref()
            .zip(graded.after.winner)
            .filter(|_| graded.reaches_next_position);
        json!({
            "move": Move { color: graded.mover(), point: graded.point }.to_string(),
            "grade": graded.grade().name(),
            "best": best(graded).map(|best| best.to_string()),
            "black_chances": (f64::from(graded.after.black_chances) * 1000.0).round() / 1000.0,
            "reason": reason(graded, words),
            "forced_win": proof.map(|(line, winner)| json!({"winner": winner.name(), "line": names(line)})),
        })
    };
    json!({"turning_point": study.turning_point.map(|index| index + 1), "moves": moves(study).map(describe).collect::<Vec<_>>()})
}

fn as_text(study: &GameReview, words: &Translations) -> String {
    let mut text = format!("   {:12}{:12}{:6}{:>6}\n", "move", "grade", "best", "Black");
    for (graded, number) in moves(study).zip(1..) {
        let (step, best) = (
            Move {
                color: graded.mover(),
                point: graded.point,
            },
            best(graded).map(|it| it.to_string()),
        );
        let (name, chances) = (
            format!("{} {step}", step.color.name()),
            100.0 * graded.after.black_chances,
        );
        text += &format!(
            "{number:<3}{name:12}{:12}{:6}{chances:5.0}%  {}\n",
            graded.grade().name(),
            best.unwrap_or_default(),
            reason(graded, words)
        );
    }
    text.extend(Color::BOTH.map(|color| {
        format!(
            "\n{}: {}",
            phrases::game::color_name(words, color),
            phrases::coach::grade_counts(words, study.grades_of(color))
        )
    }));
    if let Some((index, graded)) = study
        .turning_point
        .and_then(|index| Some((index, study.report.graded_move(index)?)))
    {
        let outlook = phrases::coach::outlook(words, graded.after, graded.mover().opponent());
        let sentences = join_sentences(
            [words.fill("turning-point-is", [("number", (index + 1).into())])]
                .into_iter()
                .chain(outlook),
        );
        text += &format!("\n{sentences}");
        text.extend(
            graded
                .after
                .proof
                .iter()
                .flatten()
                .map(|point| format!(" {point}")),
        );
    }
    text
}

fn reason(graded: GradedMove, words: &Translations) -> String {
    let phrase = phrases::coach::reason(words, &graded.reason(), graded.mover());
    let mut characters = phrase.chars();
    characters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(characters)
        .collect()
}

/// The search knows nothing of an opening rule, so under one its choice may not even be allowed.
fn best(graded: GradedMove) -> Option<Point> {
    if graded.in_opening {
        graded.point
    } else {
        graded.before.best_move()
    }
}
