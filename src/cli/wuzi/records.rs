//! `wuzi info` and `wuzi convert`, and the flags of every command that reads a record.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use encoding_rs::Encoding;
use serde::{Serialize, Serializer};

use super::locale::system_language;
use super::{output, print_json};
use crate::cli::{CliError, print, print_bytes, values, warn};
use crate::game::{Color, Foul, Point, Rule, Size};
use crate::record::{self, Format, Move, ParsedFile, ReadOptions, Record};
use crate::store::{collection, files};

/// The root properties that `wuzi info` prints, each as its label and its SGF name.
const PRINTED_PROPERTIES: [(&str, &str); 5] = [
    ("name", "GN"),
    ("black", "PB"),
    ("white", "PW"),
    ("date", "DT"),
    ("result", "RE"),
];

#[derive(clap::Args)]
pub struct RecordArgs {
    /// A record, such as SGF, .psq, RenLib, a link or a list of moves; - reads standard input
    file: PathBuf,
    /// The rule, whatever the record says [default: the record's, or freestyle]
    #[arg(long, value_parser = values::rule(), ignore_case = true)]
    rule: Option<Rule>,
    /// The board's size, if the record names none [default: 15]
    #[arg(long, value_name = "5-22", value_parser = values::size, allow_negative_numbers = true)]
    size: Option<Size>,
    /// The encoding of the record's text, as in gbk or shift_jis [default: the record's own label,
    /// or a guess]
    #[arg(long, value_name = "NAME", value_parser = values::encoding)]
    encoding: Option<&'static Encoding>,
}

#[derive(clap::Args)]
pub struct InfoOptions {
    #[command(flatten)]
    record: RecordArgs,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(clap::Args)]
pub struct ConvertOptions {
    #[command(flatten)]
    record: RecordArgs,
    /// The format to write
    #[arg(long, value_parser = values::one_of::<Format>(), ignore_case = true)]
    to: Format,
    /// The file to write [default: standard output]
    #[arg(long, value_name = "X")]
    out: Option<PathBuf>,
}

/// The output of `wuzi info --json`. All but `games` describes the file's first game.
#[derive(Serialize)]
struct Info {
    games: usize,
    size: u8,
    rule: &'static str,
    /// The moves of the main line.
    #[serde(serialize_with = "serialize_moves")]
    moves: Vec<Move>,
    /// The number of variations, counting the main line.
    lines: usize,
    /// The colour that has five in a row at the end of the main line.
    five: Option<&'static str>,
    #[serde(serialize_with = "serialize_fouls")]
    forbidden: Vec<(Point, Foul)>,
    #[serde(skip)]
    to_move: Color,
}

impl RecordArgs {
    /// Returns at least one game.
    pub fn read(&self) -> Result<Vec<Record>, CliError> {
        Ok(self.parse()?.games)
    }

    /// Like [`Self::read`], but the file may also be a folder of records.
    pub fn read_collection(&self) -> Result<Vec<Record>, CliError> {
        if !self.file.is_dir() {
            return self.read();
        }

        let parsed = collection::read_folder(&self.file, self.options(), &mut |_| true)
            .map_err(CliError::reading(&self.file))?
            .map_err(CliError::reading(&self.file))?;
        for warning in &parsed.warnings {
            warn(warning);
        }

        Ok(parsed.games)
    }

    pub fn size(&self) -> Option<Size> {
        self.size
    }

    fn parse(&self) -> Result<ParsedFile, CliError> {
        read(&self.file, self.options())
    }

    fn options(&self) -> ReadOptions {
        ReadOptions {
            rule: self.rule,
            size: self.size,
            encoding: self.encoding,
        }
    }
}

impl Info {
    fn new(games: &[Record]) -> Info {
        let record = &games[0];
        let end = record.final_position();

        Info {
            games: games.len(),
            size: end.size.lines(),
            rule: end.rule.name(),
            moves: record.main_moves().collect(),
            lines: record.leaf_count(),
            five: end.winner().map(Color::name),
            forbidden: end.forbidden_points().collect(),
            to_move: end.to_move,
        }
    }

    fn to_text(&self, record: &Record) -> String {
        let mut lines = vec![
            format!("games: {}", self.games),
            format!("size: {0}x{0}", self.size),
            format!("rule: {}", self.rule),
        ];

        for (label, property) in PRINTED_PROPERTIES {
            if let Some(value) = record.root_property(property) {
                lines.push(format!("{label}: {}", printable(&value)));
            }
        }

        lines.push(format!("lines: {}", self.lines));
        lines.push(self.moves_line());
        lines.push(match self.five {
            Some(winner) => format!("five: {winner}"),
            None => format!("to move: {}", self.to_move.name()),
        });

        for (point, foul) in &self.forbidden {
            lines.push(format!("forbidden: {point} ({})", foul.name()));
        }

        lines.join("\n")
    }

    fn moves_line(&self) -> String {
        let mut line = "moves: ".to_owned();

        for (index, played) in self.moves.iter().enumerate() {
            if index > 0 {
                line.push(' ');
            }
            line.push_str(&played.to_string());
        }

        line
    }
}

pub fn info(options: &InfoOptions) -> Result<(), CliError> {
    let games = options.record.read()?;
    let info = Info::new(&games);

    if options.json {
        print_json(&info)
    } else {
        print(&info.to_text(&games[0]))
    }
}

pub fn convert(options: &ConvertOptions) -> Result<(), CliError> {
    let out = options
        .out
        .as_deref()
        .filter(|path| path.as_os_str() != "-");
    let is_for_terminal = out.is_none() && io::stdout().is_terminal();

    if let Some(out) = out {
        output::check_extension(out, options.to.extension())?;
    }
    if is_for_terminal && options.to == Format::Lib {
        let cause = "a RenLib file is no text for a terminal; give --out a name that ends in .lib";
        return Err(CliError::Usage(cause.to_owned()));
    }

    let parsed = options.record.parse()?;
    let (bytes, losses) =
        record::write(&parsed.games, options.to, system_language().code_page())
            .map_err(|error| CliError::Other(format!("cannot convert the game: {error}")))?;

    // Only SGF that was read without a fault is sure to be written back whole.
    if let Some(out) = out
        && !(files::has_extension(out, "sgf") && parsed.warnings.is_empty())
    {
        output::check_is_not_input(out, &options.record.file)?;
    }

    for loss in &losses {
        warn(loss);
    }

    match out {
        Some(path) => files::write(path, &bytes).map_err(CliError::writing(path)),
        None if is_for_terminal => {
            let text = String::from_utf8_lossy(&bytes);
            print(escape_controls(&text).trim_end_matches('\n'))
        }
        None => print_bytes(&bytes),
    }
}

/// Prints any warnings to standard error.
pub fn read(path: &Path, options: ReadOptions) -> Result<ParsedFile, CliError> {
    let bytes = files::read(path).map_err(CliError::reading(path))?;
    let parsed = record::read(&bytes, options).map_err(CliError::reading(path))?;

    for warning in &parsed.warnings {
        warn(warning);
    }

    Ok(parsed)
}

/// A file must not be able to control the terminal.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}

/// Spells out the control characters, so that a comment cannot command the terminal.
fn escape_controls(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());

    for character in text.replace("\r\n", "\n").chars() {
        if character.is_control() && !matches!(character, '\n' | '\t') {
            escaped.extend(character.escape_default());
        } else {
            escaped.push(character);
        }
    }

    escaped
}

/// Names one move at a time, because millions of names at once would take gigabytes.
fn serialize_moves<S: Serializer>(moves: &[Move], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(moves.iter().map(Move::to_string))
}

/// Writes an object that maps each point to its foul, in the order of the list.
fn serialize_fouls<S: Serializer>(
    fouls: &[(Point, Foul)],
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let entries = fouls
        .iter()
        .map(|(point, foul)| (point.to_string(), foul.name()));

    serializer.collect_map(entries)
}

#[cfg(test)]
mod tests {
    use super::escape_controls;

    #[test]
    fn control_characters_are_spelled_out_but_line_ends_and_tabs_stay() {
        let text = "C[\u{1b}[2J\u{9b}好\tb]\r\n)";

        assert_eq!(escape_controls(text), "C[\\u{1b}[2J\\u{9b}好\tb]\n)");
    }
}
