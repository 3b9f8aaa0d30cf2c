//! Reads the records of the PlayOK website, which look like chess's PGN.
//!
//! ```text
//! [Black "one"]
//! [White "two"]
//! [Result "0-1"]
//!
//! 1. h8 -- 2. i9 -- 3. j10 black 4. g7 f6 0-1
//! ```
//!
//! The two columns of the move list belong to the players, not to the colours. `--` is a skipped
//! turn, and `black` or `white` is a choice of colour. The tags and the result also go by the
//! columns, so after a swap the player whom the tags call Black has played White.

use super::move_text::RESULTS;
use super::opening::STONES_BEFORE_OFFERS;
use super::reader::Reader;
use super::text::{is_blank, offset_of, quote, strip_prefix_loosely, to_half_width};
use super::{Record, RecordError, RecordErrorKind, Winner};
use crate::game::{Color, Point, Rule, Size};

const QUOTES: [char; 2] = ['"', '＂'];

/// A line such as `[Event "?"]`.
struct Tag<'a> {
    /// The name, in lower case.
    name: String,
    value: &'a str,
}

#[derive(Clone, Copy)]
struct Stone {
    point: Point,
    /// The number of turns since the last move number. It is even for the first player.
    column: usize,
}

/// What has been read of one game.
#[derive(Default)]
struct GameBuilder<'a> {
    tags: Vec<Tag<'a>>,
    stones: Vec<Stone>,
    /// The column of the next turn.
    column: usize,
    /// Whether the move list has started, so that another tag belongs to the next game.
    has_move_list: bool,
}

/// The byte offset of the first tag.
pub fn find_start(text: &str) -> Option<usize> {
    let line = text.lines().find(|line| parse_tag(line).is_some())?;
    Some(offset_of(line, text))
}

/// Reads every game from the offset `start` on.
pub fn read(text: &str, start: usize, reader: &mut Reader) -> Result<(), RecordError> {
    let mut game = GameBuilder::default();

    for line in text[start..].lines() {
        let Some(tag) = parse_tag(line) else {
            game.read_moves(line)
                .map_err(|kind| kind.at_line_of(line, text))?;
            continue;
        };

        if game.has_move_list {
            game.finish(reader)?;
            game = GameBuilder::default();
        }
        game.tags.push(tag);
    }

    if !game.has_move_list {
        return Err(RecordErrorKind::NoRecord.into());
    }

    game.finish(reader)
}

fn parse_tag(line: &str) -> Option<Tag<'_>> {
    let content = strip_prefix_loosely(line.trim(), "[")?.strip_suffix([']', '］'])?;
    let (name, value) = content
        .trim_end()
        .strip_suffix(QUOTES)?
        .split_once(QUOTES)?;

    let name = to_half_width(name).trim().to_ascii_lowercase();
    if name.is_empty() || !name.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return None;
    }

    Some(Tag { name, value })
}

fn is_move_number(word: &str) -> bool {
    word.strip_suffix('.')
        .is_some_and(|number| number.parse::<u32>().is_ok())
}

impl GameBuilder<'_> {
    fn read_moves(&mut self, line: &str) -> Result<(), RecordErrorKind> {
        let line = to_half_width(line).to_ascii_lowercase();

        // A move may follow its number with no space, as in `1.h8`.
        let words = line
            .split(is_blank)
            .flat_map(|word| word.split_inclusive('.'));
        for word in words {
            self.has_move_list = true;
            self.read_word(word)?;
        }

        Ok(())
    }

    fn read_word(&mut self, word: &str) -> Result<(), RecordErrorKind> {
        if RESULTS.contains(&word) {
            return Ok(());
        }
        if is_move_number(word) {
            self.column = 0;
            return Ok(());
        }

        let places_stone = !matches!(word, "--" | "white" | "black");
        if places_stone {
            let Ok(point) = word.parse() else {
                return Err(RecordErrorKind::BadPoint(quote(word)));
            };
            let column = self.column;
            self.stones.push(Stone { point, column });
        }
        self.column += 1;

        Ok(())
    }

    fn finish(mut self, reader: &mut Reader) -> Result<(), RecordError> {
        // The file names no rule. The site's gomoku is the standard rule, and only renju has offers.
        let rule = if self.remove_offers() {
            Rule::Renju
        } else {
            Rule::Standard
        };

        let mut record = reader.new_record(self.size(), Some(rule));
        self.write_details(&mut record);

        let points: Vec<_> = self.stones.iter().map(|stone| Some(stone.point)).collect();
        reader.add_game_from_moves(record, &points)
    }

    /// The size with which a tag such as `[GameType "61,15"]` ends.
    fn size(&self) -> Option<Size> {
        let game_type = to_half_width(self.tag("gametype"));
        let (_, lines) = game_type.rsplit_once(',')?;

        Size::new(lines.trim().parse().ok()?)
    }

    /// In renju, both offers of a fifth move are listed, and then the kept one again. This reduces
    /// the three to one stone, and returns whether the game had them.
    fn remove_offers(&mut self) -> bool {
        let Some(&[first, second, kept, ..]) = self.stones.get(STONES_BEFORE_OFFERS..) else {
            return false;
        };
        if kept.point != first.point && kept.point != second.point {
            return false;
        }

        // The stone belongs to the player who offered it, not to the one who kept it.
        self.stones[STONES_BEFORE_OFFERS].point = kept.point;
        self.stones
            .drain(STONES_BEFORE_OFFERS + 1..=STONES_BEFORE_OFFERS + 2);

        true
    }

    /// The colour that the player in the first column ended up with. It follows from who placed the
    /// last stone, whose colour is known from the number of stones.
    fn first_player_color(&self) -> Color {
        let Some(last) = self.stones.last() else {
            return Color::Black;
        };

        let last_color = Color::from_move_index(self.stones.len() - 1);
        if last.column.is_multiple_of(2) {
            last_color
        } else {
            last_color.opponent()
        }
    }

    fn write_details(&self, record: &mut Record) {
        let first_player = self.first_player_color();
        let second_player = first_player.opponent();

        record.set_player(first_player, self.tag("black"));
        record.set_player(second_player, self.tag("white"));
        record.set_root_property("EV", self.tag("event"));
        record.set_root_property("PC", self.tag("site"));
        record.set_root_property("RO", self.tag("round"));
        record.set_root_property("DT", &to_half_width(self.tag("date")).replace('.', "-"));

        record.set_winner(match &*to_half_width(self.tag("result")) {
            "1-0" => Some(Winner::Color(first_player)),
            "0-1" => Some(Winner::Color(second_player)),
            "1/2-1/2" => Some(Winner::Nobody),
            _ => None,
        });
    }

    /// The value of a tag. It is empty if the tag is missing, or says "unknown" with `?` or `-`.
    fn tag(&self, name: &str) -> &str {
        match self.tags.iter().find(|tag| tag.name == name) {
            Some(tag) => tag.value.trim_matches(['?', '-']),
            None => "",
        }
    }
}
