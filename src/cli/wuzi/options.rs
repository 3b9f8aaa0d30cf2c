//! The flags that set up a game, for the window and for `wuzi render`.

use std::path::PathBuf;

use crate::ai::Level;
use crate::app::{App, Event};
use crate::cli::CliError;
use crate::cli::values::{level, new_seated_game, one_of, opening, rule, size};
use crate::game::{Color, OpeningRule, Rule, SeatedGame, Size, TimeControl};
use crate::model::{GameSetup, Language, LoadPurpose, Mode, Settings, StoreEvent, ThemeName};
use crate::platform::StartOptions;
use crate::record::{ReadOptions, move_text};
use crate::store::Storage;

#[derive(clap::Args)]
pub struct GameOptions {
    /// A record to open: SGF, .psq, RenLib, C5, PlayOK or a list of moves; - reads standard input
    #[arg(conflicts_with = "moves")]
    file: Option<PathBuf>,
    /// Play the AI, or two players at one board [default: ai]
    #[arg(long, value_parser = one_of::<Mode>(), ignore_case = true)]
    mode: Option<Mode>,
    /// Your colour against the AI; under an opening rule, black is the seat that starts [default: black]
    #[arg(long, value_parser = one_of::<Color>(), ignore_case = true)]
    side: Option<Color>,
    /// The AI's strength [default: 3]
    #[arg(long, value_name = "1-8", value_parser = level, allow_negative_numbers = true)]
    level: Option<Level>,
    /// Lines each way on the board [default: 15]
    #[arg(long, value_name = "5-22", value_parser = size, allow_negative_numbers = true)]
    size: Option<Size>,
    /// What wins [default: freestyle]
    #[arg(long, value_parser = rule(), ignore_case = true)]
    rule: Option<Rule>,
    /// How the game begins [default: free]
    #[arg(long, value_parser = opening(), ignore_case = true)]
    opening: Option<OpeningRule>,
    /// Minutes each and seconds added for a move, as in 10+5; or seconds for each move, as in 30/move [default: no clock]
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
    /// Show move numbers on the stones
    #[arg(long)]
    numbers: bool,
}

impl GameOptions {
    /// With no game option, it resumes what the clerk has kept.
    pub fn start_options(&self, mut clerk: Storage) -> Result<StartOptions, CliError> {
        let new_game = self.new_game()?;
        let language = sys_locale::get_locales().find_map(|locale| Language::from_locale(&locale));
        let kept = clerk.load(language.unwrap_or(Language::English));
        let settings = Settings {
            language: self.lang.unwrap_or(kept.settings.language),
            theme: self.theme.unwrap_or(kept.settings.theme),
            move_numbers: self.numbers || kept.settings.move_numbers,
            ..kept.settings
        };
        let resumed = kept.game.filter(|_| new_game.is_none());
        let (setup, game) =
            new_game.map_or_else(|| empty_game(kept.setup).map(|game| (kept.setup, game)), Ok)?;
        let mut app = App::new(
            setup,
            game,
            settings,
            self.seed.unwrap_or_else(rand::random),
        );
        let events = resumed
            .map(|document| Event::Store(StoreEvent::Loaded(document, LoadPurpose::Resume)))
            .into_iter()
            .chain(clerk.take_events().into_iter().map(Event::Store));
        events.for_each(|event| app.preload(event));
        let file = self.file.clone().map(|file| {
            (
                file,
                ReadOptions {
                    rule: self.rule,
                    size: self.size,
                },
            )
        });
        Ok(StartOptions {
            app,
            storage: clerk,
            window: kept.window,
            file,
        })
    }

    fn new_game(&self) -> Result<Option<(GameSetup, SeatedGame)>, CliError> {
        let GameOptions {
            mode,
            side,
            level,
            size,
            rule,
            opening,
            clock,
            moves,
            ..
        } = self;
        let given = [
            mode.is_some(),
            side.is_some(),
            level.is_some(),
            size.is_some(),
            rule.is_some(),
            opening.is_some(),
            clock.is_some(),
            moves.is_some(),
        ];
        if self.file.is_some() || !given.contains(&true) {
            return Ok(None);
        }
        let usual = GameSetup::default();
        let setup = GameSetup {
            mode: mode.unwrap_or(usual.mode),
            side: side.unwrap_or(usual.side),
            level: level.unwrap_or(usual.level),
            size: size.unwrap_or(usual.size),
            rule: rule.unwrap_or(usual.rule),
            opening: opening.unwrap_or(usual.opening),
            clock: *clock,
        };
        let game = move_text::play(moves.as_deref().unwrap_or_default(), empty_game(setup)?);
        Ok(Some((
            setup,
            game.map_err(|error| CliError::Usage(format!("in --moves, {error}")))?,
        )))
    }
}

fn empty_game(setup: GameSetup) -> Result<SeatedGame, CliError> {
    new_seated_game(setup.opening, setup.size, setup.rule)
}
