//! `wuzi info` and `wuzi convert`, and the flags of every command that reads a record.

use std::path::{Path, PathBuf};

use serde_json::{Map, json};

use crate::cli::{CliError, print, values, warn};
use crate::game::{Color, Rule, Size};
use crate::record::{self, Format, ReadOptions, Record};
use crate::store::files;

#[derive(clap::Args)]
pub struct RecordArgs {
    /// SGF, .psq, RenLib, C5, PlayOK or a list of moves; - reads standard input
    file: PathBuf,
    /// The rule, whatever the record says [default: the record's, or freestyle]
    #[arg(long, value_parser = values::rule(), ignore_case = true)]
    rule: Option<Rule>,
    /// The board's size, if the record names none [default: 15]
    #[arg(long, value_name = "5-22", value_parser = values::size, allow_negative_numbers = true)]
    size: Option<Size>,
}

#[derive(clap::Args)]
pub struct InfoOptions {
    #[command(flatten)]
    source: RecordArgs,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(clap::Args)]
pub struct ConvertOptions {
    #[command(flatten)]
    source: RecordArgs,
    /// The format to write
    #[arg(long, value_parser = values::one_of::<Format>(), ignore_case = true)]
    to: Format,
    /// The file to write [default: standard output]
    #[arg(long, value_name = "X")]
    out: Option<PathBuf>,
}

pub fn info(options: &InfoOptions) -> Result<(), CliError> {
    let all = options.source.read()?;
    let (games, record) = (all.len(), &all[0]);
    let moves: Vec<String> = record.main_moves().map(|step| step.to_string()).collect();
    let (end, lines) = (record.final_position(), record.leaves());
    let (size, rule, five) = (
        end.size.lines(),
        end.rule.name(),
        end.five().map(Color::name),
    );
    let forbidden: Vec<_> = end
        .forbidden_points()
        .map(|(point, foul)| (point.to_string(), foul.name()))
        .collect();
    if options.json {
        let forbidden: Map<_, _> = forbidden
            .into_iter()
            .map(|(point, foul)| (point, foul.into()))
            .collect();
        let info = json!({"games": games, "size": size, "rule": rule, "moves": moves, "lines": lines, "five": five, "forbidden": forbidden});
        return print(&info.to_string());
    }
    let mut text = format!("games: {games}\nsize: {size}x{size}\nrule: {rule}\n");
    for (title, name) in [
        ("name", "GN"),
        ("black", "PB"),
        ("white", "PW"),
        ("date", "DT"),
        ("result", "RE"),
    ] {
        // A file must not be able to steer the terminal.
        text.extend(
            record
                .root_property(name)
                .map(|fact| format!("{title}: {}\n", fact.replace(char::is_control, " "))),
        );
    }
    text += &format!("lines: {lines}\nmoves: {}\n", moves.join(" "));
    text += &five.map_or(format!("to move: {}", end.to_move.name()), |winner| {
        format!("five: {winner}")
    });
    text.extend(
        forbidden
            .iter()
            .map(|(point, foul)| format!("\nforbidden: {point} ({foul})")),
    );
    print(&text)
}

pub fn convert(options: &ConvertOptions) -> Result<(), CliError> {
    let (text, losses) = record::write(&options.source.read()?, options.to);
    losses.iter().for_each(warn);
    match options.out.as_deref().filter(|out| out.as_os_str() != "-") {
        Some(out) => files::write(out, text.as_bytes()).map_err(CliError::writing(out)),
        None => print(text.trim_end_matches('\n')),
    }
}

impl RecordArgs {
    pub fn read(&self) -> Result<Vec<Record>, CliError> {
        read(
            &self.file,
            ReadOptions {
                rule: self.rule,
                size: self.size,
            },
        )
    }
}

/// At least one game. Warnings go to standard error.
pub fn read(path: &Path, given: ReadOptions) -> Result<Vec<Record>, CliError> {
    let bytes = files::read(path).map_err(CliError::reading(path))?;
    let reading = record::read(&bytes, given).map_err(CliError::reading(path))?;
    reading.warnings.iter().for_each(warn);
    Ok(reading.games)
}
