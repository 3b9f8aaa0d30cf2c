//! The flags that set up a game, for the window and for `wuzi render`.

use std::path::{Path, PathBuf};

use encoding_rs::Encoding;

use super::locale;
use crate::ai::Level;
use crate::app::{App, Event};
use crate::cli::values::{self, one_of};
use crate::cli::{CliError, parse_level};
use crate::game::{Color, OpeningRule, Rule, SeatedGame, Size, TimeControl};
use crate::model::{
    EngineFile, GameSetup, Language, LoadPurpose, Material, Mode, Settings, SourceFile, StoreEvent,
    ThemeName,
};
use crate::platform::StartOptions;
use crate::record::{ReadOptions, move_text};
use crate::store::Storage;

#[derive(clap::Args)]
pub struct GameOptions {
    /// A record to open, such as SGF, .psq, RenLib or a list of moves; - reads standard input
    #[arg(conflicts_with = "moves")]
    pub file: Option<PathBuf>,
    /// The encoding of the record's text, as in gbk or shift_jis [default: the record's own label,
    /// or a guess]
    #[arg(long, value_name = "NAME", value_parser = values::encoding, requires = "file")]
    encoding: Option<&'static Encoding>,
    /// Play the AI, two players at one board, or watch the AI play [default: ai]
    #[arg(long, value_parser = one_of::<Mode>(), ignore_case = true)]
    mode: Option<Mode>,
    /// Your colour against the AI; under an opening rule, black is the seat that starts
    /// [default: black]
    #[arg(long, value_parser = one_of::<Color>(), ignore_case = true)]
    side: Option<Color>,
    /// The AI's strength [default: 3]
    #[arg(long, value_name = "1-8", value_parser = parse_level, allow_negative_numbers = true)]
    level: Option<Level>,
    /// A Gomocup program to play in the AI's place. Wuzi adds it to your engines
    #[arg(long, value_name = "PATH", value_parser = parse_engine)]
    engine: Option<EngineFile>,
    /// Lines each way on the board [default: 15]
    #[arg(long, value_name = "5-22", value_parser = values::size, allow_negative_numbers = true)]
    size: Option<Size>,
    /// What wins [default: freestyle]
    #[arg(long, value_parser = values::rule(), ignore_case = true)]
    rule: Option<Rule>,
    /// How the game begins [default: free]
    #[arg(long, value_parser = values::opening(), ignore_case = true)]
    opening: Option<OpeningRule>,
    /// Minutes each and seconds added for a move, as in 10+5; or seconds for each move, as in
    /// 30/move [default: no clock]
    #[arg(long, value_name = "10+5", allow_hyphen_values = true)]
    clock: Option<TimeControl>,
    /// Moves to start from, as in h8i9j10
    #[arg(long)]
    moves: Option<String>,
    /// The language [default: as last set, or the system's]
    #[arg(long, value_parser = one_of::<Language>(), ignore_case = true)]
    lang: Option<Language>,
    /// Makes the AI answer the same moves alike in every run
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<u64>,
    /// The colours [default: as last set, or dark]
    #[arg(long, value_parser = one_of::<ThemeName>(), ignore_case = true)]
    theme: Option<ThemeName>,
    /// What the board and the stones are made of [default: as last set, or kaya]
    #[arg(long, value_parser = one_of::<Material>(), ignore_case = true)]
    material: Option<Material>,
    /// Show move numbers on the stones
    #[arg(long)]
    numbers: bool,
}

impl GameOptions {
    /// Builds the app from the flags and the stored files. Unless a flag asks for a new game, the
    /// saved one is resumed.
    pub fn start_options(&self, mut storage: Storage) -> Result<StartOptions, CliError> {
        // Wrong flags are refused before loading, which may set files aside.
        let new_game = self.new_game()?;
        let saved = storage.load(locale::system_language());

        let settings = self.apply_to(saved.settings);
        let seed = self.seed.unwrap_or_else(rand::random);

        let mut app = match new_game {
            Some((setup, game)) => App::new(setup, game, settings, seed),
            None => {
                let mut app = App::new(saved.setup, saved.setup.new_game(), settings, seed);

                // Every run stores the size of its window.
                if saved.window.is_none() {
                    app.welcome();
                }
                if let Some(document) = saved.game {
                    let event = StoreEvent::Loaded(document, LoadPurpose::Resume);
                    app.preload(Event::Store(event));
                }
                if self.file.is_none() {
                    app.await_study(saved.study);
                }
                app
            }
        };

        for event in storage.take_events() {
            app.preload(Event::Store(event));
        }

        if let Some(engine) = self.engine.clone() {
            app.add_engine(engine);
        }

        let read_options = ReadOptions {
            rule: self.rule,
            size: self.size,
            encoding: self.encoding,
        };
        Ok(StartOptions {
            app,
            storage,
            window: saved.window,
            is_repeatable: self.seed.is_some(),
            file: self.file.clone().map(|path| SourceFile {
                path,
                options: read_options,
            }),
        })
    }

    /// The saved settings, overridden by the flags.
    fn apply_to(&self, saved: Settings) -> Settings {
        Settings {
            language: self.lang.unwrap_or(saved.language),
            theme: self.theme.unwrap_or(saved.theme),
            material: self.material.unwrap_or(saved.material),
            move_numbers: self.numbers || saved.move_numbers,
            ..saved
        }
    }

    /// The game that the flags ask for, if any. With a file, they only say how to read it.
    fn new_game(&self) -> Result<Option<(GameSetup, SeatedGame)>, CliError> {
        if self.file.is_some() || !self.has_game_flag() {
            return Ok(None);
        }

        let default = GameSetup::default();
        let setup = GameSetup {
            mode: self.mode.unwrap_or(default.mode),
            side: self.side.unwrap_or(default.side),
            level: self.level.unwrap_or(default.level),
            rival: self.engine.as_ref().map(|engine| engine.id).into(),
            size: self.size.unwrap_or(default.size),
            rule: self.rule.unwrap_or(default.rule),
            opening: self.opening.unwrap_or(default.opening),
            clock: self.clock,
            ..default
        };

        let moves = self.moves.as_deref().unwrap_or_default();
        let game = move_text::play(moves, empty_game(setup)?)
            .map_err(|error| CliError::Usage(format!("in --moves, {error}")))?;

        Ok(Some((setup, game)))
    }

    fn has_game_flag(&self) -> bool {
        self.mode.is_some()
            || self.side.is_some()
            || self.level.is_some()
            || self.engine.is_some()
            || self.size.is_some()
            || self.rule.is_some()
            || self.opening.is_some()
            || self.clock.is_some()
            || self.moves.is_some()
    }
}

fn parse_engine(text: &str) -> Result<EngineFile, &'static str> {
    let path = Path::new(text);
    if !path.is_file() {
        return Err("there is no such file; give the path of the engine's program");
    }

    EngineFile::new(path).ok_or("the path of the working folder is not Unicode")
}

fn empty_game(setup: GameSetup) -> Result<SeatedGame, CliError> {
    values::new_seated_game(setup.opening, setup.size, setup.rule)
}
