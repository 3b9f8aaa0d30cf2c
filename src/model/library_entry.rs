//! What the library's list knows about a saved game.

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;

use super::{DocumentId, GameSetup, Mode, Origin, SaveMetadata, Seating};
use crate::ai::Level;
use crate::game::{Color, OpeningRule, Outcome, Point, Rule, Seat, Size};
use crate::record::{Record, Winner};

/// One row of the library. It describes the first game of a file.
#[derive(Clone, Debug)]
pub struct LibraryEntry {
    pub id: DocumentId,
    pub played: Timestamp,
    /// `played` in the player's time zone.
    pub date: DateTime,
    pub summary: GameSummary,
    pub moves: usize,
    /// The position for the thumbnail.
    pub stones: Vec<(Point, Color)>,
    /// The game did not start from an empty board.
    pub from_position: bool,
    /// The date, the name of a study's file, and all that people have written in any game of the
    /// file, in lower case.
    pub texts: String,
}

/// Who played a game, under which rules, and who won.
#[derive(Clone, Debug)]
pub struct GameSummary {
    pub size: Size,
    pub rule: Rule,
    pub opening: OpeningRule,
    /// The seat that has Black after any swaps.
    pub black: Seat,
    pub seating: Seating,
    /// Black's name, then White's.
    pub names: [Option<String>; 2],
    pub title: Option<String>,
    pub origin: Option<Origin>,
    pub winner: Option<Winner>,
    /// A result that no stone decided, such as a resignation.
    pub declared: Option<Outcome>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Ai,
    Friend,
    /// The game was only watched, or was not played in Wuzi.
    Other,
}

/// A game's result for the player. Only games against the AI are won or lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayerResult {
    Won,
    Drawn,
    Lost,
    Unfinished,
}

impl LibraryEntry {
    /// A file that Wuzi did not write is dated by `modified`. `games` must not be empty.
    pub fn new(
        id: DocumentId,
        games: &[Record],
        modified: Timestamp,
        zone: &TimeZone,
    ) -> LibraryEntry {
        let record = &games[0];
        let metadata = SaveMetadata::read(record).unwrap_or_default();
        let played = metadata.played.unwrap_or(modified);

        let node = metadata.current_node(record);
        let path = record.path(node);
        let moves = path.into_iter().filter_map(|node| record.move_at(node));

        let date = zone.to_datetime(played);
        let mut texts = date.date().to_string();
        let file_name = Origin::read(record).map(|origin| origin.file_name);
        for text in games
            .iter()
            .flat_map(Record::written_texts)
            .chain(file_name)
        {
            texts.push('\n');
            texts.push_str(&text.to_lowercase());
        }

        LibraryEntry {
            id,
            played,
            date,
            texts,
            summary: GameSummary::from_record(record),
            moves: moves.count(),
            stones: record.position(node).stones().collect(),
            from_position: metadata.from_position,
        }
    }
}

impl GameSummary {
    pub fn from_record(record: &Record) -> GameSummary {
        let metadata = SaveMetadata::read(record).unwrap_or_default();
        let opening = record.opening_rule();

        let black = if opening.has_swaps() {
            let node = metadata.current_node(record);
            record.opening(node).seat_of(Color::Black)
        } else {
            Seat::First
        };

        // In a game played in Wuzi, a five that was taken back still ends the main line, so only
        // the stated result counts.
        let winner = if metadata.setup.is_some() {
            record.stated_winner()
        } else {
            record.winner()
        };

        let game_name = record.root_excerpt("GN");
        let event = record.root_excerpt("EV");
        let origin = Origin::read(record);
        let file_title = origin.as_ref().map(|origin| origin.title().to_owned());

        GameSummary {
            size: record.size,
            rule: record.rule,
            opening,
            black,
            seating: Seating::new(metadata.setup, record),
            names: ["PB", "PW"].map(|name| record.root_excerpt(name)),
            title: game_name.or(event).or(file_title),
            origin,
            winner,
            declared: record.declared_outcome(),
        }
    }

    /// `None` unless the game was played in Wuzi.
    pub fn setup(&self) -> Option<GameSetup> {
        self.seating.setup
    }

    pub fn seat_of(&self, color: Color) -> Seat {
        match color {
            Color::Black => self.black,
            Color::White => self.black.other(),
        }
    }

    /// The player's colour, if the game was played against a program.
    pub fn own_color(&self) -> Option<Color> {
        let setup = self.setup()?;
        if setup.mode != Mode::Ai {
            return None;
        }

        Color::BOTH
            .into_iter()
            .find(|&color| self.seat_of(color) == setup.player_seat())
    }

    /// The player's colour and the AI's level, if the game was played against Wuzi's own AI.
    pub fn against_ai(&self) -> Option<(Color, Level)> {
        let setup = self.setup()?;
        let color = self.own_color()?;

        setup.has_wuzi().then_some((color, setup.level))
    }

    pub fn result(&self) -> Option<PlayerResult> {
        match self.winner {
            None if self.setup().is_some() => Some(PlayerResult::Unfinished),
            None => None,
            Some(Winner::Nobody) => Some(PlayerResult::Drawn),
            Some(Winner::Color(winner)) => {
                if winner == self.own_color()? {
                    Some(PlayerResult::Won)
                } else {
                    Some(PlayerResult::Lost)
                }
            }
        }
    }

    pub fn opponent(&self) -> Opponent {
        match self.setup().map(|setup| setup.mode) {
            Some(Mode::Ai) => Opponent::Ai,
            Some(Mode::HotSeat) => Opponent::Friend,
            Some(Mode::Watch) | None => Opponent::Other,
        }
    }
}
