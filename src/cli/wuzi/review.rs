//! `wuzi review`, which grades each move of a record.

use std::io::{self, IsTerminal, Write};
use std::sync::Mutex;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use serde::Serialize;

use super::records::RecordArgs;
use super::{point_names, print_json};
use crate::app::GameReview;
use crate::cli::{CliError, print, values};
use crate::coach::{AnalysisLimits, Decider, GameLine, GameReport, GradedMove};
use crate::game::Color;
use crate::i18n::{Translations, join_sentences};
use crate::model::Language;
use crate::record::{Move, Record};
use crate::ui::phrases;

/// With `--time`, each position may take this many times its usual number of nodes.
const TIMED_NODE_FACTOR: u64 = 40;

/// The number of cells in the progress bar.
const BAR_WIDTH: usize = 30;

/// Room for the progress bar, its brackets and its counter.
const PROGRESS_LINE_WIDTH: usize = BAR_WIDTH + 14;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    record: RecordArgs,
    /// Take at most this long in all [default: as long as the window's review, about a quarter of a
    /// second a move]
    #[arg(long, value_name = "SECONDS")]
    #[arg(value_parser = values::seconds, allow_negative_numbers = true)]
    time: Option<Duration>,
    /// The language of the reasons
    #[arg(long, default_value = "en")]
    #[arg(value_parser = values::one_of::<Language>(), ignore_case = true)]
    lang: Language,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

/// The output of `wuzi review --json`.
#[derive(Serialize)]
struct ReviewOutput {
    /// The number of the move that lost the game, counted from 1.
    turning_point: Option<usize>,
    /// The side that lost the game with no single move to blame.
    slid_away: Option<&'static str>,
    moves: Vec<MoveOutput>,
}

#[derive(Serialize)]
struct MoveOutput {
    #[serde(rename = "move")]
    name: String,
    grade: &'static str,
    best: Option<String>,
    /// Black's chances after the move, rounded to three decimals.
    black_chances: f64,
    reason: String,
    forced_win: Option<ForcedWinOutput>,
}

/// A win that is proven from the position after a move.
#[derive(Serialize)]
struct ForcedWinOutput {
    winner: &'static str,
    line: Vec<String>,
}

/// Shows on standard error how many positions have been assessed, if that is a terminal.
struct ProgressBar {
    total: usize,
    /// The lock is held while drawing, so that the threads' updates appear in order.
    done: Mutex<usize>,
}

impl ReviewOutput {
    fn new(review: &GameReview, translations: &Translations) -> ReviewOutput {
        let moves = graded_moves(review).map(|graded| MoveOutput::new(graded, translations));

        let slid_away = match review.decider {
            Some(Decider::SlidAway(loser)) => Some(loser.name()),
            _ => None,
        };

        ReviewOutput {
            turning_point: review.turning_point().map(|index| index + 1),
            slid_away,
            moves: moves.collect(),
        }
    }
}

impl MoveOutput {
    fn new(graded: GradedMove, translations: &Translations) -> MoveOutput {
        let black_chances = f64::from(graded.after.black_chances);
        let played = Move {
            color: graded.mover(),
            point: graded.point,
        };
        let reason = phrases::coach::reason(translations, &graded.reason(), graded.mover());

        MoveOutput {
            name: played.to_string(),
            grade: graded.grade().name(),
            best: graded.best_move().map(|point| point.to_string()),
            black_chances: (black_chances * 1000.0).round() / 1000.0,
            reason: capitalize(&reason),
            forced_win: ForcedWinOutput::after(graded),
        }
    }
}

impl ForcedWinOutput {
    fn after(graded: GradedMove) -> Option<ForcedWinOutput> {
        if !graded.reaches_next_position {
            return None;
        }

        Some(ForcedWinOutput {
            winner: graded.after.winner?.name(),
            line: point_names(graded.after.proof.as_ref()?),
        })
    }
}

impl ProgressBar {
    fn new(total: usize) -> ProgressBar {
        ProgressBar {
            total,
            done: Mutex::new(0),
        }
    }

    fn advance(&self) {
        let Ok(mut done) = self.done.lock() else {
            return;
        };

        // A position may be assessed twice.
        let total = self.total;
        *done = total.min(*done + 1);

        let filled = "#".repeat(BAR_WIDTH * *done / total);
        write_to_terminal(&format!("\r[{filled:-<BAR_WIDTH$}] {done}/{total}"));
    }

    fn clear(self) {
        write_to_terminal(&format!("\r{}\r", " ".repeat(PROGRESS_LINE_WIDTH)));
    }
}

pub fn run(options: &Options) -> Result<(), CliError> {
    let start = Instant::now();
    let deadline = options.time.and_then(|time| start.checked_add(time));

    let games = options.record.read()?;
    let review = analyse(&games[0], deadline)?;
    let translations = Translations::new(options.lang);

    if options.json {
        print_json(&ReviewOutput::new(&review, &translations))
    } else {
        print(&to_text(&review, &translations))
    }
}

fn analyse(record: &Record, deadline: Option<Instant>) -> Result<GameReview, CliError> {
    let Some(mut review) = GameReview::new(record) else {
        let limit = GameLine::MAX_MOVES;
        let message = format!("cannot review a line of more than {limit} moves");
        return Err(CliError::Other(message));
    };

    // An analysis that is stored in the record is dropped, since it may have had less time.
    review.report = GameReport::new(review.report.line);

    let nodes = if deadline.is_some() {
        TIMED_NODE_FACTOR * AnalysisLimits::REVIEW_NODES
    } else {
        AnalysisLimits::REVIEW_NODES
    };
    let stop = AtomicBool::new(false);
    let limits = AnalysisLimits {
        deadline,
        ..AnalysisLimits::new(nodes, &stop)
    };

    let report = &mut review.report;
    let bar = ProgressBar::new(report.assessments.len());
    report.complete(limits, GameReport::thread_count(), &|_, _| bar.advance());
    bar.clear();

    review.regrade();
    Ok(review)
}

/// A table of the moves, then a summary for each colour, then the turning point.
fn to_text(review: &GameReview, translations: &Translations) -> String {
    let header = format!("   {:12}{:12}{:6}{:>6}", "move", "grade", "best", "Black");
    let mut lines = vec![header];

    for (index, graded) in graded_moves(review).enumerate() {
        lines.push(table_row(index + 1, graded, translations));
    }
    lines.push(String::new());

    for (color, tally) in Color::BOTH.into_iter().zip(&review.tallies) {
        let name = phrases::game::color_name(translations, color);
        let summary = phrases::coach::tally(translations, tally);
        lines.push(format!("{name}: {summary}"));
    }

    if let Some(Decider::SlidAway(loser)) = review.decider {
        lines.push(phrases::coach::about_color(translations, "slid-away", loser).to_string());
    }
    if let Some(index) = review.turning_point()
        && let Some(graded) = review.report.graded_move(index)
    {
        lines.push(describe_turning_point(index + 1, graded, translations));
    }

    lines.join("\n")
}

fn table_row(number: usize, graded: GradedMove, translations: &Translations) -> String {
    let MoveOutput {
        name,
        grade,
        best,
        reason,
        ..
    } = MoveOutput::new(graded, translations);

    let played = format!("{} {name}", graded.mover().name());
    let best = best.unwrap_or_default();
    let percent = 100.0 * graded.after.black_chances;

    format!("{number:<3}{played:12}{grade:12}{best:6}{percent:5.0}%  {reason}")
}

fn describe_turning_point(
    number: usize,
    graded: GradedMove,
    translations: &Translations,
) -> String {
    let mut sentences = vec![translations.fill("turning-point-is", [("number", number.into())])];

    let to_move = graded.mover().opponent();
    if let Some(outlook) = phrases::coach::outlook(translations, graded.after, to_move) {
        sentences.push(outlook);
    }

    let mut text = join_sentences(sentences).to_string();
    for point in graded.after.proof.as_deref().unwrap_or_default() {
        text += &format!(" {point}");
    }
    text
}

fn graded_moves(review: &GameReview) -> impl Iterator<Item = GradedMove<'_>> {
    (0..).map_while(|index| review.report.graded_move(index))
}

fn capitalize(text: &str) -> String {
    let mut characters = text.chars();

    match characters.next() {
        Some(first) => first.to_uppercase().chain(characters).collect(),
        None => String::new(),
    }
}

fn write_to_terminal(text: &str) {
    if io::stderr().is_terminal() {
        // If standard error is closed, there is nowhere left to say so.
        write!(io::stderr(), "{text}").ok();
    }
}
