//! The content of `session.toml`, which says what the next start shows.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::toml_edits::TomlEdits;
use crate::ai::Level;
use crate::game::{Color, OpeningRule, Rule, Size};
use crate::model::{DocumentId, GameSetup, Mode, Program, SideChoice, StudyPlace, by_name};

/// The keys that are removed from the file when they have nothing to say.
const OPTIONAL_KEYS: [&str; 12] = [
    "study",
    "study_game",
    "study_path",
    "study_shown",
    "game",
    "sides",
    "head_start",
    "opening",
    "clock",
    "engine",
    "first_engine",
    "engine_seconds",
];

#[derive(Default, Deserialize)]
#[serde(try_from = "SessionKeys")]
pub struct SessionFile {
    /// The setup for a new game. A game with no moves has no file, so this is all there is of it.
    pub setup: GameSetup,
    /// The file name, in the library, of the game to resume.
    pub game: Option<String>,
    /// The file name, in the library, of what the Review tab had open, and the place in it.
    pub study: Option<(String, StudyPlace)>,
}

/// The keys as they are stored, before their values are checked.
#[derive(Serialize, Deserialize)]
#[serde(default)]
struct SessionKeys {
    game: Option<String>,
    #[serde(with = "by_name")]
    mode: Mode,
    #[serde(with = "by_name")]
    side: Color,
    #[serde(with = "by_name", skip_serializing_if = "is_fixed")]
    sides: SideChoice,
    level: u8,
    engine: Option<String>,
    first_engine: Option<String>,
    engine_seconds: Option<u8>,
    head_start: Option<u8>,
    size: u8,
    #[serde(with = "by_name")]
    rule: Rule,
    #[serde(with = "by_name", skip_serializing_if = "is_free")]
    opening: OpeningRule,
    clock: Option<String>,
    study: Option<String>,
    study_game: Option<usize>,
    study_path: Option<Vec<usize>>,
    study_shown: Option<bool>,
}

impl SessionFile {
    /// The edits that make any file hold this session.
    pub fn into_edits(self) -> TomlEdits {
        let mut edits = TomlEdits::default();
        for key in OPTIONAL_KEYS {
            edits.remove(key);
        }

        edits.merge(TomlEdits::from_struct(&SessionKeys::from(self)));
        edits
    }
}

impl Default for SessionKeys {
    fn default() -> SessionKeys {
        SessionKeys::from(SessionFile::default())
    }
}

impl From<SessionFile> for SessionKeys {
    fn from(SessionFile { setup, game, study }: SessionFile) -> SessionKeys {
        let (study, place) = study.unzip();
        let has_other_seconds = setup.engine_seconds != GameSetup::default().engine_seconds;

        SessionKeys {
            game,
            mode: setup.mode,
            side: setup.side,
            sides: setup.side_choice,
            level: setup.level.number(),
            engine: setup.rival.engine().map(|id| id.to_string()),
            first_engine: setup.stand_in.engine().map(|id| id.to_string()),
            engine_seconds: has_other_seconds.then_some(setup.engine_seconds),
            head_start: (setup.head_start > 0).then_some(setup.head_start),
            size: setup.size.lines(),
            rule: setup.rule,
            opening: setup.opening,
            clock: setup.clock.map(|clock| clock.to_string()),
            study,
            study_game: place.as_ref().map(|place| place.game),
            study_shown: place.as_ref().map(|place| place.is_shown),
            study_path: place.map(|place| place.path),
        }
    }
}

impl TryFrom<SessionKeys> for SessionFile {
    type Error = &'static str;

    fn try_from(keys: SessionKeys) -> Result<SessionFile, &'static str> {
        // A path could reach outside the library.
        if !keys
            .game
            .iter()
            .chain(&keys.study)
            .all(|name| is_file_name(name))
        {
            return Err("the game is not a plain file name");
        }

        let head_start = keys.head_start.unwrap_or(0);
        if head_start > GameSetup::MAX_HEAD_START {
            return Err("the head start is out of range");
        }

        let engine_seconds = keys
            .engine_seconds
            .unwrap_or(GameSetup::default().engine_seconds);
        if !GameSetup::ENGINE_SECONDS.contains(&engine_seconds) {
            return Err("the engine's time is out of range");
        }

        let setup = GameSetup {
            rival: parse_program(keys.engine)?,
            stand_in: parse_program(keys.first_engine)?,
            engine_seconds,
            side_choice: keys.sides,
            head_start,
            has_swapped_seats: false,
            mode: keys.mode,
            side: keys.side,
            level: Level::new(keys.level).ok_or("the level is out of range")?,
            size: Size::new(keys.size).ok_or("the size is out of range")?,
            rule: keys.rule,
            opening: keys.opening,
            clock: keys.clock.map(|text| text.parse()).transpose()?,
        };

        let place = StudyPlace {
            document: DocumentId::unique(),
            game: keys.study_game.unwrap_or(0),
            path: keys.study_path.unwrap_or_default(),
            is_shown: keys.study_shown.unwrap_or(false),
        };

        Ok(SessionFile {
            study: keys.study.map(|name| (name, place)),
            setup: setup.made_playable(),
            game: keys.game,
        })
    }
}

fn parse_program(engine: Option<String>) -> Result<Program, &'static str> {
    match engine {
        Some(id) => id
            .parse()
            .map(Program::Engine)
            .map_err(|_| "an engine's id is not a number"),
        None => Ok(Program::Wuzi),
    }
}

fn is_fixed(choice: &SideChoice) -> bool {
    *choice == SideChoice::Fixed
}

fn is_free(opening: &OpeningRule) -> bool {
    *opening == OpeningRule::Free
}

fn is_file_name(text: &str) -> bool {
    Path::new(text).file_name() == Some(text.as_ref())
}
