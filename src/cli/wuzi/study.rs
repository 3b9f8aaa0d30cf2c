//! `wuzi info` and `wuzi solve`

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use serde_json::{Map, json};

use crate::ai::{self, Method, Verdict};
use crate::cli::{Failure, print, values};
use crate::game::{Color, Point, Rule, Size};
use crate::record::{self, Given, Record};

const MAX_MEGABYTES: u64 = 64;

#[derive(clap::Args)]
pub struct Options {
    /// An SGF file or a list of moves; - reads standard input
    file: PathBuf,
    /// The rule, whatever the record says [default: the record's, or freestyle]
    #[arg(long, value_parser = values::rule(), ignore_case = true)]
    rule: Option<Rule>,
    /// The board's size, if the record names none [default: 15]
    #[arg(long, value_name = "5-22", value_parser = values::size, allow_negative_numbers = true)]
    size: Option<Size>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(clap::Args)]
pub struct SolveOptions {
    #[command(flatten)]
    record: Options,
    /// Look only for a win by continuous fours
    #[arg(long)]
    vcf: bool,
    /// Give up after this long
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds, allow_negative_numbers = true)]
    time: Duration,
}

pub fn info(options: &Options) -> Result<(), Failure> {
    let Record { games, lines, moves, end, .. } = options.read()?;
    let moves: Vec<String> = moves.iter().map(|it| it.map_or("pass".to_owned(), |point| point.to_string())).collect();
    let (size, rule, five) = (end.size.lines(), end.rule.name(), end.five().map(color_name));
    let forbidden: Vec<_> = end.forbidden_points().map(|(point, foul)| (point.to_string(), foul.name())).collect();
    if options.json {
        let forbidden: Map<_, _> = forbidden.into_iter().map(|(point, foul)| (point, foul.into())).collect();
        let info = json!({"games": games, "size": size, "rule": rule, "moves": moves, "lines": lines, "five": five, "forbidden": forbidden});
        return print(&info.to_string());
    }
    let mut text =
        format!("games: {games}\nsize: {size}x{size}\nrule: {rule}\nlines: {lines}\nmoves: {}\n", moves.join(" "));
    text += &five.map_or(format!("to move: {}", color_name(end.to_move)), |winner| format!("five: {winner}"));
    text.extend(forbidden.iter().map(|(point, foul)| format!("\nforbidden: {point} ({foul})")));
    print(&text)
}

pub fn solve(options: &SolveOptions) -> Result<(), Failure> {
    let end = options.record.read()?.end;
    let (method, by) =
        if options.vcf { (Method::Fours, "continuous fours") } else { (Method::Threats, "continuous threats") };
    let verdict = ai::solve(&end, method, u64::MAX, Instant::now().checked_add(options.time), &AtomicBool::new(false));
    let (side, names) =
        (color_name(end.to_move), |line: Vec<Point>| line.iter().map(Point::to_string).collect::<Vec<_>>());
    let (verdict, sentence, line) = match verdict {
        Verdict::Win(line) => ("win", format!("{side} wins by force: "), names(line)),
        Verdict::None if end.five().is_some() => ("none", "the game is over".to_owned(), Vec::new()),
        Verdict::None => ("none", format!("{side} has no win by {by}"), Vec::new()),
        Verdict::Unknown => {
            ("unknown", format!("no win for {side} was found or ruled out; more --time may settle it"), Vec::new())
        }
    };
    print(&if options.record.json {
        json!({"verdict": verdict, "line": line}).to_string()
    } else {
        sentence + &line.join(" ")
    })
}

impl Options {
    fn read(&self) -> Result<Record, Failure> {
        let (path, mut bytes) = (&self.file, Vec::new());
        let input: Box<dyn Read> = if path.as_os_str() == "-" {
            Box::new(io::stdin())
        } else {
            Box::new(File::open(path).map_err(Failure::at(path))?)
        };
        if input.take((MAX_MEGABYTES << 20) + 1).read_to_end(&mut bytes).map_err(Failure::at(path))? as u64
            > MAX_MEGABYTES << 20
        {
            return Err(Failure::Other(format!("cannot read {path:?}: it is larger than {MAX_MEGABYTES} MB")));
        }
        let record = record::read(&bytes, Given { rule: self.rule, size: self.size });
        let record = record.map_err(|error| Failure::Other(format!("cannot read {path:?}: {error}")))?;
        record.warning.iter().for_each(|warning| _ = writeln!(io::stderr(), "wuzi: warning: {warning}"));
        Ok(record)
    }
}

fn color_name(color: Color) -> &'static str {
    if color == Color::Black { "black" } else { "white" }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("give a number of seconds above 0")
}
