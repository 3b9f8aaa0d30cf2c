//! Piskvork's `.psq`: a header, a line `x,y,ms` for each move, and a trailer.

use strum::IntoEnumIterator;

use super::encoding::{in_half_width, strip_loosely};
use super::error::quote;
use super::reader::Reader;
use super::{Location, Record, RecordError, RecordErrorKind, Warning};
use crate::game::{Color, Point, Rule, Size};

const HEADER: &str = "piskvorky";
/// The trailer's names are not in the order of the colours, so they make the game's name.
const BETWEEN_NAMES: &str = " – ";

pub fn start(text: &str) -> Option<usize> {
    let is_header = |line: &&str| {
        let rest = strip_loosely(line.trim_start(), HEADER).map(in_half_width);
        rest.is_some_and(|rest| {
            rest.trim_start()
                .split_once(['x', 'X', '×'])
                .is_some_and(|it| it.0.trim().parse::<u32>().is_ok())
        })
    };
    text.lines()
        .find(is_header)
        .map(|line| line.as_ptr().addr() - text.as_ptr().addr())
}

pub fn read(text: &str, start: usize, reader: &mut Reader) -> Result<(), RecordError> {
    let is_blank = |c: char| c.is_whitespace() || c.is_control();
    let mut lines = text[start..]
        .lines()
        .map(|line| line.trim_matches(is_blank))
        .filter(|it| !it.is_empty())
        .peekable();
    let header = lines.next().unwrap_or_default();
    let size = size(header)
        .ok_or_else(|| RecordErrorKind::NoSize(quote(header)).at_start_of(header, text))?;
    let mut points = Vec::new();
    while let Some((line, [x, y])) = lines.peek().and_then(|&line| Some((line, numbers(line)?))) {
        let on_board = || {
            Some(Point::new(
                u8::try_from(x).ok()?.checked_sub(1)?,
                size.lines().checked_sub(y.try_into().ok()?)?,
            ))
        };
        points.push(Some(reader.point(size, on_board(), || quote(line))));
        lines.next();
    }
    let (trailer, mut names, mut rule) =
        (lines.peek().copied().unwrap_or_default(), Vec::new(), None);
    for (index, line) in lines.enumerate() {
        if numbers(line).is_some() {
            reader
                .warnings
                .push(Warning::Unread(Location::start_of(trailer, text)));
            names.clear();
            break;
        }
        match rule_of(line) {
            Some(named) => rule = Some(named),
            None => names.extend((index < 2 && line.parse::<i32>().is_err()).then_some(line)),
        }
    }
    let mut record = reader.begin(Some(size), rule);
    record.set_root_property("GN", &names.join(BETWEEN_NAMES));
    reader.finish_line(record, &points)
}

pub fn write(record: &Record, points: &[Point]) -> String {
    let lines = record.size.lines();
    let mut text = format!("Piskvorky {lines}x{lines}, 11:11, 0\n");
    text.extend(
        points
            .iter()
            .map(|point| format!("{},{},0\n", point.column() + 1, lines - point.row())),
    );
    let title = record.root_property("GN").unwrap_or_default();
    let named = title
        .split_once(BETWEEN_NAMES)
        .map_or([None; 2], |(one, other)| [Some(one), Some(other)]);
    for ((color, named), usual) in Color::BOTH.into_iter().zip(named).zip(["Black", "White"]) {
        let name = record
            .player(color)
            .or(named.map(str::to_owned))
            .unwrap_or(usual.to_owned());
        // A comma could make a name pass for a move or a rule.
        text += &name.replace(|c: char| c.is_control() || c == ',' || c == '，', " ");
        text.push('\n');
    }
    let (initial, rest) = record.rule.name().split_at(1);
    text + &format!("-1\n0,{}{rest}\n", initial.to_ascii_uppercase())
}

fn size(header: &str) -> Option<Size> {
    let rest = in_half_width(strip_loosely(header, HEADER)?);
    let (columns, rows) = rest.split(',').next()?.split_once(['x', 'X', '×'])?;
    Size::new(columns.trim().parse().ok()?).filter(|_| columns.trim() == rows.trim())
}

/// `x,y`, and perhaps a time.
fn numbers(line: &str) -> Option<[i64; 2]> {
    let line = in_half_width(line);
    let mut numbers = line
        .trim_end_matches(',')
        .split(',')
        .map(|part| part.trim().parse::<i64>().ok());
    Some([numbers.next()??, numbers.next()??]).filter(|_| numbers.all(|time| time.is_some()))
}

/// Gomocup's archives end with a line such as `2,Standard1`.
fn rule_of(line: &str) -> Option<Rule> {
    let line = in_half_width(line);
    let (_, league) = line
        .split_once(',')
        .filter(|(engine, _)| engine.trim().parse::<i32>().is_ok())?;
    Rule::iter().find(|rule| strip_loosely(league.trim(), rule.name()).is_some())
}
